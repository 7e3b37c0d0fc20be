//! Finds where a row's label ends when no header says. A row that can be read in two ways is refused.

use std::ops::Range;

use super::balls::Notation;
use super::cells::BallCell;
use super::fault::{Cause, Fault};
use super::reading::{Extent, Reading, label_of};
use super::word::{self, SPELLED_OUT, WordKind, is_gap, is_label, is_padding, words};
use crate::cli::headings::games::Role;
use crate::cli::records::Record;

const USE_A_COLON: &str = "a colon and a space after a name show where it ends";

/// The most words that are tried as a label.
const MAX_WORDS: usize = 32;

/// Also returns whether quotes or a colon marked the label, so that its words do not matter.
pub fn read(row: &Record, notation: Notation) -> (Reading, bool) {
    let certain = certain_label_end(row, notation);
    let read_from = |start| split_at(row, start, notation);
    let first_word = words(&row.text[certain..]).next().map_or("", |(_, word)| word);
    let starts_with_a_name = first_word.starts_with(char::is_alphabetic)
        && WordKind::of(first_word, notation.rules) == WordKind::Name;
    // Unless a name comes first, all the rest of the row may be balls.
    let whole = (!starts_with_a_name).then(|| read_from(certain));
    let whole = match whole.filter(|whole| whole.game.is_ok()) {
        // A date such as `3/4/2026` can be read as marks too, so a year calls for a closer look.
        Some(whole) if !first_word.split(['/', '-']).any(word::is_year) => {
            return (whole, certain > 0);
        }
        whole => whole,
    };
    let (likely, rival) = likeliest_starts(row, certain, notation);
    let reading = read_from(likely);
    let rival = rival
        .map(read_from)
        .filter(|it| it.game.is_ok())
        .or_else(|| inside_a_time(row, likely, notation));
    let reading = match rival {
        Some(other) => choose(reading, other),
        _ if reading.start == row.text.len() => reading,
        _ => whole.unwrap_or(reading),
    };
    (reading, certain > 0)
}

/// The byte after a label that is in quotes or ends in a colon, or 0 if there is no such label.
fn certain_label_end(row: &Record, notation: Notation) -> usize {
    let (text, mut end) = (&row.text, quoted_label_end(row, notation));
    for (colon, _) in text.match_indices(':').take(MAX_WORDS) {
        if colon < end {
            continue;
        }
        let kinds = word::kinds(&text[end..colon], notation.rules);
        let balls = kinds.iter().filter(|&&kind| kind == WordKind::Balls).count();
        let has_a_name = kinds.contains(&WordKind::Name) || kinds.contains(&WordKind::Tag);
        // The colon of a time, or one that was typed for a comma, has a digit on each side.
        let is_in_a_number = text[..colon].ends_with(char::is_numeric)
            && text[colon + 1..].starts_with(char::is_numeric);
        let word_start = words(&text[..colon]).last().map_or(0, |word| word.0);
        let is_in_a_time =
            || words(&text[word_start..]).next().is_some_and(|it| word::is_date(it.1));
        if is_in_a_number && (!has_a_name && kinds != [WordKind::Balls] || is_in_a_time()) {
            continue;
        }
        // After several balls, a colon is a typo or is in a comment.
        if balls > 1
            || kinds.len() > 1 && !has_a_name
            || is_in_a_number && notation.read(&text[end..colon]).is_ok()
        {
            break;
        }
        end = colon + 1;
    }
    end
}

fn quoted_label_end(row: &Record, notation: Notation) -> usize {
    // Only a space follows the label in `"Team X" X 7/`.
    if let Some((label, after)) = row.cell(0).strip_prefix('"').and_then(|it| it.split_once("\" "))
        && !row.cells[0].is_quoted
        && word::can_be_a_name(label, notation.rules)
    {
        return after.as_ptr().addr() - row.text.as_ptr().addr();
    }
    let mut end = 0;
    for (index, pair) in row.cells.windows(2).enumerate().take_while(|(_, pair)| pair[0].is_quoted)
    {
        let (text, is_balls) = (row.cell(index), notation.read(row.cell(index)).is_ok());
        // A spreadsheet may quote every cell. Then only its words show that one is a name.
        let is_a_name =
            word::can_be_a_name(text, notation.rules) || !is_balls && !pair[1].is_quoted;
        // A cell that could be either is a name only if the next is a whole line, since no file mixes
        // single frames with a line.
        if !is_a_name || is_balls && !row.cell(index + 1).contains(' ') {
            break;
        }
        end = pair[1].range.start;
    }
    end
}

/// The reading of `Red 1:10,7,3` in which what looks like a time, at the end of the label, has its
/// colon and its first ball. `None` if there is no such reading.
fn inside_a_time(row: &Record, start: usize, notation: Notation) -> Option<Reading> {
    let label: Vec<_> = words(&row.text[..start]).take(MAX_WORDS).collect();
    let (&(word_start, last), before) = label.split_last()?;
    let colon = last.find(':').filter(|_| word::is_date(last) && !last.contains('T'))?;
    let reading = split_at(row, word_start + colon + 1, notation);
    // Nearly any minutes can be read as a frame, so a time that follows no name is not in doubt.
    let follows_a_name = before.last().is_some_and(|word| !word::is_date(word.1));
    let is_a_first_ball = if notation.rolls {
        !last[colon..].starts_with(":0")
    } else {
        colon == 1 && reading.is_finished()
    };
    let is_plausible = follows_a_name || before.is_empty() && is_a_first_ball;
    (reading.game.is_ok() && is_plausible).then_some(reading)
}

