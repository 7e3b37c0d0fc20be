//! Rows of cells under headings. Text and JSON both become these, for tiles and for frequencies.

use std::collections::BTreeMap;
use std::io::Cursor;

use crate::cli::headings::tiles::Role;
use crate::cli::input::Input;
use crate::cli::records::{Record, Splitter};

/// The cells that are not empty, by their column.
pub type Cells = BTreeMap<usize, String>;

pub struct Row {
    /// What messages call it, such as `line 3`.
    pub place: String,
    /// The line as it was typed. It is empty for JSON.
    pub text: String,
    pub cells: Cells,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(&column).map_or("", String::as_str)
    }

    pub fn passed_over(&self) -> String {
        format!("{} is passed over: {}", self.place, self.text)
    }
}

#[derive(Default)]
pub struct Table {
    pub headings: Cells,
    pub rows: Vec<Row>,
    pub is_json: bool,
}

/// The headings that `--columns` gave.
pub fn named(columns: &str) -> Cells {
    columns
        .split(',')
        .map(|name| if name.is_empty() { "-" } else { name.trim() }.into())
        .enumerate()
        .collect()
}

pub fn roles(headings: &Cells) -> Vec<(usize, Role)> {
    headings.iter().map(|(&column, heading)| (column, Role::of(heading))).collect()
}

/// The column with the first of the `wanted` roles that any has.
pub fn find(headings: &Cells, wanted: &[Role]) -> Result<Option<usize>, String> {
    let roles = roles(headings);
    for &role in wanted {
        let mut columns = roles.iter().filter(|it| it.1 == role).map(|it| it.0);
        let Some(column) = columns.next() else { continue };
        let Some(other) = columns.next() else { return Ok(Some(column)) };
        let (one, other) = (&headings[&column], &headings[&other]);
        return Err(format!("\"{one}\" and \"{other}\" are named for the same thing: rename one"));
    }
    Ok(None)
}

/// Splits `text` at the delimiter that gives the most entries, or the earliest of those that tie.
/// There are no rows if none gives an entry.
pub fn split(
    text: &str,
    delimiters: &[u8],
    entries: impl Fn(&[Row]) -> usize,
) -> Result<Vec<Row>, String> {
    let (mut best, mut most) = (Ok(Vec::new()), 0);
    for &delimiter in delimiters.iter().filter(|it| text.as_bytes().contains(it)) {
        let mut rows = Vec::new();
        let ended = split_at(text, delimiter, &mut rows);
        let count = entries(&rows);
        if count > most {
            (best, most) = (ended.map(|()| rows), count);
        }
    }
    best
}

fn split_at(text: &str, delimiter: u8, rows: &mut Vec<Row>) -> Result<(), String> {
    let mut input = Input::new(String::new(), Cursor::new(text.to_owned()), None)?;
    let mut splitter = Splitter::new(&[delimiter]);
    splitter.delimiter = Some(delimiter);
    loop {
        let line = input.read_line(text.len())?;
        if line.is_empty() {
            return Ok(());
        }
        let place = format!("line {}", input.line());
        let record = splitter.read(&line, &mut input);
        let record = record
            .map_err(|_| format!("{place}: a quote is not closed; close it, or take it out"))?;
        if !record.looks_like_a_rule() {
            let text = line.trim().trim_end_matches([',', ';']).into();
            rows.push(Row { place, text, cells: cells(&record) });
        }
    }
}

/// The cells before any comment. A run of spaces is one delimiter.
fn cells(record: &Record) -> Cells {
    let mut cells = Cells::new();
    for (index, text) in record.texts().enumerate() {
        let comment = comment_in(record, index);
        let text = text[..comment.unwrap_or(text.len())].trim();
        let is_spaced = record.delimiter == b' ';
        if !(text.is_empty() || is_spaced && text == "%") {
            cells.insert(if is_spaced { cells.len() } else { index }, text.into());
        }
        if comment.is_some() {
            break;
        }
    }
    cells
}

/// Where a comment starts in a cell. A `#` may also be the blank, part of a note, or an error such
/// as `#REF!`.
fn comment_in(record: &Record, index: usize) -> Option<usize> {
    let (cell, text) = (&record.cells[index], record.cell(index));
    let start = text.find('#').filter(|_| !record.has_a_border)?;
    let after = &text[start + 1..];
    let is_an_error =
        after.contains(['!', '?', '/']) && !after.contains(|c: char| c == ' ' || c.is_lowercase());
    let is_spaced = after.starts_with(' ') || after.is_empty() && record.delimiter == b' ';
    let starts_the_row = index == 0 && start == 0 && !after.is_empty();
    let may_hide_cells = index + 1 < record.cells.len() && !is_spaced;
    (!is_an_error && (starts_the_row || !cell.is_quoted && !may_hide_cells)).then_some(start)
}
