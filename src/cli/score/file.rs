//! A file of games, scored one row at a time in bounded memory.

use super::balls::Fault;
use super::header::TableHeader;
use super::json;
use super::reporter::Reporter;
use super::row::{Row, Splitter};
use super::table::{RowKind, Table};
use crate::cli::console::Stop;
use crate::cli::input::{Input, NOT_TEXT, find_undecoded};
use crate::cli::program::Program;

/// The longest row that is read. A spreadsheet may pad one with thousands of empty cells.
const MAX_LENGTH: usize = 64 << 10;
/// The most lines in a row. A quote that is still open then is a stray one.
const MAX_LINES: usize = 100;
/// A line that has not ended by now never will.
const ENDLESS: usize = 100 << 20;
/// How many empty rows are listed by number.
const LISTED: usize = 10;

pub fn score(
    mut input: Input,
    lent: Option<&TableHeader>,
    reporter: &mut Reporter,
) -> Result<(), Stop> {
    let notation = reporter.notation;
    let mut table =
        Table { notation, lent, header: None, has_had_a_game: false, has_had_totals: false };
    let (mut splitter, mut empty_lines, mut empty_count) = (Splitter::new(), Vec::new(), 0);
    let mut is_undecoded = false;
    reporter.start_file();
    loop {
        if !input.has_a_line_waiting() {
            reporter.console.flush()?;
        }
        // What follows JSON on its last line is read as a row, but it is no empty row.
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
            reporter.refuse(&place, text, &Fault::at(0, cause))?;
            skip_line(&mut input)?;
            continue;
        }
        let delimiter = table.header.as_ref().and_then(|header| header.delimiter);
        let row = read_row(text, delimiter, &mut splitter, &mut input)?;
        let passed_over =
            |what| format!("{place}: passed over {what}: {}", row.text.trim().replace('\n', " "));
        match table.read(&row) {
            RowKind::Game(reading) => reporter.score(&place, &row.text, reading)?,
            RowKind::PassedOver(what) => reporter.note(passed_over(what))?,
            RowKind::Empty if is_after_json => {}
            RowKind::Empty => {
                empty_count += 1;
                empty_lines.extend((empty_count <= LISTED).then(|| number.to_string()));
            }
            RowKind::Header(header) if lent.is_none() && header.has_a_row_a_frame() => {
                return Err(format!("{place}: this table has a row for each frame or ball; put each game's balls in one row").into());
            }
            RowKind::Header(header) => {
                let has_balls = !header.balls.is_empty();
                reporter.note(passed_over(if has_balls {
                    "a header"
                } else {
                    "a title or a header"
                }))?;
                if has_balls && lent.is_none() {
                    let columns = header.roles(&header.balls).passed_over;
                    reporter.note_passed_over(
                        &place,
                        "column",
                        columns.iter().map(|&it| &*header.headings[it]),
                    )?;
                }
                table.header = Some(header);
            }
        }
    }
    if !reporter.has_had_a_game() {
        let advice = match &table.header {
            _ if is_undecoded => NOT_TEXT,
            Some(_) => {
                "it has no balls, and a card needs every ball; if a column holds them, name it with --columns"
            }
            None => "it has no balls, and a card needs every ball",
        };
        return Err(format!("{} holds no game: {advice}", input.name).into());
    }
    // Empty rows are told of together, since a spreadsheet may end in hundreds.
    let lines = empty_lines.join(", ");
    let rows = match empty_count {
        // Scripts rely on the example to say nothing of a file of good games.
        _ if empty_count == 0 || reporter.console.program != Program::Tallykit => return Ok(()),
        1 => format!("an empty row, on line {lines}"),
        ..=LISTED => format!("{empty_count} empty rows, on lines {lines}"),
        _ => format!("{empty_count} empty rows, from lines {lines}"),
    };
    reporter.note(format!("{}: passed over {rows}", input.name))
}

/// The row that starts with this `line`. A quoted cell may go on into later ones.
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
        if skipped > ENDLESS {
            return Err(format!("{} has not ended after {} MiB", input.place(), ENDLESS >> 20));
        }
    }
    Ok(())
}
