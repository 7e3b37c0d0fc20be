//! A list of tiles or spellings as it is typed: `A E CH`, or `"A", "E", "CH",`.

use super::error::Subject;
use super::tile::Name;
use super::{Cause, Error, letter};
use crate::text::{self, Text};

/// One name in a list.
#[derive(Clone, Copy)]
pub struct Typed {
    pub name: Name,
    /// Where it starts, and its first character there.
    pub index: usize,
    pub first: char,
}

impl Typed {
    pub fn refuse(self, cause: Cause) -> Error {
        Error::at(self.index, cause, Subject::Letter(self.first))
    }
}

pub struct Names<'a> {
    rest: Text<'a>,
    dotless_i: bool,
    are_spellings: bool,
}

impl<'a> Names<'a> {
    pub fn of_tiles(rest: Text<'a>, dotless_i: bool) -> Self {
        Self { rest, dotless_i, are_spellings: false }
    }

    pub fn of_spellings(rest: Text<'a>, dotless_i: bool) -> Self {
        Self { rest, dotless_i, are_spellings: true }
    }

    /// Whether `c` may stand between two letters, as in Catalan `L·L` and Breton `C'H`. Among
    /// tiles, `A-E` is more likely a range and `A.E` a mistyped comma.
    fn is_joiner(&self, c: char) -> bool {
        matches!(c, '·' | '\'') || (self.are_spellings && matches!(c, '.' | '-'))
    }

    fn read(&mut self, first: char) -> Result<Typed, Error> {
        let mut typed = Typed { name: [0; 3], index: self.rest.index(), first };
        for count in 0.. {
            let (index, mut after) = (self.rest.index(), self.rest);
            let Some(letter) = letter::read(&mut after, self.dotless_i) else { break };
            let joins = self.is_joiner(letter) && after.peek().is_some_and(char::is_alphabetic);
            if !(letter.is_alphabetic() || (count > 0 && (joins || letter::is_mark(letter)))) {
                if is_filler(letter) {
                    break;
                }
                return Err(Error::at(index, Cause::NotALetter, Subject::Letter(letter)));
            }
            let run_together = typed.refuse(Cause::RunTogether);
            *typed.name.get_mut(count).ok_or(run_together)? = letter.into();
            self.rest = after;
        }
        Ok(typed)
    }
}

impl Iterator for Names<'_> {
    type Item = Result<Typed, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.rest.eat_while(is_filler);
        Some(self.read(self.rest.peek()?))
    }
}

/// What stands between names: spaces, quotes, and the edges of a spreadsheet's cells.
pub fn is_filler(c: char) -> bool {
    matches!(c, ',' | ';') || text::is_blank(c) || is_quote(c)
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '\'' | '‘' | '’' | '‚' | '`') || text::is_double_quote(c)
}
