//! How the core's errors become a status and a `tally_error`.

use super::status::*;
use crate::bowling::{self, MarkFault};
use crate::letters::{self, Cause, Place};

pub(super) struct Failure {
    status: tally_status,
    error: tally_error,
}

/// Runs the body of a C function that has no `error` argument.
#[inline(always)]
pub(super) fn status(body: impl FnOnce() -> Result<(), Failure>) -> tally_status {
    body().map_or_else(|failure| failure.status, |()| TALLY_OK)
}

/// Runs the body of a C function, and describes a failure in `error` unless that is NULL.
#[inline(always)]
pub(super) unsafe fn report(
    error: *mut tally_error,
    body: impl FnOnce() -> Result<(), Failure>,
) -> tally_status {
    let Err(failure) = body() else { return TALLY_OK };
    if !error.is_null() {
        unsafe { error.write(failure.error) };
    }
    failure.status
}

impl Failure {
    #[inline(always)]
    pub(super) fn at(status: tally_status, index: usize, value: i32) -> Self {
        Self { status, error: tally_error { index: index as u32, value, line: 0 } }
    }
}

impl From<tally_status> for Failure {
    #[inline(always)]
    fn from(status: tally_status) -> Self {
        Self::at(status, 0, 0)
    }
}

impl From<bowling::Error> for Failure {
    fn from(error: bowling::Error) -> Self {
        use bowling::Error::*;
        Self::from(match error {
            InvalidRoll { index, value } => return Self::at(TALLY_ERR_INVALID_ROLL, index, value),
            InvalidMark { index, mark, fault } => {
                return Self::at(of_mark(fault), index, mark as i32);
            }
            NotUtf8 { index } => return Self::at(TALLY_ERR_NOT_UTF8, index, 0),
            NoSuchPin { .. } => TALLY_ERR_INVALID_ROLL,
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
    fn from(error: letters::Error) -> Self {
        let status = match error.cause() {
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
        };
        let (index, line) = match error.place() {
            Place::Whole => (0, 0),
            Place::Group(index) | Place::Word(index) | Place::Hand(index) => (index, 0),
            Place::Line { line, index } => (index, line),
        };
        let value = error.letter().map(|letter| letter as i32).or(error.score()).unwrap_or(0);
        Self { status, error: tally_error { index: index as u32, value, line } }
    }
}
