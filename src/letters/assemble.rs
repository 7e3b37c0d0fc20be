//! Making an alphabet from groups or from legacy text.

use super::alphabet::NO_TILE;
use super::error::Subject;
use super::legacy::{self, Line};
use super::names::{Names, Typed};
use super::{Alphabet, Cause, Error, Place, Tile, letter};
use crate::text::Text;

impl Alphabet {
    /// The longest legacy text that is read, in bytes.
    pub const MAX_TEXT_LENGTH: usize = 64 * 1024;

    /// Reads legacy text: a group such as `2: D G`, or a spelling such as `É = E`, on each line.
    /// Tiles need a space or a comma between them: `2: DG` is one tile.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut alphabet = Self::EMPTY;
        alphabet.read_text(text.as_ref())?;
        Ok(alphabet)
    }

    /// Makes an alphabet from groups, each a score and its tiles with spaces or commas between.
    /// `"DG"` is one tile here, though it is two letters to [`transform`](super::transform).
    ///
    /// ```
    /// let alphabet = tallykit::letters::Alphabet::from_groups(&[(1, "A O"), (5, "CH")])?;
    /// assert_eq!(alphabet.score("chao"), Ok(7));
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn from_groups(groups: &[(i32, &str)]) -> Result<Self, Error> {
        let mut alphabet = Self::EMPTY;
        alphabet.read_groups(groups.iter().map(|&(score, tiles)| (score, tiles.as_bytes())))?;
        Ok(alphabet)
    }

    /// Fills an empty alphabet in place, so that a small stack never holds two.
    pub(crate) fn read_text(&mut self, bytes: &[u8]) -> Result<(), Error> {
        if bytes.len() > Self::MAX_TEXT_LENGTH {
            return Err(Error::whole(Cause::TooLong));
        }
        let text = Text::new(bytes);
        let place = |index| Place::Line { line: legacy::line_number(text, index), index };
        self.read_lines(text).map_err(|error| error.within(place))?;
        self.finish()
    }

    pub(crate) fn read_groups<'a>(
        &mut self,
        groups: impl Iterator<Item = (i32, &'a [u8])> + Clone,
    ) -> Result<(), Error> {
        self.set_dotless_i(groups.clone().any(|(_, tiles)| has_turkish_i(Text::new(tiles))));
        for (index, (score, tiles)) in groups.enumerate() {
            check_encoding(Text::new(tiles))
                .and_then(|()| self.add_group(0, score, Text::new(tiles)))
                .map_err(|error| error.within(|_| Place::Group(index)))?;
        }
        self.finish()
    }

    /// Three passes let lines come in any order: I depends on İ, and a spelling on its tiles.
    fn read_lines(&mut self, text: Text) -> Result<(), Error> {
        check_encoding(text)?;
        let lines = legacy::lines(text);
        self.set_dotless_i(
            lines
                .clone()
                .any(|line| matches!(line, Line::Group { tiles, .. } if has_turkish_i(tiles))),
        );
        lines.clone().try_for_each(|line| match line {
            Line::Group { index, score, tiles } => self.add_group(index, score, tiles),
            Line::Spelling { .. } => Ok(()),
            Line::Unreadable { index } => {
                Err(Error::at(index, Cause::UnreadableLine, Subject::Nothing))
            }
        })?;
        lines.clone().try_for_each(|line| match line {
            Line::Spelling { spellings, tiles } => self.add_spellings(spellings, tiles),
            _ => Ok(()),
        })
    }

    fn add_group(&mut self, index: usize, score: i32, tiles: Text) -> Result<(), Error> {
        let out_of_range = Error::at(index, Cause::ScoreOutOfRange, Subject::Score(score));
        let points = u8::try_from(score).or(Err(out_of_range))?;
        for typed in Names::of_tiles(tiles, self.has_dotless_i()) {
            let typed @ Typed { name, index, first } = typed?;
            let tile = self.add_tile(Tile { name, points }).map_err(|cause| typed.refuse(cause))?;
            if tile.points != points {
                return Err(Error::at(index, Cause::TwoScores, Subject::Tile(tile, first)));
            }
        }
        Ok(())
    }

    fn add_spellings(&mut self, spellings: Text, tiles: Text) -> Result<(), Error> {
        for spelling in Names::of_spellings(spellings, self.has_dotless_i()) {
            let spelling = spelling?;
            // Looked up afresh each time, because each new spelling moves the tiles after it.
            let mut places = [NO_TILE; 3];
            for (count, tile) in Names::of_tiles(tiles, self.has_dotless_i()).enumerate() {
                let tile = tile?;
                let slot = places.get_mut(count).ok_or(spelling.refuse(Cause::BadSpelling))?;
                *slot = self.place_of(tile.name).ok_or(tile.refuse(Cause::UnknownLetter))?;
            }
            self.add_spelling(spelling.name, places).map_err(|cause| spelling.refuse(cause))?;
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Error> {
        self.tiles().next().ok_or(Error::whole(Cause::NoTiles))?;
        self.index_plain_bytes();
        Ok(())
    }
}

/// UTF-16 without a byte-order mark passes for UTF-8, but for its zero bytes.
fn check_encoding(mut text: Text) -> Result<(), Error> {
    text.eat_while(|c| c != '\0');
    if text.is_empty() {
        Ok(())
    } else {
        Err(Error::at(text.index(), Cause::NotUtf8, Subject::Nothing))
    }
}

fn has_turkish_i(mut tiles: Text) -> bool {
    core::iter::from_fn(|| letter::read(&mut tiles, false)).any(|c| matches!(c, 'İ' | 'ı'))
}
