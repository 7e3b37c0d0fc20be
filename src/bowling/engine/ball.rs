//! A ball as it was reported, and the two bytes in which it is kept.

use super::pins::Pins;
use crate::list::Item;

/// One ball, as a sensor or a keypad reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ball {
    /// This many pins fell. In five-pin, it is what they are worth.
    Count(u8),
    /// These pins still stand.
    Standing(Pins),
    /// The bowler fouled: the ball scores nothing and the rack is put back as it was. In five-pin,
    /// where fouls are paid for otherwise, it is a foul that hit nothing.
    Foul,
    /// This many pins fell to a first ball and left a split, but which pins is not known.
    /// In five-pin it is 8 for a split, `S`, or 10 for a chop-off, `C`, on either side.
    Split(u8),
    /// The bowler fouled, and these pins still stand. A sensor can report this under any rules: in
    /// five-pin the pins that fell count, and otherwise it is scored as any foul is.
    FoulStanding(Pins),
    /// The same for a foul whose pins are given as in `Count`.
    FoulCount(u8),
    /// The same for a foul whose pins are given as in `Split`.
    FoulSplit(u8),
}

impl Ball {
    /// What an error reports for this ball.
    pub(crate) fn value(self) -> i32 {
        Roll::from(self).value().into()
    }
}

/// A ball packed as games keep it, in memory and when saved: four bits of kind, then twelve of value.
///
/// It may come from storage, so any bits are possible. The engine refuses those that are not a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub(crate) struct Roll(pub u16);

impl Roll {
    pub const COUNT: u16 = 0;
    pub const STANDING: u16 = 1;
    pub const FOUL: u16 = 2;
    pub const SPLIT: u16 = 3;
    /// Added to `COUNT`, `STANDING` or `SPLIT` when the ball was a foul.
    const FOULED: u16 = 8;
    pub const FOUL_COUNT: u16 = Self::FOULED + Self::COUNT;
    pub const FOUL_STANDING: u16 = Self::FOULED + Self::STANDING;
    pub const FOUL_SPLIT: u16 = Self::FOULED + Self::SPLIT;

    /// Stands for a ball that a blind seat did not bowl. It hits nothing, and its value is the
    /// points that it earns.
    const BLIND: u16 = 6;

    pub const PLAIN_FOUL: Self = Self::new(Self::FOUL, 0);
    /// What the engine reports for a free strike. No game keeps one, or accepts one as a ball.
    pub const FREE_STRIKE: Self = Self::new(7, 0);

    /// `value` must fit in twelve bits.
    pub const fn new(kind: u16, value: u16) -> Self {
        Self(kind * 0x1000 + value)
    }

    pub fn count(pins: u8) -> Self {
        Self::new(Self::COUNT, pins.into())
    }

    pub fn blind(points: u8) -> Self {
        Self::new(Self::BLIND, points.into())
    }

    pub fn is_blind(self) -> bool {
        (Self::blind(0).0..=Self::blind(u8::MAX).0).contains(&self.0)
    }

    /// Whether its bits are those of a `Ball`.
    pub fn is_a_ball(self) -> bool {
        match self.pins_kind() {
            Self::COUNT | Self::SPLIT => self.value() <= u8::MAX.into(),
            Self::STANDING => self.value() <= Pins::ALL.mask(),
            _ => self == Self::PLAIN_FOUL,
        }
    }

    /// Numbers that do not fit become a roll that every game refuses.
    #[cfg(feature = "capi")]
    pub fn checked(kind: u32, value: i32) -> Self {
        match (kind, value) {
            (0..16, 0..0x1000) => Self::new(kind as u16, value as u16),
            _ => Self(u16::MAX),
        }
    }

    pub const fn kind(self) -> u16 {
        self.0 >> 12
    }

    pub fn value(self) -> u16 {
        self.0 & 0xFFF
    }

    /// The same ball as a foul.
    pub fn fouled(self) -> Self {
        if self == Self::ZERO { Self::PLAIN_FOUL } else { Self(self.0 | Self::FOULED << 12) }
    }

    /// Its kind without `FOULED`, which says whether its value is a count, a mask or a split.
    pub const fn pins_kind(self) -> u16 {
        self.kind() % Self::FOULED
    }

    pub const fn is_foul(self) -> bool {
        self.kind() == Self::FOUL || self.kind() >= Self::FOULED
    }

    /// The ball, for a roll that the engine has accepted.
    pub fn ball(self) -> Ball {
        match self.kind() {
            Self::COUNT => Ball::Count(self.value() as u8),
            Self::STANDING => Ball::Standing(Pins(self.value())),
            Self::FOUL => Ball::Foul,
            Self::SPLIT => Ball::Split(self.value() as u8),
            Self::FOUL_COUNT => Ball::FoulCount(self.value() as u8),
            Self::FOUL_STANDING => Ball::FoulStanding(Pins(self.value())),
            _ => Ball::FoulSplit(self.value() as u8),
        }
    }
}

impl Item for Roll {
    const ZERO: Self = Self(0);
}

impl From<Ball> for Roll {
    fn from(ball: Ball) -> Self {
        match ball {
            Ball::Count(pins) => Self::new(Self::COUNT, pins.into()),
            Ball::Standing(pins) => Self::new(Self::STANDING, pins.mask()),
            Ball::Foul => Self::PLAIN_FOUL,
            Ball::Split(pins) => Self::new(Self::SPLIT, pins.into()),
            Ball::FoulCount(pins) => Self::new(Self::FOUL_COUNT, pins.into()),
            Ball::FoulStanding(pins) => Self::new(Self::FOUL_STANDING, pins.mask()),
            Ball::FoulSplit(pins) => Self::new(Self::FOUL_SPLIT, pins.into()),
        }
    }
}
