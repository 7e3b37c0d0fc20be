//! Rule sets, as data for the one engine in `position`.

use core::fmt;

use super::rack::Rack;
use crate::error::Error;
use crate::status::Status;

/// The frames in a full game, and on every scoresheet.
pub const FRAMES: usize = 10;

/// The most balls in one frame, under any rules.
pub(crate) const MAX_FRAME_BALLS: usize = 3;

/// A way to score a game. The default is ten-pin.
///
/// Any rule set can be given fewer frames, free strikes, or both:
///
/// ```
/// use tallykit::bowling::{Game, Rules};
///
/// let party = Rules::FIVE_PIN.with_frames(3)?.with_free_strikes(&[2])?;
/// assert_eq!(Game::parse(party, "H55 X C/L")?.score(), Ok(73));
/// # Ok::<(), tallykit::bowling::Error>(())
/// ```
// It holds C's number for the rules, so any bytes are safe. The low byte picks a `Definition`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Rules(u32);

/// The bit at which the number keeps how many frames short of ten a game is.
const SHORT: u32 = 12;
/// The bit at which it keeps the mask of the free strikes.
const FREE: u32 = 16;

/// All that the engine knows of a rule set.
#[derive(Clone, Copy)]
#[repr(align(8))] // Indexing then needs no multiplication.
pub(crate) struct Definition {
    pub rack: Rack,
    /// How many pins a strike may leave.
    pub no_tap: u8,
    /// How many balls a bowler gets at one rack.
    pub balls_per_rack: u8,
    pub bonus: Bonus,
    pub foul: Foul,
}

/// How strikes and spares are paid.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bonus {
    /// With the pins of later balls.
    NextBalls,
    /// At once.
    CurrentFrame,
}

/// What a foul costs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Foul {
    /// The pins that fell, which are put back.
    Respot,
    /// Points from the game's total. The pins that fell count.
    Penalty,
}

const TEN_PIN: Definition = Definition {
    rack: Rack::TenPins,
    foul: Foul::Respot,
    balls_per_rack: 2,
    no_tap: 0,
    bonus: Bonus::NextBalls,
};

/// In the order of [`Rules::ALL`].
const DEFINITIONS: &[Definition; Rules::ALL.len()] = &[
    TEN_PIN,
    Definition { bonus: Bonus::CurrentFrame, ..TEN_PIN },
    Definition { no_tap: 1, ..TEN_PIN },
    Definition { no_tap: 2, ..TEN_PIN },
    Definition { no_tap: 3, ..TEN_PIN },
    Definition { balls_per_rack: 3, ..TEN_PIN },
    Definition { balls_per_rack: 3, ..TEN_PIN },
    Definition { rack: Rack::FivePins, balls_per_rack: 3, foul: Foul::Penalty, ..TEN_PIN },
];

impl Rules {
    /// Two balls a frame. A spare earns the next ball, and a strike the next two.
    pub const TEN_PIN: Self = Self(0);
    /// World Bowling's scoring: a strike is 30, and a spare is 10 plus the frame's first ball.
    pub const CURRENT_FRAME: Self = Self(1);
    /// Ten-pin in which nine or more pins on a first ball are a strike.
    pub const NO_TAP_9: Self = Self(2);
    /// Ten-pin in which eight or more pins on a first ball are a strike.
    pub const NO_TAP_8: Self = Self(3);
    /// Ten-pin in which seven or more pins on a first ball are a strike.
    pub const NO_TAP_7: Self = Self(4);
    /// Three balls a frame. Clearing the rack with the third earns no bonus.
    pub const CANDLEPIN: Self = Self(5);
    /// Scored like candlepin.
    pub const DUCKPIN: Self = Self(6);
    /// Five pins worth 2, 3, 5, 3 and 2, and three balls a frame. A foul costs 15 points.
    pub const FIVE_PIN: Self = Self(7);

