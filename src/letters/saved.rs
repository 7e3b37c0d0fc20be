//! An alphabet as bytes, in the format that `docs/saved-format.md` specifies.

use super::entry::{AlphabetEntry, Meaning, NOWHERE};
use super::tile::Name;
use super::unicode::letter;
use super::{Alphabet, Cause, Error, Tile};
use crate::checksum::{seal, unseal};
use crate::sink::Sink;
use crate::source::Source;
use crate::text;

const MAGIC: u8 = b'T';
const KIND: u8 = b'A';
const VERSION: u8 = 3;
/// The latest format of any kind.
const NEWEST: u8 = 4;

// The bits of the flags.
const DOTLESS_I: u8 = 1;
const KNOWS_BLANKS: u8 = 2;

// The kinds of entry. A spelling's kind is `SPELLING` plus how many tiles it stands for.
const LETTER: u8 = 0;
const COUNTED_LETTER: u8 = 1;
const SPELLING: u8 = 4;

impl Alphabet {
    /// A buffer of this many bytes holds any saved alphabet. Most take a few hundred.
    pub const MAX_SAVE_LENGTH: usize = 3072;

    /// Saves the alphabet at the start of `buffer`, and returns how many bytes it took. Equal
    /// alphabets save the same bytes, on every target.
    ///
    /// ```
    /// use tallykit::letters::Alphabet;
    ///
    /// let (greek, mut bytes) = (Alphabet::for_language("el")?, [0; Alphabet::MAX_SAVE_LENGTH]);
    /// let length = greek.save(&mut bytes)?;
    /// assert_eq!(Alphabet::load(&bytes[..length]), Ok(greek));
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize, Error> {
        let saved = Sink::fill(buffer, |sink| self.write_saved(sink));
        saved.or(Err(Error::whole(Cause::BufferTooSmall)))
    }

    /// Loads exactly the bytes that [`save`](Self::save) wrote.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let mut alphabet = Self::EMPTY;
        SavedAlphabet::check(bytes).map_err(Error::whole)?.fill(&mut alphabet);
        Ok(alphabet)
    }

    /// Whether its saved bytes would load. They always do, unless the alphabet was overwritten.
    #[cfg(feature = "capi")]
    pub(crate) fn is_valid(&self) -> bool {
        are_valid(self.entries().iter().copied(), self.has_dotless_i())
    }

    pub(crate) fn write_saved(&self, sink: &mut Sink) {
        let dotless_i = if self.has_dotless_i() { DOTLESS_I } else { 0 };
        let knows_blanks = if self.blank_count().is_some() { KNOWS_BLANKS } else { 0 };
        sink.extend(&[MAGIC, KIND, VERSION, dotless_i | knows_blanks]);
        sink.push(self.blank_count().unwrap_or(0));
        for entry in self.entries() {
            let (kind, data, length) = match entry.meaning() {
                Meaning::Letter { points, count: None } => (LETTER, [points, 0, 0], 1),
                Meaning::Letter { points, count: Some(count) } => {
                    (COUNTED_LETTER, [points, count, 0], 2)
                }
                Meaning::Spelling(positions) => {
                    let tiles = entry.positions(0).count();
                    (SPELLING + tiles as u8, positions, tiles)
                }
            };
            let name = Tile { name: entry.name, points: 0 };
            sink.push(kind << 4 | name.letters().count() as u8);
            name.write(sink);
            sink.extend(data.get(..length).unwrap_or_default());
        }
        seal(sink);
    }
}

/// Saved bytes that have been checked. Filling an alphabet from them cannot fail, so they can be
/// written straight into the caller's memory.
pub(crate) struct SavedAlphabet<'a> {
    flags: u8,
    blanks: u8,
    entries: &'a [u8],
}

impl<'a> SavedAlphabet<'a> {
    pub fn check(bytes: &'a [u8]) -> Result<Self, Cause> {
        match *unseal(bytes).ok_or(Cause::DamagedSave)? {
            [MAGIC, KIND, version, ..] if version > VERSION => Err(Cause::NewerVersion),
            [MAGIC, _, version, ..] if version > NEWEST => Err(Cause::NewerVersion),
            [MAGIC, KIND, VERSION, flags, blanks, ref entries @ ..] => {
                let saved = Self { flags, blanks, entries };
                if saved.is_valid() { Ok(saved) } else { Err(Cause::InvalidSave) }
            }
            [MAGIC, ..] => Err(Cause::InvalidSave),
            _ => Err(Cause::DamagedSave),
        }
    }

