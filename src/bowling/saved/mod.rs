//! Saving and loading, in the formats that `docs/saved-format.md` specifies.

mod bowler;
mod envelope;
mod game;
mod lane;
mod matches;
pub(crate) mod stored_match;
pub(crate) mod update;

pub(crate) use envelope::Saved;
