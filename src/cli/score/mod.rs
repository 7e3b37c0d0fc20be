//! `tallykit score`: draws a scorecard for each game, as it arrives.
//!
//! Text is parsed once, into rows of cells or into JSON values. A header, a key, quotes or a colon
//! then gives each cell its role. Only `guess` guesses, and `forgiven` lists what is tolerated.

mod forgiven;
mod options;

// These turn text into rows and JSON values.
mod file;
mod json;
mod row;

// These turn a row or a value into a label and a game.
mod balls;
mod column;
mod guess;
mod header;
mod json_games;
mod reading;
mod table;
mod word;

// These write the output.
mod card;
mod reporter;

use std::io::{self, IsTerminal};

use lexopt::Parser;

use self::options::ScoreOptions;
use self::reporter::Reporter;
use self::row::Splitter;
use crate::cli::console::{Console, Stop};
use crate::cli::input::Input;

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
        let input = Input::new(name, Box::new(io::Cursor::new(game)), encoding_rs::UTF_8);
        return file::score(input, None, reporter);
    }
    let row = Splitter::new().split(&game.replace(['\r', '\n'], " "), None);
    let mut reading = guess::read(&row, reporter.notation);
    if reading.game.is_ok()
        && !reading.is_finished()
        && table::are_totals(&row.text[reading.start..])
    {
        reading.warning = Some(table::LOOKS_LIKE_A_TOTAL.into());
    }
    reporter.report(&name, &row.text, reading)
}
