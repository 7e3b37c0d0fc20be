//! What a game deals and draws.

use core::{fmt, iter};

use crate::letters::entry::Meaning;
use crate::letters::tile::{Name, blank, is_blank};
use crate::letters::unicode::letter;
use crate::letters::{Alphabet, Cause, Error, Tile};
use crate::sink::Sink;

/// What is printed on a tile. `Display` writes it, in upper case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face(Name);

impl Face {
    pub(crate) fn write(&self, sink: &mut Sink) {
        Tile { name: self.0, points: 0 }.write(sink);
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Tile { name: self.0, points: 0 }.fmt(f)
    }
}

impl Alphabet {
    /// What to print on `tile`.
    ///
    /// ```
    /// let turkish = tallykit::letters::Alphabet::for_language("tr")?;
    /// let faces: Vec<_> = turkish.split("sıçi")?.map(|t| turkish.face(t).to_string()).collect();
    /// assert_eq!(faces, ["S", "I", "Ç", "İ"]);
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn face(&self, tile: Tile) -> Face {
        let capital = |small| letter::capital(small, self.has_dotless_i()).into();
        Face(tile.name.map(|code| char::from_u32(code).map_or(0, capital)))
    }

    /// How many of `tile` the bag holds, if the data gave a count.
    pub fn count_of(&self, tile: Tile) -> Option<u8> {
        match self.find(tile.name).1.map(|entry| entry.meaning()) {
            Some(Meaning::Letter { count, .. }) => count,
            _ => self.blank_count().filter(|_| is_blank(tile.name)),
        }
    }

    /// A full bag, ready to shuffle: each tile as often as its count, and then any blanks.
    /// A tile with no count is [`Cause::NoCount`].
    ///
    /// ```
    /// assert_eq!(tallykit::letters::Alphabet::for_language("en")?.bag()?.count(), 100);
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn bag(&self) -> Result<impl Iterator<Item = Tile> + Clone, Error> {
        if let Some(tile) = self.tiles().find(|&tile| self.count_of(tile).is_none()) {
            return Err(Error::about(tile, Cause::NoCount));
        }
        let copies = |tile| iter::repeat_n(tile, self.count_of(tile).unwrap_or(0).into());
        Ok(self.tiles().chain([blank()]).flat_map(copies))
    }
}
