//! Works out each tile's points and count from its share of the language.

use tallykit::letters::{Alphabet, Tile};

use crate::cli::letters::parts::{self, Part};

#[derive(Clone, Copy)]
pub struct Bag {
    /// The number of tiles, with the blanks.
    size: usize,
    blanks: u8,
}

impl Bag {
    pub fn from_options(size: Option<&str>, blanks: Option<&str>) -> Result<Self, String> {
        let (size, blanks) = (size.unwrap_or("100"), blanks.unwrap_or("2"));
        Ok(Self {
            size: size.parse().or(Err(format!("--bag {size}: expected a number of tiles")))?,
            blanks: blanks
                .parse()
                .or(Err(format!("--blanks {blanks}: expected a number from 0 to 255")))?,
        })
    }
}

/// `table` with new counts, and new points unless it `keeps_points`. `shares` has one share for each of
/// its `tiles`.
pub fn assign(
    table: &Alphabet,
    shares: &[f64],
    bag: Bag,
    keeps_points: bool,
) -> Result<Alphabet, String> {
    let mut values = shares.iter().map(|&share| points(share)).zip(counts(table, shares, bag)?);
    // Only the capital İ shows that an i is the Turkish one.
    let name = |tile: Tile| match table.face(tile).to_string() {
        face if face.contains('İ') => face,
        _ => tile.to_string(),
    };
    let tile = |letters, points: u8, count: u8| Part::Tile {
        letters,
        points: points.into(),
        count: Some(count.into()),
    };
    let mut parts = vec![tile("?".into(), 0, bag.blanks)];
    for letter in table.blank_choices() {
        let new = if table.count_of(letter) == Some(0) { None } else { values.next() };
        let (points, count) = new.unwrap_or((letter.points(), 0));
        parts.push(tile(name(letter), if keeps_points { letter.points() } else { points }, count));
    }
    for spelling in table.spellings() {
        let (letters, tiles) = (spelling.letters().collect(), spelling.tiles().map(name).collect());
        parts.push(Part::Spelling { letters, tiles });
    }
    parts::build_new(&parts)
}

/// A share of 5.5% is worth 1, and each halving adds a point and a half.
fn points(share: f64) -> u8 {
    (1.0 + 1.5 * (0.055 / share).log2()).round().clamp(1.0, 10.0) as u8
}

/// Starts with one of each tile, and adds the tile that is most lacking until the bag is full.
/// This is how the Sainte-Laguë method shares out seats.
fn counts(table: &Alphabet, shares: &[f64], bag: Bag) -> Result<Vec<u8>, String> {
    let Bag { size, blanks } = bag;
    let least = shares.len() + usize::from(blanks);
    if size < least {
        return Err(format!(
            "a bag of {size} is too small for {} tiles and {blanks} blanks; --bag must be {least} or more",
            shares.len()
        ));
    }
    let mut counts = vec![1_u8; shares.len()];
    for filled in least..size {
        let claim = |index: usize| shares[index] / (f64::from(counts[index]) + 0.5);
        let mut best = 0;
        for index in 1..shares.len() {
            if claim(index) > claim(best) {
                best = index;
            }
        }
        if counts[best] == u8::MAX {
            let tile = table.tiles().nth(best).map(|tile| tile.to_string()).unwrap_or_default();
            return Err(format!(
                "a bag of {size} needs more than 255 of \"{tile}\"; --bag must be {filled} or less"
            ));
        }
        counts[best] += 1;
    }
    Ok(counts)
}
