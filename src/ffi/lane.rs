//! `tally_lane`.

use core::ffi::c_char;

use super::bowling::*;
use super::display::pinsetter;
use super::failure::{Failure, report, status};
use super::game::tally_game;
use super::pointers::{array, bytes, output, put_bytes};
use super::state::{GameState, change_lane, make_lane, read_lane};
use super::status::*;
use crate::bowling::correction::Replacement;
use crate::bowling::{Lane, Totals};

/// The seats at a lane, numbered from 0.
pub const TALLY_LANE_SEATS: usize = 8;
/// Whose turn it is when nobody has a ball to bowl.
pub const TALLY_NO_SEAT: i32 = -1;
/// A buffer of this many bytes holds any saved lane.
pub const TALLY_LANE_MAX_SAVE_LENGTH: usize = 768;

const _: () =
    assert!(TALLY_LANE_SEATS == Lane::SEATS && TALLY_LANE_MAX_SAVE_LENGTH == Lane::MAX_SAVE_LENGTH);

/// Up to eight bowlers who take turns frame by frame.
///
/// ```c
/// tally_lane lane;
/// tally_lane_init(&lane);
/// tally_lane_join(&lane, 0, TALLY_RULES_TEN_PIN, 0);
/// tally_lane_join(&lane, 1, TALLY_RULES_NO_TAP_9, 35);
/// tally_lane_roll_standing(&lane, sensor_mask);
/// ```
#[repr(C)]
pub struct tally_lane {
    /// Private. To keep a lane, use `tally_lane_save`.
    opaque: [u32; 256],
}

/// The points so far of a bowler or a team.
#[repr(C)]
pub struct tally_totals {
    /// The points bowled, as `tally_game_total` counts them.
    pub scratch: i32,
    /// The points given.
    pub handicap: i32,
    /// The two together.
    pub with_handicap: i32,
}

fn totals_of(Totals { scratch, handicap, with_handicap }: Totals) -> tally_totals {
    tally_totals {
        scratch: scratch as i32,
        handicap: handicap as i32,
        with_handicap: with_handicap as i32,
    }
}

/// A negative seat becomes a huge one, which the core refuses.
fn index(seat: i32) -> usize {
    seat as usize
}

/// Writes what `ask` says of the lane to `answer`.
#[inline(always)]
unsafe fn answer<T>(
    lane: *const tally_lane,
    answer: *mut T,
    ask: impl FnOnce(&Lane) -> Result<T, Failure>,
) -> tally_status {
    status(|| unsafe {
        read_lane(lane, |lane| {
            output(answer)?.write(ask(lane)?);
            Ok(())
        })
    })
}

/// Starts a lane with every seat empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_init(lane: *mut tally_lane) -> tally_status {
    status(|| unsafe { make_lane(lane, |_| Ok(())) })
}

/// Puts a bowler in an empty seat. One who comes late bowls until level with the others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_join(
    lane: *mut tally_lane,
    seat: i32,
    rules: u32,
    handicap: i32,
) -> tally_status {
    status(|| unsafe {
        change_lane(lane, |lane| {
            Ok(lane.join(index(seat), rule_set(rules)?, handicap_figure(handicap)?)?)
        })
    })
}

/// Empties a seat. No other seat moves. To keep the game, call `tally_lane_game` first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_leave(lane: *mut tally_lane, seat: i32) -> tally_status {
    status(|| unsafe { change_lane(lane, |lane| Ok(lane.leave(index(seat))?)) })
}

/// Changes a bowler's handicap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_set_handicap(
    lane: *mut tally_lane,
    seat: i32,
    handicap: i32,
) -> tally_status {
    status(|| unsafe {
        change_lane(lane, |lane| Ok(lane.set_handicap(index(seat), handicap_figure(handicap)?)?))
    })
}

/// The seat that bowls next, or `TALLY_NO_SEAT`. A frame in play is finished first. Then the turn
/// goes to whoever has bowled the fewest frames, and among those to the lowest seat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_turn(lane: *const tally_lane, seat: *mut i32) -> tally_status {
    unsafe { answer(lane, seat, |lane| Ok(lane.turn().map_or(TALLY_NO_SEAT, |seat| seat as i32))) }
}

/// `tally_game_roll` for the bowler whose turn it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_roll(lane: *mut tally_lane, pins: i32) -> tally_status {
    unsafe { tally_lane_bowl(lane, tally_ball { kind: TALLY_BALL_COUNT, value: pins }) }
}

