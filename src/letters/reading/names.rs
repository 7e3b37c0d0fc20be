//! A list of tiles or spellings as it is typed: `A E CH`, or `"A", "E", "CH",`, or `A ×9, E ×12`.

use super::number::Number;
use super::quotes::{self, Word};
use crate::letters::error::Subject;
use crate::letters::letter::Letters;
use crate::letters::tile::{Name, blank};
use crate::letters::{Cause, Error, letter};
use crate::text::Text;

/// One name in a list.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    pub name: Name,
    pub text: Text<'a>,
    pub count: Option<Number>,
}

impl Typed<'_> {
    pub fn first(self) -> char {
        self.text.peek().unwrap_or_default()
    }

    pub fn refuse(self, cause: Cause) -> Error {
        Error::at(self.text.index(), cause, Subject::Letter(self.first()))
    }
}

#[derive(Clone)]
pub struct Names<'a> {
    rest: Text<'a>,
    dotless_i: bool,
    are_spellings: bool,
    has_quotation_marks: bool,
    is_first: bool,
    /// Where a quotation of several names began, until it ends.
    quotation: Option<usize>,
}

impl<'a> Names<'a> {
    pub fn of_tiles(rest: Text<'a>, dotless_i: bool) -> Self {
        let has_quotation_marks = quotes::are_quotation_marks(rest);
        let (are_spellings, is_first, quotation) = (false, true, None);
        Self { rest, dotless_i, are_spellings, has_quotation_marks, is_first, quotation }
    }

    pub fn of_spellings(rest: Text<'a>, dotless_i: bool) -> Self {
        Self { are_spellings: true, ..Self::of_tiles(rest, dotless_i) }
    }

    /// Whether there is a name, and no fault.
    pub fn are_good(mut self) -> bool {
        self.next().is_some_and(|name| name.is_ok()) && self.all(|name| name.is_ok())
    }

    /// Whether `c` may stand between two letters, as in Catalan `L·L`. Among tiles, `A-E` is more
    /// likely a range and `A.E` a mistyped comma.
    fn is_joiner(&self, c: char) -> bool {
        c == '·' || (self.are_spellings && matches!(c, '.' | '-'))
    }

    /// `word` without its quotation marks, which go round one name or a whole cell.
    fn unquote(&mut self, word: Word<'a>) -> Result<Text<'a>, Error> {
        let starts_a_cell = core::mem::take(&mut self.is_first) || word.starts_a_cell;
        match (word.opens, word.closes, self.quotation) {
            (true, true, None) => {}
            _ if !self.has_quotation_marks || word.is_sheltered => return Ok(word.whole),
            (false, false, _) => {}
            (true, false, None) if starts_a_cell && !word.is_a_lone_quote() => {
                self.quotation = Some(word.whole.index());
            }
            (false, true, Some(_)) => self.quotation = None,
            _ => return Err(in_doubt(word.whole.index())),
        }
        Ok(word.inside)
    }

    fn read(&mut self, text: Text<'a>) -> Result<Typed<'a>, Error> {
        let (mut typed, mut length) = (Typed { name: [0; 3], text, count: None }, 0);
        let (mut rest, is_a_tile) = (Letters::new(text, self.dotless_i), !self.are_spellings);
        if is_a_tile && eat_blank(&mut rest.text) {
            (typed.name, length) = (blank().name, 3);
        }
        while !rest.text.is_empty() {
            if is_a_tile && length > 0 && typed.count.is_none() {
                typed.count = Number::read_count(&mut rest.text);
                if typed.count.is_some() {
                    rest.text.eat_while(letter::is_direction_mark);
                    continue;
                }
            }
            let index = rest.text.index();
            let Some(letter) = rest.next() else { break };
            let joins = self.is_joiner(letter)
                && rest.text.peek().is_some_and(|c| c.is_alphabetic() && c != 'ʼ')
                && Number::read_count(&mut { rest.text }).is_none();
            let goes_on = length > 0 && (joins || letter::is_mark(letter));
            // A mark or an unseen joiner may be a spelling on its own.
            let is_a_sign = self.are_spellings
                && (letter::is_mark(letter) || matches!(letter, '\u{200C}' | '\u{200D}'));
            let is_allowed = letter.is_alphabetic() || letter == '\'' || goes_on || is_a_sign;
            if !is_allowed || typed.count.is_some() {
                return Err(Error::at(index, Cause::NotALetter, Subject::Letter(letter)));
            }
            let run_together = typed.refuse(Cause::RunTogether);
            *typed.name.get_mut(length).ok_or(run_together)? = letter.into();
            length += 1;
        }
        // Written out, such a name would be read as one in quotation marks.
        if let [0x27, 0x27, 0] | [0x27, _, 0x27] = typed.name {
            return Err(in_doubt(text.index()));
        }
        if is_a_tile && typed.count.is_none() {
            let mut after = self.rest;
            after.eat(crate::text::is_double_quote);
            typed.count = Number::read_count(&mut after).inspect(|_| self.rest = after);
        }
        Ok(typed)
    }
}

impl<'a> Iterator for Names<'a> {
    type Item = Result<Typed<'a>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(word) = Word::read(&mut self.rest) {
            let mut text = match self.unquote(word) {
                Ok(text) => text,
                Err(error) => return Some(Err(error)),
            };
            text.eat_while(letter::is_direction_mark);
            if !text.is_empty() {
                return Some(self.read(text));
            }
        }
        self.quotation.take().map(|index| Err(in_doubt(index)))
    }
}

fn in_doubt(index: usize) -> Error {
    Error::at(index, Cause::UnclearApostrophe, Subject::Nothing)
}

/// Consumes `?`, `_`, `blank` or `joker`, or their plurals.
pub fn eat_blank(text: &mut Text) -> bool {
    let mut rest = *text;
    let is_blank = rest.eat(|c| matches!(c, '?' | '_'))
        || eat_noun(&mut rest, "blank")
        || eat_noun(&mut rest, "joker");
    if is_blank {
        rest.eat_while(letter::is_direction_mark);
        *text = rest;
    }
    is_blank
}

/// Consumes a lower-case `noun`, in any case, and an s after it.
pub fn eat_noun(text: &mut Text, noun: &str) -> bool {
    eat_name(text, Text::new(noun.as_bytes()))
}

/// The same, for a noun from a list.
pub fn eat_name(text: &mut Text, mut noun: Text) -> bool {
    let mut rest = *text;
    let is_it = noun.all(|wanted| rest.eat(|c| c.to_ascii_lowercase() == wanted));
    if is_it {
        rest.eat(|c| matches!(c, 's' | 'S'));
        *text = rest;
    }
    is_it
}
