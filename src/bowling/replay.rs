//! A game's balls as the engine saw them. Score lines, scoresheets and statistics all start here.

use super::ball::Roll;
use super::cursor::Cursor;
use super::{Game, Pins, Rules};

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
    /// A rule set of a later release may use other characters.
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

/// Bowls a game again, one ball at a time.
#[derive(Clone)]
pub(super) struct Replay<'a> {
    rolls: core::slice::Iter<'a, Roll>,
    rules: Rules,
    /// Where the game stands after the latest step.
    pub cursor: Cursor,
}

/// One ball in its place.
pub(super) struct Step {
    /// Its frame and its place in that frame, both from 0.
    pub frame: u8,
    pub ball: u8,
    /// Whether it was the first at its rack.
    pub first: bool,
    pub mark: Mark,
    /// The pins that really fell, and those that count, which for a no-tap strike are more.
    pub fell: u8,
    pub pins: u8,
}

impl Replay<'_> {
    /// Whether the latest step finished its frame.
    pub fn ended_frame(&self) -> bool {
        self.cursor.ball() == 0
    }
}

impl Iterator for Replay<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let roll = *self.rolls.next()?;
        let (Cursor { frame, tries, standing, .. }, ball) = (self.cursor, self.cursor.ball());
        let fell = self.cursor.fell(roll)?;
        let cleared = self.cursor.is_cleared_by(self.rules, fell);
        let mark = match (roll.kind(), tries) {
            (_, 0) if cleared => Mark::Strike,
            (_, 1) if cleared => Mark::Spare,
            (Roll::FOUL, _) => Mark::Foul,
            (Roll::SPLIT, _) => Mark::Split(fell),
            (Roll::STANDING, 0) if Pins(roll.value()).is_split() => Mark::Split(fell),
            _ if fell == 0 => Mark::Miss,
            _ => Mark::Count(fell),
        };
        let pins = if cleared { standing } else { fell };
        let step = Step { frame, ball, first: tries == 0, mark, fell, pins };
        self.cursor.advance(self.rules, roll).then_some(step)
    }
}

impl Game {
    pub(super) fn replay(&self) -> Replay<'_> {
        Replay { rolls: self.rolls.iter(), rules: self.rules(), cursor: Cursor::START }
    }
}
