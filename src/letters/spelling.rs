//! Another way to write some tiles.

use super::entry::Meaning;
use super::tile::Name;
use super::{Alphabet, Tile};

/// Letters that a word may contain instead of tiles, as `ß` stands for S and S.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spelling {
    name: Name,
    tiles: [Option<Tile>; 3],
}

impl Spelling {
    /// Its one to three letters, in lower case.
    pub fn letters(&self) -> impl Iterator<Item = char> + use<> {
        Tile { name: self.name, points: 0 }.letters()
    }

    /// The tiles that it stands for, in order. There are at most three, and may be none.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        self.tiles.into_iter().flatten()
    }
}

impl Alphabet {
    /// Every spelling, in the order of its letters' code points.
    ///
    /// ```
    /// let german = tallykit::letters::Alphabet::for_language("de")?;
    /// let sharp_s = german.spellings().find(|it| it.letters().eq(['ß'])).unwrap();
    /// assert!(sharp_s.tiles().map(|tile| tile.to_string()).eq(["s", "s"]));
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn spellings(&self) -> impl Iterator<Item = Spelling> + Clone {
        self.entries().iter().filter_map(|entry| {
            let Meaning::Spelling(positions) = entry.meaning() else { return None };
            Some(Spelling {
                name: entry.name,
                tiles: positions.map(|position| self.letter_at(position)),
            })
        })
    }
}
