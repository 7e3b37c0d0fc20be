//! A JSON list of tiles, such as `[{"letter": "A", "points": 1}]`. It is a table whose keys name the
//! columns, so the library reads it as rows.

use tallykit::letters::{Alphabet, Cause, Place, Skipped};

use crate::cli::json::Json;

/// The items of `value`, if it is a list with an object in it.
fn items(value: &Json) -> Option<&[Json]> {
    let Json::Array(items) = value else { return None };
    items.iter().any(|item| matches!(item, Json::Object(_))).then_some(items)
}

/// Reads the one list of tiles in `value` or under its keys. `None` means that it has no list of objects.
pub fn find(value: &Json, notes: &mut Vec<String>) -> Option<Result<Alphabet, String>> {
    let Json::Object(members) = value else { return items(value).map(|it| read(it, notes)) };
    let (mut found, mut fault) = (Vec::new(), None);
    for (key, value) in members {
        let mut own_notes = Vec::new();
        match find(value, &mut own_notes) {
            Some(Ok(alphabet)) => {
                found.push((key, alphabet));
                notes.append(&mut own_notes);
            }
            Some(Err(why)) if why != NO_TILES => return Some(Err(format!("key {key:?}: {why}"))),
            other => {
                fault = fault.or(other);
                notes.push(passed_over(key));
            }
        }
    }
    match found.as_slice() {
        [] => fault,
        [(_, alphabet)] => Some(check_keys(members).map(|()| alphabet.clone())),
        [(a, _), (b, _), ..] => Some(Err(format!("{a:?} and {b:?} both list tiles: keep one"))),
    }
}

const NO_TILES: &str = "expected tiles like {\"letter\": \"A\", \"points\": 1, \"count\": 9}";

fn read(items: &[Json], notes: &mut Vec<String>) -> Result<Alphabet, String> {
    // The first column numbers the rows, so that the library passes over none of them as a title.
    let mut columns = vec!["-"];
    let mut tiles = Vec::new();
    for (number, item) in (1..).zip(items) {
        let Json::Object(members) = item else { return Err(format!("item {number}: {NO_TILES}")) };
        check_keys(members).map_err(|why| format!("item {number}: {why}"))?;
        for (key, _) in members {
            if !columns.contains(&key.as_str()) {
                columns.push(key);
            }
        }
        if columns.len() > MAX_KEYS {
            return Err(NO_TILES.into());
        }
        tiles.push(members);
    }
    let mut text = String::new();
    for (number, members) in (1..).zip(tiles) {
        text += &number.to_string();
        for column in &columns[1..] {
            let member = members.iter().find(|(key, _)| key == column);
            text += &format!("\t\"{}\"", member.map(|(_, value)| cell(value)).unwrap_or_default());
        }
        text += "\n";
    }
    let note = |skipped| {
        if let Skipped::Column { name, .. } = skipped {
            notes.push(passed_over(name));
        }
    };
    Alphabet::parse_with(&text, &columns, note).map_err(|error| {
        match (error.cause(), error.place()) {
            (Cause::NoHeader, _) => NO_TILES.into(),
            (Cause::UnreadableLine, Place::Line { line, .. }) => format!("item {line}: {NO_TILES}"),
            (_, Place::Line { line, .. }) => format!("item {line}: {}", error.without_place()),
            _ => error.to_string(),
        }
    })
}

/// The limit on different keys in a list. It is far more than a tile needs, and keeps the rows short.
const MAX_KEYS: usize = 64;

/// Turns `value` into the text of a cell. A character with a meaning in the library's text is replaced
/// by one that the library will refuse as a letter.
fn cell(value: &Json) -> String {
    let is_syntax = |c: char| c.is_control() || "#=\"\u{2028}\u{2029}".contains(c);
    match value {
        Json::Text(text) if text.trim() == "#" => String::new(),
        Json::Text(text) => text.replace(is_syntax, "\u{FFFD}"),
        Json::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(" "),
        Json::Object(_) => "{".into(),
        _ => String::new(),
    }
}

fn check_keys(members: &[(String, Json)]) -> Result<(), String> {
    let mut seen = std::collections::BTreeSet::new();
    match members.iter().find(|(key, _)| !seen.insert(key)) {
        Some((key, _)) => Err(format!("the key {key:?} comes twice")),
        None => Ok(()),
    }
}

fn passed_over(key: &str) -> String {
    format!("the member {key:?} is passed over")
}
