//! The lines of legacy text, as people really save them.

use super::{letter, names, title};
use crate::text::{self, Text};

/// A line that says something.
#[derive(Clone, Copy)]
pub enum Line<'a> {
    /// `2: D G`, whose score is at byte `index`.
    Group {
        index: usize,
        score: i32,
        tiles: Text<'a>,
    },
    /// `É È = E`
    Spelling {
        spellings: Text<'a>,
        tiles: Text<'a>,
    },
    Unreadable {
        index: usize,
    },
}

/// The lines of `text`, without blank lines, comments, and titles above the first group.
pub fn lines(mut text: Text<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut in_titles = true;
    core::iter::from_fn(move || text.word(is_line_end)).filter_map(move |line| {
        if let Some(index) = spreadsheet_error(line) {
            return Some(Line::Unreadable { index });
        }
        let content = content(line)?;
        let group = group(content);
        in_titles &= group.is_none();
        group.or_else(|| spelling(content)).or_else(|| {
            let is_title = in_titles && !title::could_be_a_group(content);
            (!is_title).then_some(Line::Unreadable { index: content.index() })
        })
    })
}

/// The line, from 1, that holds the byte at `index`.
pub fn line_number(mut text: Text, index: usize) -> u32 {
    let mut line = 1;
    while text.index() < index
        && let Some(c) = text.next()
    {
        line += u32::from(is_line_end(c) && !(c == '\r' && text.peek() == Some('\n')));
    }
    line
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Where a cell such as `#REF!` or `#N/A` would pass for a comment, and hide the cells after it.
fn spreadsheet_error(mut line: Text) -> Option<usize> {
    line.eat_while(|c| c != '#');
    let index = line.index();
    line.next()?;
    let mut cell = line.eat_while(|c| c != ':' && !names::is_filler(c));
    let is_sign = |c| matches!(c, '!' | '?' | '/');
    let is_code = cell.eat(letter::is_capital)
        && cell.clone().all(|c| letter::is_capital(c) || is_sign(c) || c == '0');
    (is_code && cell.any(is_sign)).then_some(index)
}

/// What is left of a line without its comment, its leading empty cells and its bullet.
fn content(mut line: Text<'_>) -> Option<Text<'_>> {
    let mut content = line.eat_while(|c| c != '#');
    content.eat_while(names::is_filler);
    let mut after = content;
    // A dash that touches a digit is a minus sign.
    if after.eat(|c| matches!(c, '*' | '•'))
        || (after.eat(text::is_dash) && !after.peek().is_some_and(|c| c.is_ascii_digit()))
    {
        content = after;
        content.eat_while(names::is_filler);
    }
    (!content.is_empty()).then_some(content)
}

fn group(mut line: Text<'_>) -> Option<Line<'_>> {
    let index = line.index();
    let sign = if line.eat(text::is_dash) { -1 } else { 1 };
    let digits = Some(line.eat_while(|c| c.is_ascii_digit())).filter(|d| !d.is_empty())?;
    // A score too large even to report is reported as about a billion.
    let score = digits.fold(0, |score: i32, d| score.min(100_000_000) * 10 + (d as i32 - 0x30));

    let is_padding = |c| text::is_blank(c) || names::is_quote(c);
    let is_colon = |c| matches!(c, ':' | '：');
    let mut gap = line.eat_while(is_padding);
    let spaced = !gap.is_empty();
    if !line.eat(|c| is_colon(c) || matches!(c, ';' | ',')) && !gap.any(|c| c == '\t') {
        let unit = line.eat_while(|c| !is_colon(c) && !names::is_filler(c));
        line.eat_while(is_padding);
        (is_unit(unit, spaced) && line.eat(is_colon)).then_some(())?;
    }
    Some(Line::Group { index, score: sign * score, tiles: line })
}

/// Whether `word`, between a score and its colon, is a unit such as `points`, `pt.` or `βαθμοί`.
fn is_unit(mut word: Text, spaced: bool) -> bool {
    let Some(first) = word.next() else { return false };
    // `1O: Q Z` is a mistyped 10, and `1 A: E` has a tile on the wrong side of the colon.
    let mistyped_digit = !spaced && matches!(first, 'O' | 'o' | 'I' | 'l');
    let stray_tile = letter::is_capital(first) && word.is_empty();
    first.is_alphabetic() && !mistyped_digit && !stray_tile && !word.any(|c| c.is_ascii_digit())
}

fn spelling(mut line: Text<'_>) -> Option<Line<'_>> {
    let spellings = line.eat_while(|c| c != '=');
    let are_names = |side| {
        let mut names = names::Names::of_spellings(side, false);
        names.next().is_some_and(|name| name.is_ok()) && names.all(|name| name.is_ok())
    };
    (line.eat(|c| c == '=') && are_names(spellings) && are_names(line))
        .then_some(Line::Spelling { spellings, tiles: line })
}
