//! What lies inside `tally_game`, `tally_lane` and `tally_alphabet`.
//!
//! Each is a cookie and plain integers, with no padding, so any bytes can be read as one. A game
//! or a lane is checked and rebuilt as a Rust value by replaying its balls.

use core::mem::MaybeUninit;

use super::alphabet::tally_alphabet;
use super::failure::Failure;
use super::game::tally_game;
use super::lane::tally_lane;
use super::pointers::{in_out, input, output};
use super::status::*;
use crate::bowling::ball::Roll;
use crate::bowling::cursor::Cursor;
use crate::bowling::{Game, Lane, Rules};
use crate::letters::Alphabet;
use crate::sink::Sink;

const GAME_COOKIE: u32 = u32::from_le_bytes(*b"TKgm");
const LANE_COOKIE: u32 = u32::from_le_bytes(*b"TKln");
const ALPHABET_COOKIE: u32 = u32::from_le_bytes(*b"TKab");

const _: () = {
    assert!(size_of::<GameState>() == size_of::<tally_game>() && align_of::<GameState>() == 4);
    assert!(size_of::<LaneState>() == size_of::<tally_lane>() && align_of::<LaneState>() == 4);
    assert!(size_of::<AlphabetState>() == size_of::<tally_alphabet>());
    assert!(align_of::<AlphabetState>() == 4);
};

#[inline(always)]
fn check(cookie: u32, expected: u32) -> Result<(), tally_status> {
    if cookie == expected { Ok(()) } else { Err(TALLY_ERR_UNINITIALIZED) }
}

#[repr(C)]
pub(super) struct GameState {
    cookie: u32,
    pub cursor: Cursor,
    rules: u8,
    count: u8,
    /// Longer than any game, as room to grow.
    rolls: [Roll; 39],
}

impl GameState {
    #[inline(always)]
    pub unsafe fn of<'a>(game: *const tally_game) -> Result<&'a Self, tally_status> {
        let state: &Self = unsafe { input(game.cast()) }?;
        check(state.cookie, GAME_COOKIE).map(|()| state)
    }

    #[inline(always)]
    pub unsafe fn of_mut<'a>(game: *mut tally_game) -> Result<&'a mut Self, tally_status> {
        let state: &mut Self = unsafe { in_out(game.cast()) }?;
        check(state.cookie, GAME_COOKIE).map(|()| state)
    }

    #[inline(always)]
    pub unsafe fn place<'a>(
        game: *mut tally_game,
    ) -> Result<&'a mut MaybeUninit<Self>, tally_status> {
        unsafe { output(game.cast()) }
    }

    pub fn store(place: &mut MaybeUninit<Self>, game: &Game) {
        let (rules, count) = (game.rules().id, game.rolls.len() as u8);
        let state =
            Self { cookie: GAME_COOKIE, cursor: game.cursor, rules, count, rolls: [Roll(0); 39] };
        for (slot, &roll) in place.write(state).rolls.iter_mut().zip(game.rolls.iter()) {
            *slot = roll;
        }
    }

    /// `Game::bowl` in place, so that a roll neither replays nor copies the game.
    #[inline]
    pub fn bowl(&mut self, roll: Roll) -> Result<(), tally_status> {
        let rules = Rules::from_id(self.rules.into()).ok_or(TALLY_ERR_CORRUPT_STATE)?;
        let slot = self.rolls.get_mut(usize::from(self.count)).ok_or(TALLY_ERR_CORRUPT_STATE)?;
        if !self.cursor.advance(rules, roll) {
            return Err(TALLY_ERR_INVALID_ROLL);
        }
        *slot = roll;
        self.count += 1;
        Ok(())
    }

    unsafe fn rebuild(state: *const tally_game, game: &mut Game) -> Result<(), Failure> {
        let state = unsafe { Self::of(state) }?;
        match (Rules::from_id(state.rules.into()), state.rolls.get(..state.count.into())) {
            (Some(rules), Some(rolls))
                if game.restart(rules, rolls) && game.cursor == state.cursor =>
            {
                Ok(())
            }
            _ => Err(TALLY_ERR_CORRUPT_STATE.into()),
        }
    }
}

