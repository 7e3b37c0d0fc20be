//! Why letter data or a word was refused.

use core::fmt;

use super::tile::Tile;
use crate::status::Status;

/// Why a call was refused, and where. `Display` gives both in a sentence.
///
/// ```
/// use tallykit::letters::{Alphabet, Cause, Place};
///
/// let error = Alphabet::parse("1: A E\n2: D A").unwrap_err();
/// assert_eq!(error.cause(), Cause::TwoScores);
/// assert_eq!(error.place(), Place::Line { line: 2, index: 12 });
/// assert_eq!(error.to_string(), "line 2: \"a\" has two scores: it is already worth 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    cause: Cause,
    place: Place,
    subject: Subject,
}

/// What is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// A score is outside 0 to 255.
    ScoreOutOfRange,
    /// A letter or tile is given two scores.
    TwoScores,
    /// The 26-entry table was given something other than A to Z.
    OutsideAToZ,
    /// A tile holds something that is not a letter.
    NotALetter,
    /// Letters run together where tiles need separating, as in `1: A EIOU` or `8: JX`.
    RunTogether,
    /// There are more than [`Alphabet::MAX_TILES`](super::Alphabet::MAX_TILES) tiles.
    TooManyTiles,
    /// There are more than [`Alphabet::MAX_SPELLINGS`](super::Alphabet::MAX_SPELLINGS) spellings.
    TooManySpellings,
    /// A spelling already means something else, or stands for too many tiles or too few.
    BadSpelling,
    /// A line is in none of the forms.
    UnreadableLine,
    /// The data has no tile at all.
    NoTiles,
    /// A letter has no tile in this alphabet.
    UnknownLetter,
    /// No built-in language has this code.
    UnknownLanguage,
    /// The bytes are not UTF-8 text.
    NotUtf8,
    /// The input exceeds [`Alphabet::MAX_TEXT_LENGTH`](super::Alphabet::MAX_TEXT_LENGTH) or [`Alphabet::MAX_WORD_LENGTH`](super::Alphabet::MAX_WORD_LENGTH),
    /// or a hand for a lexicon has over 32 tiles.
    TooLong,
    /// A score or a count is not a whole number.
    NotWhole,
    /// A count is outside 0 to 255.
    CountOutOfRange,
    /// A tile is given two counts.
    TwoCounts,
    /// Rows have counts, or several numbers, and no header says which are the points.
    NoHeader,
    /// A header has two columns for the same thing.
    TwoColumns,
    /// Groups, entries and rows are mixed in one text.
    MixedForms,
    /// An apostrophe may be part of a tile, or a quotation mark.
    UnclearApostrophe,
    /// A word such as `and` is in a list of tiles.
    StrayWord,
    /// A bag was asked for, but a tile has no count.
    NoCount,
    /// The hand has neither a tile of the word nor a blank for it.
    NotInHand,
    /// The buffer cannot hold the saved alphabet. One of `Alphabet::MAX_SAVE_LENGTH` bytes always can.
    BufferTooSmall,
    /// Saved bytes are cut short, altered or blank.
    DamagedSave,
    /// Saved bytes are intact, and in a later format than this release reads.
    NewerVersion,
    /// Saved bytes are intact, but are not an alphabet, or not a lexicon.
    InvalidSave,
    /// A lexicon was built for other letters than this alphabet's.
    OtherTiles,
}

/// Where it is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// The input as a whole.
    Whole,
    /// In this group or [`Item`](super::Item), from 0.
    Group(usize),
    /// In an alphabet's text.
    Line {
        /// The line, from 1.
        line: u32,
        /// The byte offset in the whole text.
        index: usize,
    },
    /// At this byte offset in the word.
    Word(usize),
    /// At this byte offset in the hand.
    Hand(usize),
    /// At this tile, from 0, of a word that was given as tiles.
    WordTile(usize),
    /// At this tile, from 0, of a hand that was given as tiles.
    HandTile(usize),
}

/// What an error's message names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Subject {
    Nothing,
    Score(i32),
    Letter(char),
    /// A tile, and its first letter as it was typed.
    Tile(Tile, char),
}

impl Error {
    /// What is wrong.
    pub const fn cause(&self) -> Cause {
        self.cause
    }

    /// Where it is wrong.
    pub const fn place(&self) -> Place {
        self.place
    }

    /// The character at fault, if there is one. For a tile it is the first.
    pub const fn letter(&self) -> Option<char> {
        match self.subject {
            Subject::Letter(letter) | Subject::Tile(_, letter) => Some(letter),
            _ => None,
        }
    }

