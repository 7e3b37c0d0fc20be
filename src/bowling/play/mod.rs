//! Several bowlers taking turns.

mod handicap;
mod lane;
pub(crate) mod matches;
mod rank;
mod seats;
mod turns;

pub use handicap::handicap;
pub use lane::Totals;
pub(crate) use lane::{LANE_SEATS, LaneState};
pub(crate) use seats::Seats;
pub(crate) use turns::Turn;
