//! Bowling: a lane of bowlers who take turns.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::balls::{bowled, tally_ball};
use super::correction::{correct_with, frame_number};
use super::deck::pinsetter;
use super::failure::{report, require_valid, status};
use super::game::{put_card, tally_game};
use super::handicap::{handicap_figure, tally_totals};
use super::pointers::{Room, array, given, put};
use super::state::{State, change, read, start};
use super::status::{tally_error, tally_status};
use crate::bowling::card::{PlainCard, Replacement};
use crate::bowling::play::LaneState;
use crate::bowling::saved::Saved;
use crate::bowling::{Lane, Rules, Totals};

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

// SAFETY: the seats are plain cards, integers and a list, with no padding.
unsafe impl State for tally_lane {
    type Inner = LaneState<PlainCard>;
    const COOKIE: [u8; 4] = *b"TKln";
    // Programs may rely on this: after any call that succeeds, the lane can be saved.
    const SUMMED: bool = true;
}

fn totals_of(Totals { scratch, handicap, with_handicap }: Totals) -> tally_totals {
    tally_totals {
        scratch: scratch as i32,
        handicap: handicap as i32,
        with_handicap: with_handicap as i32,
    }
}

/// A negative seat becomes a huge one, which the core refuses.
pub(super) fn index(seat: i32) -> usize {
    seat as usize
}

pub(super) fn seat_or_none(seat: Option<usize>) -> i32 {
    seat.map_or(TALLY_NO_SEAT, |seat| seat as i32)
}

/// Starts a lane with every seat empty.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_init(lane: Option<&mut MaybeUninit<tally_lane>>) -> tally_status {
    status(|| given(lane).map(|out| start(out, |lane| *lane = LaneState::EMPTY)))
}

/// Puts a bowler in an empty seat. One who comes late bowls until level with the others.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_join(
    lane: Option<&mut tally_lane>,
    seat: i32,
    rules: u32,
    handicap: i32,
) -> tally_status {
    status(|| {
        change(lane, |lane| {
            Ok(lane.join(
                index(seat),
                Rules::from_code(rules)?,
                handicap_figure::<u16>(handicap)?.into(),
            )?)
        })
    })
}

/// Empties a seat. No other seat moves. To keep the game, call `tally_lane_game` first.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_leave(lane: Option<&mut tally_lane>, seat: i32) -> tally_status {
    status(|| change(lane, |lane| Ok(lane.leave(index(seat))?)))
}

/// Changes a bowler's handicap.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_set_handicap(
    lane: Option<&mut tally_lane>,
    seat: i32,
    handicap: i32,
) -> tally_status {
    status(|| {
        change(lane, |lane| {
            lane.get_mut(index(seat))?.handicap = handicap_figure::<u16>(handicap)?.into();
            Ok(())
        })
    })
}

/// The seat that bowls next, or `TALLY_NO_SEAT`. A frame in play is finished first. Then the turn
/// goes to whoever has bowled the fewest frames, and among those to the lowest seat.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_turn(
    lane: Option<&tally_lane>,
    seat: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| put(seat, seat_or_none(read(lane)?.turn())))
}

/// `tally_game_roll` for the bowler whose turn it is.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_roll(lane: Option<&mut tally_lane>, pins: i32) -> tally_status {
    tally_lane_bowl(lane, tally_ball::count(pins))
}

/// `tally_game_roll_standing` for the bowler whose turn it is.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_roll_standing(
    lane: Option<&mut tally_lane>,
    standing: u32,
) -> tally_status {
    tally_lane_bowl(lane, tally_ball::standing(standing))
}

/// `tally_game_foul` for the bowler whose turn it is.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_foul(lane: Option<&mut tally_lane>) -> tally_status {
    tally_lane_bowl(lane, tally_ball::FOUL)
}

/// `tally_game_bowl` for the bowler whose turn it is. If it is nobody's, no ball is valid.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_bowl(lane: Option<&mut tally_lane>, ball: tally_ball) -> tally_status {
    status(|| change(lane, |lane| bowled(lane.push(ball.roll()))))
}

