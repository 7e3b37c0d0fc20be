//! Where a row's label ends and its balls begin, when no header says.

use tallykit::bowling::Rules;

use super::balls::Notation;
use super::cells::{self, is_gap};
use super::word::{Kind, SPELLED_OUT};

/// The most words that are tried as a label when only spaces follow it.
const MAX_WORDS: usize = 32;

/// The likeliest byte for the balls to begin at, and the next likeliest.
pub struct Split {
    pub likely: usize,
    pub rival: Option<usize>,
}

/// A cell, or what comes up to a colon in one.
struct Part {
    /// Each word's start in the row, and its kind.
    starts: Vec<usize>,
    kinds: Vec<Kind>,
    end: usize,
    /// Whether a colon, a tab or a quote shows that it was meant to end here.
    is_closed: bool,
    has_colon: bool,
}

pub fn kinds(text: &str, rules: Rules) -> Vec<Kind> {
    cells::words(text, is_gap).map(|(_, word)| Kind::of(word, rules)).collect()
}

/// Whether these words have a name, and beside it only numbers that stand alone: `Week 3 - Ann B.`
fn is_text(kinds: &[Kind]) -> bool {
    let is_aside = |run: &[Kind]| {
        run.len() <= 3
            && !run.contains(&Kind::Balls)
            && !run.windows(2).any(|it| it == [Kind::Number; 2])
    };
    kinds.contains(&Kind::Name) && kinds.split(|&kind| kind == Kind::Name).all(is_aside)
}

/// Whether these words are a label, given that one is expected here: also `P1`, or `Malcolm X`.
pub fn could_be(kinds: &[Kind]) -> bool {
    match kinds {
        [] | [Kind::Number | Kind::Tag] | [Kind::Tag, Kind::Number | Kind::Tag] => true,
        [before @ .., Kind::Name, Kind::Balls] => is_text(&kinds[..=before.len()]),
        _ => is_text(kinds),
    }
}

/// Whether `row` has words and no balls.
pub fn is_title(row: &str, rules: Rules) -> bool {
    parts(row, rules).iter().all(Part::is_label) && !row.trim_matches(is_gap).is_empty()
        || !row.contains(|c: char| c.is_alphanumeric() || "×/-".contains(c))
}

/// The label that `text` makes, with one space between its cells.
pub fn tidy(text: &str) -> String {
    let cells = cells::cells(text, cells::edge_of(text));
    let words = cells.iter().flat_map(|cell| cell.text.split_whitespace());
    let label = words.collect::<Vec<_>>().join(" ");
    label.trim_matches(|c| is_gap(c) || ":-–—=[".contains(c)).into()
}

pub fn split(row: &str, notation: Notation) -> Split {
    let parts = parts(row, notation.rules);
    let (label, rest) = parts.split_at(parts.iter().take_while(|part| part.is_label()).count());
    let Some(next) = rest.first() else { return Split { likely: row.len(), rival: None } };

    // Spaces alone may part a label from the balls, as in `Ann X 7/`.
    let is_named =
        |&count: &usize| next.kinds[count - 1] == Kind::Name && is_text(&next.kinds[..count]);
    let named = (1..next.kinds.len().min(MAX_WORDS)).rev().find(is_named).unwrap_or(0);
    let likely = if named == 0 { label.last().map_or(0, |it| it.end) } else { next.starts[named] };
    if SPELLED_OUT.contains(&&*tidy(&row[..likely]).to_lowercase())
        && !label.iter().any(|it| it.has_colon)
    {
        return Split { likely: 0, rival: None };
    }

    // `Blue 1,10,7` looks just like `Ann 10,7,3`.
    let shorter = label.last().filter(|last| named == 0 && !last.is_closed).and_then(|last| {
        (last.kinds.last() != Some(&Kind::Name)).then(|| last.starts.last().copied())?
    });
    let is_followed_by_a_name = rest.get(1).is_some_and(Part::is_label);
    let longer = match next.kinds[named..] {
        // `3,Ann,10,7`, `P1,10,7` and `Malcolm X,10,7`
        [Kind::Number | Kind::Tag] if is_followed_by_a_name => {
            rest[1..].iter().take_while(|part| part.is_label()).last().map(|part| part.end)
        }
        [Kind::Tag] if likely == 0 => Some(next.end),
        [Kind::Balls] if named > 0 => Some(next.end),
        // `Ann - 10 7` and `Blue 1 X 7/`. Among pin counts, such a number may be a roll too many.
        [Kind::Tag, _, ..] if named > 0 || likely == 0 => Some(next.starts[named + 1]),
        [Kind::Number, _, ..] if named > 0 && !notation.rolls => Some(next.starts[named + 1]),
        _ => None,
    };
    Split { likely, rival: shorter.or(longer) }
}

impl Part {
    fn is_label(&self) -> bool {
        is_text(&self.kinds) || self.has_colon && could_be(&self.kinds)
    }
}

/// The parts of `row` that have words.
fn parts(row: &str, rules: Rules) -> Vec<Part> {
    let (edge, mut parts) = (cells::edge_of(row), Vec::new());
    for cell in cells::cells(row, edge) {
        let text = &row[cell.start..cell.end];
        // The colon of a time, or one that was typed for a comma, has a digit on each side.
        let is_in_a_number = |at: usize| {
            text[..at].ends_with(char::is_numeric) && text[at + 1..].starts_with(char::is_numeric)
        };
        let colons = text.match_indices(':').map(|(at, _)| at).filter(|&at| !is_in_a_number(at));
        let mut start = 0;
        for end in colons.chain([text.len()]) {
            let words: Vec<_> = cells::words(&text[start..end], is_gap).collect();
            let mut kinds = kinds(&text[start..end], rules);
            // A name may have a number after it, but a date does not.
            if let ([.., (_, name), _], [.., Kind::Name, last @ Kind::Number]) =
                (&*words, &mut *kinds)
                && name.starts_with(char::is_numeric)
            {
                *last = Kind::Balls;
            }
            let has_colon = end < text.len();
            parts.push(Part {
                starts: words.iter().map(|(at, _)| cell.start + start + at).collect(),
                kinds,
                end: cell.start + end + usize::from(has_colon),
                is_closed: has_colon || edge == b'\t' || text.starts_with('"'),
                has_colon,
            });
            start = end + 1;
        }
    }
    parts.retain(|part| !part.kinds.is_empty());
    parts
}
