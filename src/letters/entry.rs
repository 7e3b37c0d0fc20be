//! One entry in an alphabet's table: letters that a word may contain, and what they mean.
//!
//! An entry's *position* is its index in that table, which has both letters and spellings. A tile's
//! *number* counts only the letters.

use super::tile::Name;

/// The fields are plain integers, so that any bytes are a valid entry. [`Meaning`] interprets them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C)]
pub(super) struct AlphabetEntry {
    pub name: Name,
    kind: u8,
    data: [u8; 3],
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    /// With a count of 0 there is no such tile, but a blank may stand for the letter.
    Letter { points: u8, count: Option<u8> },
    /// The positions in the table of up to three letters, padded with `NOWHERE`.
    Spelling([u8; 3]),
}

/// The padding after a spelling's last position.
pub(super) const NOWHERE: u8 = 255;

// The values of an entry's `kind`.
const TILE: u8 = 0;
const NO_TILE: u8 = 1;
const SPELLING: u8 = 2;

impl AlphabetEntry {
    pub const UNUSED: Self = Self { name: [0; 3], kind: TILE, data: [0; 3] };

    pub fn new(name: Name, meaning: Meaning) -> Self {
        let (kind, data) = match meaning {
            Meaning::Letter { points, count: Some(0) } => (NO_TILE, [points, 0, 0]),
            Meaning::Letter { points, count } => (TILE, [points, count.unwrap_or(0), 0]),
            Meaning::Spelling(positions) => (SPELLING, positions),
        };
        Self { name, kind, data }
    }

    pub fn meaning(&self) -> Meaning {
        match (self.kind, self.data) {
            (TILE, [points, 0, _]) => Meaning::Letter { points, count: None },
            (TILE | NO_TILE, [points, count, _]) => Meaning::Letter { points, count: Some(count) },
            (_, positions) => Meaning::Spelling(positions),
        }
    }

    /// The points, if it is a tile.
    #[inline]
    pub fn points(&self) -> Option<u8> {
        (self.kind == TILE).then_some(self.data[0])
    }

    #[inline]
    pub fn has_no_tile(&self) -> bool {
        self.kind == NO_TILE
    }

    #[inline]
    pub fn is_a_letter(&self) -> bool {
        self.kind <= NO_TILE
    }

    /// A letter's tile number.
    #[inline]
    pub fn number(&self) -> u8 {
        self.data[2]
    }

    pub fn set_number(&mut self, number: u8) {
        self.data[2] = number;
    }

    /// The positions of the letters that it stands for. A letter stands for itself, at `own`.
    pub fn positions(&self, own: u8) -> Positions {
        if self.is_a_letter() { Positions::one(own) } else { Positions(self.data) }
    }
}

/// An iterator over up to three positions in the table.
#[derive(Clone)]
pub(super) struct Positions([u8; 3]);

impl Positions {
    pub fn one(position: u8) -> Self {
        Self([position, NOWHERE, NOWHERE])
    }
}

impl Iterator for Positions {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let [first, second, third] = self.0;
        self.0 = [second, third, NOWHERE];
        (first != NOWHERE).then_some(first)
    }
}
