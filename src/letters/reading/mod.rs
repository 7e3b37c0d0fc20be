//! Making an alphabet from text, from groups or from items.
//!
//! # The grammar
//!
//! This code goes into firmware, so a layout that only files have, such as JSON or Markdown, belongs
//! in the command, which calls `from_items`.
//!
//! ```text
//! text     = { title } ( { group } | { entry } | header { row } )
//!            A spelling or a line of blanks may be anywhere.
//!
//! group    = number ( COLON | DELIMITER | unit COLON | [ unit ] DASH ) tiles   2 points: D G
//! entry    = tiles ( COLON | DELIMITER ) number [ count ]                      d: 2 ×4
//!            A space is enough before the number if no entry has more.         d 2
//! header   = cells that name the letters and the points, as in `columns`       Letter,Count,Points
//! row      = cells with tiles, points and perhaps a count, as the header says  D,4,2
//! spelling = name { GAP name } EQUALS tiles                                    É È = E
//! blanks   = a blank, with 0 for its points or a count, in any order           2 jokers (0 points)
//! title    = any other line, unless it could be mistyped data                  Letter values
//!
//! cells    = text separated by tabs, or else semicolons, commas or spaces
//! tiles    = [ tile { GAP tile } ]
//! tile     = ( name | blank ) [ count ]
//! name     = one to three letters, apostrophes or combining marks              CH  NG'  L·L
//! blank    = "?" | "_" | "blank" | "joker"
//! count    = ( TIMES | "x" ) number
//! number   = [ DASH ] digits [ "." digits ]
//! unit     = a word that is not a single capital and has no digit              points  pt.
//! ```
//!
//! The names in capitals are kinds of token, from `tokens`. These things are forgiven:
//!
//! - Empty lines, a comment from `#` on, and empty cells or a bullet before a pair (`lines`).
//! - Spaces, direction marks and double quotes around any part, and keywords in any case or in the
//!   plural (`tokens`).
//! - Single quotes around a name, a cell or a line (`quotes`).
//! - Groups whose letters all run together, as in `1: AEIOU` (`together`).
//! - A decimal comma in a cell (`number`), and columns with other names (`rows`).
//! - A blank written as `#` or as nothing, on a line with both 0 points and a count (`blanks`).
//!
//! These fit the grammar but are refused, because reading them would lose or invent a tile:
//!
//! - A word among tiles, a row of totals, or a spreadsheet's error such as `#REF!` (`stray`).
//! - Letters in a group that may be one tile or several, as in `8: JX` (`together`).
//! - A single quote that might be either an apostrophe or a quotation mark (`names`).
//! - A row of several numbers with no header, or a header that has no points (`parser`).

// The parts of a line. No module imports one from a later group.
mod cells;
mod lines;
mod names;
mod number;
mod quotes;
mod tokens;

// What one line says.
mod blanks;
mod columns;
mod pairs;
mod rows;
mod statement;
mod stray;
mod title;

// A whole text.
mod filling;
mod form;
mod items;
mod parser;
mod skipped;
mod together;

pub use self::items::Item;
pub use self::skipped::Skipped;
use super::{Alphabet, Error};

impl Alphabet {
    /// The longest text that is read, in bytes.
    pub const MAX_TEXT_LENGTH: usize = 64 * 1024;

    /// Reads text in any one form: groups such as `2: D G`, entries such as `d: 2`, or rows under a
    /// header such as `Letter,Count,Points`. Counts such as `×4` and spellings such as `É = E` may go
    /// with them. Letters may run together as in [`from_groups`](Self::from_groups).
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut alphabet = Self::EMPTY;
        alphabet.read_text(text.as_ref(), &[])?;
        Ok(alphabet)
    }

    /// Makes an alphabet from groups, each a score and its tiles, separated by spaces or commas.
    ///
    /// If no group separates its letters and some group has four or more, each letter is a tile, as
    /// it is to [`transform`](super::transform). Otherwise two or three letters together are one
    /// tile. If they are from A to Z and none is a tile by itself, they need double quotes.
    ///
    /// ```
    /// use tallykit::letters::Alphabet;
    ///
    /// assert_eq!(Alphabet::from_groups(&[(1, "AEIOU"), (2, "DG")])?.score("dog"), Ok(5));
    /// assert_eq!(Alphabet::from_groups(&[(1, "A C O"), (5, "CH")])?.score("chao"), Ok(7));
    /// assert!(Alphabet::from_groups(&[(1, "A O"), (8, "JX")]).is_err());
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn from_groups(groups: &[(i32, &str)]) -> Result<Self, Error> {
        let mut alphabet = Self::EMPTY;
        alphabet.read_groups(groups.iter().map(|&(score, tiles)| (score, tiles.as_bytes())))?;
        Ok(alphabet)
    }
}
