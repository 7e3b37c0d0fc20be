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

/// A list of tiles that are all worth the same points.
#[derive(Clone, Copy)]
pub struct ScoredTiles<'a> {
    pub points: Number,
    pub tiles: Text<'a>,
    /// How many there are of each tile.
    pub count: Option<Number>,
    /// Whether the line is a group, as opposed to an entry or a row.
    pub is_a_group: bool,
}

/// A line that is only about the blanks.
#[derive(Clone, Copy)]
pub struct Blanks<'a> {
    pub line: Text<'a>,
    pub count: Option<Number>,
}
