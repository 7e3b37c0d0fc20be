//! An alphabet's tiles and spellings, in one sorted table.

use super::entry::{AlphabetEntry, Meaning, NOWHERE};
use super::tile::{Name, is_blank};
use super::{Cause, Tile};

/// A language's tiles with their points and counts, and the other ways to spell them.
///
/// `Display` writes the entry form: a line such as `æ: 6` for each tile.
///
/// ```
/// use tallykit::letters::Alphabet;
///
/// let spanish = Alphabet::for_language("es")?;
/// assert_eq!(spanish.score("Chocho"), Ok(12));
///
/// let own = Alphabet::parse("1: A E\n6: Æ\nÉ = E")?;
/// assert_eq!(own.score("Æé"), Ok(7));
/// assert_eq!(own.to_string(), "a: 1\ne: 1\næ: 6\n");
/// # Ok::<(), tallykit::letters::Error>(())
/// ```
// Every field is an integer and every index is checked, so any bytes at all are a safe alphabet.
// So a C caller's alphabet can be used directly, without being copied or checked.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Alphabet {
    entries: [AlphabetEntry; Self::MAX_ENTRIES],
    /// For each byte, its points if it is always a tile on its own, or else `NOT_PLAIN`.
    plain: [u8; 256],
    /// For each `bucket`, the position of the first entry that starts with a letter in that bucket.
    starts: [u8; BUCKETS],
    letter_count: u8,
    spelling_count: u8,
    dotless_i: u8,
    /// How many blanks there are, if `knows_blanks`.
    blanks: u8,
    knows_blanks: u32,
    /// A bit for each tile number, which is set if its letter has a tile.
    has_tile: [u32; 2],
}

/// A tile worth 255 points has this value too, which only means that it is scored by the slow path.
const NOT_PLAIN: u8 = 255;

/// This is as many buckets as fit in a `tally_alphabet`.
const BUCKETS: usize = 192;

/// A hash of `letter`. The letters of one script seldom share a bucket.
#[inline]
fn bucket(letter: u32) -> usize {
    let low_byte = usize::from(letter as u8);
    low_byte.checked_sub(BUCKETS).unwrap_or(low_byte)
}

impl Alphabet {
    /// The most tiles in an alphabet.
    pub const MAX_TILES: usize = 64;
    /// The most other spellings in an alphabet.
    pub const MAX_SPELLINGS: usize = 96;
    pub(super) const MAX_ENTRIES: usize = Self::MAX_TILES + Self::MAX_SPELLINGS;

    pub(crate) const EMPTY: Self = Self {
        entries: [AlphabetEntry::UNUSED; Self::MAX_ENTRIES],
        plain: [0; 256],
        starts: [0; BUCKETS],
        letter_count: 0,
        spelling_count: 0,
        dotless_i: 0,
        blanks: 0,
        knows_blanks: 0,
        has_tile: [0; 2],
    };

