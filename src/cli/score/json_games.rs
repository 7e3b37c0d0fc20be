//! The games in one JSON array, whose items may be rolls, frames, games or objects that hold them.

use super::balls::{BallCell, Fault, Notation};
use super::column::ColumnKind;
use super::forgiven::{LABEL_KEYS, ROLL_KEYS};
use super::reading::Reading;
use super::reporter::Reporter;
use super::row::words;
use super::word::can_be_a_name;
use crate::cli::console::Stop;
use crate::cli::json::Json;

/// No frame has more rolls than this.
const LONGEST_FRAME: usize = 3;

/// What the objects round an array say of its games.
#[derive(Clone, Default)]
pub struct JsonContext {
    label: String,
    /// The key of a total, and its value.
    total: Option<(String, String)>,
    /// Whether a key says that the array is one game's rolls.
    is_one_game: bool,
}

pub struct JsonGames<'a, 'b> {
    reporter: &'a mut Reporter<'b>,
    context: JsonContext,
    /// The items that are no array or object.
    rolls: Vec<String>,
    /// The arrays so far, with their places, while they may be the frames of one game.
    frames: Option<Vec<(String, Vec<String>)>>,
}

impl<'a, 'b> JsonGames<'a, 'b> {
    pub fn new(context: JsonContext, reporter: &'a mut Reporter<'b>) -> Self {
        Self { reporter, context, rolls: Vec::new(), frames: Some(Vec::new()) }
    }

    pub fn add(&mut self, item: Json, place: &str) -> Result<(), Stop> {
        if item.has_parts() && !self.rolls.is_empty() {
            let before = std::mem::take(&mut self.rolls);
            self.give_up_frames()?;
            // As in `["Ann", [10, 7, 3]]`.
            if can_be_a_name(&before[0], self.reporter.notation.rules) {
                self.context.label = before.join(" ");
                self.frames = Some(Vec::new());
            } else {
                self.score_rolls(&before, place)?;
            }
        }
        match item {
            Json::Array(items) if items.iter().any(Json::has_parts) => {
                self.give_up_frames()?;
                let context =
                    JsonContext { label: self.context.label.clone(), ..JsonContext::default() };
                JsonGames::new(context, self.reporter).look_in(Json::Array(items), place)
            }
            Json::Array(items) => self.add_array(items.iter().map(roll_of).collect(), place),
            Json::Object(members) if self.context.is_one_game => {
                // As in `"frames": [{"rolls": [7, 3]}]`.
                let rolls = members.into_iter().find(|(key, _)| is_among(ROLL_KEYS, key));
                rolls.map_or(Ok(()), |(_, rolls)| self.add(rolls, place))
            }
            Json::Object(members) => {
                self.give_up_frames().and_then(|()| self.add_object(members, place))
            }
            _ => {
                self.rolls.push(roll_of(&item));
                Ok(())
            }
        }
    }

    pub fn flush(&self) -> Result<(), Stop> {
        self.reporter.console.flush()
    }

    /// Scores what the array's end has made whole.
    pub fn finish(mut self, place: &str) -> Result<(), Stop> {
        if let Some(frames) = self.frames.take_if(|frames| frames.len() > 1) {
            let (text, reading) = self.read(frames.iter().map(|frame| &*frame.1), true);
            self.score(&text, reading, place)?;
            if !self.context.is_one_game {
                self.reporter
                    .note(format!("{place}: the arrays are read as the frames of one game"))?;
            }
        }
        self.give_up_frames()?;
        let rolls = std::mem::take(&mut self.rolls);
        if rolls.is_empty() { Ok(()) } else { self.score_rolls(&rolls, place) }
    }

    /// Scores the arrays that were held as frames, each as a game.
    pub fn give_up_frames(&mut self) -> Result<(), Stop> {
        let frames = self.frames.take().unwrap_or_default();
        frames.iter().try_for_each(|(place, rolls)| self.score_rolls(rolls, place))
    }

    fn add_array(&mut self, rolls: Vec<String>, place: &str) -> Result<(), Stop> {
        let Some(mut frames) = self.frames.take() else { return self.score_rolls(&rolls, place) };
        let is_short = rolls.len() <= LONGEST_FRAME;
        let is_empty = rolls.is_empty();
        frames.push((place.into(), rolls));
        let (_, reading) = self.read(frames.iter().map(|frame| &*frame.1), true);
        let rolls_in_all: usize = frames.iter().map(|frame| frame.1.len()).sum();
        let fits = reading.game.as_ref().is_ok_and(|game| game.balls().count() == rolls_in_all);
        self.frames = Some(frames);
        if is_short && (self.context.is_one_game || fits && !is_empty) {
            return Ok(());
        }
        if let Err(Fault { cause, .. }) = &reading.game
            && is_short
            && cause.ends_with("whole frame")
        {
            self.reporter
                .note(format!("{place}: warning: {cause}, so each array is read as a game"))?;
        }
        self.give_up_frames()
    }