/// The parts of the row's cells that lie within `range`, each with whether it is a whole quoted cell.
fn parts(row: &Record, range: Range<usize>) -> impl Iterator<Item = (Range<usize>, bool)> {
    row.cells.iter().filter_map(move |cell| {
        let part = cell.range.start.max(range.start)..cell.range.end.min(range.end);
        (part.start <= part.end).then(|| (part.clone(), cell.is_quoted && part == cell.range))
    })
}

/// The label that ends at the byte at `end`, without what sets it apart from the balls.
fn label_before(row: &Record, end: usize) -> String {
    let text = &row.text;
    if let Some(label) = text[..end].strip_suffix(':').filter(|_| !row.cells[0].is_quoted) {
        return label.trim_matches(is_padding).replace('\t', " ");
    }
    let part = |(part, is_quoted): (Range<usize>, bool)| {
        let unquoted = || {
            text[part.clone()]
                .trim_matches(is_padding)
                .trim_end_matches(|c| is_gap(c) || ":-–—=[".contains(c))
        };
        if is_quoted { &text[part.clone()] } else { unquoted() }
    };
    label_of(parts(row, 0..end).map(part))
}

/// Reads `row` with its balls from the byte at `start`.
fn split_at(row: &Record, start: usize, notation: Notation) -> Reading {
    let text = &row.text;
    let end = text[start..].find(" # ").map_or(text.len(), |comment| start + comment);
    // An empty part at `start` counts as an empty cell only if it is a whole cell.
    let starts_a_cell = start == 0 || text[..start].ends_with(char::from(row.delimiter));
    let cell = |(part, _): (Range<usize>, _)| BallCell {
        start: part.start,
        text: &text[part],
        frame: None,
    };
    let mut cells: Vec<_> = parts(row, start..end).map(cell).collect();
    if !starts_a_cell && cells.first().is_some_and(|first| first.content().is_empty()) {
        cells.remove(0);
    }
    let label = label_before(row, start);
    // Empty cells before the balls are empty columns, if no ball can be missing from them.
    let balls = &cells[cells.iter().take_while(|cell| cell.content().is_empty()).count()..];
    let mut reading = Reading::new(label.clone(), balls, notation);
    if balls.len() > 1
        && balls.len() < cells.len()
        && reading.game.is_ok()
        && !reading.is_finished()
    {
        reading.game = Err(Cause::EmptyCell.at(cells[0].start));
    }
    reading.start = start;
    reading.may_be_part_of_a_game(balls, notation);
    let is_set_apart = starts_a_cell || text[..start].ends_with(':');
    if matches!(reading.extent, Extent::Ball(_)) && !is_set_apart {
        reading.extent = Extent::Unsure;
    }
    if label.contains(char::is_numeric) {
        reading.name =
            label_of(words(&label).map(|word| word.1).filter(|word| !word::is_date(word)));
    }
    reading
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
    fn of(row: &Record, part: Range<usize>, notation: Notation) -> Self {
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
fn likeliest_starts(row: &Record, from: usize, notation: Notation) -> (usize, Option<usize>) {
    let cells =
        parts(row, from..row.text.len()).map(|(part, _)| CellWords::of(row, part, notation));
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
    if SPELLED_OUT.contains(&&*row.text[from..likely].trim_matches(is_gap).to_lowercase()) {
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
        [WordKind::Balls] if named > 0 && !row.text[likely..].starts_with(char::is_numeric) => {
            Some(next.end)
        }
        // `Ann - 10 7` and `Blue 1 X 7/`. Among pin counts, such a number may be a roll too many.
        [WordKind::Tag, _, ..] if named > 0 || likely == 0 => Some(next.starts[named + 1]),
        [WordKind::Number, _, ..] if named > 0 && !notation.rolls => Some(next.starts[named + 1]),
        _ => None,
    };
    (likely, longer)
}

/// Chooses between the `likely` reading and an `other` that is a legal game. A finished game is taken
/// over an impossible one. If both are possible, or neither is sure, the row is refused.
fn choose(likely: Reading, other: Reading) -> Reading {
    let has_shorter_label = other.start < likely.start;
    // `Ann 72 X` starts with a frame, though `Lane 12 X` and `Ann 7 2` may not.
    let between = other.label.get(likely.label.len()..).unwrap_or_default().trim();
    let starts_with_a_frame = between.len() > 1
        && between.parse::<u16>().is_ok()
        && Role::of(&likely.label) == Role::Other;
    let fault = match &likely.game {
        Ok(_) if starts_with_a_frame => return likely,
        Err(_) if other.is_finished() => return other,
        Err(_) if has_shorter_label => return likely,
        Ok(_) if likely.is_finished() && !other.is_finished() || !other.has_balls() => {
            return likely;
        }
        Err(Fault { cause, index }) => Fault {
            index: *index,
            ..Fault::new(format!("{cause}; if \"{}\" is a name, {USE_A_COLON}", other.label))
        },
        Ok(_) => Fault::at(
            likely.start.min(other.start),
            format!("this may be a ball or part of the name; {USE_A_COLON}"),
        ),
    };
    likely.refused(fault)
}
