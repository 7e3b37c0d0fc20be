//! Bowling: handicaps and totals.

use core::mem::MaybeUninit;

use super::failure::status;
use super::pointers::given;
use super::status::tally_status;
use crate::bowling;
use crate::status::Status;

/// A handicap's `cap` when the league has none.
pub const TALLY_NO_CAP: i32 = -1;

/// The points so far of a bowler or a team.
#[repr(C)]
pub struct tally_totals {
    /// The points bowled, as `tally_game_total` counts them, with those of blind frames.
    pub scratch: i32,
    /// The points given.
    pub handicap: i32,
    /// The two together.
    pub with_handicap: i32,
}

pub(super) fn handicap_figure<T: TryFrom<i32>>(figure: i32) -> Result<T, Status> {
    figure.try_into().or(Err(Status::HandicapOutOfRange))
}

/// `percent` of the difference between `basis` and `average`: rounded down, never below zero, and at
/// most `cap`, which may be `TALLY_NO_CAP`.
#[unsafe(no_mangle)]
pub extern "C" fn tally_bowling_handicap(
    basis: i32,
    average: i32,
    percent: i32,
    cap: i32,
    handicap: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| {
        let handicap = given(handicap)?;
        let (basis, average) = (handicap_figure(basis)?, handicap_figure(average)?);
        let cap = if cap == TALLY_NO_CAP { None } else { Some(handicap_figure(cap)?) };
        handicap.write(bowling::handicap(basis, average, handicap_figure(percent)?, cap)?.into());
        Ok(())
    })
}
