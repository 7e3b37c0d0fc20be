//! Splitting a text into lines, and taking the comment and the bullet off a line.

use super::tokens::{self, BULLET, DASH, DIGIT, GAP, HASH, LINE_END};
use super::{names, quotes};
use crate::text::Text;

/// The lines of `text` that are not empty.
pub fn split(text: Text<'_>) -> impl Iterator<Item = Text<'_>> + Clone {
    text.words(LINE_END)
}

/// The number, from 1, of the line that holds the byte at `index`.
pub fn line_number(mut text: Text, index: usize) -> u32 {
    let mut line = 1;
    while text.index() < index
        && let Some(c) = text.next()
    {
        let is_half_of_crlf = c == '\r' && text.peek() == Some('\n');
        if tokens::is(c, LINE_END) && !is_half_of_crlf {
            line += 1;
        }
    }
    line
}

/// A row without its comment. As in CSV, a `#` between straight double quotes is part of its cell.
pub fn uncommented(line: Text<'_>) -> Text<'_> {
    let (mut rest, mut is_quoted) = (line, false);
    while let Some(c) = rest.next() {
        is_quoted ^= c == '"';
        if c == '#' && !(is_quoted && rest.clone().any(|c| c == '"')) {
            return line.until(rest.index() - 1);
        }
    }
    line
}

/// Any other line without its comment. A spreadsheet may have put such a line in quotes, so a `#`
/// between them starts a comment too, unless that would hide later cells.
fn without_comment(line: Text<'_>) -> Text<'_> {
    let mut rest = uncommented(line);
    let before = rest.eat_until(HASH);
    rest.eat_while(|c| c != '"');
    if before.has_only(GAP) || rest.has_only(GAP) { before } else { uncommented(line) }
}

/// `line` without its comment, its leading empty cells, its bullet and any quotes around all of it.
/// `None` if nothing is left.
pub fn content(line: Text<'_>) -> Option<Text<'_>> {
    let mut content = without_comment(line).trim_start(GAP);
    let mut after = content;
    // A dash that touches a digit is a minus sign.
    if after.eat_token(BULLET) || (after.eat_token(DASH) && !after.starts_with(DIGIT)) {
        content = after.trim_start(GAP);
    }
    names::has_any(content).then(|| quotes::unwrapped(content))
}
