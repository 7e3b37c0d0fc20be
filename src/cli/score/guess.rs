//! Finds where a row's label ends when no header says. This is the only module that guesses.

use std::ops::Range;

use super::balls::{BallCell, Fault, Notation};
use super::forgiven::{SPELLED_OUT, is_padding};
use super::reading::{Reading, label_of};
use super::row::{Row, delimiter_of, words};
use super::word::{self, WordKind, is_label};

const USE_A_COLON: &str = "a colon after a name shows where it ends";

/// The most words that are tried as a label.
const MAX_WORDS: usize = 32;

pub fn read(row: &Row, notation: Notation) -> Reading {
    let certain = certain_label_end(row, notation);
    let read_from =
        |start| Reading { is_label_certain: certain > 0, ..split_at(row, start, notation) };
    let first_word = words(&row.text[certain..]).next().map_or("", |(_, word)| word);
    let starts_with_a_name = first_word.starts_with(char::is_alphabetic)
        && WordKind::of(first_word, notation.rules) == WordKind::Name;
    // Unless a name comes first, all the rest of the row may be balls.
    let whole = (!starts_with_a_name).then(|| read_from(certain));
    let whole = match whole.filter(|whole| whole.game.is_ok()) {
        // A date such as `3/4/2026` can be read as marks too, so a year calls for a closer look.
        Some(whole) if !first_word.split(['/', '-']).any(word::is_year) => return whole,
        whole => whole,
    };
    let (likely, rival) = likeliest_starts(row, certain, notation);
    let reading = read_from(likely);
    match rival.map(read_from) {
        Some(other) if other.game.is_ok() => choose(reading, other),
        _ if reading.start == row.text.len() => reading,
        _ => whole.unwrap_or(reading),
    }
}

/// The byte after a label that is in quotes or ends in a colon, or 0 if there is no such label.
fn certain_label_end(row: &Row, notation: Notation) -> usize {
    let is_a_name = |&end: &usize| {
        word::can_be_a_name(&row.text[..end], notation.rules) && end < row.text.trim_end().len()
    };
    let mut end = row.quotation.filter(is_a_name).unwrap_or(0);
    for index in 0..row.width().saturating_sub(1) {
        let (cell, text) = (&row.cells[index], row.cell(index));
        if row.quotation.is_some() || !cell.is_quoted || !word::can_be_a_name(text, notation.rules)
        {
            break;
        }
        // A spreadsheet may quote balls too. A cell that could be either is a name only if the next
        // cell is a whole line, since no file mixes single frames with a line.
        if notation.read(text).is_ok() && !row.cell(index + 1).contains(' ') {
            break;
        }
        end = cell.range.end + 1;
    }
    let text = &row.text;
    for (colon, _) in text.match_indices(':') {
        // The colon of a time, or one that was typed for a comma, has a digit on each side.
        let is_in_a_number = text[..colon].ends_with(char::is_numeric)
            && text[colon + 1..].starts_with(char::is_numeric);
        if colon < end || is_in_a_number {
            continue;
        }
        // After several balls, a colon is a typo or is in a comment.
        let kinds = word::kinds(&text[end..colon], notation.rules);
        let balls = kinds.iter().filter(|&&kind| kind == WordKind::Balls).count();
        let has_a_name = kinds.contains(&WordKind::Name) || kinds.contains(&WordKind::Tag);
        if balls > 1 || kinds.len() > 1 && !has_a_name {
            break;
        }
        end = colon + 1;
    }
    end
}

/// The parts of the row's cells that lie within `range`.
fn parts(row: &Row, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let parts = row
        .cells
        .iter()
        .map(move |cell| cell.range.start.max(range.start)..cell.range.end.min(range.end));
    parts.filter(|part| part.start <= part.end)
}

/// Reads `row` with its balls from the byte at `start`.
fn split_at(row: &Row, start: usize, notation: Notation) -> Reading {
    let text = &row.text;
    let label = if start < row.cells[0].range.end && !row.cells[0].is_quoted {
        // The label may use a different delimiter from the balls.
        label_of(text[..start].split(char::from(delimiter_of(&text[..start], None))))
    } else {
        label_of(parts(row, 0..start).map(|part| text[part].trim_matches(is_padding)))
    };
    let end = text[start..].find(" # ").map_or(text.len(), |comment| start + comment);
    // An empty part at `start` counts as an empty cell only if it is a whole cell.
    let starts_a_cell = start == 0 || text[..start].ends_with(char::from(row.delimiter));
    let cells: Vec<_> = parts(row, start..end)
        .filter(|part| part.end > start || starts_a_cell)
        .map(|part| BallCell { start: part.start, text: &text[part], frame: None })
        .collect();
    // The empty cell before a table's border, as in `| 7 | 2 |`, is not a missing ball.
    let border = usize::from(start == 0 && cells.len() > 1 && cells[0].text.trim().is_empty());
    Reading { start, ..Reading::new(label, &cells[border..], notation) }
}

/// The first words of a cell.
struct CellWords {
    /// The byte of the row at which each word starts.
    starts: Vec<usize>,
    kinds: Vec<WordKind>,
    /// The byte at which the next cell starts.
    end: usize,
}

