//! Bowling: the next ball and the pinsetter.

use core::mem::MaybeUninit;

use super::failure::status;
use super::game::tally_game;
use super::pointers::put;
use super::state::read;
use super::status::tally_status;
use crate::bowling::Pinsetter;
use crate::bowling::card::PlainCard;
use crate::status::Status;

/// Sweep the deck and set all the pins.
pub const TALLY_PINSETTER_FRESH_RACK: u32 = 0;
/// Leave the standing pins where they are.
pub const TALLY_PINSETTER_KEEP_PINS: u32 = 1;
/// Put the rack back as it was, as after a foul. The next ball's `standing` names the pins, unless
/// it is 0: a ball given as a count has then left them unknown.
pub const TALLY_PINSETTER_RESPOT: u32 = 2;

/// The ball that is due. Every field is 0 once the game is over.
#[derive(Default)]
#[repr(C)]
pub struct tally_next_ball {
    /// Its frame, from 1.
    pub frame: u32,
    /// Its number in that frame, from 1.
    pub ball: u32,
    /// How many pins stand. In five-pin, it is what they are worth.
    pub standing_count: i32,
    /// The mask of those pins, or 0 if a ball given as a count has left that unknown.
    pub standing: u32,
}

/// The ball that is due. Its `frame` is 0 once the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_next_ball(
    game: Option<&tally_game>,
    next: Option<&mut MaybeUninit<tally_next_ball>>,
) -> tally_status {
    status(|| put_next_ball(next, Some(read(game)?)))
}

pub(super) fn put_next_ball(
    out: Option<&mut MaybeUninit<tally_next_ball>>,
    card: Option<&PlainCard>,
) -> Result<(), Status> {
    let next = card.and_then(PlainCard::next_ball).map(|next| tally_next_ball {
        frame: next.frame.into(),
        ball: next.ball.into(),
        standing_count: next.standing_count.into(),
        standing: next.standing.map_or(0, |pins| pins.mask().into()),
    });
    put(out, next.unwrap_or_default())
}

/// The `TALLY_PINSETTER_` action to take now. After the last ball it is a fresh rack.
///
/// It answers for the balls on record. After an undo, a correction or a load, the deck may
/// show something else: set the pins that the next ball names.
#[unsafe(no_mangle)]
pub extern "C" fn tally_game_pinsetter(
    game: Option<&tally_game>,
    action: Option<&mut MaybeUninit<u32>>,
) -> tally_status {
    status(|| put(action, pinsetter(read(game)?.pinsetter())))
}

pub(super) fn pinsetter(action: Pinsetter) -> u32 {
    match action {
        Pinsetter::FreshRack => TALLY_PINSETTER_FRESH_RACK,
        Pinsetter::KeepPins => TALLY_PINSETTER_KEEP_PINS,
        Pinsetter::Respot => TALLY_PINSETTER_RESPOT,
    }
}
