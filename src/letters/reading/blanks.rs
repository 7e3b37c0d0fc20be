//! A line that is only about the blanks. A text in any form may have one.

use super::names::eat_blank;
use super::number::Number;
use super::statement::Blanks;
use super::tokens::{COLON, DASH, EQUALS, GAP, HASH, PARENTHESIS, TIMES};
use crate::text::Text;

/// Reads `Blank tiles: 2`, `2 jokers (0 points)`, `blank 0 2` or `blank: 0`.
///
/// A blank is worth nothing, so any number other than 0 is the count. A line that does not name the
/// blank, such as `#,2,0` or `" ": 0 ×2`, needs both numbers, and a `#` or a `×`.
pub fn read(line: Text<'_>) -> Option<Blanks<'_>> {
    let (mut is_named, mut has_sign, mut has_zero) = (false, false, false);
    let (mut count, mut follows_count) = (None, false);
    for word in line.words(GAP | COLON | EQUALS | PARENTHESIS) {
        let mut digits = word;
        let has_times = digits.eat_token(TIMES) || digits.eat(|c| c == 'x');
        let number = Number::read(&mut digits).filter(|_| digits.is_empty());
        match number.map(|number| number.value) {
            Some(Some(0)) if !has_times => has_zero = true,
            Some(Some(0..=255)) if count.is_none() => count = number,
            Some(_) => return None,
            None if is_the_blank(word) => is_named = true,
            None if word.is_token(HASH) => has_sign |= !has_zero && count.is_none(),
            // In `Blanks: 2 points`, the 2 is not a count.
            None if word.is_keyword("point") && !follows_count => {}
            None if word.is_keyword("tile") || word.is_token(DASH | TIMES) => {}
            None => return None,
        }
        has_sign |= has_times;
        follows_count = number.is_some_and(|number| number.value != Some(0));
    }
    let is_clear = if is_named {
        has_zero || count.is_some()
    } else {
        let has_words = line.clone().any(|c| c != 'x' && c.is_alphabetic());
        has_sign && has_zero && count.is_some() && !has_words
    };
    is_clear.then_some(Blanks { line, count })
}

/// Whether a word of `line` starts with a name for the blank.
pub fn are_named_in(line: Text) -> bool {
    line.words(GAP).any(|mut word| eat_blank(&mut word))
}

fn is_the_blank(mut word: Text) -> bool {
    eat_blank(&mut word) && word.is_empty()
}
