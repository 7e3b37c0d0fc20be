//! What a match is. It is plain integers, so that it can live in a C caller's memory. A new match is
//! all zeros, apart from its number of lanes.

use super::bowler::BowlerState;
use super::history::History;
use super::limits::{MATCH_SEATS, PAIR, TEAMS};
use super::series::{Points, Series};
use crate::bowling::card::PlainCard;
use crate::bowling::play::seats::Seats;
use crate::bowling::play::turns::Setting;
use crate::error::Error;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct MatchState {
    pub lane_count: u16,
    /// 1 once a ball has been bowled in this game, even if it was taken back.
    pub begun: u8,
    /// 1 if a repair has put the teams of a pair on the opposite lanes to those of a new match.
    pub crossed: u8,
    /// Games finished.
    pub games: u32,
    pub lanes: [MatchLane; PAIR],
    pub history: History,
    /// For each team, the points of those who finished this game and left.
    pub departed: [Points; TEAMS],
    pub seats: Seats<PlainCard, MATCH_SEATS>,
    pub bowlers: [BowlerState; MATCH_SEATS],
    /// The finished games of each seat, and then of each team.
    pub series: [Series; MATCH_SEATS + TEAMS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub(crate) struct MatchLane {
    /// One more than the seat that is up, or 0.
    pub up: u8,
    /// 1 if that seat was given the turn, and has yet to bowl.
    pub given: u8,
    /// What the pinsetter was last told to do, as a `Pinsetter`.
    pub action: u16,
}

impl MatchState {
    /// A match with no lanes yet, for `reset` or a load to fill in.
    pub const EMPTY: Self = Self {
        lane_count: 0,
        begun: 0,
        crossed: 0,
        games: 0,
        lanes: [MatchLane { up: 0, given: 0, action: 0 }; PAIR],
        history: History::NONE,
        seats: Seats::EMPTY,
        bowlers: [BowlerState::NOBODY; MATCH_SEATS],
        departed: [Points::ZERO; TEAMS],
        series: [Series::EMPTY; MATCH_SEATS + TEAMS],
    };

    pub fn check_lane_count(lanes: usize) -> Result<u16, Error> {
        if matches!(lanes, 1..=PAIR) { Ok(lanes as u16) } else { Err(Error::NoSuchLane) }
    }

    pub fn card(&self, seat: usize) -> Result<&PlainCard, Error> {
        if seat < MATCH_SEATS { self.seats.card(seat) } else { Err(Error::NoSuchMatchSeat) }
    }

    pub fn bowler(&self, seat: usize) -> Result<&BowlerState, Error> {
        self.card(seat)?;
        self.bowlers.get(seat).ok_or(Error::NoSuchMatchSeat)
    }

    pub(super) fn seat_mut(
        &mut self,
        seat: usize,
    ) -> Result<(&mut BowlerState, &mut PlainCard), Error> {
        let bowler = self.bowlers.get_mut(seat).ok_or(Error::NoSuchMatchSeat)?;
        Ok((bowler, self.seats.card_mut(seat)?))
    }

    /// Whether this game has a ball: in some seat, or in the game of a bowler who finished and left.
    pub(super) fn has_a_ball(&self) -> bool {
        let mut has_a_ball = self.departed.iter().any(|&points| points != Points::ZERO);
        self.seats.for_each(|_, seat| has_a_ball |= seat.game.has_begun());
        has_a_ball && self.begun != 0
    }

    /// Whether this game has no ball, and somebody has one to bowl.
    pub(super) fn awaits_first_ball(&self) -> bool {
        self.seats.taken != 0 && !self.has_a_ball() && !self.is_game_over()
    }

    /// The present bowler's own handicap, which may differ from the seat's in this game.
    pub fn handicap(&self, seat: usize) -> Result<i16, Error> {
        self.card(seat)?;
        Ok(self.seats.get(seat)?.handicap as i16)
    }

    /// Whether there are bowlers, and none has a ball left to bowl.
    pub fn is_game_over(&self) -> bool {
        let mut over = self.seats.taken != 0;
        self.seats.for_each(|_, seat| over &= seat.game.is_over());
        over
    }

    /// Whether events and repairs could have led to this state. They could, unless it was overwritten.
    #[inline(never)]
    pub fn is_valid(&self) -> bool {
        let mut valid = Self::check_lane_count(self.lane_count.into()).is_ok()
            && self.begun <= 1
            && u16::from(self.crossed) < self.lane_count
            && self.history.is_valid()
            && self.seats.is_valid(self.lane_count.into(), Setting::Match)
            && self.lanes_are_valid();
        self.seats.for_each(|index, seat| {
            valid &= self.bowlers.get(index).is_some_and(|bowler| bowler.is_valid(&seat.game));
        });
        valid
    }
}
