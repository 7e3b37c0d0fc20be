//! Bowling that needs no state, and balls as C gives them.

use super::failure::{Failure, report, status};
use super::pointers::{array, output};
use super::status::*;
use crate::bowling::ball::Roll;
use crate::bowling::correction::{Replacement, frame_rolls};
use crate::bowling::{self, Pins, Rules};

/// Two balls a frame. A spare earns the next ball, and a strike the next two.
pub const TALLY_RULES_TEN_PIN: u32 = 0;
/// World Bowling's scoring: a strike is 30, and a spare is 10 plus the frame's first ball.
pub const TALLY_RULES_CURRENT_FRAME: u32 = 1;
/// Ten-pin in which nine or more pins on a first ball are a strike.
pub const TALLY_RULES_NO_TAP_9: u32 = 2;
/// Ten-pin in which eight or more pins on a first ball are a strike.
pub const TALLY_RULES_NO_TAP_8: u32 = 3;
/// Ten-pin in which seven or more pins on a first ball are a strike.
pub const TALLY_RULES_NO_TAP_7: u32 = 4;
/// Three balls a frame. Clearing the rack with the third earns no bonus.
pub const TALLY_RULES_CANDLEPIN: u32 = 5;
/// Scored like candlepin.
pub const TALLY_RULES_DUCKPIN: u32 = 6;

/// Pins 1 to 10 as a mask. In every mask of pins, bit 0 is pin 1.
pub const TALLY_PINS_ALL: u32 = 0x3FF;
/// A handicap's `cap` when the league has none.
pub const TALLY_NO_CAP: i32 = -1;

const _: () = assert!(
    TALLY_RULES_TEN_PIN == Rules::TEN_PIN.id as u32
        && TALLY_RULES_CURRENT_FRAME == Rules::CURRENT_FRAME.id as u32
        && TALLY_RULES_NO_TAP_9 == Rules::NO_TAP_9.id as u32
        && TALLY_RULES_NO_TAP_8 == Rules::NO_TAP_8.id as u32
        && TALLY_RULES_NO_TAP_7 == Rules::NO_TAP_7.id as u32
        && TALLY_RULES_CANDLEPIN == Rules::CANDLEPIN.id as u32
        && TALLY_RULES_DUCKPIN == Rules::DUCKPIN.id as u32
        && TALLY_PINS_ALL == Pins::ALL.mask() as u32
);

/// A ball whose value is how many pins fell.
pub const TALLY_BALL_COUNT: u32 = 0;
/// A ball whose value is the mask of the pins that still stand.
pub const TALLY_BALL_STANDING: u32 = 1;
/// A foul. Its value is 0.
pub const TALLY_BALL_FOUL: u32 = 2;
/// A first ball that left a split of unknown pins. Its value is how many pins fell.
pub const TALLY_BALL_SPLIT: u32 = 3;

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
    TALLY_BALL_COUNT == Roll::COUNT as u32
        && TALLY_BALL_STANDING == Roll::STANDING as u32
        && TALLY_BALL_FOUL == Roll::FOUL as u32
        && TALLY_BALL_SPLIT == Roll::SPLIT as u32
);

impl tally_ball {
    /// A ball that does not fit in a roll becomes one that every game refuses.
    #[inline]
    pub(super) fn roll(self) -> Roll {
        match (self.kind, self.value) {
            (kind @ 0..16, value @ 0..0x1000) => Roll::new(kind as u16, value as u16),
            _ => Roll(u16::MAX),
        }
    }

    pub(super) fn of(roll: &Roll) -> Self {
        Self { kind: roll.kind().into(), value: roll.value().into() }
    }
}

/// Calls `replace` with a correction's balls. An invalid one is noted with the value that C gave.
#[inline(always)]
pub(super) fn correct_with(
    balls: &[tally_ball],
    noted: &mut tally_error,
    replace: impl FnOnce(Replacement) -> Result<(), bowling::Error>,
) -> Result<(), Failure> {
    let rolls = frame_rolls(balls.iter().map(|ball| ball.roll()));
    replace(Replacement::Rolls(&rolls)).map_err(|error| match error {
        bowling::Error::InvalidRoll { index, .. } => {
            noted.note(TALLY_ERR_INVALID_ROLL, index, balls.get(index).map_or(0, |ball| ball.value))
        }
        _ => error.into(),
    })
}

pub(super) fn frame_number(frame: u32) -> Result<u8, tally_status> {
    frame.try_into().or(Err(TALLY_ERR_FRAME_NOT_BOWLED))
}

#[inline]
pub(super) fn rule_set(rules: u32) -> Result<Rules, tally_status> {
    Rules::from_id(rules).ok_or(TALLY_ERR_UNKNOWN_RULES)
}

pub(super) fn handicap_figure<T: TryFrom<i32>>(figure: i32) -> Result<T, tally_status> {
    figure.try_into().or(Err(TALLY_ERR_HANDICAP_OUT_OF_RANGE))
}

/// Scores a whole game of ten-pin from its pin counts.
///
/// The first roll that cannot be is `TALLY_ERR_INVALID_ROLL`, with its index and value in `error`.
/// If every roll is valid and more are due, the result is `TALLY_ERR_INCOMPLETE_GAME`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_bowling_score(
    rolls: *const i32,
    count: usize,
    score: *mut i32,
    error: *mut tally_error,
) -> tally_status {
    unsafe {
        report(error, |noted| {
            let (rolls, score) = (array(rolls, count)?, output(score)?);
            score.write(bowling::score(rolls).map_err(|error| noted.note_bowling(error))?.into());
            Ok(())
        })
    }
}

/// Whether the pins in `standing`, left by a first ball, are a split. 0 for a mask that is no leave.
#[unsafe(no_mangle)]
pub extern "C" fn tally_bowling_is_split(standing: u32) -> i32 {
    u16::try_from(standing).is_ok_and(|mask| Pins::from_mask(mask).is_ok_and(Pins::is_split)).into()
}

/// `percent` of what `average` lacks of `basis`: rounded down, never below zero, and at most `cap`,
/// which may be `TALLY_NO_CAP`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_bowling_handicap(
    basis: i32,
    average: i32,
    percent: i32,
    cap: i32,
    handicap: *mut i32,
) -> tally_status {
    status(|| {
        let handicap = unsafe { output(handicap) }?;
        let (basis, average) = (handicap_figure(basis)?, handicap_figure(average)?);
        let cap = if cap == TALLY_NO_CAP { None } else { Some(handicap_figure(cap)?) };
        handicap.write(bowling::handicap(basis, average, handicap_figure(percent)?, cap)?.into());
        Ok(())
    })
}
