//! `tally_game`: bowling it, correcting it, and keeping it.

use core::ffi::c_char;

use super::bowling::*;
use super::failure::{report, status};
use super::pointers::{array, bytes, output, put_bytes, put_text};
use super::state::{GameState, change_game, read_game};
use super::status::*;
use crate::bowling::Game;
use crate::bowling::correction::Replacement;

/// The most balls in a game, under any rules.
pub const TALLY_GAME_MAX_BALLS: usize = 30;
/// The longest score line that is read, in bytes.
pub const TALLY_GAME_MAX_LINE_LENGTH: usize = 1024;
/// A buffer of this many bytes holds any written score line, with its NUL.
pub const TALLY_GAME_MAX_FORMAT_SIZE: usize = 96;
/// A buffer of this many bytes holds any saved game.
pub const TALLY_GAME_MAX_SAVE_LENGTH: usize = 96;

const _: () = assert!(
    TALLY_GAME_MAX_BALLS == Game::MAX_BALLS
        && TALLY_GAME_MAX_LINE_LENGTH == Game::MAX_LINE_LENGTH
        && TALLY_GAME_MAX_FORMAT_SIZE > 3 * Game::MAX_BALLS
        && TALLY_GAME_MAX_SAVE_LENGTH == Game::MAX_SAVE_LENGTH
);

/// One bowler's game, at any point from before the first ball to after the last.
///
/// ```c
/// tally_game game;
/// tally_game_init(&game, TALLY_RULES_TEN_PIN);
/// if (tally_game_roll(&game, 7) != TALLY_OK) { ... }
/// ```
#[repr(C)]
pub struct tally_game {
    /// Private. To keep a game, use `tally_game_save`.
    opaque: [u32; 24],
}

/// Starts a game under a `TALLY_RULES_` rule set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_init(game: *mut tally_game, rules: u32) -> tally_status {
    status(|| {
        GameState::store(unsafe { GameState::place(game) }?, &Game::new(rule_set(rules)?));
        Ok(())
    })
}

/// Bowls a ball that knocks down `pins` pins.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_roll(game: *mut tally_game, pins: i32) -> tally_status {
    unsafe { tally_game_bowl(game, tally_ball { kind: TALLY_BALL_COUNT, value: pins }) }
}

/// Bowls a ball that leaves the pins in the mask `standing`. A pin known to be down cannot be in it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_roll_standing(
    game: *mut tally_game,
    standing: u32,
) -> tally_status {
    let ball = tally_ball { kind: TALLY_BALL_STANDING, value: standing.cast_signed() };
    unsafe { tally_game_bowl(game, ball) }
}

/// Bowls a foul.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_foul(game: *mut tally_game) -> tally_status {
    unsafe { tally_game_bowl(game, tally_ball { kind: TALLY_BALL_FOUL, value: 0 }) }
}

/// Bowls a ball of any kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_bowl(game: *mut tally_game, ball: tally_ball) -> tally_status {
    status(|| Ok(unsafe { GameState::of_mut(game) }?.bowl(ball.roll())?))
}

/// The final score, or `TALLY_ERR_INCOMPLETE_GAME` while balls are due.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_score(
    game: *const tally_game,
    score: *mut i32,
) -> tally_status {
    status(|| {
        let (state, score) = unsafe { (GameState::of(game)?, output(score)?) };
        state.cursor.is_over().then_some(()).ok_or(TALLY_ERR_INCOMPLETE_GAME)?;
        score.write(state.cursor.total.into());
        Ok(())
    })
}

/// Takes back the last ball.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_undo(game: *mut tally_game) -> tally_status {
    status(|| unsafe { change_game(game, |game| Ok(game.undo()?)) })
}

/// Replaces the balls of `frame`, counted from 1. Every other frame keeps its own.
///
/// Only the latest frame may be left unfinished, so correcting the tenth can finish or reopen the
/// game. For an invalid roll, `error` has its index in `balls`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_correct(
    game: *mut tally_game,
    frame: u32,
    balls: *const tally_ball,
    count: usize,
    error: *mut tally_error,
) -> tally_status {
    unsafe {
        report(error, |noted| {
            change_game(game, |game| {
                let frame = frame_number(frame)?;
                correct_with(array(balls, count)?, noted, |balls| game.replace(frame, balls))
            })
        })
    }
}

/// Like `tally_game_correct`, from the frame's marks as typed on a keypad, such as "9/".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_correct_marks(
    game: *mut tally_game,
    frame: u32,
    marks: *const c_char,
    length: usize,
    error: *mut tally_error,
) -> tally_status {
    unsafe {
        report(error, |noted| {
            change_game(game, |game| {
                let marks = Replacement::Marks(bytes(marks, length)?);
                game.replace(frame_number(frame)?, marks).map_err(|error| noted.note_bowling(error))
            })
        })
    }
}

/// Starts a game from a score line, which may stop mid-game. `error` has the byte offset and the
/// first code point of a bad mark. A mark for too many pins, or after the end, is an invalid roll.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_parse(
    game: *mut tally_game,
    rules: u32,
    text: *const c_char,
    length: usize,
    error: *mut tally_error,
) -> tally_status {
    unsafe {
        report(error, |noted| {
            let place = GameState::place(game)?;
            let mut parsed = Game::new(rule_set(rules)?);
            parsed.read_line(bytes(text, length)?).map_err(|error| noted.note_bowling(error))?;
            GameState::store(place, &parsed);
            Ok(())
        })
    }
}

/// Writes the score line, such as "X 72 (8)/ F9". See `TALLY_GAME_MAX_FORMAT_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_format(
    game: *const tally_game,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> tally_status {
    status(|| unsafe {
        read_game(game, |game| {
            Ok(put_text((buffer, capacity, length), |sink| {
                game.write_line(|byte| sink.push(byte))
            })?)
        })
    })
}

/// Saves the game as bytes that are the same on every target. See `TALLY_GAME_MAX_SAVE_LENGTH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_save(
    game: *const tally_game,
    buffer: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> tally_status {
    status(|| unsafe {
        read_game(game, |game| {
            Ok(put_bytes((buffer, capacity, length), |sink| game.write_save(sink))?)
        })
    })
}

/// Loads exactly the bytes that `tally_game_save` wrote, and checks them against the rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_load(
    game: *mut tally_game,
    bytes: *const u8,
    length: usize,
) -> tally_status {
    status(|| unsafe {
        let (place, mut loaded) = (GameState::place(game)?, Game::default());
        loaded.read_save(array(bytes, length)?)?;
        GameState::store(place, &loaded);
        Ok(())
    })
}
