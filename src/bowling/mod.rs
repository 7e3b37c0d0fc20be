//! Bowling: a final score in one call, a live [`Game`], and a [`Lane`] of bowlers.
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

// The engine.
pub(crate) mod ball;
pub(crate) mod cursor;
mod error;
mod game;
mod pins;
mod rules;
mod score;

// What is derived from a game's balls.
pub(crate) mod correction;
mod deck;
mod notation;
mod replay;
mod scoresheet;
mod statistics;

// Several bowlers.
mod handicap;
mod lane;
mod turns;

// Keeping it all through a power cut.
mod checksum;
pub(crate) mod journal;
mod snapshot;

#[cfg(test)]
mod census;

pub use ball::Ball;
pub use deck::{NextBall, Pinsetter};
pub use error::{Error, MarkFault};
pub use game::Game;
pub use handicap::handicap;
pub use journal::{FlashWrite, Journal};
pub use lane::{Lane, Totals};
pub use pins::Pins;
pub use replay::Mark;
pub use rules::{FRAMES, Rules};
pub use score::score;
pub use scoresheet::{Frame, FrameState};
pub use statistics::Statistics;
