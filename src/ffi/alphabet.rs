//! `tally_alphabet`.

use core::ffi::c_char;

use super::failure::{report, status};
use super::letters::tally_letter_group;
use super::pointers::{array, bytes, output, put_items, put_text};
use super::state::{make_alphabet, read_alphabet};
use super::status::*;
use crate::letters::{Alphabet, Play, Tile, languages};
use crate::sink::Sink;

/// The most tiles in an alphabet.
pub const TALLY_ALPHABET_MAX_TILES: usize = 64;
/// The most other spellings in an alphabet.
pub const TALLY_ALPHABET_MAX_SPELLINGS: usize = 96;
/// The longest legacy text that is read, in bytes.
pub const TALLY_ALPHABET_MAX_TEXT_LENGTH: usize = 65536;
/// The longest word or hand that is read, in bytes.
pub const TALLY_ALPHABET_MAX_WORD_LENGTH: usize = 1024;
/// A buffer of this many bytes holds any alphabet's one-to-one form, with its NUL.
pub const TALLY_ALPHABET_MAX_FORMAT_SIZE: usize = 1280;

const _: () = assert!(
    TALLY_ALPHABET_MAX_TILES == Alphabet::MAX_TILES
        && TALLY_ALPHABET_MAX_SPELLINGS == Alphabet::MAX_SPELLINGS
        && TALLY_ALPHABET_MAX_TEXT_LENGTH == Alphabet::MAX_TEXT_LENGTH
        && TALLY_ALPHABET_MAX_WORD_LENGTH == Alphabet::MAX_WORD_LENGTH
        && TALLY_ALPHABET_MAX_FORMAT_SIZE > Alphabet::MAX_TILES * (3 * 4 + ": 255\n".len())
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

/// A tile of one to three letters.
#[derive(Default)]
#[repr(C)]
pub struct tally_tile {
    /// Its letters in lower case, then NUL.
    pub letters: [c_char; 16],
    /// What it is worth.
    pub points: i32,
}

/// What comes of playing a word from a hand.
#[derive(Default)]
#[repr(C)]
pub struct tally_play {
    /// Whether the hand spells the word.
    pub spelled: i32,
    /// If so, the points. Otherwise 0.
    pub score: i32,
    /// If not, the first tile for which the hand has neither that tile nor a blank.
    pub lacks: tally_tile,
    /// That tile's byte offset in the word.
    pub index: u32,
}

fn write_letters(tile: Tile, sink: &mut Sink) {
    tile.letters().for_each(|letter| sink.extend(letter.encode_utf8(&mut [0; 4]).as_bytes()));
}

fn write_points(points: u8, sink: &mut Sink) {
    // A tenth of a byte, without the division that a Cortex-M0 lacks.
    let tenth = |n: u32| (n * 205) >> 11;
    let (ones, tens) = (u32::from(points), tenth(points.into()));
    for part in [tenth(tens), tens].into_iter().filter(|&part| part > 0).chain([ones]) {
        sink.push(b'0' + (part - 10 * tenth(part)) as u8);
    }
}

fn tile_of(tile: Tile) -> tally_tile {
    let mut letters = [0; 16];
    write_letters(tile, &mut Sink::new(&mut letters));
    tally_tile { letters: letters.map(|byte| byte as c_char), points: tile.points().into() }
}

/// Makes a built-in alphabet. The code may be in either case and have a region: "no", "nb-NO".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_init(
    alphabet: *mut tally_alphabet,
    language: *const c_char,
    length: usize,
) -> tally_status {
    status(|| unsafe {
        make_alphabet(alphabet, |made| {
            Ok(made.read_text(languages::text_of(bytes(language, length)?)?)?)
        })
    })
}

/// Reads legacy text: a group such as "2: D G", or a spelling such as "W = V V", on each line.
/// `error` has the line, the byte offset, and the score or code point at fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_parse(
    alphabet: *mut tally_alphabet,
    text: *const c_char,
    length: usize,
    error: *mut tally_error,
) -> tally_status {
    unsafe {
        report(error, |noted| {
            make_alphabet(alphabet, |made| {
                made.read_text(bytes(text, length)?).map_err(|error| noted.note_letters(error))
            })
        })
    }
}

