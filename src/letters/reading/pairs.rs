//! Lines that need no header: a group such as `2: D G`, an entry such as `d: 2`, or a spelling.

use super::names::{self, Names};
use super::number::Number;
use super::statement::{Origin, ScoredTiles, Statement};
use super::tokens::{COLON, DASH, DELIMITER, DIGIT, DOUBLE_QUOTE, EQUALS, GAP};
use super::tokens::{PADDING, SINGLE_QUOTE, TAB};
use crate::letters::unicode::letter;
use crate::text::Text;

/// Reads `2: D G`, `2;D;G`, `2 points: D G` or `2 Points - D, G`.
pub fn group(mut line: Text<'_>) -> Option<ScoredTiles<'_>> {
    let whole = line;
    let is_quoted = line.eat_token(SINGLE_QUOTE);
    let points = Number::read(&mut line)?;
    if is_quoted {
        line.eat_token(SINGLE_QUOTE);
    }
    let padding = line.eat_tokens(PADDING);
    let is_separated = line.eat_token(COLON | DELIMITER)
        || padding.has(TAB)
        || eat_unit_or_dash(&mut line, points, !padding.is_empty());
    // The padding may have taken the first tile's opening quote.
    let mut before = whole.until(line.index());
    before.eat_last_token(DOUBLE_QUOTE);
    let tiles = whole.starting_at(before.end());
    is_separated.then_some(ScoredTiles { points, tiles, count: None, origin: Origin::Group })
}

/// Consumes `points:`, `points -` or `-`, which may come between a group's score and its tiles.
fn eat_unit_or_dash(line: &mut Text, points: Number, follows_a_space: bool) -> bool {
    let word = line.eat_until(COLON | GAP);
    line.eat_tokens(PADDING);
    let has_unit = is_unit(word, follows_a_space);
    if has_unit && line.eat_token(COLON) {
        return true;
    }
    let has_dash = word.is_token(DASH) || ((has_unit || word.is_empty()) && line.eat_token(DASH));
    // A title may start with a year and a dash, or with a date.
    let is_a_year = points.value.is_some_and(|value| value >= 1000);
    let is_a_date = line.trim_start(PADDING).starts_with(DIGIT);
    has_dash && !is_a_year && !is_a_date
}

/// Whether `word`, which follows a score, is a unit such as `points`, `pt.` or `βαθμοί`.
fn is_unit(mut word: Text, follows_a_space: bool) -> bool {
    let Some(first) = word.next() else { return false };
    // `1O: Q Z` is a mistyped 10, and `1 A: E` has a tile on the wrong side of the colon.
    let is_a_mistyped_digit = !follows_a_space && matches!(first, 'O' | 'o' | 'I' | 'l');
    let is_a_tile = letter::is_capital(first) && word.is_empty();
    first.is_alphabetic() && !is_a_mistyped_digit && !is_a_tile && !word.has(DIGIT)
}

/// Reads `d: 2`, `d,2` or `d: 2 ×4`.
pub fn entry(line: Text<'_>) -> Option<ScoredTiles<'_>> {
    read_entry(line, false)
}

/// Reads an entry that may have only a space before its points, as in `d 2`.
pub fn spaced_entry(line: Text<'_>) -> Option<ScoredTiles<'_>> {
    read_entry(line, true)
}

fn read_entry(mut line: Text<'_>, may_be_spaced: bool) -> Option<ScoredTiles<'_>> {
    let tiles = line.eat_until(COLON | DIGIT | DASH);
    let is_separated = line.eat_token(COLON)
        || tiles.trim_end(PADDING & !TAB).ends_with(DELIMITER)
        || (may_be_spaced && tiles.ends_with(PADDING));
    line.eat_tokens(PADDING);
    let points = Number::read(&mut line)?;
    let count = Number::read_count(&mut line);
    let is_an_entry = is_separated && names::has_any(tiles) && line.has_only(GAP);
    is_an_entry.then_some(ScoredTiles { points, tiles, count, origin: Origin::Row })
}

/// Reads `É È = E`. If the `=` ends the line, the spellings stand for nothing.
pub fn spelling(mut line: Text<'_>) -> Option<Statement<'_>> {
    let spellings = line.eat_until(EQUALS);
    let are_names = |side| Names::of_spellings(side, false).are_valid();
    if !line.eat_token(EQUALS) || !are_names(spellings) {
        return None;
    }
    // After a letter that has a case, a missing tile is more likely a mistake.
    let stands_for_nothing = line.has_only(GAP) && spellings.clone().all(letter::has_no_case);
    (stands_for_nothing || are_names(line))
        .then_some(Statement::Spelling { spellings, tiles: line })
}
