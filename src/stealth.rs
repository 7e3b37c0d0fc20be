//! The four rules of Annalyn's raid: a knight and an archer guard a prisoner, and her dog may be
//! with her.
//!
//! ```
//! use tallykit::stealth::{self, Actions};
//!
//! // Only the prisoner is awake, and the dog stayed at home.
//! let actions = stealth::actions(false, false, true, false);
//! assert!(actions.contains(Actions::SIGNAL_PRISONER | Actions::FREE_PRISONER));
//! assert!(!stealth::can_fast_attack(true));
//! ```

use core::ops::BitOr;

/// A fast attack works while the knight sleeps.
pub const fn can_fast_attack(knight_awake: bool) -> bool {
    !knight_awake
}

/// Spying is worth it while anyone is awake.
pub const fn can_spy(knight_awake: bool, archer_awake: bool, prisoner_awake: bool) -> bool {
    knight_awake || archer_awake || prisoner_awake
}

/// A signal needs the prisoner awake to hear it, and the archer asleep.
pub const fn can_signal_prisoner(archer_awake: bool, prisoner_awake: bool) -> bool {
    prisoner_awake && !archer_awake
}

/// A rescue needs the archer asleep. Without the dog, it also needs the prisoner awake and the
/// knight asleep.
pub const fn can_free_prisoner(
    knight_awake: bool,
    archer_awake: bool,
    prisoner_awake: bool,
    dog_present: bool,
) -> bool {
    !archer_awake && (dog_present || (prisoner_awake && !knight_awake))
}

/// Every action that is possible now.
pub const fn actions(
    knight_awake: bool,
    archer_awake: bool,
    prisoner_awake: bool,
    dog_present: bool,
) -> Actions {
    let attack = can_fast_attack(knight_awake);
    let spy = can_spy(knight_awake, archer_awake, prisoner_awake);
    let signal = can_signal_prisoner(archer_awake, prisoner_awake);
    let free = can_free_prisoner(knight_awake, archer_awake, prisoner_awake, dog_present);
    Actions(
        attack as u8 * Actions::FAST_ATTACK.0
            + spy as u8 * Actions::SPY.0
            + signal as u8 * Actions::SIGNAL_PRISONER.0
            + free as u8 * Actions::FREE_PRISONER.0,
    )
}

/// A set of actions. Join sets with `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Actions(pub(crate) u8);

impl Actions {
    /// See [`can_fast_attack`].
    pub const FAST_ATTACK: Self = Self(1);
    /// See [`can_spy`].
    pub const SPY: Self = Self(2);
    /// See [`can_signal_prisoner`].
    pub const SIGNAL_PRISONER: Self = Self(4);
    /// See [`can_free_prisoner`].
    pub const FREE_PRISONER: Self = Self(8);

    /// Whether every action of `other` is in this set.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for Actions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
