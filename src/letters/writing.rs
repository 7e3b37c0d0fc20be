//! An alphabet as text: either the entry form, or all of it with counts and spellings.

use core::fmt;

use super::tile::{Name, blank};
use super::{Alphabet, Tile};
use crate::sink::Sink;

struct WholeAlphabet<'a>(&'a Alphabet);

impl Alphabet {
    pub(crate) const MAX_FORMAT_LENGTH: usize =
        Self::MAX_TILES * (size_of::<Name>() + ": 255\n".len());
    pub(crate) const MAX_WHOLE_LENGTH: usize = (Self::MAX_TILES + 1)
        * (size_of::<Name>() + ": 255 ×255\n".len())
        + Self::MAX_SPELLINGS * (4 * size_of::<Name>() + " =   \n".len());

    /// All of the alphabet, as text that [`parse`](Self::parse) reads back equal.
    ///
    /// ```
    /// let alphabet = tallykit::letters::Alphabet::parse("1: E ×12\n0: ? ×2\nÉ = E")?;
    /// assert_eq!(alphabet.format_whole().to_string(), "e: 1 ×12\n?: 0 ×2\né = e\n");
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn format_whole(&self) -> impl fmt::Display {
        WholeAlphabet(self)
    }

    /// Writes the entry form.
    pub(crate) fn write(&self, sink: &mut Sink) {
        for tile in self.tiles() {
            tile.write(sink);
            write_value(sink, tile, None);
        }
    }

    pub(crate) fn write_whole(&self, sink: &mut Sink) {
        // If no tile has ı, only a capital İ can tell the reader that I does not pair with i.
        let has_dotless = |tile: Tile| tile.letters().any(|letter| letter == 'ı');
        let in_capitals = self.has_dotless_i() && !self.blank_choices().any(has_dotless);
        for tile in self.blank_choices().chain(self.blank_count().map(|_| blank())) {
            if in_capitals {
                self.face(tile).write(sink)
            } else {
                tile.write(sink)
            }
            write_value(sink, tile, self.count_of(tile));
        }
        for spelling in self.spellings() {
            write_unquotably(sink, spelling.letters());
            sink.extend(b" =");
            for tile in spelling.tiles() {
                sink.push(b' ');
                write_unquotably(sink, tile.letters());
            }
            sink.push(b'\n');
        }
    }
}

fn write_value(sink: &mut Sink, tile: Tile, count: Option<u8>) {
    sink.extend(b": ");
    sink.number(tile.points());
    if let Some(count) = count {
        sink.extend(" ×".as_bytes());
        sink.number(count);
    }
    sink.push(b'\n');
}

/// Writes each apostrophe as `ʼ`, because two plain ones on a line could be read as quotation marks.
fn write_unquotably(sink: &mut Sink, letters: impl Iterator<Item = char>) {
    letters.for_each(|letter| sink.character(if letter == '\'' { 'ʼ' } else { letter }));
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sink::display::<{ Self::MAX_FORMAT_LENGTH }>(f, |sink| self.write(sink))
    }
}

impl fmt::Display for WholeAlphabet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sink::display::<{ Alphabet::MAX_WHOLE_LENGTH }>(f, |sink| self.0.write_whole(sink))
    }
}

impl fmt::Debug for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut map = f.debug_map();
        for tile in self.tiles() {
            map.entry(&format_args!("{tile}"), &tile.points());
        }
        map.finish()
    }
}