impl CellWords {
    /// Stops one word after it is clear that the words are not a label, since the rest do not matter.
    fn of(row: &Row, part: Range<usize>, notation: Notation) -> Self {
        let (mut starts, mut kinds, mut last_word) = (Vec::new(), Vec::new(), "");
        let mut words = words(&row.text[part.clone()]).take(MAX_WORDS + 1).peekable();
        while let Some((offset, word)) = words.next() {
            let is_past_a_label =
                kinds.contains(&WordKind::Balls) || kinds.ends_with(&[WordKind::Number; 2]);
            let mut kind = WordKind::of(word, notation.rules);
            // A number after a name may belong to it, as in `Blue 1`. After a date, it is a ball.
            let is_after_a_date =
                kinds.last() == Some(&WordKind::Name) && last_word.starts_with(char::is_numeric);
            if kind == WordKind::Number && is_after_a_date && words.peek().is_none()
                || kinds.len() == MAX_WORDS
            {
                kind = WordKind::Balls;
            }
            starts.push(part.start + offset);
            kinds.push(kind);
            last_word = word;
            if is_past_a_label {
                break;
            }
        }
        Self { starts, kinds, end: row.text.len().min(part.end + 1) }
    }
}

/// Returns the byte, at or after `from`, at which the balls most likely start. If there is another
/// plausible start, it returns that too.
fn likeliest_starts(row: &Row, from: usize, notation: Notation) -> (usize, Option<usize>) {
    let cells = parts(row, from..row.text.len()).map(|part| CellWords::of(row, part, notation));
    let mut cells = cells.filter(|cell| !cell.kinds.is_empty()).peekable();
    let is_a_label = |cell: &CellWords| is_label(&cell.kinds);
    let mut last_label = None;
    while let Some(cell) = cells.next_if(is_a_label) {
        last_label = Some(cell);
    }
    let Some(next) = cells.next() else { return (row.text.len(), None) };

    // Spaces alone may separate a label from the balls, as in `Ann X 7/`. So `named` is how
    // many words of this cell still belong to the label.
    let is_named =
        |&count: &usize| next.kinds[count - 1] == WordKind::Name && is_label(&next.kinds[..count]);
    let named = (1..next.kinds.len()).rev().find(is_named).unwrap_or(0);
    let likely =
        if named > 0 { next.starts[named] } else { last_label.as_ref().map_or(from, |it| it.end) };
    // `Strike 7/` is a game with a bad mark, and not a bowler called Strike.
    if SPELLED_OUT.contains(&&*label_of([&row.text[from..likely]]).to_lowercase()) {
        return (from, None);
    }

    // The last word of the label may be a ball: `Blue 1,10,7` looks just like `Ann 10,7,3`.
    if let Some(last) = last_label.filter(|_| named == 0 && row.delimiter != b'\t')
        && last.kinds.last() != Some(&WordKind::Name)
        && !row.cells.iter().any(|cell| cell.is_quoted && cell.range.end + 1 == last.end)
    {
        return (likely, last.starts.last().copied());
    }
    // Or the label may be longer than it seems, as in these examples.
    let longer = match next.kinds[named..] {
        // `3,Ann,10,7`, `P1,10,7` and `Malcolm X,10,7`
        [WordKind::Number | WordKind::Tag] if cells.peek().is_some_and(is_a_label) => {
            cells.take_while(is_a_label).last().map(|cell| cell.end)
        }
        [WordKind::Tag] if likely == 0 => Some(next.end),
        [WordKind::Balls] if named > 0 => Some(next.end),
        // `Ann - 10 7` and `Blue 1 X 7/`. Among pin counts, such a number may be a roll too many.
        [WordKind::Tag, _, ..] if named > 0 || likely == 0 => Some(next.starts[named + 1]),
        [WordKind::Number, _, ..] if named > 0 && !notation.rolls => Some(next.starts[named + 1]),
        _ => None,
    };
    (likely, longer)
}

/// Chooses between the `likely` reading and an `other` that is a legal game. When it is a close call,
/// the row gets a warning or is refused.
fn choose(likely: Reading, other: Reading) -> Reading {
    let noted = |reading: Reading| Reading {
        warning: Some(format!("the label is taken to be \"{}\"; {USE_A_COLON}", reading.label)),
        ..reading
    };
    let has_shorter_label = other.start < likely.start;
    match (&likely.game, other.is_finished()) {
        (Err(_), true) => noted(other),
        (Err(Fault { cause, index }), false) if !has_shorter_label => {
            let cause = format!("{cause}; if \"{}\" is a name, {USE_A_COLON}", other.label);
            Reading { game: Err(Fault { cause, index: *index }), ..likely }
        }
        (Ok(_), true) if has_shorter_label => {
            let cause = format!("this may be a ball or part of the name; {USE_A_COLON}");
            Reading { game: Err(Fault::at(other.start, cause)), ..likely }
        }
        (Ok(_), false) if has_shorter_label && !likely.is_finished() => noted(likely),
        _ => likely,
    }
}
