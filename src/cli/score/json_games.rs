//! Finds the games in one JSON array, whose items may be rolls, frames, games or objects that hold them.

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

pub struct JsonGames<'a, 'b> {
    pub reporter: &'a mut Reporter<'b>,
    /// The label that the enclosing objects give to these games.
    label: String,
    /// The key and the value of a total in the enclosing object.
    total: Option<(String, String)>,
    /// Whether the array's key, such as `rolls`, says that it is a single game.
    is_one_game: bool,
    /// What is wrong with one of the objects that stand for the frames of a single game.
    frame_fault: Option<String>,
    /// The items so far that are neither arrays nor objects.
    rolls: Vec<String>,
    /// The inner arrays so far, each with its place. They are held back while they may be the frames
    /// of one game, and this is `None` once they cannot be.
    frames: Option<Vec<(String, Vec<String>)>>,
}

impl<'a, 'b> JsonGames<'a, 'b> {
    pub fn new(reporter: &'a mut Reporter<'b>, label: &str) -> Self {
        let (label, frames) = (label.into(), Some(Vec::new()));
        Self {
            reporter,
            label,
            total: None,
            is_one_game: false,
            frame_fault: None,
            rolls: Vec::new(),
            frames,
        }
    }

    /// Takes the next item of the array.
    pub fn add(&mut self, item: Json, place: &str) -> Result<(), Stop> {
        if item.has_parts() && !self.rolls.is_empty() {
            let before = std::mem::take(&mut self.rolls);
            self.score_held_arrays()?;
            // A name may come before the array of its rolls, as in `["Ann", [10, 7, 3]]`.
            if can_be_a_name(&before[0], self.reporter.notation.rules) {
                self.label = before.join(" ");
                self.frames = Some(Vec::new());
            } else {
                self.score_rolls(&before, place)?;
            }
        }
        match item {
            Json::Array(ref items) if items.iter().any(Json::has_parts) => {
                self.score_held_arrays()?;
                JsonGames::new(self.reporter, &self.label).score_all(item, place)
            }
            Json::Array(items) => self.add_array(items.iter().map(roll_of).collect(), place),
            // Within one game, an object is a frame, as in `"frames": [{"rolls": [7, 3]}]`.
            Json::Object(members) if self.is_one_game => {
                if let Err(cause) = check_keys(&members) {
                    self.frame_fault = Some(cause);
                }
                let Some((_, rolls)) = members.into_iter().find(|it| is_among(ROLL_KEYS, &it.0))
                else {
                    self.frame_fault = Some("an object in this game has no array of rolls".into());
                    return Ok(());
                };
                self.add(rolls, place)
            }
            Json::Object(members) => {
                self.score_held_arrays()?;
                JsonGames::new(self.reporter, &self.label).score_object(members, place)
            }
            _ => {
                self.rolls.push(roll_of(&item));
                Ok(())
            }
        }
    }

    /// Scores whatever is still held when the array ends.
    pub fn finish(&mut self, place: &str) -> Result<(), Stop> {
        if let Some(frames) = self.frames.take_if(|frames| frames.len() > 1) {
            let (text, reading) = self.read(frames.iter().map(|frame| &*frame.1), true);
            self.report(&text, reading, place)?;
            if !self.is_one_game {
                let note = format!("{place}: the arrays are read as the frames of one game");
                self.reporter.note(note)?;
            }
        }
        self.score_held_arrays()?;
        let rolls = std::mem::take(&mut self.rolls);
        if rolls.is_empty() { Ok(()) } else { self.score_rolls(&rolls, place) }
    }

    /// Scores each array in `frames` as a game of its own, and holds no more of them.
    pub fn score_held_arrays(&mut self) -> Result<(), Stop> {
        for (place, rolls) in self.frames.take().unwrap_or_default() {
            self.score_rolls(&rolls, &place)?;
        }
        Ok(())
    }

    fn add_array(&mut self, rolls: Vec<String>, place: &str) -> Result<(), Stop> {
        let Some(mut frames) = self.frames.take() else { return self.score_rolls(&rolls, place) };
        let (is_short, is_empty) = (rolls.len() <= LONGEST_FRAME, rolls.is_empty());
        frames.push((place.into(), rolls));
        let (_, reading) = self.read(frames.iter().map(|frame| &*frame.1), true);
        let rolls_in_all: usize = frames.iter().map(|frame| frame.1.len()).sum();
        let fits = reading.game.as_ref().is_ok_and(|game| game.balls().count() == rolls_in_all);
        self.frames = Some(frames);
        if is_short && (self.is_one_game || fits && !is_empty) {
            return Ok(());
        }
        if let Err(Fault { cause, .. }) = &reading.game
            && is_short
            && cause.ends_with("whole frame")
        {
            let warning = format!("{place}: warning: {cause}, so each array is read as a game");
            self.reporter.note(warning)?;
        }
        self.score_held_arrays()
    }

