//! Telling apostrophes, which may be part of a tile, from quotation marks.

use crate::letters::letter;
use crate::text::{self, Text};

/// What stands between names: spaces, double quotes, and the edges of a spreadsheet's cells.
pub fn is_gap(c: char) -> bool {
    matches!(c, ',' | ';') || letter::is_space(c) || text::is_double_quote(c)
}

/// What may stand round the contents of a cell.
pub fn is_padding(c: char) -> bool {
    letter::is_space(c) || text::is_double_quote(c) || is_single_quote(c)
}

pub fn is_single_quote(c: char) -> bool {
    matches!(c, '\'' | '’') || is_no_apostrophe(c)
}

pub fn is_no_apostrophe(c: char) -> bool {
    matches!(c, '‘' | '‚' | '`')
}

/// A run of characters between gaps.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub whole: Text<'a>,
    /// It without a single quote at either end, and whether each was there.
    pub inside: Text<'a>,
    pub opens: bool,
    pub closes: bool,
    /// Whether it has double quotes of its own, as `"NG'"` has.
    pub is_sheltered: bool,
    /// Whether a comma, a semicolon or a tab comes before it.
    pub starts_a_cell: bool,
}

impl<'a> Word<'a> {
    pub fn read(text: &mut Text<'a>) -> Option<Self> {
        let gap = text.eat_while(is_gap);
        let whole = text.eat_while(|c| !is_gap(c) || letter::is_direction_mark(c));
        whole.peek()?;
        let mut inside = whole.trim_end(letter::is_direction_mark);
        let opens = inside.eat(is_single_quote);
        let closes = inside.eat_last(is_single_quote);
        let is_double = |c: Option<char>| c.is_some_and(text::is_double_quote);
        let is_sheltered = is_double(gap.last()) && is_double(text.peek());
        let starts_a_cell = gap.clone().any(|c| matches!(c, ',' | ';' | '\t'));
        Some(Self { whole, inside, opens, closes, is_sheltered, starts_a_cell })
    }

    pub fn is_a_lone_quote(&self) -> bool {
        self.opens && !self.closes && self.inside.is_empty()
    }
}

/// Whether a list uses single quotes as quotation marks, so that one on its own is in doubt.
pub fn are_quotation_marks(mut list: Text) -> bool {
    let (mut opened, mut closed, mut lone) = (false, false, false);
    while let Some(word) = Word::read(&mut list) {
        if word.whole.clone().any(is_no_apostrophe) || (word.opens && word.closes) {
            return true;
        } else if word.is_sheltered {
            continue;
        } else if word.is_a_lone_quote() {
            (opened, closed, lone) = (opened || lone, closed || opened || lone, true);
        } else {
            (opened, closed) = (opened || word.opens, closed || word.closes);
        }
    }
    opened && closed
}

/// `line`, without single quotes if one pair is round the whole of it.
pub fn unwrapped(line: Text<'_>) -> Text<'_> {
    let mut inside = line.trim_end(is_gap);
    let is_wrapped = inside.eat(is_single_quote) && inside.eat_last(is_single_quote);
    if is_wrapped && !inside.clone().any(is_single_quote) { inside } else { line }
}
