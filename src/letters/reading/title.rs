//! Telling a title, which is skipped, from a mistyped first group, which must be refused.

use super::tokens::{self, BAR, BRACKET, COLON, DELIMITER, DIGIT, EQUALS, GAP};
use super::tokens::{Kinds, PADDING, SINGLE_QUOTE, WIDE_COLON};
use crate::letters::unicode::letter;
use crate::text::Text;

/// What might separate the score from the tiles in a mistyped line.
const BETWEEN_CELLS: Kinds = COLON | DELIMITER | EQUALS | BAR;
const BETWEEN_WORDS: Kinds = BETWEEN_CELLS | GAP | SINGLE_QUOTE | BRACKET;

/// What a word of a possible title looks like.
#[derive(Clone, Copy, PartialEq)]
enum WordShape {
    /// `A`, `é`
    Letter,
    /// `CH`, `L·L`
    Tile,
    /// `AEIOU`, `TABLE`
    Capitals,
    /// `1`, `10`, `1O`
    Score,
    Prose,
}

/// Whether skipping `line`, which is not a valid group, might lose letters.
pub fn could_be_a_group(line: Text) -> bool {
    use WordShape::{Capitals, Letter, Score, Tile};

    let mut after_label = line;
    let label = after_label.eat_until(COLON);
    // In Chinese or Japanese, one character is a word, as in the title `注：字母的分值`.
    let is_label_prose = after_label.starts_with(WIDE_COLON)
        && label.clone().all(|c| is_ideograph(c) || tokens::is(c, DIGIT | PADDING));

    // `1 point A`, `1 AEIOU`
    let starts_with_a_score =
        shapes(line).next() == Some(Score) && shapes(line).any(|shape| shape != Score);
    // `one A E`
    let lists_letters = shapes(line).zip(shapes(line).skip(1)).any(|pair| pair == (Letter, Letter));
    // `l: A E`, `A E: 1`, `five: CH`
    let lists_tiles = has_cell_of(if is_label_prose { after_label } else { line }, &[Letter, Tile]);
    // `AEIOU: 1`
    let scores_capitals = has_cell_of(line, &[Capitals]) && has_cell_of(line, &[Score]);
    // `one: AEIOU`
    let labels_capitals = has_cell_of(after_label, &[Capitals]) && !has_cell_of(label, &[Capitals]);
    starts_with_a_score || lists_letters || lists_tiles || scores_capitals || labels_capitals
}

/// Whether some cell has a word of a `wanted` shape, and no other words except scores.
fn has_cell_of(line: Text, wanted: &[WordShape]) -> bool {
    line.words(BETWEEN_CELLS).any(|cell| {
        shapes(cell).any(|shape| wanted.contains(&shape))
            && shapes(cell).all(|shape| wanted.contains(&shape) || shape == WordShape::Score)
    })
}

fn shapes(text: Text<'_>) -> impl Iterator<Item = WordShape> {
    text.words(BETWEEN_WORDS).filter_map(shape_of)
}

/// `None` if `word` is only punctuation.
fn shape_of(mut word: Text) -> Option<WordShape> {
    word.eat_while(|c| !c.is_alphabetic() && !tokens::is(c, DIGIT));
    let length = word.filter(|&c| !letter::is_mark(c)).count();
    let is_capitals = word.clone().all(|c| letter::is_capital(c) || letter::is_mark(c) || c == '·');
    match length {
        _ if word.is_empty() => None,
        1..=3 if word.starts_with(DIGIT) => Some(WordShape::Score),
        1 => Some(WordShape::Letter),
        2 | 3 if is_capitals => Some(WordShape::Tile),
        _ if is_capitals => Some(WordShape::Capitals),
        _ => Some(WordShape::Prose),
    }
}

fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{4E00}'..='\u{9FFF}')
}
