//! Filling an alphabet from lists of tiles or the statements of a text, and refusing contradictions.

use super::lines::line_number;
use super::names::{ListedName, Names};
use super::number::Number;
use super::parser::Parser;
use super::statement::{Blanks, Origin, ScoredTiles, Statement};
use super::stray;
use super::together::{self, Together};
use crate::letters::entry::NOWHERE;
use crate::letters::error::Subject;
use crate::letters::tile::{blank, is_blank};
use crate::letters::unicode::letter::Letters;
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

    /// Makes several passes, so that the lines may come in any order.
    fn read_lines(&mut self, text: Text, columns: &[&str]) -> Result<(), Error> {
        check_encoding(text)?;
        let statements = Parser::new(text, columns);
        let together = self.survey(statements.clone().filter_map(Statement::tiles));
        for statement in statements.clone() {
            match statement {
                Statement::Tiles(scored) => self.add_tiles(scored, together)?,
                Statement::Blanks(Blanks { line, count }) => {
                    let name = blank().name;
                    let listed = ListedName { name, text: line, count, is_double_quoted: false };
                    self.add_tile(listed, 0, count)?;
                }
                Statement::Spelling { .. } | Statement::Skipped(_) => {}
                Statement::Fault(index, cause) => {
                    return Err(Error::at(index, cause, Subject::Nothing));
                }
            }
        }
        for statement in statements {
            match statement {
                Statement::Tiles(scored) => self.check_group(scored, together)?,
                Statement::Spelling { spellings, tiles } => {
                    for spelling in Names::of_spellings(spellings, self.has_dotless_i()) {
                        self.add_spelling_of(
                            spelling?,
                            Names::of_tiles(tiles, self.has_dotless_i()),
                        )?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Settles what only all the lists can show: what I means, and whether letters run together.
    pub(super) fn survey<'a>(
        &mut self,
        lists: impl Iterator<Item = ScoredTiles<'a>> + Clone,
    ) -> Together {
        self.set_dotless_i(lists.clone().any(|scored| has_turkish_i(scored.tiles)));
        Together::of(lists)
    }

    pub(super) fn add_tiles(
        &mut self,
        scored: ScoredTiles,
        together: Together,
    ) -> Result<(), Error> {
        let points = scored.points.byte(Cause::ScoreOutOfRange)?;
        if let Some(run) = together.run_in(scored.tiles) {
            for letter in together::letters(run) {
                self.add_tile(Names::one_tile(letter, self.has_dotless_i())?, points, None)?;
            }
            return Ok(());
        }
        let mut names = Names::of_tiles(scored.tiles, self.has_dotless_i());
        let mut before = None;
        while let Some(listed) = names.next().transpose()? {
            let is_a_label = scored.origin == Origin::Row && stray::is_a_label(listed);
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

    /// Lets `spelling` stand for `tiles`, which must have been added.
    pub(super) fn add_spelling_of<'a>(
        &mut self,
        spelling: ListedName,
        tiles: impl Iterator<Item = Result<ListedName<'a>, Error>>,
    ) -> Result<(), Error> {
        let mut positions = [NOWHERE; 3];
        for (count, tile) in tiles.enumerate() {
            let tile = tile?;
            let position = positions.get_mut(count).ok_or(spelling.refuse(Cause::BadSpelling))?;
            *position = self.position_of(tile.name).ok_or(tile.refuse(Cause::UnknownLetter))?;
        }
        self.add_spelling(spelling.name, positions).map_err(|cause| spelling.refuse(cause))
    }

    pub(super) fn finish(&mut self) -> Result<(), Error> {
        self.tiles().next().ok_or(Error::whole(Cause::NoTiles))?;
        let has_an_i = |tile: Tile| tile.letters().any(|letter| matches!(letter, 'i' | 'ı'));
        self.set_dotless_i(self.has_dotless_i() && self.blank_choices().any(has_an_i));
        self.build_lookups();
        Ok(())
    }
}

/// Refuses bytes that are not UTF-8. It refuses NUL too, which is often the only sign of UTF-16.
pub fn check_encoding(mut text: Text) -> Result<(), Error> {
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
