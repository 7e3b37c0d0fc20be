//! `Game`: every method that Rust has for one bowler.

use core::fmt;

use super::card::{
    self, Card, Frame, FrameBall, HoldsCard, LastBall, NextBall, Pinsetter, Replacement, Statistics,
};
use super::engine::{Ball, FRAMES, Pins, Roll, Rules};
use super::saved::Saved;
use crate::error::Error;
use crate::sink::Sink;

type Rolls = heapless::Vec<Roll, { card::MAX_BALLS }, u8>;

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
pub struct Game(Card<Rolls>);

impl Game {
    /// The most balls in a game, under any rules.
    pub const MAX_BALLS: usize = card::MAX_BALLS;
    /// The longest score line that is read, in bytes.
    pub const MAX_LINE_LENGTH: usize = card::MAX_LINE_LENGTH;
    /// A buffer of this many bytes holds any saved game.
    pub const MAX_SAVE_LENGTH: usize = 96;

    /// A game with no ball bowled.
    #[inline]
    pub const fn new(rules: Rules) -> Self {
        Self(Card::new(rules))
    }

    /// Reads a score line, which may stop mid-game. A fault is [`Error::InvalidMark`].
    ///
    /// ```
    /// use tallykit::bowling::{Game, Rules};
    ///
    /// let game = Game::parse(Rules::TEN_PIN, "x, 73, S8/, G9")?;
    /// assert_eq!(game.to_string(), "X 7/ (8)/ -9");
    /// # Ok::<(), tallykit::bowling::Error>(())
    /// ```
    pub fn parse(rules: Rules, line: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut game = Self::new(rules);
        game.0.read_line(line.as_ref(), 0)?;
        Ok(game)
    }

    /// Bowls a ball that knocks down `pins` pins.
    #[cfg_attr(not(size_build), inline(always))]
    pub fn roll(&mut self, pins: i32) -> Result<(), Error> {
        if self.0.push_count(pins) { Ok(()) } else { Err(self.0.refuse(pins)) }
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
    pub fn bowl(&mut self, ball: Ball) -> Result<(), Error> {
        if self.0.push(ball.into()) { Ok(()) } else { Err(self.0.refuse(ball.value())) }
    }

    /// Takes back the last ball.
    pub fn undo(&mut self) -> Result<(), Error> {
        self.0.undo()
    }

    /// Replaces the balls of `frame`, counted from 1. Every other frame keeps its own.
    ///
    /// Only the latest frame may be left unfinished, so correcting the tenth can finish or reopen
    /// the game.
    ///
    /// ```
    /// use tallykit::bowling::{Ball, Game, Rules};
    ///
    /// let mut game = Game::parse(Rules::TEN_PIN, "X 72 X")?;
    /// game.correct(1, &[Ball::Count(9), Ball::Count(1)])?;
    /// game.correct_marks(2, "7/")?;
    /// assert_eq!(game.to_string(), "9/ 7/ X");
    /// # Ok::<(), tallykit::bowling::Error>(())
    /// ```
    pub fn correct(&mut self, frame: u8, balls: &[Ball]) -> Result<(), Error> {
        let rolls = card::FrameRolls::first_of(balls.iter().map(|&ball| ball.into()));
        self.0.replace(frame, Replacement::Rolls(&rolls))
    }

    /// Like [`correct`](Self::correct), from the frame's marks as typed on a keypad, such as `9/`.
    pub fn correct_marks(&mut self, frame: u8, marks: impl AsRef<[u8]>) -> Result<(), Error> {
        self.0.replace(frame, Replacement::Marks(marks.as_ref()))
    }

    /// The final score, or [`Error::IncompleteGame`] while balls are due.
    #[inline]
    pub fn score(&self) -> Result<u16, Error> {
        self.0.score()
    }

    /// The points earned so far: the final score if every ball still due were a miss. So it has
    /// the free strikes that are still to come.
    #[inline]
    pub fn total(&self) -> u16 {
        self.0.total()
    }

    /// What five-pin's fouls have taken from the total: 15 each, as far as there are points to take.
    pub fn penalty(&self) -> u16 {
        self.0.penalty()
    }

    /// The best finish still possible.
    pub fn max_score(&self) -> u16 {
        self.0.max_score()
    }

    /// The rules that the game is played under.
    pub fn rules(&self) -> Rules {
        self.0.rules
    }

    /// The balls so far, as they were reported. A no-tap strike keeps what really fell.
    pub fn balls(&self) -> impl Iterator<Item = Ball> + Clone {
        self.0.balls().map(Roll::ball)
    }

    /// The ten frames as a display shows them now. Those past the end of a shorter game stay empty.
    pub fn scoresheet(&self) -> [Frame; FRAMES] {
        self.0.scoresheet()
    }

    /// The balls of `frame`, counted from 1. A frame that has not begun has none.
    pub fn frame_balls(&self, frame: u8) -> impl Iterator<Item = FrameBall> + Clone {
        self.0.frame_balls(frame).into_iter()
    }

    /// The ball that is due, or `None` once the game is over.
    pub fn next_ball(&self) -> Option<NextBall> {
        self.0.next_ball()
    }

    /// What the last ball did, or `None` before the first.
    pub fn last_ball(&self) -> Option<LastBall> {
        self.0.last_ball()
    }

    /// What the pinsetter does now. After the last ball it sets a fresh rack for the next game.
    ///
    /// It answers for the balls on record. After an undo, a correction or a load, the deck may
    /// show something else: set the pins that the next ball names.
    pub fn pinsetter(&self) -> Pinsetter {
        self.0.pinsetter()
    }

    /// The game's counts so far.
    pub fn statistics(&self) -> Statistics {
        self.0.statistics()
    }

    /// Saves the game at the start of `buffer`, and returns how many bytes it took.
    ///
    /// ```
    /// use tallykit::bowling::{Error, Game, Rules};
    ///
    /// let game = Game::parse(Rules::DUCKPIN, "X 721")?;
    /// let mut bytes = [0; Game::MAX_SAVE_LENGTH];
    /// let length = game.save(&mut bytes)?;
    /// assert_eq!(Game::load(&bytes[..length]), Ok(game));
    /// assert_eq!(Game::load(&bytes[..length - 1]), Err(Error::DamagedSave));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize, Error> {
        Sink::fill(buffer, |sink| self.0.save(sink)).map_err(Error::too_small)
    }

    /// Loads exactly the bytes that [`save`](Self::save) wrote, and checks them against the rules.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let mut game = Self::default();
        game.0.load(bytes)?;
        Ok(game)
    }

    pub(super) fn copy_of(card: &card::PlainCard) -> Self {
        let &Card { rules, position, tally, .. } = card;
        Self(Card {
            rules,
            position,
            tally,
            rolls: Rolls::from_slice(&card.rolls).unwrap_or_default(),
        })
    }
}

impl Default for Game {
    /// A game of ten-pin.
    fn default() -> Self {
        Self::new(Rules::TEN_PIN)
    }
}

/// Writes the score line, such as `X 72 (8)/ F9`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sink::display::<{ card::MAX_FORMAT_LENGTH }>(f, |sink| self.0.write_line(sink))
    }
}

impl HoldsCard for Game {
    type Rolls = Rolls;
    const EMPTY: Self = Self::new(Rules::TEN_PIN);

    fn card(&self) -> &Card<Rolls> {
        &self.0
    }

    fn card_mut(&mut self) -> &mut Card<Rolls> {
        &mut self.0
    }
}
