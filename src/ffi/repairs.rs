//! Bowling: repairs, which rearrange a match from the desk.

use core::ffi::c_char;

use super::failure::status;
use super::handicap::handicap_figure;
use super::lane::index;
use super::matches::tally_match;
use super::pointers::array;
use super::state::change;
use super::status::tally_status;
use crate::bowling::play::matches::Points;
use crate::status::Status;

/// For `tally_match_arrive`, in place of a frame: the one that the team is bowling.
pub const TALLY_MATCH_ARRIVE_NOW: u32 = 0;
/// For `tally_match_amend`, in place of a team: change no team's totals.
pub const TALLY_NO_TEAM: i32 = -1;

/// A number that does not fit becomes another that no game has.
fn frame_number(frame: u32) -> u8 {
    frame.try_into().unwrap_or(u8::MAX)
}

/// Starts a blind seat at `frame`, from 1, or at `TALLY_MATCH_ARRIVE_NOW`. Earlier frames keep
/// their share of the blind score.
///
/// On a seat that is not blind, it reopens the blind frames from `frame` on, so that they can be
/// bowled. It also ends a skip. A seat that has a ball in that frame or a later one is
/// `TALLY_ERR_FRAME_ALREADY_BOWLED`.
///
/// After this or any other repair, ask `tally_match_pinsetter` what to do on each lane.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_arrive(
    r#match: Option<&mut tally_match>,
    seat: i32,
    frame: u32,
) -> tally_status {
    status(|| {
        change(r#match, |state| {
            let number = frame_number(frame);
            Ok(state.arrive(index(seat), (frame != TALLY_MATCH_ARRIVE_NOW).then_some(number))?)
        })
    })
}

/// Changes the score that the blind frames of `seat` share in this game, whatever its role is now.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_set_blind_score(
    r#match: Option<&mut tally_match>,
    seat: i32,
    score: i32,
) -> tally_status {
    status(|| {
        change(r#match, |state| {
            let score = score.try_into().or(Err(Status::BlindOutOfRange))?;
            Ok(state.set_blind_score(index(seat), score)?)
        })
    })
}

/// Exchanges all that two seats hold, with their earlier games. Either may be empty, and neither in
/// mid-frame. A team keeps its own earlier games. Undo does not reach back past a swap.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_swap(
    r#match: Option<&mut tally_match>,
    seat: i32,
    other: i32,
) -> tally_status {
    status(|| change(r#match, |state| Ok(state.swap(index(seat), index(other))?)))
}

/// Exchanges frames `first` to `last` of this game, counted from 1, between two seats with the same
/// rules. Each moves with its pins, even in mid-frame, and one that is not bowled moves as nothing.
///
/// None of them may be blind, and no unfinished frame may be left before a bowled one. The turns
/// are chosen afresh, and undo does not reach back past it.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_exchange_frames(
    r#match: Option<&mut tally_match>,
    seat: i32,
    other: i32,
    first: u32,
    last: u32,
) -> tally_status {
    status(|| {
        change(r#match, |state| {
            let (first, last) = (frame_number(first), frame_number(last));
            Ok(state.exchange_frames(index(seat), index(other), first, last)?)
        })
    })
}

/// Gives `seat` to another bowler. It keeps its role, its frames and its series.
///
/// Each bowler brings a share of their own handicap for each frame that is theirs. A frame in play
/// is the substitute's, and one that an absentee missed is the absentee's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_match_substitute(
    r#match: Option<&mut tally_match>,
    seat: i32,
    name: *const c_char,
    length: usize,
    handicap: i32,
) -> tally_status {
    // SAFETY: the caller vouches for `name` and its `length`.
    status(|| substitute(r#match, seat, None, unsafe { array(name.cast(), length) }, handicap))
}

/// `tally_match_substitute`, for a desk that hears of it late: the frames from `frame` on, counted from
/// 1, are the substitute's. The seat must have reached it, and its present bowler must have taken over
/// by then.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_match_substitute_at(
    r#match: Option<&mut tally_match>,
    seat: i32,
    frame: u32,
    name: *const c_char,
    length: usize,
    handicap: i32,
) -> tally_status {
    // SAFETY: the caller vouches for `name` and its `length`.
    let name = unsafe { array(name.cast(), length) };
    status(|| substitute(r#match, seat, Some(frame_number(frame)), name, handicap))
}

fn substitute(
    r#match: Option<&mut tally_match>,
    seat: i32,
    number: Option<u8>,
    name: Result<&[u8], Status>,
    handicap: i32,
) -> Result<(), Status> {
    change(r#match, |state| {
        Ok(state.substitute(index(seat), number, name?, handicap_figure(handicap)?)?)
    })
}

/// Moves the match to 1 or 2 `lanes`. Team 0 bowls frame 1 of this game on `first_lane`, which on one
/// lane is 0, and later games alternate from there. Undo does not reach back past a change.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_set_lanes(
    r#match: Option<&mut tally_match>,
    lanes: u32,
    first_lane: u32,
) -> tally_status {
    status(|| change(r#match, |state| Ok(state.set_lanes(lanes as usize, first_lane as usize)?)))
}

/// Sets the scratch score and the handicap of `seat` in one of the last eight finished games,
/// counted from 1. The difference is added to the seat's series, and to that game and the series of
/// `team`, unless that is `TALLY_NO_TEAM`.
///
/// The bowler must have been in that game, and have bowled it for `team`.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_amend(
    r#match: Option<&mut tally_match>,
    seat: i32,
    game: u32,
    team: i32,
    scratch: i32,
    handicap: i32,
) -> tally_status {
    status(|| {
        change(r#match, |state| {
            let team = (team != TALLY_NO_TEAM).then_some(index(team));
            let scratch = scratch.try_into().or(Err(Status::AmendmentOutOfRange))?;
            Ok(state.amend(index(seat), game, team, scratch, handicap_figure(handicap)?)?)
        })
    })
}

/// Sets the scratch score and the handicap of `team` in one of the last eight finished games,
/// counted from 1. Its series moves by the difference, and no seat changes.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_amend_team(
    r#match: Option<&mut tally_match>,
    team: i32,
    game: u32,
    scratch: i32,
    handicap: i32,
) -> tally_status {
    let points = Points { scratch, handicap };
    status(|| change(r#match, |state| Ok(state.amend_team(index(team), game, points)?)))
}
