//! Status codes and their messages.

use core::ffi::c_char;

/// `TALLY_OK`, or a `TALLY_ERR_` code that names the cause. A later release may add codes.
pub type tally_status = i32;

/// Success.
pub const TALLY_OK: tally_status = 0;
/// Invalid roll: no such pins stand, or no ball is due.
pub const TALLY_ERR_INVALID_ROLL: tally_status = 1;
/// The game is incomplete: more balls are due.
pub const TALLY_ERR_INCOMPLETE_GAME: tally_status = 2;
/// A pointer is NULL.
pub const TALLY_ERR_NULL_POINTER: tally_status = 3;
/// The game, lane or alphabet is not initialised.
pub const TALLY_ERR_UNINITIALIZED: tally_status = 4;
/// The game or lane has been overwritten.
pub const TALLY_ERR_CORRUPT_STATE: tally_status = 5;
/// The buffer is too small.
pub const TALLY_ERR_BUFFER_TOO_SMALL: tally_status = 6;
/// Too long: a score line, word or hand may have 1 KiB, and legacy text 64 KiB.
pub const TALLY_ERR_TOO_LONG: tally_status = 7;
/// The text is not UTF-8.
pub const TALLY_ERR_NOT_UTF8: tally_status = 8;
/// No rule set has that number.
pub const TALLY_ERR_UNKNOWN_RULES: tally_status = 9;
/// Not a mark: use X, /, -, F, a digit, or (8) for a split.
pub const TALLY_ERR_UNKNOWN_MARK: tally_status = 10;
/// A spare must be the second ball at a rack.
pub const TALLY_ERR_BAD_SPARE: tally_status = 11;
/// A split is a first ball of 1 to 8 pins, written like (8) or S8.
pub const TALLY_ERR_BAD_SPLIT: tally_status = 12;
/// A group spans two frames: a mark or a space is missing.
pub const TALLY_ERR_SPANS_FRAMES: tally_status = 13;
/// 10 is ambiguous: write X for a strike, or 1- for one and a miss.
pub const TALLY_ERR_AMBIGUOUS_TEN: tally_status = 14;
/// The frame before this X is unfinished: add its mark, or write -/ for a spare.
pub const TALLY_ERR_AMBIGUOUS_STRIKE: tally_status = 15;
/// This many pins are a strike in no-tap: write X.
pub const TALLY_ERR_NO_TAP_DIGIT: tally_status = 16;
/// There is no ball to undo.
pub const TALLY_ERR_NOTHING_TO_UNDO: tally_status = 17;
/// That frame has not been bowled.
pub const TALLY_ERR_FRAME_NOT_BOWLED: tally_status = 18;
/// A correction must be one frame, and a finished one if later frames are bowled.
pub const TALLY_ERR_NOT_ONE_FRAME: tally_status = 19;
/// No such seat: seats are 0 to 7.
pub const TALLY_ERR_NO_SUCH_SEAT: tally_status = 20;
/// Nobody is in that seat.
pub const TALLY_ERR_SEAT_EMPTY: tally_status = 21;
/// That seat is taken.
pub const TALLY_ERR_SEAT_TAKEN: tally_status = 22;
/// A handicap, basis or average must be 0 to 65535, and a percentage 0 to 100.
pub const TALLY_ERR_HANDICAP_OUT_OF_RANGE: tally_status = 23;
/// The saved bytes are cut short, altered or blank.
pub const TALLY_ERR_DAMAGED_SAVE: tally_status = 24;
/// The saved bytes need a later release of tallykit.
pub const TALLY_ERR_NEWER_VERSION: tally_status = 25;
/// The saved bytes break the rules, or hold another kind of state.
pub const TALLY_ERR_INVALID_SAVE: tally_status = 26;
/// The journal holds no good record.
pub const TALLY_ERR_NO_RECORD: tally_status = 27;
/// The record is too long for a journal page.
pub const TALLY_ERR_RECORD_TOO_LONG: tally_status = 28;
/// A score is outside 0 to 255.
pub const TALLY_ERR_SCORE_OUT_OF_RANGE: tally_status = 29;
/// A letter has two scores.
pub const TALLY_ERR_TWO_SCORES: tally_status = 30;
/// A letter is outside A to Z: use an alphabet for other letters.
pub const TALLY_ERR_OUTSIDE_A_TO_Z: tally_status = 31;
/// A tile holds something that is not a letter.
pub const TALLY_ERR_NOT_A_LETTER: tally_status = 32;
/// Letters run together: put a space between tiles.
pub const TALLY_ERR_RUN_TOGETHER: tally_status = 33;
/// An alphabet holds at most 64 tiles.
pub const TALLY_ERR_TOO_MANY_TILES: tally_status = 34;
/// An alphabet holds at most 96 spellings.
pub const TALLY_ERR_TOO_MANY_SPELLINGS: tally_status = 35;
/// A spelling already means something else, or is over three tiles.
pub const TALLY_ERR_BAD_SPELLING: tally_status = 36;
/// A line is neither a group nor a spelling.
pub const TALLY_ERR_UNREADABLE_LINE: tally_status = 37;
/// There is no group of letters.
pub const TALLY_ERR_NO_TILES: tally_status = 38;
/// A letter has no tile.
pub const TALLY_ERR_UNKNOWN_LETTER: tally_status = 39;
/// The hand holds something that is neither a tile nor a blank.
pub const TALLY_ERR_BAD_HAND: tally_status = 40;
/// No built-in language has that code.
pub const TALLY_ERR_UNKNOWN_LANGUAGE: tally_status = 41;