    /// Every rule set. A later release may add more at the end.
    pub const ALL: &'static [Self] = &[
        Self::TEN_PIN,
        Self::CURRENT_FRAME,
        Self::NO_TAP_9,
        Self::NO_TAP_8,
        Self::NO_TAP_7,
        Self::CANDLEPIN,
        Self::DUCKPIN,
        Self::FIVE_PIN,
    ];

    /// A name for menus and command lines, such as `no-tap-9`. It leaves out the frames and
    /// free strikes.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; Rules::ALL.len()] = [
            "ten-pin",
            "current-frame",
            "no-tap-9",
            "no-tap-8",
            "no-tap-7",
            "candlepin",
            "duckpin",
            "five-pin",
        ];
        NAMES.get(usize::from(self.id())).copied().unwrap_or_default()
    }

    /// The same rules for a game of 1 to 10 `frames`, whose last is played as a tenth.
    pub const fn with_frames(self, frames: u8) -> Result<Self, Error> {
        Self::from_parts(self.id(), frames, self.free_mask())
    }

    /// The same rules with a strike given, and no ball bowled, in just these `frames`, counted from
    /// 1. The last frame cannot be one of them.
    pub const fn with_free_strikes(self, mut frames: &[u8]) -> Result<Self, Error> {
        let mut mask = 0;
        while let [frame, rest @ ..] = frames {
            if !matches!(*frame as usize, 1..=FRAMES) {
                return Err(Error::FreeStrikeOutOfRange);
            }
            mask |= 1 << (*frame - 1);
            frames = rest;
        }
        Self::from_parts(self.id(), self.frames(), mask)
    }

    /// How many frames a game has.
    #[inline]
    pub const fn frames(self) -> u8 {
        (FRAMES as u8).saturating_sub((self.0 >> SHORT) as u8 % 16)
    }

    /// How many boxes for balls a scoresheet has in `frame`, counted from 1. A frame that the game
    /// does not have has none.
    pub const fn boxes(self, frame: u8) -> u8 {
        match self.definition().bonus {
            _ if frame == 0 || frame > self.frames() => 0,
            Bonus::NextBalls if frame == self.frames() => MAX_FRAME_BALLS as u8,
            _ => self.definition().balls_per_rack,
        }
    }

    /// The frames that are free strikes, counted from 1.
    pub fn free_strikes(self) -> impl Iterator<Item = u8> + Clone {
        (1..=self.frames()).filter(move |frame| self.is_free(frame - 1))
    }

    /// Whether `frame`, counted from 0, is the game's last.
    #[inline]
    pub(crate) fn is_last(self, frame: u8) -> bool {
        self.as_in_a_full_game(frame) == FRAMES as u32 - 1
    }

    /// Whether the game has a `frame`, counted from 0.
    #[inline]
    pub(crate) fn has(self, frame: u8) -> bool {
        self.as_in_a_full_game(frame) < FRAMES as u32
    }

    /// The frame of a ten-frame game that is as far from its end as `frame` is from the end of this one.
    #[inline]
    fn as_in_a_full_game(self, frame: u8) -> u32 {
        (self.0 >> SHORT) % 16 + u32::from(frame)
    }

    /// Whether `frame`, counted from 0, is a free strike.
    #[inline]
    pub(crate) const fn is_free(self, frame: u8) -> bool {
        self.free_from(frame) & 1 == 1
    }

    /// The mask of the free strikes from `frame` on, with that frame as bit 0.
    #[inline]
    pub(crate) const fn free_from(self, frame: u8) -> u32 {
        (self.0 >> FREE).wrapping_shr(frame as u32)
    }

    pub(crate) const fn free_mask(self) -> u16 {
        self.free_from(0) as u16
    }

    /// The same rules with other free strikes. The mask is not checked.
    pub(crate) fn with_free_mask(self, mask: u16) -> Self {
        Self((self.0 % (1 << FREE)) | (u32::from(mask) << FREE))
    }

    /// The rules as formats 2 and 3 save them.
    pub(crate) fn to_bytes(self) -> [u8; 4] {
        let [low, high] = self.free_mask().to_le_bytes();
        [self.id(), self.frames(), low, high]
    }

    pub(crate) fn from_bytes([id, frames, low, high]: [u8; 4]) -> Option<Self> {
        Self::from_parts(id, frames, u16::from_le_bytes([low, high])).ok()
    }

    /// The rules as format 4 saves them: 3 bits for the rule set, 4 for the frames and 9 for the
    /// free strikes.
    pub(crate) fn to_half_word(self) -> u16 {
        u16::from(self.id()) | u16::from(self.frames()) << 3 | self.free_mask() << 7
    }

    pub(crate) fn from_half_word(bits: u16) -> Option<Self> {
        Self::from_parts(bits as u8 & 7, bits as u8 >> 3 & 15, bits >> 7).ok()
    }

    /// The rules with this number in C, if there are any.
    pub(crate) const fn from_code(code: u32) -> Result<Self, Status> {
        let rules = Self(code);
        match rules.frames() {
            _ if code % (1 << SHORT) >= Self::ALL.len() as u32 => Err(Status::UnknownRules),
            0 => Err(Status::FramesOutOfRange),
            frames if rules.free_from(frames - 1) != 0 => Err(Status::FreeStrikeOutOfRange),
            _ => Ok(rules),
        }
    }

    const fn from_parts(id: u8, frames: u8, free: u16) -> Result<Self, Error> {
        let Some(short) = (FRAMES as u32).checked_sub(frames as u32) else {
            return Err(Error::FramesOutOfRange);
        };
        match Self::from_code(id as u32 | short << SHORT | (free as u32) << FREE) {
            Ok(rules) => Ok(rules),
            Err(Status::FreeStrikeOutOfRange) => Err(Error::FreeStrikeOutOfRange),
            Err(_) => Err(Error::FramesOutOfRange),
        }
    }

    pub(crate) const fn code(self) -> u32 {
        self.0
    }

    /// The rule set's number in saved data, and its index in [`Rules::ALL`].
    pub(crate) const fn id(self) -> u8 {
        self.0 as u8
    }

    /// Even overwritten rules give some definition. Their number is a power of two, so that the
    /// remainder needs no division.
    #[inline]
    #[expect(clippy::indexing_slicing, reason = "`get` is not const, and a remainder is in range")]
    pub(crate) const fn definition(self) -> &'static Definition {
        &DEFINITIONS[self.0 as usize % DEFINITIONS.len()]
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} frames, with free strikes in ", self.name(), self.frames())?;
        f.debug_list().entries(self.free_strikes()).finish()
    }
}
