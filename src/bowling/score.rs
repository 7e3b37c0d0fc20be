//! Ten-pin in one call.

use super::{Error, Game, Rules};

/// Scores a whole game of ten-pin from its pin counts.
///
/// The first roll that cannot be is [`Error::InvalidRoll`]. If every roll is valid and more are
/// due, the result is [`Error::IncompleteGame`].
///
/// ```
/// use tallykit::bowling::{self, Error};
///
/// assert_eq!(bowling::score(&[10; 12]), Ok(300));
/// assert_eq!(bowling::score(&[5, 6]), Err(Error::InvalidRoll { index: 1, value: 6 }));
/// assert_eq!(bowling::score(&[5, 5]), Err(Error::IncompleteGame));
/// ```
pub fn score(rolls: &[i32]) -> Result<u16, Error> {
    let mut game = Game::new(Rules::TEN_PIN);
    rolls.iter().try_for_each(|&pins| game.roll(pins))?;
    game.score()
}
