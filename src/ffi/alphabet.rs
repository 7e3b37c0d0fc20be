//! Letters: alphabets and words.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::failure::{report, require_valid, status};
use super::letters::tally_letter_group;
use super::pointers::{Room, array, given, put, text_field};
use super::state::{State, read, start};
use super::status::{tally_error, tally_status};
use crate::letters::{Alphabet, Cause, Play, SavedAlphabet, Tile};
use crate::status::Status;

/// The most tiles in an alphabet.
pub const TALLY_ALPHABET_MAX_TILES: usize = 64;
/// The most other spellings in an alphabet.
pub const TALLY_ALPHABET_MAX_SPELLINGS: usize = 96;
/// The longest text that is read, in bytes.
pub const TALLY_ALPHABET_MAX_TEXT_LENGTH: usize = 65536;
/// The longest word or hand that is read, in bytes.
pub const TALLY_ALPHABET_MAX_WORD_LENGTH: usize = 1024;
/// A buffer of this many bytes holds any alphabet's entry form, with its NUL.
pub const TALLY_ALPHABET_MAX_FORMAT_SIZE: usize = 1280;
/// A buffer of this many bytes holds anything that `tally_alphabet_format_whole` writes, with its NUL.
pub const TALLY_ALPHABET_MAX_WHOLE_SIZE: usize = 7168;
/// A buffer of this many bytes holds any saved alphabet. Most take a few hundred.
pub const TALLY_ALPHABET_MAX_SAVE_LENGTH: usize = 3072;

const _: () = assert!(
    TALLY_ALPHABET_MAX_TILES == Alphabet::MAX_TILES
        && TALLY_ALPHABET_MAX_SAVE_LENGTH == Alphabet::MAX_SAVE_LENGTH
        && TALLY_ALPHABET_MAX_SPELLINGS == Alphabet::MAX_SPELLINGS
        && TALLY_ALPHABET_MAX_TEXT_LENGTH == Alphabet::MAX_TEXT_LENGTH
        && TALLY_ALPHABET_MAX_WORD_LENGTH == Alphabet::MAX_WORD_LENGTH
        && TALLY_ALPHABET_MAX_FORMAT_SIZE > Alphabet::MAX_FORMAT_LENGTH
        && TALLY_ALPHABET_MAX_WHOLE_SIZE > Alphabet::MAX_WHOLE_LENGTH
);

/// A language's tiles and their points, with the other ways to spell them.
///
/// ```c
/// tally_alphabet spanish;
/// int32_t score;
/// tally_alphabet_init(&spanish, "es", 2);
/// tally_alphabet_score(&spanish, "Chocho", 6, &score, NULL);
/// ```
#[repr(C)]
pub struct tally_alphabet {
    /// Private.
    opaque: [u32; 768],
}

// SAFETY: an alphabet is arrays of integers, and its padding is a field.
unsafe impl State for tally_alphabet {
    type Inner = Alphabet;
    const COOKIE: [u8; 4] = *b"TKab";
}

/// A tile of one to three letters.
#[derive(Default)]
#[repr(C)]
pub struct tally_tile {
    /// Its letters in lower case, ending in NUL.
    pub letters: [c_char; 16],
    /// What it is worth.
    pub points: i32,
}

/// The result of playing a word from a hand.
#[derive(Default)]
#[repr(C)]
pub struct tally_play {
    /// Whether the hand spells the word.
    pub spelled: i32,
    /// The points if the hand spells the word, and otherwise 0.
    pub score: i32,
    /// If it does not, the first tile of the word that the hand lacks and has no blank for.
    pub lacks: tally_tile,
    /// That tile's byte offset in the word.
    pub index: u32,
}

/// A built-in language.
#[repr(C)]
pub struct tally_language {
    /// Its code, such as "no", ending in NUL.
    pub code: [c_char; 16],
}

pub(super) fn tile_of(tile: Tile) -> tally_tile {
    tally_tile { letters: text_field(|sink| tile.write(sink)), points: tile.points().into() }
}

pub(super) fn play_of(play: Play) -> tally_play {
    match play {
        Play::Scores(score) => tally_play { spelled: 1, score: score as i32, ..Default::default() },
        Play::Lacks { tile, index } => {
            tally_play { lacks: tile_of(tile), index: index as u32, ..Default::default() }
        }
    }
}

