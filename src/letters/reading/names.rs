//! A list of tiles or spellings as it is written: `A E CH`, `"A", "E", "CH",` or `A ×9, E ×12`.

use super::number::Number;
use super::quotes::{self, ListItem};
use super::tokens::{DIRECTION_MARK, DOUBLE_QUOTE};
use crate::letters::error::Subject;
use crate::letters::tile::{Name, blank};
use crate::letters::unicode::letter;
use crate::letters::unicode::letter::Letters;
use crate::letters::{Cause, Error};
use crate::text::Text;

const APOSTROPHE: u32 = '\'' as u32;

/// One name in a list, with the text that it was read from and any count after it.
#[derive(Clone, Copy)]
pub struct ListedName<'a> {
    pub name: Name,
    pub text: Text<'a>,
    pub count: Option<Number>,
    pub is_double_quoted: bool,
}

impl ListedName<'_> {
    /// The first character, as it was written.
    pub fn first(self) -> char {
        self.text.peek().unwrap_or_default()
    }

    pub fn refuse(self, cause: Cause) -> Error {
        Error::at(self.text.index(), cause, Subject::Letter(self.first()))
    }
}

/// An iterator over the names in a list.
#[derive(Clone)]
pub struct Names<'a> {
    rest: Text<'a>,
    dotless_i: bool,
    are_spellings: bool,
    has_quotation_marks: bool,
    is_first: bool,
    /// The byte offset of a single quote that is around several names, until it is closed.
    open_quote: Option<usize>,
}

impl<'a> Names<'a> {
    pub fn of_tiles(list: Text<'a>, dotless_i: bool) -> Self {
        Self {
            rest: list,
            dotless_i,
            are_spellings: false,
            has_quotation_marks: quotes::has_quotation_marks(list),
            is_first: true,
            open_quote: None,
        }
    }

    pub fn of_spellings(list: Text<'a>, dotless_i: bool) -> Self {
        Self { are_spellings: true, ..Self::of_tiles(list, dotless_i) }
    }

