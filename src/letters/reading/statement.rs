//! What one line of a text says, whichever form the text is in.

use super::number::Number;
use crate::letters::Cause;
use crate::text::Text;

/// The meaning of a line that is neither empty nor the header.
#[derive(Clone, Copy)]
pub enum Statement<'a> {
    Tiles(ScoredTiles<'a>),
    Blanks(Blanks<'a>),
    /// The two sides of a line such as `É È = E`.
    Spelling {
        spellings: Text<'a>,
        tiles: Text<'a>,
    },
    /// A title or a comment.
    Skipped(Text<'a>),
    /// The line is refused. This has the byte offset of the fault, and its cause.
    Fault(usize, Cause),
}

impl<'a> Statement<'a> {
    pub fn tiles(self) -> Option<ScoredTiles<'a>> {
        if let Self::Tiles(scored) = self { Some(scored) } else { None }
    }
}

/// A list of tiles that are all worth the same points.
#[derive(Clone, Copy)]
pub struct ScoredTiles<'a> {
    pub points: Number,
    pub tiles: Text<'a>,
    /// How many there are of each tile.
    pub count: Option<Number>,
    pub origin: Origin,
}

/// Where a list of tiles was written, which decides what may be wrong with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// Its letters may run together.
    Group,
    /// A row or an entry, which may be a label such as `Sum`.
    Row,
    /// The caller has said that these are tiles.
    Item,
}

/// A line that is only about the blanks.
#[derive(Clone, Copy)]
pub struct Blanks<'a> {
    pub line: Text<'a>,
    pub count: Option<Number>,
}
