//! Bowling: a final score in one call, a live [`Game`], a [`Lane`] of bowlers who take turns, and
//! a [`Match`] for a night at a real centre. A [`Store`] keeps a match in flash.
//!
//! ```
//! use tallykit::bowling::{Game, Rules};
//!
//! let mut game = Game::parse(Rules::TEN_PIN, "X 7/ 9- X -8 8/ -6 X X X8")?;
//! assert_eq!(game.scoresheet()[2].total(), Some(48));
//! game.roll(1)?;
//! assert_eq!(game.score(), Ok(167));
//! # Ok::<(), tallykit::bowling::Error>(())
//! ```
//!
//! Frames and balls are numbered from 1, as bowlers say them. Seats and the indexes in errors are
//! numbered from 0.

// The layers. Each imports only those above it.
pub(crate) mod engine;

pub(crate) mod card;

pub(crate) mod play;

pub(crate) mod saved;

// Rust's interface to them. `ffi` is C's.
mod game;
mod lane;
mod matches;
mod repairs;
mod score;
mod store;

#[cfg(test)]
mod census;

pub use crate::error::{Error, MarkFault};
pub use crate::storage::flash::{Flash, Geometry};
pub use crate::storage::journal::{FlashWrite, Journal};
#[cfg(feature = "embedded-storage")]
pub use crate::storage::nor_flash::NorFlashRegion;
pub use card::{Frame, FrameBall, FrameState, LastBall, NextBall, Pinsetter, Statistics};
pub use engine::{Ball, FRAMES, Mark, Pins, Rules};
pub use game::Game;
pub use lane::Lane;
pub use matches::{Bowler, Match};
pub use play::matches::{Event, MatchTotals, Role};
pub use play::{Totals, handicap};
pub use saved::stored_match::Loaded;
pub use score::score;
pub use store::Store;
