//! Reports on the games of one file or argument: their cards, their faults, and any notes.

use std::collections::HashSet;
use std::rc::Rc;

use tallykit::bowling::MarkFault;

use super::balls::Notation;
use super::card;
use super::fault::{Cause, Fault};
use super::header::Header;
use super::open_games::OpenGames;
use super::reading::Reading;
use crate::cli::console::{Console, Stop};
use crate::cli::json::Json;

/// The limit on `held_notes` and on `named`, which keeps memory bounded.
const MAX_HELD: usize = 1000;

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
    pub open: OpenGames,
    /// The keys of the last JSON object, and their roles. The next most often has the same.
    last_keys: Option<(Vec<String>, Rc<Header>)>,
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
            open: OpenGames::default(),
            last_keys: None,
        }
    }

    /// Prints the card or the fault of `reading`, which was read from `text`.
    pub fn report(&mut self, place: &str, text: &str, reading: Reading) -> Result<(), Stop> {
        let Reading { label, game, warning, .. } = reading;
        let game = match game {
            Ok(game) => game,
            Err(fault) => return self.refuse(place, text, fault),
        };
        self.count_a_game()?;
        let write = if self.json { card::write_json } else { card::write_card };
        self.console.buffer(|out| write(out, &label, &game))?;
        warning.map_or(Ok(()), |warning| self.console.note(&format!("{place}: warning: {warning}")))
    }

    pub fn refuse(&mut self, place: &str, text: &str, fault: Fault) -> Result<(), Stop> {
        self.count_a_game()?;
        let may_be_rolls =
            matches!(fault.cause, Cause::Mark(MarkFault::AmbiguousTen)) && !self.notation.rolls;
        let advice = if may_be_rolls { "; for pin counts, add --rolls" } else { "" };
        self.console.fail(&format!("{place}: {}{advice}", fault.cause))?;
        fault.index.map_or(Ok(()), |index| self.console.point(text, index))
    }

    /// A number that grows with each game, whether it is reported or still open.
    pub fn games_begun(&self) -> u64 {
        self.games + self.open.count
    }

    pub fn header_of_keys(&mut self, members: &[(String, Json)]) -> Rc<Header> {
        let keys = members.iter().map(|member| member.0.as_str());
        self.last_keys.take_if(|last| !keys.clone().eq(&last.0));
        let new = || {
            (
                keys.clone().map(String::from).collect(),
                Rc::new(Header::new(keys.clone(), self.notation)),
            )
        };
        self.last_keys.get_or_insert_with(new).1.clone()
    }

    /// Refuses the JSON at `place` if it held no game since `games_begun` gave `games_before`.
    pub fn expect_a_game(&mut self, games_before: u64, place: &str) -> Result<(), Stop> {
        if self.games_begun() > games_before {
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
