//! The rules of play: the result of one ball.

use core::hint::select_unpredictable as select;

use super::ball::Roll;
use super::cursor::Cursor;
use super::five_pin_letters::letter_of;
use super::mark::Mark;
use super::pins::Pins;
use super::rack::Rack;
use super::rules::{Bonus, Definition, Foul, Rules};

/// What one ball did. Scoresheets, statistics and score lines only read this, and apply no rules.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// Where it was bowled, and where the next ball is.
    pub at: Cursor,
    pub next: Cursor,
    pub roll: Roll,
    /// What it really knocked down.
    pub taken: u8,
    /// What that counts for: more for a no-tap strike, and nothing for a foul whose pins are put back.
    pub pins: u8,
    /// Whether it counts as taking all that stood.
    pub cleared: bool,
    /// The points that it earned at once, besides its pins.
    pub bonus: u8,
    /// The later balls that it earned as a bonus.
    pub owed: Owed,
    /// If it was a foul, what that costs.
    pub foul: Option<Foul>,
}

/// The bonus that strikes and spares still wait for. The low hex digit is how many extra times the
/// next ball counts, and the high digit is the same for the ball after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub(crate) struct Owed(pub(super) u8);

impl Owed {
    pub const NONE: Self = Self(0);
    const ONE_BALL: Self = Self(0x01);
    const TWO_BALLS: Self = Self(0x11);

    /// A strike is owed two balls, a spare one, and a third ball none.
    #[inline]
    pub const fn for_clearing(balls_at_rack: u8) -> Self {
        match balls_at_rack {
            0 => Self::TWO_BALLS,
            1 => Self::ONE_BALL,
            _ => Self::NONE,
        }
    }

    /// Moves on by a ball, and returns how many extra times that ball counts.
    #[inline]
    pub const fn pay(&mut self) -> u16 {
        let times = self.0 % 16;
        self.0 /= 16;
        times as u16
    }

    #[inline]
    pub const fn add(&mut self, more: Self) {
        self.0 = self.0.wrapping_add(more.0);
    }
}

impl Step {
    /// What comes before a game's first step.
    pub const NONE: Self = Self {
        at: Cursor::START,
        next: Cursor::START,
        roll: Roll(0),
        taken: 0,
        pins: 0,
        cleared: false,
        bonus: 0,
        owed: Owed::NONE,
        foul: None,
    };

    /// The result of `roll`, which has knocked down pins worth `taken`.
    #[cfg_attr(not(size_build), inline(always))]
    pub fn of(roll: Roll, taken: u8, rules: Rules, at: Cursor) -> Self {
        let definition = rules.definition();
        let standing = definition.rack.worth().wrapping_sub(at.down());
        let foul = roll.is_foul().then_some(definition.foul);
        let fell = if foul == Some(Foul::Respot) { 0 } else { taken };
        let cleared = standing - fell <= select(at.balls_at_rack() == 0, definition.no_tap, 0);
        let (next, owed, bonus) = either(
            cleared,
            || when_cleared(definition, at, rules.is_last(at.frame())),
            || (when_pins_stand(definition, at, fell), Owed::NONE, 0),
        );
        let pins = select(cleared, standing, fell);
        Self { at, next, roll, taken, pins, cleared, bonus, owed, foul }
    }

    /// The result of a free strike. It is separate from `of` because `Game::new` needs a `const fn`.
    #[inline]
    pub const fn free_strike(rules: Rules, at: Cursor) -> Self {
        let (roll, pins) = (Roll::FREE_STRIKE, rules.definition().rack.worth());
        let (owed, bonus) = match rules.definition().bonus {
            Bonus::NextBalls => (Owed::TWO_BALLS, 0),
            Bonus::CurrentFrame => (Owed::NONE, 2 * pins),
        };
        Self {
            at,
            next: at.next_frame(),
            roll,
            taken: pins,
            pins,
            cleared: true,
            bonus,
            owed,
            foul: None,
        }
    }

    /// Whether a ball was really bowled for it.
    #[inline]
    pub fn is_ball(&self) -> bool {
        self.roll != Roll::FREE_STRIKE && !self.roll.is_blind()
    }

    /// Whether it is a foul whose pins are put back.
    #[inline]
    pub const fn is_void(&self) -> bool {
        matches!(self.foul, Some(Foul::Respot))
    }

    /// Whether it is a foul that is paid for from the total, so that its pins count.
    #[inline]
    pub const fn is_penalised(&self) -> bool {
        matches!(self.foul, Some(Foul::Penalty))
    }

    #[inline]
    pub fn ends_frame(&self) -> bool {
        self.next.ball() == 0
    }

    pub fn mark(&self, rack: Rack) -> Mark {
        let (balls_at_rack, kind) = (self.at.balls_at_rack(), self.roll.pins_kind());
        if self.cleared && balls_at_rack < 2 {
            return if balls_at_rack == 0 { Mark::Strike } else { Mark::Spare };
        }
        if self.roll.is_blind() {
            return Mark::Blind;
        }
        if self.is_void() {
            return Mark::Foul;
        }
        // A count is marked as one, even where only one set of pins adds up to it.
        if balls_at_rack == 0 && kind != Roll::COUNT {
            match rack {
                Rack::TenPins if kind == Roll::SPLIT || Pins(self.roll.value()).is_split() => {
                    return Mark::Split(self.pins);
                }
                Rack::FivePins => {
                    if let Some(letter) = letter_of(self.roll) {
                        return Mark::Letter(letter);
                    }
                }
                Rack::TenPins => {}
            }
        }
        match self.pins {
            0 => Mark::Miss,
            10.. if rack == Rack::FivePins => Mark::Value(self.pins),
            pins => Mark::Count(pins),
        }
    }
}

/// After a ball that clears the rack: where the next ball is, the later balls that this one earns,
/// and the points that it earns at once.
#[inline]
fn when_cleared(definition: &Definition, at: Cursor, is_last: bool) -> (Cursor, Owed, u8) {
    match definition.bonus {
        Bonus::NextBalls if !is_last => {
            (at.next_frame(), Owed::for_clearing(at.balls_at_rack()), 0)
        }
        // In the last frame it earns fill balls, which earn nothing further.
        Bonus::NextBalls => {
            (select(at.is_last_ball(), at.next_frame(), at.next_rack()), Owed::NONE, 0)
        }
        Bonus::CurrentFrame => {
            let bonus = select(at.balls_at_rack() == 0, 2 * definition.rack.worth(), at.down());
            (at.next_frame(), Owed::NONE, bonus)
        }
    }
}

/// Where the next ball is, after one that leaves some pins.
#[inline]
fn when_pins_stand(definition: &Definition, at: Cursor, fell: u8) -> Cursor {
    let done = (at.balls_at_rack() == definition.balls_per_rack - 1) | at.is_last_ball();
    either(done, || at.next_frame(), || at.same_rack(fell))
}

/// An `if` whose condition a processor cannot predict, such as whether a ball was a strike. A build
/// for speed works out both sides and picks one with no branch. A build for size branches.
#[inline]
fn either<T>(condition: bool, yes: impl FnOnce() -> T, no: impl FnOnce() -> T) -> T {
    match (cfg!(size_build), condition) {
        (true, true) => yes(),
        (true, false) => no(),
        (false, _) => select(condition, yes(), no()),
    }
}
