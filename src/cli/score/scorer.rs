//! Says what came of each game: its card, a warning or its fault.

use super::balls::{Fault, Notation};
use super::card;
use super::reading::Reading;
use crate::cli::console::{Console, Stop};

pub struct Scorer<'a> {
    pub notation: Notation,
    pub json: bool,
    pub console: &'a mut Console,
    /// How many games, good or bad, there have been.
    pub rows_seen: u64,
}

impl Scorer<'_> {
    pub fn score(&mut self, place: &str, row: &str, reading: Reading) -> Result<(), Stop> {
        match &reading.game {
            Ok(game) => {
                self.rows_seen += 1;
                let draw = if self.json { card::as_json } else { card::draw };
                self.console.print(&draw(&reading.label, game))?;
            }
            Err(fault) => self.refuse(place, row, fault)?,
        }
        reading
            .warning
            .map_or(Ok(()), |doubt| self.console.note(&format!("{place}: warning: {doubt}")))
    }

    /// Reports the JSON at `place` if there has been no game since `rows_seen` was `seen_before`.
    pub fn expect_a_game(&mut self, seen_before: u64, place: &str) -> Result<(), Stop> {
        if self.rows_seen > seen_before {
            return Ok(());
        }
        self.rows_seen += 1;
        let refusal = format!("{place}: this JSON has no array of rolls, such as [10, 7, 3]");
        self.console.recover(Err(refusal.into()))
    }

    pub fn refuse(&mut self, place: &str, row: &str, fault: &Fault) -> Result<(), Stop> {
        self.rows_seen += 1;
        self.console.fail(&format!("{place}: {}", fault.cause))?;
        fault.index.map_or(Ok(()), |index| self.console.point(row, index))
    }
}