/// Makes an alphabet from groups. `error` has the group, and the score or code point at fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_from_groups(
    alphabet: *mut tally_alphabet,
    groups: *const tally_letter_group,
    count: usize,
    error: *mut tally_error,
) -> tally_status {
    unsafe {
        report(error, |noted| {
            let groups = array(groups, count)?.iter();
            let groups =
                groups.map(|group| Ok((group.points, bytes(group.letters, group.length)?)));
            for (index, group) in groups.clone().enumerate() {
                group.map_err(|status| noted.note(status, index, 0))?;
            }
            make_alphabet(alphabet, |made| {
                made.read_groups(groups.filter_map(Result::ok))
                    .map_err(|error| noted.note_letters(error))
            })
        })
    }
}

/// The points of a word's tiles together.
///
/// A word is split by longest match, in any case, composed or decomposed. A | in it forbids a tile
/// across that place. For a letter with no tile, `error` has its byte offset and code point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_score(
    alphabet: *const tally_alphabet,
    word: *const c_char,
    length: usize,
    score: *mut i32,
    error: *mut tally_error,
) -> tally_status {
    unsafe {
        report(error, |noted| {
            let (result, score) =
                (read_alphabet(alphabet)?.score(bytes(word, length)?), output(score)?);
            score.write(result.map_err(|error| noted.note_letters(error))? as i32);
            Ok(())
        })
    }
}

/// The tiles of a word, as `tally_alphabet_score` finds them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_split(
    alphabet: *const tally_alphabet,
    word: *const c_char,
    length: usize,
    tiles: *mut tally_tile,
    capacity: usize,
    count: *mut usize,
    error: *mut tally_error,
) -> tally_status {
    unsafe {
        report(error, |noted| {
            let split = read_alphabet(alphabet)?.split(bytes(word, length)?);
            let split = split.map_err(|error| noted.note_letters(error))?;
            Ok(put_items((tiles, capacity, count), split.map(tile_of))?)
        })
    }
}

/// Plays a word from a hand of any size. A hand that cannot spell it is a result, not an error.
///
/// The hand is split like a word, and spaces or commas keep tiles apart: "C H" is two tiles where
/// "CH" is one. ? or _ is a blank, which is worth nothing and is used last. `error` has an offset
/// in the hand for `TALLY_ERR_BAD_HAND`, and otherwise in the word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_play(
    alphabet: *const tally_alphabet,
    word: *const c_char,
    word_length: usize,
    hand: *const c_char,
    hand_length: usize,
    play: *mut tally_play,
    error: *mut tally_error,
) -> tally_status {
    unsafe {
        report(error, |noted| {
            let (word, hand) = (bytes(word, word_length)?, bytes(hand, hand_length)?);
            let (result, play) = (read_alphabet(alphabet)?.play(word, hand), output(play)?);
            play.write(match result.map_err(|error| noted.note_letters(error))? {
                Play::Scores(score) => {
                    tally_play { spelled: 1, score: score as i32, ..Default::default() }
                }
                Play::Lacks { tile, index } => {
                    tally_play { lacks: tile_of(tile), index: index as u32, ..Default::default() }
                }
            });
            Ok(())
        })
    }
}

/// The tile that `letters` spell, or `TALLY_ERR_UNKNOWN_LETTER` unless they spell exactly one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_get(
    alphabet: *const tally_alphabet,
    letters: *const c_char,
    length: usize,
    tile: *mut tally_tile,
) -> tally_status {
    status(|| unsafe {
        let (alphabet, letters) = (read_alphabet(alphabet)?, bytes(letters, length)?);
        alphabet.score(letters)?; // For its reason, if the letters cannot be read at all.
        let found = alphabet.get(letters);
        output(tile)?.write(tile_of(found.ok_or(TALLY_ERR_UNKNOWN_LETTER)?));
        Ok(())
    })
}

/// Every tile, in the order of its letters' code points. See `TALLY_ALPHABET_MAX_TILES`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_tiles(
    alphabet: *const tally_alphabet,
    tiles: *mut tally_tile,
    capacity: usize,
    count: *mut usize,
) -> tally_status {
    status(|| unsafe {
        Ok(put_items((tiles, capacity, count), read_alphabet(alphabet)?.tiles().map(tile_of))?)
    })
}

/// Writes the one-to-one form: a line such as "ch: 5" for each tile.
/// See `TALLY_ALPHABET_MAX_FORMAT_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_alphabet_format(
    alphabet: *const tally_alphabet,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> tally_status {
    status(|| unsafe {
        let alphabet = read_alphabet(alphabet)?;
        Ok(put_text((buffer, capacity, length), |sink| {
            for tile in alphabet.tiles() {
                write_letters(tile, sink);
                sink.extend(b": ");
                write_points(tile.points(), sink);
                sink.push(b'\n');
            }
        })?)
    })
}
