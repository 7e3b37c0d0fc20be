//! Why a call on bowling or its storage was refused.

use core::fmt;

use crate::status::Status;

/// The largest unit of reading that a `NorFlash` driver may have.
pub(crate) const MAX_READ_SIZE: usize = 32;

/// Why a bowling call was refused. The call has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u32)] // A whole word for the tag takes a small processor the least code to copy.
pub enum Error {
    /// A ball that cannot be: negative, more than the pins standing, a fallen pin standing again,
    /// a value that five-pin's pins cannot give, or any ball after the game's end.
    InvalidRoll {
        /// Which ball of the game, or of a correction, from 0.
        index: usize,
        /// Its count, or its mask of standing pins. A plain foul has 0.
        value: i32,
    },
    /// Every ball so far is valid, and more are due.
    IncompleteGame,
    /// A pin number outside 1 to 10, or 1 to 5 in five-pin.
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
    /// A score line or a name is not UTF-8.
    NotUtf8 {
        /// The offset of the first bad byte.
        index: usize,
    },
    /// A score line is longer than [`Game::MAX_LINE_LENGTH`](crate::bowling::Game::MAX_LINE_LENGTH).
    LineTooLong,
    /// There is no ball to take back.
    NothingToUndo,
    /// The frame to correct has no ball yet, or is outside 1 to 10.
    FrameNotBowled,
    /// A correction has no ball, runs into the next frame, or leaves its frame unfinished with
    /// later frames bowled.
    NotOneFrame,
    /// A seat number is [`Lane::SEATS`](crate::bowling::Lane::SEATS) or more.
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
    /// Saved bytes are intact, but break the rules, or hold another kind of thing, such as a game
    /// where a lane or a match was wanted.
    InvalidSave,
    /// A journal record would not fit in a page, or its payload exceeds 65,535 bytes.
    RecordTooLong,
    /// A game was given no frames, or more than 10.
    FramesOutOfRange,
    /// A free strike was put in the game's last frame, or in one that it does not have.
    FreeStrikeOutOfRange,
    /// The frame to correct is a free strike.
    FreeStrike,
    /// A seat number is [`Match::SEATS`](crate::bowling::Match::SEATS) or more.
    NoSuchMatchSeat,
    /// A lane number that the match does not have, or a match of neither one lane nor two.
    NoSuchLane,
    /// A team number is neither 0 nor 1.
    NoSuchTeam,
    /// A game that is still to come or more than eight games ago, or an amendment to this one.
    NoSuchGame,
    /// A ball came on a lane of a match where nobody is up.
    NobodyUp,
    /// In a match, a pin that is known to be down would be standing.
    PinStandsAgain,
    /// A lane's last ball is no longer its bowler's last, or their seat has gone blind.
    BowlerMovedOn,
    /// A blind seat cannot be skipped or given the turn.
    SeatBlind,
    /// The seat that was given the turn has finished its game.
    NoFrameLeft,
    /// A bowler's rules cannot change after their first ball of a game.
    GameBegun,
    /// A blind score is above 450, or above 255 in a game of one frame.
    BlindOutOfRange,
    /// A name or a frame's marks in an event are longer than 24 bytes.
    TextTooLong,
    /// The frame to remove has later ones.
    NotLatestFrame,
    /// The ball whose pin is to change has not been bowled.
    NoSuchBall,
    /// The pins that a ball left are not known, so one of them cannot be changed.
    PinsUnknown,
    /// Another game could overflow the totals of the series.
    SeriesFull,
    /// A region of flash has a page size, a write size or an erased value that no store can use.
    BadGeometry,
    /// A region of flash cannot hold the fullest match while it writes the next.
    RegionTooSmall {
        /// The fewest pages of this size that can.
        pages: u32,
    },
    /// Writing failed on every page of the flash, or reading it kept failing.
    FlashFailed,
    /// The save in a region of flash was made with another page size, or with more pages.
    RegionChanged,
    /// An update's event does not follow from this match.
    OutOfStep,
    /// A repair names a frame that the bowler's game does not have, or a range that goes backwards.
    NoSuchFrame,
    /// The seat has a ball in the frame to arrive at, or in a later one.
    FrameAlreadyBowled,
    /// The seat is not blind, and has yet to bowl some frame before the one that a repair names.
    EarlierFramesDue,
    /// A bowler in mid-frame cannot change seats.
    MidFrame,
    /// A bowler's amended game is above 450, or a team's would be a total that it cannot have.
    AmendmentOutOfRange,
    /// A load failed or found no record, and a saved match has turned up since, as when a chip wakes late.
    /// The store saves nothing over it until it has been loaded.
    NotLoaded,
    /// A `NorFlash` driver's `READ_SIZE` is 0, or more than 32.
    BadReadSize {
        /// That size.
        read_size: usize,
    },
    /// *Next game* came when this game has no ball, and somebody has one to bowl.
    GameNotBegun,
    /// The bowler to amend was not seated when that game ended.
    NotInThatGame,
    /// An amendment names a team for which the bowler did not bowl that game.
    WrongTeam,
    /// Frames cannot change places between seats with different rules.
    DifferentRules,
    /// One of the frames to exchange was sat out, or was cut short by going blind.
    BlindFrame,
    /// An exchange would leave an unfinished frame before a later one.
    LeavesAGap,
    /// The frame for a substitute is before the one at which the seat's present bowler took over.
    BeforeSubstitute,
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
    /// In five-pin, a value that no standing pins add up to.
    NoSuchValue,
    /// In five-pin, a letter that is not the first ball at a rack.
    BadLetter,
    /// In five-pin, an `F` that follows no ball.
    LoneFoul,
    /// Anything but `X` where a free strike is due.
    FreeStrike,
}

