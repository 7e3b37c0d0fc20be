//! A match: two teams on one lane or a pair, over a series of games.

mod apply;
mod bowler;
mod change;
mod event;
mod history;
mod lanes;
mod pace;
mod record;
mod repairs;
mod state;
mod totals;

pub use bowler::Role;
pub(crate) use bowler::{Bowler, Predecessors};
pub(crate) use change::{Change, Kind, MATCH_SEATS, MAX_TEXT_LENGTH, Packed};
pub use event::Event;
pub(crate) use history::Update;
pub use record::MatchTotals;
pub(crate) use record::Record;
pub(crate) use state::{MatchLane, MatchState, TEAMS};
pub(crate) use totals::{SERIES, Scorer};
