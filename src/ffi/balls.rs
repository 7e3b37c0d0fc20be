//! Bowling: balls and pins.

use crate::bowling::Pins;
use crate::bowling::engine::Roll;
use crate::status::Status;

/// Pins 1 to 10 as a mask. In every mask of pins, bit 0 is pin 1. Five-pin's pins are 1 to 5, from
/// left to right, so its full rack is 0x1F and not this.
pub const TALLY_PINS_ALL: u32 = 0x3FF;

/// A ball whose value is how many pins fell. In five-pin, it is what they are worth.
pub const TALLY_BALL_COUNT: u32 = 0;
/// A ball whose value is the mask of the pins that still stand.
pub const TALLY_BALL_STANDING: u32 = 1;
/// A foul. Its value is 0. In five-pin, it is one that hit nothing.
pub const TALLY_BALL_FOUL: u32 = 2;
/// A first ball that left a split of unknown pins. Its value is how many pins fell. In five-pin it is
/// 8 for a split, S, or 10 for a chop-off, C, on either side.
pub const TALLY_BALL_SPLIT: u32 = 3;
/// A foul, with the mask of the pins that it left standing. A sensor can report this under any
/// rules: in five-pin the pins that fell count, and otherwise it is scored as any foul is.
pub const TALLY_BALL_FOUL_STANDING: u32 = 9;
/// The same for a foul whose value is as for `TALLY_BALL_COUNT`.
pub const TALLY_BALL_FOUL_COUNT: u32 = 8;
/// The same for a foul whose value is as for `TALLY_BALL_SPLIT`.
pub const TALLY_BALL_FOUL_SPLIT: u32 = 11;

/// One ball, as a sensor or a keypad reports it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct tally_ball {
    /// A `TALLY_BALL_` constant.
    pub kind: u32,
    /// A count or a mask, as `kind` says.
    pub value: i32,
}

const _: () = assert!(
    TALLY_PINS_ALL == Pins::ALL.mask() as u32
        && TALLY_BALL_COUNT == Roll::COUNT as u32
        && TALLY_BALL_STANDING == Roll::STANDING as u32
        && TALLY_BALL_FOUL == Roll::FOUL as u32
        && TALLY_BALL_SPLIT == Roll::SPLIT as u32
        && TALLY_BALL_FOUL_STANDING == Roll::FOUL_STANDING as u32
        && TALLY_BALL_FOUL_COUNT == Roll::FOUL_COUNT as u32
        && TALLY_BALL_FOUL_SPLIT == Roll::FOUL_SPLIT as u32
);

impl tally_ball {
    pub(super) const FOUL: Self = Self { kind: TALLY_BALL_FOUL, value: 0 };

    pub(super) fn count(pins: i32) -> Self {
        Self { kind: TALLY_BALL_COUNT, value: pins }
    }

    pub(super) fn standing(mask: u32) -> Self {
        Self { kind: TALLY_BALL_STANDING, value: mask.cast_signed() }
    }

    pub(super) fn of(roll: Roll) -> Self {
        Self { kind: roll.kind().into(), value: roll.value().into() }
    }

    pub(super) fn roll(self) -> Roll {
        Roll::checked(self.kind, self.value)
    }
}

/// The status of a ball that the core has taken, or not.
pub(super) fn bowled(taken: bool) -> Result<(), Status> {
    if taken { Ok(()) } else { Err(Status::InvalidRoll) }
}

/// Whether the pins in `standing`, left by a first ball, are a split. 0 for a mask that is no leave.
#[unsafe(no_mangle)]
pub extern "C" fn tally_bowling_is_split(standing: u32) -> i32 {
    u16::try_from(standing).is_ok_and(|mask| Pins::from_mask(mask).is_ok_and(Pins::is_split)).into()
}
