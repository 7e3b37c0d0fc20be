//! The games in one JSON array, whose items may be rolls, frames, games or objects that hold them.

use tallykit::bowling::Game;

use super::balls::{self, Notation};
use super::label;
use super::reading::Reading;
use super::scorer::Scorer;
use crate::cli::console::Stop;
use crate::cli::json::Json;

/// An object's members that hold its rolls, and those that make its label.
const ROLL_KEYS: [&str; 5] = ["rolls", "balls", "throws", "frames", "games"];
const LABEL_KEYS: [&str; 6] = ["date", "team", "name", "bowler", "player", "label"];

pub struct Found<'a, 'b> {
    scorer: &'a mut Scorer<'b>,
    label: String,
    /// The items that are no array or object.
    rolls: Vec<String>,
    /// The game that the arrays so far make as its frames, until one is no frame.
    game: Option<Game>,
    /// Those arrays, with their places. They are games of their own after all if that happens.
    held: Vec<(String, Vec<String>)>,
}

impl<'a, 'b> Found<'a, 'b> {
    pub fn new(label: String, scorer: &'a mut Scorer<'b>) -> Self {
        let game = Some(Game::new(scorer.notation.rules));
        Self { scorer, label, rolls: Vec::new(), game, held: Vec::new() }
    }

    pub fn add(&mut self, item: Json, place: &str) -> Result<(), Stop> {
        if item.has_parts() && !self.rolls.is_empty() {
            let before = std::mem::take(&mut self.rolls);
            self.release()?;
            // As in `["Ann", [10, 7, 3]]`.
            if label::is_title(&before.join("\t"), self.scorer.notation.rules) {
                self.label = before.join(" ");
            } else {
                self.score(&before, place)?;
            }
        }
        match item {
            Json::Array(items) => self.add_array(items, place),
            Json::Object(members) => self.release().and_then(|()| self.add_object(members, place)),
            _ => {
                self.rolls.push(roll_of(&item));
                Ok(())
            }
        }
    }

    /// Scores what the array's end has made whole.
    pub fn finish(mut self, place: &str) -> Result<(), Stop> {
        if self.held.len() > 1 {
            let rolls: Vec<_> = self.held.drain(..).flat_map(|(_, rolls)| rolls).collect();
            self.score(&rolls, place)?;
            self.scorer
                .console
                .note(&format!("{place}: the arrays are read as the frames of one game"))?;
        }
        self.release()?;
        let rolls = std::mem::take(&mut self.rolls);
        if rolls.is_empty() { Ok(()) } else { self.score(&rolls, place) }
    }

    /// Scores the arrays that were held as frames, each as a game.
    pub fn release(&mut self) -> Result<(), Stop> {
        self.game = None;
        std::mem::take(&mut self.held)
            .iter()
            .try_for_each(|(place, rolls)| self.score(rolls, place))
    }

    fn add_array(&mut self, items: Vec<Json>, place: &str) -> Result<(), Stop> {
        if items.iter().any(Json::has_parts) {
            self.release()?;
            return self.look_in(Json::Array(items), self.label.clone(), place);
        }
        let rolls: Vec<_> = items.iter().map(roll_of).collect();
        self.game = self.game.take().and_then(|game| with_frame(game, &rolls));
        self.held.push((place.into(), rolls));
        if self.game.is_some() { Ok(()) } else { self.release() }
    }

    fn add_object(&mut self, members: Vec<(String, Json)>, place: &str) -> Result<(), Stop> {
        let is_among =
            |keys: &[&str], key: &str| keys.iter().any(|it| it.eq_ignore_ascii_case(key));
        let names = members.iter().filter(|(key, _)| is_among(&LABEL_KEYS, key));
        let label = names.filter_map(|(_, name)| name.text()).fold(self.label.clone(), extended);
        let has_rolls = members.iter().any(|(key, _)| is_among(&ROLL_KEYS, key));
        for (key, value) in members.into_iter().filter(|(_, value)| value.has_parts()) {
            // Without such a member, each key is a name, as in `{"Ann": [10, 7, 3]}`.
            if !has_rolls {
                self.look_in(value, extended(label.clone(), &key), place)?;
            } else if is_among(&ROLL_KEYS, &key) {
                self.look_in(value, label.clone(), place)?;
            }
        }
        Ok(())
    }

    fn look_in(&mut self, value: Json, label: String, place: &str) -> Result<(), Stop> {
        let mut inner = Found::new(label, self.scorer);
        let items = if let Json::Array(items) = value { items } else { vec![value] };
        items.into_iter().try_for_each(|item| inner.add(item, place))?;
        inner.finish(place)
    }

    /// An array is read as a row would be, so it too may start with a name.
    fn score(&mut self, rolls: &[String], place: &str) -> Result<(), Stop> {
        let (text, notation) = (rolls.join("\t"), Notation { rolls: true, ..self.scorer.notation });
        let mut reading = Reading::of_row(&text, notation, None);
        reading.label = extended(self.label.clone(), &reading.label);
        self.scorer.score(place, &text, reading)
    }
}

fn roll_of(item: &Json) -> String {
    item.text().unwrap_or("null").into()
}

fn extended(label: String, more: &str) -> String {
    format!("{label} {more}").trim().into()
}

/// `game` after `rolls`, if they start a frame and do not go past it.
fn with_frame(mut game: Game, rolls: &[String]) -> Option<Game> {
    let frame = game.next_ball().filter(|next| next.ball == 1 && !rolls.is_empty())?.frame;
    for roll in rolls {
        game.next_ball().filter(|next| next.frame == frame)?;
        balls::roll(&mut game, roll).ok()?;
    }
    Some(game)
}
