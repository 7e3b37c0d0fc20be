//! The repairs of a `Match`, as Rust calls them.

use super::matches::Match;
use super::play::matches::Points;
use crate::error::Error;

/// Repairs rearrange a match from the desk. One that is refused changes nothing. After any other, ask
/// each lane's [`pinsetter`](Self::pinsetter) what to do, as after an event.
impl Match {
    /// Starts a blind seat at `frame`, from 1, or with `None` at the frame that its team is
    /// bowling. Earlier frames keep their share of the blind score.
    ///
    /// On a seat that is not blind, it reopens the blind frames from `frame` on, so that they can
    /// be bowled. It also ends a skip. A seat that has a ball in that frame or a later one is
    /// [`Error::FrameAlreadyBowled`].
    pub fn arrive(&mut self, seat: usize, frame: Option<u8>) -> Result<(), Error> {
        self.0.arrive(seat, frame)
    }

    /// Changes the score that the blind frames of `seat` share in this game, whatever its role is now.
    pub fn set_blind_score(&mut self, seat: usize, score: u16) -> Result<(), Error> {
        self.0.set_blind_score(seat, score)
    }

    /// Exchanges all that two seats hold, with their earlier games. Either may be empty, and neither
    /// in mid-frame. A team keeps its own earlier games. Undo does not reach back past a swap.
    pub fn swap(&mut self, seat: usize, other: usize) -> Result<(), Error> {
        self.0.swap(seat, other)
    }

    /// Exchanges frames `first` to `last` of this game, counted from 1, between two seats with the same
    /// rules. Each moves with its pins, even in mid-frame, and one that is not bowled moves as nothing.
    ///
    /// None of them may be blind, and no unfinished frame may be left before a bowled one. The turns
    /// are chosen afresh, and undo does not reach back past it.
    pub fn exchange_frames(
        &mut self,
        seat: usize,
        other: usize,
        first: u8,
        last: u8,
    ) -> Result<(), Error> {
        self.0.exchange_frames(seat, other, first, last)
    }

    /// Gives `seat` to another bowler. It keeps its role, its frames and its series.
    ///
    /// Each bowler brings a share of their own handicap for each frame that is theirs. A frame in play
    /// is the substitute's, and one that an absentee missed is the absentee's.
    pub fn substitute(&mut self, seat: usize, name: &str, handicap: i16) -> Result<(), Error> {
        self.0.substitute(seat, None, name.as_bytes(), handicap)
    }

    /// `substitute`, for a desk that hears of it late: the frames from `frame` on, counted from 1, are
    /// the substitute's. The seat must have reached it, and its present bowler must have taken over by then.
    pub fn substitute_at(
        &mut self,
        seat: usize,
        frame: u8,
        name: &str,
        handicap: i16,
    ) -> Result<(), Error> {
        self.0.substitute(seat, Some(frame), name.as_bytes(), handicap)
    }

    /// Moves the match to 1 or 2 `lanes`. Team 0 bowls frame 1 of this game on `first_lane`, which on
    /// one lane is 0, and later games alternate from there. Undo does not reach back past a change.
    pub fn set_lanes(&mut self, lanes: usize, first_lane: usize) -> Result<(), Error> {
        self.0.set_lanes(lanes, first_lane)
    }

    /// Sets the scratch score and the handicap of `seat` in one of the last eight finished games,
    /// counted from 1. The difference is added to the seat's series, and to that game and the
    /// series of `team`, if you name one.
    ///
    /// The bowler must have been in that game, and have bowled it for `team`.
    pub fn amend(
        &mut self,
        seat: usize,
        game: u32,
        team: Option<usize>,
        scratch: u16,
        handicap: i16,
    ) -> Result<(), Error> {
        self.0.amend(seat, game, team, scratch, handicap)
    }

    /// Sets the scratch score and the handicap of `team` in one of the last eight finished games,
    /// counted from 1. Its series moves by the difference, and no seat changes.
    pub fn amend_team(
        &mut self,
        team: usize,
        game: u32,
        scratch: i32,
        handicap: i32,
    ) -> Result<(), Error> {
        self.0.amend_team(team, game, Points { scratch, handicap })
    }
}
