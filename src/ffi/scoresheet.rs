//! Bowling: what a display shows.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::failure::status;
use super::game::tally_game;
use super::pointers::{Room, given, put, text_field};
use super::state::read;
use super::status::tally_status;
use crate::bowling::engine::MAX_FRAME_BALLS;
use crate::bowling::{FRAMES, Frame, FrameBall, FrameState, LastBall};

/// The frames in a full game, and on every scoresheet.
pub const TALLY_FRAMES: usize = 10;
const _: () = assert!(TALLY_FRAMES == FRAMES);

/// The most balls in a frame, under any rules.
pub const TALLY_FRAME_MAX_BALLS: usize = 3;
const _: () = assert!(TALLY_FRAME_MAX_BALLS == MAX_FRAME_BALLS);

/// A frame with no ball yet.
pub const TALLY_FRAME_EMPTY: u32 = 0;
/// A frame in which another ball is due.
pub const TALLY_FRAME_IN_PLAY: u32 = 1;
/// A strike or spare that waits for its bonus.
pub const TALLY_FRAME_WAITING: u32 = 2;
/// A frame whose score is final.
pub const TALLY_FRAME_SCORED: u32 = 3;

/// One box of a scoresheet.
#[repr(C)]
pub struct tally_frame {
    /// A `TALLY_FRAME_` constant.
    pub state: u32,
    /// A character for each ball, then NUL: X, /, -, F, a digit, a letter of five-pin, or B in a blind
    /// frame. In five-pin a ball of two digits has +, and fouls do not show: see `tally_game_frame_balls`.
    pub marks: [c_char; 4],
    /// Bit n is set if `marks[n]` left a split.
    pub splits: u32,
    /// The frame's own score with its bonus, or -1 until it is scored.
    pub score: i32,
    /// The running total up to and including the frame, or -1 until it is scored. It is before
    /// five-pin's fouls.
    pub total: i32,
}

/// The ten frames as a display shows them.
#[repr(C)]
pub struct tally_scoresheet {
    /// The first frame is `frames[0]`.
    pub frames: [tally_frame; TALLY_FRAMES],
}

/// One ball of a frame, or a free strike.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct tally_frame_ball {
    /// The text for its box, then NUL: X, /, -, F, a number, a letter of five-pin, or B in a blind frame.
    pub text: [c_char; 4],
    /// What it counts for, without any bonus.
    pub value: i32,
    /// The mask of the pins that it left standing, or -1 if they are not known.
    pub standing: i32,
    /// Whether it was a foul.
    pub foul: i32,
    /// Whether it left a split.
    pub split: i32,
    /// Whether it is a free strike, for which no ball was bowled.
    pub free_strike: i32,
}

/// A game's counts so far. Every mark in the tenth frame counts, so a perfect game has 12 strikes.
/// A free strike counts in none of them.
#[repr(C)]
pub struct tally_statistics {
    /// Strikes.
    pub strikes: i32,
    /// Spares.
    pub spares: i32,
    /// Finished frames with neither a strike nor a spare.
    pub open_frames: i32,
    /// Splits left.
    pub splits: i32,
    /// Splits that the next ball made into a spare.
    pub splits_converted: i32,
    /// Fouls.
    pub fouls: i32,
    /// First balls at a fresh rack.
    pub first_balls: i32,
    /// The pins that really fell to those balls, also in no-tap.
    pub first_ball_pins: i32,
}

/// The result of the last ball bowled, ignoring free strikes and blind frames. If it only knocked
/// down some pins, just `frame` is set.
#[derive(Default)]
#[repr(C)]
pub struct tally_last_ball {
    /// Its frame, from 1. Before the first ball, this and all the rest are 0.
    pub frame: u32,
    /// If it was a strike, how many in a row that makes, and otherwise 0. A free strike neither adds
    /// to a run nor ends it.
    pub strikes_in_a_row: i32,
    /// Whether it made a spare.
    pub spare: i32,
    /// Whether it left a split.
    pub split: i32,
    /// Whether it made a spare of a split.
    pub split_converted: i32,
    /// Whether it hit nothing, and was no foul.
    pub miss: i32,
    /// Whether it was a foul.
    pub foul: i32,
}

