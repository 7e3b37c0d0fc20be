//! All that a display can show of one frame's balls.

use super::state::{Card, Rolls};
use crate::bowling::engine::{MAX_FRAME_BALLS, Mark, Pins, Roll, Step};

/// One ball of a frame, or a free strike.
///
/// ```
/// use tallykit::bowling::{Game, Rules};
///
/// let game = Game::parse(Rules::FIVE_PIN, "H55 [12]F/")?;
/// let second: Vec<_> = game.frame_balls(2).map(|ball| (ball.mark.to_string(), ball.foul)).collect();
/// assert_eq!(second, [("12".into(), true), ("/".into(), false)]);
/// # Ok::<(), tallykit::bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FrameBall {
    /// Its mark, which displays as the text for its box.
    pub mark: Mark,
    /// What it counts for, without any bonus.
    pub value: u8,
    /// The pins that it left standing, if they are known. After a foul, that is before any respot.
    pub standing: Option<Pins>,
    /// Whether it was a foul.
    pub foul: bool,
    /// Whether it left a split.
    pub split: bool,
    /// Whether it is a free strike, for which no ball was bowled.
    pub free_strike: bool,
}

impl<R: Rolls> Card<R> {
    /// The steps of frame `number`, from 1, each with the pins that it left if they are known.
    pub(super) fn steps_of(
        &self,
        number: u8,
    ) -> heapless::Vec<(Step, Option<Pins>), MAX_FRAME_BALLS> {
        // A replay does not follow which pins stand, so the balls are bowled again beside it.
        let (mut replay, mut again) = (self.replay(), Self::new(self.rules));
        let mut steps = heapless::Vec::new();
        while let Some(step) = replay.step() {
            if step.at.frame() == number.wrapping_sub(1) {
                let _ = steps.push((*step, again.pins_left_by(step)));
            } else if step.at.frame() >= number {
                break;
            }
        }
        steps
    }

    fn pins_left_by(&mut self, step: &Step) -> Option<Pins> {
        let rack = self.rules.definition().rack;
        self.position.at = step.at;
        let ruled_out = self.bowl(step.roll)?;
        if step.is_void() && step.roll == Roll::PLAIN_FOUL {
            return None; // Nobody reported what this foul knocked down.
        }
        rack.pins(rack.worth() - step.at.down() - step.taken, ruled_out)
    }

    /// The balls of frame `number`, counted from 1.
    pub fn frame_balls(&self, number: u8) -> heapless::Vec<FrameBall, MAX_FRAME_BALLS> {
        let mut balls = heapless::Vec::new();
        for (step, standing) in &self.steps_of(number) {
            let mark = step.mark(self.rules.definition().rack);
            let _ = balls.push(FrameBall {
                mark,
                value: step.pins,
                standing: *standing,
                foul: step.foul.is_some(),
                split: mark.is_split(),
                free_strike: step.roll == Roll::FREE_STRIKE,
            });
        }
        balls
    }
}
