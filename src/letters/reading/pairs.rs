//! Lines that need no header: a group such as `2: D G`, an entry such as `d: 2`, or a spelling.

use super::names::Names;
use super::number::Number;
use super::quotes::{is_gap, is_single_quote};
use super::statement::{ScoredTiles, Statement};
use crate::letters::letter;
use crate::text::{self, Text};

fn is_colon(c: char) -> bool {
    matches!(c, ':' | '：')
}

fn is_padding(c: char) -> bool {
    letter::is_space(c) || text::is_double_quote(c)
}

/// `2: D G`, `2;D;G`, `2 points: D G` or `2 Points - D, G`
pub fn group(mut line: Text<'_>) -> Option<ScoredTiles<'_>> {
    let is_quoted = line.eat(is_single_quote);
    let points = Number::read(&mut line, |c| c == '.')?;
    line.eat(|c| is_quoted && is_single_quote(c));
    let mut gap = line.eat_while(is_padding);
    let spaced = !gap.is_empty();
    if !line.eat(|c| is_colon(c) || matches!(c, ';' | ',')) && !gap.any(|c| c == '\t') {
        let unit = line.eat_while(|c| !is_colon(c) && !is_gap(c));
        line.eat_while(is_padding);
        let has_unit = is_unit(unit, spaced);
        // A year before a dash starts a title, and digits after one are a date.
        let has_dash = (has_unit || unit.is_empty() || is_a_dash(unit))
            && points.value.is_none_or(|value| value < 1000)
            && (is_a_dash(unit) || line.eat(text::is_dash))
            && !line.clone().find(|&c| !is_padding(c)).is_some_and(|c| c.is_ascii_digit());
        (has_dash || (has_unit && line.eat(is_colon))).then_some(())?;
    }
    Some(ScoredTiles { points, tiles: line, count: None, is_a_group: true })
}

fn is_a_dash(mut word: Text) -> bool {
    word.eat(text::is_dash) && word.is_empty()
}

/// Whether `word`, between a score and its colon, is a unit such as `points`, `pt.` or `βαθμοί`.
fn is_unit(mut word: Text, spaced: bool) -> bool {
    let Some(first) = word.next() else { return false };
    // `1O: Q Z` is a mistyped 10, and `1 A: E` has a tile on the wrong side of the colon.
    let mistyped_digit = !spaced && matches!(first, 'O' | 'o' | 'I' | 'l');
    let stray_tile = letter::is_capital(first) && word.is_empty();
    first.is_alphabetic() && !mistyped_digit && !stray_tile && !word.any(|c| c.is_ascii_digit())
}

/// `d: 2`, `d,2` or `d: 2 ×4`
pub fn entry(line: Text<'_>) -> Option<ScoredTiles<'_>> {
    read_entry(line, false)
}

/// An entry that may have only a space before its points, as in `d 2`.
pub fn spaced_entry(line: Text<'_>) -> Option<ScoredTiles<'_>> {
    read_entry(line, true)
}

fn read_entry(mut line: Text<'_>, may_be_spaced: bool) -> Option<ScoredTiles<'_>> {
    let tiles = line.eat_while(|c| !is_colon(c) && !c.is_ascii_digit() && !text::is_dash(c));
    let ends_a_cell = tiles.trim_end(|c| c != '\t' && is_padding(c)).last();
    let is_apart = line.eat(is_colon)
        || matches!(ends_a_cell, Some(',' | ';' | '\t'))
        || (may_be_spaced && tiles.last().is_some_and(is_padding));
    line.eat_while(is_padding);
    let points = Number::read(&mut line, |c| c == '.')?;
    let count = Number::read_count(&mut line);
    let is_entry = is_apart && Names::of_tiles(tiles, false).next().is_some() && line.all(is_gap);
    is_entry.then_some(ScoredTiles { points, tiles, count, is_a_group: false })
}

/// `É È = E`, or marks that stand for nothing, with nothing after the `=`
pub fn spelling(mut line: Text<'_>) -> Option<Statement<'_>> {
    let spellings = line.eat_while(|c| c != '=');
    let are_names = |side| Names::of_spellings(side, false).are_good();
    // After a letter with case, a missing tile is more likely a slip.
    let is_for_nothing =
        |mut tiles: Text| tiles.all(is_gap) && { spellings }.all(letter::has_no_case);
    (line.eat(|c| c == '=') && are_names(spellings) && (are_names(line) || is_for_nothing(line)))
        .then_some(Statement::Spelling { spellings, tiles: line })
}
