//! The sizes of a match.

pub(crate) const MATCH_SEATS: usize = 16;
pub(crate) const TEAMS: usize = 2;
pub(super) const TEAM_SEATS: usize = MATCH_SEATS / TEAMS;

/// The lanes in a pair.
pub(super) const PAIR: usize = 2;

/// The longest name, or marks of a frame, in bytes.
pub(crate) const MAX_TEXT_LENGTH: usize = 24;

/// The best game under any rules, which is five-pin's. It limits blind scores and amended games.
pub(super) const MAX_SCORE: u16 = 450;
