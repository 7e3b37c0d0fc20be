//! A game's balls as the engine saw them. Score lines, scoresheets and statistics all start here.

use super::state::{Card, Rolls};
use crate::bowling::engine::{FRAMES, Roll, Rules, Step};

/// Bowls a game again, one ball or free strike at a time. Its pins are not checked again.
pub(crate) struct Replay<'a> {
    rolls: core::slice::Iter<'a, Roll>,
    rules: Rules,
    latest: Step,
}

impl Replay<'_> {
    /// The next step. It returns a reference, since copying steps would slow a scoresheet by a tenth.
    pub fn step(&mut self) -> Option<&Step> {
        let (rules, at) = (self.rules, self.latest.next);
        let rack = rules.definition().rack;
        let roll =
            if rules.is_free(at.frame()) { Roll::FREE_STRIKE } else { *self.rolls.next()? };
        let standing = rack.worth() - at.down();
        let (taken, share) = match roll {
            Roll::FREE_STRIKE => (standing, 0),
            _ if roll.is_blind() => (0, roll.value() as u8),
            _ => (rack.taken_by(roll, standing)?, 0),
        };
        self.latest = Step::of(roll, taken, rules, at);
        self.latest.bonus += share;
        Some(&self.latest)
    }
}

impl<R: Rolls> Card<R> {
    #[inline(never)]
    pub fn replay(&self) -> Replay<'_> {
        Replay { rolls: self.rolls.iter(), rules: self.rules, latest: Step::NONE }
    }

    /// How many balls have been bowled in each frame.
    pub fn frame_sizes(&self) -> [u8; FRAMES] {
        let mut sizes = [0; FRAMES];
        let mut replay = self.replay();
        while let Some(step) = replay.step() {
            if let Some(size) = sizes.get_mut(usize::from(step.at.frame())) {
                *size += u8::from(step.is_ball());
            }
        }
        sizes
    }

    /// How many frames after the one with this `number`, from 1, have a ball.
    pub fn frames_bowled_after(&self, number: u8) -> usize {
        self.frame_sizes().iter().skip(number.into()).filter(|&&size| size > 0).count()
    }
}
