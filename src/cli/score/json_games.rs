//! The games in one JSON array, whose items may be rolls, frames, games or objects that hold them.

use super::balls::{BallCell, Fault, Notation};
use super::forgiven::{LABEL_KEYS, ROLL_KEYS};
use super::heading::Heading;
use super::record::words;
use super::row::Row;
use super::scorer::Scorer;
use super::word::can_be_a_name;
use crate::cli::console::Stop;
use crate::cli::json::Json;

/// No frame has more rolls than this.
const LONGEST_FRAME: usize = 3;

/// What the objects round an array say of its games.
#[derive(Clone, Default)]
pub struct Context {
    label: String,
    /// The key of a total, and its value.
    total: Option<(String, String)>,
    /// Whether a key says that the array is one game's rolls.
    is_one_game: bool,
}

pub struct Games<'a, 'b> {
    scorer: &'a mut Scorer<'b>,
    context: Context,
    /// The items that are no array or object.
    rolls: Vec<String>,
    /// The arrays so far, with their places, while they may be the frames of one game.
    frames: Option<Vec<(String, Vec<String>)>>,
}

impl<'a, 'b> Games<'a, 'b> {
    pub fn new(context: Context, scorer: &'a mut Scorer<'b>) -> Self {
        Self { scorer, context, rolls: Vec::new(), frames: Some(Vec::new()) }
    }

    pub fn add(&mut self, item: Json, place: &str) -> Result<(), Stop> {
        if item.has_parts() && !self.rolls.is_empty() {
            let before = std::mem::take(&mut self.rolls);
            self.give_up_frames()?;
            // As in `["Ann", [10, 7, 3]]`.
            if can_be_a_name(&before[0], self.scorer.notation.rules) {
                self.context.label = before.join(" ");
                self.frames = Some(Vec::new());
            } else {
                self.score_rolls(&before, place)?;
            }
        }
        match item {
            Json::Array(items) if items.iter().any(Json::has_parts) => {
                self.give_up_frames()?;
                let context = Context { label: self.context.label.clone(), ..Context::default() };
                Games::new(context, self.scorer).look_in(Json::Array(items), place)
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
        self.scorer.console.flush()
    }

    /// Scores what the array's end has made whole.
    pub fn finish(mut self, place: &str) -> Result<(), Stop> {
        if let Some(frames) = self.frames.take_if(|frames| frames.len() > 1) {
            let (text, row) = self.read(frames.iter().map(|frame| &*frame.1), true);
            self.score(&text, row, place)?;
            if !self.context.is_one_game {
                self.scorer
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
        let (_, row) = self.read(frames.iter().map(|frame| &*frame.1), true);
        let rolls_in_all: usize = frames.iter().map(|frame| frame.1.len()).sum();
        let fits = row.game.as_ref().is_ok_and(|game| game.balls().count() == rolls_in_all);
        self.frames = Some(frames);
        if is_short && (self.context.is_one_game || fits && !is_empty) {
            return Ok(());
        }
        if let Err(Fault { cause, .. }) = &row.game
            && is_short
            && cause.ends_with("whole frame")
        {
            self.scorer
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
                return self.scorer.refuse(place, "", &Fault { cause, index: None });
            }
        }
        let mut context = Context { label: self.context.label.clone(), ..Context::default() };
        let (mut line, mut rolls, mut others) = (None, None, Vec::new());
        for (key, value) in members {
            let is_a_total =
                Heading::of(&key) == Heading::Total || key.eq_ignore_ascii_case("score");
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
        let games_before = self.scorer.games;
        if line.is_some() || rolls.is_some() {
            self.scorer.note_passed_over(place, "key", others.iter().map(|other| &*other.0))?;
        }
        match (line, rolls) {
            (Some(line), _) => Games::new(context, self.scorer).score_text(&line, false, place)?,
            (None, Some((_, Json::Text(text)))) => {
                Games::new(context, self.scorer).score_text(&text, true, place)?
            }
            (None, Some((key, value))) => {
                context.is_one_game = !key.eq_ignore_ascii_case("games");
                context.total = context.total.filter(|_| context.is_one_game);
                Games::new(context, self.scorer).look_in(value, place)?;
            }
            // Each key is a name, as in `{"Ann": [10, 7, 3]}`.
            (None, None) => {
                let may_be_a_name =
                    |key: &str| context.label.is_empty() || Heading::of(key) != Heading::Number;
                for (key, value) in
                    others.into_iter().filter(|it| it.1.has_parts() && may_be_a_name(&it.0))
                {
                    let context =
                        Context { label: joined(&context.label, &key), ..Context::default() };
                    Games::new(context, self.scorer).look_in(value, place)?;
                }
            }
        }
        self.scorer.expect_a_game(games_before, place)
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
    ) -> (String, Row) {
        let notation = Notation { rolls: true, ..self.scorer.notation };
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
        let mut row = Row::new(label, &cells, notation);
        let is_one_roll =
            |cell: &&BallCell| words(cell.text).count() == 1 && !cell.text[1..].contains('-');
        if let Some(cell) = cells.iter().find(|cell| !cell.text.is_ascii() || !is_one_roll(cell)) {
            row.game =
                Err(Fault::at(cell.start, "each item must be one pin count, or F for a foul"));
        }
        (text, row)
    }

    fn score_rolls(&mut self, rolls: &[String], place: &str) -> Result<(), Stop> {
        let (text, row) = self.read([rolls].into_iter(), false);
        self.score(&text, row, place)
    }

    fn score_text(&mut self, text: &str, rolls: bool, place: &str) -> Result<(), Stop> {
        let (cell, notation) =
            (BallCell { start: 0, text, frame: None }, Notation { rolls, ..self.scorer.notation });
        self.score(text, Row::new(self.context.label.clone(), &[cell], notation), place)
    }

    fn score(&mut self, text: &str, mut row: Row, place: &str) -> Result<(), Stop> {
        if let Some((key, total)) = &self.context.total {
            row.check_total(key, total);
        }
        self.scorer.score(place, text, row)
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
