//! One tile: its letters and what it is worth.

use core::fmt;

use crate::sink::Sink;

/// One to three lower-case letters as code points, padded with zeros.
pub(super) type Name = [u32; 3];

/// [`Tile::BLANK`], made at run time. The constant would share a linker section with bowling's
/// constants, so a program that uses only bowling would link it too.
pub(super) fn blank() -> Tile {
    Tile::named(b"?")
}

/// This compares two codes, because comparing whole names would need the C library's `memcmp`.
pub(super) fn is_blank(name: Name) -> bool {
    name[0] == u32::from('?') && name[1] == 0
}

/// A tile of one to three letters. `Display` writes them, in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub(super) name: Name,
    pub(super) points: u8,
}

impl Tile {
    /// The blank, which is written `?` and is worth nothing.
    pub const BLANK: Self = Self { name: ['?' as u32, 0, 0], points: 0 };

    /// The tile's letters, in lower case.
    pub fn letters(&self) -> impl Iterator<Item = char> + use<> {
        self.name.into_iter().filter(|&code| code != 0).filter_map(char::from_u32)
    }

    /// What the tile is worth.
    pub const fn points(&self) -> u8 {
        self.points
    }

    /// A tile with these letters, which end at any NUL. It is not checked against any alphabet.
    pub(crate) fn named(letters: &[u8]) -> Self {
        let mut letters = crate::text::Text::new(letters).eat_while(|c| c != '\0');
        let name = [(); 3].map(|()| letters.next().map_or(0, u32::from));
        Self { name: if letters.is_empty() { name } else { [0; 3] }, points: 0 }
    }

    pub(crate) fn write(&self, sink: &mut Sink) {
        self.letters().for_each(|letter| sink.character(letter));
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sink::display::<{ size_of::<Name>() }>(f, |sink| self.write(sink))
    }
}
