//! Reports on the games of one file or argument: their cards, their faults, and any notes.

use std::collections::HashSet;

use super::balls::{Fault, Notation};
use super::card;
use super::reading::Reading;
use crate::cli::console::{Console, Stop};
use crate::cli::input::{NOT_TEXT, find_undecoded};

/// The limit on `held_notes` and on `named`, which keeps memory bounded.
const MAX_HELD: usize = 1000;

const ONE_BALL_EACH: &str =
    "these rows have one ball each, and each is a game of its own; put a game's balls in one row";

pub struct Reporter<'a> {
    pub notation: Notation,
    pub console: &'a mut Console,
    json: bool,
    /// How many games, good or bad, this input has had.
    pub games: u64,
    /// Notes wait for the first game, so that a file with no balls gets only one message.
    held_notes: Vec<String>,
    /// The columns and keys that have been named as passed over.
    named: HashSet<String>,
    /// How many games have had just one ball.
    lone_balls: u64,
}

impl<'a> Reporter<'a> {
    pub fn new(notation: Notation, json: bool, console: &'a mut Console) -> Self {
        Self {
            notation,
            console,
            json,
            games: 0,
            held_notes: Vec::new(),
            named: HashSet::new(),
            lone_balls: 0,
        }
    }

    /// Prints the card or the fault of `reading`, which was read from `text`.
    pub fn report(&mut self, place: &str, text: &str, reading: Reading) -> Result<(), Stop> {
        let Reading { label, game, mut warning, .. } = reading;
        let game = match (game, find_undecoded(text)) {
            (Ok(game), _) if find_undecoded(&label).is_none() => game,
            (Err(fault), None) => return self.refuse(place, text, fault),
            (_, index) => return self.refuse(place, text, Fault { cause: NOT_TEXT.into(), index }),
        };
        self.count_a_game()?;
        let write = if self.json { card::write_json } else { card::write_card };
        self.console.buffer(|out| write(out, &label, &game))?;
        if game.balls().nth(1).is_none() {
            self.lone_balls += 1;
            if self.lone_balls == 2 && self.games == 2 {
                warning = Some(ONE_BALL_EACH.into());
            }
        }
        warning.map_or(Ok(()), |warning| self.console.note(&format!("{place}: warning: {warning}")))
    }

    pub fn refuse(&mut self, place: &str, text: &str, fault: Fault) -> Result<(), Stop> {
        self.count_a_game()?;
        self.console.fail(&format!("{place}: {}", fault.cause))?;
        fault.index.map_or(Ok(()), |index| self.console.point(text, index))
    }

    /// Refuses the JSON at `place` if it held no game. `games_before` is `games` before it was read.
    pub fn expect_a_game(&mut self, games_before: u64, place: &str) -> Result<(), Stop> {
        if self.games > games_before {
            return Ok(());
        }
        self.count_a_game()?;
        let refusal = format!("{place}: this JSON has no array of rolls, such as [10, 7, 3]");
        self.console.recover(Err(refusal.into()))
    }

    pub fn note(&mut self, note: String) -> Result<(), Stop> {
        if self.games > 0 {
            return self.console.note(&note);
        }
        match self.held_notes.len() {
            ..MAX_HELD => self.held_notes.push(note),
            MAX_HELD => {
                self.held_notes.push("passed over all later rows before the first game".into())
            }
            _ => {}
        }
        Ok(())
    }

    /// Notes each of these columns or keys as passed over, unless it has been noted already.
    pub fn note_passed_over<'n>(
        &mut self,
        place: &str,
        kind: &str,
        names: impl Iterator<Item = &'n str>,
    ) -> Result<(), Stop> {
        for name in names {
            if self.named.len() < MAX_HELD && self.named.insert(name.into()) {
                self.note(format!("{place}: passed over the {kind} \"{name}\""))?;
            }
        }
        Ok(())
    }

    fn count_a_game(&mut self) -> Result<(), Stop> {
        self.games += 1;
        self.held_notes.drain(..).try_for_each(|note| self.console.note(&note))
    }
}
