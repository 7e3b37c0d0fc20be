//! Reads and writes an alphabet as JSON.
//!
//! In the legacy form, a member is a group such as `"2": ["D", "G"]`. In the entry form, it matches
//! a line of the library's text: `"d": 2`, `"d": {"points": 2, "count": 4}` or `"é": ["e"]`.

use serde_json::{Map, Value, json};
use tallykit::letters::{Alphabet, Error, Place, Tile};

use super::tile_list;
use crate::cli::json::Json;

type Members = [(String, Json)];

/// Whether `text` opens as JSON does, and not with a title such as `[English]`.
pub fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{')
        || text.strip_prefix('[').is_some_and(|it| !it.starts_with(char::is_alphabetic))
}

/// Writes the tiles and their points, with the counts, blanks and spellings.
pub fn write(alphabet: &Alphabet) -> String {
    // In an alphabet that has İ but no ı, only the capitals show that I is not the capital of i.
    let face = |tile| alphabet.face(tile).to_string();
    let in_capitals = alphabet.blank_choices().any(|tile| face(tile).contains('İ'))
        && !alphabet.blank_choices().any(|tile| tile.to_string().contains('ı'));
    let mut table = Map::new();
    for tile in alphabet.blank_choices().chain(alphabet.blank_count().map(|_| Tile::BLANK)) {
        let value = match alphabet.count_of(tile) {
            Some(count) => json!({"points": tile.points(), "count": count}),
            None => json!(tile.points()),
        };
        table.insert(if in_capitals { face(tile) } else { tile.to_string() }, value);
    }
    // A spelling has the same apostrophe as it has in text.
    let as_text = |letters: String| letters.replace('\'', "ʼ");
    for spelling in alphabet.spellings() {
        let tiles = spelling.tiles().map(|tile| as_text(tile.to_string()));
        table.insert(as_text(spelling.letters().collect()), tiles.collect());
    }
    format!("{:#}\n", Value::Object(table))
}

/// Reads any of the JSON forms, and adds a note for each member that it passes over.
pub fn read(text: &str, notes: &mut Vec<String>) -> Result<Alphabet, String> {
    let value = serde_json::from_str(text).map_err(|error| format!("bad JSON: {error}"))?;
    let mut list_notes = Vec::new();
    if let Some(alphabet) = tile_list::find(&value, &mut list_notes) {
        notes.append(&mut list_notes);
        return alphabet;
    }
    match value {
        Json::Object(members) if is_legacy(&members) => read_groups(&members),
        Json::Object(members) => read_entries(&members),
        _ => Err("this JSON should be an object like {\"1\": [\"A\", \"E\"]} or {\"a\": 1}, \
                  or a list like [{\"letter\": \"A\", \"points\": 1}]"
            .into()),
    }
}

fn is_legacy(members: &Members) -> bool {
    members.iter().any(|(key, _)| key.trim().parse::<i32>().is_ok())
        || members.iter().all(|(_, value)| matches!(value, Json::Array(_)))
}

fn read_groups(members: &Members) -> Result<Alphabet, String> {
    let mut groups = Vec::new();
    for (key, value) in members {
        let score = key.trim().parse().or(Err(format!("the key {key:?} is not a score")))?;
        let tiles = strings(value).ok_or(format!("key {key:?}: expected a list of tiles"))?;
        groups.push((score, tiles.join(" ")));
    }
    let groups: Vec<_> = groups.iter().map(|(score, tiles)| (*score, tiles.as_str())).collect();
    Alphabet::from_groups(&groups).map_err(|error| explain(error, members))
}

/// Turns each member into a row of text for the library to read. The header stops the library from
/// passing over a bad row as a title.
fn read_entries(members: &Members) -> Result<Alphabet, String> {
    let mut text = String::from("letter\tpoints\tcount\n");
    for (key, value) in members {
        text += &row(key, value).map_err(|cause| format!("key {key:?}: {cause}"))?;
    }
    Alphabet::parse(text).map_err(|error| explain(error, members))
}

fn row(key: &str, value: &Json) -> Result<String, String> {
    let name = quoted(key)?;
    match value {
        Json::Array(_) => {
            let tiles = strings(value).ok_or("expected an array of the tiles that it spells")?;
            let tiles: Result<Vec<_>, _> = tiles.into_iter().map(quoted).collect();
            Ok(format!("{name} = {}\n", tiles?.join(" ")))
        }
        Json::Object(fields) => match fields.as_slice() {
            [(a, points)] if a == "points" => row(key, points),
            [(a, points), (b, count)] | [(b, count), (a, points)]
                if a == "points" && b == "count" =>
            {
                Ok(format!("{name}\t{}\t{}\n", number(points)?, number(count)?))
            }
            _ => Err("expected an object like {\"points\": 1, \"count\": 9}".into()),
        },
        _ => Ok(format!("{name}\t{}\n", number(value)?)),
    }
}

fn strings(value: &Json) -> Option<Vec<&str>> {
    let Json::Array(items) = value else { return None };
    items.iter().map(Json::text).collect()
}

fn number(value: &Json) -> Result<f64, &'static str> {
    value.text().and_then(|text| text.trim().parse().ok()).ok_or("expected a number")
}

/// Puts `name` in quotes. It is refused if it has a character with a meaning in the library's text.
fn quoted(name: &str) -> Result<String, String> {
    let is_syntax = |c: char| c.is_whitespace() || c.is_control() || "#=:,;\"×".contains(c);
    match name.trim() {
        name if name.is_empty() || name.contains(is_syntax) => {
            Err(format!("{name:?} is not one tile"))
        }
        name => Ok(format!("\"{name}\"")),
    }
}

/// Describes `error` by the key of the member that caused it.
fn explain(error: Error, members: &Members) -> String {
    let index = match error.place() {
        Place::Group(index) => index,
        Place::Line { line, .. } if line > 1 => line as usize - 2,
        _ => return error.to_string(),
    };
    format!("key {:?}: {}", members[index].0, error.without_place())
}
