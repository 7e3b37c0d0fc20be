//! How the core's errors become a status and a `tally_error`.

use core::mem::MaybeUninit;

use super::status::{tally_error, tally_status};
use crate::bowling;
use crate::letters::{self, Place};
use crate::status::Status;

/// Runs the body of a C function that has no `error` argument.
#[inline]
pub(super) fn status(body: impl FnOnce() -> Result<(), Status>) -> tally_status {
    match body() {
        Ok(()) => 0,
        Err(status) => status as tally_status,
    }
}

/// Runs the body of a C function. If it fails, what it has noted goes to `error`, unless that is NULL.
#[inline]
pub(super) fn report(
    error: Option<&mut MaybeUninit<tally_error>>,
    body: impl FnOnce(&mut tally_error) -> Result<(), Status>,
) -> tally_status {
    let mut noted = tally_error { index: 0, value: 0, line: 0 };
    let Err(status) = body(&mut noted) else { return 0 };
    if let Some(error) = error {
        error.write(noted);
    }
    status as tally_status
}

/// Refuses to go on with state that has been overwritten.
pub(super) fn require_valid(is_valid: bool) -> Result<(), Status> {
    if is_valid { Ok(()) } else { Err(Status::CorruptState) }
}

impl tally_error {
    pub(super) fn note(&mut self, status: Status, index: usize, value: i32) -> Status {
        (self.index, self.value) = (index as u32, value);
        status
    }

    pub(super) fn note_bowling(&mut self, error: bowling::Error) -> Status {
        let (index, value) = match error {
            bowling::Error::InvalidRoll { index, value } => (index, value),
            bowling::Error::InvalidMark { index, mark, .. } => (index, mark as i32),
            bowling::Error::NotUtf8 { index } => (index, 0),
            _ => (0, 0),
        };
        self.note(error.into(), index, value)
    }

    #[inline(always)] // For the flash budget of the 26-entry table, which has only a few causes.
    pub(super) fn note_letters(&mut self, error: letters::Error) -> Status {
        let (index, line) = match error.place() {
            Place::Whole => (0, 0),
            Place::Group(index) | Place::Word(index) | Place::Hand(index) => (index, 0),
            Place::WordTile(index) | Place::HandTile(index) => (index, 0),
            Place::Line { line, index } => (index, line),
        };
        self.line = line;
        let value = error.letter().map(|letter| letter as i32).or(error.score()).unwrap_or(0);
        self.note(error.into(), index, value)
    }
}

impl From<bowling::Error> for Status {
    fn from(error: bowling::Error) -> Self {
        error.status()
    }
}

impl From<letters::Error> for Status {
    fn from(error: letters::Error) -> Self {
        if matches!(error.place(), Place::Hand(_) | Place::HandTile(_)) {
            Self::BadHand
        } else {
            error.cause().status()
        }
    }
}
