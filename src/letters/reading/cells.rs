//! Splitting a row into cells.

use super::tokens::{self, COMMA, GAP, Kinds, SEMICOLON, TAB, WHITE_SPACE};
use crate::text::Text;

/// What separates the cells of `line`. `WHITE_SPACE` stands for a run of any length.
pub fn delimiter_of(line: Text) -> Kinds {
    [TAB, SEMICOLON, COMMA].into_iter().find(|&kind| line.has(kind)).unwrap_or(WHITE_SPACE)
}

/// Whether only spaces separate the cells of `line`.
pub fn are_spaced(line: Text) -> bool {
    delimiter_of(line) == WHITE_SPACE
}

/// The cells of `line`. As in CSV, a delimiter between straight double quotes is part of its cell.
pub fn split(line: Text<'_>, delimiter: Kinds) -> impl Iterator<Item = Text<'_>> + Clone {
    let mut rest = Some(line);
    core::iter::from_fn(move || {
        let mut text = rest.take()?;
        if delimiter == WHITE_SPACE {
            text.eat_tokens(WHITE_SPACE);
        }
        let start = text;
        let mut is_quoted = false;
        while let Some(c) = text.next() {
            if c == '"' {
                is_quoted = !is_quoted;
            } else if !is_quoted && tokens::is(c, delimiter) {
                rest = Some(text);
                return Some(start.until(text.index() - c.len_utf8()));
            }
        }
        Some(start.until(text.index()))
    })
}

pub fn has_unclosed_quote(line: Text) -> bool {
    line.filter(|&c| c == '"').count() % 2 == 1
}

pub fn is_empty(cell: Text) -> bool {
    cell.has_only(GAP)
}
