//! Bowling: putting a game right.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::balls::tally_ball;
use super::failure::{report, require_valid, status};
use super::game::tally_game;
use super::pointers::array;
use super::state::change;
use super::status::{tally_error, tally_status};
use crate::bowling::Error;
use crate::bowling::card::{FrameRolls, Replacement};
use crate::status::Status;

pub(super) fn frame_number(frame: u32) -> Result<u8, Status> {
    frame.try_into().or(Err(Status::FrameNotBowled))
}

#[inline(never)]
fn rolls_of(balls: &[tally_ball]) -> FrameRolls {
    FrameRolls::first_of(balls.iter().map(|ball| ball.roll()))
}

/// Calls `replace` with a correction's balls. An invalid one is noted with the value that C gave.
pub(super) fn correct_with(
    balls: &[tally_ball],
    noted: &mut tally_error,
    replace: impl FnOnce(Replacement) -> Result<(), Error>,
) -> Result<(), Status> {
    let rolls = rolls_of(balls);
    replace(Replacement::Rolls(&rolls)).map_err(|error| match error {
        Error::InvalidRoll { index, .. } => {
            noted.note(Status::InvalidRoll, index, balls.get(index).map_or(0, |ball| ball.value))
        }
        _ => error.into(),
    })
}

/// Takes back the last ball.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_undo(game: Option<&mut tally_game>) -> tally_status {
    status(|| {
        change(game, |card| {
            require_valid(card.is_valid())?;
            Ok(card.undo()?)
        })
    })
}

/// Replaces the balls of `frame`, counted from 1. Every other frame keeps its own.
///
/// Only the latest frame may be left unfinished, so correcting the tenth can finish or reopen the
/// game. For an invalid roll, `error` has its index in `balls`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_correct(
    game: Option<&mut tally_game>,
    frame: u32,
    balls: *const tally_ball,
    count: usize,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    report(error, |noted| {
        change(game, |card| {
            // SAFETY: the caller vouches for `balls` and its `count`.
            let balls = unsafe { array(balls, count) }?;
            require_valid(card.is_valid())?;
            let frame = frame_number(frame)?;
            correct_with(balls, noted, |balls| card.replace(frame, balls))
        })
    })
}

/// Like `tally_game_correct`, from the frame's marks as typed on a keypad, such as "9/".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_correct_marks(
    game: Option<&mut tally_game>,
    frame: u32,
    marks: *const c_char,
    length: usize,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    report(error, |noted| {
        change(game, |card| {
            // SAFETY: the caller vouches for `marks` and its `length`.
            let marks = unsafe { array(marks.cast(), length) }?;
            require_valid(card.is_valid())?;
            card.replace(frame_number(frame)?, Replacement::Marks(marks))
                .map_err(|error| noted.note_bowling(error))
        })
    })
}
