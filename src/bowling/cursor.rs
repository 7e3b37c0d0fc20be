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
    /// Balls bowled in this frame.
    pub ball: u8,
    /// Balls bowled at this rack. It differs from `ball` only in the tenth.
    pub tries: u8,
    /// How many pins stand.
    pub standing: u8,
    /// How many earlier frames take a bonus from the next ball, and from the one after it.
    pub owed: [u8; 2],
    /// Always 0, so that C never sees an uninitialised byte.
    padding: u16,
}

impl Cursor {
    pub const START: Self = Self {
        total: 0,
        may_stand: Pins::ALL,
        frame: 0,
        ball: 0,
        tries: 0,
        standing: RACK,
        owed: [0; 2],
        padding: 0,
    };

    #[inline]
    pub fn is_over(&self) -> bool {
        self.frame > TENTH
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
        let strike = cleared & (self.tries == 0);
        let spare = cleared & (self.tries == 1);
        let tenth = self.frame == TENTH;
        let looks_ahead = rules.bonus == Bonus::NextBalls;

        let [now, later] = self.owed;
        let mut points = pins.wrapping_mul(now.wrapping_add(1));
        if looks_ahead {
            // The tenth is paid by its own fill balls, which earn nothing further.
            let next = u8::from(!tenth & (strike | spare));
            self.owed = [later.wrapping_add(next), u8::from(!tenth & strike)];
        } else {
            let first_ball = RACK.wrapping_sub(pins);
            points = points.wrapping_add(select(strike, 2 * RACK, select(spare, first_ball, 0)));
        }
        self.total = self.total.wrapping_add(points.into());

        let (balls, tries) = (self.ball.wrapping_add(1), self.tries.wrapping_add(1));
        let rack_done = cleared | (tries == rules.tries) | (balls == MAX_FRAME_BALLS as u8);
        let earns_fill = tenth & looks_ahead & cleared & (balls < MAX_FRAME_BALLS as u8);
        let frame_done = rack_done & !earns_fill;
        let left = if roll.kind() == Roll::STANDING { Pins(roll.value()) } else { self.may_stand };

        self.frame += u8::from(frame_done);
        self.ball = select(frame_done, 0, balls);
        self.tries = select(rack_done, 0, tries);
        self.standing = select(rack_done, RACK, self.standing - fell);
        self.may_stand = select(rack_done, Pins::ALL, left);
        true
    }
}
