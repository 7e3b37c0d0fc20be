//! JSON arrays of rolls, however they are laid out. The outermost array is scored as it arrives.

use std::cell::{Cell, RefCell};
use std::{fmt, io};

use serde::de::{self, Deserialize, Deserializer, IgnoredAny, SeqAccess, Visitor};

use super::balls::Fault;
use super::json_games::{JsonContext, JsonGames};
use super::reporter::Reporter;
use crate::cli::console::Stop;
use crate::cli::input::Input;
use crate::cli::json::Json;

/// The most JSON that is held at once: one item of the outermost array, or one outermost object.
const MAX_ITEM_LENGTH: usize = 1 << 20;

/// Whether JSON starts on this line. Five-pin's `[12]`, `[10 7 F]` and `[Week 3]` are rows of text.
pub fn starts_in(line: &str) -> bool {
    let line = line.trim();
    let Some(inside) = line.strip_prefix('[') else { return line.starts_with('{') };
    inside.trim_start().starts_with(['[', '{'])
        || match serde_json::from_str::<IgnoredAny>(line) {
            Ok(_) => inside.contains([',', '"']),
            Err(error) => error.is_eof(),
        }
}

/// Scores the one value that begins on `first_line`, which was just read from `input`.
pub fn score(first_line: &str, input: &mut Input, reporter: &mut Reporter) -> Result<(), Stop> {
    let (start, place, games_before) = (input.line(), input.place(), reporter.games);
    input.unread(first_line);
    reporter.console.flush()?;
    let is_an_array = first_line.trim_start().starts_with('[');
    match walk(input, is_an_array, &place, reporter)? {
        Ok(()) => reporter.expect_a_game(games_before, &place),
        // With one value a line, the lines after a bad one can still be read.
        Err(error) if input.line() == start && first_line.trim_end().ends_with([']', '}']) => {
            if input.is_mid_line() {
                input.read_line(first_line.len())?;
            }
            let cause = format!("bad JSON: {}", cause_of(&error));
            reporter.refuse(&place, first_line, &Fault { cause, index: None })
        }
        Err(error) => Err(format!("{}: bad JSON: {}", input.place(), cause_of(&error)).into()),
    }
}

/// The outer result is the output's, and the inner one the parser's.
fn walk(
    input: &mut Input,
    is_an_array: bool,
    place: &str,
    reporter: &mut Reporter,
) -> Result<serde_json::Result<()>, Stop> {
    let source = LimitedInput { input: RefCell::new(input), room: Cell::new(MAX_ITEM_LENGTH) };
    let mut items = Items {
        source: &source,
        games: JsonGames::new(JsonContext::default(), reporter),
        stop: None,
    };
    let mut parser = serde_json::Deserializer::from_reader(&source);
    let parsed = match is_an_array {
        true => parser.deserialize_seq(&mut items),
        false => Json::deserialize(&mut parser).and_then(|object| items.add(object, place)),
    };
    match (items.stop, &parsed) {
        (Some(stop), _) => return Err(stop),
        (None, Ok(())) => items.games.finish(place)?,
        (None, Err(_)) => items.games.give_up_frames()?,
    }
    Ok(parsed)
}

/// The parser counts lines from the start of the value, so its own place is left out.
fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).into()
}

/// The input, which the parser reads while `Items` watches how far it has come.
struct LimitedInput<'a> {
    input: RefCell<&'a mut Input>,
    room: Cell<usize>,
}

impl io::Read for &LimitedInput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let too_long =
            || io::Error::other(format!("one item is over {} MiB", MAX_ITEM_LENGTH >> 20));
        self.room.set(self.room.get().checked_sub(1).ok_or_else(too_long)?);
        self.input.borrow_mut().read(buffer)
    }
}

struct Items<'a, 'b, 'c, 'd> {
    source: &'a LimitedInput<'b>,
    games: JsonGames<'c, 'd>,
    /// What ended the output, which the parser's own errors cannot carry.
    stop: Option<Stop>,
}

impl Items<'_, '_, '_, '_> {
    fn add<E: de::Error>(&mut self, item: Json, place: &str) -> Result<(), E> {
        if item.has_parts() {
            self.source.room.set(MAX_ITEM_LENGTH);
        }
        self.stop = self.games.add(item, place).and_then(|()| self.games.flush()).err();
        if self.stop.is_some() { Err(E::custom("stopped")) } else { Ok(()) }
    }
}

impl<'de> Visitor<'de> for &mut Items<'_, '_, '_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<(), A::Error> {
        for number in 1_u64.. {
            let Some(item) = array.next_element()? else { break };
            let place = format!("{}, item {number}", self.source.input.borrow().place());
            self.add(item, &place)?;
        }
        Ok(())
    }
}
