//! The points that the balls so far have earned.

use super::rules::{Bonus, Rules};
use super::step::{Owed, Step};

/// What a foul costs where its pins count.
const PENALTY: u16 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Tally {
    /// Every point earned so far, before fouls.
    points: u16,
    owed: Owed,
    /// The fouls that are paid for from the total.
    fouls: u8,
}

impl Tally {
    pub const ZERO: Self = Self { points: 0, owed: Owed::NONE, fouls: 0 };

    #[inline(always)] // For the budgets of a ball.
    pub const fn add(&mut self, step: &Step) {
        let points = step.pins as u16 * (1 + self.owed.pay());
        self.points = self.points.wrapping_add(points).wrapping_add(step.bonus as u16);
        self.owed.add(step.owed);
        self.fouls = self.fouls.wrapping_add(step.is_penalised() as u8);
    }

    pub fn add_points(&mut self, points: u16) {
        self.points = self.points.wrapping_add(points);
    }

    /// This tally plus the free strikes from `frame` on, as if every other ball were a miss.
    #[inline]
    pub fn with_free_strikes(mut self, rules: Rules, frame: u8) -> Self {
        let (definition, mut free) = (rules.definition(), rules.free_from(frame));
        while free != 0 {
            // The low three bits are this frame and the next two. A strike is worth its own rack
            // and those of up to two strikes that follow it, or three racks in current-frame scoring.
            let racks = match (definition.bonus, free & 0b111) {
                _ if free & 1 == 0 => 0,
                (Bonus::CurrentFrame, _) | (_, 0b111) => 3,
                (_, 0b011) => 2,
                _ => 1,
            };
            self.points = self.points.wrapping_add(racks * u16::from(definition.rack.worth()));
            free >>= 1;
        }
        self
    }

    /// The points less what fouls cost, which is never below zero.
    #[inline]
    pub fn total(self) -> u16 {
        self.points.saturating_sub(u16::from(self.fouls) * PENALTY)
    }

    /// What fouls have taken from the total.
    pub fn penalty(self) -> u16 {
        self.points - self.total()
    }
}
