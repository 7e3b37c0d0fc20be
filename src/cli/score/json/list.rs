//! Finds the games in a JSON array, whose items may be rolls, frames, games or objects that hold them.

use super::object::Objects;
use super::{Context, rolls};
use crate::cli::console::Stop;
use crate::cli::json::Json;
use crate::cli::score::fault::Fault;
use crate::cli::score::reading::{Extent, Reading, check_label, label_of};
use crate::cli::score::word::can_be_a_name;

/// No game has nearly this many rolls or frames.
const MAX_HELD: usize = 256;

/// What the key of an array says of the arrays in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Items {
    Games,
    /// They are the frames of one game, if none is too long for that.
    Frames,
    /// Only the arrays themselves can show.
    Unknown,
}

/// An array that is read one item at a time.
pub struct List {
    context: Context,
    items: Items,
    /// The items so far that are neither arrays nor objects.
    rolls: Vec<Json>,
    /// The items so far, each with its place, while they may all be the frames of one game.
    frames: Option<Vec<(String, Json)>>,
}

impl List {
    pub fn new(context: Context, items: Items) -> Self {
        Self { context, items, rolls: Vec::new(), frames: (items != Items::Games).then(Vec::new) }
    }

    /// Scores a whole array. Any other value is read as an array of that one item.
    pub fn score(mut self, value: Json, place: &str, objects: &mut Objects) -> Result<(), Stop> {
        if let Err(fault) = check_label(&self.context.label) {
            return objects.reporter.refuse(place, "", fault);
        }
        for item in if let Json::Array(items) = value { items } else { vec![value] } {
            self.add(item, place, objects)?;
        }
        self.finish(place, objects)
    }

    pub fn add(&mut self, item: Json, place: &str, objects: &mut Objects) -> Result<(), Stop> {
        if self.rolls.len().max(self.frames.as_ref().map_or(0, Vec::len)) == MAX_HELD {
            return Err(format!(
                "{place}: over {MAX_HELD} rolls or frames are far too many for a game"
            )
            .into());
        } else if !item.has_parts() {
            self.rolls.push(item);
            return Ok(());
        } else if !self.rolls.is_empty() {
            self.end_rolls(place, objects)?;
        }
        let is_a_frame = self.frames.is_some() && self.may_be_a_frame(&item, objects);
        match &mut self.frames {
            Some(frames) if is_a_frame => {
                frames.push((place.into(), item));
                Ok(())
            }
            _ => {
                self.score_each_frame_alone(objects)?;
                self.score_item(item, place, objects)
            }
        }
    }

    pub fn finish(mut self, place: &str, objects: &mut Objects) -> Result<(), Stop> {
        let least = if self.items == Items::Frames { 1 } else { 2 };
        if let Some(frames) = self.frames.take_if(|frames| frames.len() >= least) {
            let (text, reading) = rolls::read_frames(frames.iter().map(|it| &it.1), &self.context);
            self.context.report(place, &text, reading, objects.reporter)?;
            if self.items == Items::Unknown {
                objects
                    .reporter
                    .note(format!("{place}: the items are read as the frames of one game"))?;
            }
        }
        self.score_each_frame_alone(objects)?;
        if self.rolls.is_empty() { Ok(()) } else { self.score_rolls(&self.rolls, place, objects) }
    }

    /// Scores each item that is held as a game of its own, and holds no more of them.
    pub fn score_each_frame_alone(&mut self, objects: &mut Objects) -> Result<(), Stop> {
        for (place, item) in self.frames.take().unwrap_or_default() {
            self.score_item(item, &place, objects)?;
        }
        Ok(())
    }

    /// The first two items decide. A short one is taken for a frame, even a bad one, unless it is a good
    /// game and no frame.
    fn may_be_a_frame(&self, item: &Json, objects: &Objects) -> bool {
        let held = self.frames.as_deref().unwrap_or_default();
        if self.items == Items::Frames && matches!(item, Json::Object(_)) || held.len() > 1 {
            return true;
        }
        let Some(frame) =
            rolls::frame_in(item, self.context.notation).filter(|_| objects.columns.is_none())
        else {
            return false;
        };
        if self.items == Items::Frames {
            return true;
        }
        let with_item = held.iter().map(|it| &it.1).chain([item]);
        let is_a_game = rolls::read(frame.rolls.into_iter(), &self.context).1;
        rolls::read_frames(with_item, &self.context).1.game.is_ok()
            || is_a_game.game.is_err()
            || is_a_game.is_one_frame()
    }

    /// An array or an object has come after some rolls.
    fn end_rolls(&mut self, place: &str, objects: &mut Objects) -> Result<(), Stop> {
        self.score_each_frame_alone(objects)?;
        let before = std::mem::take(&mut self.rolls);
        let texts: Vec<_> = before.iter().filter_map(Json::text).collect();
        // A name may come before the array of its rolls, as in `["Ann", [10, 7, 3]]`.
        if !matches!(&before[0], Json::Text(name) if can_be_a_name(name, self.context.notation.rules))
        {
            self.frames = None;
            return objects.reporter.refuse(
                place,
                "",
                Fault::new("this array mixes pin counts with arrays or objects"),
            );
        }
        self.context.name = label_of(texts.iter().map(|it| &**it));
        self.frames = Some(Vec::new());
        check_label(&self.context.name).map_err(|fault| format!("{place}: {}", fault.cause).into())
    }

    fn score_item(&self, item: Json, place: &str, objects: &mut Objects) -> Result<(), Stop> {
        let context = self.context.inner(self.items == Items::Games);
        match item {
            Json::Object(members) => objects.score(members, context, place),
            Json::Array(items) if !items.iter().any(Json::has_parts) => {
                List::new(context, self.items).score_rolls(&items, place, objects)
            }
            _ => List::new(context, Items::Unknown).score(item, place, objects),
        }
    }

    fn score_rolls(&self, items: &[Json], place: &str, objects: &mut Objects) -> Result<(), Stop> {
        if let Some(columns) = objects.columns {
            return rolls::score_as_a_row(items, columns, place, objects.reporter);
        }
        let (text, mut reading): (_, Reading) = rolls::read(items.iter(), &self.context);
        if !self.context.is_certain {
            reading.extent = Extent::Unsure;
        }
        self.context.report(place, &text, reading, objects.reporter)
    }
}
