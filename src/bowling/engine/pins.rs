//! Sets of pins, and which of them are splits.

use crate::error::Error;

/// The highest pin number.
const LAST: u8 = 10;

/// A set of pins. As a mask, bit 0 is pin 1.
///
/// ```text
/// 7 8 9 10
///  4 5 6
///   2 3
///    1
/// ```
/// Five-pin's pins are 1 to 5, from left to right.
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
            if !matches!(*pin, 1..=LAST) {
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
    #[expect(clippy::indexing_slicing, reason = "`get` is not const, and each index is below 32")]
    pub const fn count(self) -> u8 {
        // Two look-ups, because a Cortex-M0 takes thirty instructions to count bits.
        const IN_FIVE: &[u8; 32] = &sums([1; 5]);
        IN_FIVE[self.0 as usize % 32] + IN_FIVE[self.0 as usize / 32 % 32]
    }

    /// Whether the pin with this number is in the set.
    pub const fn contains(self, pin: u8) -> bool {
        matches!(pin, 1..=LAST) && (self.0 >> (pin - 1)) & 1 == 1
    }

    /// Whether these pins, left by a first ball, are a split (USBC rule 2h).
    pub fn is_split(self) -> bool {
        // The rows behind the head pin, each with its left pin in bit 0.
        let (second, third, back) = ((self.0 >> 1) & 0b11, (self.0 >> 3) & 0b111, self.0 >> 6);
        // Two pins side by side, with the pin just ahead of both down.
        let abreast = |row: u16, ahead: u16| row & (row >> 1) & !ahead;
        let pairs = abreast(second, 0) | abreast(third, second) | abreast(back, third);
        // Seen from the front, the pins stand in seven columns: the back row's four, with the third
        // row's three between them. An edge is a column that has a pin, and none in the column to
        // its left. So two edges mean that there is a gap between standing pins.
        let outer = back | (second << 1);
        let edges = (outer & !(third << 1)) | ((third & !outer) << 4);
        let has_two_edges = edges & edges.wrapping_sub(1) != 0; // Some bit is left without the lowest.
        !self.contains(1) && (pairs != 0 || has_two_edges)
    }
}

/// For each set of five pins, what they are worth together.
#[expect(clippy::indexing_slicing, reason = "the compiler runs this")]
pub(super) const fn sums(worth: [u8; 5]) -> [u8; 32] {
    let (mut sums, mut mask) = ([0; 32], 1_usize);
    while mask < 32 {
        sums[mask] = sums[mask & (mask - 1)] + worth[mask.trailing_zeros() as usize];
        mask += 1;
    }
    sums
}
