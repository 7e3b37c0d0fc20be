//! Splitting words into tiles, and scoring them.

use crate::letters::entry::{AlphabetEntry, Positions};
use crate::letters::error::Subject;
use crate::letters::unicode::letter::{self, Letters};
use crate::letters::{Alphabet, Cause, Error, Tile};
use crate::text::Text;

impl Alphabet {
    /// The longest word or hand that is read, in bytes.
    pub const MAX_WORD_LENGTH: usize = 1024;

    /// The total points of `word`'s tiles.
    ///
    /// A word is split by longest match, in any case, composed or decomposed. No tile can span
    /// a `|` in the word. A letter with no tile is read as its base and marks, or a Hangul syllable
    /// as its jamo, if those have tiles or spellings. If not, it is [`Cause::UnknownLetter`].
    #[inline]
    pub fn score(&self, word: impl AsRef<[u8]>) -> Result<u32, Error> {
        let word = word.as_ref();
        check_length(word)?;
        self.plain_score(word).map_or_else(|| self.score_by_tiles(word), Ok)
    }

    /// The tiles of `word`, as [`score`](Self::score) finds them.
    ///
    /// ```
    /// let german = tallykit::letters::Alphabet::for_language("de")?;
    /// let tiles: Vec<_> = german.split("Süß")?.map(|tile| tile.to_string()).collect();
    /// assert_eq!(tiles, ["s", "ü", "s", "s"]);
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn split<'a>(
        &'a self,
        word: &'a (impl AsRef<[u8]> + ?Sized),
    ) -> Result<impl Iterator<Item = Tile> + Clone + 'a, Error> {
        self.score(word)?;
        Ok(self.positions(word.as_ref()).filter_map(|(_, position)| self.tile_at(position)))
    }

    /// The tile that `letters` spell, if they spell exactly one.
    pub fn get(&self, letters: impl AsRef<[u8]>) -> Option<Tile> {
        let mut tiles = self.split(letters.as_ref()).ok()?;
        tiles.next().filter(|_| tiles.next().is_none())
    }

    fn score_by_tiles(&self, word: &[u8]) -> Result<u32, Error> {
        #[cfg(not(size_build))]
        if let Some(score) = self.score_without_accents(word) {
            return Ok(score);
        }
        let mut rest = self.letters(word);
        let mut score = 0;
        loop {
            // Most letters are a tile whatever follows them.
            let mut after = rest;
            if let Some(points) = after.next().and_then(|it| self.lone_points(it)) {
                rest = after;
                score += u32::from(points);
                continue;
            }
            let Some(found) = self.next_entry(&mut rest)? else { return Ok(score) };
            score += self.points_of_each(found)?;
        }
    }

    /// A fast path for the usual word, which is valid and has no combining accent. Any other is `None`.
    #[cfg(not(size_build))]
    fn score_without_accents(&self, word: &[u8]) -> Option<u32> {
        let mut rest = letter::Unaccented::new(word, self.has_dotless_i());
        let mut score = 0;
        while let Some(first) = rest.next() {
            score += match self.lone_points(first) {
                Some(points) => points.into(),
                None => self.points_at(self.longest_from(first, &mut rest)?)?,
            };
        }
        rest.is_empty().then_some(score)
    }

    /// The points of a tile, or of those that a spelling stands for. It refuses a letter with no tile.
    #[inline]
    pub(super) fn points_of_each(&self, found: EntryInWord) -> Result<u32, Error> {
        self.points_at((found.position, found.entry)).ok_or_else(|| unknown(found.from))
    }

    #[inline]
    fn points_at(&self, (position, entry): (u8, &AlphabetEntry)) -> Option<u32> {
        if let Some(points) = entry.points() {
            return Some(points.into());
        }
        let mut points = 0;
        for position in entry.positions(position) {
            points += u32::from(self.tile_at(position)?.points);
        }
        Some(points)
    }

    /// The byte offset and the position in the table of each letter of `word`, even one with no tile.
    pub(super) fn read_word(
        &self,
        word: &[u8],
    ) -> Result<impl Iterator<Item = (usize, u8)> + Clone, Error> {
        check_length(word)?;
        let mut rest = self.letters(word);
        while self.next_entry(&mut rest)?.is_some() {}
        Ok(self.positions(word))
    }

    fn positions(&self, word: &[u8]) -> impl Iterator<Item = (usize, u8)> + Clone {
        let mut rest = self.letters(word);
        core::iter::from_fn(move || self.next_entry(&mut rest).ok()?)
            .flat_map(|found| found.positions().map(move |position| (found.from.index(), position)))
    }

    /// Consumes the longest entry that `rest` starts with.
    // For the speed of word scoring: words with combining accents take about 6% fewer instructions.
    #[cfg_attr(not(size_build), inline(always))]
    pub(super) fn next_entry<'a>(
        &self,
        rest: &mut Letters<'a>,
    ) -> Result<Option<EntryInWord<'_, 'a>>, Error> {
        loop {
            let from = *rest;
            let Some(first) = rest.next() else {
                return if from.text.is_empty() { Ok(None) } else { Err(unknown(from)) };
            };
            match self.longest_from(first, rest) {
                Some((position, entry)) => return Ok(Some(EntryInWord { from, position, entry })),
                None if first == '|' || letter::is_direction_mark(first) => {}
                None => *rest = self.take_apart(from).ok_or_else(|| unknown(from))?,
            }
        }
    }

    /// The word from a letter that has no entry, with that letter in parts that all have one: a letter
    /// and its marks, or a syllable's jamo.
    #[cold]
    fn take_apart<'a>(&self, from: Letters<'a>) -> Option<Letters<'a>> {
        from.ways_to_take_apart().find(|&apart| {
            let mut rest = apart;
            while rest.text.index() == from.text.index() {
                if rest.next().and_then(|part| self.longest_from(part, &mut rest)).is_none() {
                    return false;
                }
            }
            true
        })
    }

    /// The longest entry that starts with `first` and continues in `rest`, which moves past it.
    #[inline]
    fn longest_from(
        &self,
        first: char,
        rest: &mut (impl Iterator<Item = char> + Copy),
    ) -> Option<(u8, &AlphabetEntry)> {
        let mut position = self.first_position(first.into());
        let after_first = *rest;
        let mut longest = None;
        // A name sorts before the longer names that start with it, so the last match is the longest.
        while let Some(entry) = self.entries().get(usize::from(position))
            && entry.name[0] == u32::from(first)
        {
            let mut after = after_first;
            let mut follows = |code| after.next().map(u32::from) == Some(code);
            let is_a_match = match entry.name {
                [_, 0, _] => true,
                // A CH with no tile must not hide a C and an H.
                _ if longest.is_some() && entry.has_no_tile() => false,
                [_, second, third] => follows(second) && (third == 0 || follows(third)),
            };
            if is_a_match {
                longest = Some((position, entry));
                *rest = after;
            }
            position += 1;
        }
        longest
    }

    #[inline]
    pub(super) fn letters<'a>(&self, text: &'a [u8]) -> Letters<'a> {
        Letters::new(Text::new(text), self.has_dotless_i())
    }
}

/// The error for the next letter. It names the character that was typed, or the composed letter if
/// several were.
#[cold]
fn unknown(mut letters: Letters) -> Error {
    let (text, index) = (letters.text, letters.index());
    let Some(letter) = letters.next() else {
        return Error::at(index, Cause::NotUtf8, Subject::Nothing);
    };
    let typed = text.peek().filter(|c| text.index() + c.len_utf8() == letters.text.index());
    Error::at(index, Cause::UnknownLetter, Subject::Letter(typed.unwrap_or(letter)))
}

/// An entry of the alphabet, as it was found in a word.
#[derive(Clone, Copy)]
pub(super) struct EntryInWord<'e, 'a> {
    /// The word, starting at this entry.
    from: Letters<'a>,
    position: u8,
    entry: &'e AlphabetEntry,
}

impl EntryInWord<'_, '_> {
    pub fn positions(&self) -> Positions {
        self.entry.positions(self.position)
    }
}

#[inline]
pub(super) fn check_length(word: &[u8]) -> Result<(), Error> {
    if word.len() > Alphabet::MAX_WORD_LENGTH { Err(Error::whole(Cause::TooLong)) } else { Ok(()) }
}