/// Calls `fill` on an empty alphabet, and gives the result to C if it succeeds.
fn make(
    alphabet: Option<&mut MaybeUninit<tally_alphabet>>,
    fill: impl FnOnce(&mut Alphabet) -> Result<(), Status>,
) -> Result<(), Status> {
    let (out, mut made) = (given(alphabet)?, Alphabet::EMPTY);
    fill(&mut made)?;
    start(out, |alphabet| *alphabet = made);
    Ok(())
}

/// Lists the built-in languages, in the order of their codes. A later release may have more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_languages(
    languages: *mut tally_language,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `languages` and its `capacity`.
    let room = unsafe { Room::new(languages, capacity, count) };
    let language =
        |code: &str| tally_language { code: text_field(|sink| sink.extend(code.as_bytes())) };
    status(|| room.put_items(Alphabet::languages().map(language)))
}

/// Makes a built-in alphabet. The code may be in either case, and have a region or an encoding: "no",
/// "nb-NO", "de_DE.UTF-8". A full code is tried before its language alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_init(
    alphabet: Option<&mut MaybeUninit<tally_alphabet>>,
    language: *const c_char,
    length: usize,
) -> tally_status {
    status(|| {
        // SAFETY: the caller vouches for `language` and its `length`.
        let code = unsafe { array(language.cast::<u8>(), length) }?;
        let (out, saved) = (given(alphabet)?, Alphabet::saved_language(code));
        fill(out, saved)
    })
}

/// Saves the alphabet, usually in a few hundred bytes. Equal alphabets save the same bytes, on every
/// target. See `TALLY_ALPHABET_MAX_SAVE_LENGTH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_save(
    alphabet: Option<&tally_alphabet>,
    buffer: *mut u8,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `buffer` and its `capacity`.
    let room = unsafe { Room::new(buffer, capacity, length) };
    status(|| {
        let alphabet = read(alphabet)?;
        require_valid(alphabet.is_valid())?;
        room.put_bytes(|sink| alphabet.write_saved(sink))
    })
}

/// Loads exactly the bytes that `tally_alphabet_save` wrote. A program that gets its alphabets only
/// in this way links neither the built-in languages nor the text reader.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_load(
    alphabet: Option<&mut MaybeUninit<tally_alphabet>>,
    bytes: *const u8,
    length: usize,
) -> tally_status {
    // SAFETY: the caller vouches for `bytes` and its `length`.
    status(|| fill(given(alphabet)?, SavedAlphabet::check(unsafe { array(bytes, length) }?)))
}

/// Writes `out` only if the bytes were good.
fn fill(
    out: &mut MaybeUninit<tally_alphabet>,
    saved: Result<SavedAlphabet, Cause>,
) -> Result<(), Status> {
    let saved = saved.map_err(Cause::status)?;
    start(out, |empty| saved.fill(empty));
    Ok(())
}

/// Reads text in any one form: groups such as "2: D G", entries such as "d: 2", or rows under a header
/// such as "Letter,Count,Points". Counts such as "x4" and spellings such as "W = V V" may go with them.
/// `error` has the line, the byte offset, and the score or code point at fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_parse(
    alphabet: Option<&mut MaybeUninit<tally_alphabet>>,
    text: *const c_char,
    length: usize,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    report(error, |noted| {
        // SAFETY: the caller vouches for `text` and its `length`.
        let text = unsafe { array(text.cast::<u8>(), length) }?;
        make(alphabet, |made| made.read_text(text, &[]).map_err(|error| noted.note_letters(error)))
    })
}

/// Makes an alphabet from groups. `error` has the group, and the score or code point at fault.
///
/// If no group separates its letters and some group has four or more, as "AEIOU" has, each letter is
/// a tile. Otherwise two or three letters together are one tile. If they are from A to Z and none is
/// a tile by itself, put them in double quotes, or they are TALLY_ERR_RUN_TOGETHER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_from_groups(
    alphabet: Option<&mut MaybeUninit<tally_alphabet>>,
    groups: *const tally_letter_group,
    count: usize,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    report(error, |noted| {
        // SAFETY: the caller vouches for `groups` and its `count`.
        let groups = unsafe { array(groups, count) }?;
        for (index, group) in groups.iter().enumerate() {
            group.text().map_err(|status| noted.note(status, index, 0))?;
        }
        let groups = groups.iter().filter_map(|group| Some((group.points, group.text().ok()?)));
        make(alphabet, |made| made.read_groups(groups).map_err(|error| noted.note_letters(error)))
    })
}

