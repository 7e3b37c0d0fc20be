//! What a lane adds to its seats.

use super::rank::{NOBODY, rank, seat_of};
use super::seats::{Seat, Seats};
use super::turns::Setting;
use crate::bowling::card::HoldsCard;
use crate::bowling::engine::Roll;
use crate::error::Error;

pub(crate) const LANE_SEATS: usize = 8;

pub(crate) type LaneState<G> = Seats<G, LANE_SEATS>;

/// The points so far of a bowler or a team.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Totals {
    /// The points bowled, as [`Game::total`](crate::bowling::Game::total) counts them.
    pub scratch: u32,
    /// The points given.
    pub handicap: u32,
    /// The two together.
    pub with_handicap: u32,
}

impl Totals {
    fn add(&mut self, seat: &Seat<impl HoldsCard>) {
        self.scratch += u32::from(seat.game.card().total());
        self.handicap += u32::from(seat.handicap as u16);
        self.with_handicap = self.scratch + self.handicap;
    }
}

impl<G: HoldsCard> LaneState<G> {
    /// Bowls `roll` for whoever is on turn. Returns false, and changes nothing, if that ball is
    /// not possible.
    pub fn push(&mut self, roll: Roll) -> bool {
        self.turn().is_some_and(|seat| self.bowl(seat, 0, roll))
    }

    pub fn turn(&self) -> Option<usize> {
        let (at_deck, mut best) = (self.turns.last_seat(0), NOBODY);
        self.for_each(|index, seat| {
            if !seat.game.card().is_over() {
                best = best.min(rank(seat.game.card(), index, || at_deck));
            }
        });
        seat_of(best)
    }

    pub fn is_valid_lane(&self) -> bool {
        self.is_valid(1, Setting::Lane)
    }

    pub fn totals(&self, seat: usize) -> Result<Totals, Error> {
        let mut totals = Totals::default();
        totals.add(self.get(seat)?);
        Ok(totals)
    }

    pub fn team_totals(&self) -> Totals {
        let mut totals = Totals::default();
        self.for_each(|_, seat| totals.add(seat));
        totals
    }
}
