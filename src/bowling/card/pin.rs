//! Putting right one pin that the sensors misread.

use super::correction::FrameRolls;
use super::state::{Card, Rolls};
use crate::bowling::engine::{Pins, Roll, Step};
use crate::error::Error;

/// Whether `pin` `stands` after a `ball` of a frame. Pins and balls are counted from 1.
#[derive(Clone, Copy)]
pub(crate) struct PinChange {
    pub ball: u8,
    pub pin: u8,
    pub stands: bool,
}

impl<R: Rolls> Card<R> {
    /// The balls of frame `number`, counted from 1, with the pin changed for the rest of its rack.
    #[inline(never)]
    pub fn with_pin(&self, number: u8, change: PinChange) -> Result<FrameRolls, Error> {
        let PinChange { ball, pin, stands } = change;
        if pin == 0 || pin > self.rules.definition().rack.pin_count() {
            return Err(Error::NoSuchPin { pin });
        }
        let bit = 1 << (pin - 1);
        let changed = |pins: Pins| if stands { pins.mask() | bit } else { pins.mask() & !bit };
        let seen = self.steps_of(number);
        let (target, pins) = match seen.get(usize::from(ball).wrapping_sub(1)) {
            Some((step, _)) if step.roll == Roll::FREE_STRIKE => return Err(Error::FreeStrike),
            Some((step, Some(pins))) if !step.is_void() => (step, *pins),
            Some((step, _)) if step.is_ball() => return Err(Error::PinsUnknown),
            _ => return Err(Error::NoSuchBall),
        };
        let is_changed = |step: &Step| {
            changed(pins) != pins.mask()
                && rack_of(step) == rack_of(target)
                && step.at.ball() >= target.at.ball()
        };

        // The frame is bowled again alone, to see where its racks end now.
        let mut frame = Self::new(self.rules.with_free_mask(0));
        frame.position.at = target.at.start_of_frame();
        for (step, pins) in seen.iter().filter(|(step, _)| step.is_ball()) {
            let at = frame.position.at;
            // Drop a ball whose rack has now been cleared, and a fill ball that is no longer earned.
            if at.frame() != step.at.frame() || at.balls_at_rack() != step.at.balls_at_rack() {
                continue;
            }
            let roll = match pins.map(|pins| Roll::new(Roll::STANDING, changed(pins))) {
                _ if !is_changed(step) => step.roll,
                Some(roll) if step.foul.is_some() => roll.fouled(),
                Some(roll) => roll,
                None if step.is_void() => Roll::PLAIN_FOUL,
                None => return Err(Error::PinsUnknown),
            };
            if !frame.push(roll) {
                return Err(Error::PinStandsAgain);
            }
            // A rack that was cleared now has pins standing, so the bowler must finish it first.
            if step.next.balls_at_rack() == 0 && frame.position.at.balls_at_rack() > 0 {
                break;
            }
        }
        Ok(FrameRolls::first_of(frame.rolls.iter().copied()))
    }
}

/// The first ball at a step's rack.
fn rack_of(step: &Step) -> u8 {
    step.at.ball() - step.at.balls_at_rack()
}