    /// Reads all of `text` as one tile. A quote in it is an apostrophe.
    pub fn one_tile(text: Text<'a>, dotless_i: bool) -> Result<ListedName<'a>, Error> {
        Self::of_tiles(Text::new(&[]), dotless_i).read(text)
    }

    pub fn one_spelling(text: Text<'a>, dotless_i: bool) -> Result<ListedName<'a>, Error> {
        Self::of_spellings(Text::new(&[]), dotless_i).read(text)
    }

    /// Whether there is at least one name, and none is refused.
    pub fn are_valid(mut self) -> bool {
        self.next().is_some_and(|name| name.is_ok()) && self.all(|name| name.is_ok())
    }

    /// `item` without its quotation marks, which may be around one name or a whole cell.
    fn unquote(&mut self, item: ListItem<'a>) -> Result<Text<'a>, Error> {
        let starts_a_cell = self.is_first || item.starts_a_cell;
        self.is_first = false;
        match (item.opens, item.closes, self.open_quote) {
            (true, true, None) => {}
            _ if !self.has_quotation_marks || item.is_double_quoted => return Ok(item.whole),
            (false, false, _) => {}
            (true, false, None) if starts_a_cell && !item.is_a_lone_quote() => {
                self.open_quote = Some(item.whole.index());
            }
            (false, true, Some(_)) => self.open_quote = None,
            _ => return Err(unclear_apostrophe(item.whole.index())),
        }
        Ok(item.inside)
    }

    /// Reads `text` as one name. A tile's count may be part of `text`, or come next in the list.
    fn read(&mut self, text: Text<'a>) -> Result<ListedName<'a>, Error> {
        let is_a_tile = !self.are_spellings;
        let mut listed = ListedName { name: [0; 3], text, count: None, is_double_quoted: false };
        let mut length = 0;
        let mut rest = Letters::new(text, self.dotless_i);
        if is_a_tile && eat_blank(&mut rest.text) {
            listed.name = blank().name;
            length = listed.name.len(); // No letter may follow.
        }
        loop {
            if is_a_tile && length > 0 {
                listed.count = Number::read_count(&mut rest.text);
                if listed.count.is_some() {
                    rest.text.eat_tokens(DIRECTION_MARK);
                }
            }
            let index = rest.text.index();
            let Some(letter) = rest.next() else { break };
            if listed.count.is_some() || !self.allows(letter, length == 0, rest.text) {
                return Err(Error::at(index, Cause::NotALetter, Subject::Letter(letter)));
            }
            let Some(code) = listed.name.get_mut(length) else {
                return Err(listed.refuse(Cause::RunTogether));
            };
            *code = letter.into();
            length += 1;
        }
        if length == 0 {
            return Err(Error::at(text.index(), Cause::NotALetter, Subject::Nothing));
        }
        // Once written out, such a name would be read back as a name in quotation marks.
        if let [APOSTROPHE, APOSTROPHE, 0] | [APOSTROPHE, _, APOSTROPHE] = listed.name {
            return Err(unclear_apostrophe(text.index()));
        }
        if is_a_tile && listed.count.is_none() {
            listed.count = self.read_next_count();
        }
        Ok(listed)
    }

    /// Whether a name may have `letter` in it, when the text `after` follows.
    fn allows(&self, letter: char, is_first: bool, mut after: Text) -> bool {
        match letter {
            '\'' => true,
            // A spelling may be a zero-width joiner or non-joiner.
            '\u{200C}' | '\u{200D}' => self.are_spellings,
            // Among tiles, `A-E` is more likely a range, and `A.E` a mistyped comma.
            '.' | '-' if !self.are_spellings => false,
            // These must be between two letters, as in Catalan `L·L`.
            '·' | '.' | '-' => {
                !is_first
                    && after.peek().is_some_and(|c| c.is_alphabetic() && c != 'ʼ')
                    && Number::read_count(&mut after).is_none()
            }
            _ if letter.is_alphabetic() => true,
            _ => letter::is_mark(letter),
        }
    }

    /// Consumes a count that is separate from its tile, as in `A ×9` or `"A" ×9`.
    fn read_next_count(&mut self) -> Option<Number> {
        let mut rest = self.rest;
        rest.eat_token(DOUBLE_QUOTE);
        let count = Number::read_count(&mut rest)?;
        self.rest = rest;
        Some(count)
    }
}

impl<'a> Iterator for Names<'a> {
    type Item = Result<ListedName<'a>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(item) = ListItem::read(&mut self.rest) {
            let text = match self.unquote(item) {
                Ok(text) => text.trim_start(DIRECTION_MARK),
                Err(error) => return Some(Err(error)),
            };
            if !text.is_empty() {
                let is_double_quoted = item.is_double_quoted;
                return Some(self.read(text).map(|name| ListedName { is_double_quoted, ..name }));
            }
        }
        self.open_quote.take().map(|index| Err(unclear_apostrophe(index)))
    }
}

fn unclear_apostrophe(index: usize) -> Error {
    Error::at(index, Cause::UnclearApostrophe, Subject::Nothing)
}

/// Whether `text` is a valid list of at least one tile.
pub fn are_tiles(text: Text) -> bool {
    Names::of_tiles(text, false).are_valid()
}

/// How many names `text` lists, whether they are valid or not.
pub fn count(text: Text) -> usize {
    Names::of_tiles(text, false).count()
}

/// Whether `text` has anything that would be read as a name, valid or not.
pub fn has_any(text: Text) -> bool {
    Names::of_tiles(text, false).next().is_some()
}

/// Consumes `?`, `_`, `blank` or `joker`, or the plural of either word.
pub fn eat_blank(text: &mut Text) -> bool {
    let is_blank = text.eat(|c| matches!(c, '?' | '_'))
        || text.eat_keyword("blank")
        || text.eat_keyword("joker");
    if is_blank {
        text.eat_tokens(DIRECTION_MARK);
    }
    is_blank
}
