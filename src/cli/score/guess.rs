//! Where a row's label ends, when no header says. This is the only place that guesses.

use std::ops::Range;

use super::balls::{BallCell, Fault, Notation};
use super::forgiven::{SPELLED_OUT, is_padding};
use super::record::{Record, delimiter_of, words};
use super::row::{Row, label_of};
use super::word::{self, Kind, is_text};

const USE_A_COLON: &str = "a colon after a name shows where it ends";

/// The most words that are tried as a label.
const MAX_WORDS: usize = 32;

pub fn read(record: &Record, notation: Notation) -> Row {
    let certain = certain_label_end(record, notation);
    let read_from =
        |start| Row { is_label_certain: certain > 0, ..split_at(record, start, notation) };
    let whole = read_from(certain);
    // A date such as `3/4/2026` is also marks.
    let first_word = words(&record.text[certain..]).next().map_or("", |(_, word)| word);
    if whole.game.is_ok() && !first_word.split(['/', '-']).any(word::is_year) {
        return whole;
    }
    let (likely, rival) = likeliest_starts(record, certain, notation);
    let row = read_from(likely);
    match rival.map(read_from) {
        Some(other) if other.game.is_ok() => choose(row, other),
        _ if row.start == record.text.len() || whole.game.is_err() => row,
        _ => whole,
    }
}

/// The end of a label that is in quotes or has a colon, or else 0.
fn certain_label_end(record: &Record, notation: Notation) -> usize {
    let is_a_name = |&end: &usize| {
        word::can_be_a_name(&record.text[..end], notation.rules)
            && end < record.text.trim_end().len()
    };
    let mut end = record.quotation.filter(is_a_name).unwrap_or(0);
    for (index, cell) in record.cells.iter().enumerate().take(record.width().saturating_sub(1)) {
        // A spreadsheet may quote balls too, but does not mix frames with a whole line.
        let is_balls =
            || notation.read(record.cell(index)).is_ok() && !record.cell(index + 1).contains(' ');
        if record.quotation.is_some()
            || !cell.is_quoted
            || !word::can_be_a_name(record.cell(index), notation.rules)
            || is_balls()
        {
            break;
        }
        end = cell.range.end + 1;
    }
    let text = &record.text;
    for (colon, _) in text.match_indices(':') {
        // The colon of a time, or one that was typed for a comma, has a digit on each side.
        let is_in_a_number = text[..colon].ends_with(char::is_numeric)
            && text[colon + 1..].starts_with(char::is_numeric);
        if colon < end || is_in_a_number {
            continue;
        }
        // After several balls, a colon is a slip or is in a comment.
        let kinds = word::kinds(&text[end..colon], notation.rules);
        let balls = kinds.iter().filter(|&&kind| kind == Kind::Balls).count();
        if balls > 1
            || kinds.len() > 1 && !kinds.iter().any(|it| matches!(it, Kind::Name | Kind::Tag))
        {
            break;
        }
        end = colon + 1;
    }
    end
}

/// The parts of the record's cells that lie within `range`.
fn parts(record: &Record, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let parts = record
        .cells
        .iter()
        .map(move |cell| cell.range.start.max(range.start)..cell.range.end.min(range.end));
    parts.filter(|part| part.start <= part.end)
}

/// Reads `record` with its balls from the byte at `start`.
fn split_at(record: &Record, start: usize, notation: Notation) -> Row {
    let text = &record.text;
    let label = if start < record.cells[0].range.end && !record.cells[0].is_quoted {
        // The balls may have another delimiter than the label has.
        label_of(text[..start].split(char::from(delimiter_of(&text[..start], None))))
    } else {
        label_of(parts(record, 0..start).map(|part| text[part].trim_matches(is_padding)))
    };
    let end = text[start..].find(" # ").map_or(text.len(), |comment| start + comment);
    let cells = parts(record, start..end).filter(|part| {
        part.end > start || start == 0 || text[..start].ends_with(char::from(record.delimiter))
    });
    let cells: Vec<_> =
        cells.map(|part| BallCell { start: part.start, text: &text[part], frame: None }).collect();
    // A table's border, as in `| 7 | 2 |`, is no hole.
    let border = usize::from(start == 0 && cells.len() > 1 && cells[0].text.trim().is_empty());
    Row { start, ..Row::new(label, &cells[border..], notation) }
}

/// A cell that has words: where each starts, its kind, and where the cell after it starts.
struct Words {
    starts: Vec<usize>,
    kinds: Vec<Kind>,
    end: usize,
}

