//! The order in which bowlers took their turns, which is what undo follows.

use crate::bowling::engine::FRAMES;
use crate::list::{Item, List};

/// A run of balls by one bowler in one frame.
///
/// A frame is one turn. It is two if a correction reopened it and the bowler came back to finish.
/// In a match, each skip in mid-frame may add one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub(crate) struct Turn(pub u8);

impl Turn {
    fn new(seat: usize, lane: usize, first_ball: u8) -> Self {
        Self((lane as u8) << 7 | (first_ball % 8) << 4 | seat as u8)
    }

    pub fn seat(self) -> usize {
        usize::from(self.0 % 16)
    }

    /// How many balls its frame had when it began.
    pub fn first_ball(self) -> u8 {
        self.0 / 16 % 8
    }

    pub fn lane(self) -> usize {
        usize::from(self.0 >> 7)
    }
}

impl Item for Turn {
    const ZERO: Self = Self(0);
}

/// Room for two turns in every frame of eight games, or one in every frame of sixteen. A match that
/// takes more forgets the older half.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub(crate) struct Turns(pub List<Turn, { 2 * FRAMES * 8 }>);

impl Turns {
    pub fn last_seat(&self, lane: usize) -> Option<usize> {
        self.0.iter().rfind(|turn| turn.lane() == lane).map(|turn| turn.seat())
    }

    pub fn last_lane(&self, seat: usize) -> Option<usize> {
        self.0.iter().rfind(|turn| turn.seat() == seat).map(|turn| turn.lane())
    }

    /// Notes a ball by `seat`, whose frame had this many `balls` before it.
    pub fn note_ball(&mut self, seat: usize, lane: usize, balls: u8) {
        if balls == 0 || self.last_seat(lane) != Some(seat) {
            self.push(Turn::new(seat, lane, balls));
        }
    }

    /// Notes a frame that was typed in for `seat`, just before the last turn on its `lane` if that is
    /// still going on.
    pub fn note_entry(&mut self, seat: usize, lane: usize, lane_is_busy: bool) {
        let going_on = self.take_last(lane, |_| lane_is_busy);
        self.push(Turn::new(seat, lane, 0));
        going_on.into_iter().for_each(|turn| self.push(turn));
    }

    /// Notes a frame that was typed in for `seat`, which has bowled this many `later` frames. Its turn
    /// goes straight after the seat's turn before it, so that it is in the way of no later undo.
    pub fn note_earlier_entry(&mut self, seat: usize, lane: usize, mut later: usize) {
        self.make_room();
        let mut index = self.0.len();
        for turn in self.0.iter().rev() {
            if turn.seat() == seat {
                if later == 0 {
                    break;
                }
                later -= usize::from(turn.first_ball() == 0);
            }
            index -= 1;
        }
        // If the turns of its later frames are forgotten, so is this one.
        if later == 0 {
            self.0.insert(index, Turn::new(seat, lane, 0));
        }
    }

    /// Notes that a lane's last ball was taken back, which leaves its frame with this many `balls`.
    pub fn note_undo(&mut self, lane: usize, balls: u8) {
        self.take_last(lane, |turn| turn.first_ball() == balls);
    }

    fn take_last(&mut self, lane: usize, wanted: impl Fn(Turn) -> bool) -> Option<Turn> {
        let index = self.0.iter().rposition(|turn| turn.lane() == lane)?;
        self.0.get(index).copied().filter(|&turn| wanted(turn)).inspect(|_| self.0.remove(index))
    }

    fn push(&mut self, turn: Turn) {
        self.make_room();
        self.0.push(turn);
    }

    fn make_room(&mut self) {
        if self.0.is_full() {
            self.0.drop_older_half();
        }
    }

    /// Fits the turns of a corrected frame to the `balls` that it has now, so that its last ball
    /// keeps the frame's latest place. `later` is how many frames `seat` has begun since.
    pub fn note_correction(&mut self, seat: usize, mut later: usize, balls: u8, in_play: bool) {
        // Working back, the balls that still need a turn.
        let mut left = balls;
        for index in (0..self.0.len()).rev() {
            let is_last = index + 1 == self.0.len();
            let Some(turn) = self.0.get_mut(index).filter(|turn| turn.seat() == seat) else {
                continue;
            };
            let opens_frame = turn.first_ball() == 0;
            if later > 0 {
                later -= usize::from(opens_frame);
                continue;
            }
            if left == 0 {
                self.0.remove(index);
            } else {
                // A frame that will be come back to again keeps only one turn, so it never has three.
                left = if in_play && !is_last { 0 } else { turn.first_ball().min(left - 1) };
                *turn = Turn::new(seat, turn.lane(), left);
            }
            if opens_frame {
                return;
            }
        }
    }

    pub fn forget_seat(&mut self, seat: usize) {
        while let Some(index) = self.0.iter().rposition(|turn| turn.seat() == seat) {
            self.0.remove(index);
        }
    }

    /// Whether the turns of `seat` are the latest of some in which frames of these `sizes` can have
    /// been bowled. A `lane` also has them all, and has no frame broken off but by a correction.
    pub fn account_for(
        &self,
        seat: usize,
        sizes: &[u8; FRAMES],
        in_play: bool,
        lane: bool,
    ) -> bool {
        let mut sizes = sizes.iter().copied().rev().filter(|&size| size > 0);
        // Working back, the balls of a frame that still need a turn.
        let (mut left, mut is_latest) = (0, true);
        for (back, turn) in self.0.iter().rev().enumerate().filter(|(_, t)| t.seat() == seat) {
            // On a lane, a bowler comes back to a frame once, and keeps the lane until it is finished.
            let is_broken_off =
                turn.first_ball() > 0 && (left > 0 || is_latest && in_play && back > 0);
            if left == 0 {
                left = sizes.next().unwrap_or(0);
            }
            if turn.first_ball() >= left || lane && is_broken_off {
                return false;
            }
            (left, is_latest) = (turn.first_ball(), false);
        }
        !lane || left == 0 && sizes.next().is_none()
    }
}