impl Error {
    #[inline]
    pub(crate) fn status(self) -> Status {
        if let Self::InvalidMark { fault, .. } = self {
            fault.status()
        } else {
            self.plain_status()
        }
    }

    /// On its own, this compiles to a table.
    #[inline(never)]
    fn plain_status(self) -> Status {
        match self {
            Self::InvalidRoll { .. } => Status::InvalidRoll,
            Self::NoSuchPin { .. } => Status::NoSuchPin,
            Self::IncompleteGame => Status::IncompleteGame,
            Self::InvalidMark { .. } => Status::UnknownMark,
            Self::NotUtf8 { .. } => Status::NotUtf8,
            Self::LineTooLong => Status::TooLong,
            Self::NothingToUndo => Status::NothingToUndo,
            Self::FrameNotBowled => Status::FrameNotBowled,
            Self::NotOneFrame => Status::NotOneFrame,
            Self::NoSuchSeat | Self::NoSuchMatchSeat => Status::NoSuchSeat,
            Self::SeatEmpty => Status::SeatEmpty,
            Self::SeatTaken => Status::SeatTaken,
            Self::PercentOutOfRange => Status::HandicapOutOfRange,
            Self::BufferTooSmall { .. } => Status::BufferTooSmall,
            Self::DamagedSave => Status::DamagedSave,
            Self::NewerVersion { .. } => Status::NewerVersion,
            Self::InvalidSave => Status::InvalidSave,
            Self::RecordTooLong => Status::RecordTooLong,
            Self::BadGeometry | Self::BadReadSize { .. } => Status::BadGeometry,
            Self::RegionTooSmall { .. } => Status::RegionTooSmall,
            Self::FlashFailed => Status::FlashFailed,
            Self::RegionChanged => Status::RegionChanged,
            Self::NotLoaded => Status::NotLoaded,
            Self::OutOfStep => Status::OutOfStep,
            Self::NoSuchFrame => Status::NoSuchFrame,
            Self::FrameAlreadyBowled => Status::FrameAlreadyBowled,
            Self::EarlierFramesDue => Status::EarlierFramesDue,
            Self::MidFrame => Status::MidFrame,
            Self::AmendmentOutOfRange => Status::AmendmentOutOfRange,
            Self::GameNotBegun => Status::GameNotBegun,
            Self::NotInThatGame => Status::NotInThatGame,
            Self::WrongTeam => Status::WrongTeam,
            Self::DifferentRules => Status::DifferentRules,
            Self::BlindFrame => Status::BlindFrame,
            Self::LeavesAGap => Status::LeavesAGap,
            Self::BeforeSubstitute => Status::BeforeSubstitute,
            Self::NoSuchLane => Status::NoSuchLane,
            Self::NoSuchTeam => Status::NoSuchTeam,
            Self::NoSuchGame => Status::NoSuchGame,
            Self::NobodyUp => Status::NobodyUp,
            Self::PinStandsAgain => Status::PinStandsAgain,
            Self::BowlerMovedOn => Status::BowlerMovedOn,
            Self::SeatBlind => Status::SeatBlind,
            Self::NoFrameLeft => Status::NoFrameLeft,
            Self::GameBegun => Status::GameBegun,
            Self::BlindOutOfRange => Status::BlindOutOfRange,
            Self::TextTooLong => Status::TextTooLong,
            Self::NotLatestFrame => Status::NotLatestFrame,
            Self::NoSuchBall => Status::NoSuchBall,
            Self::PinsUnknown => Status::PinsUnknown,
            Self::SeriesFull => Status::SeriesFull,
            Self::FramesOutOfRange => Status::FramesOutOfRange,
            Self::FreeStrikeOutOfRange => Status::FreeStrikeOutOfRange,
            Self::FreeStrike => Status::FreeStrike,
        }
    }

