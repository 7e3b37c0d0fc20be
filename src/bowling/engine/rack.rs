//! The two racks, and which pins a ball can take from each.

use super::ball::Roll;
use super::five_pin_letters::SPLITS_AND_CHOP_OFFS;
use super::pins::{Pins, sums};

/// A kind of rack, numbered by what it is worth.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rack {
    TenPins = 10,
    FivePins = 15,
}

/// What is known about which pins of a rack are down. A ball that is given as a count says how
/// much fell but not which pins, so the knowledge may be partial.
///
/// With ten pins, it is the mask of those that are known to be down. With five, a count also says
/// something about which pins fell, so there is a bit for each of the 32 masks: bit n is set if the
/// pins of mask n cannot all be standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub(crate) struct RuledOut(pub(super) u32);

/// What each mask of five pins is worth.
const WORTH: [u8; 32] = sums([2, 3, 5, 3, 2]);

/// For each total from 0 to 15, the set of the masks that are worth that much. Bit n stands for mask n.
#[expect(clippy::indexing_slicing, reason = "the compiler runs this")]
const MASKS_WORTH: [u32; 16] = {
    let (mut masks, mut mask) = ([0; 16], 0);
    while mask < 32 {
        masks[WORTH[mask] as usize] |= 1 << mask;
        mask += 1;
    }
    masks
};

impl Rack {
    #[inline]
    pub const fn worth(self) -> u8 {
        self as u8
    }

    pub fn pin_count(self) -> u8 {
        match self {
            Self::TenPins => 10,
            Self::FivePins => 5,
        }
    }

    /// How much `roll` knocked down, or `None` if that is more than was `standing`.
    #[inline(always)] // As for `Position::hit`.
    pub fn taken_by(self, roll: Roll, standing: u8) -> Option<u8> {
        let standing = u32::from(standing);
        let taken = match (roll.pins_kind(), self) {
            (Roll::STANDING, Self::TenPins) => {
                standing.wrapping_sub(Pins(roll.value()).count().into())
            }
            (Roll::STANDING, Self::FivePins) => {
                standing.wrapping_sub((*WORTH.get(usize::from(roll.value()))?).into())
            }
            _ => roll.value().into(),
        };
        (taken <= standing).then_some(taken as u8)
    }

    /// What is ruled out after `roll`, which leaves pins worth `left`. `None` if the pins that may
    /// have stood `before` cannot give that result.
    #[inline(always)] // As for `Position::hit`.
    pub fn rule_out(self, before: RuledOut, roll: Roll, left: u8) -> Option<RuledOut> {
        let mask = u32::from(roll.value());
        match (self, roll.pins_kind()) {
            (Self::TenPins, Roll::COUNT) => Some(before),
            (Self::TenPins, Roll::STANDING) if !before.raises(self, mask) && mask <= ALL_TEN => {
                Some(RuledOut(ALL_TEN ^ mask))
            }
            // A split has the head pin down and two pins up.
            (Self::TenPins, Roll::SPLIT) if matches!(mask, 1..=8) => Some(before),
            (Self::FivePins, Roll::COUNT) => before.of_five(u32::MAX, left),
            (Self::FivePins, Roll::STANDING) => before.of_five(1_u32.wrapping_shl(mask), left),
            (Self::FivePins, Roll::SPLIT) => before.of_five(SPLITS_AND_CHOP_OFFS, left),
            _ => (roll == Roll::PLAIN_FOUL).then_some(before),
        }
    }

    /// Which pins are `standing`, if that is known.
    pub fn pins(self, standing: u8, ruled_out: RuledOut) -> Option<Pins> {
        match self {
            _ if standing == 0 => Some(Pins::NONE),
            Self::TenPins => {
                Some(Pins((ALL_TEN & !ruled_out.0) as u16)).filter(|pins| pins.count() == standing)
            }
            Self::FivePins => {
                let masks = MASKS_WORTH.get(usize::from(standing))? & !ruled_out.0;
                (0..32).find(|mask| masks == 1 << mask).map(Pins)
            }
        }
    }
}

const ALL_TEN: u32 = Pins::ALL.mask() as u32;

impl RuledOut {
    pub const NOTHING: Self = Self(0);

    /// Whether the pins of `mask` include one that is known to be down.
    #[inline]
    pub fn raises(self, rack: Rack, mask: u32) -> bool {
        match rack {
            Rack::TenPins => self.0 & mask != 0,
            Rack::FivePins => self.0.checked_shr(mask).is_some_and(|bits| bits & 1 == 1),
        }
    }

    /// What is ruled out after a ball of five-pin that left one of `masks`, and pins worth `left`.
    #[inline(never)]
    fn of_five(self, masks: u32, left: u8) -> Option<Self> {
        /// For each pin, the set of the masks that have it.
        const MASKS_WITH: [u32; 5] =
            [0xAAAA_AAAA, 0xCCCC_CCCC, 0xF0F0_F0F0, 0xFF00_FF00, 0xFFFF_0000];
        let mut possible = masks & MASKS_WORTH.get(usize::from(left))? & !self.0;
        // A later ball may knock down any pin, so a possible mask is also possible without that pin.
        // Taking a pin out lowers a mask's number by that pin's bit, which is a shift of the set.
        for (pin, with_pin) in MASKS_WITH.iter().enumerate() {
            possible |= (possible & with_pin) >> (1 << pin);
        }
        (possible != 0).then_some(Self(!possible))
    }
}
