//! What the next ball faces, and what the pinsetter must do first.

use super::state::{Card, Rolls};
use crate::bowling::engine::{Foul, Pins};

/// The ball that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct NextBall {
    /// Its frame, from 1.
    pub frame: u8,
    /// Its number in that frame, from 1.
    pub ball: u8,
    /// How many pins stand. In five-pin, it is what they are worth.
    pub standing_count: u8,
    /// Which pins stand, unless a ball given as a count has left that unknown.
    pub standing: Option<Pins>,
}

/// What the pinsetter does before the next ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pinsetter {
    /// Sweep the deck and set all the pins.
    FreshRack,
    /// Leave the standing pins where they are.
    KeepPins,
    /// Put the rack back as it was, as after a foul. [`NextBall::standing`] names the pins, unless
    /// a ball given as a count has left them unknown.
    Respot,
}

impl<R: Rolls> Card<R> {
    pub fn next_ball(&self) -> Option<NextBall> {
        let position = &self.position;
        (!self.is_over()).then(|| NextBall {
            frame: position.at.frame() + 1,
            ball: position.at.ball().wrapping_add(1),
            standing_count: position.standing(self.rules),
            standing: position.standing_pins(self.rules),
        })
    }

    pub fn pinsetter(&self) -> Pinsetter {
        if self.position.at.balls_at_rack() == 0 {
            Pinsetter::FreshRack
        } else if self.rules.definition().foul == Foul::Respot
            && self.rolls.last().is_some_and(|roll| roll.is_foul())
        {
            Pinsetter::Respot
        } else {
            Pinsetter::KeepPins
        }
    }
}