/// Gives the total points of a word's tiles.
///
/// A word is split by longest match, in any case, composed or decomposed. No tile can span a | in the
/// word. For a letter with no tile, `error` has its byte offset and code point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_score(
    alphabet: Option<&tally_alphabet>,
    word: *const c_char,
    length: usize,
    score: Option<&mut MaybeUninit<i32>>,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    report(error, |noted| {
        // SAFETY: the caller vouches for `word` and its `length`.
        let word = unsafe { array(word.cast::<u8>(), length) }?;
        let (result, score) = (read(alphabet)?.score(word), given(score)?);
        score.write(result.map_err(|error| noted.note_letters(error))? as i32);
        Ok(())
    })
}

/// Lists the tiles of a word, as `tally_alphabet_score` finds them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_split(
    alphabet: Option<&tally_alphabet>,
    word: *const c_char,
    length: usize,
    tiles: *mut tally_tile,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    // SAFETY: the caller vouches for `tiles` and its `capacity`.
    let room = unsafe { Room::new(tiles, capacity, count) };
    report(error, |noted| {
        // SAFETY: the caller vouches for `word` and its `length`.
        let word = unsafe { array(word.cast::<u8>(), length) }?;
        let split = read(alphabet)?.split(word).map_err(|error| noted.note_letters(error))?;
        room.put_items(split.map(tile_of))
    })
}

/// Plays a word from a hand. A hand that cannot spell it is a result, not an error.
///
/// The hand is split like a word, and spaces or commas separate tiles: "C H" is two tiles where
/// "CH" is one. ? or _ is a blank, which is worth nothing and is used last. `error` has an offset
/// in the hand for `TALLY_ERR_BAD_HAND`, and otherwise in the word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_play(
    alphabet: Option<&tally_alphabet>,
    word: *const c_char,
    word_length: usize,
    hand: *const c_char,
    hand_length: usize,
    play: Option<&mut MaybeUninit<tally_play>>,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    report(error, |noted| {
        // SAFETY: the caller vouches for `word` and its `word_length`.
        let word = unsafe { array(word.cast::<u8>(), word_length) }?;
        // SAFETY: the caller vouches for `hand` and its `hand_length`.
        let hand = unsafe { array(hand.cast::<u8>(), hand_length) }?;
        let (result, play) = (read(alphabet)?.play(word, hand), given(play)?);
        play.write(play_of(result.map_err(|error| noted.note_letters(error))?));
        Ok(())
    })
}

/// Gives the tile that `letters` spell. Unless they spell exactly one, it returns
/// `TALLY_ERR_UNKNOWN_LETTER`. It cannot give the blank: to pass that as a tile, write `{"?", 0}`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_get(
    alphabet: Option<&tally_alphabet>,
    letters: *const c_char,
    length: usize,
    tile: Option<&mut MaybeUninit<tally_tile>>,
) -> tally_status {
    status(|| {
        // SAFETY: the caller vouches for `letters` and its `length`.
        let letters = unsafe { array(letters.cast::<u8>(), length) }?;
        let alphabet = read(alphabet)?;
        // If the letters cannot be read at all, `score` gives the reason and `get` does not.
        alphabet.score(letters)?;
        put(tile, tile_of(alphabet.get(letters).ok_or(Status::UnknownLetter)?))
    })
}

/// Lists every tile, in the order of its letters' code points. See `TALLY_ALPHABET_MAX_TILES`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_tiles(
    alphabet: Option<&tally_alphabet>,
    tiles: *mut tally_tile,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `tiles` and its `capacity`.
    let room = unsafe { Room::new(tiles, capacity, count) };
    status(|| room.put_items(read(alphabet)?.tiles().map(tile_of)))
}

/// Writes the entry form: a line such as "ch: 5" for each tile.
/// See `TALLY_ALPHABET_MAX_FORMAT_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_format(
    alphabet: Option<&tally_alphabet>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `buffer` and its `capacity`.
    let room = unsafe { Room::new(buffer.cast::<u8>(), capacity, length) };
    status(|| {
        let alphabet = read(alphabet)?;
        room.put_text(|sink| alphabet.write(sink))
    })
}

/// Writes all of the alphabet, with its counts, blanks and spellings, as text that
/// `tally_alphabet_parse` reads back equal. See `TALLY_ALPHABET_MAX_WHOLE_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_format_whole(
    alphabet: Option<&tally_alphabet>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `buffer` and its `capacity`.
    let room = unsafe { Room::new(buffer.cast::<u8>(), capacity, length) };
    status(|| {
        let alphabet = read(alphabet)?;
        room.put_text(|sink| alphabet.write_whole(sink))
    })
}