/// Where a call failed. It is written on every failure, with 0 in what does not apply.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct tally_error {
    /// Which roll, which group, or which byte of text; from 0.
    pub index: u32,
    /// The roll, score or code point at fault.
    pub value: i32,
    /// In legacy text, the line, from 1; otherwise 0.
    pub line: u32,
}

/// The `TALLY_VERSION` of the library that is linked.
#[unsafe(no_mangle)]
pub extern "C" fn tally_version() -> u32 {
    const {
        match u32::from_str_radix(env!("TALLY_VERSION"), 10) {
            Ok(version) => version,
            Err(_) => unreachable!(),
        }
    }
}

/// An English sentence for `status`, in static memory. Never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn tally_status_message(status: tally_status) -> *const c_char {
    #[rustfmt::skip]
    let message = match status {
        TALLY_OK => c"success",
        TALLY_ERR_INVALID_ROLL => c"invalid roll: no such pins stand, or no ball is due",
        TALLY_ERR_INCOMPLETE_GAME => c"the game is incomplete: more balls are due",
        TALLY_ERR_NULL_POINTER => c"a pointer is NULL",
        TALLY_ERR_UNINITIALIZED => c"the game, lane or alphabet is not initialised",
        TALLY_ERR_CORRUPT_STATE => c"the game or lane has been overwritten",
        TALLY_ERR_BUFFER_TOO_SMALL => c"the buffer is too small",
        TALLY_ERR_TOO_LONG => c"too long: a score line, word or hand may have 1 KiB, and legacy text 64 KiB",
        TALLY_ERR_NOT_UTF8 => c"the text is not UTF-8",
        TALLY_ERR_UNKNOWN_RULES => c"no rule set has that number",
        TALLY_ERR_UNKNOWN_MARK => c"not a mark: use X, /, -, F, a digit, or (8) for a split",
        TALLY_ERR_BAD_SPARE => c"a spare must be the second ball at a rack",
        TALLY_ERR_BAD_SPLIT => c"a split is a first ball of 1 to 8 pins, written like (8) or S8",
        TALLY_ERR_SPANS_FRAMES => c"a group spans two frames: a mark or a space is missing",
        TALLY_ERR_AMBIGUOUS_TEN => c"10 is ambiguous: write X for a strike, or 1- for one and a miss",
        TALLY_ERR_AMBIGUOUS_STRIKE => c"the frame before this X is unfinished: add its mark, or write -/ for a spare",
        TALLY_ERR_NO_TAP_DIGIT => c"this many pins are a strike in no-tap: write X",
        TALLY_ERR_NOTHING_TO_UNDO => c"there is no ball to undo",
        TALLY_ERR_FRAME_NOT_BOWLED => c"that frame has not been bowled",
        TALLY_ERR_NOT_ONE_FRAME => c"a correction must be one frame, and a finished one if later frames are bowled",
        TALLY_ERR_NO_SUCH_SEAT => c"no such seat: seats are 0 to 7",
        TALLY_ERR_SEAT_EMPTY => c"nobody is in that seat",
        TALLY_ERR_SEAT_TAKEN => c"that seat is taken",
        TALLY_ERR_HANDICAP_OUT_OF_RANGE => c"a handicap, basis or average must be 0 to 65535, and a percentage 0 to 100",
        TALLY_ERR_DAMAGED_SAVE => c"the saved bytes are cut short, altered or blank",
        TALLY_ERR_NEWER_VERSION => c"the saved bytes need a later release of tallykit",
        TALLY_ERR_INVALID_SAVE => c"the saved bytes break the rules, or hold another kind of state",
        TALLY_ERR_NO_RECORD => c"the journal holds no good record",
        TALLY_ERR_RECORD_TOO_LONG => c"the record is too long for a journal page",
        TALLY_ERR_SCORE_OUT_OF_RANGE => c"a score is outside 0 to 255",
        TALLY_ERR_TWO_SCORES => c"a letter has two scores",
        TALLY_ERR_OUTSIDE_A_TO_Z => c"a letter is outside A to Z: use an alphabet for other letters",
        TALLY_ERR_NOT_A_LETTER => c"a tile holds something that is not a letter",
        TALLY_ERR_RUN_TOGETHER => c"letters run together: put a space between tiles",
        TALLY_ERR_TOO_MANY_TILES => c"an alphabet holds at most 64 tiles",
        TALLY_ERR_TOO_MANY_SPELLINGS => c"an alphabet holds at most 96 spellings",
        TALLY_ERR_BAD_SPELLING => c"a spelling already means something else, or is over three tiles",
        TALLY_ERR_UNREADABLE_LINE => c"a line is neither a group nor a spelling",
        TALLY_ERR_NO_TILES => c"there is no group of letters",
        TALLY_ERR_UNKNOWN_LETTER => c"a letter has no tile",
        TALLY_ERR_BAD_HAND => c"the hand holds something that is neither a tile nor a blank",
        TALLY_ERR_UNKNOWN_LANGUAGE => c"no built-in language has that code",
        _ => c"unknown status",
    };
    message.as_ptr()
}
