//! What a display and a pinsetter ask of a `tally_game`.

use core::ffi::c_char;

use super::bowling::tally_ball;
use super::failure::status;
use super::game::tally_game;
use super::pointers::{output, put_items};
use super::state::read_game;
use super::status::*;
use crate::bowling::{FRAMES, Frame, FrameState, Game, Mark, Pinsetter};

/// The frames in a game.
pub const TALLY_FRAMES: usize = 10;
const _: () = assert!(TALLY_FRAMES == FRAMES);

/// A frame with no ball yet.
pub const TALLY_FRAME_EMPTY: u32 = 0;
/// A frame in which another ball is due.
pub const TALLY_FRAME_IN_PLAY: u32 = 1;
/// A strike or spare that waits for its bonus.
pub const TALLY_FRAME_WAITING: u32 = 2;
/// A frame whose score is final.
pub const TALLY_FRAME_SCORED: u32 = 3;

/// Sweep the deck and set all the pins.
pub const TALLY_PINSETTER_FRESH_RACK: u32 = 0;
/// Leave the standing pins where they are.
pub const TALLY_PINSETTER_KEEP_PINS: u32 = 1;
/// Put the rack back as it was, as after a foul. The next ball's `standing` names the pins, unless
/// it is 0: a ball given as a count has then left them unknown.
pub const TALLY_PINSETTER_RESPOT: u32 = 2;

/// One box of a scoresheet.
#[repr(C)]
pub struct tally_frame {
    /// A `TALLY_FRAME_` constant.
    pub state: u32,
    /// A character for each ball, then NUL: X, /, -, F or a digit. A rule set of a later
    /// release may use other characters.
    pub marks: [c_char; 4],
    /// Bit n is set if `marks[n]` left a split.
    pub splits: u32,
    /// The frame's own score with its bonus, or -1 until it is scored.
    pub score: i32,
    /// The running total up to and including the frame, or -1 until it is scored.
    pub total: i32,
}

/// The ten frames as a display shows them.
#[repr(C)]
pub struct tally_scoresheet {
    /// The first frame is `frames[0]`.
    pub frames: [tally_frame; TALLY_FRAMES],
}

/// The ball that is due. Every field is 0 once the game is over.
#[derive(Default)]
#[repr(C)]
pub struct tally_next_ball {
    /// Its frame, from 1.
    pub frame: u32,
    /// Its place in that frame, from 1.
    pub ball: u32,
    /// How many pins stand.
    pub standing_count: i32,
    /// The mask of those pins, or 0 if a ball given as a count has left that unknown.
    pub standing: u32,
}

/// A game's counts so far. Every mark in the tenth frame counts, so a perfect game has 12 strikes.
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

/// Writes what `ask` says of the game to `answer`.
#[inline(always)]
unsafe fn answer<T>(
    game: *const tally_game,
    answer: *mut T,
    ask: impl FnOnce(&Game) -> T,
) -> tally_status {
    status(|| unsafe {
        read_game(game, |game| {
            output(answer)?.write(ask(game));
            Ok(())
        })
    })
}

/// The points earned so far: the final score if every ball still due were a miss.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_total(
    game: *const tally_game,
    total: *mut i32,
) -> tally_status {
    unsafe { answer(game, total, |game| game.total().into()) }
}

/// The best finish still possible.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_max_score(
    game: *const tally_game,
    score: *mut i32,
) -> tally_status {
    unsafe { answer(game, score, |game| game.max_score().into()) }
}

/// The `TALLY_RULES_` rule set that the game is played under.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_rules(
    game: *const tally_game,
    rules: *mut u32,
) -> tally_status {
    unsafe { answer(game, rules, |game| game.rules().id.into()) }
}

/// The ten frames as a display shows them now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_scoresheet(
    game: *const tally_game,
    sheet: *mut tally_scoresheet,
) -> tally_status {
    status(|| unsafe {
        // Frame by frame, so that the stack never holds a whole C scoresheet.
        read_game(game, |game| {
            let frames = output(sheet)?.as_mut_ptr().cast::<tally_frame>();
            for (index, each) in game.scoresheet().iter().enumerate() {
                frames.add(index).write(frame(each));
            }
            Ok(())
        })
    })
}

fn frame(frame: &Frame) -> tally_frame {
    let (mut marks, mut splits) = ([0; 4], 0);
    for (ball, (slot, mark)) in marks.iter_mut().zip(frame.marks()).enumerate() {
        *slot = mark.symbol() as c_char;
        splits |= u32::from(matches!(mark, Mark::Split(_))) << ball;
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

/// The ball that is due. Its `frame` is 0 once the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_next_ball(
    game: *const tally_game,
    next: *mut tally_next_ball,
) -> tally_status {
    let ask = |game: &Game| {
        game.next_ball().map_or_else(tally_next_ball::default, |next| tally_next_ball {
            frame: next.frame.into(),
            ball: next.ball.into(),
            standing_count: next.standing_count.into(),
            standing: next.standing.map_or(0, |pins| pins.mask().into()),
        })
    };
    unsafe { answer(game, next, ask) }
}

/// The `TALLY_PINSETTER_` action to take now. After the last ball it is a fresh rack.
///
/// It answers for the balls on record. After an undo, a correction or a load, the deck may
/// show something else: set the pins that the next ball names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_pinsetter(
    game: *const tally_game,
    action: *mut u32,
) -> tally_status {
    unsafe { answer(game, action, |game| pinsetter(game.pinsetter())) }
}

pub(super) fn pinsetter(action: Pinsetter) -> u32 {
    match action {
        Pinsetter::FreshRack => TALLY_PINSETTER_FRESH_RACK,
        Pinsetter::KeepPins => TALLY_PINSETTER_KEEP_PINS,
        Pinsetter::Respot => TALLY_PINSETTER_RESPOT,
    }
}

/// The game's counts so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_statistics(
    game: *const tally_game,
    statistics: *mut tally_statistics,
) -> tally_status {
    let ask = |game: &Game| {
        let counts = game.statistics();
        tally_statistics {
            strikes: counts.strikes.into(),
            spares: counts.spares.into(),
            open_frames: counts.open_frames.into(),
            splits: counts.splits.into(),
            splits_converted: counts.splits_converted.into(),
            fouls: counts.fouls.into(),
            first_balls: counts.first_balls.into(),
            first_ball_pins: counts.first_ball_pins.into(),
        }
    };
    unsafe { answer(game, statistics, ask) }
}

/// The balls so far, as they were reported. A no-tap strike keeps what really fell.
/// See `TALLY_GAME_MAX_BALLS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_balls(
    game: *const tally_game,
    balls: *mut tally_ball,
    capacity: usize,
    count: *mut usize,
) -> tally_status {
    status(|| unsafe {
        read_game(game, |game| {
            Ok(put_items((balls, capacity, count), game.rolls.iter().map(tally_ball::of))?)
        })
    })
}