/// The ten frames as a display shows them now. Those past the end of a shorter game stay empty.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_scoresheet(
    game: Option<&tally_game>,
    sheet: Option<&mut MaybeUninit<tally_scoresheet>>,
) -> tally_status {
    status(|| {
        let frames = read(game)?.scoresheet();
        // Filled frame by frame, so that the stack never holds a whole C scoresheet.
        // SAFETY: a scoresheet is just this array, and a `MaybeUninit` may hold any bytes.
        let slots: &mut [MaybeUninit<tally_frame>; TALLY_FRAMES] =
            unsafe { &mut *given(sheet)?.as_mut_ptr().cast() };
        for (slot, each) in slots.iter_mut().zip(&frames) {
            slot.write(frame(each));
        }
        Ok(())
    })
}

fn frame(frame: &Frame) -> tally_frame {
    let (mut marks, mut splits) = ([0; 4], 0);
    for (ball, (slot, mark)) in marks.iter_mut().zip(frame.marks()).enumerate() {
        *slot = mark.symbol() as c_char;
        splits |= u32::from(mark.is_split()) << ball;
    }
    let state = match frame.state() {
        FrameState::Empty => TALLY_FRAME_EMPTY,
        FrameState::InPlay => TALLY_FRAME_IN_PLAY,
        FrameState::Waiting => TALLY_FRAME_WAITING,
        FrameState::Scored => TALLY_FRAME_SCORED,
    };
    let (score, total) = (frame.score().map_or(-1, i32::from), frame.total().map_or(-1, i32::from));
    tally_frame { state, marks, splits, score, total }
}

/// The balls of `frame`, counted from 1. A frame that has not begun has none.
/// See `TALLY_FRAME_MAX_BALLS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_frame_balls(
    game: Option<&tally_game>,
    frame: u32,
    balls: *mut tally_frame_ball,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `balls` and its `capacity`.
    let room = unsafe { Room::new(balls, capacity, count) };
    status(|| {
        let found = read(game)?.frame_balls(frame.try_into().unwrap_or(0));
        room.put_items(found.iter().map(|&ball| frame_ball(ball)))
    })
}

fn frame_ball(ball: FrameBall) -> tally_frame_ball {
    tally_frame_ball {
        text: text_field(|sink| ball.mark.write(sink)),
        value: ball.value.into(),
        standing: ball.standing.map_or(-1, |pins| pins.mask().into()),
        foul: ball.foul.into(),
        split: ball.split.into(),
        free_strike: ball.free_strike.into(),
    }
}

/// The game's counts so far.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_statistics(
    game: Option<&tally_game>,
    statistics: Option<&mut MaybeUninit<tally_statistics>>,
) -> tally_status {
    status(|| {
        let counts = read(game)?.statistics();
        put(
            statistics,
            tally_statistics {
                strikes: counts.strikes.into(),
                spares: counts.spares.into(),
                open_frames: counts.open_frames.into(),
                splits: counts.splits.into(),
                splits_converted: counts.splits_converted.into(),
                fouls: counts.fouls.into(),
                first_balls: counts.first_balls.into(),
                first_ball_pins: counts.first_ball_pins.into(),
            },
        )
    })
}

/// What the last ball did, for a video game's call-outs.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_last_ball(
    game: Option<&tally_game>,
    last: Option<&mut MaybeUninit<tally_last_ball>>,
) -> tally_status {
    status(|| put(last, read(game)?.last_ball().map(last_ball).unwrap_or_default()))
}

fn last_ball(ball: LastBall) -> tally_last_ball {
    tally_last_ball {
        frame: ball.frame.into(),
        strikes_in_a_row: ball.strikes_in_a_row.into(),
        spare: ball.spare.into(),
        split: ball.split.into(),
        split_converted: ball.split_converted.into(),
        miss: ball.miss.into(),
        foul: ball.foul.into(),
    }
}