    /// Every tile, in the order of its letters' code points. The blank is not among them.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        (0..self.entries().len() as u8).filter_map(|position| self.tile_at(position))
    }

    /// Everything that a blank may stand for: the tiles, and any letters whose count is 0.
    pub fn blank_choices(&self) -> impl Iterator<Item = Tile> + Clone {
        (0..self.entries().len() as u8).filter_map(|position| self.letter_at(position))
    }

    #[inline]
    pub(super) fn tile_at(&self, position: u8) -> Option<Tile> {
        let entry = self.entries.get(usize::from(position))?;
        Some(Tile { name: entry.name, points: entry.points()? })
    }

    pub(super) fn letter_at(&self, position: u8) -> Option<Tile> {
        let entry = self.entries.get(usize::from(position))?;
        let Meaning::Letter { points, .. } = entry.meaning() else { return None };
        Some(Tile { name: entry.name, points })
    }

    /// The position of the letter called `name`. `None` if `name` is a spelling or is unknown.
    pub(super) fn position_of(&self, name: Name) -> Option<u8> {
        let (position, entry) = self.find(name);
        entry?.is_a_letter().then_some(position)
    }

    /// The position of the first entry that starts with `letter`, or where that entry would be.
    #[inline]
    pub(super) fn first_position(&self, letter: u32) -> u8 {
        let position = self.starts.get(bucket(letter)).copied().unwrap_or(0);
        let is_first =
            self.entries.get(usize::from(position)).is_some_and(|it| it.name[0] == letter);
        if is_first { position } else { self.find([letter, 0, 0]).0 }
    }

    /// The points of `letter`, if it is a tile and no longer entry starts with it.
    #[inline]
    pub(super) fn lone_points(&self, letter: char) -> Option<u8> {
        let position = *self.starts.get(bucket(letter.into()))?;
        let [entry, next] = self.entries.get(usize::from(position)..)?.first_chunk()?;
        let [first, second, _] = entry.name;
        entry
            .points()
            .filter(|_| first == u32::from(letter) && second == 0 && next.name[0] != first)
    }

    /// The score of a word in which every byte is a tile of its own, as in most English words.
    #[inline]
    pub(super) fn plain_score(&self, word: &[u8]) -> Option<u32> {
        word.iter().try_fold(0, |score, &byte| {
            let points = *self.plain.get(usize::from(byte))?;
            (points != NOT_PLAIN).then_some(score + u32::from(points))
        })
    }

    #[inline]
    pub(super) fn has_dotless_i(&self) -> bool {
        self.dotless_i != 0
    }

    pub(super) fn set_dotless_i(&mut self, dotless_i: bool) {
        self.dotless_i = dotless_i.into();
    }

    /// How many blanks the bag holds, if the data gave a count.
    pub fn blank_count(&self) -> Option<u8> {
        (self.knows_blanks != 0).then_some(self.blanks)
    }

    pub(super) fn set_blank_count(&mut self, count: Option<u8>) {
        self.blanks = count.unwrap_or(0);
        self.knows_blanks = count.is_some().into();
    }

    #[inline]
    pub(super) fn letter_count(&self) -> u8 {
        self.letter_count
    }

    /// Whether the letter with this `number` has a tile.
    #[inline]
    pub(super) fn has_tile(&self, number: u8) -> bool {
        self.has_tile
            .get(usize::from(number / 32))
            .is_some_and(|bits| bits >> (number % 32) & 1 == 1)
    }

    /// Adds an entry after all the others. There must be room for it.
    pub(super) fn push(&mut self, entry: AlphabetEntry) {
        self.set_entry(self.entries().len(), entry);
        if entry.is_a_letter() {
            self.letter_count += 1;
        } else {
            self.spelling_count += 1;
        }
    }

    /// Adds a tile or the blank, or replaces the one of that name.
    pub(super) fn set_tile(&mut self, tile: Tile, count: Option<u8>) -> Result<(), Cause> {
        let entry = AlphabetEntry::new(tile.name, Meaning::Letter { points: tile.points, count });
        let is_full = usize::from(self.letter_count) == Self::MAX_TILES;
        match self.find(tile.name) {
            _ if is_blank(tile.name) => self.set_blank_count(count),
            (position, Some(_)) => self.set_entry(position.into(), entry),
            (_, None) if is_full => return Err(Cause::TooManyTiles),
            (position, None) => self.insert(position, entry),
        }
        Ok(())
    }

    /// Lets `name` stand for the tiles at these positions.
    pub(super) fn add_spelling(&mut self, name: Name, tiles: [u8; 3]) -> Result<(), Cause> {
        let entry = AlphabetEntry::new(name, Meaning::Spelling(tiles));
        let is_full = usize::from(self.spelling_count) == Self::MAX_SPELLINGS;
        match self.find(name) {
            (own, Some(earlier)) if earlier.positions(own).eq(entry.positions(own)) => {}
            (_, Some(_)) => return Err(Cause::BadSpelling),
            (_, None) if is_full => return Err(Cause::TooManySpellings),
            (position, None) => self.insert(position, entry),
        }
        Ok(())
    }

    /// Numbers the letters and fills the tables that speed up a search. Call it after the last entry.
    pub(super) fn build_lookups(&mut self) {
        self.number_the_letters();
        self.fill_starts();
        self.fill_plain();
    }

    fn number_the_letters(&mut self) {
        let count = self.entries().len();
        let letters = self.entries.iter_mut().take(count).filter(|entry| entry.is_a_letter());
        for (number, entry) in (0..).zip(letters) {
            entry.set_number(number);
            if let Some(bits) = self.has_tile.get_mut(usize::from(number / 32)) {
                *bits |= u32::from(!entry.has_no_tile()) << (number % 32);
            }
        }
    }

    fn fill_starts(&mut self) {
        self.starts = [0; BUCKETS];
        // Going backwards gives a shared bucket to the earlier letter, which is usually more common.
        for position in (0..self.entries().len()).rev() {
            if let Some(entry) = self.entries.get(position)
                && let Some(start) = self.starts.get_mut(bucket(entry.name[0]))
            {
                *start = position as u8;
            }
        }
    }

    fn fill_plain(&mut self) {
        self.plain = [NOT_PLAIN; 256];
        for byte in (b'A'..=b'Z').chain(b'a'..=b'z') {
            let letter = u32::from(byte.to_ascii_lowercase());
            let is_alone = self.entries().iter().filter(|it| it.name[0] == letter).count() == 1;
            let is_dotless_i = byte == b'I' && self.has_dotless_i();
            if is_alone
                && !is_dotless_i
                && let Some(points) = self.find([letter, 0, 0]).1.and_then(AlphabetEntry::points)
                && let Some(plain) = self.plain.get_mut(usize::from(byte))
            {
                *plain = points;
            }
        }
    }

    #[inline]
    pub(super) fn entries(&self) -> &[AlphabetEntry] {
        let count = usize::from(self.letter_count) + usize::from(self.spelling_count);
        self.entries.get(..count).unwrap_or_default()
    }

    /// Where `name` belongs in the table, and the entry if it is there.
    #[inline(never)]
    pub(super) fn find(&self, name: Name) -> (u8, Option<&AlphabetEntry>) {
        let key = |[a, b, c]: Name| (a, b, c);
        let position = self.entries().partition_point(|entry| key(entry.name) < key(name));
        (position as u8, self.entries().get(position).filter(|entry| key(entry.name) == key(name)))
    }

    /// Puts `entry` at `position`, and moves the later entries up by one. There must be room for it.
    fn insert(&mut self, position: u8, entry: AlphabetEntry) {
        let count = self.entries().len();
        self.push(entry);
        for below in (usize::from(position)..count).rev() {
            if let Some([lower, upper]) = self.entries.get_mut(below..below + 2) {
                core::mem::swap(lower, upper);
            }
        }
        // Spellings refer to their tiles by position, so they must follow the tiles that moved.
        let follow = |old| if old >= position && old != NOWHERE { old + 1 } else { old };
        for entry in self.entries.iter_mut().take(count + 1) {
            if let Meaning::Spelling(tiles) = entry.meaning() {
                *entry = AlphabetEntry::new(entry.name, Meaning::Spelling(tiles.map(follow)));
            }
        }
    }

    fn set_entry(&mut self, position: usize, entry: AlphabetEntry) {
        if let Some(old) = self.entries.get_mut(position) {
            *old = entry;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Alphabet;

    #[test]
    fn the_quick_way_takes_every_letter_that_needs_no_context() {
        let plain =
            |code, word: &str| Alphabet::for_language(code).unwrap().plain_score(word.as_bytes());
        assert_eq!([plain("en", "QuIz"), plain("tr", "iLik")], [Some(22), Some(4)]);
        assert_eq!([plain("tr", "I"), plain("es", "c"), plain("no", "q")], [None; 3]);
    }
}
