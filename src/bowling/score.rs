//! Ten-pin in one call.

use core::hint::select_unpredictable as select;

use super::card::PlainCard;
use super::engine::Rules;
use crate::error::Error;

/// Scores a whole game of ten-pin from its pin counts.
///
/// The first impossible roll is [`Error::InvalidRoll`]. If every roll is valid and more are
/// due, the result is [`Error::IncompleteGame`].
///
/// ```
/// use tallykit::bowling::{self, Error};
///
/// assert_eq!(bowling::score(&[10; 12]), Ok(300));
/// assert_eq!(bowling::score(&[5, 6]), Err(Error::InvalidRoll { index: 1, value: 6 }));
/// assert_eq!(bowling::score(&[5, 5]), Err(Error::IncompleteGame));
/// ```
#[inline]
pub fn score(rolls: &[i32]) -> Result<u16, Error> {
    if cfg!(not(size_build))
        && let Some(total) = by_look_ahead(rolls)
    {
        return Ok(total);
    }
    by_engine(rolls)
}

#[cfg_attr(not(size_build), cold)]
pub(super) fn by_engine(rolls: &[i32]) -> Result<u16, Error> {
    let mut card = PlainCard::new(Rules::TEN_PIN);
    match rolls.iter().find(|&&pins| !card.push_count(pins)) {
        Some(&pins) => Err(card.refuse(pins)),
        None => card.score(),
    }
}

/// The score of a valid, finished game, with no branch that depends on the pins. Anything else is
/// `None`, for the engine to explain.
#[inline]
pub(super) fn by_look_ahead(rolls: &[i32]) -> Option<u16> {
    // Negative rolls become huge, and no sum of them can wrap round to look small.
    let roll = |index| rolls.get(index).map(|&pins: &i32| u64::from(pins.cast_unsigned()));
    let (mut index, mut first, mut total, mut most) = (0, roll(0)?, 0, 0);
    for _ in 1..10 {
        // The tenth has two balls or more, so these exist even after a strike in the ninth.
        let (third, second) = (roll(index + 2)?, roll(index + 1)?);
        let (strike, both) = (first == 10, first + second);
        most = select(strike, most, both.max(most));
        total += both + select(both >= 10, third, 0);
        // The next first ball is in a register already, so no frame waits for a load.
        first = select(strike, second, third);
        index += select(strike, 1, 2);
    }
    let second = roll(index + 1)?;
    let has_fill = first + second >= 10;
    let fill = select(has_fill, roll(rolls.len() - 1)?, 0);
    // The second ball shares a rack with the first, or after a strike with the fill ball.
    let shared = second + select(first == 10, select(second == 10, 0, fill), first);
    let valid =
        (most.max(shared).max(fill) <= 10) & (rolls.len() == index + 2 + usize::from(has_fill));
    valid.then_some((total + first + second + fill) as u16)
}
