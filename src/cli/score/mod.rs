//! `tallykit score`: draws a scorecard for each game, as it arrives.
//!
//! Text becomes records of cells, or JSON values. A header, a key, quotes or a colon then gives each
//! cell its role. Failing those, `guess` finds where the label ends, or refuses the row.

mod options;

// These read the balls of one game.
mod balls;
mod cells;
mod fault;
mod reading;
mod word;

// These find the games in a file.
mod columns;
mod file;
mod guess;
mod header;
mod json;
mod table;

// These write the output.
mod card;
mod open_games;
mod reporter;

use std::io::{self, IsTerminal};

use lexopt::Parser;

use self::options::ScoreOptions;
use self::reporter::Reporter;
use crate::cli::console::{Console, Stop};
use crate::cli::input::Input;
use crate::cli::records::{DELIMITERS, Splitter};

pub fn run(args: Parser, console: &mut Console) -> Result<(), Stop> {
    let Some(ScoreOptions { notation, json, columns, encoding, games, mut files }) =
        ScoreOptions::read(args)?
    else {
        return console.print(&options::help());
    };
    if games.is_empty() && files.is_empty() {
        if io::stdin().is_terminal() {
            console.note("Type one game a line, then end the input. See also --help.")?;
        }
        files.push("-".into());
    }
    for (number, game) in (1..).zip(games) {
        let reporter = &mut Reporter::new(notation, json, console);
        let scored = score_argument(format!("game {number}"), game, reporter);
        console.recover(scored)?;
    }
    for path in files {
        let reporter = &mut Reporter::new(notation, json, console);
        let input = Input::open(&path, encoding).map_err(Stop::from);
        let scored = input.and_then(|input| file::score(input, columns.as_ref(), reporter));
        console.recover(scored)?;
    }
    Ok(())
}

/// Scores or refuses a game from the command line. Unlike a row of a file, it is never passed over.
fn score_argument(name: String, game: String, reporter: &mut Reporter) -> Result<(), Stop> {
    if json::starts_in(&game) {
        return file::score(Input::new(name, io::Cursor::new(game), None)?, None, reporter);
    }
    let row = Splitter::new(DELIMITERS).split(&game.replace(['\r', '\n'], " "));
    let (mut reading, _) = guess::read(&row, reporter.notation);
    let balls = &row.text[reading.start..];
    table::refuse_totals(&mut reading, balls);
    reporter.report(&name, &row.text, reading)
}
