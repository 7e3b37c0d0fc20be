//! Taking back a ball, and replacing a frame.

use super::{Ball, Error, Game};

impl Game {
    /// Takes back the last ball.
    pub fn undo(&mut self) -> Result<(), Error> {
        let kept = self.rolls.len().checked_sub(1).ok_or(Error::NothingToUndo)?;
        let mut game = Self::new(self.rules());
        self.balls().take(kept).try_for_each(|ball| game.bowl(ball))?;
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
        self.rebowl(frame, |game| {
            for (index, &ball) in balls.iter().enumerate() {
                if game.cursor.frame == frame && !game.cursor.is_over() {
                    return Err(Error::NotOneFrame);
                }
                game.bowl(ball).or(Err(Error::InvalidRoll { index, value: ball.value() }))?;
            }
            Ok(())
        })
    }

    /// Like [`correct`](Self::correct), from the frame's marks as typed on a keypad, such as `9/`.
    pub fn correct_marks(&mut self, frame: u8, marks: impl AsRef<[u8]>) -> Result<(), Error> {
        self.rebowl(frame, |game| game.read_line(marks.as_ref()))
    }

    /// Bowls the game again, with `replace` standing in for `frame`, and keeps it if all goes well.
    fn rebowl(
        &mut self,
        frame: u8,
        replace: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (before, count) = self.frame_span(frame);
        if count == 0 {
            return Err(Error::FrameNotBowled);
        }
        let mut game = Self::new(self.rules());
        self.balls().take(before).try_for_each(|ball| game.bowl(ball))?;
        replace(&mut game)?;

        let (finished, into_next) = (game.cursor.frame, game.cursor.ball > 0);
        let whole = finished == frame && !into_next;
        let in_play = finished < frame && into_next;
        let latest = before + count == self.rolls.len();
        if !(whole || (in_play && latest)) {
            return Err(Error::NotOneFrame);
        }
        // Each later frame starts at a fresh rack, so its balls mean what they meant before.
        self.balls().skip(before + count).try_for_each(|ball| game.bowl(ball))?;
        *self = game;
        Ok(())
    }

    /// How many balls come before `frame`, counted from 1, and how many are in it.
    pub(super) fn frame_span(&self, frame: u8) -> (usize, usize) {
        let (mut before, mut count) = (0, 0);
        for number in self.replay().map(|step| step.before.frame + 1) {
            before += usize::from(number < frame);
            count += usize::from(number == frame);
        }
        (before, count)
    }
}
