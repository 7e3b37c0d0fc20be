//! A match's history, from which it works out what a store or a follower needs to catch up.

use super::raw_event::{Packed, RawEvent};
use super::state::MatchState;
use crate::error::Error;
use crate::list::List;

/// A match's latest event, and a hash of all that came before it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct History {
    /// It is empty in a new match, and after a repair.
    pub latest: Packed,
    pub earlier: u32,
}

/// What somebody who holds an older match needs in order to hold this one.
pub(crate) enum Update<'a> {
    Nothing,
    /// The latest event, packed.
    Event(&'a [u8]),
    Whole,
}

impl History {
    pub const NONE: Self = Self { latest: List::EMPTY, earlier: 0 };

    pub fn add_event(&mut self, event: &RawEvent, lanes: u16) {
        self.earlier = self.hash(lanes);
        self.latest.clear();
        event.pack(&mut self.latest);
    }

    /// Notes a repair of the match that had this `mark`. It leaves no latest event, so the next
    /// update is the whole match.
    pub fn add_repair(&mut self, mark: u32, kind: u8, arguments: &[u32]) {
        self.earlier = fnv_1a(mark, &[kind]);
        for argument in arguments {
            self.earlier = fnv_1a(self.earlier, &argument.to_le_bytes());
        }
        self.latest.clear();
    }

    pub fn is_valid(&self) -> bool {
        self.latest.is_empty() || RawEvent::unpack(&self.latest).is_some()
    }

    /// The hash of the whole history, as the saved format defines it.
    fn hash(&self, lanes: u16) -> u32 {
        fnv_1a(self.earlier ^ u32::from(lanes), &self.latest)
    }
}

/// The FNV-1a hash, continued from `hash`. It is quicker than a CRC, and runs for every ball.
pub(super) fn fnv_1a(mut hash: u32, bytes: &[u8]) -> u32 {
    for &byte in bytes {
        hash = (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    }
    hash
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
