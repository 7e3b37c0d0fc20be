//! What a scoresheet shows for a ball.

use core::fmt;

use crate::sink::Sink;

/// What a scoresheet shows for one ball. `Display` writes the text for its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `X`: the first ball at a rack cleared it.
    Strike,
    /// `/`: the second ball at a rack cleared it.
    Spare,
    /// `-`: no pins.
    Miss,
    /// `F`: a foul that scored nothing. A foul in five-pin has the mark of what fell.
    Foul,
    /// A digit: this many pins. Ten, which only a third ball can have, shows as `X`.
    Count(u8),
    /// A ringed digit: this many pins, leaving a split.
    Split(u8),
    /// Five-pin's ASCII letter for a first ball: `H`, `S`, `C`, `A`, `L` or `R`.
    Letter(u8),
    /// Two digits: a ball of five-pin that is worth 10 or more, and has no other mark.
    Value(u8),
    /// `B`: a ball that a blind seat of a match did not bowl.
    Blind,
}

impl Mark {
    /// The ASCII character for the ball's box. A split gives its digit, for the display to ring.
    /// A `Value`, which one character cannot hold, gives `+`.
    #[inline(always)] // For the budget of a scoresheet.
    pub fn symbol(self) -> char {
        match self {
            Self::Strike | Self::Count(10..) | Self::Split(10..) => 'X',
            Self::Spare => '/',
            Self::Miss => '-',
            Self::Foul => 'F',
            Self::Blind => 'B',
            Self::Count(pins) | Self::Split(pins) => char::from(b'0' + pins),
            Self::Letter(letter) => letter.into(),
            Self::Value(_) => '+',
        }
    }

    pub(crate) fn is_split(self) -> bool {
        matches!(self, Self::Split(_) | Self::Letter(b'S'))
    }

    /// Writes the text of a mark that the engine has made, in which a `Value` is 10 to 15.
    pub(crate) fn write(self, sink: &mut Sink) {
        match self {
            Self::Value(value) => sink.extend(&[b'1', value.wrapping_add(b'0' - 10)]),
            _ => sink.push(self.symbol() as u8),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Value(value) => Sink::display::<3>(f, |sink| sink.number(value)),
            _ => self.symbol().fmt(f),
        }
    }
}
