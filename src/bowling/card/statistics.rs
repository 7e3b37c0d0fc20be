//! The counts that a league sheet keeps for a game.

use super::state::{Card, Rolls};
use crate::bowling::engine::Mark;

/// A game's counts so far. Every mark in the tenth frame counts, so a perfect game has 12 strikes.
/// A free strike counts in none of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Statistics {
    /// Strikes.
    pub strikes: u8,
    /// Spares.
    pub spares: u8,
    /// Finished frames with neither a strike nor a spare.
    pub open_frames: u8,
    /// Splits left.
    pub splits: u8,
    /// Splits that the next ball made into a spare.
    pub splits_converted: u8,
    /// Fouls.
    pub fouls: u8,
    /// First balls at a fresh rack.
    pub first_balls: u8,
    /// The pins that really fell to those balls, also in no-tap.
    pub first_ball_pins: u8,
}

impl<R: Rolls> Card<R> {
    #[inline(never)]
    pub fn statistics(&self) -> Statistics {
        let mut counts = Statistics::default();
        let (mut marked, mut after_split) = (false, false);
        let rack = self.rules.definition().rack;
        let mut replay = self.replay();
        while let Some(step) = replay.step() {
            if !step.is_ball() {
                continue;
            }
            let mark = step.mark(rack);
            let (strike, spare) = (mark == Mark::Strike, mark == Mark::Spare);
            counts.strikes += u8::from(strike);
            counts.spares += u8::from(spare);
            counts.fouls += u8::from(step.foul.is_some());

            counts.splits_converted += u8::from(after_split && spare);
            after_split = mark.is_split();
            counts.splits += u8::from(after_split);

            if step.at.balls_at_rack() == 0 {
                counts.first_balls += 1;
                counts.first_ball_pins =
                    counts.first_ball_pins.wrapping_add(step.taken.min(step.pins));
            }
            marked |= strike || spare;
            if step.ends_frame() {
                counts.open_frames += u8::from(!marked);
                marked = false;
            }
        }
        counts
    }
}
