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

pub fn uncommented(mut line: Text<'_>) -> Text<'_> {
    line.eat_until(HASH)
}

/// `line` without its comment, its leading empty cells, its bullet and any quotes around all of it.
/// `None` if nothing is left.
pub fn content(line: Text<'_>) -> Option<Text<'_>> {
    let mut content = uncommented(line).trim_start(GAP);
    let mut after = content;
    // A dash that touches a digit is a minus sign.
    if after.eat_token(BULLET) || (after.eat_token(DASH) && !after.starts_with(DIGIT)) {
        content = after.trim_start(GAP);
    }
    names::has_any(content).then(|| quotes::unwrapped(content))
}
