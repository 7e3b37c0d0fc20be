//! What a match is. It is plain integers, and all zeros but for its number of lanes when it is new.

use super::bowler::Bowler;
use super::change::{MATCH_SEATS, PAIR};
use super::history::History;
use super::record::{Points, Record};
use crate::bowling::card::PlainCard;
use crate::bowling::play::seats::Seats;
use crate::error::Error;

pub(crate) const TEAMS: usize = 2;
pub(super) const TEAM_SEATS: usize = MATCH_SEATS / TEAMS;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct MatchState {
    pub lane_count: u16,
    /// 1 once a ball has been bowled in this game, even if it was taken back.
    pub begun: u8,
    /// 1 on a pair whose teams bowl each frame on the other lane than a new match has them.
    pub crossed: u8,
    /// Games finished.
    pub games: u32,
    pub lanes: [MatchLane; PAIR],
    pub history: History,
    /// For each team, the points of those who finished this game and left.
    pub departed: [Points; TEAMS],
    pub seats: Seats<PlainCard, MATCH_SEATS>,
    pub bowlers: [Bowler; MATCH_SEATS],
    /// Each seat's, and then each team's.
    pub records: [Record; MATCH_SEATS + TEAMS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub(crate) struct MatchLane {
    /// One more than the seat that is up, or 0.
    pub up: u8,
    /// 1 if that seat was given the turn, and has yet to bowl.
    pub given: u8,
    /// What the pinsetter was last told, as a `Pinsetter`.
    pub told: u16,
}

impl MatchState {
    /// A match with no lane, to fill in.
    pub const EMPTY: Self = Self {
        lane_count: 0,
        begun: 0,
        crossed: 0,
        games: 0,
        lanes: [MatchLane { up: 0, given: 0, told: 0 }; PAIR],
        history: History::NONE,
        seats: Seats::EMPTY,
        bowlers: [Bowler::NOBODY; MATCH_SEATS],
        departed: [Points::ZERO; TEAMS],
        records: [Record::EMPTY; MATCH_SEATS + TEAMS],
    };

    pub fn check_lane_count(lanes: usize) -> Result<u16, Error> {
        if matches!(lanes, 1..=PAIR) { Ok(lanes as u16) } else { Err(Error::NoSuchLane) }
    }

    pub fn card(&self, seat: usize) -> Result<&PlainCard, Error> {
        if seat < MATCH_SEATS { self.seats.card(seat) } else { Err(Error::NoSuchMatchSeat) }
    }

    pub fn bowler(&self, seat: usize) -> Result<&Bowler, Error> {
        self.card(seat)?;
        self.bowlers.get(seat).ok_or(Error::NoSuchMatchSeat)
    }

    pub(super) fn seat_mut(&mut self, seat: usize) -> Result<(&mut Bowler, &mut PlainCard), Error> {
        let bowler = self.bowlers.get_mut(seat).ok_or(Error::NoSuchMatchSeat)?;
        Ok((bowler, self.seats.card_mut(seat)?))
    }

    /// Whether this game has a ball: in some seat, or in the game of a bowler who finished and left.
    pub(super) fn has_a_ball(&self) -> bool {
        let mut has_a_ball = self.departed.iter().any(|&points| points != Points::ZERO);
        self.seats.for_each(|_, seat| has_a_ball |= seat.game.has_begun());
        has_a_ball && self.begun != 0
    }

    /// Whether there are bowlers, and none has a ball left to bowl.
    pub fn is_game_over(&self) -> bool {
        let mut over = self.seats.taken != 0;
        self.seats.for_each(|_, seat| over &= seat.game.is_over());
        over
    }

    /// Whether events and repairs can have led to this, as they have unless it was overwritten.
    #[inline(never)]
    pub fn is_sound(&self) -> bool {
        let mut sound = Self::check_lane_count(self.lane_count.into()).is_ok()
            && self.begun <= 1
            && u16::from(self.crossed) < self.lane_count
            && self.history.is_sound()
            && self.seats.is_sound(self.lane_count.into(), false)
            && self.lanes_are_sound();
        self.seats.for_each(|seat, place| {
            sound &= self.bowlers.get(seat).is_some_and(|bowler| bowler.is_sound(&place.game));
        });
        sound
    }
}
