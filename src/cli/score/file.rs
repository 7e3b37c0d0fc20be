//! Scores a file of games, one row at a time in bounded memory.

use super::balls::Fault;
use super::header::TableHeader;
use super::json;
use super::reporter::Reporter;
use super::row::{Row, Splitter};
use super::table::{RowKind, Table};
use crate::cli::console::Stop;
use crate::cli::input::{Input, NOT_TEXT, find_undecoded};

/// The longest row that is read. A spreadsheet may pad one with thousands of empty cells.
const MAX_LENGTH: usize = 64 << 10;
/// The most lines in a row. A quote that is still open after them is taken to be a stray.
const MAX_LINES: usize = 100;
/// A line that has not ended after this many bytes ends the file, which may be an endless device.
const MAX_SKIPPED: usize = 100 << 20;
/// How many empty rows are listed by number.
const MAX_LISTED: usize = 10;

const NO_BALLS: &str = "it has no balls, and a card needs every ball";
const ROW_PER_FRAME: &str =
    "this table has a row for each frame or ball; put each game's balls in one row";

/// `columns` is the header that `--columns` gave.
pub fn score(
    mut input: Input,
    columns: Option<&TableHeader>,
    reporter: &mut Reporter,
) -> Result<(), Stop> {
    let (mut table, mut splitter) = (Table::new(reporter.notation, columns), Splitter::new());
    let (mut empty_lines, mut empty_count) = (Vec::new(), 0);
    let mut is_undecoded = false;
    loop {
        if !input.has_a_line_waiting() {
            reporter.console.flush()?;
        }
        // The rest of a line after JSON is read as a row. If it is empty, it gets no note.
        let is_after_json = input.is_mid_line();
        let line = input.read_line(MAX_LENGTH)?;
        let (place, number) = (input.place(), input.line());
        let text = line.trim_start_matches('\u{FEFF}');
        is_undecoded |= find_undecoded(text).is_some();
        if line.is_empty() {
            break;
        } else if json::starts_in(text) {
            json::score(text, &mut input, reporter)?;
            continue;
        } else if line.len() > MAX_LENGTH {
            let cause =
                format!("the line is over {} KiB, far too long for a game", MAX_LENGTH >> 10);
            reporter.refuse(&place, text, Fault::at(0, cause))?;
            skip_line(&mut input)?;
            continue;
        }
        let delimiter = table.header.as_ref().and_then(|header| header.delimiter);
        let row = read_row(text, delimiter, &mut splitter, &mut input)?;
        let passed_over =
            |what| format!("{place}: passed over {what}: {}", row.text.trim().replace('\n', " "));
        match table.read(&row) {
            RowKind::Game(reading) => reporter.report(&place, &row.text, reading)?,
            RowKind::PassedOver(what) => reporter.note(passed_over(what))?,
            RowKind::Empty if is_after_json => {}
            RowKind::Empty => {
                empty_count += 1;
                if empty_count <= MAX_LISTED {
                    empty_lines.push(number.to_string());
                }
            }
            RowKind::Header(header) if columns.is_none() && header.has_a_row_per_frame() => {
                return Err(format!("{place}: {ROW_PER_FRAME}").into());
            }
            RowKind::Header(header) => {
                let has_balls = !header.balls.is_empty();
                let what = if has_balls { "a header" } else { "a title or a header" };
                reporter.note(passed_over(what))?;
                if has_balls && columns.is_none() {
                    let unused = header.roles(&header.balls).passed_over;
                    let headings = unused.iter().map(|&column| &*header.headings[column]);
                    reporter.note_passed_over(&place, "column", headings)?;
                }
                table.header = Some(header);
            }
        }
    }
    if reporter.games == 0 {
        let advice = match &table.header {
            _ if is_undecoded => NOT_TEXT,
            Some(_) => &format!("{NO_BALLS}; if a column holds them, name it with --columns"),
            None => NO_BALLS,
        };
        return Err(format!("{} holds no game: {advice}", input.name).into());
    }
    if empty_count == 0 {
        return Ok(());
    }
    // Empty rows share one note, since a spreadsheet may end in hundreds of them.
    let lines = empty_lines.join(", ");
    let rows = match empty_count {
        1 => format!("an empty row, on line {lines}"),
        ..=MAX_LISTED => format!("{empty_count} empty rows, on lines {lines}"),
        _ => format!("{empty_count} empty rows, from lines {lines}"),
    };
    reporter.note(format!("{}: passed over {rows}", input.name))
}

/// Reads the row that starts with `line`. A quoted cell may continue on later lines.
fn read_row(
    line: &str,
    delimiter: Option<u8>,
    splitter: &mut Splitter,
    input: &mut Input,
) -> Result<Row, String> {
    let alone = splitter.split(line, delimiter);
    if !alone.is_open || line.starts_with(['#', '/']) {
        return Ok(alone);
    }
    let mut lines = line.to_owned();
    for _ in 1..MAX_LINES {
        let next = input.read_line(MAX_LENGTH)?;
        lines += &next;
        if next.is_empty() || lines.len() > MAX_LENGTH {
            break;
        }
        let row = splitter.split(&lines, delimiter);
        if !row.is_open && lines.matches('"').count().is_multiple_of(2) {
            return Ok(row);
        } else if !row.is_open {
            break;
        }
    }
    // The quote was a stray, so the later lines are rows of their own.
    input.unread(&lines[line.len()..]);
    Ok(alone)
}

fn skip_line(input: &mut Input) -> Result<(), String> {
    let mut skipped = 0;
    while input.is_mid_line() {
        match input.read_line(MAX_LENGTH)?.len() {
            0 => break,
            length => skipped += length,
        }
        if skipped > MAX_SKIPPED {
            return Err(format!("{} has not ended after {} MiB", input.place(), MAX_SKIPPED >> 20));
        }
    }
    Ok(())
}
