//! One bowler's game, and all that is derived from it by replaying its balls.

mod blind;
mod correction;
mod deck;
mod frame_balls;
mod last_ball;
mod pin;
mod reading;
mod replay;
mod scoresheet;
mod state;
mod statistics;
mod typed_mark;
mod writing;

pub(crate) use correction::{FrameRolls, Replacement};
pub use deck::{NextBall, Pinsetter};
pub use frame_balls::FrameBall;
pub use last_ball::LastBall;
pub(crate) use pin::PinChange;
pub(crate) use reading::MAX_LINE_LENGTH;
pub use scoresheet::{Frame, FrameState};
pub(crate) use state::{Card, HoldsCard, MAX_BALLS, PlainCard, Rolls};
pub use statistics::Statistics;
pub(crate) use writing::MAX_FORMAT_LENGTH;
