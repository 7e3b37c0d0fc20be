//! An event in the form that Rust's and C's both convert to, and the few bytes that it packs into.

use super::limits::{MATCH_SEATS, MAX_SCORE, MAX_TEXT_LENGTH, PAIR};
use crate::bowling::card::PinChange;
use crate::bowling::engine::{Roll, Rules};
use crate::error::Error;
use crate::list::List;
use crate::source::Source;
use crate::text;

/// Room for the longest packed event, which is a join.
pub(crate) type Packed = List<u8, 32>;

/// In the order of their numbers when packed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum EventKind {
    Join,
    Leave,
    Name,
    Handicap,
    Rules,
    Ball,
    Undo,
    Skip,
    Resume,
    GiveTurn,
    Blind,
    Pacer,
    CorrectMarks,
    RemoveFrame,
    ChangePin,
    NextGame,
}

impl EventKind {
    pub const ALL: &[Self; 16] = {
        use EventKind::*;
        &[
            Join,
            Leave,
            Name,
            Handicap,
            Rules,
            Ball,
            Undo,
            Skip,
            Resume,
            GiveTurn,
            Blind,
            Pacer,
            CorrectMarks,
            RemoveFrame,
            ChangePin,
            NextGame,
        ]
    };

    pub fn has_lane(self) -> bool {
        matches!(self, Self::Ball | Self::Undo)
    }

    pub fn has_seat(self) -> bool {
        !self.has_lane() && self != Self::NextGame
    }

    pub fn has_rules(self) -> bool {
        matches!(self, Self::Join | Self::Rules)
    }

    pub fn has_frame(self) -> bool {
        matches!(self, Self::CorrectMarks | Self::RemoveFrame | Self::ChangePin)
    }

    pub fn has_text(self) -> bool {
        matches!(self, Self::Join | Self::Name | Self::CorrectMarks)
    }

    fn has_argument(self) -> bool {
        matches!(self, Self::Join | Self::Handicap | Self::Ball | Self::Blind | Self::ChangePin)
    }
}

/// An `Event` that may not have been checked yet: its text may not be UTF-8, and its roll may not be
/// a ball. The fields that its kind does not use are zero.
#[derive(Clone, Copy)]
pub(crate) struct RawEvent<'a> {
    pub kind: EventKind,
    pub seat: usize,
    pub lane: usize,
    pub rules: Rules,
    pub frame: u8,
    pub handicap: i16,
    pub roll: Roll,
    pub blind_score: u16,
    pub pin: PinChange,
    /// A name, or the marks of a frame.
    pub text: &'a [u8],
}

/// When a pin's change is packed, this is added to its ball's number if the pin stands.
const PIN_STANDS: u8 = 0x80;

impl<'a> RawEvent<'a> {
    pub const fn new(kind: EventKind) -> Self {
        Self {
            kind,
            seat: 0,
            lane: 0,
            rules: Rules::TEN_PIN,
            frame: 0,
            handicap: 0,
            roll: Roll(0),
            blind_score: 0,
            pin: PinChange { ball: 0, pin: 0, stands: false },
            text: &[],
        }
    }

    /// Refuses an event that no match could take.
    pub fn check(&self) -> Result<(), Error> {
        if self.lane >= PAIR {
            Err(Error::NoSuchLane)
        } else if self.seat >= MATCH_SEATS {
            Err(Error::NoSuchMatchSeat)
        } else if self.text.len() > MAX_TEXT_LENGTH {
            Err(Error::TextTooLong)
        } else if self.blind_score > MAX_SCORE {
            Err(Error::BlindOutOfRange)
        } else {
            text::check(self.text).map_err(|index| Error::NotUtf8 { index })
        }
    }

    /// `check`, which also refuses a roll that is not a ball. A match leaves that to the bowler's
    /// game, which can say in its error which ball it was.
    pub fn check_for_saving(&self) -> Result<(), Error> {
        if !self.roll.is_a_ball() {
            return Err(Error::InvalidRoll { index: 0, value: self.roll.value().into() });
        }
        self.check()
    }

    /// Packs an event that has been checked, into an empty list.
    pub fn pack(&self, packed: &mut Packed) {
        let seat_or_lane = if self.kind.has_lane() { self.lane } else { self.seat };
        packed.push((self.kind as u8) << 4 | seat_or_lane as u8);
        if self.kind.has_rules() {
            packed.extend(&self.rules.to_bytes());
        }
        if self.kind.has_frame() {
            packed.push(self.frame);
        }
        if self.kind.has_argument() {
            packed.extend(&self.argument());
        }
        if self.kind.has_text() {
            packed.push(self.text.len() as u8);
            packed.extend(self.text);
        }
    }

    /// The event that packs into exactly these bytes.
    pub fn unpack(packed: &'a [u8]) -> Option<Self> {
        let mut rest = Source(packed);
        let first = rest.byte()?;
        let kind = *EventKind::ALL.get(usize::from(first >> 4))?;
        let mut event = Self::new(kind);
        let seat_or_lane = usize::from(first & 0b1111);
        if kind.has_lane() {
            event.lane = seat_or_lane;
        } else if kind.has_seat() {
            event.seat = seat_or_lane;
        } else if seat_or_lane != 0 {
            return None;
        }
        if kind.has_rules() {
            event.rules = Rules::from_bytes(rest.u32()?.to_le_bytes())?;
        }
        if kind.has_frame() {
            event.frame = rest.byte()?;
        }
        if kind.has_argument() {
            event.set_argument([rest.byte()?, rest.byte()?]);
        }
        if kind.has_text() {
            event.text = rest.counted()?;
        }
        (rest.0.is_empty() && event.check_for_saving().is_ok()).then_some(event)
    }

    /// The two bytes that hold the handicap, the roll, the blind score or the pin's change.
    fn argument(&self) -> [u8; 2] {
        match self.kind {
            EventKind::Ball => self.roll.0.to_le_bytes(),
            EventKind::Blind => self.blind_score.to_le_bytes(),
            EventKind::ChangePin => {
                // A ball's number that does not fit becomes another that no frame has.
                let ball = self.pin.ball.min(PIN_STANDS - 1);
                [self.pin.pin, if self.pin.stands { ball + PIN_STANDS } else { ball }]
            }
            _ => self.handicap.to_le_bytes(),
        }
    }

    fn set_argument(&mut self, bytes: [u8; 2]) {
        match self.kind {
            EventKind::Ball => self.roll = Roll(u16::from_le_bytes(bytes)),
            EventKind::Blind => self.blind_score = u16::from_le_bytes(bytes),
            EventKind::ChangePin => {
                let [pin, ball] = bytes;
                self.pin = PinChange { ball: ball % PIN_STANDS, pin, stands: ball >= PIN_STANDS };
            }
            _ => self.handicap = i16::from_le_bytes(bytes),
        }
    }
}
