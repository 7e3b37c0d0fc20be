//! Every way in which a call can fail: its number in C, and its message.
//!
//! This is the one place where the messages are written. Rust's errors display them,
//! `tally_status_message` returns them, and `build.rs` makes the header's constants of them.

#![allow(dead_code, reason = "Rust, C and the build script each use a part of this")]

/// A message may come in two parts, so that a Rust error can put a fact in place of the first.
macro_rules! statuses {
    ($($name:ident = $code:literal, $subject:literal $($rest:literal)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Status {
            $($name = $code,)*
        }

        impl Status {
            pub fn subject(self) -> &'static str {
                match self {
                    $(Self::$name => $subject,)*
                }
            }

            /// The message without its subject.
            pub fn rest(self) -> &'static str {
                match self {
                    $(Self::$name => concat!($($rest)?),)*
                }
            }

            pub fn message(self) -> &'static str {
                match self {
                    $(Self::$name => concat!($subject, $($rest)?),)*
                }
            }

            /// The message for C's number, with a closing NUL.
            pub fn c_message(code: i32) -> &'static str {
                match code {
                    0 => "success\0",
                    $($code => concat!($subject, $($rest,)? "\0"),)*
                    _ => "unknown status\0",
                }
            }

            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

statuses! {
    InvalidRoll = 1, "invalid roll" ": no such pins stand, or no ball is due";
    IncompleteGame = 2, "the game is incomplete: more balls are due";
    NullPointer = 3, "a pointer is NULL";
    Uninitialized = 4, "the state is not initialised";
    CorruptState = 5, "the state has been overwritten";
    BufferTooSmall = 6, "the buffer is too small";
    TooLong = 7, "too long: a score line, word or hand may have 1 KiB, an alphabet's text 64 KiB, and a hand for a lexicon 32 tiles";
    NotUtf8 = 8, "the text is not UTF-8: save it in that encoding";
    UnknownRules = 9, "no rule set has that number";
    UnknownMark = 10, "not a mark: use X, /, -, F, a digit, or (8) for a split; five-pin also has H, S, C, A, L, R and [12]";
    BadSpare = 11, "a spare must be the second ball at a rack";
    BadSplit = 12, "a split is a first ball of 1 to 8 pins, written like (8) or S8";
    SpansFrames = 13, "this group spans two frames: a mark or a space is missing";
    AmbiguousTen = 14, "10 is ambiguous: write X for a strike, or 1- for one and a miss";
    AmbiguousStrike = 15, "the frame before this X is unfinished: add its mark, or write -/ for a spare";
    NoTapDigit = 16, "this many pins are a strike in no-tap: write X";
    NothingToUndo = 17, "there is no ball to undo";
    FrameNotBowled = 18, "that frame has not been bowled";
    NotOneFrame = 19, "a correction must be one frame, and a finished one if later frames are bowled";
    NoSuchSeat = 20, "no such seat: seats are 0 to 7" ", or 0 to 15 in a match";
    SeatEmpty = 21, "nobody is in that seat";
    SeatTaken = 22, "that seat is taken";
    HandicapOutOfRange = 23, "a basis, an average or a lane's handicap must be 0 to 65535, a match's -32768 to 32767, and a percentage 0 to 100";
    DamagedSave = 24, "the saved bytes are cut short, altered or blank";
    NewerVersion = 25, "the saved bytes" " need a later release of tallykit";
    InvalidSave = 26, "the saved bytes break the rules, or hold another kind of state";
    NoRecord = 27, "nothing has been saved in this flash";
    RecordTooLong = 28, "the record is too long for its place in flash";
    ScoreOutOfRange = 29, "a score" " is out of range: scores are 0 to 255";
    TwoScores = 30, "a letter" " has two scores";
    OutsideAToZ = 31, "a letter" " is outside A to Z: use an alphabet for other letters";
    NotALetter = 32, "something in a tile" " is not a letter";
    RunTogether = 33, "a tile" " starts letters that run together: put a space between tiles, or double quotes around one such as \"CH\"";
    TooManyTiles = 34, "a tile" " is past the limit of 64 tiles";
    TooManySpellings = 35, "a spelling" " is past the limit of 96 spellings";
    BadSpelling = 36, "a line" " starts a spelling that already means something else, or is not one to three tiles";
    UnreadableLine = 37, "expected a group like \"2: D G\", an entry like \"d: 2\", a row that fits its header, or a spelling like \"É = E\"";
    NoTiles = 38, "there is no group of letters, such as \"2: D G\"";
    UnknownLetter = 39, "a letter" " has no tile";
    BadHand = 40, "the hand holds something that is neither a tile nor a blank";
    UnknownLanguage = 41, "no built-in language has that code";
    FramesOutOfRange = 42, "a game has 1 to 10 frames";
    FreeStrikeOutOfRange = 43, "a free strike must be in a frame before the game's last";
    FreeStrike = 44, "that frame is a free strike: it is written X, and cannot be changed";
    BadLetter = 45, "a letter is for the first ball at a rack";
    LoneFoul = 46, "in five-pin, F follows the ball that fouled: write -F for a miss";
    NoSuchLane = 47, "no such lane: a match has one lane or two, numbered from 0";
    NoSuchTeam = 48, "no such team: teams are 0 and 1";
    NoSuchGame = 49, "no totals are kept for that game: ask for this one or one of the eight before, and amend only those eight";
    NobodyUp = 50, "nobody is up on that lane: wait for a bowler, resume one, or start the next game";
    PinStandsAgain = 51, "a fallen pin stands again: respot the pins, or change that pin of the earlier ball";
    BowlerMovedOn = 52, "that ball's bowler has since bowled on the other lane, or gone blind: undo there first, or correct the frame";
    SeatBlind = 53, "that seat is blind: resume it first";
    NoFrameLeft = 54, "that bowler has finished this game";
    GameBegun = 55, "that bowler has begun this game: change their rules before their first ball";
    BlindOutOfRange = 56, "a blind score is 0 to 450, and at most 255 in a game of one frame";
    TextTooLong = 57, "a name, or a frame's marks, may have 24 bytes";
    NotLatestFrame = 58, "only a bowler's latest frame can be removed: correct this one instead";
    NoSuchBall = 59, "that ball has not been bowled";
    PinsUnknown = 60, "the pins of that rack were given as a count or a foul: correct the frame instead";
    SeriesFull = 61, "the series has too many points for another game: start a new match";
    NoSuchPin = 62, "that pin" " does not exist: pins are 1 to 10, or 1 to 5 in five-pin";
    UnknownEvent = 63, "no event has that kind";
    BadGeometry = 64, "flash must have pages of 128 B to 256 KiB, in whole write units of 1 to 512 B, and erase to 0xFF or 0";
    RegionTooSmall = 65, "the flash region is too small to hold the fullest match twice";
    FlashFailed = 66, "no page of the flash will take the match, or it cannot be read steadily: scoring can go on, unsaved";
    Overlap = 67, "the payload and the record overlap: give each a buffer of its own";
    NotWhole = 68, "a score or a count must be a whole number";
    CountOutOfRange = 69, "a count" " is out of range: counts are 0 to 255";
    TwoCounts = 70, "a tile" " has two counts";
    NoHeader = 71, "no column is named as the points: add a header such as Letter,Count,Points";
    TwoColumns = 72, "two columns are named for the same thing: rename one";
    MixedForms = 73, "lines like \"2: D G\", lines like \"d: 2\" and rows under a header cannot be mixed";
    UnclearApostrophe = 74, "is this an apostrophe or a quotation mark? Put each tile in double quotes";
    StrayWord = 75, "a tile" " starts a word such as \"and\" or \"Sum\": remove it, or if it is a tile, put it first in a group";
    NoCount = 76, "a tile" " has no count";
    NotInHand = 77, "a tile" " is not in the hand";
    OutOfStep = 78, "this update does not follow from the match that is here: ask for the whole match";
    RegionChanged = 79, "the save was made with another page size or more pages: go back to those, or save a new match";
    NoSuchFrame = 80, "that bowler's game has no such frame: frames are numbered from 1, and a range goes upwards";
    FrameAlreadyBowled = 81, "that bowler has a ball in that frame or a later one: name the frame after their last ball, and then correct the one that was cut short";
    EarlierFramesDue = 82, "that bowler has earlier frames to bowl: name their next frame, or make the seat blind first";
    MidFrame = 83, "a bowler is in mid-frame: finish the frame, or undo it, and then swap";
    AmendmentOutOfRange = 84, "an amended game is 0 to 450 for a bowler and 0 to 8191 for a team, whose handicap is -262144 to 262143: check the points";
    Recovered = 85, "the match was recovered, and its latest changes may be missing: check the scores";
    NotLoaded = 86, "the flash holds a match that the last load did not find: load it before you save";
    GameNotBegun = 87, "this game has no ball yet: bowl it, or make the seats blind";
    NotInThatGame = 88, "that bowler was not in that game: amend the team alone";
    WrongTeam = 89, "that bowler did not bowl that game for that team: name the one that they did, or none";
    DifferentRules = 90, "those bowlers have different rules: correct each one's frames instead";
    BlindFrame = 91, "one of those frames is blind: have that seat arrive first, or correct the frame";
    LeavesAGap = 92, "that would leave an unfinished frame before a later one: exchange more frames";
    BeforeSubstitute = 93, "that frame is from before this bowler took the seat: name a later one";
    OtherTiles = 94, "the lexicon was built for other tiles: build it again for this alphabet";
}
