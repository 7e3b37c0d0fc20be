//! `tallykit score`: draws a scorecard for each game, as it arrives.

// From the command line to rows of text.
mod arrays;
mod file;
mod found;
mod options;

// From a row to a labelled game.
mod balls;
mod cells;
mod header;
mod label;
mod reading;
mod row;
mod word;

// From a game to the output.
mod card;
mod scorer;

use std::io::{self, IsTerminal};

use lexopt::Parser;

use self::options::Options;
use self::reading::Reading;
use self::scorer::Scorer;
use crate::cli::console::{Console, Stop};
use crate::cli::input::Input;

pub fn run(args: Parser, console: &mut Console) -> Result<(), Stop> {
    let Some(Options { notation, json, games, mut files }) = Options::read(args)? else {
        return console.print(&options::help(console.program));
    };
    if games.is_empty() && files.is_empty() {
        if io::stdin().is_terminal() {
            console.note("Type one game a line, then end the input. See also --help.")?;
        }
        files.push("-".into());
    }
    let mut scorer = Scorer { notation, json, console, rows_seen: 0 };
    for (number, game) in (1..).zip(games) {
        let name = format!("game {number}");
        let scored = match arrays::is_json(&game) {
            true => file::score(Input::new(name, Box::new(io::Cursor::new(game))), &mut scorer),
            false => scorer.score(&name, &game, Reading::of_row(&game, notation, None)),
        };
        scorer.console.recover(scored)?;
    }
    for path in files {
        let scored = Input::open(&path)
            .map_err(Stop::from)
            .and_then(|input| file::score(input, &mut scorer));
        scorer.console.recover(scored)?;
    }
    Ok(())
}