    pub(crate) fn too_small(needed: usize) -> Self {
        Self::BufferTooSmall { needed }
    }
}

impl MarkFault {
    fn status(self) -> Status {
        match self {
            Self::Unknown => Status::UnknownMark,
            Self::TooManyPins | Self::GameOver | Self::NoSuchValue => Status::InvalidRoll,
            Self::BadSpare => Status::BadSpare,
            Self::BadSplit => Status::BadSplit,
            Self::SpansFrames => Status::SpansFrames,
            Self::AmbiguousTen => Status::AmbiguousTen,
            Self::AmbiguousStrike => Status::AmbiguousStrike,
            Self::NoTapDigit => Status::NoTapDigit,
            Self::BadLetter => Status::BadLetter,
            Self::LoneFoul => Status::LoneFoul,
            Self::FreeStrike => Status::FreeStrike,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (message, rest) = (self.status().message(), self.status().rest());
        match *self {
            Self::InvalidRoll { index, value } => {
                write!(f, "invalid roll {value} at index {index}{rest}")
            }
            Self::NoSuchPin { pin } => write!(f, "pin {pin}{rest}"),
            Self::NoSuchSeat => f.write_str(self.status().subject()),
            Self::InvalidMark { index, mark, fault } => {
                write!(f, "{mark:?} at byte {index}: {fault}")
            }
            Self::NotUtf8 { index } => write!(f, "byte {index}: {message}"),
            Self::BufferTooSmall { needed } => write!(f, "{message}: {needed} bytes are needed"),
            Self::RegionTooSmall { pages } => write!(f, "{message}: it needs {pages} pages"),
            Self::BadReadSize { read_size } => {
                write!(f, "the driver's READ_SIZE is {read_size}, and must be 1 to {MAX_READ_SIZE}")
            }
            Self::NewerVersion { version } => write!(f, "bytes in format {version}{rest}"),
            _ => f.write_str(message),
        }
    }
}

impl fmt::Display for MarkFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            // C has one status for these three.
            Self::TooManyPins => "more pins than are standing",
            Self::GameOver => "the game is already over",
            Self::NoSuchValue => "no standing pins add up to that: a value over 9 is written [12]",
            _ => self.status().message(),
        })
    }
}

impl core::error::Error for Error {}
