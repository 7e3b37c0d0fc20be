//! An alphabet from a file in any form.

use std::ffi::OsStr;

use tallykit::letters::{Alphabet, Cause, Error, Tile};

use super::columns::{Columns, note_unread_columns};
use super::json;
use crate::cli::console::{Console, Stop};
use crate::cli::input::{Input, NOT_TEXT as NOT_UTF_8};

/// Indented JSON takes more room than the same alphabet as text.
const MAX_LENGTH: usize = 16 * Alphabet::MAX_TEXT_LENGTH;

pub fn read(path: &OsStr, columns: Option<&Columns>, console: &Console) -> Result<Alphabet, Stop> {
    let mut input = Input::open(path, encoding_rs::UTF_8)
        .map_err(|why| format!("{why}; to score a word, give a FILE or a --language first"))?;
    let mut bytes = Vec::new();
    while let line = input.read_line(MAX_LENGTH)?
        && !line.is_empty()
        && bytes.len() <= MAX_LENGTH
    {
        bytes.extend(line.bytes())
    }
    let alphabet = parse(&bytes, columns).map_err(|why| format!("{}: {why}", input.name))?;
    note_unread_columns(&String::from_utf8_lossy(&bytes), console)?;

    // CH beside C and H is surely meant. JX without J or X is probably a missing space.
    let is_suspect = |tile: &Tile| tile.letters().all(|c| alphabet.get(c.to_string()).is_none());
    for tile in alphabet.tiles().filter(is_suspect) {
        console.remark(&format!(
            "note: \"{tile}\" is one tile; if it should be several, space them out"
        ))?;
    }
    Ok(alphabet)
}

fn parse(bytes: &[u8], columns: Option<&Columns>) -> Result<Alphabet, String> {
    if bytes.len() > MAX_LENGTH {
        return Err(format!("it is over {} KiB, far too long for an alphabet", MAX_LENGTH / 1024));
    }
    let text = str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        format!("line {line}: {NOT_UTF_8}")
    })?;
    let text = text.trim_start_matches('\u{FEFF}');
    match (json::is_meant(text), columns) {
        (true, Some(_)) => Err("it is JSON, which has no --columns".into()),
        (true, None) => json::read(text),
        (false, Some(columns)) => columns.read(text),
        (false, None) => Alphabet::parse(text).map_err(|error| match error.cause() {
            Cause::NoHeader => format!("{error}; or give --columns, such as letter,count,points"),
            _ => error.to_string(),
        }),
    }
}

/// What is wrong, without the place, which the library knows only in the text that it was given.
pub fn cause_of(error: Error) -> String {
    let message = error.to_string();
    message.split_once(": ").map_or(&*message, |(_, cause)| cause).into()
}
