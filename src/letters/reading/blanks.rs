//! A line that tells of the blanks alone, which may stand in a text of any form.

use super::names::{eat_blank, eat_noun};
use super::number::Number;
use super::quotes::is_gap;
use super::statement::Blanks;
use crate::text::{self, Text};

/// `Blank tiles: 2`, `2 jokers (0 points)`, `blank 0 2` or `blank: 0`. A blank is worth nothing, so
/// any other number is the count. `#,2,0` and `" ": 0 ×2` do not name the blank, and need both.
pub fn read(line: Text<'_>) -> Option<Blanks<'_>> {
    let (mut is_named, mut has_sign, mut has_zero) = (false, false, false);
    let (mut count, mut follows_count) = (None, false);
    let mut rest = line;
    let is_bare = !line.clone().any(|c| c != 'x' && c.is_alphabetic());
    while let Some(word) = rest.word(|c| is_gap(c) || matches!(c, ':' | '=' | '(' | ')')) {
        let is = |eat: &dyn Fn(&mut Text) -> bool| {
            let mut word = word;
            eat(&mut word) && word.is_empty()
        };
        let mut digits = word;
        let is_times = digits.eat(|c| matches!(c, '×' | 'x'));
        let number = Number::read(&mut digits, |c| c == '.').filter(|_| digits.is_empty());
        match number.map(|number| number.value) {
            Some(Some(0)) if !is_times => has_zero = true,
            Some(Some(0..=255)) if count.is_none() => count = number,
            Some(_) => return None,
            None if is(&eat_blank) => is_named = true,
            None if is(&|word| word.eat(|c| c == '×')) => has_sign = true,
            None if is(&|word| word.eat(|c| c == '#')) => has_sign |= !has_zero && count.is_none(),
            None if is(&|word| eat_noun(word, "point")) && !follows_count => {}
            None if is(&|word| eat_noun(word, "tile") || word.eat(text::is_dash)) => {}
            None => return None,
        }
        has_sign |= is_times;
        follows_count = number.is_some_and(|number| number.value != Some(0));
    }
    let has_count = count.is_some();
    let is_clear =
        if is_named { has_zero || has_count } else { is_bare && has_sign && has_zero && has_count };
    is_clear.then_some(Blanks { line, count })
}

/// Whether a word of `line` starts with a name for the blank.
pub fn are_named_in(mut line: Text) -> bool {
    core::iter::from_fn(|| line.word(is_gap)).any(|mut word| eat_blank(&mut word))
}
