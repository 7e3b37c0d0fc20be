//! Who is up on each lane of a match, and what its pinsetter is told.

use core::ops::Range;

use super::bowler::BowlerState;
use super::limits::{MATCH_SEATS, TEAM_SEATS};
use super::state::{MatchLane, MatchState};
use crate::bowling::card::{Pinsetter, PlainCard};
use crate::bowling::engine::Pins;
use crate::bowling::play::rank::{NOBODY, rank, seat_of};

/// The pins on a deck, or those that a lane's next ball needs.
#[derive(Clone, Copy)]
pub(super) struct Deck {
    /// Whose pins they are, as in `MatchLane::up`, in which frame, and how much is down. All three
    /// are 0 for a full rack, which suits anybody.
    up: u8,
    frame: u8,
    down: u8,
    /// Which they are, if that is known.
    pins: Option<Pins>,
}

impl Deck {
    const FULL: Self = Self { up: 0, frame: 0, down: 0, pins: None };

    /// Whether they are the same pins, as far as is known.
    fn matches(self, other: Self) -> bool {
        (self.up, self.frame, self.down) == (other.up, other.frame, other.down)
            && self.pins.zip(other.pins).is_none_or(|(a, b)| a == b)
    }
}

/// The ranks of a seat that waits on neither lane.
pub(super) const NOT_WAITING: (u32, u32) = (NOBODY, NOBODY);

impl MatchLane {
    pub fn seat(self) -> Option<usize> {
        usize::from(self.up).checked_sub(1)
    }

    pub fn pinsetter(self) -> Pinsetter {
        match self.action {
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

    /// The lane on which team 0 bowls frame 1 of this game.
    pub fn first_lane(&self) -> usize {
        self.lane_of(0, 0)
    }

    /// The lane on which `seat` bowls `frame`, from 0. On a pair, the teams start on opposite lanes,
    /// and change sides with each frame and each game.
    pub(super) fn lane_of(&self, seat: usize, frame: u8) -> usize {
        let changes = self.games.wrapping_add(frame.into()).wrapping_add(self.crossed.into());
        if self.lane_count == 2 {
            (seat / TEAM_SEATS).wrapping_add(changes as usize) % 2
        } else {
            0
        }
    }

    /// The rank of `seat` on `lane`, or `NOBODY` if it is not waiting there.
    fn rank_of(&self, lane: usize, seat: usize, bowler: &BowlerState, card: &PlainCard) -> u32 {
        let waits = self.lane_of(seat, card.position.at.frame()) == lane
            && self.seats.taken >> seat & 1 == 1
            && bowler.skipped == 0
            && !card.is_over();
        if waits { rank(card, seat, || self.seats.turns.last_seat(lane)) } else { NOBODY }
    }

    /// The lowest rank on `lane` among these `seats`.
    #[inline(never)]
    pub(super) fn best_rank(&self, lane: usize, seats: Range<usize>) -> u32 {
        let mut best = NOBODY;
        for seat in seats {
            let (Some(bowler), Some(held)) = (self.bowlers.get(seat), self.seats.all().get(seat))
            else {
                break;
            };
            best = best.min(self.rank_of(lane, seat, bowler, &held.game));
        }
        best
    }

    /// The rank of `seat` on each lane.
    pub(super) fn ranks(&self, seat: usize) -> (u32, u32) {
        (self.best_rank(0, seat..seat + 1), self.best_rank(1, seat..seat + 1))
    }

    /// Makes `seat` the one that is up on `lane`. `given` is whether an operator gave it the turn.
    pub(super) fn set_turn(&mut self, lane: usize, seat: Option<usize>, given: bool) {
        if let Some(lane) = self.lanes.get_mut(lane) {
            lane.up = seat.map_or(0, |seat| seat as u8 + 1);
            lane.given = given.into();
        }
    }

    /// Leaves nobody up on `lane`, so that `prepare_lane` chooses again.
    pub(super) fn clear_turn(&mut self, lane: usize) {
        self.set_turn(lane, None, false);
    }

    /// Forgets whose turns there have been, and leaves nobody up.
    pub(super) fn forget_turns(&mut self) {
        self.seats.turns.0.clear();
        self.clear_turn(0);
        self.clear_turn(1);
    }

    /// After a change to `seat`, whose ranks were these `before`, lets it go ahead of a bowler who
    /// is up if it now has the better rank.
    pub(super) fn reconsider_turns(&mut self, seat: usize, before: (u32, u32)) {
        let (left, right) = self.ranks(seat);
        if (left, right) != before {
            self.reconsider_turn(0, left);
            self.reconsider_turn(1, right);
        }
    }

    /// The same on one `lane`, where the seat has this `rank`. A turn that was given is never taken away.
    fn reconsider_turn(&mut self, lane: usize, rank: u32) {
        let is_given = self.lane(lane).is_some_and(|lane| lane.given != 0);
        if rank != NOBODY && !is_given && rank <= self.rank_of_bowler_up(lane) {
            self.clear_turn(lane);
        }
    }

    /// `NOBODY` if nobody is up on `lane`, or if the bowler who is up no longer waits there.
    fn rank_of_bowler_up(&self, lane: usize) -> u32 {
        match self.lanes.get(lane).and_then(|lane| lane.seat()) {
            Some(seat) => self.best_rank(lane, seat..seat + 1),
            None => NOBODY,
        }
    }

    #[inline(never)]
    pub(super) fn lanes_are_valid(&self) -> bool {
        self.lanes.iter().enumerate().all(|(index, lane)| {
            let is_idle =
                (lane.up, lane.given) == (0, 0) && self.best_rank(index, 0..MATCH_SEATS) == NOBODY;
            lane.action <= Pinsetter::Respot as u16
                && lane.given <= 1
                && (is_idle || self.rank_of_bowler_up(index) != NOBODY)
        })
    }

    /// What the deck of `lane` holds once its pinsetter has done as told.
    pub(super) fn deck(&self, lane: usize) -> Deck {
        let Some(lane) = self.lane(lane) else { return Deck::FULL };
        match self.card_on(lane) {
            Some(PlainCard { rules, position, .. }) if position.at.down() > 0 => Deck {
                up: lane.up,
                frame: position.at.frame(),
                down: position.at.down(),
                pins: position.standing_pins(*rules),
            },
            _ => Deck::FULL,
        }
    }

    /// After an event or a repair, chooses who is up on `lane` and tells its pinsetter what to do.
    /// `deck` is what stands there, or `None` if a ball has just been bowled at it.
    pub(super) fn prepare_lane(&mut self, lane: usize, deck: Option<Deck>) {
        // A bowler who is up already stays up, since they may be on the approach.
        if self.rank_of_bowler_up(lane) == NOBODY {
            self.set_turn(lane, seat_of(self.best_rank(lane, 0..MATCH_SEATS)), false);
        }
        let up = self.lane(lane).and_then(MatchLane::seat);
        let action = match deck {
            None => self.seats.pinsetter(lane, up),
            Some(deck) if deck.matches(self.deck(lane)) => Pinsetter::KeepPins,
            _ if up.is_none() => Pinsetter::FreshRack,
            _ => Pinsetter::Respot,
        };
        if let Some(lane) = self.lanes.get_mut(lane) {
            lane.action = action as u16;
        }
    }
}
