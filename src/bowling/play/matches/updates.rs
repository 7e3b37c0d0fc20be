//! What a store or a follower needs to catch up with a match, worked out from its history.

use super::history::History;
use super::raw_event::RawEvent;
use super::state::MatchState;
use crate::error::Error;

/// What somebody who holds an older match needs in order to hold this one.
pub(crate) enum Update<'a> {
    Nothing,
    /// The latest event, packed.
    Event(&'a [u8]),
    Whole,
}

impl MatchState {
    /// A number that tells this match from any other. It is never 0, which stands for no match.
    pub fn mark(&self) -> u32 {
        self.mark_of(self.history.hash(self.lane_count))
    }

    /// What the holder of the match with this `mark` needs to hold this one.
    pub fn update_since(&self, mark: u32) -> Update<'_> {
        let History { latest, earlier } = &self.history;
        if mark == self.mark() {
            Update::Nothing
        } else if mark == self.mark_of(*earlier) && !latest.is_empty() {
            Update::Event(latest)
        } else {
            Update::Whole
        }
    }

    /// Applies a `packed` event, which a leader applied to the match with this `mark`.
    pub fn follow_event(&mut self, mark: u32, packed: &[u8]) -> Result<(), Error> {
        let event = RawEvent::unpack(packed).ok_or(Error::InvalidSave)?;
        match self.update_since(mark) {
            Update::Nothing => self.replay(&event).or(Err(Error::OutOfStep)),
            // This update was sent twice.
            Update::Event(latest) if latest.iter().eq(packed) => Ok(()),
            _ => Err(Error::OutOfStep),
        }
    }

    /// The hash alone can be the same on one lane as on a pair, so the lanes are added to it.
    fn mark_of(&self, hash: u32) -> u32 {
        hash.wrapping_add(u32::from(self.lane_count).wrapping_mul(0x9E37_79B1)).max(1)
    }
}