impl Words {
    /// It stops just after a word that no label could have.
    fn of(record: &Record, part: Range<usize>, notation: Notation) -> Self {
        let (mut starts, mut kinds, mut last_word) = (Vec::new(), Vec::new(), "");
        let mut words = words(&record.text[part.clone()]).take(MAX_WORDS + 1).peekable();
        while let Some((offset, word)) = words.next() {
            let is_past_a_label =
                kinds.contains(&Kind::Balls) || kinds.ends_with(&[Kind::Number; 2]);
            let mut kind = Kind::of(word, notation.rules);
            // A name may have a number after it, but a date does not.
            let is_after_a_date =
                kinds.last() == Some(&Kind::Name) && last_word.starts_with(char::is_numeric);
            if kind == Kind::Number && is_after_a_date && words.peek().is_none()
                || kinds.len() == MAX_WORDS
            {
                kind = Kind::Balls;
            }
            starts.push(part.start + offset);
            kinds.push(kind);
            last_word = word;
            if is_past_a_label {
                break;
            }
        }
        Self { starts, kinds, end: record.text.len().min(part.end + 1) }
    }
}

/// The likeliest byte after `from` for the balls to start at, and the next likeliest.
fn likeliest_starts(record: &Record, from: usize, notation: Notation) -> (usize, Option<usize>) {
    let cells =
        parts(record, from..record.text.len()).map(|part| Words::of(record, part, notation));
    let mut cells = cells.filter(|cell| !cell.kinds.is_empty()).peekable();
    let is_a_label = |cell: &Words| is_text(&cell.kinds);
    let last_label = std::iter::from_fn(|| cells.next_if(is_a_label)).last();
    let Some(next) = cells.next() else { return (record.text.len(), None) };

    // Spaces alone may separate a label from the balls, as in `Ann X 7/`.
    let is_named =
        |&count: &usize| next.kinds[count - 1] == Kind::Name && is_text(&next.kinds[..count]);
    let named = (1..next.kinds.len()).rev().find(is_named).unwrap_or(0);
    let likely =
        if named > 0 { next.starts[named] } else { last_label.as_ref().map_or(from, |it| it.end) };
    if SPELLED_OUT.contains(&&*label_of([&record.text[from..likely]].into_iter()).to_lowercase()) {
        return (from, None);
    }

    // `Blue 1,10,7` looks just like `Ann 10,7,3`.
    if let Some(last) = last_label.filter(|_| named == 0 && record.delimiter != b'\t')
        && last.kinds.last() != Some(&Kind::Name)
        && !record.cells.iter().any(|cell| cell.is_quoted && cell.range.end + 1 == last.end)
    {
        return (likely, last.starts.last().copied());
    }
    let longer = match next.kinds[named..] {
        // `3,Ann,10,7`, `P1,10,7` and `Malcolm X,10,7`
        [Kind::Number | Kind::Tag] if cells.peek().is_some_and(is_a_label) => {
            cells.take_while(is_a_label).last().map(|cell| cell.end)
        }
        [Kind::Tag] if likely == 0 => Some(next.end),
        [Kind::Balls] if named > 0 => Some(next.end),
        // `Ann - 10 7` and `Blue 1 X 7/`. Among pin counts, such a number may be a roll too many.
        [Kind::Tag, _, ..] if named > 0 || likely == 0 => Some(next.starts[named + 1]),
        [Kind::Number, _, ..] if named > 0 && !notation.rolls => Some(next.starts[named + 1]),
        _ => None,
    };
    (likely, longer)
}

/// Chooses between the `likely` reading and a good `other`, and says if it was close.
fn choose(likely: Row, other: Row) -> Row {
    let noted = |row: Row| Row {
        warning: Some(format!("the label is taken to be \"{}\"; {USE_A_COLON}", row.label)),
        ..row
    };
    let has_shorter_label = other.start < likely.start;
    match (&likely.game, other.is_finished()) {
        (Err(_), true) => noted(other),
        (Err(Fault { cause, index }), false) if !has_shorter_label => {
            let cause = format!("{cause}; if \"{}\" is a name, {USE_A_COLON}", other.label);
            Row { game: Err(Fault { cause, index: *index }), ..likely }
        }
        (Ok(_), true) if has_shorter_label => {
            let cause = format!("this may be a ball or part of the name; {USE_A_COLON}");
            Row { game: Err(Fault::at(other.start, cause)), ..likely }
        }
        (Ok(_), false) if has_shorter_label && !likely.is_finished() => noted(likely),
        _ => likely,
    }
}
