//! Reads a sheet of letters, each with its count or its percentage.

use std::collections::BTreeSet;

use super::numbers::{self, is_number};
use super::rows::{self, SheetRow};
use super::tiles::{TileSplitter, Uses, add_use};
use crate::cli::console::{Console, Stop};
use crate::cli::input::Input;
use crate::cli::letters::file::read_whole;

/// The words of a heading that pick one of several columns of numbers, in order of preference.
const HEADINGS: [&str; 6] = ["count", "occurrence", "freq", "percent", "share", "%"];

const EXPECTED: &str = "expected a letter and its count or percentage, as in e,12.7";

/// Reads the uses of each tile, and notes the rows that it passed over.
pub fn read(input: &mut Input, tiles: &mut TileSplitter, console: &Console) -> Result<Uses, Stop> {
    let text = read_whole(input)?;
    let mut notes = Vec::new();
    let uses = add_up(&text, tiles, &mut notes);
    for note in notes {
        console.remark(&note)?;
    }
    Ok(uses.map_err(|why| format!("{}: {why}", input.name))?)
}

fn add_up(text: &str, tiles: &mut TileSplitter, notes: &mut Vec<String>) -> Result<Uses, String> {
    let rows = rows::read(text);
    let (header, entries) = find_entries(&rows, notes);
    let first = entries.first().ok_or(format!("no row can be read; {EXPECTED}"))?;
    let letter_column = first.letter_column().unwrap_or(0);
    let number_column = number_column(header, &entries)?;

    let mut seen = BTreeSet::new();
    for row in &entries {
        let (line, letter) = (row.line, row.cell(letter_column));
        if letter.is_empty() || !is_number(row.cell(number_column)) {
            return Err(format!("line {line}: {EXPECTED}, not {}", row.text));
        } else if !seen.insert(letter) {
            return Err(format!("line {line}: \"{letter}\" comes twice"));
        }
    }
    let cells: Vec<_> = entries.iter().map(|row| row.cell(number_column)).collect();
    let amounts = numbers::read_column(&cells)?;

    let (mut uses, mut found) = (Uses::new(), Vec::new());
    for (row, amount) in entries.iter().zip(amounts) {
        let (line, letter) = (row.line, row.cell(letter_column));
        if letter.chars().filter(|c| c.is_alphabetic()).count() <= 3
            && tiles.look_up(letter, &mut found)?
        {
            for &tile in &found {
                add_use(&mut uses, tile, amount);
            }
        } else {
            notes.push(format!("line {line} is left out: \"{letter}\" has no tile"));
        }
    }
    if uses.iter().all(|&amount| amount == 0.0) {
        return Err("no tile has a number above 0".into());
    }
    Ok(uses)
}

/// The header, if there is one, and the rows of letters. Titles, comments and totals are noted.
fn find_entries<'a>(
    rows: &'a [SheetRow<'a>],
    notes: &mut Vec<String>,
) -> (Option<&'a SheetRow<'a>>, Vec<&'a SheetRow<'a>>) {
    let (mut header, mut entries) = (None, Vec::new());
    for row in rows {
        let label = row.cell(row.letter_column().unwrap_or(0)).to_lowercase();
        // A row that starts with a single letter is an entry with a bad number, and not a title.
        let is_lone_letter = label.chars().count() == 1 && label.chars().all(char::is_alphabetic);
        let is_a_title = entries.is_empty() && !row.is_an_entry() && !is_lone_letter;
        if is_a_title {
            header = Some(row).filter(|row| row.cells.len() > 1);
        }
        if is_a_title || row.text.starts_with("# ") || label == "total" || label == "sum" {
            notes.push(format!("line {} is passed over: {}", row.line, row.text));
        } else {
            entries.push(row);
        }
    }
    (header, entries)
}

/// The only column of numbers, or else the one that the header names.
fn number_column(header: Option<&SheetRow>, entries: &[&SheetRow]) -> Result<usize, String> {
    let mut columns = BTreeSet::new();
    for row in entries {
        for (column, cell) in row.cells.iter().enumerate() {
            if is_number(cell) {
                columns.insert(column);
            }
        }
        if columns.len() > 1 && header.is_none_or(|it| row.cells.len() > it.cells.len()) {
            return Err(format!(
                "line {}: {} may have a decimal comma or several columns of numbers; \
                 put a number with a comma in quotes, or name every column in a header",
                row.line, row.text
            ));
        }
    }
    let Some(header) = header.filter(|_| columns.len() > 1) else {
        return Ok(columns.first().copied().unwrap_or(1));
    };
    for word in HEADINGS {
        let has_word = |column: &usize| header.cell(*column).to_lowercase().contains(word);
        match columns.iter().copied().filter(has_word).collect::<Vec<_>>()[..] {
            [] => {}
            [column] => return Ok(column),
            _ => break,
        }
    }
    Err("it has several columns of numbers; keep one, or call just one of them Count".into())
}
