//! What a game is: its rules, its balls, and where they have brought it.
//!
//! A build for speed inlines every function from `Game::roll` down to `Step::of`, so that the compiler
//! sees the rules of ten-pin as constants. That halves the instructions of a ball.

use core::ops::Deref;

use crate::bowling::engine::{
    FRAMES, Hit, MAX_FRAME_BALLS, Position, Roll, RuledOut, Rules, Step, Tally,
};
use crate::error::Error;
use crate::list::List;

pub(crate) const MAX_BALLS: usize = FRAMES * MAX_FRAME_BALLS;

/// Where a card keeps its balls: Rust's `Game` in a `heapless::Vec`, and C's in a `List`.
pub(crate) trait Rolls: Deref<Target = [Roll]> {
    const EMPTY: Self;

    /// Adds a ball, if there is room.
    fn add(&mut self, roll: Roll);
}

impl Rolls for heapless::Vec<Roll, MAX_BALLS, u8> {
    const EMPTY: Self = Self::new();

    #[inline]
    fn add(&mut self, roll: Roll) {
        let _ = self.push(roll);
    }
}

impl Rolls for List<Roll, MAX_BALLS> {
    const EMPTY: Self = Self::EMPTY;

    #[inline]
    fn add(&mut self, roll: Roll) {
        self.push(roll);
    }
}

/// One bowler's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Card<R> {
    pub rules: Rules,
    pub position: Position,
    pub tally: Tally,
    pub rolls: R,
}

/// A card that is safe whatever its bytes are, so that it can live in a C caller's memory.
pub(crate) type PlainCard = Card<List<Roll, MAX_BALLS>>;

/// A card, or a `Game` that wraps one. Rust's `Lane` lends out `Game`s, so its seats must hold them.
pub(crate) trait HoldsCard {
    type Rolls: Rolls;
    const EMPTY: Self;

    fn card(&self) -> &Card<Self::Rolls>;
    fn card_mut(&mut self) -> &mut Card<Self::Rolls>;
}

impl<R: Rolls> HoldsCard for Card<R> {
    type Rolls = R;
    const EMPTY: Self = Self::new(Rules::TEN_PIN);

    #[inline]
    fn card(&self) -> &Self {
        self
    }

    #[inline]
    fn card_mut(&mut self) -> &mut Self {
        self
    }
}

impl<R: Rolls> Card<R> {
    #[cfg_attr(not(size_build), inline(always))]
    pub const fn new(rules: Rules) -> Self {
        let mut card =
            Self { rules, position: Position::START, tally: Tally::ZERO, rolls: R::EMPTY };
        card.take_free_strikes(rules);
        card
    }

    /// Bowls `roll`. Returns false, and changes nothing, if such a ball is not possible now.
    #[inline]
    pub fn push(&mut self, roll: Roll) -> bool {
        self.bowl(roll).is_some()
    }

    /// `push`, which also returns what is known about the pins that the ball left.
    pub(super) fn bowl(&mut self, roll: Roll) -> Option<RuledOut> {
        let hit = self.position.hit(self.rules, roll)?;
        self.add_hit(self.rules, hit);
        Some(hit.ruled_out)
    }

    /// `push` for a count, so that a program that uses only counts links no code for masks or splits.
    #[cfg_attr(not(size_build), inline(always))]
    pub fn push_count(&mut self, pins: i32) -> bool {
        // With constant rules, the compiler makes a quicker copy of the engine for plain ten-pin.
        if cfg!(not(size_build)) && self.rules == Rules::TEN_PIN {
            self.push_count_under(Rules::TEN_PIN, pins)
        } else {
            self.push_count_under(self.rules, pins)
        }
    }

    #[cfg_attr(not(size_build), inline(always))]
    fn push_count_under(&mut self, rules: Rules, pins: i32) -> bool {
        let Ok(pins) = u8::try_from(pins) else { return false };
        let Some(hit) = self.position.hit(rules, Roll::count(pins)) else { return false };
        self.add_hit(rules, hit);
        true
    }

    #[cfg_attr(not(size_build), inline(always))]
    fn add_hit(&mut self, rules: Rules, hit: Hit) {
        let step = self.position.advance(rules, hit);
        self.tally.add(&step);
        // Every game ends within `MAX_BALLS`, so there is always room.
        self.rolls.add(step.roll);
        if rules.free_mask() != 0 {
            self.take_free_strikes(rules);
        }
    }

    /// A free strike takes no turn, so a game never waits at one.
    const fn take_free_strikes(&mut self, rules: Rules) {
        while rules.is_free(self.position.at.frame()) {
            let step = Step::free_strike(rules, self.position.at);
            self.position.at = step.next;
            self.tally.add(&step);
        }
    }

    /// `push` for a roll that some card has kept, which may be a blind seat's.
    pub fn restore(&mut self, roll: Roll) -> bool {
        if !roll.is_blind() || self.is_over() {
            return self.push(roll);
        }
        self.add_hit(self.rules, self.position.blind_hit(roll));
        self.tally.add_points(roll.value());
        true
    }

    /// Restores `rolls`. Returns false at the first impossible one.
    pub fn extend(&mut self, rolls: &[Roll]) -> bool {
        rolls.iter().all(|&roll| self.restore(roll))
    }

    /// The balls that were really bowled.
    pub fn balls(&self) -> impl Iterator<Item = Roll> + Clone {
        self.rolls.iter().copied().filter(|roll| !roll.is_blind())
    }

    /// The error for a ball of this `value` that cannot be bowled now.
    #[inline]
    pub fn refuse(&self, value: i32) -> Error {
        Error::InvalidRoll { index: self.rolls.len(), value }
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.position.is_over(self.rules)
    }

    #[inline]
    pub fn total(&self) -> u16 {
        self.tally.with_free_strikes(self.rules, self.position.at.frame()).total()
    }

    pub fn penalty(&self) -> u16 {
        self.tally.with_free_strikes(self.rules, self.position.at.frame()).penalty()
    }

    #[inline(always)] // For the flash budget of init, roll and score.
    pub fn score(&self) -> Result<u16, Error> {
        if self.is_over() { Ok(self.tally.total()) } else { Err(Error::IncompleteGame) }
    }

    pub fn max_score(&self) -> u16 {
        let mut best = Self::new(self.rules);
        (best.position, best.tally) = (self.position, self.tally);
        for _ in 0..MAX_BALLS {
            best.push_count(best.position.standing(self.rules).into());
        }
        best.total()
    }

    /// Whether bowling its balls again gives the same card. It does, unless the card was overwritten.
    pub fn is_valid(&self) -> bool {
        let mut afresh = Self::new(self.rules);
        Rules::from_code(self.rules.code()).is_ok()
            && afresh.extend(&self.rolls)
            && (afresh.position, afresh.tally) == (self.position, self.tally)
    }
}
