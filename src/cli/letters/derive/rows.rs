//! Cuts a sheet into rows of cells, by whichever delimiter it uses.

use csv_core::{Reader, ReaderBuilder};

use super::numbers::is_number;

/// The delimiters that are least likely to mean something else come first, and win a tie.
const DELIMITERS: &[u8] = b"\t;|,:= ";

pub struct SheetRow<'a> {
    pub line: usize,
    pub text: &'a str,
    pub cells: Vec<String>,
}

/// Returns the rows that are not empty, cut at the delimiter that gives the most entries. There are
/// no rows if no delimiter gives a letter and a number.
pub fn read(text: &str) -> Vec<SheetRow<'_>> {
    let mut best = Vec::new();
    let mut most_entries = 0;
    for &delimiter in DELIMITERS {
        let rows = cut(text, delimiter);
        let entries = rows.iter().filter(|row| row.is_an_entry()).count();
        if entries > most_entries {
            (best, most_entries) = (rows, entries);
        }
    }
    best
}

impl SheetRow<'_> {
    /// Whether it has a cell that could be a letter, and a number.
    pub fn is_an_entry(&self) -> bool {
        self.letter_column().is_some() && self.cells.iter().any(|cell| is_number(cell))
    }

    pub fn letter_column(&self) -> Option<usize> {
        let is_no_letter = |c: char| c.is_numeric() || c.is_whitespace() || c == '%';
        self.cells.iter().position(|cell| !cell.is_empty() && !cell.contains(is_no_letter))
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

fn cut(text: &str, delimiter: u8) -> Vec<SheetRow<'_>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut rows = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let mut cells = cells(&mut reader, text);
        if delimiter == b' ' {
            cells.retain(|cell| !cell.is_empty() && cell != "%");
        }
        while cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        if !cells.is_empty() {
            rows.push(SheetRow { line, text: text.trim(), cells });
        }
    }
    rows
}

fn cells(reader: &mut Reader, line: &str) -> Vec<String> {
    reader.reset();
    let line = format!("{line}\n");
    let (mut rest, mut cell, mut cells) = (line.as_bytes(), vec![0; line.len()], Vec::new());
    while !rest.is_empty() {
        let (_, read, written) = reader.read_field(rest, &mut cell);
        cells.push(String::from_utf8_lossy(&cell[..written]).trim().into());
        rest = &rest[read..];
    }
    cells
}
