//! Bowling: one bowler's game.

use core::mem::MaybeUninit;

use super::balls::{bowled, tally_ball};
use super::failure::{require_valid, status};
use super::pointers::{Room, array, given, put};
use super::state::{State, change, read, start};
use super::status::tally_status;
use crate::bowling::card::PlainCard;
use crate::bowling::saved::Saved;
use crate::bowling::{Game, Rules};
use crate::status::Status;

/// The most balls in a game, under any rules.
pub const TALLY_GAME_MAX_BALLS: usize = 30;

/// A buffer of this many bytes holds any saved game.
pub const TALLY_GAME_MAX_SAVE_LENGTH: usize = 96;

const _: () = assert!(
    TALLY_GAME_MAX_BALLS == Game::MAX_BALLS && TALLY_GAME_MAX_SAVE_LENGTH == Game::MAX_SAVE_LENGTH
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

// SAFETY: a plain card is rules, a position, a tally and a list, each of integers with no padding.
unsafe impl State for tally_game {
    type Inner = PlainCard;
    const COOKIE: [u8; 4] = *b"TKgm";
}

/// Makes `out` a copy of `card`.
pub(super) fn put_card(out: &mut MaybeUninit<tally_game>, card: &PlainCard) {
    start(out, |copy| *copy = *card);
}

/// Starts a game under a `TALLY_RULES_` rule set.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_init(
    game: Option<&mut MaybeUninit<tally_game>>,
    rules: u32,
) -> tally_status {
    status(|| {
        let (out, rules) = (given(game)?, Rules::from_code(rules)?);
        put_card(out, &PlainCard::new(rules));
        Ok(())
    })
}

/// Bowls a ball that knocks down `pins` pins.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_roll(game: Option<&mut tally_game>, pins: i32) -> tally_status {
    status(|| change(game, |card| bowled(card.push_count(pins))))
}

/// Bowls a ball that leaves the pins in the mask `standing`. A pin known to be down cannot be in it.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_roll_standing(
    game: Option<&mut tally_game>,
    standing: u32,
) -> tally_status {
    tally_game_bowl(game, tally_ball::standing(standing))
}

/// Bowls a foul.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_foul(game: Option<&mut tally_game>) -> tally_status {
    tally_game_bowl(game, tally_ball::FOUL)
}

/// Bowls a ball of any kind.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_bowl(game: Option<&mut tally_game>, ball: tally_ball) -> tally_status {
    status(|| change(game, |card| bowled(card.push(ball.roll()))))
}

/// The final score, or `TALLY_ERR_INCOMPLETE_GAME` while balls are due.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_score(
    game: Option<&tally_game>,
    score: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| {
        let (card, score) = (read(game)?, given(score)?);
        score.write(card.score().or(Err(Status::IncompleteGame))?.into());
        Ok(())
    })
}

/// The points earned so far: the final score if every ball still due were a miss. So it has the
/// free strikes that are still to come.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_total(
    game: Option<&tally_game>,
    total: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| put(total, read(game)?.total().into()))
}

/// What five-pin's fouls have taken from the total: 15 each, as far as there are points to take.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_penalty(
    game: Option<&tally_game>,
    points: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| put(points, read(game)?.penalty().into()))
}

/// The best finish still possible.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_max_score(
    game: Option<&tally_game>,
    score: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| put(score, read(game)?.max_score().into()))
}

/// The `TALLY_RULES_` rule set that the game is played under, with its frames and free strikes.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_rules(
    game: Option<&tally_game>,
    rules: Option<&mut MaybeUninit<u32>>,
) -> tally_status {
    status(|| put(rules, read(game)?.rules.code()))
}

/// The balls so far, as they were reported. A no-tap strike keeps what really fell.
/// See `TALLY_GAME_MAX_BALLS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_balls(
    game: Option<&tally_game>,
    balls: *mut tally_ball,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `balls` and its `capacity`.
    let room = unsafe { Room::new(balls, capacity, count) };
    status(|| room.put_items(read(game)?.balls().map(tally_ball::of)))
}

/// Saves the game as bytes that are the same on every target. See `TALLY_GAME_MAX_SAVE_LENGTH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_save(
    game: Option<&tally_game>,
    buffer: *mut u8,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `buffer` and its `capacity`.
    let room = unsafe { Room::new(buffer, capacity, length) };
    status(|| {
        let card = read(game)?;
        require_valid(card.is_valid())?;
        room.put_bytes(|sink| card.save(sink))
    })
}

/// Loads exactly the bytes that `tally_game_save` wrote, and checks them against the rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_game_load(
    game: Option<&mut MaybeUninit<tally_game>>,
    bytes: *const u8,
    length: usize,
) -> tally_status {
    status(|| {
        let (out, mut loaded) = (given(game)?, PlainCard::new(Rules::TEN_PIN));
        // SAFETY: the caller vouches for `bytes` and its `length`.
        let bytes = unsafe { array(bytes, length) }?;
        loaded.load(bytes)?;
        put_card(out, &loaded);
        Ok(())
    })
}
