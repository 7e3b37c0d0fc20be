//! The games in one JSON array, whose items may be rolls, frames, games or objects that hold them.

use tallykit::bowling::Game;

use super::balls::{self, Notation};
use super::label;
use super::reading::Reading;
use super::scorer::Scorer;
use crate::cli::console::Stop;
use crate::cli::json::Json;

/// An object's members that hold its rolls, its label and its total.
const ROLL_KEYS: [&str; 5] = ["rolls", "balls", "throws", "frames", "games"];
const LABEL_KEYS: [&str; 6] = ["date", "team", "name", "bowler", "player", "label"];
const TOTAL_KEYS: [&str; 2] = ["total", "score"];

pub struct Found<'a, 'b> {
    scorer: &'a mut Scorer<'b>,
    label: String,
    /// What the object round this array says that its game scores.
    total: Option<String>,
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
        Self { scorer, label, total: None, rolls: Vec::new(), game, held: Vec::new() }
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
            return Found::new(self.label.clone(), self.scorer).look_in(Json::Array(items), place);
        }
        let rolls: Vec<_> = items.iter().map(roll_of).collect();
        self.game = self.game.take().and_then(|game| with_frame(game, &rolls));
        self.held.push((place.into(), rolls));
        if self.game.is_some() { Ok(()) } else { self.release() }
    }

    fn add_object(&mut self, members: Vec<(String, Json)>, place: &str) -> Result<(), Stop> {
        let is_among =
            |keys: &[&str], key: &str| keys.iter().any(|it| it.eq_ignore_ascii_case(key));
        let texts = |keys| {
            members.iter().filter(move |it| is_among(keys, &it.0)).filter_map(|it| it.1.text())
        };
        let label = texts(&LABEL_KEYS).fold(self.label.clone(), extended);
        let total = texts(&TOTAL_KEYS).next().map(String::from);
        if let Some(line) = texts(&["line"]).next() {
            return Found { total, ..Found::new(label, self.scorer) }.score_row(line, false, place);
        }
        let (has_rolls, seen_before) =
            (members.iter().any(|it| is_among(&ROLL_KEYS, &it.0)), self.scorer.rows_seen);
        for (key, value) in members {
            if is_among(&ROLL_KEYS, &key) {
                let total = total.clone().filter(|_| !key.eq_ignore_ascii_case("games"));
                Found { total, ..Found::new(label.clone(), self.scorer) }.look_in(value, place)?;
            } else if !has_rolls && value.has_parts() {
                // Each key is a name, as in `{"Ann": [10, 7, 3]}`.
                Found::new(extended(label.clone(), &key), self.scorer).look_in(value, place)?;
            }
        }
        self.scorer.expect_a_game(seen_before, place)
    }

    fn look_in(mut self, value: Json, place: &str) -> Result<(), Stop> {
        let items = if let Json::Array(items) = value { items } else { vec![value] };
        items.into_iter().try_for_each(|item| self.add(item, place))?;
        self.finish(place)
    }

    /// An array is read as a row would be, so it too may start with a name.
    fn score(&mut self, rolls: &[String], place: &str) -> Result<(), Stop> {
        self.score_row(&rolls.join("\t"), true, place)
    }

    fn score_row(&mut self, row: &str, rolls: bool, place: &str) -> Result<(), Stop> {
        let mut reading = Reading::of_row(row, Notation { rolls, ..self.scorer.notation }, None);
        reading.label = extended(self.label.clone(), &reading.label);
        reading.check_total(self.total.as_deref());
        self.scorer.score(place, row, reading)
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
