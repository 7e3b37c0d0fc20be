//! One mark of a score line, as people type it.

use crate::bowling::engine::{Rack, roll_of_letter};
use crate::error::MarkFault;
use crate::text::{self, Text};

/// A mark on its own, before the game gives it a meaning.
#[derive(Clone, Copy)]
pub(super) enum TypedMark {
    Cross,
    Slash,
    Foul,
    /// A count, which in five-pin may have two digits.
    Digit(u8),
    Split(u8),
    /// A letter that stands for a first ball of five-pin.
    Letter(u8),
}

impl TypedMark {
    /// Reads the mark that starts with `first`. A split or a value in brackets takes more from `rest`.
    #[inline(never)]
    pub fn read(first: char, rest: &mut Text, rack: Rack) -> Result<Self, MarkFault> {
        Ok(match first {
            // The times sign, Greek chi and Cyrillic ha all look like an X.
            'X' | 'x' | '×' | '\u{3A7}' | '\u{3C7}' | '\u{425}' | '\u{445}' => Self::Cross,
            '/' => Self::Slash,
            _ if rack == Rack::FivePins && roll_of_letter(first).is_some() => {
                Self::Letter(first as u8)
            }
            '[' if rack == Rack::FivePins => {
                Self::Digit(bracketed(rest).ok_or(MarkFault::Unknown)?)
            }
            'F' | 'f' => Self::Foul,
            'G' | 'g' => Self::Digit(0),
            _ if text::is_dash(first) => Self::Digit(0),
            '0'..='9' => Self::Digit(first as u8 - b'0'),
            '①'..='⑨' => Self::Split((first as u32 - '①' as u32) as u8 + 1),
            'S' | 's' | '(' => match rest.next() {
                Some('1') if rest.peek() == Some('0') => return Err(MarkFault::AmbiguousTen),
                Some(digit @ '0'..='9') if first != '(' || rest.next() == Some(')') => {
                    Self::Split(digit as u8 - b'0')
                }
                _ => return Err(MarkFault::BadSplit),
            },
            _ => return Err(MarkFault::Unknown),
        })
    }
}

/// One or two digits, and the closing bracket.
fn bracketed(rest: &mut Text) -> Option<u8> {
    let digit = |c: char| c.to_digit(10).map(|digit| digit as u8);
    match (digit(rest.next()?)?, rest.next()?) {
        (value, ']') => Some(value),
        (tens, ones) => Some(10 * tens + digit(ones)?).filter(|_| rest.next() == Some(']')),
    }
}
