//! What the last ball did, for a video game's call-outs.

use super::state::{Card, Rolls};
use crate::bowling::engine::Mark;

/// The result of the last ball bowled, ignoring free strikes and blind frames. If it only knocked
/// down some pins, just `frame` is set.
///
/// ```
/// use tallykit::bowling::{Game, Rules};
///
/// let game = Game::parse(Rules::TEN_PIN, "9/ X X X")?;
/// assert_eq!(game.last_ball().map(|ball| ball.strikes_in_a_row), Some(3)); // A turkey.
/// # Ok::<(), tallykit::bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LastBall {
    /// Its frame, from 1.
    pub frame: u8,
    /// If it was a strike, how many in a row that makes, and otherwise 0. A free strike neither
    /// adds to a run nor ends it.
    pub strikes_in_a_row: u8,
    /// Whether it made a spare.
    pub spare: bool,
    /// Whether it left a split.
    pub split: bool,
    /// Whether it made a spare of a split.
    pub split_converted: bool,
    /// Whether it hit nothing, and was no foul.
    pub miss: bool,
    /// Whether it was a foul.
    pub foul: bool,
}

impl<R: Rolls> Card<R> {
    pub fn last_ball(&self) -> Option<LastBall> {
        let (mut last, mut strikes_in_a_row) = (None::<LastBall>, 0);
        let mut replay = self.replay();
        while let Some(step) = replay.step() {
            if step.roll.is_blind() {
                strikes_in_a_row = 0;
            }
            if !step.is_ball() {
                continue;
            }
            let mark = step.mark(self.rules.definition().rack);
            let (spare, foul) = (mark == Mark::Spare, step.foul.is_some());
            strikes_in_a_row = if mark == Mark::Strike { strikes_in_a_row + 1 } else { 0 };
            last = Some(LastBall {
                frame: step.at.frame().wrapping_add(1),
                strikes_in_a_row,
                spare,
                split: mark.is_split(),
                split_converted: spare && last.is_some_and(|last| last.split),
                miss: mark == Mark::Miss && !foul,
                foul,
            });
        }
        last
    }
}
