//! How the core's errors become a status and a `tally_error`.

use super::status::*;
use crate::bowling::{self, MarkFault};
use crate::letters::{self, Cause, Place};

/// A status other than `TALLY_OK`. Unlike the core's errors, it fits in a register.
pub(super) struct Failure(tally_status);

/// Runs the body of a C function that has no `error` argument.
#[inline(always)]
pub(super) fn status(body: impl FnOnce() -> Result<(), Failure>) -> tally_status {
    body().map_or_else(|failure| failure.0, |()| TALLY_OK)
}

/// Runs the body of a C function. If it fails, what it has noted goes to `error`, unless that is NULL.
#[inline(always)]
pub(super) unsafe fn report(
    error: *mut tally_error,
    body: impl FnOnce(&mut tally_error) -> Result<(), Failure>,
) -> tally_status {
    let mut noted = tally_error { index: 0, value: 0, line: 0 };
    let Err(failure) = body(&mut noted) else { return TALLY_OK };
    if !error.is_null() {
        unsafe { error.write(noted) };
    }
    failure.0
}

impl tally_error {
    #[inline(always)]
    pub(super) fn note(&mut self, status: tally_status, index: usize, value: i32) -> Failure {
        (self.index, self.value) = (index as u32, value);
        Failure(status)
    }

    pub(super) fn note_bowling(&mut self, error: bowling::Error) -> Failure {
        let (index, value) = match error {
            bowling::Error::InvalidRoll { index, value } => (index, value),
            bowling::Error::InvalidMark { index, mark, .. } => (index, mark as i32),
            bowling::Error::NotUtf8 { index } => (index, 0),
            _ => (0, 0),
        };
        self.note(Failure::from(error).0, index, value)
    }

    #[inline(always)] // The table's few causes then fold to constants.
    pub(super) fn note_letters(&mut self, error: letters::Error) -> Failure {
        let index;
        (index, self.line) = match error.place() {
            Place::Whole => (0, 0),
            Place::Group(index) | Place::Word(index) | Place::Hand(index) => (index, 0),
            Place::Line { line, index } => (index, line),
        };
        let value = error.letter().map(|letter| letter as i32).or(error.score()).unwrap_or(0);
        self.note(Failure::from(error).0, index, value)
    }
}

impl From<tally_status> for Failure {
    #[inline(always)]
    fn from(status: tally_status) -> Self {
        Self(status)
    }
}

impl From<bowling::Error> for Failure {
    fn from(error: bowling::Error) -> Self {
        use bowling::Error::*;
        Self(match error {
            InvalidRoll { .. } | NoSuchPin { .. } => TALLY_ERR_INVALID_ROLL,
            InvalidMark { fault, .. } => of_mark(fault),
            NotUtf8 { .. } => TALLY_ERR_NOT_UTF8,
            IncompleteGame => TALLY_ERR_INCOMPLETE_GAME,
            LineTooLong => TALLY_ERR_TOO_LONG,
            NothingToUndo => TALLY_ERR_NOTHING_TO_UNDO,
            FrameNotBowled => TALLY_ERR_FRAME_NOT_BOWLED,
            NotOneFrame => TALLY_ERR_NOT_ONE_FRAME,
            NoSuchSeat => TALLY_ERR_NO_SUCH_SEAT,
            SeatEmpty => TALLY_ERR_SEAT_EMPTY,
            SeatTaken => TALLY_ERR_SEAT_TAKEN,
            PercentOutOfRange => TALLY_ERR_HANDICAP_OUT_OF_RANGE,
            BufferTooSmall { .. } => TALLY_ERR_BUFFER_TOO_SMALL,
            DamagedSave => TALLY_ERR_DAMAGED_SAVE,
            NewerVersion { .. } => TALLY_ERR_NEWER_VERSION,
            InvalidSave => TALLY_ERR_INVALID_SAVE,
            RecordTooLong => TALLY_ERR_RECORD_TOO_LONG,
        })
    }
}

fn of_mark(fault: MarkFault) -> tally_status {
    match fault {
        MarkFault::TooManyPins | MarkFault::GameOver => TALLY_ERR_INVALID_ROLL,
        MarkFault::Unknown => TALLY_ERR_UNKNOWN_MARK,
        MarkFault::BadSpare => TALLY_ERR_BAD_SPARE,
        MarkFault::BadSplit => TALLY_ERR_BAD_SPLIT,
        MarkFault::SpansFrames => TALLY_ERR_SPANS_FRAMES,
        MarkFault::AmbiguousTen => TALLY_ERR_AMBIGUOUS_TEN,
        MarkFault::AmbiguousStrike => TALLY_ERR_AMBIGUOUS_STRIKE,
        MarkFault::NoTapDigit => TALLY_ERR_NO_TAP_DIGIT,
    }
}

impl From<letters::Error> for Failure {
    #[inline(always)]
    fn from(error: letters::Error) -> Self {
        Self(match error.cause() {
            _ if matches!(error.place(), Place::Hand(_)) => TALLY_ERR_BAD_HAND,
            Cause::ScoreOutOfRange => TALLY_ERR_SCORE_OUT_OF_RANGE,
            Cause::TwoScores => TALLY_ERR_TWO_SCORES,
            Cause::OutsideAToZ => TALLY_ERR_OUTSIDE_A_TO_Z,
            Cause::NotALetter => TALLY_ERR_NOT_A_LETTER,
            Cause::RunTogether => TALLY_ERR_RUN_TOGETHER,
            Cause::TooManyTiles => TALLY_ERR_TOO_MANY_TILES,
            Cause::TooManySpellings => TALLY_ERR_TOO_MANY_SPELLINGS,
            Cause::BadSpelling => TALLY_ERR_BAD_SPELLING,
            Cause::UnreadableLine => TALLY_ERR_UNREADABLE_LINE,
            Cause::NoTiles => TALLY_ERR_NO_TILES,
            Cause::UnknownLetter => TALLY_ERR_UNKNOWN_LETTER,
            Cause::UnknownLanguage => TALLY_ERR_UNKNOWN_LANGUAGE,
            Cause::NotUtf8 => TALLY_ERR_NOT_UTF8,
            Cause::TooLong => TALLY_ERR_TOO_LONG,
        })
    }
}
