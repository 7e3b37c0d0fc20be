//! What one ball does. `position` checks that the ball is possible, `step` works out its result,
//! and `tally` adds the steps up. All three read the rule set as data, from `rules`.
//!
//! C callers keep a position and a tally in memory that they might overwrite by accident. So both
//! are plain integers, and their arithmetic wraps: no value in them can cause a panic.

mod ball;
mod cursor;
mod five_pin_letters;
mod mark;
mod pins;
mod position;
mod rack;
mod rules;
mod step;
mod tally;

pub use ball::Ball;
pub(crate) use ball::Roll;
pub(crate) use five_pin_letters::roll_of_letter;
pub use mark::Mark;
pub use pins::Pins;
pub(crate) use position::{Hit, Position};
pub(crate) use rack::{Rack, RuledOut};
pub use rules::{FRAMES, Rules};
pub(crate) use rules::{Foul, MAX_FRAME_BALLS};
pub(crate) use step::{Owed, Step};
pub(crate) use tally::Tally;
