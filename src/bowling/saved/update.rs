//! An update as it travels: no bytes, one event with the mark that it follows, or a saved match.

use super::envelope::{MAGIC, Saved, read_version};
use crate::bowling::play::matches::{MatchState, Update};
use crate::checksum::{seal, unseal};
use crate::error::Error;
use crate::sink::Sink;
use crate::source::Source;

/// What an event's update starts with, after the magic byte.
const KIND: u8 = b'U';
const VERSION: u8 = 3;

impl MatchState {
    /// Writes what the holder of the match with this `mark` needs.
    pub fn write_update(&self, mark: u32, sink: &mut Sink) {
        match self.update_since(mark) {
            Update::Nothing => {}
            Update::Event(packed) => {
                sink.extend(&[MAGIC, KIND, VERSION]);
                sink.push_u32(mark);
                sink.extend(packed);
                seal(sink);
            }
            Update::Whole => self.save(sink),
        }
    }
}

/// What a follower finds in an update's bytes.
pub(crate) enum Received<'a> {
    Nothing,
    Event {
        mark: u32,
        packed: &'a [u8],
    },
    /// Anything else is to be loaded as a saved match, which checks it.
    Whole,
}

impl<'a> Received<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, Error> {
        match bytes {
            [] => Ok(Self::Nothing),
            [MAGIC, KIND, ..] => {
                let content = unseal(bytes).ok_or(Error::DamagedSave)?;
                read_version(&mut Source(content), KIND, VERSION)?;
                let &[_, _, VERSION, a, b, c, d, ref packed @ ..] = content else {
                    return Err(Error::InvalidSave);
                };
                Ok(Self::Event { mark: u32::from_le_bytes([a, b, c, d]), packed })
            }
            _ => Ok(Self::Whole),
        }
    }
}
