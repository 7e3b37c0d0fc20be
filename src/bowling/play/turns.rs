//! The order in which bowlers took their turns, which is what undo follows.

use crate::bowling::engine::FRAMES;
use crate::list::{Item, List};

/// A run of balls by one bowler in one frame.
///
/// A frame is one turn. It is two if a correction reopened it and the bowler came back to finish.
/// In a match, each skip in mid-frame may add one too.
///
/// It is packed as it is saved: the lane in bit 7, the first ball in bits 4 to 6, and the seat below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub(crate) struct Turn(pub u8);

impl Turn {
    fn new(seat: usize, lane: usize, first_ball: u8) -> Self {
        Self((lane as u8) << 7 | (first_ball & 0b111) << 4 | seat as u8)
    }

    pub fn seat(self) -> usize {
        usize::from(self.0 & 0b1111)
    }

    /// How many balls its frame had when it began.
    pub fn first_ball(self) -> u8 {
        (self.0 >> 4) & 0b111
    }

    pub fn lane(self) -> usize {
        usize::from(self.0 >> 7)
    }
}

impl Item for Turn {
    const ZERO: Self = Self(0);
}

/// Whether turns are those of a `Lane` or of a `Match`, which allows more.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Setting {
    Lane,
    Match,
}

/// The turns, oldest first. There is room for two in every frame of eight games, or one in every
/// frame of sixteen. A match that takes more forgets the older half.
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

    /// Notes a frame that was typed in for `seat`. If somebody is in mid-frame on its `lane`, their
    /// turn stays the last, so that undo still takes back their ball.
    pub fn note_entry(&mut self, seat: usize, lane: usize, lane_is_busy: bool) {
        let going_on = self.take_last(lane, |_| lane_is_busy);
        self.push(Turn::new(seat, lane, 0));
        if let Some(turn) = going_on {
            self.push(turn);
        }
    }

    /// Notes a frame that was typed in for `seat`, which has bowled this many `later` frames. Its turn
    /// goes straight after the seat's previous one, so that undo reaches all the later balls first.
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

    /// Removes the last turn on `lane`, if it is `wanted`.
    fn take_last(&mut self, lane: usize, wanted: impl Fn(Turn) -> bool) -> Option<Turn> {
        let index = self.0.iter().rposition(|turn| turn.lane() == lane)?;
        let turn = *self.0.get(index)?;
        if !wanted(turn) {
            return None;
        }
        self.0.remove(index);
        Some(turn)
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

    /// Adjusts the turns of a corrected frame, which now has this many `balls` and may be `in_play`.
    /// Its last ball stays in its latest turn, and a turn that is left with no ball is removed.
    /// `later` is how many frames `seat` has begun since.
    pub fn note_correction(&mut self, seat: usize, mut later: usize, balls: u8, in_play: bool) {
        // The turns are read from the last. These are the balls that no turn has covered yet.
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
                // If the bowler must come back to this frame, that will add a turn. So the turns
                // that it has are merged into one, and it never has three.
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

    /// Whether the turns of `seat` fit its game, whose frames have these `sizes` in balls, and whose
    /// latest frame may be `in_play`. Saving and loading use this to refuse an impossible state.
    ///
    /// Every turn must have at least one ball. A match may have forgotten its older turns, and a skip
    /// may have interrupted any frame. A lane is stricter: every ball must be in some turn, and a
    /// bowler who comes back to a corrected frame keeps the lane until that frame is finished.
    pub fn fit(&self, seat: usize, sizes: &[u8; FRAMES], in_play: bool, setting: Setting) -> bool {
        // Turns and frames are both read from the last.
        let mut sizes = sizes.iter().copied().rev().filter(|&size| size > 0);
        // The balls of the frame being read that no turn has covered yet.
        let mut uncovered = 0;
        let mut is_seats_last = true;
        for (turns_since, turn) in self.0.iter().rev().enumerate() {
            if turn.seat() != seat {
                continue;
            }
            let is_comeback = turn.first_ball() > 0;
            let was_interrupted = uncovered > 0 || (is_seats_last && in_play && turns_since > 0);
            if setting == Setting::Lane && is_comeback && was_interrupted {
                return false;
            }
            if uncovered == 0 {
                uncovered = sizes.next().unwrap_or(0);
            }
            if turn.first_ball() >= uncovered {
                return false;
            }
            uncovered = turn.first_ball();
            is_seats_last = false;
        }
        setting == Setting::Match || (uncovered == 0 && sizes.next().is_none())
    }
}
