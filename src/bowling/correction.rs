//! Taking back a ball, and replacing a frame.

use core::ops::Range;

use super::ball::Roll;
use super::rules::MAX_FRAME_BALLS;
use super::{Ball, Error, Game};

impl Game {
    /// Takes back the last ball.
    pub fn undo(&mut self) -> Result<(), Error> {
        let (_, kept) = self.rolls.split_last().ok_or(Error::NothingToUndo)?;
        let mut game = Self::default();
        game.restart(self.rules(), kept);
        *self = game;
        Ok(())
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
        self.replace(frame, Replacement::Rolls(&frame_rolls(balls.iter().map(|&ball| ball.into()))))
    }

    /// Like [`correct`](Self::correct), from the frame's marks as typed on a keypad, such as `9/`.
    pub fn correct_marks(&mut self, frame: u8, marks: impl AsRef<[u8]>) -> Result<(), Error> {
        self.replace(frame, Replacement::Marks(marks.as_ref()))
    }

    /// Bowls the game again with another `frame`, and keeps it if all goes well.
    pub(crate) fn replace(&mut self, frame: u8, replacement: Replacement) -> Result<(), Error> {
        let span = self.frame_span(frame);
        let (Some(earlier), Some(later), false) =
            (self.rolls.get(..span.start), self.rolls.get(span.end..), span.is_empty())
        else {
            return Err(Error::FrameNotBowled);
        };
        let mut game = Self::default();
        game.restart(self.rules(), earlier);
        match replacement {
            Replacement::Marks(marks) => game.read_line(marks)?,
            Replacement::Rolls(rolls) => {
                for (index, &roll) in rolls.iter().enumerate() {
                    if game.cursor.frame == frame && !game.cursor.is_over() {
                        return Err(Error::NotOneFrame);
                    }
                    if !game.push(roll) {
                        return Err(Error::InvalidRoll { index, value: roll.value().into() });
                    }
                }
            }
        }
        // The latest frame may be left in play.
        let in_play = game.cursor.ball() > 0;
        if game.cursor.frames_begun() != frame || (in_play && !later.is_empty()) {
            return Err(Error::NotOneFrame);
        }
        // Each later frame starts at a fresh rack, so its balls mean what they meant before.
        game.extend(later);
        *self = game;
        Ok(())
    }

    /// Which of the game's balls are in `frame`, counted from 1.
    pub(super) fn frame_span(&self, frame: u8) -> Range<usize> {
        let mut span = 0..0;
        for number in self.replay().map(|step| step.frame + 1) {
            span.start += usize::from(number < frame);
            span.end += usize::from(number <= frame);
        }
        span
    }
}

/// The new balls of a frame.
#[derive(Clone, Copy)]
pub(crate) enum Replacement<'a> {
    Rolls(&'a [Roll]),
    Marks(&'a [u8]),
}

/// A frame's balls, and one more if there are too many, for `replace` to refuse.
pub(crate) fn frame_rolls(
    mut balls: impl Iterator<Item = Roll>,
) -> heapless::Vec<Roll, { MAX_FRAME_BALLS + 1 }, u8> {
    let mut rolls = heapless::Vec::new();
    let _ = balls.try_for_each(|roll| rolls.push(roll));
    rolls
}