    /// The score or count that is out of range, if that is the cause.
    pub const fn score(&self) -> Option<i32> {
        if let Subject::Score(score) = self.subject { Some(score) } else { None }
    }

    /// The same error with [`Place::Whole`], for a caller that names the place in its own terms.
    pub const fn without_place(self) -> Self {
        Self { place: Place::Whole, ..self }
    }

    pub(super) const fn new(cause: Cause, place: Place, subject: Subject) -> Self {
        Self { cause, place, subject }
    }

    pub(super) const fn whole(cause: Cause) -> Self {
        Self::new(cause, Place::Whole, Subject::Nothing)
    }

    /// An error at a byte offset. Its place is in a word, unless [`within`](Self::within) changes that.
    pub(super) const fn at(index: usize, cause: Cause, subject: Subject) -> Self {
        Self::new(cause, Place::Word(index), subject)
    }

    pub(super) fn about(tile: Tile, cause: Cause) -> Self {
        let first = tile.letters().next().unwrap_or_default();
        Self::new(cause, Place::Whole, Subject::Tile(tile, first))
    }

    pub(super) fn placed(self, place: Place) -> Self {
        Self { place, ..self }
    }

    /// Turns the offset of an error from [`at`](Self::at) into another kind of place.
    pub(super) fn within(self, place: impl FnOnce(usize) -> Place) -> Self {
        match self.place {
            Place::Word(index) => Self { place: place(index), ..self },
            _ => self,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Whole => Ok(()),
            Place::Group(index) => write!(f, "group {index}: "),
            Place::Line { line, .. } => write!(f, "line {line}: "),
            Place::Word(index) => write!(f, "byte {index} of the word: "),
            Place::Hand(index) => write!(f, "byte {index} of the hand: "),
            Place::WordTile(index) => write!(f, "tile {index} of the word: "),
            Place::HandTile(index) => write!(f, "tile {index} of the hand: "),
        }?;
        let status = self.cause.status();
        let rest = status.rest();
        match self.subject {
            Subject::Nothing => f.write_str(status.message()),
            Subject::Score(score) => write!(f, "{score}{rest}"),
            // The code point tells a Latin letter from its Greek or Cyrillic look-alike.
            Subject::Letter(letter) => write!(f, "{letter:?} (U+{:04X}){rest}", u32::from(letter)),
            Subject::Tile(tile, _) if self.cause != Cause::TwoScores => {
                write!(f, "\"{tile}\"{rest}")
            }
            Subject::Tile(tile, _) => {
                write!(f, "\"{tile}\"{rest}: it is already worth {}", tile.points())
            }
        }
    }
}

impl Cause {
    pub(crate) fn status(self) -> Status {
        match self {
            Self::ScoreOutOfRange => Status::ScoreOutOfRange,
            Self::TwoScores => Status::TwoScores,
            Self::OutsideAToZ => Status::OutsideAToZ,
            Self::NotALetter => Status::NotALetter,
            Self::RunTogether => Status::RunTogether,
            Self::TooManyTiles => Status::TooManyTiles,
            Self::TooManySpellings => Status::TooManySpellings,
            Self::BadSpelling => Status::BadSpelling,
            Self::UnreadableLine => Status::UnreadableLine,
            Self::NoTiles => Status::NoTiles,
            Self::UnknownLetter => Status::UnknownLetter,
            Self::UnknownLanguage => Status::UnknownLanguage,
            Self::NotUtf8 => Status::NotUtf8,
            Self::TooLong => Status::TooLong,
            Self::NotWhole => Status::NotWhole,
            Self::CountOutOfRange => Status::CountOutOfRange,
            Self::TwoCounts => Status::TwoCounts,
            Self::NoHeader => Status::NoHeader,
            Self::TwoColumns => Status::TwoColumns,
            Self::MixedForms => Status::MixedForms,
            Self::UnclearApostrophe => Status::UnclearApostrophe,
            Self::StrayWord => Status::StrayWord,
            Self::NoCount => Status::NoCount,
            Self::NotInHand => Status::NotInHand,
            Self::BufferTooSmall => Status::BufferTooSmall,
            Self::DamagedSave => Status::DamagedSave,
            Self::NewerVersion => Status::NewerVersion,
            Self::InvalidSave => Status::InvalidSave,
            Self::OtherTiles => Status::OtherTiles,
        }
    }
}

impl core::error::Error for Error {}