    pub fn fill(&self, empty: &mut Alphabet) {
        empty.set_dotless_i(self.flags & DOTLESS_I != 0);
        empty.set_blank_count((self.flags & KNOWS_BLANKS != 0).then_some(self.blanks));
        let mut rest = Source(self.entries);
        while let Some(entry) = read_entry(&mut rest) {
            empty.push(entry);
        }
        empty.build_lookups();
    }

    fn is_valid(&self) -> bool {
        let mut rest = Source(self.entries);
        // An entry that cannot be read becomes one with no name, which is never valid.
        let entries = core::iter::from_fn(|| {
            (!rest.0.is_empty()).then(|| read_entry(&mut rest).unwrap_or(AlphabetEntry::UNUSED))
        });
        are_valid(entries, self.flags & DOTLESS_I != 0)
            && self.flags & !(DOTLESS_I | KNOWS_BLANKS) == 0
            && (self.flags & KNOWS_BLANKS != 0 || self.blanks == 0)
    }
}

/// Whether the entries are in order and within the limits, and each spelling stands only for letters.
fn are_valid(entries: impl Iterator<Item = AlphabetEntry>, dotless_i: bool) -> bool {
    let mut is_a_letter = [false; Alphabet::MAX_ENTRIES];
    let mut must_be_a_letter = [false; Alphabet::MAX_ENTRIES];
    let (mut letters, mut spellings, mut has_a_tile, mut has_an_i) = (0, 0, false, false);
    let mut previous = (0, 0, 0);
    for (position, entry) in entries.enumerate() {
        if previous >= entry.name.into() || !is_a_name(entry.name) {
            return false;
        }
        previous = entry.name.into();
        for tile in entry.positions(position as u8) {
            let Some(must_be) = must_be_a_letter.get_mut(usize::from(tile)) else { return false };
            *must_be = true;
        }
        let Some(is_a_letter) = is_a_letter.get_mut(position) else { return false };
        if entry.is_a_letter() {
            *is_a_letter = true;
            letters += 1;
            has_a_tile |= entry.points().is_some();
            has_an_i |= entry.name.iter().any(|&code| code == 'i' as u32 || code == 'ı' as u32);
        } else {
            spellings += 1;
        }
    }
    has_a_tile
        && (has_an_i || !dotless_i)
        && letters <= Alphabet::MAX_TILES
        && spellings <= Alphabet::MAX_SPELLINGS
        && must_be_a_letter.iter().eq(&is_a_letter)
}

fn is_a_name(name: Name) -> bool {
    let is_good = |&code: &u32| char::from_u32(code).is_some_and(letter::can_be_in_a_name);
    let length = name.iter().take_while(|code| is_good(code)).count();
    length > 0 && name.iter().skip(length).all(|&code| code == 0)
}

fn read_entry(rest: &mut Source) -> Option<AlphabetEntry> {
    let first = rest.byte()?;
    let (kind, length) = (first >> 4, usize::from(first % 16));
    let mut name: Name = [0; 3];
    for code in name.get_mut(..length)? {
        let character;
        (character, rest.0) = text::decode(rest.0)?;
        if character == '\0' {
            return None;
        }
        *code = character.into();
    }
    let meaning = match kind {
        LETTER => Meaning::Letter { points: rest.byte()?, count: None },
        COUNTED_LETTER => Meaning::Letter { points: rest.byte()?, count: Some(rest.byte()?) },
        _ => {
            let mut positions = [NOWHERE; 3];
            for position in positions.get_mut(..kind.checked_sub(SPELLING)?.into())? {
                *position = rest.byte().filter(|&position| position != NOWHERE)?;
            }
            Meaning::Spelling(positions)
        }
    };
    Some(AlphabetEntry::new(name, meaning))
}
