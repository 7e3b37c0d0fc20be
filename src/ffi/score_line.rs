//! Bowling: score lines.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::failure::{report, status};
use super::game::{put_card, tally_game};
use super::pointers::{Room, array, given};
use super::state::read;
use super::status::{tally_error, tally_status};
use crate::bowling::Rules;
use crate::bowling::card::{MAX_FORMAT_LENGTH, MAX_LINE_LENGTH, PlainCard};

/// The longest score line that is read, in bytes.
pub const TALLY_GAME_MAX_LINE_LENGTH: usize = 1024;

/// A buffer of this many bytes holds any written score line, with its NUL.
pub const TALLY_GAME_MAX_FORMAT_SIZE: usize = 96;

const _: () = assert!(
    TALLY_GAME_MAX_LINE_LENGTH == MAX_LINE_LENGTH && TALLY_GAME_MAX_FORMAT_SIZE > MAX_FORMAT_LENGTH
);

/// Starts a game from a score line, which may stop mid-game. `error` has the byte offset and the
/// first code point of a bad mark. A mark for too many pins, or after the end, is an invalid roll.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_parse(
    game: Option<&mut MaybeUninit<tally_game>>,
    rules: u32,
    text: *const c_char,
    length: usize,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    report(error, |noted| {
        let (out, mut parsed) = (given(game)?, PlainCard::new(Rules::from_code(rules)?));
        // SAFETY: the caller vouches for `text` and its `length`.
        let text = unsafe { array(text.cast(), length) }?;
        parsed.read_line(text, 0).map_err(|error| noted.note_bowling(error))?;
        put_card(out, &parsed);
        Ok(())
    })
}

/// Writes the score line, such as "X 72 (8)/ F9". See `TALLY_GAME_MAX_FORMAT_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_format(
    game: Option<&tally_game>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `buffer` and its `capacity`.
    let room = unsafe { Room::new(buffer.cast(), capacity, length) };
    status(|| {
        let card = read(game)?;
        room.put_text(|sink| card.write_line(sink))
    })
}
