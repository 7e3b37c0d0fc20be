//! Text that would be mistaken for a tile or a comment, as in `D and G`, `Sum,100,187` or `#REF!`.

use super::names::{ListedName, Names};
use super::tokens::{COLON, GAP, HASH, SINGLE_QUOTE};
use crate::letters::tile::is_blank;
use crate::letters::unicode::letter;
use crate::text::Text;

/// Whether `listed` is a word of prose, given the name `before` it and the names that come `later`.
pub fn is_a_word(before: Option<ListedName>, listed: ListedName, mut later: Names) -> bool {
    let Some(before) = before else { return false };
    if listed.count.is_some() || is_blank(listed.name) {
        return false;
    }
    if listed.name.iter().copied().eq(b"and".map(u32::from)) {
        return true;
    }
    let is_lower_case =
        listed.text.clone().any(is_small) && !listed.text.clone().any(letter::is_capital);
    if !is_lower_case || !letter::is_capital(before.first()) {
        return false;
    }
    // After a capital, `und` or `etc` is a word anywhere, and `y` is one before the last capital.
    let next = later.next().and_then(Result::ok);
    has_three_letters(listed)
        || (next.is_some_and(|next| letter::is_capital(next.first())) && later.next().is_none())
}

/// Whether `listed` is written like a label, such as `Sum` or `Rev`.
pub fn is_a_label(listed: ListedName) -> bool {
    let mut text = listed.text;
    let is_capitalised = text.eat(letter::is_capital) && text.eat(is_small) && text.eat(is_small);
    is_capitalised && has_three_letters(listed)
}

/// Whether `cell` labels a spreadsheet's row of totals.
pub fn is_a_total(cell: Text) -> bool {
    ["sum", "tot", "total", "合計", "合计", "합계"].into_iter().any(|label| {
        let mut rest = cell.trim_start(GAP);
        rest.eat_keyword(label) && rest.has_only(GAP)
    })
}

/// The byte offset of a cell such as `#REF!` or `#N/A`. As a comment, it would hide later cells.
pub fn spreadsheet_error(mut line: Text) -> Option<usize> {
    line.eat_until(HASH);
    let index = line.index();
    line.next()?;
    let mut code = line.eat_until(COLON | GAP | SINGLE_QUOTE);
    let is_sign = |c| matches!(c, '!' | '?' | '/');
    let is_an_error = code.eat(letter::is_capital)
        && code.clone().all(|c| letter::is_capital(c) || is_sign(c) || c == '0')
        && code.any(is_sign);
    is_an_error.then_some(index)
}

fn has_three_letters(listed: ListedName) -> bool {
    listed.name[2] != 0
}

/// The lower-case letters that such words are made of. `char::is_lowercase` would link a panic.
fn is_small(c: char) -> bool {
    matches!(c, 'a'..='z' | 'à'..='ÿ' | 'ά'..='ώ' | 'а'..='џ')
}
