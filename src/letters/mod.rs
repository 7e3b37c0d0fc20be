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

// Text: what a letter is, and an alphabet's written forms.
mod reading;
mod unicode;
mod writing;

// Alphabets, in memory and as bytes.
mod alphabet;
mod entry;
mod languages;
mod saved;
mod spelling;

// Play.
mod play;

pub use alphabet::Alphabet;
pub use error::{Cause, Error, Place};
#[cfg(feature = "capi")]
pub(crate) use play::LexiconFacts;
pub use play::{BestPlay, Face, LaidTile, Lexicon, Play};
pub use reading::{Item, Skipped};
#[cfg(feature = "capi")]
pub(crate) use saved::SavedAlphabet;
pub use spelling::Spelling;
pub use table::{LetterTable, transform};
pub use tile::Tile;
