//! Letters: what a game deals and draws, and a move tile by tile.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::alphabet::{tally_alphabet, tally_tile, tile_of};
use super::failure::{report, status};
use super::pointers::{Room, array, given, put, text_field};
use super::state::read;
use super::status::{tally_error, tally_status};
use crate::division::each;
use crate::letters::{LaidTile, Tile};

/// The count of a tile whose data gave none.
pub const TALLY_NO_COUNT: i32 = -1;

/// One tile of a move.
#[repr(C)]
pub struct tally_laid_tile {
    /// The word's tile, even when a blank stands for it.
    pub tile: tally_tile,
    /// What to print on it, in upper case, ending in NUL.
    pub face: [c_char; 16],
    /// What it scored: the tile's points, or 0 for a blank.
    pub score: i32,
    /// Whether a blank stands for it.
    pub is_blank: i32,
    /// Which tile of the hand it used, counted from 0. A spelling in the hand, such as ß, counts as
    /// all the tiles that it stands for.
    pub hand_index: u32,
}

fn laid_of(laid: LaidTile) -> tally_laid_tile {
    tally_laid_tile {
        tile: tile_of(laid.tile),
        face: text_field(|sink| laid.face.write(sink)),
        score: laid.score.into(),
        is_blank: laid.is_blank.into(),
        hand_index: laid.hand_index as u32,
    }
}

fn named(tile: &tally_tile) -> Tile {
    let letters = tile.letters.map(|byte| u8::from_ne_bytes(byte.to_ne_bytes()));
    Tile::named(&letters)
}

/// Lists a full bag, ready to shuffle: each tile as often as its count, and then any blanks, whose
/// letters are "?". If a tile has no count, it returns `TALLY_ERR_NO_COUNT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_bag(
    alphabet: Option<&tally_alphabet>,
    tiles: *mut tally_tile,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `tiles` and its `capacity`.
    let room = unsafe { Room::new(tiles, capacity, count) };
    status(|| room.put_items(read(alphabet)?.bag()?.map(tile_of)))
}

/// Lists everything that a blank may stand for: the tiles, and any letters whose count is 0.
/// See `TALLY_ALPHABET_MAX_TILES`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_blank_choices(
    alphabet: Option<&tally_alphabet>,
    tiles: *mut tally_tile,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `tiles` and its `capacity`.
    let room = unsafe { Room::new(tiles, capacity, count) };
    status(|| room.put_items(read(alphabet)?.blank_choices().map(tile_of)))
}

/// Gives how many of `tile` the bag holds. The count is `TALLY_NO_COUNT` if the data gave none, or if
/// the alphabet has no such tile.
#[unsafe(no_mangle)]
pub extern "C" fn tally_alphabet_count_of(
    alphabet: Option<&tally_alphabet>,
    tile: Option<&tally_tile>,
    count: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| {
        put(count, read(alphabet)?.count_of(named(given(tile)?)).map_or(TALLY_NO_COUNT, i32::from))
    })
}

/// Gives how many blanks the bag holds, or `TALLY_NO_COUNT` if the data gave no count.
#[unsafe(no_mangle)]
pub extern "C" fn tally_alphabet_blank_count(
    alphabet: Option<&tally_alphabet>,
    count: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| put(count, read(alphabet)?.blank_count().map_or(TALLY_NO_COUNT, i32::from)))
}

/// Writes what to print on `tile`, in upper case. A buffer the size of its `letters` is enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_face(
    alphabet: Option<&tally_alphabet>,
    tile: Option<&tally_tile>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `buffer` and its `capacity`.
    let room = unsafe { Room::new(buffer.cast::<u8>(), capacity, length) };
    status(|| {
        let face = read(alphabet)?.face(named(given(tile)?));
        room.put_text(|sink| face.write(sink))
    })
}

/// Lists the move that `tally_alphabet_play` scores, tile by tile. If the hand cannot spell the
/// word, it returns `TALLY_ERR_NOT_IN_HAND`, and `error` has the byte offset of the missing tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_lay(
    alphabet: Option<&tally_alphabet>,
    word: *const c_char,
    word_length: usize,
    hand: *const c_char,
    hand_length: usize,
    laid: *mut tally_laid_tile,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    // SAFETY: the caller vouches for `laid` and its `capacity`.
    let room = unsafe { Room::new(laid, capacity, count) };
    report(error, |noted| {
        // SAFETY: the caller vouches for `word` and its `word_length`.
        let word = unsafe { array(word.cast::<u8>(), word_length) }?;
        // SAFETY: the caller vouches for `hand` and its `hand_length`.
        let hand = unsafe { array(hand.cast::<u8>(), hand_length) }?;
        let tiles = read(alphabet)?.lay(word, hand).map_err(|error| noted.note_letters(error))?;
        room.put_items(tiles.map(laid_of))
    })
}

/// Like `tally_alphabet_lay`, but takes separate tiles, so that Hungarian Z and S stay two tiles. Pass
/// them as the library gave them, in arrays that do not overlap `laid`. Where a blank is played, `word`
/// must have the letter that it stands for. `error` counts tiles, not bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_lay_tiles(
    alphabet: Option<&tally_alphabet>,
    word: *const tally_tile,
    word_count: usize,
    hand: *const tally_tile,
    hand_count: usize,
    laid: *mut tally_laid_tile,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    // SAFETY: the caller vouches for `laid` and its `capacity`.
    let room = unsafe { Room::new(laid, capacity, count) };
    report(error, |noted| {
        // SAFETY: the caller vouches for `word` and its `word_count`.
        let word = each(unsafe { array(word, word_count) }?).map(named);
        // SAFETY: the caller vouches for `hand` and its `hand_count`.
        let hand = each(unsafe { array(hand, hand_count) }?).map(named);
        let tiles =
            read(alphabet)?.lay_each(word, hand).map_err(|error| noted.note_letters(error))?;
        room.put_items(tiles.map(laid_of))
    })
}
