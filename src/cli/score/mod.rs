//! `tallykit score`: draws a scorecard for each game, as it arrives.
//!
//! Text is parsed once, into rows of cells or into JSON values. A header, a key, quotes or a colon
//! then gives each cell its role, and only `guess` guesses. `forgiven` lists all that is let pass.

mod forgiven;
mod options;

// From text to cells and values.
mod file;
mod json;
mod row;

// From those to a labelled game.
mod balls;
mod column;
mod guess;
mod header;
mod json_games;
mod reading;
mod table;
mod word;

// From a game to the output.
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
        return console.print(&options::help(console.program));
    };
    if games.is_empty() && files.is_empty() {
        if io::stdin().is_terminal() {
            console.note("Type one game a line, then end the input. See also --help.")?;
        }
        files.push("-".into());
    }
    let mut reporter = Reporter::new(notation, json, console);
    for (number, game) in (1..).zip(games) {
        let scored = score_argument(format!("game {number}"), game, &mut reporter);
        reporter.console.recover(scored)?;
    }
    for path in files {
        let input = Input::open(&path, encoding).map_err(Stop::from);
        let scored = input.and_then(|input| file::score(input, columns.as_ref(), &mut reporter));
        reporter.console.recover(scored)?;
    }
    Ok(())
}

/// An argument is never a title, so it is scored or refused.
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
    reporter.start_file();
    reporter.score(&name, &row.text, reading)
}
