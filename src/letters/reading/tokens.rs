//! The tokeniser: which characters the grammar tells apart, and how to consume them.
//!
//! A token is one character, and has exactly one kind. Each kind is a bit, so a rule of the grammar
//! names the set that it accepts, as in `line.eat_token(COLON | COMMA)`.

use crate::letters::unicode::letter;
use crate::text::{self, Text};

/// A set of kinds of token.
pub type Kinds = u32;

pub const LINE_END: Kinds = 1 << 0;
pub const TAB: Kinds = 1 << 1;
const OTHER_SPACE: Kinds = 1 << 2;
pub const DIRECTION_MARK: Kinds = 1 << 3;
pub const COMMA: Kinds = 1 << 4;
pub const SEMICOLON: Kinds = 1 << 5;
pub const ASCII_COLON: Kinds = 1 << 6;
pub const WIDE_COLON: Kinds = 1 << 7;
pub const EQUALS: Kinds = 1 << 8;
pub const HASH: Kinds = 1 << 9;
pub const BAR: Kinds = 1 << 10;
pub const BRACKET: Kinds = 1 << 11;
pub const PARENTHESIS: Kinds = 1 << 12;
pub const BULLET: Kinds = 1 << 13;
pub const DASH: Kinds = 1 << 14;
pub const TIMES: Kinds = 1 << 15;
pub const DOUBLE_QUOTE: Kinds = 1 << 16;
/// A single quote that may also be part of a tile.
const APOSTROPHE: Kinds = 1 << 17;
/// A single quote that is never an apostrophe.
pub const OPENING_QUOTE: Kinds = 1 << 18;
pub const DIGIT: Kinds = 1 << 19;
/// A letter, or any other character that the grammar gives no meaning.
const OTHER: Kinds = 1 << 20;

pub const COLON: Kinds = ASCII_COLON | WIDE_COLON;
pub const SINGLE_QUOTE: Kinds = APOSTROPHE | OPENING_QUOTE;
pub const WHITE_SPACE: Kinds = LINE_END | TAB | OTHER_SPACE;
/// Everything that is invisible.
pub const SPACE: Kinds = WHITE_SPACE | DIRECTION_MARK;
/// What may surround a number or a name without changing it.
pub const PADDING: Kinds = SPACE | DOUBLE_QUOTE;
/// What a spreadsheet puts between its cells.
pub const DELIMITER: Kinds = COMMA | SEMICOLON | TAB;
/// What separates the names in a list.
pub const GAP: Kinds = PADDING | DELIMITER;

/// Whether `c` is a token of one of these `kinds`.
pub fn is(c: char, kinds: Kinds) -> bool {
    kind_of(c) & kinds != 0
}

fn kind_of(c: char) -> Kinds {
    match c {
        'A'..='Z' | 'a'..='z' => OTHER,
        '0'..='9' => DIGIT,
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => LINE_END,
        '\t' => TAB,
        ',' => COMMA,
        ';' => SEMICOLON,
        ':' => ASCII_COLON,
        '：' => WIDE_COLON,
        '=' => EQUALS,
        '#' => HASH,
        '|' => BAR,
        '[' | ']' | '{' | '}' => BRACKET,
        '(' | ')' => PARENTHESIS,
        '*' | '•' => BULLET,
        '×' => TIMES,
        '\'' | '’' => APOSTROPHE,
        '‘' | '‚' | '`' => OPENING_QUOTE,
        _ if text::is_space(c) => OTHER_SPACE,
        _ if letter::is_direction_mark(c) => DIRECTION_MARK,
        _ if text::is_double_quote(c) => DOUBLE_QUOTE,
        _ if text::is_dash(c) => DASH,
        _ => OTHER,
    }
}

impl Text<'_> {
    /// Consumes the next token if it is one of `kinds`.
    pub(super) fn eat_token(&mut self, kinds: Kinds) -> bool {
        self.eat(|c| is(c, kinds))
    }

    /// Consumes tokens while they are of `kinds`, and returns them.
    pub(super) fn eat_tokens(&mut self, kinds: Kinds) -> Self {
        self.eat_while(|c| is(c, kinds))
    }

    /// Consumes and returns all that comes before the first token of `kinds`.
    pub(super) fn eat_until(&mut self, kinds: Kinds) -> Self {
        self.eat_tokens(!kinds)
    }

    /// Consumes the last token if it is one of `kinds`.
    pub(super) fn eat_last_token(&mut self, kinds: Kinds) -> bool {
        let Some(last) = (*self).last().filter(|&c| is(c, kinds)) else { return false };
        *self = self.until(self.end() - last.len_utf8());
        true
    }

    /// Consumes a lower-case `keyword`, which may be written in any case and with a plural s.
    pub(super) fn eat_keyword(&mut self, keyword: &str) -> bool {
        let mut rest = *self;
        for wanted in Text::new(keyword.as_bytes()) {
            if !rest.eat(|c| c.to_ascii_lowercase() == wanted) {
                return false;
            }
        }
        rest.eat(|c| matches!(c, 's' | 'S'));
        *self = rest;
        true
    }

    /// Consumes and returns the next run of tokens between `separators`. It is never empty.
    pub(super) fn eat_word(&mut self, separators: Kinds) -> Option<Self> {
        self.eat_tokens(separators);
        let word = self.eat_until(separators);
        (!word.is_empty()).then_some(word)
    }

    /// Each run of tokens between `separators`.
    pub(super) fn words(mut self, separators: Kinds) -> impl Iterator<Item = Self> + Clone {
        core::iter::from_fn(move || self.eat_word(separators))
    }

    pub(super) fn trim_start(mut self, kinds: Kinds) -> Self {
        self.eat_tokens(kinds);
        self
    }

    pub(super) fn trim_end(self, kinds: Kinds) -> Self {
        let end = self.words(kinds).last().map_or(self.index(), Self::end);
        self.until(end)
    }

    pub(super) fn starts_with(mut self, kinds: Kinds) -> bool {
        self.eat_token(kinds)
    }

    pub(super) fn ends_with(mut self, kinds: Kinds) -> bool {
        self.eat_last_token(kinds)
    }

    /// Whether any token is one of `kinds`.
    pub(super) fn has(mut self, kinds: Kinds) -> bool {
        self.any(|c| is(c, kinds))
    }

    /// Whether every token is one of `kinds`, which is true of an empty text.
    pub(super) fn has_only(self, kinds: Kinds) -> bool {
        !self.has(!kinds)
    }

    /// Whether the whole text is one token of `kinds`.
    pub(super) fn is_token(mut self, kinds: Kinds) -> bool {
        self.eat_token(kinds) && self.is_empty()
    }

    /// Whether the whole text is `keyword`, in any case or in the plural.
    pub(super) fn is_keyword(mut self, keyword: &str) -> bool {
        self.eat_keyword(keyword) && self.is_empty()
    }
}
