//! Reads an alphabet from a file of text or JSON.

use std::ffi::OsStr;

use encoding_rs::Encoding;
use tallykit::letters::{Alphabet, Cause, Place, Skipped, Tile};

use super::json;
use crate::cli::console::{Console, Stop};
use crate::cli::input::Input;

/// Indented JSON takes more room than the same alphabet as text.
const MAX_LENGTH: usize = 16 * Alphabet::MAX_TEXT_LENGTH;

/// Reads the file, and says what it passed over. `columns` is the list that `--columns` gave.
pub fn read(
    path: &OsStr,
    encoding: &'static Encoding,
    columns: Option<&str>,
    console: &Console,
) -> Result<Alphabet, Stop> {
    let mut input = Input::open(path, encoding)
        .map_err(|why| format!("{why}; to score a word, give a FILE or a --language first"))?;
    let text = read_whole(&mut input)?;
    let mut notes = Vec::new();
    let alphabet = match (json::is_json(&text), columns) {
        (true, Some(_)) => Err("it is JSON, which has no --columns".into()),
        (true, None) => json::read(&text, &mut notes),
        (false, _) => read_text(&text, columns, |skipped| notes.push(describe(skipped))),
    };
    let alphabet = alphabet.map_err(|why| format!("{}: {why}", input.name))?;

    // A tile CH is surely intended if C or H is a tile too. JX without J or X is probably a typo.
    let is_suspect = |tile: &Tile| tile.letters().all(|c| alphabet.get(c.to_string()).is_none());
    for tile in alphabet.tiles().filter(is_suspect) {
        notes.push(format!("\"{tile}\" is one tile; if it should be several, space them out"));
    }
    for note in notes {
        console.remark(&note)?;
    }
    Ok(alphabet)
}

pub fn read_whole(input: &mut Input) -> Result<String, String> {
    let mut text = String::new();
    loop {
        let line = input.read_decoded_line(MAX_LENGTH)?;
        text += &line;
        if line.is_empty() {
            return Ok(text);
        } else if text.len() > MAX_LENGTH {
            let (name, limit) = (&input.name, MAX_LENGTH / 1024);
            return Err(format!("{name}: it is over {limit} KiB, far too long for an alphabet"));
        }
    }
}

fn read_text(
    text: &str,
    columns: Option<&str>,
    note: impl FnMut(Skipped),
) -> Result<Alphabet, String> {
    let columns: Vec<_> = columns.iter().flat_map(|list| list.split(',')).map(str::trim).collect();
    Alphabet::parse_with(text, &columns, note).map_err(|error| {
        match (error.cause(), error.place()) {
            (Cause::NoHeader | Cause::TwoColumns, Place::Whole) => {
                format!("--columns needs letter and points once each, as in letter,count,points, not {}", columns.join(","))
            }
            (Cause::NoHeader, _) => format!(
                "{error}; or give --columns, such as letter,count,points. \
             If the numbers say how often each letter occurs, use --from-frequencies"
            ),
            _ => error.to_string(),
        }
    })
}

fn describe(skipped: Skipped) -> String {
    match skipped {
        Skipped::Line { line, text } => format!("line {line} is passed over: {}", text.trim()),
        Skipped::Column { index, name: "" } => {
            format!("column {}, which has no name, is passed over", index + 1)
        }
        Skipped::Column { name, .. } => format!("the column \"{name}\" is passed over"),
        other => format!("passed over: {other:?}"),
    }
}
