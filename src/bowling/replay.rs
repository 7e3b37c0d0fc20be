//! A game's balls as the engine saw them. Score lines, scoresheets and statistics all start here.

use super::cursor::Cursor;
use super::{Ball, Game};

/// What a scoresheet shows for one ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `X`: the first ball at a rack cleared it.
    Strike,
    /// `/`: the second ball at a rack cleared it.
    Spare,
    /// `-`: no pins.
    Miss,
    /// `F`: a foul.
    Foul,
    /// A digit: this many pins. Ten, which only a third ball can have, shows as `X`.
    Count(u8),
    /// A ringed digit: this many pins, leaving a split.
    Split(u8),
}

impl Mark {
    /// The ASCII character for the ball's box. A split gives its digit, for the display to ring.
    pub fn symbol(self) -> char {
        match self {
            Self::Strike | Self::Count(10..) | Self::Split(10..) => 'X',
            Self::Spare => '/',
            Self::Miss => '-',
            Self::Foul => 'F',
            Self::Count(pins) | Self::Split(pins) => char::from(b'0' + pins),
        }
    }
}

/// One ball in its place.
pub(super) struct Step {
    pub before: Cursor,
    pub after: Cursor,
    pub mark: Mark,
    /// The pins that really fell.
    pub fell: u8,
}

impl Step {
    /// The pins that count, which for a no-tap strike are more than fell.
    pub fn pins(&self) -> u8 {
        if self.mark == Mark::Strike { self.before.standing } else { self.fell }
    }

    pub fn ends_frame(&self) -> bool {
        self.after.ball == 0
    }
}

impl Game {
    pub(super) fn replay(&self) -> impl Iterator<Item = Step> + Clone {
        let rules = self.rules();
        let mut cursor = Cursor::START;
        self.balls().map_while(move |ball| {
            let before = cursor;
            let fell = before.fell(ball)?;
            let cleared = before.is_cleared_by(rules, fell);
            let mark = match (ball, before.tries) {
                (_, 0) if cleared => Mark::Strike,
                (_, 1) if cleared => Mark::Spare,
                (Ball::Foul, _) => Mark::Foul,
                (Ball::Split(_), _) => Mark::Split(fell),
                (Ball::Standing(left), 0) if left.is_split() => Mark::Split(fell),
                _ if fell == 0 => Mark::Miss,
                _ => Mark::Count(fell),
            };
            cursor.advance(rules, ball).then_some(Step { before, after: cursor, mark, fell })
        })
    }
}
