//! Letters: a lexicon, for whether a word exists and what the best play is.

use core::mem::MaybeUninit;
use core::{ptr, slice};

use super::alphabet::tally_alphabet;
use super::failure::{require_valid, status};
use super::pointers::{Room, array, given, put};
use super::state::{State, read, start};
use super::status::tally_status;
use crate::checksum::crc;
use crate::letters::{Lexicon, LexiconFacts};
use crate::status::Status;

/// The most tiles in a lexicon's word, or in a hand that it searches.
pub const TALLY_LEXICON_MAX_TILES: usize = 32;
const _: () = assert!(TALLY_LEXICON_MAX_TILES == Lexicon::MAX_TILES);

/// The words that may be played, in bytes that `tallykit lexicon` built. It borrows those bytes, and
/// copies what it needs of the alphabet. Words and hands are tile numbers.
///
/// ```c
/// tally_lexicon lexicon;
/// int32_t found;
/// tally_lexicon_open(&lexicon, &english, bytes, length);
/// tally_lexicon_contains(&lexicon, (const uint8_t[]){2, 0, 19}, 3, &found);
/// ```
#[repr(C)]
pub struct tally_lexicon {
    /// Private.
    opaque: [u32; 32],
}

/// A `Lexicon` whose slice is plain integers.
#[repr(C)]
pub(super) struct Borrowed {
    address: [u8; size_of::<usize>()],
    length: [u8; size_of::<usize>()],
    /// The CRC of those two, since an address that was overwritten must not be followed.
    seal: u32,
    facts: LexiconFacts,
}

// SAFETY: it is arrays of integers, each a whole number of words.
unsafe impl State for tally_lexicon {
    type Inner = Borrowed;
    const COOKIE: [u8; 4] = *b"TKlx";
    const SUMMED: bool = true;
}

fn seal_of(address: &[u8], length: &[u8]) -> u32 {
    crc(crc(0, address), length)
}

/// # Safety
/// The bytes that `lexicon` was opened on are still there, unchanged.
unsafe fn opened(lexicon: Option<&tally_lexicon>) -> Result<Lexicon<'_>, Status> {
    let &Borrowed { address, length, seal, facts } = read(lexicon)?;
    require_valid(seal == seal_of(&address, &length))?;
    let graph = ptr::with_exposed_provenance(usize::from_ne_bytes(address));
    // SAFETY: its seal shows that these are of the slice that `tally_lexicon_open` was lent.
    let graph = unsafe { slice::from_raw_parts(graph, usize::from_ne_bytes(length)) };
    Ok(Lexicon { graph, facts })
}

/// Checks `bytes`, which may be at any alignment and must stay as they are while the lexicon is used.
///
/// They must have been built for the letters of `alphabet`, or it is `TALLY_ERR_OTHER_TILES`. Its
/// points, counts and spellings may have changed since.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lexicon_open(
    lexicon: Option<&mut MaybeUninit<tally_lexicon>>,
    alphabet: Option<&tally_alphabet>,
    bytes: *const u8,
    length: usize,
) -> tally_status {
    status(|| {
        // SAFETY: the caller vouches for `bytes` and its `length`.
        let (out, bytes) = (given(lexicon)?, unsafe { array(bytes, length) }?);
        let Lexicon { graph, facts } = Lexicon::open(read(alphabet)?, bytes)?;
        let address = graph.as_ptr().expose_provenance().to_ne_bytes();
        let length = graph.len().to_ne_bytes();
        let seal = seal_of(&address, &length);
        start(out, |state| *state = Borrowed { address, length, seal, facts });
        Ok(())
    })
}

/// Whether `word` is one of its words. Where a blank is played, `word` must have the letter that it
/// stands for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lexicon_contains(
    lexicon: Option<&tally_lexicon>,
    word: *const u8,
    count: usize,
    found: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| {
        // SAFETY: the caller vouches for the lexicon's bytes, and for `word` and its `count`.
        let (lexicon, word) = unsafe { (opened(lexicon)?, array(word, count)?) };
        put(found, lexicon.contains(word)?.into())
    })
}

/// The word that scores most from a `hand` of up to `TALLY_LEXICON_MAX_TILES` tiles, as
/// `tally_alphabet_play_encoded` scores it. Of equal plays, it is the first in the order of tile numbers.
/// `count` and `score` are 0 if the hand spells no word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lexicon_best_play(
    lexicon: Option<&tally_lexicon>,
    hand: *const u8,
    hand_count: usize,
    word: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    score: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    // SAFETY: the caller vouches for `word` and its `capacity`.
    let room = unsafe { Room::new(word, capacity, count) };
    status(|| {
        // SAFETY: the caller vouches for the lexicon's bytes, and for `hand` and its count.
        let (lexicon, hand) = unsafe { (opened(lexicon)?, array(hand, hand_count)?) };
        let (score, best) = (given(score)?, lexicon.best_play(hand)?);
        room.put_items(best.as_ref().map_or(&[][..], |best| best.word()).iter().copied())?;
        score.write(best.map_or(0, |best| best.score().cast_signed()));
        Ok(())
    })
}
