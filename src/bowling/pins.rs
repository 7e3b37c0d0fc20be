//! Sets of pins, and which of them are splits.

use super::Error;
use super::rules::RACK;

/// A set of pins. As a mask, bit 0 is pin 1.
///
/// ```text
/// 7 8 9 10
///  4 5 6
///   2 3
///    1
/// ```
/// ```
/// use tallykit::bowling::Pins;
///
/// let bedposts = Pins::of(&[7, 10])?;
/// assert_eq!(bedposts, Pins::from_mask(0b10_0100_0000)?);
/// assert!(bedposts.is_split());
/// # Ok::<(), tallykit::bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Pins(pub(super) u16);

impl Pins {
    /// No pins.
    pub const NONE: Self = Self(0);
    /// Pins 1 to 10.
    pub const ALL: Self = Self(0x3FF);

    /// The pins with these numbers, 1 to 10. Any other is [`Error::NoSuchPin`].
    pub const fn of(mut numbers: &[u8]) -> Result<Self, Error> {
        let mut mask = 0;
        while let [pin, rest @ ..] = numbers {
            if !matches!(*pin, 1..=RACK) {
                return Err(Error::NoSuchPin { pin: *pin });
            }
            mask |= 1 << (*pin - 1);
            numbers = rest;
        }
        Ok(Self(mask))
    }

    /// The pins in a sensor's mask. A bit above the tenth is [`Error::NoSuchPin`].
    pub const fn from_mask(mask: u16) -> Result<Self, Error> {
        if mask > Self::ALL.0 {
            return Err(Error::NoSuchPin { pin: (u16::BITS - mask.leading_zeros()) as u8 });
        }
        Ok(Self(mask))
    }

    /// The set as a mask.
    pub const fn mask(self) -> u16 {
        self.0
    }

    /// How many pins are in the set.
    pub const fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether the pin with this number is in the set.
    pub const fn contains(self, pin: u8) -> bool {
        matches!(pin, 1..=RACK) && (self.0 >> (pin - 1)) & 1 == 1
    }

    /// Whether these pins, left by a first ball, are a split (USBC rule 2h).
    pub fn is_split(self) -> bool {
        /// The column of each pin, counted from the left.
        const COLUMN: [u8; 10] = [3, 2, 4, 1, 3, 5, 0, 2, 4, 6];
        /// Two pins side by side, and the pin just ahead of both.
        const ABREAST: [[u8; 3]; 6] =
            [[2, 3, 1], [4, 5, 2], [5, 6, 3], [7, 8, 4], [8, 9, 5], [9, 10, 6]];

        let mut columns = 0_u8;
        for (pin, column) in (1..=RACK).zip(&COLUMN) {
            columns |= u8::from(self.contains(pin)) << column;
        }
        // Each run of occupied columns has one left edge. Two runs have a gap between them.
        let gap = (columns & !(columns << 1)).count_ones() > 1;
        let abreast = ABREAST.iter().any(|&[left, right, ahead]| {
            self.contains(left) && self.contains(right) && !self.contains(ahead)
        });
        !self.contains(1) && (gap || abreast)
    }

    pub(super) const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }
}
