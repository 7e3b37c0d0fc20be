//! Why a game is refused.

use std::fmt;

use tallykit::bowling::MarkFault;

pub struct Fault {
    pub cause: Cause,
    /// The byte of the row to put a caret under.
    pub index: Option<usize>,
}

pub enum Cause {
    Mark(MarkFault),
    /// A frame lacks a ball, and a later frame has one.
    ShortFrame(u8),
    LongFrame(u8),
    EmptyCell,
    /// Any cause that no code needs to tell from another.
    Said(String),
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: Cause::Said(cause.into()), index: None }
    }

    pub fn at(index: usize, cause: impl Into<String>) -> Self {
        Cause::Said(cause.into()).at(index)
    }
}

impl Cause {
    pub fn at(self, index: usize) -> Fault {
        Fault { cause: self, index: Some(index) }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mark(fault) => fault.fmt(f),
            Self::ShortFrame(frame) => {
                write!(
                    f,
                    "frame {frame} is not a whole frame: a ball is missing, or its cell is empty"
                )
            }
            Self::LongFrame(frame) => write!(f, "frame {frame} has too many balls"),
            Self::EmptyCell => f.write_str("this cell is empty where a ball was due; a miss is 0"),
            Self::Said(cause) => f.write_str(cause),
        }
    }
}
