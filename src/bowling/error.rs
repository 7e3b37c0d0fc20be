//! Why a bowling call was refused.

use core::fmt;

use super::{Game, Lane};

/// Why a bowling call was refused. The call has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// A ball that cannot be: negative, more than the pins standing, a fallen pin standing again,
    /// or any ball after the game's end.
    InvalidRoll {
        /// Which ball of the game, or of a correction, from 0.
        index: usize,
        /// Its count, or its mask of standing pins. A foul has 0.
        value: i32,
    },
    /// Every ball so far is valid, and more are due.
    IncompleteGame,
    /// A pin number outside 1 to 10.
    NoSuchPin {
        /// That number.
        pin: u8,
    },
    /// A mark in a score line cannot be read, or cannot be bowled.
    InvalidMark {
        /// The mark's byte offset in the line.
        index: usize,
        /// Its first character.
        mark: char,
        /// What is wrong with it.
        fault: MarkFault,
    },
    /// A score line is not UTF-8.
    NotUtf8 {
        /// The offset of the first bad byte.
        index: usize,
    },
    /// A score line is longer than [`Game::MAX_LINE_LENGTH`].
    LineTooLong,
    /// There is no ball to take back.
    NothingToUndo,
    /// The frame to correct has no ball yet, or is outside 1 to 10.
    FrameNotBowled,
    /// A correction has no ball, runs into the next frame, or leaves its frame unfinished with
    /// later frames bowled.
    NotOneFrame,
    /// A seat number is [`Lane::SEATS`] or more.
    NoSuchSeat,
    /// Nobody is in that seat.
    SeatEmpty,
    /// Somebody is in that seat already.
    SeatTaken,
    /// A handicap's percentage is above 100.
    PercentOutOfRange,
    /// The buffer cannot hold the result.
    BufferTooSmall {
        /// The bytes that it takes.
        needed: usize,
    },
    /// Saved bytes are cut short, altered or blank.
    DamagedSave,
    /// Saved bytes are intact, and in a later format than this release reads.
    NewerVersion {
        /// Their format version.
        version: u8,
    },
    /// Saved bytes are intact, but break the rules, or hold a game for a lane or the reverse.
    InvalidSave,
    /// A journal record would not fit in a page, or its payload exceeds 65,535 bytes.
    RecordTooLong,
}

/// What is wrong with a mark in a score line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MarkFault {
    /// The character is no mark.
    Unknown,
    /// It takes more pins than stand.
    TooManyPins,
    /// It follows the game's last ball.
    GameOver,
    /// A `/` that is not the second ball at a rack.
    BadSpare,
    /// A split that is not a first ball of 1 to 8 pins, or is half written.
    BadSplit,
    /// Its group began in an earlier frame.
    SpansFrames,
    /// `10` at a fresh rack.
    AmbiguousTen,
    /// An `X` set apart from the miss or foul before it.
    AmbiguousStrike,
    /// A digit that no-tap counts as a strike.
    NoTapDigit,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::InvalidRoll { index, value } => write!(
                f,
                "invalid roll {value} at index {index}: no such pins stand, or no ball is due"
            ),
            Self::IncompleteGame => f.write_str("the game is incomplete: more balls are due"),
            Self::NoSuchPin { pin } => write!(f, "there is no pin {pin}: pins are 1 to 10"),
            Self::InvalidMark { index, mark, fault } => {
                write!(f, "{mark:?} at byte {index}: {fault}")
            }
            Self::NotUtf8 { index } => write!(f, "the line is not UTF-8 at byte {index}"),
            Self::LineTooLong => {
                write!(f, "the line is longer than {} bytes", Game::MAX_LINE_LENGTH)
            }
            Self::NothingToUndo => f.write_str("there is no ball to undo"),
            Self::FrameNotBowled => f.write_str("that frame has not been bowled"),
            Self::NotOneFrame => f.write_str(
                "a correction must be one frame, and a finished one if later frames are bowled",
            ),
            Self::NoSuchSeat => write!(f, "no such seat: seats are 0 to {}", Lane::SEATS - 1),
            Self::SeatEmpty => f.write_str("nobody is in that seat"),
            Self::SeatTaken => f.write_str("that seat is taken"),
            Self::PercentOutOfRange => f.write_str("the percentage is above 100"),
            Self::BufferTooSmall { needed } => {
                write!(f, "the buffer is too small: {needed} bytes are needed")
            }
            Self::DamagedSave => f.write_str("the saved bytes are cut short, altered or blank"),
            Self::NewerVersion { version } => {
                write!(f, "saved in format {version}, which needs a later release of tallykit")
            }
            Self::InvalidSave => {
                f.write_str("the saved bytes break the rules, or hold another kind of state")
            }
            Self::RecordTooLong => f.write_str("the record is too long for a journal page"),
        }
    }
}

impl fmt::Display for MarkFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unknown => "not a mark: use X, /, -, F, a digit, or (8) for a split",
            Self::TooManyPins => "more pins than are standing",
            Self::GameOver => "the game is already over",
            Self::BadSpare => "a spare must be the second ball at a rack",
            Self::BadSplit => "a split is a first ball of 1 to 8 pins, written like (8) or S8",
            Self::SpansFrames => "this group spans two frames: a mark or a space is missing",
            Self::AmbiguousTen => "10 is ambiguous: write X for a strike, or 1- for one and a miss",
            Self::AmbiguousStrike => {
                "the frame before this X is unfinished: add its mark, or write -/ for a spare"
            }
            Self::NoTapDigit => "this many pins are a strike in no-tap: write X",
        })
    }
}

impl core::error::Error for Error {}
