//! Where a game stands, and which balls can be bowled there.

use super::ball::Roll;
use super::cursor::Cursor;
use super::pins::Pins;
use super::rack::RuledOut;
use super::rules::Rules;
use super::step::Step;

/// Where the next ball is bowled, and at which pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Position {
    pub at: Cursor,
    ruled_out: RuledOut,
}

impl Position {
    pub const START: Self = Self { at: Cursor::START, ruled_out: RuledOut::NOTHING };

    #[inline]
    pub fn is_over(&self, rules: Rules) -> bool {
        !rules.has(self.at.frame())
    }

    /// What the standing pins are worth.
    #[inline]
    pub fn standing(&self, rules: Rules) -> u8 {
        rules.definition().rack.worth().wrapping_sub(self.at.down())
    }

    /// Which pins stand, if that is known.
    pub fn standing_pins(&self, rules: Rules) -> Option<Pins> {
        rules.definition().rack.pins(self.standing(rules), self.ruled_out)
    }

    /// What `roll` does to the pins, or `None` if such a ball is not possible now.
    #[inline(always)] // For the flash budget: a program of counts then links no other kind of ball.
    pub fn hit(&self, rules: Rules, roll: Roll) -> Option<Hit> {
        if self.is_over(rules) {
            return None;
        }
        let definition = rules.definition();
        let taken = definition.rack.taken_by(roll, self.standing(rules))?;
        let left = self.standing(rules) - taken;
        // A split is left by a first ball, and a no-tap strike leaves nothing to shoot at.
        if roll.pins_kind() == Roll::SPLIT
            && (self.at.balls_at_rack() > 0 || left <= definition.no_tap)
        {
            return None;
        }
        Some(Hit { roll, taken, ruled_out: definition.rack.rule_out(self.ruled_out, roll, left)? })
    }

    /// Whether `roll` has a pin standing that is known to be down.
    pub fn is_raised_by(&self, rules: Rules, roll: Roll) -> bool {
        roll.pins_kind() == Roll::STANDING
            && self.ruled_out.raises(rules.definition().rack, roll.value().into())
    }

    /// What a blind seat's `roll` does to the pins, which is nothing.
    #[inline]
    pub fn blind_hit(&self, roll: Roll) -> Hit {
        Hit { roll, taken: 0, ruled_out: self.ruled_out }
    }

    /// Moves past a ball that `hit` has accepted.
    #[cfg_attr(not(size_build), inline(always))]
    pub fn advance(&mut self, rules: Rules, hit: Hit) -> Step {
        let step = Step::of(hit.roll, hit.taken, rules, self.at);
        self.at = step.next;
        if step.next.balls_at_rack() == 0 {
            self.ruled_out = RuledOut::NOTHING;
        } else if !step.is_void() {
            self.ruled_out = hit.ruled_out;
        }
        step
    }
}

/// What a ball did to the pins.
#[derive(Clone, Copy)]
pub(crate) struct Hit {
    roll: Roll,
    taken: u8,
    pub ruled_out: RuledOut,
}
