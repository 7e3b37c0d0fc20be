//! The order in which a lane's bowlers took their turns, which is what undo follows.

use heapless::Vec;

use super::rules::FRAMES;
use super::{Game, Lane};

/// A run of balls by one bowler in one frame.
///
/// A frame is one turn. It is two if a correction reopened it and the bowler came back to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn(pub u8);

impl Turn {
    pub fn new(seat: usize, first_ball: u8) -> Self {
        Self(first_ball * 16 + seat as u8)
    }

    pub fn seat(self) -> usize {
        usize::from(self.0 % 16)
    }

    /// How many balls its frame had when it began.
    pub fn first_ball(self) -> u8 {
        self.0 / 16
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Turns(pub Vec<Turn, { 2 * FRAMES * Lane::SEATS }, u8>);

impl Turns {
    pub fn last_seat(&self) -> Option<usize> {
        self.0.last().map(|turn| turn.seat())
    }

    pub fn forget_seat(&mut self, seat: usize) {
        self.retain(|turn| turn.seat() != seat);
    }

    /// Makes one turn of a corrected frame, since its balls are no longer those that were bowled.
    pub fn merge_frame(&mut self, seat: usize, frame: u8) {
        let mut number = 0;
        self.retain(|turn| {
            number += u8::from(turn == Turn::new(seat, 0));
            turn.seat() != seat || number != frame || turn.first_ball() == 0
        });
    }

    /// Whether the turns of `seat` are ones in which `game` can have been bowled.
    pub fn account_for(&self, seat: usize, game: &Game) -> bool {
        let (mut frame, mut may_resume) = (0, false);
        for (index, turn) in self.0.iter().enumerate().filter(|(_, turn)| turn.seat() == seat) {
            if turn.first_ball() == 0 {
                (frame, may_resume) = (frame + 1, true);
                continue;
            }
            let has_a_ball = usize::from(turn.first_ball()) < game.frame_span(frame).len();
            // Whoever comes back to a frame keeps the lane until it is finished.
            let uninterrupted = frame <= game.cursor.frame || index + 1 == self.0.len();
            if !(may_resume && has_a_ball && uninterrupted) {
                return false;
            }
            may_resume = false;
        }
        frame == game.cursor.frames_begun()
    }

    /// `Vec::retain`, without its import of `memmove`.
    fn retain(&mut self, mut keep: impl FnMut(Turn) -> bool) {
        let mut kept = 0;
        for index in 0..self.0.len() {
            let turn = self.0.get(index).copied().filter(|&turn| keep(turn));
            if let (Some(turn), Some(slot)) = (turn, self.0.get_mut(kept)) {
                *slot = turn;
                kept += 1;
            }
        }
        self.0.truncate(kept);
    }
}
