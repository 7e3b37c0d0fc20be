//! Reads a sheet of letters, each with its count or its percentage.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::numbers::{self, is_number};
use super::tiles::{TileSplitter, Uses, add_use};
use crate::cli::console::{Console, Stop};
use crate::cli::headings::tiles::{MEASURES, Role};
use crate::cli::input::Input;
use crate::cli::letters::file::read_whole;
use crate::cli::letters::json::{self, shape, shape::Shape};
use crate::cli::letters::table::{self, Cells, Row, Table};

const EXPECTED: &str = "expected a letter and its count or percentage, as in e,12.7";
const FOR_WORDS: &str = "for a list of words, give --from-words";

/// Reads the uses of each tile, and notes the rows that it passed over.
pub fn read(
    input: &mut Input,
    columns: Option<&str>,
    tiles: &mut TileSplitter,
    console: &Console,
) -> Result<Uses, Stop> {
    let (text, mut notes) = (read_whole(input, FOR_WORDS)?, Vec::new());
    let uses = find_table(&text, columns, &mut notes).and_then(|it| add_up(&it, tiles, &mut notes));
    for note in notes {
        console.remark(&note)?;
    }
    Ok(uses.map_err(|why| format!("{}: {why}", input.name))?)
}

/// The headings, if there are any, and the rows of letters. Titles, comments and totals are noted.
fn find_table(text: &str, columns: Option<&str>, notes: &mut Vec<String>) -> Result<Table, String> {
    let named = columns.map(table::named);
    if let (Some(list), Some(named)) = (columns, &named)
        && (letter_column(named)?.is_none() || measure_column(named)?.is_none())
    {
        return Err(format!("--columns needs letter and count, as in letter,-,count, not {list}"));
    }
    if json::is_json(text) {
        return match shape::find(&json::parse(text)?, "count", named.as_ref(), notes)? {
            Shape::List(table) => Ok(table),
            Shape::Keyed(members) => shape::keyed_table(members.iter(), "count"),
        };
    }
    // The delimiters that are least likely to mean something else come first.
    let rows =
        table::split(text, b"\t;|,:= ", |rows| rows.iter().filter(|row| is_an_entry(row)).count())?;
    let mut table = Table::default();
    for row in rows {
        let label =
            first_word(&row).map(|column| row.cell(column).to_lowercase()).unwrap_or_default();
        // A row that starts with a single letter is an entry with a bad number, and not a title.
        let is_lone_letter = label.chars().count() == 1 && label.chars().all(char::is_alphabetic);
        let is_a_header = table::roles(&row.cells).iter().any(|it| it.1.is_of_letters());
        let is_a_title =
            table.rows.is_empty() && (is_a_header || !is_an_entry(&row) && !is_lone_letter);
        if is_a_title || row.cells.is_empty() || label == "total" || label == "sum" {
            notes.push(row.passed_over());
        } else {
            table.rows.push(row);
            continue;
        }
        if is_a_title && row.cells.len() > 1 {
            table.headings = row.cells;
        }
    }
    Ok(Table { headings: named.unwrap_or(table.headings), ..table })
}

fn is_an_entry(row: &Row) -> bool {
    first_word(row).is_some() && row.cells.values().any(|cell| is_number(cell))
}

/// The first column that could hold a letter.
fn first_word(row: &Row) -> Option<usize> {
    let is_no_letter = |c: char| c.is_numeric() || c.is_whitespace() || c == '%';
    row.cells.iter().find(|(_, cell)| !cell.contains(is_no_letter)).map(|(&column, _)| column)
}

fn letter_column(headings: &Cells) -> Result<Option<usize>, String> {
    table::find(headings, &[Role::Letter, Role::Tiles])
}

fn measure_column(headings: &Cells) -> Result<Option<usize>, String> {
    table::find(
        headings,
        MEASURES.map(|word| [Role::Measure(word), Role::Mentions(word)]).as_flattened(),
    )
}

