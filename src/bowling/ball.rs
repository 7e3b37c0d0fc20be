//! A ball as it was reported, and its two-byte code.

use super::Pins;

/// One ball, as a sensor or a keypad reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ball {
    /// This many pins fell.
    Count(u8),
    /// These pins still stand.
    Standing(Pins),
    /// The bowler fouled: the ball scores nothing and the rack is put back as it was.
    Foul,
    /// This many pins fell to a first ball and left a split, but which pins is not known.
    Split(u8),
}

impl Ball {
    /// The form in which games keep a ball, in memory and when saved: kind, then ten bits of value.
    #[inline]
    pub(crate) fn code(self) -> u16 {
        match self {
            Self::Count(pins) => u16::from(pins),
            Self::Standing(pins) => 0x1000 + pins.mask(),
            Self::Foul => 0x2000,
            Self::Split(pins) => 0x3000 + u16::from(pins),
        }
    }

    pub(super) fn from_code(code: u16) -> Option<Self> {
        match (code >> 12, code & 0xFFF) {
            (0, pins) => u8::try_from(pins).ok().map(Self::Count),
            (1, mask) => Pins::from_mask(mask).ok().map(Self::Standing),
            (2, 0) => Some(Self::Foul),
            (3, pins) => u8::try_from(pins).ok().map(Self::Split),
            _ => None,
        }
    }

    /// What an error reports for this ball.
    #[inline]
    pub(crate) fn value(self) -> i32 {
        match self {
            Self::Count(pins) | Self::Split(pins) => pins.into(),
            Self::Standing(pins) => pins.mask().into(),
            Self::Foul => 0,
        }
    }
}
