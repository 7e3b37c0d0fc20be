//! A file of games, scored one line at a time in bounded memory.

use super::arrays;
use super::balls::Fault;
use super::row::Row;
use super::scorer::Scorer;
use crate::cli::Program;
use crate::cli::console::Stop;
use crate::cli::input::{Input, NOT_UTF_8};

/// The longest row that is read. A spreadsheet may pad one with thousands of empty cells.
const MAX_ROW_LENGTH: usize = 64 << 10;
/// A line that has not ended by now never will.
const ENDLESS: usize = 100 << 20;

pub fn score(mut input: Input, scorer: &mut Scorer) -> Result<(), Stop> {
    let (mut header, mut empty, seen_before) = (None, EmptyRows::default(), scorer.rows_seen);
    // What follows JSON on its last line is read as a row, but it is no empty row.
    let mut json_ended_on = 0;
    while let Some(bytes) = read_line(&mut input)? {
        let place = input.place();
        let lossy = String::from_utf8_lossy(&bytes);
        let text = lossy.trim_start_matches('\u{FEFF}').trim_end_matches('\n');
        if arrays::is_json(text) {
            input.unread(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes));
            arrays::score(&mut input, text, scorer)?;
            json_ended_on = input.line;
        } else if bytes.len() > MAX_ROW_LENGTH {
            let cause =
                format!("the line is over {} KiB, far too long for a game", MAX_ROW_LENGTH >> 10);
            scorer.refuse(&place, text, &Fault::at(0, cause))?;
            if !bytes.ends_with(b"\n") {
                skip_line(&mut input)?;
            }
        } else {
            let passed_over = |what: &str| format!("{place}: passed over {what}: {}", text.trim());
            // UTF-16 that is cut or broken is decoded to this character too.
            match (Row::read(text, scorer.notation, header.as_ref()), text.find('\u{FFFD}')) {
                (Row::Game(_), Some(index)) => {
                    scorer.refuse(&place, text, &Fault::at(index, NOT_UTF_8))?
                }
                (Row::Game(reading), None) => scorer.score(&place, text, reading)?,
                (Row::Empty, _) if input.line == json_ended_on => {}
                (Row::Empty, _) => empty.add(input.line),
                (Row::PassedOver(what), _) => scorer.console.note(&passed_over(what))?,
                (Row::Header(new), _) => {
                    scorer.console.note(&passed_over("a header"))?;
                    for heading in header.insert(new).unread() {
                        scorer
                            .console
                            .note(&format!("{place}: passed over the column \"{heading}\""))?;
                    }
                }
            }
        }
    }
    if scorer.rows_seen == seen_before {
        return Err(format!("{} holds no game", input.name).into());
    }
    // Scripts rely on the example to say nothing of a file of good games.
    match empty.list() {
        Some(list) if scorer.console.program == Program::Tallykit => {
            scorer.console.note(&format!("{}: passed over {list}", input.name))
        }
        _ => Ok(()),
    }
}

/// A line with its end, or as much of it as shows that it is too long.
fn read_line(input: &mut Input) -> Result<Option<Vec<u8>>, String> {
    let mut line = Vec::new();
    while line.len() <= MAX_ROW_LENGTH && !line.ends_with(b"\n") {
        let Some(byte) = input.next() else { break };
        line.push(byte.map_err(|error| input.unreadable(error))?);
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

fn skip_line(input: &mut Input) -> Result<(), String> {
    for _ in 0..ENDLESS {
        if let None | Some(b'\n') =
            input.next().transpose().map_err(|error| input.unreadable(error))?
        {
            return Ok(());
        }
    }
    Err(input.unreadable(format!("line {} has not ended after {} MiB", input.line, ENDLESS >> 20)))
}

/// They are told of together, since a spreadsheet may end in hundreds.
#[derive(Default)]
struct EmptyRows {
    first_lines: Vec<String>,
    count: usize,
}

impl EmptyRows {
    fn add(&mut self, line: u64) {
        self.count += 1;
        if self.count <= 10 {
            self.first_lines.push(line.to_string());
        }
    }

    fn list(&self) -> Option<String> {
        let lines = self.first_lines.join(", ");
        match self.count {
            0 => None,
            1 => Some(format!("an empty row, on line {lines}")),
            count @ ..=10 => Some(format!("{count} empty rows, on lines {lines}")),
            count => Some(format!("{count} empty rows, from lines {lines}")),
        }
    }
}
