//! One bowler's game: its balls, and a cursor that has read them all.

use heapless::Vec;

use super::ball::Roll;
use super::cursor::Cursor;
use super::rules::{FRAMES, MAX_FRAME_BALLS};
use super::{Ball, Error, Pins, Rules};

/// One bowler's game, at any point from before the first ball to after the last.
///
/// A call that fails leaves the game as it was. `Display` writes its score line.
///
/// ```
/// use tallykit::bowling::{Game, Pins, Rules};
///
/// let mut game = Game::new(Rules::TEN_PIN);
/// game.roll(10)?;
/// game.roll_standing(Pins::of(&[7, 10])?)?;
/// assert_eq!(game.to_string(), "X (8)");
/// assert!(game.roll(3).is_err()); // Only two pins stand.
/// assert_eq!((game.total(), game.max_score()), (26, 280));
/// # Ok::<(), tallykit::bowling::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    pub(crate) cursor: Cursor,
    pub(crate) rolls: Vec<Roll, { Self::MAX_BALLS }, u8>,
}

impl Game {
    /// The most balls in a game, under any rules.
    pub const MAX_BALLS: usize = FRAMES * MAX_FRAME_BALLS;

    /// A game with no ball bowled.
    #[inline]
    pub const fn new(rules: Rules) -> Self {
        Self { rules, cursor: Cursor::START, rolls: Vec::new() }
    }

    /// Bowls a ball that knocks down `pins` pins.
    #[inline]
    pub fn roll(&mut self, pins: i32) -> Result<(), Error> {
        let count = u8::try_from(pins).map_err(|_| self.refuse(pins))?;
        self.bowl(Ball::Count(count))
    }

    /// Bowls a ball that leaves the pins in `standing`. A pin known to be down cannot be among them.
    pub fn roll_standing(&mut self, standing: Pins) -> Result<(), Error> {
        self.bowl(Ball::Standing(standing))
    }

    /// Bowls a foul.
    pub fn foul(&mut self) -> Result<(), Error> {
        self.bowl(Ball::Foul)
    }

    /// Bowls a ball of any kind. One that cannot be is [`Error::InvalidRoll`].
    #[inline]
    pub fn bowl(&mut self, ball: Ball) -> Result<(), Error> {
        if self.push(ball.into()) { Ok(()) } else { Err(self.refuse(ball.value())) }
    }

    /// The final score, or [`Error::IncompleteGame`] while balls are due.
    #[inline]
    pub fn score(&self) -> Result<u16, Error> {
        if self.cursor.is_over() { Ok(self.total()) } else { Err(Error::IncompleteGame) }
    }

    /// The points earned so far: the final score if every ball still due were a miss.
    #[inline]
    pub fn total(&self) -> u16 {
        self.cursor.total
    }

    /// The best finish still possible.
    pub fn max_score(&self) -> u16 {
        let mut cursor = self.cursor;
        while cursor.advance(self.rules, Ball::Count(cursor.standing).into()) {}
        cursor.total
    }

    /// The rules that the game is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The balls so far, as they were reported. A no-tap strike keeps what really fell.
    pub fn balls(&self) -> impl Iterator<Item = Ball> + Clone {
        self.rolls.iter().map(|roll| roll.ball())
    }

    /// Bowls `roll`. Returns false, unchanged, if there can be no such ball now.
    #[inline]
    pub(crate) fn push(&mut self, roll: Roll) -> bool {
        // The cursor ends every game within `MAX_BALLS`, so there is always room.
        self.cursor.advance(self.rules, roll) && self.rolls.push(roll).is_ok()
    }

    /// Starts again, and bowls `rolls`. Returns false at the first that cannot be.
    pub(crate) fn restart(&mut self, rules: Rules, rolls: &[Roll]) -> bool {
        *self = Self::new(rules);
        self.extend(rolls)
    }

    pub(super) fn extend(&mut self, rolls: &[Roll]) -> bool {
        rolls.iter().all(|&roll| self.push(roll))
    }

    #[inline]
    fn refuse(&self, value: i32) -> Error {
        Error::InvalidRoll { index: self.rolls.len(), value }
    }
}

impl Default for Game {
    /// A game of ten-pin.
    fn default() -> Self {
        Self::new(Rules::TEN_PIN)
    }
}