/// Calls `read` on the game that C holds.
#[inline(always)]
pub(super) unsafe fn read_game(
    game: *const tally_game,
    read: impl FnOnce(&mut Game) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut rebuilt = Game::default();
    unsafe { GameState::rebuild(game, &mut rebuilt) }?;
    read(&mut rebuilt)
}

/// Calls `change` on the game that C holds, and keeps the result if it succeeds.
#[inline(always)]
pub(super) unsafe fn change_game(
    game: *mut tally_game,
    change: impl FnOnce(&mut Game) -> Result<(), Failure>,
) -> Result<(), Failure> {
    unsafe {
        read_game(game, |rebuilt| {
            change(rebuilt)?;
            GameState::store(GameState::place(game)?, rebuilt);
            Ok(())
        })
    }
}

/// A lane is kept as the body of its saved form.
#[repr(C)]
struct LaneState {
    cookie: u32,
    body: [u8; 1020],
}

/// Calls `fill` on an empty lane, and gives the result to C if it succeeds.
#[inline(always)]
pub(super) unsafe fn make_lane(
    lane: *mut tally_lane,
    fill: impl FnOnce(&mut Lane) -> Result<(), Failure>,
) -> Result<(), Failure> {
    unsafe { output(lane) }?;
    let mut made = Lane::new();
    fill(&mut made)?;
    unsafe { store_lane(lane, &made) };
    Ok(())
}

unsafe fn store_lane(lane: *mut tally_lane, made: &Lane) {
    let state: &mut LaneState = unsafe {
        lane.write_bytes(0, 1);
        &mut *lane.cast()
    };
    state.cookie = LANE_COOKIE;
    made.write_body(&mut Sink::new(&mut state.body));
}

unsafe fn rebuild_lane(lane: *const tally_lane, empty: &mut Lane) -> Result<(), tally_status> {
    let state: &LaneState = unsafe { input(lane.cast()) }?;
    check(state.cookie, LANE_COOKIE)?;
    empty.read_body(&mut &state.body[..]).ok_or(TALLY_ERR_CORRUPT_STATE)
}

/// Calls `read` on the lane that C holds.
#[inline(always)]
pub(super) unsafe fn read_lane(
    lane: *const tally_lane,
    read: impl FnOnce(&Lane) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut rebuilt = Lane::new();
    unsafe { rebuild_lane(lane, &mut rebuilt) }?;
    read(&rebuilt)
}

/// Calls `change` on the lane that C holds, and keeps the result if it succeeds.
#[inline(always)]
pub(super) unsafe fn change_lane(
    lane: *mut tally_lane,
    change: impl FnOnce(&mut Lane) -> Result<(), Failure>,
) -> Result<(), Failure> {
    unsafe {
        make_lane(lane, |rebuilt| {
            rebuild_lane(lane, rebuilt)?;
            change(rebuilt)
        })
    }
}

/// An alphabet is safe whatever its bytes, so it is used where it lies.
#[repr(C)]
struct AlphabetState {
    cookie: u32,
    alphabet: Alphabet,
    room_to_grow: [u8; size_of::<tally_alphabet>() - 4 - size_of::<Alphabet>()],
}

#[inline]
pub(super) unsafe fn read_alphabet<'a>(
    alphabet: *const tally_alphabet,
) -> Result<&'a Alphabet, tally_status> {
    let state: &AlphabetState = unsafe { input(alphabet.cast()) }?;
    check(state.cookie, ALPHABET_COOKIE).map(|()| &state.alphabet)
}

/// Calls `fill` on an empty alphabet, and gives the result to C if it succeeds.
#[inline(always)]
pub(super) unsafe fn make_alphabet(
    alphabet: *mut tally_alphabet,
    fill: impl FnOnce(&mut Alphabet) -> Result<(), Failure>,
) -> Result<(), Failure> {
    unsafe { output(alphabet) }?;
    let mut made = Alphabet::EMPTY;
    fill(&mut made)?;
    let state: &mut AlphabetState = unsafe {
        alphabet.write_bytes(0, 1);
        &mut *alphabet.cast()
    };
    (state.cookie, state.alphabet) = (ALPHABET_COOKIE, made);
    Ok(())
}
