//! Filling an alphabet from groups or from the statements of a text, and refusing contradictions.

use super::lines::line_number;
use super::names::{ListedName, Names};
use super::number::Number;
use super::parser::Parser;
use super::statement::{Blanks, ScoredTiles, Statement};
use super::stray;
use crate::letters::entry::NOWHERE;
use crate::letters::error::Subject;
use crate::letters::letter::Letters;
use crate::letters::tile::{blank, is_blank};
use crate::letters::{Alphabet, Cause, Error, Place, Tile};
use crate::text::Text;

impl Alphabet {
    /// Fills an empty alphabet from text. It returns no alphabet, so that the stack never holds two.
    /// Unless `columns` is empty, it names the columns instead of a header.
    pub(crate) fn read_text(&mut self, bytes: &[u8], columns: &[&str]) -> Result<(), Error> {
        if bytes.len() > Self::MAX_TEXT_LENGTH {
            return Err(Error::whole(Cause::TooLong));
        }
        let text = Text::new(bytes);
        let place = |index| Place::Line { line: line_number(text, index), index };
        self.read_lines(text, columns).map_err(|error| error.within(place))?;
        self.finish()
    }

    /// Fills an empty alphabet from groups, each a score and a list of tiles.
    pub(crate) fn read_groups<'a>(
        &mut self,
        groups: impl Iterator<Item = (i32, &'a [u8])> + Clone,
    ) -> Result<(), Error> {
        self.set_dotless_i(groups.clone().any(|(_, tiles)| has_turkish_i(Text::new(tiles))));
        for (index, (score, tiles)) in groups.enumerate() {
            self.add_group(score, Text::new(tiles))
                .map_err(|error| error.within(|_| Place::Group(index)))?;
        }
        self.finish()
    }

    fn add_group(&mut self, score: i32, tiles: Text) -> Result<(), Error> {
        check_encoding(tiles)?;
        let points = Number { index: 0, value: Some(score) };
        self.add_tiles(ScoredTiles { points, tiles, count: None, is_a_group: true })
    }

    /// Makes three passes, so that the lines may come in any order: what I means depends on whether
    /// any line has İ or ı, and a spelling needs its tiles.
    fn read_lines(&mut self, text: Text, columns: &[&str]) -> Result<(), Error> {
        check_encoding(text)?;
        let statements = Parser::new(text, columns);
        let is_turkish = |it| matches!(it, Statement::Tiles(scored) if has_turkish_i(scored.tiles));
        self.set_dotless_i(statements.clone().any(is_turkish));
        for statement in statements.clone() {
            match statement {
                Statement::Tiles(scored) => self.add_tiles(scored)?,
                Statement::Blanks(Blanks { line, count }) => {
                    self.add_tile(ListedName { name: blank().name, text: line, count }, 0, count)?;
                }
                Statement::Spelling { .. } | Statement::Skipped(_) => {}
                Statement::Fault(index, cause) => {
                    return Err(Error::at(index, cause, Subject::Nothing));
                }
            }
        }
        for statement in statements {
            if let Statement::Spelling { spellings, tiles } = statement {
                self.add_spellings(spellings, tiles)?;
            }
        }
        Ok(())
    }

    fn add_tiles(&mut self, scored: ScoredTiles) -> Result<(), Error> {
        let points = scored.points.byte(Cause::ScoreOutOfRange)?;
        let mut names = Names::of_tiles(scored.tiles, self.has_dotless_i());
        let mut before = None;
        while let Some(listed) = names.next().transpose()? {
            let is_a_label = !scored.is_a_group && stray::is_a_label(listed);
            if is_a_label || stray::is_a_word(before, listed, names.clone()) {
                return Err(listed.refuse(Cause::StrayWord));
            }
            // The name and its line may each give a count, and the two must agree.
            self.add_tile(listed, points, listed.count)?;
            self.add_tile(listed, points, scored.count)?;
            before = Some(listed);
        }
        Ok(())
    }

    /// Adds a tile or the blank. It may be added again if its points and its count agree.
    fn add_tile(
        &mut self,
        listed: ListedName,
        points: u8,
        count: Option<Number>,
    ) -> Result<(), Error> {
        let tile = Tile { name: listed.name, points };
        let earlier = self.position_of(tile.name).and_then(|position| self.letter_at(position));
        if let Some(earlier) = earlier.filter(|earlier| earlier.points != points) {
            let subject = Subject::Tile(earlier, listed.first());
            return Err(Error::at(listed.text.index(), Cause::TwoScores, subject));
        }
        if is_blank(tile.name) && points > 0 {
            return Err(listed.refuse(Cause::NotALetter));
        }
        let count = count.map(|count| count.byte(Cause::CountOutOfRange)).transpose()?;
        let known = self.count_of(tile);
        if known.is_some() && count.is_some() && known != count {
            return Err(listed.refuse(Cause::TwoCounts));
        }
        self.set_tile(tile, known.or(count)).map_err(|cause| listed.refuse(cause))
    }

    fn add_spellings(&mut self, spellings: Text, tiles: Text) -> Result<(), Error> {
        for spelling in Names::of_spellings(spellings, self.has_dotless_i()) {
            let spelling = spelling?;
            // The tiles are looked up each time, because a new spelling moves the entries after it.
            let mut positions = [NOWHERE; 3];
            for (count, tile) in Names::of_tiles(tiles, self.has_dotless_i()).enumerate() {
                let tile = tile?;
                let position =
                    positions.get_mut(count).ok_or(spelling.refuse(Cause::BadSpelling))?;
                *position = self.position_of(tile.name).ok_or(tile.refuse(Cause::UnknownLetter))?;
            }
            self.add_spelling(spelling.name, positions).map_err(|cause| spelling.refuse(cause))?;
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Error> {
        self.tiles().next().ok_or(Error::whole(Cause::NoTiles))?;
        let has_an_i = |tile: Tile| tile.letters().any(|letter| matches!(letter, 'i' | 'ı'));
        self.set_dotless_i(self.has_dotless_i() && self.blank_choices().any(has_an_i));
        self.build_lookups();
        Ok(())
    }
}

/// Refuses bytes that are not UTF-8. It refuses NUL too, which is often the only sign of UTF-16.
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
