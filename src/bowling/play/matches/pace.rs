//! How far a team has come. A late bowler starts there, and an overhead shows a blind's shares that far.

use super::bowler::Role;
use super::limits::{MATCH_SEATS, TEAM_SEATS};
use super::state::MatchState;
use crate::bowling::engine::FRAMES;

/// The progress of a team's active bowlers, leaving out any who are skipped.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// The first frame that one of them has yet to finish, from 0, or past the last.
    pub frame: u8,
    /// Whether none of them has begun that frame.
    pub is_level: bool,
    /// The last of them in the line-up.
    pub last_seat: usize,
}

impl MatchState {
    /// The pace of `team` in a full game. `None` if it has no active bowler.
    pub(super) fn pace(&self, team: usize) -> Option<Pace> {
        self.pace_without(MATCH_SEATS, team, FRAMES as u8)
    }

    /// The same without the seat `late`, whose game has this many `frames`.
    fn pace_without(&self, late: usize, team: usize, frames: u8) -> Option<Pace> {
        let mut pace: Option<Pace> = None;
        for seat in team * TEAM_SEATS..(team + 1) * TEAM_SEATS {
            let (Ok(bowler), Ok(card)) = (self.bowler(seat), self.card(seat)) else { continue };
            if !bowler.is(Role::Active) || bowler.skipped != 0 || seat == late {
                continue;
            }
            let frame = if card.is_over() { frames } else { card.position.at.frame() };
            let so_far = pace.unwrap_or(Pace { frame, is_level: true, last_seat: seat });
            pace = Some(Pace {
                frame: frame.min(so_far.frame),
                is_level: so_far.is_level && frame == so_far.frame && card.position.at.ball() == 0,
                last_seat: seat,
            });
        }
        pace
    }

    /// The frame, from 0, in which a late bowler in `seat` would start. `None` if there is nobody to
    /// keep up with.
    pub(super) fn frame_being_bowled(&self, seat: usize, frames: u8) -> Option<u8> {
        let team = seat / TEAM_SEATS;
        let Some(pace) = self.pace_without(seat, team, frames) else {
            return Some(self.pace(opponents(team))?.frame);
        };
        // The team-mates have all finished the frame before, and this seat's turn in it is next.
        let is_in_time = pace.is_level && seat > pace.last_seat;
        Some(pace.frame.saturating_sub(is_in_time.into()))
    }
}

pub(super) fn opponents(team: usize) -> usize {
    if team == 0 { 1 } else { 0 }
}
