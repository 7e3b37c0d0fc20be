//! The repairs of a `Match`, as Rust calls them.

use super::matches::Match;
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

    /// Gives `seat` to another bowler. It keeps its role, its frames and its series.
    ///
    /// If the seat has a ball in this game, the game's handicap is prorated by the frames that each
    /// bowler bowled. A frame in play is the substitute's.
    pub fn substitute(&mut self, seat: usize, name: &str, handicap: i16) -> Result<(), Error> {
        self.0.substitute(seat, name.as_bytes(), handicap)
    }

    /// Moves the match to 1 or 2 `lanes`. Team 0 bowls frame 1 of this game on `first_lane`, which on
    /// one lane is 0, and later games alternate from there. Undo does not reach back past a change.
    pub fn set_lanes(&mut self, lanes: usize, first_lane: usize) -> Result<(), Error> {
        self.0.set_lanes(lanes, first_lane)
    }

    /// Sets the scratch score and the handicap of `seat` in one of the last eight finished games,
    /// counted from 1. The difference is added to the seat's series, and to that game and the
    /// series of `team`, if you name one.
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
}
