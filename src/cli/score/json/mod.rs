//! Parses JSON from the input. Each item of an outermost array is scored as soon as it arrives.

mod list;
mod object;
mod rolls;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::{fmt, io};

use serde::de::{self, Deserialize, Deserializer, IgnoredAny, SeqAccess, Visitor};

use self::list::{Items, List};
use self::object::Objects;
use super::balls::Notation;
use super::fault::Fault;
use super::file::skip_line;
use super::header::Header;
use super::reading::{Reading, label_of};
use super::reporter::Reporter;
use crate::cli::console::Stop;
use crate::cli::input::Input;
use crate::cli::json::Json;

/// The most JSON that is held at once: one item of the outermost array, or one outermost object.
const MAX_ITEM_LENGTH: usize = 64 << 20;

/// How much of a line is enough for `starts_in`.
pub const LOOKAHEAD: usize = 256;

/// What the arrays and objects around a value say of its games.
#[derive(Clone)]
struct Context {
    /// The label that keys and members give.
    label: String,
    /// A name that came before the value in its own array.
    name: String,
    notation: Notation,
    /// The key and the value of the game's total.
    total: Option<Rc<(String, String)>>,
    /// Whether a game of one frame is sure to be a game of its own.
    is_certain: bool,
}

impl Context {
    fn label(&self) -> String {
        label_of([&*self.label, &self.name])
    }

    /// The context of one of several values in this one.
    fn inner(&self, is_certain: bool) -> Self {
        let is_certain = self.is_certain || is_certain;
        Self {
            label: self.label(),
            name: String::new(),
            notation: self.notation,
            total: None,
            is_certain,
        }
    }

    fn report(
        &self,
        place: &str,
        text: &str,
        mut reading: Reading,
        reporter: &mut Reporter,
    ) -> Result<(), Stop> {
        if let Some((key, total)) = self.total.as_deref() {
            reading.check_total(key, total);
        }
        reporter.add(place, text, reading)
    }
}

/// Whether JSON starts on this line. Five-pin's `[12]`, `[10 7 F]`, `[Week 3]` and `{A} Blue`
/// are rows of text.
pub fn starts_in(line: &str) -> bool {
    let line = line.trim();
    if let Some(inside) = line.strip_prefix('{') {
        return inside.trim_start().starts_with('"') || !inside.trim_end_matches('}').contains('}');
    }
    let Some(inside) = line.strip_prefix('[') else { return false };
    inside.trim_start().starts_with(['[', '{'])
        || match serde_json::from_str::<IgnoredAny>(line) {
            Ok(_) => inside.contains([',', '"']),
            Err(error) => error.is_eof(),
        }
}

/// Scores the one value that comes next in `input`. `columns` is the header that `--columns` gave.
pub fn score(
    input: &mut Input,
    columns: Option<&Header>,
    reporter: &mut Reporter,
) -> Result<(), Stop> {
    let line = input.line() + u64::from(!input.is_mid_line());
    let place = format!("{}, line {line}", input.name);
    let start = input.peek_line(LOOKAHEAD)?.trim();
    let (is_an_array, is_one_line) =
        (start.starts_with('['), start.ends_with([']', '}']) || start.starts_with('{'));
    let games_before = reporter.games_begun();
    let (label, name) = (String::new(), String::new());
    let context =
        Context { label, name, notation: reporter.notation, total: None, is_certain: false };

    let limited = LimitedInput { input: RefCell::new(input), room: Cell::new(MAX_ITEM_LENGTH) };
    let (list, objects) = (List::new(context, Items::Unknown), Objects { reporter, columns });
    let mut outermost = Outermost { limited: &limited, list, objects, stop: None };
    let mut parser = serde_json::Deserializer::from_reader(&limited);
    let parsed = if is_an_array {
        parser.deserialize_seq(&mut outermost)
    } else {
        Json::deserialize(&mut parser).and_then(|object| outermost.add(object, &place))
    };
    match (outermost.stop, parsed) {
        (Some(stop), _) => Err(stop),
        (None, Ok(())) => {
            outermost.list.finish(&place, &mut outermost.objects)?;
            reporter.expect_a_game(games_before, &place)
        }
        (None, Err(error)) if error.is_io() => Err(io::Error::from(error).to_string().into()),
        // With one value a line, the lines after a bad one can still be read.
        (None, Err(error)) if input.line() == line && is_one_line && !error.is_eof() => {
            skip_line(input)?;
            reporter.refuse(&place, "", Fault::new(describe(&error)))
        }
        (None, Err(error)) => Err(format!("{}: {}", input.place(), describe(&error)).into()),
    }
}

/// Leaves out the parser's line number, which counts from the start of the value and not of the file.
fn describe(error: &serde_json::Error) -> String {
    let message = error.to_string();
    format!("bad JSON: {}", message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
}

/// The input, shared by the parser, which reads it, and `Outermost`, which asks for its line number.
struct LimitedInput<'a> {
    input: RefCell<&'a mut Input>,
    /// How many more bytes the current item may have.
    room: Cell<usize>,
}

impl io::Read for &LimitedInput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let too_long = || {
            let place = self.input.borrow().place();
            io::Error::other(format!("{place}: one value is over {} MiB", MAX_ITEM_LENGTH >> 20))
        };
        self.room.set(self.room.get().checked_sub(1).ok_or_else(too_long)?);
        self.input.borrow_mut().read(buffer)
    }
}

/// Passes each item of the outermost array to `list`, as it arrives.
struct Outermost<'a, 'b> {
    limited: &'a LimitedInput<'a>,
    list: List,
    objects: Objects<'a, 'b>,
    /// Why the work stopped. It is kept here because the parser's error type cannot hold it.
    stop: Option<Stop>,
}

impl Outermost<'_, '_> {
    fn add<E: de::Error>(&mut self, item: Json, place: &str) -> Result<(), E> {
        self.limited.room.set(MAX_ITEM_LENGTH);
        let added = self.list.add(item, place, &mut self.objects);
        self.stop = added.and_then(|()| self.objects.reporter.console.flush()).err();
        if self.stop.is_some() { Err(E::custom("stopped")) } else { Ok(()) }
    }
}

impl<'de> Visitor<'de> for &mut Outermost<'_, '_> {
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
