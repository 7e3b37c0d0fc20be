//! A match: two teams on one lane or a pair, over a series of games.

mod amendments;
mod apply;
mod bowler;
mod event;
mod history;
mod lanes;
mod limits;
mod pace;
mod predecessors;
mod raw_event;
mod repairs;
mod series;
mod state;
mod totals;
mod updates;

pub(crate) use bowler::BowlerState;
pub use bowler::Role;
pub use event::Event;
pub(crate) use limits::{MATCH_SEATS, MAX_TEXT_LENGTH, TEAMS};
pub(crate) use predecessors::Predecessors;
pub(crate) use raw_event::{EventKind, Packed, RawEvent};
pub use series::MatchTotals;
pub(crate) use series::Points;
pub(crate) use state::{MatchLane, MatchState};
pub(crate) use totals::{SERIES, Scorer};
pub(crate) use updates::Update;
