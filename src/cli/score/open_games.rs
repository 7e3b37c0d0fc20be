//! Games that later rows may add to or cast doubt on.
//!
//! Rows of a label and one ball are a lane's log, and add to that label's game. Any other rows of one
//! frame each are held while more input is at hand: if a label comes twice among them, each row is only
//! part of a game, and cards for them would be false.

use std::collections::HashMap;

use tallykit::bowling::Game;
use unicode_normalization::UnicodeNormalization;

use super::balls::roll;
use super::fault::Fault;
use super::reading::{Extent, Reading};
use super::reporter::Reporter;
use super::word::{self, words};
use crate::cli::console::Stop;
use crate::cli::headings::games::Role;

/// The most games that are open at once.
const MAX_OPEN: usize = 1000;

#[derive(Default)]
pub struct OpenGames {
    /// The keys are from `key_of`.
    by_name: HashMap<String, Open>,
    /// How many have been opened.
    pub count: u64,
    has_had_a_log: bool,
}

struct Open {
    /// Its position among them all.
    order: u64,
    place: String,
    state: State,
}

enum State {
    /// A label's game in a log.
    Logged(String, Game),
    /// A game in a log that had a bad ball. Nothing shows where it ends, so no later ball is scored.
    Spoilt,
    /// A row of one frame.
    Held(Reading),
    /// A row such as `Red 10`, which is a title if it stands alone. This is its note.
    Title(String),
}

impl Reporter<'_> {
    /// Takes the next game that was read from `text`.
    pub fn add(&mut self, place: &str, text: &str, mut reading: Reading) -> Result<(), Stop> {
        // Rows that are labelled `Frame 1` and `Frame 2` belong together.
        if (reading.is_one_frame() || matches!(reading.extent, Extent::Ball(_)))
            && matches!(Role::of(&reading.name), Role::Frame(_) | Role::Ball { is_bare: false, .. })
        {
            reading.name.clear();
        }
        match reading.extent.clone() {
            Extent::Ball(ball) => self.add_ball(place, text, reading, &ball),
            Extent::Unsure if reading.is_one_frame() && !self.open.has_a_log_of(&reading.name) => {
                self.open(place, reading.name.clone(), State::Held(reading))
            }
            _ => {
                if reading.game.is_ok() {
                    self.close_all()?;
                } else if self.open.has_a_log_of(&reading.name) {
                    self.open.spoil(&reading.name);
                }
                self.report(place, text, reading)
            }
        }
    }

    /// Takes a row that has this `label` and no balls, with the `note` that would pass it over.
    pub fn pass_over(&mut self, place: &str, label: &str, note: String) -> Result<(), Stop> {
        if self.open.has_a_log_of(label) {
            self.open.spoil(label);
            return self.refuse(
                place,
                "",
                Fault::new(format!("this ball is empty, or is no pin count{}", lost(label))),
            );
        }
        match words(label).last() {
            Some((start @ 1.., last))
                if self.notation.rolls
                    && !self.open.has_had_a_log
                    && word::is_a_count(last)
                    && Role::of(&label[..start]) == Role::Other =>
            {
                self.open(place, label[..start].trim_end().into(), State::Title(note))
            }
            _ => self.note(note),
        }
    }

    fn add_ball(
        &mut self,
        place: &str,
        text: &str,
        reading: Reading,
        ball: &str,
    ) -> Result<(), Stop> {
        let Reading { label, name, start, game: first_ball, .. } = reading;
        self.open.has_had_a_log = true;
        let Some(open) = self.open.by_name.get_mut(&key_of(&name)) else {
            return match first_ball {
                Ok(game) => self.open(place, name, State::Logged(label, game)),
                Err(fault) => {
                    self.open(place, name, State::Spoilt)?;
                    self.refuse(place, text, fault)
                }
            };
        };
        match &mut open.state {
            State::Spoilt => Ok(()),
            State::Logged(own_label, game) if *own_label == label => {
                if let Err(cause) = roll(game, ball) {
                    open.state = State::Spoilt;
                    return self.refuse(place, text, Fault::at(start, cause + &lost(&label)));
                } else if game.next_ball().is_none() {
                    let finished = Reading::of(label, Ok(game.clone()));
                    self.open.by_name.remove(&key_of(&name));
                    return self.report(place, "", finished);
                }
                Ok(())
            }
            State::Logged(own_label, _) => {
                Err(format!("{place}: \"{label}\" may be \"{own_label}\"; give each ball of a game the same label, and nothing else").into())
            }
            _ => Err(self.refuse_parts(place)),
        }
    }

    fn open(&mut self, place: &str, name: String, state: State) -> Result<(), Stop> {
        if self.open.by_name.contains_key(&key_of(&name)) {
            return Err(self.refuse_parts(place));
        } else if self.open.by_name.len() == MAX_OPEN {
            self.release_held()?;
        }
        if self.open.by_name.len() == MAX_OPEN {
            return Err(format!(
                "{place}: over {MAX_OPEN} games are open at once; sort the rows by label"
            )
            .into());
        }
        self.open.count += 1;
        self.open
            .by_name
            .insert(key_of(&name), Open { order: self.open.count, place: place.into(), state });
        Ok(())
    }

    fn refuse_parts(&mut self, place: &str) -> Stop {
        self.open.by_name.clear();
        let cure = if self.notation.rolls {
            "put a game's balls in one row, or give each ball a row that has only its label, a comma and its pins"
        } else {
            "put a game's frames in one row"
        };
        format!("{place}: there seems to be a row for each frame or each ball; {cure}").into()
    }

    /// Reports the rows that are held. Call this before waiting for input.
    pub fn release_held(&mut self) -> Result<(), Stop> {
        self.close(|state| matches!(state, State::Held(_) | State::Title(_)))
    }

    /// Reports every open game, in the order in which they began.
    pub fn close_all(&mut self) -> Result<(), Stop> {
        self.close(|_| true)
    }

    fn close(&mut self, is_due: fn(&State) -> bool) -> Result<(), Stop> {
        let mut due: Vec<_> =
            self.open.by_name.extract_if(|_, open| is_due(&open.state)).map(|it| it.1).collect();
        due.sort_by_key(|open| open.order);
        for Open { place, state, .. } in due {
            match state {
                State::Logged(label, game) => {
                    self.report(&place, "", Reading::of(label, Ok(game)))?
                }
                State::Held(reading) => self.report(&place, "", reading)?,
                State::Title(note) => self.note(note)?,
                State::Spoilt => {}
            }
        }
        Ok(())
    }
}

impl OpenGames {
    fn has_a_log_of(&self, name: &str) -> bool {
        self.by_name.get(&key_of(name)).is_some_and(|open| matches!(open.state, State::Logged(..)))
    }

    fn spoil(&mut self, name: &str) {
        if let Some(open) = self.by_name.get_mut(&key_of(name)) {
            open.state = State::Spoilt;
        }
    }
}

/// What is left of a name without its case and punctuation, so that `Red` and `RED.` are seen to clash.
fn key_of(name: &str) -> String {
    let is_kept = |c: &char| !c.is_ascii_punctuation() && !c.is_whitespace();
    name.nfkd().filter(is_kept).flat_map(char::to_lowercase).collect()
}

fn lost(label: &str) -> String {
    format!("; no later ball of {label} can be scored")
}