    fn score_object(&mut self, members: Vec<(String, Json)>, place: &str) -> Result<(), Stop> {
        if let Err(cause) = check_keys(&members) {
            return self.reporter.refuse(place, "", Fault::new(cause));
        }
        let (mut line, mut rolls, mut others) = (None, None, Vec::new());
        for (key, value) in members {
            let is = |name| key.eq_ignore_ascii_case(name);
            let is_label = is_among(LABEL_KEYS, &key);
            let is_total = ColumnKind::of(&key) == ColumnKind::Total || is("score");
            // `"frames": 10` is the length of the game, and not its rolls.
            let is_rolls = is_among(ROLL_KEYS, &key) && (value.has_parts() || !is("frames"));
            match value {
                Json::Text(text) if is_label => self.label = joined(&self.label, &text),
                Json::Other if is_label => {}
                Json::Text(text) if is("line") => line = Some(text),
                Json::Text(text) if is_total && self.total.is_none() => {
                    self.total = Some((key, text))
                }
                _ if is_rolls && rolls.is_none() => rolls = Some((key, value)),
                _ => others.push((key, value)),
            }
        }
        let games_before = self.reporter.games;
        if line.is_some() || rolls.is_some() {
            self.reporter.note_passed_over(place, "key", others.iter().map(|other| &*other.0))?;
        }
        match (line, rolls) {
            (Some(line), _) => self.score_text(&line, false, place)?,
            (None, Some((_, Json::Text(text)))) => self.score_text(&text, true, place)?,
            (None, Some((key, value))) => {
                self.is_one_game = !key.eq_ignore_ascii_case("games");
                self.total = self.total.take().filter(|_| self.is_one_game);
                self.score_all(value, place)?;
            }
            // Each key is a name, as in `{"Ann": [10, 7, 3]}`, but `lanes` beside a name is not.
            (None, None) => {
                for (key, value) in others {
                    let is_a_name =
                        self.label.is_empty() || ColumnKind::of(&key) != ColumnKind::Number;
                    if is_a_name && value.has_parts() {
                        let label = joined(&self.label, &key);
                        JsonGames::new(self.reporter, &label).score_all(value, place)?;
                    }
                }
            }
        }
        self.reporter.expect_a_game(games_before, place)
    }

    /// Scores a whole array. Any other value is read as an array of that one item.
    fn score_all(&mut self, value: Json, place: &str) -> Result<(), Stop> {
        let items = if let Json::Array(items) = value { items } else { vec![value] };
        for item in items {
            self.add(item, place)?;
        }
        self.finish(place)
    }

    /// Reads `arrays` as one game, which may start with a name. Also returns their items as a line of
    /// text, for a fault to point into.
    fn read<'r>(
        &self,
        arrays: impl Iterator<Item = &'r [String]>,
        are_frames: bool,
    ) -> (String, Reading) {
        let notation = Notation { rolls: true, ..self.reporter.notation };
        let (mut label, mut text, mut cells) = (self.label.clone(), String::new(), Vec::new());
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
            |it: &str| it.is_ascii() && words(it).count() == 1 && !it[1..].contains('-');
        if let Some(cell) = cells.iter().find(|cell| !is_one_roll(cell.text)) {
            let cause = "each item must be one pin count, or F for a foul";
            reading.game = Err(Fault::at(cell.start, cause));
        }
        (text, reading)
    }

    fn score_rolls(&mut self, rolls: &[String], place: &str) -> Result<(), Stop> {
        let (text, reading) = self.read([rolls].into_iter(), false);
        self.report(&text, reading, place)
    }

    fn score_text(&mut self, text: &str, rolls: bool, place: &str) -> Result<(), Stop> {
        let cell = BallCell { start: 0, text, frame: None };
        let notation = Notation { rolls, ..self.reporter.notation };
        self.report(text, Reading::new(self.label.clone(), &[cell], notation), place)
    }

    fn report(&mut self, text: &str, mut reading: Reading, place: &str) -> Result<(), Stop> {
        if let Some(cause) = &self.frame_fault {
            reading.game = Err(Fault::new(cause));
        } else if let Some((key, total)) = &self.total {
            reading.check_total(key, total);
        }
        self.reporter.report(place, text, reading)
    }
}

/// Refuses a key of rolls or of a label that comes twice. Other keys may be bowlers' names.
fn check_keys(members: &[(String, Json)]) -> Result<(), String> {
    for (index, (key, _)) in members.iter().enumerate() {
        let is_known = key == "line" || is_among(ROLL_KEYS, key) || is_among(LABEL_KEYS, key);
        if is_known && members[..index].iter().any(|it| it.0.eq_ignore_ascii_case(key)) {
            return Err(format!("the key \"{key}\" comes twice"));
        }
    }
    Ok(())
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
