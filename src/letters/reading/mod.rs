//! Making an alphabet from groups, or from text in any form.

mod blanks;
mod columns;
mod lines;
mod names;
mod number;
mod pairs;
mod quotes;
mod rows;
mod skipped;
mod statement;
mod stray;
mod title;

use self::lines::{line_number, lines};
use self::names::{Names, Typed};
use self::number::Number;
pub use self::skipped::Skipped;
use self::statement::{Blanks, ScoredTiles, Statement};
use self::stray::Among;
use super::entry::NOWHERE;
use super::error::Subject;
use super::letter::Letters;
use super::tile::{blank, is_blank};
use super::{Alphabet, Cause, Error, Place, Tile};
use crate::text::Text;

impl Alphabet {
    /// The longest text that is read, in bytes.
    pub const MAX_TEXT_LENGTH: usize = 64 * 1024;

    /// Reads text in any one form: groups such as `2: D G`, entries such as `d: 2`, or rows under a
    /// header such as `Letter,Count,Points`. Counts such as `×4` and spellings such as `É = E` may go
    /// with them. Tiles need a space or a comma between them: `2: DG` is one tile.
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
        self.read_text_with(bytes, &[])
    }

    /// The same, with any names for its columns.
    pub(super) fn read_text_with(&mut self, bytes: &[u8], columns: &[&str]) -> Result<(), Error> {
        if bytes.len() > Self::MAX_TEXT_LENGTH {
            return Err(Error::whole(Cause::TooLong));
        }
        let text = Text::new(bytes);
        let place = |index| Place::Line { line: line_number(text, index), index };
        self.read_lines(text, columns).map_err(|error| error.within(place))?;
        self.finish()
    }

    pub(crate) fn read_groups<'a>(
        &mut self,
        groups: impl Iterator<Item = (i32, &'a [u8])> + Clone,
    ) -> Result<(), Error> {
        self.set_dotless_i(groups.clone().any(|(_, tiles)| has_turkish_i(Text::new(tiles))));
        for (index, (score, tiles)) in groups.enumerate() {
            let (points, tiles) = (Number { index: 0, value: Some(score) }, Text::new(tiles));
            check_encoding(tiles)
                .and_then(|()| {
                    self.add_tiles(ScoredTiles { points, tiles, count: None, is_a_group: true })
                })
                .map_err(|error| error.within(|_| Place::Group(index)))?;
        }
        self.finish()
    }

    /// Three passes let lines come in any order: I depends on İ, and a spelling on its tiles.
    fn read_lines(&mut self, text: Text, columns: &[&str]) -> Result<(), Error> {
        check_encoding(text)?;
        let (lines, _) = lines(text, columns);
        let is_turkish = |line| matches!(line, Statement::Tiles(line) if has_turkish_i(line.tiles));
        self.set_dotless_i(lines.clone().any(is_turkish));
        lines.clone().try_for_each(|line| match line {
            Statement::Tiles(tiles) => self.add_tiles(tiles),
            Statement::Blanks(Blanks { line, count }) => {
                self.add_tile(Typed { name: blank().name, text: line, count }, 0, count)
            }
            Statement::Spelling { .. } | Statement::Skipped(_) => Ok(()),
            Statement::Fault(index, cause) => Err(Error::at(index, cause, Subject::Nothing)),
        })?;
        self.add_spelling_lines(lines)
    }

    fn add_tiles(&mut self, line: ScoredTiles) -> Result<(), Error> {
        let points = line.points.byte(Cause::ScoreOutOfRange)?;
        let (mut names, mut before) = (Names::of_tiles(line.tiles, self.has_dotless_i()), None);
        while let Some(name) = names.next().transpose()? {
            let mut later = names.clone();
            let after = later.next().and_then(Result::ok).map(|it| (it, later.next().is_none()));
            let is_a_label = !line.is_a_group && stray::is_a_label(name);
            if (is_a_label && !is_blank(name.name)) || (Among { before, name, after }).is_a_word() {
                return Err(name.refuse(Cause::StrayWord));
            }
            self.add_tile(name, points, name.count)?;
            self.add_tile(name, points, line.count)?;
            before = Some(name);
        }
        Ok(())
    }

    /// A tile may come again, if it agrees with what is known of it.
    fn add_tile(&mut self, typed: Typed, points: u8, count: Option<Number>) -> Result<(), Error> {
        let tile = Tile { name: typed.name, points };
        let earlier = self.place_of(tile.name).and_then(|place| self.letter_at(place));
        if let Some(earlier) = earlier.filter(|&earlier| earlier.points != points) {
            let subject = Subject::Tile(earlier, typed.first());
            return Err(Error::at(typed.text.index(), Cause::TwoScores, subject));
        } else if is_blank(tile.name) && points > 0 {
            return Err(typed.refuse(Cause::NotALetter));
        }
        let count = count.map(|count| count.byte(Cause::CountOutOfRange)).transpose()?;
        match (self.count_of(tile), count) {
            (Some(known), Some(count)) if known != count => Err(Cause::TwoCounts),
            (known, count) => self.set_tile(tile, known.or(count)),
        }
        .map_err(|cause| typed.refuse(cause))
    }

    fn add_spelling_lines<'a>(
        &mut self,
        mut lines: impl Iterator<Item = Statement<'a>>,
    ) -> Result<(), Error> {
        lines.try_for_each(|line| match line {
            Statement::Spelling { spellings, tiles } => self.add_spellings(spellings, tiles),
            _ => Ok(()),
        })
    }

    fn add_spellings(&mut self, spellings: Text, tiles: Text) -> Result<(), Error> {
        for spelling in Names::of_spellings(spellings, self.has_dotless_i()) {
            let spelling = spelling?;
            // Looked up afresh each time, because each new spelling moves the tiles after it.
            let mut places = [NOWHERE; 3];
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
        let has_an_i = |tile: Tile| tile.letters().any(|letter| matches!(letter, 'i' | 'ı'));
        self.set_dotless_i(self.has_dotless_i() && self.blank_choices().any(has_an_i));
        self.index();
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

fn has_turkish_i(tiles: Text) -> bool {
    Letters::new(tiles, false).any(|c| matches!(c, 'İ' | 'ı'))
}