/// The only column of numbers, or else the one that a heading names.
fn number_column(table: &Table, letters: usize) -> Result<usize, String> {
    let mut columns = BTreeSet::new();
    for row in &table.rows {
        columns.extend(
            row.cells.iter().filter(|it| *it.0 != letters && is_number(it.1)).map(|it| *it.0),
        );
        if columns.len() > 1 && row.cells.keys().last() > table.headings.keys().last() {
            return Err(format!(
                "{}: {} may have a decimal comma or several columns of numbers; \
                 put a number with a comma in quotes, or name every column",
                row.place, row.text
            ));
        }
    }
    let mut headings = table.headings.clone();
    // A title may be taken for the headings, unless they name the letters too.
    if letter_column(&headings)?.is_none() {
        headings.retain(|column, _| columns.contains(column));
    }
    columns.retain(|column| headings.get(column).is_none_or(|name| Role::of(name) != Role::Index));
    match (measure_column(&headings)?, &Vec::from_iter(columns)[..]) {
        (Some(column), _) | (None, &[column]) => Ok(column),
        (None, []) => Err(format!("no column says how often a letter occurs; {EXPECTED}")),
        (None, _) => Err("it has several columns of numbers; name just one of them Count".into()),
    }
}

fn add_up(
    table: &Table,
    tiles: &mut TileSplitter,
    notes: &mut Vec<String>,
) -> Result<Uses, String> {
    let first = table.rows.first().ok_or(format!("no row can be read; {EXPECTED}; {FOR_WORDS}"))?;
    let named =
        letter_column(&table.headings)?.filter(|&it| table.is_json || !is_number(first.cell(it)));
    let letters = named.or(first_word(first)).unwrap_or(0);
    // A language has few tiles of several letters, and any list has some words of one or two.
    let is_a_word = |row: &&Row| {
        row.cell(letters).nfc().filter(|&c| c.is_alphabetic() && !is_combining_mark(c)).count() > 1
    };
    if 2 * table.rows.iter().filter(is_a_word).count() > table.rows.len() {
        return Err(format!("most of its rows are words, and not letters; {FOR_WORDS}"));
    }
    let numbers = number_column(table, letters)?;

    let mut seen = BTreeSet::new();
    for row in &table.rows {
        let (place, letter, number) = (&row.place, row.cell(letters), row.cell(numbers));
        if letter.is_empty() && !table.is_json || !is_number(number) {
            return Err(format!("{place}: {EXPECTED}, not \"{letter}\" and \"{number}\""));
        } else if !letter.is_empty() && !seen.insert(letter) {
            return Err(format!("{place}: \"{letter}\" comes twice"));
        }
    }
    let cells: Vec<_> = table.rows.iter().map(|row| row.cell(numbers)).collect();
    // In JSON, 1.234 is never over a thousand.
    let plain: Option<Vec<f64>> =
        cells.iter().map(|cell| cell.parse().ok().filter(|_| table.is_json)).collect();
    let amounts = plain.map_or_else(|| numbers::read_column(&cells), Ok)?;

    let all: f64 = amounts.iter().sum();
    let (mut uses, mut found, mut left_out) = (Uses::new(), Vec::new(), 0);
    for (row, amount) in table.rows.iter().zip(amounts) {
        let letter = row.cell(letters);
        let length = letter.chars().filter(|c| c.is_alphabetic()).count();
        if length <= 3 && !letter.is_empty() && tiles.look_up(letter, &mut found)? {
            found.iter().for_each(|&tile| add_use(&mut uses, tile, amount));
        } else {
            left_out += 1;
            notes.push(format!("{} is left out: \"{letter}\" has no tile", row.place));
        }
    }
    let kept: f64 = uses.iter().sum();
    if kept == 0.0 {
        return Err("no tile has a number above 0".into());
    } else if 2 * left_out > table.rows.len() && kept < all / 2.0 {
        return Err("most of its letters are left out, for having no tile".into());
    }
    Ok(uses)
}
