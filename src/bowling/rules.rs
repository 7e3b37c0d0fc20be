//! Rule sets, as data for the one engine in `cursor`.

/// The frames in a game.
pub const FRAMES: usize = 10;

/// What a fresh rack is worth.
pub(super) const RACK: u8 = 10;

/// The most balls in one frame, under any rules.
pub(crate) const MAX_FRAME_BALLS: usize = 3;

/// A way to score a game. The default is ten-pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))] // So that it is copied as one word.
pub struct Rules {
    /// Its number in C and in saved data, and its place in [`Rules::ALL`].
    pub(crate) id: u8,
    /// How many balls a bowler gets at one rack.
    pub(super) tries: u8,
    /// The fewest pins that make a strike.
    pub(super) strike_at: u8,
    pub(super) bonus: Bonus,
}

/// How strikes and spares are paid.
// Zero is left for a lane's empty seat, so that a new lane is a `memset` and not a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Bonus {
    /// With the pins of later balls.
    NextBalls = 1,
    /// At once.
    CurrentFrame,
}

impl Rules {
    /// Two balls a frame. A spare earns the next ball, and a strike the next two.
    pub const TEN_PIN: Self = Self { id: 0, tries: 2, strike_at: RACK, bonus: Bonus::NextBalls };
    /// World Bowling's scoring: a strike is 30, and a spare is 10 plus the frame's first ball.
    pub const CURRENT_FRAME: Self = Self { id: 1, bonus: Bonus::CurrentFrame, ..Self::TEN_PIN };
    /// Ten-pin in which nine or more pins on a first ball are a strike.
    pub const NO_TAP_9: Self = Self { id: 2, strike_at: 9, ..Self::TEN_PIN };
    /// Ten-pin in which eight or more pins on a first ball are a strike.
    pub const NO_TAP_8: Self = Self { id: 3, strike_at: 8, ..Self::TEN_PIN };
    /// Ten-pin in which seven or more pins on a first ball are a strike.
    pub const NO_TAP_7: Self = Self { id: 4, strike_at: 7, ..Self::TEN_PIN };
    /// Three balls a frame. Clearing the rack with the third earns no bonus.
    pub const CANDLEPIN: Self = Self { id: 5, tries: 3, ..Self::TEN_PIN };
    /// Scored like candlepin.
    pub const DUCKPIN: Self = Self { id: 6, ..Self::CANDLEPIN };

    /// Every rule set. A later release may add more at the end.
    pub const ALL: &'static [Self] = &[
        Self::TEN_PIN,
        Self::CURRENT_FRAME,
        Self::NO_TAP_9,
        Self::NO_TAP_8,
        Self::NO_TAP_7,
        Self::CANDLEPIN,
        Self::DUCKPIN,
    ];

    /// A name for menus and command lines, such as `no-tap-9`.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; Rules::ALL.len()] = [
            "ten-pin",
            "current-frame",
            "no-tap-9",
            "no-tap-8",
            "no-tap-7",
            "candlepin",
            "duckpin",
        ];
        NAMES.get(usize::from(self.id)).copied().unwrap_or_default()
    }

    pub(crate) fn from_id(id: u32) -> Option<Self> {
        Self::ALL.get(usize::try_from(id).ok()?).copied()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::TEN_PIN
    }
}
