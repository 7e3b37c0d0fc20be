//! Says what came of each game: its card, a warning or its fault.

use std::collections::HashSet;

use super::balls::{Fault, Notation};
use super::card;
use super::reading::Reading;
use crate::cli::console::{Console, Stop};
use crate::cli::input::{NOT_TEXT, find_undecoded};

/// The most notes that wait for a first game, and the most names that are remembered.
const MAX_HELD: usize = 1000;

pub struct Reporter<'a> {
    pub notation: Notation,
    pub console: &'a mut Console,
    json: bool,
    /// How many games, good or bad, this input has had.
    pub games: u64,
    /// Notes wait for the first game, so that a file with no balls gets just one message.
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

    pub fn start_file(&mut self) {
        (self.games, self.lone_balls) = (0, 0);
        self.held_notes.clear();
        self.named.clear();
    }

    pub fn has_had_a_game(&self) -> bool {
        self.games > 0
    }

    /// Shows `row`, which was read from `text`.
    pub fn score(&mut self, place: &str, text: &str, mut reading: Reading) -> Result<(), Stop> {
        let game = match (&reading.game, find_undecoded(text)) {
            (Ok(game), _) if find_undecoded(&reading.label).is_none() => game,
            (Err(fault), None) => return self.refuse(place, text, fault),
            (_, index) => {
                return self.refuse(place, text, &Fault { cause: NOT_TEXT.into(), index });
            }
        };
        self.count_a_game()?;
        let write = if self.json { card::write_json } else { card::write_card };
        self.console
            .gather(|out| write(out, &reading.label, game).expect("a string takes any text"))?;
        if game.balls().nth(1).is_none() {
            self.lone_balls += 1;
            if self.lone_balls == 2 && self.games == 2 {
                reading.warning = Some("these rows have one ball each, and each is a game of its own; put a game's balls in one row".into());
            }
        }
        reading
            .warning
            .map_or(Ok(()), |doubt| self.console.note(&format!("{place}: warning: {doubt}")))
    }

    pub fn refuse(&mut self, place: &str, text: &str, fault: &Fault) -> Result<(), Stop> {
        self.count_a_game()?;
        self.console.fail(&format!("{place}: {}", fault.cause))?;
        fault.index.map_or(Ok(()), |index| self.console.point(text, index))
    }

    /// Reports the JSON at `place` if there has been no game since there had been `games_before`.
    pub fn expect_a_game(&mut self, games_before: u64, place: &str) -> Result<(), Stop> {
        if self.games > games_before {
            return Ok(());
        }
        self.count_a_game()?;
        let refusal = format!("{place}: this JSON has no array of rolls, such as [10, 7, 3]");
        self.console.recover(Err(refusal.into()))
    }

    pub fn note(&mut self, note: String) -> Result<(), Stop> {
        if self.has_had_a_game() {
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

    /// Names the columns or the keys that are not read, unless they have been named.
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
