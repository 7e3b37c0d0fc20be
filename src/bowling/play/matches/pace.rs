//! How far a team has come, which is what a late bowler joins and a blind's shares keep up with.

use super::bowler::Role;
use super::state::{MatchState, TEAM_SEATS};
use crate::bowling::engine::FRAMES;

/// The progress of a team's active bowlers, leaving out any who are skipped.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// The first frame that one of them has yet to finish, from 0, or 10 if they all have finished.
    pub frame: u8,
    /// Whether none of them has begun that frame.
    pub is_level: bool,
    /// The last of them in the line-up.
    pub last_seat: usize,
}

impl MatchState {
    /// The pace of `team`, without the seat `apart_from`. `None` if that leaves nobody.
    pub(super) fn pace(&self, team: usize, apart_from: Option<usize>) -> Option<Pace> {
        let mut pace: Option<Pace> = None;
        for seat in team * TEAM_SEATS..(team + 1) * TEAM_SEATS {
            let (Ok(bowler), Ok(card)) = (self.bowler(seat), self.card(seat)) else { continue };
            if !bowler.is(Role::Active) || bowler.skipped != 0 || Some(seat) == apart_from {
                continue;
            }
            let frame = if card.is_over() { FRAMES as u8 } else { card.position.at.frame() };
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
        let Some(pace) = self.pace(team, Some(seat)) else {
            return Some(self.pace(team ^ 1, None)?.frame.min(frames));
        };
        // The team-mates have all finished the frame before, and this seat's turn in it is next.
        let is_in_time = pace.is_level && seat > pace.last_seat;
        let frame = if pace.frame == FRAMES as u8 { frames } else { pace.frame };
        Some(frame.saturating_sub(is_in_time.into()).min(frames))
    }
}
