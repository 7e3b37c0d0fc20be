//! Letters: tiles as numbers.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::alphabet::{play_of, tally_alphabet, tally_play, tally_tile, tile_of};
use super::failure::{report, status};
use super::pointers::{Room, array, put};
use super::state::read;
use super::status::{tally_error, tally_status};
use crate::letters::Alphabet;
use crate::status::Status;

/// The blank's number. Any other tile's number is its position in `tally_alphabet_blank_choices`,
/// and stays the same in every release for the same alphabet.
pub const TALLY_ALPHABET_ENCODED_BLANK: u8 = 255;
const _: () = assert!(TALLY_ALPHABET_ENCODED_BLANK == Alphabet::ENCODED_BLANK);

/// Gives the tile numbers of a word or a hand. Every spelling of a word has the same numbers. A letter
/// that only a blank can play has a number too. For an unknown letter, `error` has its byte offset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_encode(
    alphabet: Option<&tally_alphabet>,
    text: *const c_char,
    length: usize,
    numbers: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    // SAFETY: the caller vouches for `numbers` and its `capacity`.
    let room = unsafe { Room::new(numbers, capacity, count) };
    report(error, |noted| {
        // SAFETY: the caller vouches for `text` and its `length`.
        let text = unsafe { array(text.cast::<u8>(), length) }?;
        room.put_items(read(alphabet)?.encode(text).map_err(|error| noted.note_letters(error))?)
    })
}

/// Gives the tile that has this `number`, which may be the blank. If there is none, it returns
/// `TALLY_ERR_UNKNOWN_LETTER`.
#[unsafe(no_mangle)]
pub extern "C" fn tally_alphabet_decode_tile(
    alphabet: Option<&tally_alphabet>,
    number: u8,
    tile: Option<&mut MaybeUninit<tally_tile>>,
) -> tally_status {
    status(|| put(tile, tile_of(read(alphabet)?.decode_tile(number).ok_or(Status::UnknownLetter)?)))
}

/// Like `tally_alphabet_play`, but takes tile numbers. Where a blank is played, `word` must have the
/// letter that it stands for. The play's `index` counts tiles, not bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_play_encoded(
    alphabet: Option<&tally_alphabet>,
    word: *const u8,
    word_count: usize,
    hand: *const u8,
    hand_count: usize,
    play: Option<&mut MaybeUninit<tally_play>>,
) -> tally_status {
    status(|| {
        // SAFETY: the caller vouches for `word`, `hand` and their counts.
        let (word, hand) = unsafe { (array(word, word_count)?, array(hand, hand_count)?) };
        put(play, play_of(read(alphabet)?.play_encoded(word, hand)?))
    })
}
