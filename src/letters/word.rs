//! Splitting words into tiles, and scoring them.

use super::alphabet::Entry;
use super::error::Subject;
use super::{Alphabet, Cause, Error, Tile, letter};
use crate::text::Text;

impl Alphabet {
    /// The longest word or hand that is read, in bytes.
    pub const MAX_WORD_LENGTH: usize = 1024;

    /// The points of `word`'s tiles together.
    ///
    /// A word is split by longest match, in any case, composed or decomposed. A `|` in it forbids
    /// a tile across that place. A letter with no tile is [`Cause::UnknownLetter`].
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
        Ok(self.places(word.as_ref()).filter_map(|(_, place)| self.tile_at(place)))
    }

    /// The tile that `letters` spell, if they spell exactly one.
    pub fn get(&self, letters: impl AsRef<[u8]>) -> Option<Tile> {
        let mut tiles = self.split(letters.as_ref()).ok()?;
        tiles.next().filter(|_| tiles.next().is_none())
    }

    fn score_by_tiles(&self, word: &[u8]) -> Result<u32, Error> {
        let (mut rest, mut score) = (Text::new(word), 0);
        while let Some((_, entry)) = self.next_entry(&mut rest)? {
            let tiles = entry.places().filter_map(|place| self.tile_at(place));
            score += tiles.map(|tile| u32::from(tile.points)).sum::<u32>();
        }
        Ok(score)
    }

    /// Each tile of a word that is known to score: where it is in the word, and in the alphabet.
    pub(super) fn places(&self, word: &[u8]) -> impl Iterator<Item = (usize, u8)> + Clone {
        let mut rest = Text::new(word);
        core::iter::from_fn(move || self.next_entry(&mut rest).ok()?)
            .flat_map(|(index, entry)| entry.places().map(move |place| (index, place)))
    }

    /// Consumes the longest entry that `rest` starts with. Returns it with its byte offset.
    #[inline]
    pub(super) fn next_entry(&self, rest: &mut Text) -> Result<Option<(usize, &Entry)>, Error> {
        while rest.peek_byte() == Some(b'|') {
            rest.next();
        }
        let start = *rest;
        let refuse = |cause, subject| Error::at(start.index(), cause, subject);
        let Some(first) = letter::read(rest, self.has_dotless_i()) else {
            return if start.is_empty() {
                Ok(None)
            } else {
                Err(refuse(Cause::NotUtf8, Subject::Nothing))
            };
        };
        let after_first = *rest;

        // A name sorts before the longer names that start with it, so the last match is the longest.
        let mut longest = None;
        let candidates = self.entries_from(first.into()).iter();
        for entry in candidates.take_while(|entry| entry.name[0] == first.into()) {
            let mut after = after_first;
            let mut follows = |code| {
                code == 0
                    || letter::read(&mut after, self.has_dotless_i()).map(u32::from) == Some(code)
            };
            if follows(entry.name[1]) && follows(entry.name[2]) {
                (longest, *rest) = (Some((start.index(), entry)), after);
            }
        }
        longest.map(Some).ok_or_else(|| {
            // Report the letter as it was typed, unless it was typed in several parts.
            let typed =
                start.peek().filter(|c| start.index() + c.len_utf8() == after_first.index());
            refuse(Cause::UnknownLetter, Subject::Letter(typed.unwrap_or(first)))
        })
    }
}

#[inline]
pub(super) fn check_length(word: &[u8]) -> Result<(), Error> {
    if word.len() > Alphabet::MAX_WORD_LENGTH { Err(Error::whole(Cause::TooLong)) } else { Ok(()) }
}
