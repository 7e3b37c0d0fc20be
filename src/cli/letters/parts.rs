//! The parts of an alphabet as they are found, each with its place for a message.

use tallykit::letters::{Alphabet, Item, Place};

#[derive(Clone)]
pub enum Part {
    Tile { letters: String, points: i32, count: Option<i32> },
    Group { letters: String, points: i32 },
    Spelling { letters: String, tiles: Vec<String> },
}

pub type Parts = Vec<(String, Part)>;

pub fn build(parts: &Parts) -> Result<Alphabet, String> {
    let mut spelled = Vec::new();
    for (_, part) in parts {
        let tiles = if let Part::Spelling { tiles, .. } = part { &tiles[..] } else { &[] };
        spelled.push(tiles.iter().map(String::as_str).collect::<Vec<_>>());
    }
    let mut items = Vec::new();
    for ((_, part), tiles) in parts.iter().zip(&spelled) {
        items.push(match *part {
            Part::Tile { ref letters, points, count } => Item::Tile { letters, points, count },
            Part::Group { ref letters, points } => Item::Group { letters, points },
            Part::Spelling { ref letters, .. } => Item::Spelling { letters, tiles },
        });
    }
    Alphabet::from_items(&items).map_err(|error| match error.place() {
        Place::Group(index) => format!("{}: {}", parts[index].0, error.without_place()),
        _ => error.to_string(),
    })
}

/// Builds from parts that the command has worked out, which have no place in a file.
pub fn build_new(parts: &[Part]) -> Result<Alphabet, String> {
    build(&parts.iter().map(|part| ("the new table".into(), part.clone())).collect())
}
