//! A match's history, which tells it from every other match.

use super::raw_event::{Packed, RawEvent};
use crate::list::List;

/// A match's latest event, and a hash of all that came before it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct History {
    /// It is empty in a new match, and after a repair.
    pub latest: Packed,
    pub earlier: u32,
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
    pub(super) fn hash(&self, lanes: u16) -> u32 {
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