    fn add_object(&mut self, members: Vec<(String, Json)>, place: &str) -> Result<(), Stop> {
        let is_known =
            |key: &str| key == "line" || is_among(ROLL_KEYS, key) || is_among(LABEL_KEYS, key);
        for (index, (key, _)) in
            members.iter().enumerate().filter(|(_, member)| is_known(&member.0))
        {
            if members[..index].iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(key)) {
                let cause = format!("the key \"{key}\" comes twice");
                return self.reporter.refuse(place, "", &Fault { cause, index: None });
            }
        }
        let mut context =
            JsonContext { label: self.context.label.clone(), ..JsonContext::default() };
        let (mut line, mut rolls, mut others) = (None, None, Vec::new());
        for (key, value) in members {
            let is_a_total =
                ColumnKind::of(&key) == ColumnKind::Total || key.eq_ignore_ascii_case("score");
            match value {
                Json::Text(text) if is_among(LABEL_KEYS, &key) => {
                    context.label = joined(&context.label, &text)
                }
                Json::Other if is_among(LABEL_KEYS, &key) => {}
                Json::Text(text) if key.eq_ignore_ascii_case("line") => line = Some(text),
                Json::Text(text) if is_a_total && context.total.is_none() => {
                    context.total = Some((key, text))
                }
                _ if rolls.is_none()
                    && is_among(ROLL_KEYS, &key)
                    && (value.has_parts() || !key.eq_ignore_ascii_case("frames")) =>
                {
                    rolls = Some((key, value))
                }
                _ => others.push((key, value)),
            }
        }
        let games_before = self.reporter.games;
        if line.is_some() || rolls.is_some() {
            self.reporter.note_passed_over(place, "key", others.iter().map(|other| &*other.0))?;
        }
        match (line, rolls) {
            (Some(line), _) => {
                JsonGames::new(context, self.reporter).score_text(&line, false, place)?
            }
            (None, Some((_, Json::Text(text)))) => {
                JsonGames::new(context, self.reporter).score_text(&text, true, place)?
            }
            (None, Some((key, value))) => {
                context.is_one_game = !key.eq_ignore_ascii_case("games");
                context.total = context.total.filter(|_| context.is_one_game);
                JsonGames::new(context, self.reporter).look_in(value, place)?;
            }
            // Each key is a name, as in `{"Ann": [10, 7, 3]}`.
            (None, None) => {
                let may_be_a_name = |key: &str| {
                    context.label.is_empty() || ColumnKind::of(key) != ColumnKind::Number
                };
                for (key, value) in
                    others.into_iter().filter(|it| it.1.has_parts() && may_be_a_name(&it.0))
                {
                    let context = JsonContext {
                        label: joined(&context.label, &key),
                        ..JsonContext::default()
                    };
                    JsonGames::new(context, self.reporter).look_in(value, place)?;
                }
            }
        }
        self.reporter.expect_a_game(games_before, place)
    }

    fn look_in(mut self, value: Json, place: &str) -> Result<(), Stop> {
        let items = if let Json::Array(items) = value { items } else { vec![value] };
        items.into_iter().try_for_each(|item| self.add(item, place))?;
        self.finish(place)
    }

    /// Reads `arrays` as one game, which may start with a name, and returns them as text too.
    fn read<'r>(
        &self,
        arrays: impl Iterator<Item = &'r [String]>,
        are_frames: bool,
    ) -> (String, Reading) {
        let notation = Notation { rolls: true, ..self.reporter.notation };
        let (mut label, mut text, mut cells) =
            (self.context.label.clone(), String::new(), Vec::new());
        // A free strike has no array.
        let mut frames =
            (1..=u8::MAX).filter(|&frame| notation.rules.free_strikes().all(|free| free != frame));
        for rolls in arrays {
            let frame = frames.next().filter(|_| are_frames);
            for roll in rolls {
                if cells.is_empty() && can_be_a_name(roll, notation.rules) {
                    label = joined(&label, roll);
                } else {
                    cells.push(BallCell { start: text.len(), text: roll, frame });
                }
                text.extend([roll, " "]);
            }
        }
        let mut reading = Reading::new(label, &cells, notation);
        let is_one_roll =
            |cell: &&BallCell| words(cell.text).count() == 1 && !cell.text[1..].contains('-');
        if let Some(cell) = cells.iter().find(|cell| !cell.text.is_ascii() || !is_one_roll(cell)) {
            reading.game =
                Err(Fault::at(cell.start, "each item must be one pin count, or F for a foul"));
        }
        (text, reading)
    }

    fn score_rolls(&mut self, rolls: &[String], place: &str) -> Result<(), Stop> {
        let (text, reading) = self.read([rolls].into_iter(), false);
        self.score(&text, reading, place)
    }

    fn score_text(&mut self, text: &str, rolls: bool, place: &str) -> Result<(), Stop> {
        let (cell, notation) = (
            BallCell { start: 0, text, frame: None },
            Notation { rolls, ..self.reporter.notation },
        );
        self.score(text, Reading::new(self.context.label.clone(), &[cell], notation), place)
    }

    fn score(&mut self, text: &str, mut reading: Reading, place: &str) -> Result<(), Stop> {
        if let Some((key, total)) = &self.context.total {
            reading.check_total(key, total);
        }
        self.reporter.score(place, text, reading)
    }
}

fn is_among(keys: &[&str], key: &str) -> bool {
    keys.iter().any(|it| it.eq_ignore_ascii_case(key))
}

fn roll_of(item: &Json) -> String {
    item.text().unwrap_or("null").into()
}

fn joined(label: &str, more: &str) -> String {
    format!("{label} {more}").trim().into()
}
