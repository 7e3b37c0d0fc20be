//! The scoring engine: all that the next ball needs to know about the balls before it.

use core::hint::select_unpredictable as select;

use super::ball::Roll;
use super::rules::{Bonus, FRAMES, MAX_FRAME_BALLS, RACK};
use super::{Pins, Rules};

const TENTH: u8 = FRAMES as u8 - 1;

/// Where a game stands between two balls.
///
/// C callers keep one in memory that they can overwrite. So it is plain integers, and its
/// arithmetic wraps: no value in it can cause a panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub(crate) struct Cursor {
    /// Every point earned so far.
    pub total: u16,
    /// The pins not known to be down.
    pub may_stand: Pins,
    /// Frames finished.
    pub frame: u8,
    /// Balls bowled at this rack.
    pub tries: u8,
    /// Balls bowled at earlier racks of this frame, which only the tenth has.
    earlier_balls: u8,
    /// How many pins stand.
    pub standing: u8,
    /// How many earlier frames take a bonus from the next ball (low byte) and the one after it.
    pub owed: u16,
    /// Always 0, so that C never sees an uninitialised byte.
    padding: u16,
}

impl Cursor {
    pub const START: Self = Self {
        total: 0,
        may_stand: Pins::ALL,
        frame: 0,
        tries: 0,
        earlier_balls: 0,
        standing: RACK,
        owed: 0,
        padding: 0,
    };

    #[inline]
    pub fn is_over(&self) -> bool {
        self.frame > TENTH
    }

    /// Balls bowled in this frame.
    #[inline]
    pub fn ball(&self) -> u8 {
        self.earlier_balls.wrapping_add(self.tries)
    }

    /// Frames finished or in play.
    pub fn frames_begun(&self) -> u8 {
        self.frame.wrapping_add(u8::from(self.ball() > 0))
    }

    /// How many pins `roll` knocks down, or `None` if there can be no such ball now.
    #[inline]
    pub fn fell(&self, roll: Roll) -> Option<u8> {
        let fell = match (roll.kind(), roll.value()) {
            (Roll::COUNT, pins) => pins,
            (Roll::STANDING, mask) if Pins(mask).is_within(self.may_stand) => {
                self.standing.checked_sub(Pins(mask).count())?.into()
            }
            (Roll::FOUL, 0) => 0,
            // A split has the head pin down and two pins up.
            (Roll::SPLIT, pins @ 1..=8) if self.tries == 0 => pins,
            _ => return None,
        };
        (!self.is_over() && fell <= self.standing.into()).then_some(fell as u8)
    }

    /// Whether knocking down `fell` pins counts as taking all that stand.
    #[inline]
    pub fn is_cleared_by(&self, rules: Rules, fell: u8) -> bool {
        fell >= select(self.tries == 0, rules.strike_at, self.standing)
    }

    /// Scores `roll` and moves on. Returns false, unchanged, if there can be no such ball now.
    ///
    /// What a ball does is a coin toss to a branch predictor, so this selects where it could branch.
    #[inline]
    #[must_use]
    pub fn advance(&mut self, rules: Rules, roll: Roll) -> bool {
        let Some(fell) = self.fell(roll) else { return false };
        let cleared = self.is_cleared_by(rules, fell);
        if cleared && roll.kind() == Roll::SPLIT {
            return false; // A no-tap strike leaves nothing to shoot at.
        }
        let pins = select(cleared, self.standing, fell);
        let tries = self.tries.wrapping_add(1);
        let mut rack_done = cleared | (tries == rules.tries);

        let [now, later] = self.owed.to_le_bytes();
        self.add(u16::from(pins) * (1 + u16::from(now)));
        self.owed = later.into();
        match rules.bonus {
            Bonus::NextBalls if self.frame < TENTH => {
                // A strike is owed two balls, a spare one, and a third ball none.
                let earned = 0x0101_u32.wrapping_shr(8 * u32::from(self.tries)) as u16;
                self.owed += select(cleared, earned, 0);
                self.frame += u8::from(rack_done);
            }
            // In the tenth, clearing the rack earns fill balls, which earn nothing further.
            Bonus::NextBalls => {
                let balls = self.ball().wrapping_add(1);
                let over = (rack_done & !cleared) | (balls == MAX_FRAME_BALLS as u8);
                self.earlier_balls = select(over, 0, select(cleared, balls, self.earlier_balls));
                self.frame += u8::from(over);
                rack_done |= over;
            }
            Bonus::CurrentFrame => {
                let first_ball = RACK.wrapping_sub(pins);
                self.add(select(cleared, select(tries == 1, 2 * RACK, first_ball), 0).into());
                self.frame += u8::from(rack_done);
            }
        }

        let left = if roll.kind() == Roll::STANDING { Pins(roll.value()) } else { self.may_stand };
        self.tries = select(rack_done, 0, tries);
        self.standing = select(rack_done, RACK, self.standing - fell);
        self.may_stand = select(rack_done, Pins::ALL, left);
        true
    }

    #[inline]
    fn add(&mut self, points: u16) {
        self.total = self.total.wrapping_add(points);
    }
}
