//! Parses JSON from the input. Each item of an outermost array is scored as soon as it arrives.

use std::cell::{Cell, RefCell};
use std::{fmt, io};

use serde::de::{self, Deserialize, Deserializer, IgnoredAny, SeqAccess, Visitor};

use super::balls::Fault;
use super::json_games::JsonGames;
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

    let limited = LimitedInput { input: RefCell::new(input), room: Cell::new(MAX_ITEM_LENGTH) };
    let mut items = Items { limited: &limited, games: JsonGames::new(reporter, ""), stop: None };
    let mut parser = serde_json::Deserializer::from_reader(&limited);
    let parsed = if first_line.trim_start().starts_with('[') {
        parser.deserialize_seq(&mut items)
    } else {
        Json::deserialize(&mut parser).and_then(|object| items.add(object, &place))
    };
    match (items.stop, &parsed) {
        (Some(stop), _) => return Err(stop),
        (None, Ok(())) => items.games.finish(&place)?,
        (None, Err(_)) => items.games.score_held_arrays()?,
    }
    match parsed {
        Ok(()) => reporter.expect_a_game(games_before, &place),
        // With one value a line, the lines after a bad one can still be read.
        Err(error) if input.line() == start && first_line.trim_end().ends_with([']', '}']) => {
            if input.is_mid_line() {
                input.read_line(first_line.len())?;
            }
            reporter.refuse(&place, first_line, Fault::new(describe(&error)))
        }
        Err(error) => Err(format!("{}: {}", input.place(), describe(&error)).into()),
    }
}

/// Leaves out the parser's line number, which counts from the start of the value and not of the file.
fn describe(error: &serde_json::Error) -> String {
    let message = error.to_string();
    format!("bad JSON: {}", message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
}

/// The input, shared by the parser, which reads it, and `Items`, which asks for its line number.
struct LimitedInput<'a> {
    input: RefCell<&'a mut Input>,
    /// How many more bytes the current item may have.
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

/// Passes each item of the outermost array to `games`.
struct Items<'a, 'b> {
    limited: &'a LimitedInput<'a>,
    games: JsonGames<'a, 'b>,
    /// Why the output failed. It is kept here because the parser's error type cannot hold it.
    stop: Option<Stop>,
}

impl Items<'_, '_> {
    fn add<E: de::Error>(&mut self, item: Json, place: &str) -> Result<(), E> {
        if item.has_parts() {
            self.limited.room.set(MAX_ITEM_LENGTH);
        }
        let added = self.games.add(item, place);
        self.stop = added.and_then(|()| self.games.reporter.console.flush()).err();
        if self.stop.is_some() { Err(E::custom("stopped")) } else { Ok(()) }
    }
}

impl<'de> Visitor<'de> for &mut Items<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<(), A::Error> {
        for number in 1_u64.. {
            let Some(item) = array.next_element()? else { break };
            let place = format!("{}, item {number}", self.limited.input.borrow().place());
            self.add(item, &place)?;
        }
        Ok(())
    }
}
