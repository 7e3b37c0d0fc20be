//! Reads and writes an alphabet as JSON.

pub mod shape;

use serde_json::{Map, Value, json};
use tallykit::letters::{Alphabet, Tile};

use self::shape::{Members, Shape};
use super::asides::{could_be_tiles, is_the_blank};
use super::parts::{Part, Parts};
use super::table::Cells;
use super::tiles;
use crate::cli::json::{Json, escape_controls};

/// Whether `text` opens as JSON does, and not with a title such as `[English]`.
pub fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{')
        || text.strip_prefix('[').is_some_and(|it| !it.starts_with(char::is_alphabetic))
}

pub fn parse(text: &str) -> Result<Json, String> {
    serde_json::from_str(text).map_err(|error| format!("bad JSON: {error}"))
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
    escape_controls(&format!("{:#}\n", Value::Object(table)))
}

/// Reads any of the JSON forms, and notes the members that it passes over.
pub fn read(text: &str, columns: Option<&Cells>, notes: &mut Vec<String>) -> Result<Parts, String> {
    let value = parse(text)?;
    let members = match shape::find(&value, "points", columns, notes)? {
        Shape::List(table) => return tiles::read(&table, notes),
        Shape::Keyed(members) => members,
    };
    let is_a_list = |member: &(String, Json)| matches!(member.1, Json::Array(_));
    if members.iter().any(|(key, _)| tiles::whole(key).is_some()) || members.iter().all(is_a_list) {
        return read_groups(members);
    }
    let entries = members.iter().filter(|member| !is_a_list(member));
    let mut parts = tiles::read(&shape::keyed_table(entries, "points")?, notes)?;
    for (key, value) in members.iter().filter(|member| is_a_list(member)) {
        let spelling = Part::Spelling { letters: key.trim().into(), tiles: strings(key, value)? };
        parts.push((format!("key {key:?}"), spelling));
    }
    Ok(parts)
}

/// Reads legacy data, such as `"2": ["D", "G"]` or `"2": "DG"`.
fn read_groups(members: &Members) -> Result<Parts, String> {
    let lists =
        members.iter().map(|(key, value)| strings(key, value)).collect::<Result<Vec<_>, _>>()?;
    // A string in a list is one tile, unless the lists are all like `["AEIOU"]` and `["DG"]`.
    let is_long = |text: &String| !could_be_tiles(text) && !is_the_blank(text);
    let run_together =
        lists.iter().all(|list| list.len() <= 1) && lists.iter().flatten().any(is_long);
    let mut parts = Parts::new();
    for ((key, value), list) in members.iter().zip(lists) {
        let points = tiles::whole(key).ok_or_else(|| format!("the key {key:?} is not a score"))?;
        let is_a_group = run_together || !value.has_parts();
        for letters in list.into_iter().filter(|letters| !letters.is_empty()) {
            let part = if is_a_group {
                Part::Group { letters, points }
            } else {
                Part::Tile { letters, points, count: None }
            };
            parts.push((format!("key \"{points}\""), part));
        }
    }
    Ok(parts)
}

/// The strings in a list, or a string alone.
fn strings(key: &str, value: &Json) -> Result<Vec<String>, String> {
    let items = if let Json::Array(items) = value { items } else { std::slice::from_ref(value) };
    let strings: Option<_> =
        items.iter().map(|item| Some(item.text()?.trim().to_owned())).collect();
    strings.ok_or_else(|| format!("key {key:?}: expected a list of tiles"))
}
