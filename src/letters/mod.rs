//! Letter values for a word game: from legacy data (a score to many upper-case letters) to one
//! score for each lower-case letter.
//!
//! [`transform`] makes a [`LetterTable`] of 26 entries, for A to Z. An [`Alphabet`] serves any
//! language, and scores words. A program that uses only the table links nothing of alphabets.
//!
//! ```
//! use tallykit::letters::{self, Alphabet};
//!
//! let table = letters::transform(&[(1, "AE"), (2, "DG")])?;
//! assert!(table.iter().eq([('a', 1), ('d', 2), ('e', 1), ('g', 2)]));
//!
//! assert_eq!(Alphabet::for_language("no")?.score("blåbær"), Ok(20));
//! # Ok::<(), letters::Error>(())
//! ```

// A to Z.
mod error;
mod table;
mod tile;

// Alphabets, and what a game does with them.
mod accents;
mod alphabet;
mod bag;
mod case;
mod compositions;
mod entry;
mod hand;
mod lay;
mod letter;
mod marks;
mod numbers;
mod spelling;
mod word;

// Alphabets as bytes and as text.
mod languages;
mod reading;
mod saved;
mod writing;

pub use alphabet::Alphabet;
pub use bag::Face;
pub use error::{Cause, Error, Place};
pub use hand::Play;
pub use lay::LaidTile;
pub use reading::{Item, Skipped};
#[cfg(feature = "capi")]
pub(crate) use saved::SavedAlphabet;
pub use spelling::Spelling;
pub use table::{LetterTable, transform};
pub use tile::Tile;