/// Takes back the lane's last ball, whoever bowled it. Corrections are not taken back.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_undo(lane: Option<&mut tally_lane>) -> tally_status {
    status(|| change(lane, |lane| Ok(lane.undo(0)?)))
}

/// `tally_game_correct` for the bowler in `seat`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_correct(
    lane: Option<&mut tally_lane>,
    seat: i32,
    frame: u32,
    balls: *const tally_ball,
    count: usize,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    report(error, |noted| {
        change(lane, |lane| {
            // SAFETY: the caller vouches for `balls` and its `count`.
            let balls = unsafe { array(balls, count) }?;
            let frame = frame_number(frame)?;
            correct_with(balls, noted, |balls| lane.replace(index(seat), frame, balls))
        })
    })
}

/// `tally_game_correct_marks` for the bowler in `seat`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_correct_marks(
    lane: Option<&mut tally_lane>,
    seat: i32,
    frame: u32,
    marks: *const c_char,
    length: usize,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    report(error, |noted| {
        change(lane, |lane| {
            // SAFETY: the caller vouches for `marks` and its `length`.
            let marks = unsafe { array(marks.cast(), length) }?;
            lane.replace(index(seat), frame_number(frame)?, Replacement::Marks(marks))
                .map_err(|error| noted.note_bowling(error))
        })
    })
}

/// The `TALLY_PINSETTER_` action to take now.
///
/// It answers for the balls on record. After an undo, a correction, a leave or a load, the deck may
/// show something else: set the pins that the next ball names.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_pinsetter(
    lane: Option<&tally_lane>,
    action: Option<&mut MaybeUninit<u32>>,
) -> tally_status {
    status(|| {
        let lane = read(lane)?;
        put(action, pinsetter(lane.pinsetter(0, lane.turn())))
    })
}

/// A copy of the game of the bowler in `seat`, for its scoresheet, next ball and statistics.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_game(
    lane: Option<&tally_lane>,
    seat: i32,
    game: Option<&mut MaybeUninit<tally_game>>,
) -> tally_status {
    status(|| {
        let (lane, out) = (read(lane)?, given(game)?);
        let card = lane.card(index(seat))?;
        put_card(out, card);
        Ok(())
    })
}

/// The points so far of the bowler in `seat`.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_totals(
    lane: Option<&tally_lane>,
    seat: i32,
    totals: Option<&mut MaybeUninit<tally_totals>>,
) -> tally_status {
    status(|| put(totals, totals_of(read(lane)?.totals(index(seat))?)))
}

/// The points so far of all the lane's bowlers together.
#[unsafe(no_mangle)]
pub extern "C" fn tally_lane_team_totals(
    lane: Option<&tally_lane>,
    totals: Option<&mut MaybeUninit<tally_totals>>,
) -> tally_status {
    status(|| put(totals, totals_of(read(lane)?.team_totals())))
}

/// Saves the lane as bytes that are the same on every target. See `TALLY_LANE_MAX_SAVE_LENGTH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_save(
    lane: Option<&tally_lane>,
    buffer: *mut u8,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `buffer` and its `capacity`.
    let room = unsafe { Room::new(buffer, capacity, length) };
    status(|| {
        let lane = read(lane)?;
        require_valid(lane.is_valid_lane())?;
        room.put_bytes(|sink| lane.save(sink))
    })
}

/// Loads exactly the bytes that `tally_lane_save` wrote, and checks them against the rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_lane_load(
    lane: Option<&mut MaybeUninit<tally_lane>>,
    bytes: *const u8,
    length: usize,
) -> tally_status {
    status(|| {
        let (out, mut loaded) = (given(lane)?, LaneState::EMPTY);
        // SAFETY: the caller vouches for `bytes` and its `length`.
        let bytes = unsafe { array(bytes, length) }?;
        loaded.load(bytes)?;
        start(out, |lane| *lane = loaded);
        Ok(())
    })
}
