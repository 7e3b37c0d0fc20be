//! Splits words into the tiles to count. These are the tiles of a table, or else the letters found.

use tallykit::letters::{Alphabet, Tile};

use super::choice;
use super::own_letters::OwnLetters;
use crate::cli::console::{Console, Stop};

/// How often each tile is used, by the number that [`TileSplitter::split`] gave it.
pub type Uses = Vec<f64>;

pub fn add_use(uses: &mut Uses, tile: usize, amount: f64) {
    if tile >= uses.len() {
        uses.resize(tile + 1, 0.0);
    }
    uses[tile] += amount;
}

/// Why a word cannot be split into tiles.
pub struct NoTile {
    /// The first character that has no tile, if that is the cause.
    pub character: Option<String>,
}

pub enum TileSplitter {
    Table(Box<Alphabet>, Vec<Tile>),
    Own(OwnLetters),
}

impl TileSplitter {
    /// `named` is the list that `--tiles` gave.
    pub fn new(table: Option<Alphabet>, named: &str) -> Result<Self, String> {
        let Some(table) = table else { return OwnLetters::new(named).map(Self::Own) };
        let tiles = table.tiles().collect();
        Ok(Self::Table(Box::new(table), tiles))
    }

    /// Sets `found` to the numbers of `word`'s tiles, unless some of the word has none.
    pub fn split(&mut self, word: &str, found: &mut Vec<usize>) -> Result<Option<NoTile>, String> {
        found.clear();
        match self {
            Self::Own(letters) => {
                Ok(letters.split(word, found)?.map(|it| NoTile { character: Some(it.into()) }))
            }
            Self::Table(table, tiles) => match table.split(word) {
                Ok(split) => {
                    for tile in split {
                        found.extend(tiles.iter().position(|&it| it == tile));
                    }
                    Ok(None)
                }
                Err(error) => Ok(Some(NoTile { character: error.letter().map(String::from) })),
            },
        }
    }

    /// Like `split`, for a letter in a sheet, where `ch` is one tile unless a table says otherwise.
    /// Returns whether it has tiles.
    pub fn look_up(&mut self, letter: &str, found: &mut Vec<usize>) -> Result<bool, String> {
        let Self::Own(letters) = self else { return Ok(self.split(letter, found)?.is_none()) };
        letters.look_up(letter, found)
    }

    /// Returns a table whose values are yet to be worked out, and the share of each of its tiles.
    pub fn shares(self, mut uses: Uses, console: &Console) -> Result<(Alphabet, Vec<f64>), Stop> {
        let (table, amounts) = match self {
            Self::Table(table, tiles) => {
                uses.resize(tiles.len(), 0.0);
                (*table, uses)
            }
            Self::Own(letters) => choice::choose(&letters, &uses, console)?,
        };
        let total: f64 = amounts.iter().sum();
        Ok((table, amounts.iter().map(|amount| amount / total).collect()))
    }
}
