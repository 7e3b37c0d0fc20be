//! Whose turn it is: of the seats that wait on a lane, the one with the lowest *rank*.

use crate::bowling::card::{Card, Rolls};

/// The rank of a seat that is not waiting. Every other rank is lower.
pub(super) const NOBODY: u32 = u32::MAX;

/// The rank of the `seat` whose game is `card`. `at_deck` gives the seat that bowled last on the lane.
///
/// It is three numbers in one word, the most important first, so that ranks compare as integers:
/// 1. the bowler at the deck if they are in mid-frame, then anybody else in mid-frame, then the rest;
/// 2. the frames that the seat has finished;
/// 3. the seat.
pub(super) fn rank(
    card: &Card<impl Rolls>,
    seat: usize,
    at_deck: impl Fn() -> Option<usize>,
) -> u32 {
    let at = card.position.at;
    let priority = match at.ball() {
        0 => 2,
        _ if at_deck() == Some(seat) => 0,
        _ => 1,
    };
    priority << 16 | u32::from(at.frame()) << 8 | seat as u32
}

/// The seat that has this rank.
pub(super) fn seat_of(rank: u32) -> Option<usize> {
    (rank != NOBODY).then_some(usize::from(rank as u8))
}
