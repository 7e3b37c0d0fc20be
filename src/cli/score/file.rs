//! Scores a file of games, one row at a time in bounded memory.

use super::fault::Fault;
use super::header::Header;
use super::json;
use super::reporter::Reporter;
use super::table::{RowKind, Table};
use crate::cli::console::Stop;
use crate::cli::input::Input;
use crate::cli::records::{DELIMITERS, MAX_LENGTH, Record, Splitter};

/// A line that has not ended after this many bytes ends the file, which may be an endless device.
const MAX_SKIPPED: usize = 100 << 20;
/// How many empty rows are listed by number.
const MAX_LISTED: usize = 10;

/// `columns` is the header that `--columns` gave.
pub fn score(input: Input, columns: Option<&Header>, reporter: &mut Reporter) -> Result<(), Stop> {
    let (table, splitter) = (Table::new(reporter.notation, columns), Splitter::new(DELIMITERS));
    let mut file =
        File { input, splitter, table, columns, reporter, empty_lines: Vec::new(), empty_count: 0 };
    let result = file.read_rows();
    if result.is_err() {
        // The games of a log are cut short, and so would be false.
        return file.reporter.release_held().and(result);
    }
    file.reporter.close_all()?;
    file.finish()
}

struct File<'a, 'b> {
    input: Input,
    splitter: Splitter,
    table: Table<'a>,
    columns: Option<&'a Header>,
    reporter: &'a mut Reporter<'b>,
    empty_lines: Vec<String>,
    empty_count: usize,
}

impl File<'_, '_> {
    fn read_rows(&mut self) -> Result<(), Stop> {
        loop {
            if self.input.is_idle() {
                self.reporter.release_held()?;
                self.reporter.console.flush()?;
            }
            // The rest of a line after JSON is read as a row. If it is empty, it gets no note.
            let is_after_json = self.input.is_mid_line();
            let is_in_a_table = self.table.header.as_ref().is_some_and(|header| header.is_certain);
            if !is_in_a_table && json::starts_in(self.input.peek_line(json::LOOKAHEAD)?) {
                json::score(&mut self.input, self.columns, self.reporter)?;
                continue;
            }
            let line = self.input.read_line(MAX_LENGTH)?;
            let (place, number) = (self.input.place(), self.input.line());
            if line.is_empty() {
                return Ok(());
            } else if line.len() > MAX_LENGTH {
                let cause =
                    format!("the line is over {} MiB, far too long for a game", MAX_LENGTH >> 20);
                self.reporter.refuse(&place, &line, Fault::at(0, cause))?;
                skip_line(&mut self.input)?;
            } else if !(is_after_json && line.trim().is_empty()) {
                let row = self.splitter.read(&line, &mut self.input)?;
                self.add_row(&row, &place, number)?;
            }
        }
    }

    fn add_row(&mut self, row: &Record, place: &str, line: u64) -> Result<(), Stop> {
        let note = |what| format!("{place}: passed over {what}: {}", row.text.trim());
        match self.table.read(row) {
            RowKind::Games(games) => {
                for reading in games {
                    self.reporter.add(place, &row.text, reading)?;
                }
            }
            RowKind::PassedOver(what) => self.reporter.note(note(what))?,
            RowKind::NoBalls(label) => {
                self.reporter.pass_over(place, &label, note("a title, or a row with no balls"))?
            }
            RowKind::Totals(label) => {
                self.reporter.pass_over(place, &label, note("a row of totals"))?
            }
            RowKind::Empty => {
                self.empty_count += 1;
                if self.empty_count <= MAX_LISTED {
                    self.empty_lines.push(line.to_string());
                }
            }
            RowKind::Header(header) if self.columns.is_none() && header.has_a_row_per_frame() => {
                let cause =
                    "this table has a row for each frame or ball; put each game's balls in one row";
                return Err(format!("{place}: {cause}").into());
            }
            RowKind::Header(header) => {
                self.reporter.note(note(if header.is_certain {
                    "a header"
                } else {
                    "a title or a header"
                }))?;
                if self.columns.is_none() {
                    self.reporter.note_passed_over(place, "column", header.passed_over())?;
                }
                self.splitter.delimiter = header.delimiter.filter(|_| header.is_certain);
                self.table.header = Some(header);
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<(), Stop> {
        let name = &self.input.name;
        if self.reporter.games == 0 {
            let found = if self.table.has_had_totals { "totals and no balls" } else { "no balls" };
            let may_name_columns = self.table.header.is_some() && self.columns.is_none();
            let advice = if may_name_columns {
                "; if a column holds them, name it with --columns"
            } else {
                ""
            };
            return Err(format!(
                "{name} holds no game: it has {found}, and a card needs every ball{advice}"
            )
            .into());
        }
        // Empty rows share one note, since a spreadsheet may end in hundreds of them.
        let (count, lines) = (self.empty_count, self.empty_lines.join(", "));
        let rows = match count {
            0 => return Ok(()),
            1 => format!("an empty row, on line {lines}"),
            2..=MAX_LISTED => format!("{count} empty rows, on lines {lines}"),
            _ => format!("{count} empty rows, from lines {lines}"),
        };
        self.reporter.note(format!("{name}: passed over {rows}"))
    }
}

/// Reads to the end of a line that has been begun.
pub fn skip_line(input: &mut Input) -> Result<(), String> {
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
