//! Who is up on each lane of a match, and what its pinsetter is told.

use core::ops::Range;

use super::bowler::Bowler;
use super::change::MATCH_SEATS;
use super::state::{MatchLane, MatchState, TEAM_SEATS};
use crate::bowling::card::{Pinsetter, PlainCard};
use crate::bowling::engine::Pins;
use crate::bowling::play::seats::seat_of;

/// The pins on a deck, or those that a lane's next ball needs.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Deck {
    /// Whose they are, in which frame, and how much is down. All are 0 for a full rack.
    place: u32,
    /// Which they are, if that is known.
    pins: Option<Pins>,
}

impl Deck {
    const FULL: Self = Self { place: 0, pins: None };

    /// Whether nothing that is known sets them apart.
    fn serves_for(self, other: Self) -> bool {
        self.place == other.place && self.pins.zip(other.pins).is_none_or(|(a, b)| a == b)
    }
}

/// The rank of nobody, which every bowler's is below.
const NOBODY: u32 = u32::MAX;

/// The ranks of a seat that waits on neither lane.
pub(super) const NOT_WAITING: (u32, u32) = (NOBODY, NOBODY);

impl MatchLane {
    pub fn seat(self) -> Option<usize> {
        usize::from(self.up).checked_sub(1)
    }

    pub fn pinsetter(self) -> Pinsetter {
        match self.told {
            0 => Pinsetter::FreshRack,
            1 => Pinsetter::KeepPins,
            _ => Pinsetter::Respot,
        }
    }
}

impl MatchState {
    pub fn lane(&self, lane: usize) -> Option<MatchLane> {
        self.lanes.get(lane).copied().filter(|_| lane < self.lane_count.into())
    }

    /// The game of whoever is up on a lane.
    pub fn card_on(&self, lane: MatchLane) -> Option<&PlainCard> {
        self.seats.card(lane.seat()?).ok()
    }

    /// The lane on which `seat` bowls `frame`, from 0. On a pair, teams change lanes each frame.
    #[inline(always)]
    pub(super) fn lane_of(&self, seat: usize, frame: u8) -> usize {
        let side = (seat / TEAM_SEATS) ^ self.games as usize ^ usize::from(frame ^ self.crossed);
        side & usize::from(self.lane_count / 2) & 1
    }

    /// The rank of `seat` on `lane`, if it waits there.
    #[inline(always)]
    fn rank_of(&self, lane: usize, seat: usize, bowler: &Bowler, card: &PlainCard) -> u32 {
        let waits = self.lane_of(seat, card.position.at.frame()) == lane
            && self.seats.taken >> seat & 1 == 1
            && bowler.skipped == 0
            && !card.is_over();
        if waits { card.rank(seat, || self.seats.turns.last_seat(lane)) } else { NOBODY }
    }

    /// The lowest rank on `lane` among these `seats`.
    #[inline(never)]
    pub(super) fn best_rank(&self, lane: usize, seats: Range<usize>) -> u32 {
        let mut best = NOBODY;
        for seat in seats {
            let (Some(bowler), Some(place)) = (self.bowlers.get(seat), self.seats.all().get(seat))
            else {
                break;
            };
            best = best.min(self.rank_of(lane, seat, bowler, &place.game));
        }
        best
    }

    /// The rank of `seat` on each lane.
    pub(super) fn ranks(&self, seat: usize) -> (u32, u32) {
        (self.best_rank(0, seat..seat + 1), self.best_rank(1, seat..seat + 1))
    }

    /// Shows `seat` as up on `lane`, or with `None` leaves that to `settle`.
    pub(super) fn show(&mut self, lane: usize, seat: Option<usize>, given: bool) {
        if let Some(lane) = self.lanes.get_mut(lane) {
            (lane.up, lane.given) = (seat.map_or(0, |seat| seat as u8 + 1), given.into());
        }
    }

    /// Reopens the choice on a lane where a seat now has this `rank`, unless the bowler who is up has
    /// a better one or was given the turn.
    pub(super) fn challenge(&mut self, lane: usize, rank: u32) {
        let is_given = self.lane(lane).is_some_and(|lane| lane.given != 0);
        if rank != NOBODY && !is_given && rank <= self.rank_shown(lane) {
            self.show(lane, None, false);
        }
    }

    /// Lets `seat` challenge on both lanes, if its ranks are not what they were `before`.
    pub(super) fn challenge_if_moved(&mut self, seat: usize, before: (u32, u32)) {
        let (left, right) = self.ranks(seat);
        if (left, right) != before {
            self.challenge(0, left);
            self.challenge(1, right);
        }
    }

    /// Finds a bowler for a lane that shows none who waits on it. A lane otherwise keeps the one that
    /// it shows, who may be on the approach already.
    fn fill(&mut self, lane: usize) {
        if self.rank_shown(lane) == NOBODY {
            self.show(lane, seat_of(self.best_rank(lane, 0..MATCH_SEATS)), false);
        }
    }

    /// The rank on `lane` of the bowler that it shows.
    fn rank_shown(&self, lane: usize) -> u32 {
        let up = self.lanes.get(lane).map_or(0, |lane| lane.up.into());
        self.best_rank(lane, usize::wrapping_sub(up, 1)..up)
    }

    #[inline(never)]
    pub(super) fn lanes_are_sound(&self) -> bool {
        self.lanes.iter().enumerate().all(|(index, lane)| {
            let is_idle =
                (lane.up, lane.given) == (0, 0) && self.best_rank(index, 0..MATCH_SEATS) == NOBODY;
            lane.told <= Pinsetter::Respot as u16
                && lane.given <= 1
                && (is_idle || self.rank_shown(index) != NOBODY)
        })
    }

    /// What the deck of `lane` holds once its pinsetter has done as told.
    pub(super) fn deck(&self, lane: usize) -> Deck {
        let deck = |lane: MatchLane| {
            let PlainCard { rules, position, .. } = self.card_on(lane)?;
            let place = u32::from_le_bytes([lane.up, position.at.frame(), position.at.down(), 0]);
            (position.at.down() > 0).then(|| Deck { place, pins: position.standing_pins(*rules) })
        };
        self.lane(lane).and_then(deck).unwrap_or(Deck::FULL)
    }

    /// After an event, finds who is up on `lane` and tells its pinsetter what to do. Unless the
    /// event was a ball on this lane, the deck `holds` what it did before.
    pub(super) fn settle(&mut self, lane: usize, holds: Option<Deck>) {
        self.fill(lane);
        let up = self.lane(lane).and_then(MatchLane::seat);
        let action = match holds {
            None => self.seats.pinsetter(lane, up),
            Some(deck) if deck.serves_for(self.deck(lane)) => Pinsetter::KeepPins,
            _ if up.is_none() => Pinsetter::FreshRack,
            _ => Pinsetter::Respot,
        };
        if let Some(lane) = self.lanes.get_mut(lane) {
            lane.told = action as u16;
        }
    }
}