/// `tally_game_roll_standing` for the bowler whose turn it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_roll_standing(
    lane: *mut tally_lane,
    standing: u32,
) -> tally_status {
    let ball = tally_ball { kind: TALLY_BALL_STANDING, value: standing.cast_signed() };
    unsafe { tally_lane_bowl(lane, ball) }
}

/// `tally_game_foul` for the bowler whose turn it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_foul(lane: *mut tally_lane) -> tally_status {
    unsafe { tally_lane_bowl(lane, tally_ball { kind: TALLY_BALL_FOUL, value: 0 }) }
}

/// `tally_game_bowl` for the bowler whose turn it is. If it is nobody's, no ball is valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_bowl(lane: *mut tally_lane, ball: tally_ball) -> tally_status {
    status(|| unsafe {
        change_lane(lane, |lane| {
            lane.push(ball.roll()).then_some(()).ok_or(TALLY_ERR_INVALID_ROLL.into())
        })
    })
}

/// Takes back the lane's last ball, whoever bowled it. Corrections are not taken back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_undo(lane: *mut tally_lane) -> tally_status {
    status(|| unsafe { change_lane(lane, |lane| Ok(lane.undo()?)) })
}

/// `tally_game_correct` for the bowler in `seat`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_correct(
    lane: *mut tally_lane,
    seat: i32,
    frame: u32,
    balls: *const tally_ball,
    count: usize,
    error: *mut tally_error,
) -> tally_status {
    unsafe {
        report(error, |noted| {
            change_lane(lane, |lane| {
                let frame = frame_number(frame)?;
                correct_with(array(balls, count)?, noted, |balls| {
                    lane.replace(index(seat), frame, balls)
                })
            })
        })
    }
}

/// `tally_game_correct_marks` for the bowler in `seat`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_correct_marks(
    lane: *mut tally_lane,
    seat: i32,
    frame: u32,
    marks: *const c_char,
    length: usize,
    error: *mut tally_error,
) -> tally_status {
    unsafe {
        report(error, |noted| {
            change_lane(lane, |lane| {
                let marks = Replacement::Marks(bytes(marks, length)?);
                lane.replace(index(seat), frame_number(frame)?, marks)
                    .map_err(|error| noted.note_bowling(error))
            })
        })
    }
}

/// The `TALLY_PINSETTER_` action to take now.
///
/// It answers for the balls on record. After an undo, a correction, a leave or a load, the deck may
/// show something else: set the pins that the next ball names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_pinsetter(
    lane: *const tally_lane,
    action: *mut u32,
) -> tally_status {
    unsafe { answer(lane, action, |lane| Ok(pinsetter(lane.pinsetter()))) }
}

/// A copy of the game of the bowler in `seat`, for its scoresheet, next ball and statistics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_game(
    lane: *const tally_lane,
    seat: i32,
    game: *mut tally_game,
) -> tally_status {
    status(|| unsafe {
        read_lane(lane, |lane| {
            GameState::store(GameState::place(game)?, lane.game(index(seat))?);
            Ok(())
        })
    })
}

/// The points so far of the bowler in `seat`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_totals(
    lane: *const tally_lane,
    seat: i32,
    totals: *mut tally_totals,
) -> tally_status {
    unsafe { answer(lane, totals, |lane| Ok(totals_of(lane.totals(index(seat))?))) }
}

/// The points so far of all the lane's bowlers together.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_team_totals(
    lane: *const tally_lane,
    totals: *mut tally_totals,
) -> tally_status {
    unsafe { answer(lane, totals, |lane| Ok(totals_of(lane.team_totals()))) }
}

/// Saves the lane as bytes that are the same on every target. See `TALLY_LANE_MAX_SAVE_LENGTH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_save(
    lane: *const tally_lane,
    buffer: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> tally_status {
    status(|| unsafe {
        read_lane(lane, |lane| {
            Ok(put_bytes((buffer, capacity, length), |sink| lane.write_save(sink))?)
        })
    })
}

/// Loads exactly the bytes that `tally_lane_save` wrote, and checks them against the rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_load(
    lane: *mut tally_lane,
    bytes: *const u8,
    length: usize,
) -> tally_status {
    status(|| unsafe { make_lane(lane, |lane| Ok(lane.read_save(array(bytes, length)?)?)) })
}
