//! An event as a match takes it from Rust or C, and the few bytes that it packs into.

use crate::bowling::card::PinChange;
use crate::bowling::engine::{Roll, Rules};
use crate::error::Error;
use crate::list::List;
use crate::text;

pub(crate) const MATCH_SEATS: usize = 16;
pub(crate) const PAIR: usize = 2;

/// The longest name, or marks of a frame, in bytes.
pub(crate) const MAX_TEXT_LENGTH: usize = 24;

/// The highest blind score, which is five-pin's best game.
pub(super) const MAX_BLIND: u16 = 450;

/// Room for the longest packed event, which is a join.
pub(crate) type Packed = List<u8, 32>;

/// In the order of their numbers when packed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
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

impl Kind {
    pub const ALL: &[Self; 16] = {
        use Kind::*;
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

    #[cfg(feature = "capi")]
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

    fn has_value(self) -> bool {
        matches!(self, Self::Join | Self::Handicap | Self::Ball | Self::Blind | Self::ChangePin)
    }
}

/// An event. What its kind does not have is zero.
#[derive(Clone, Copy)]
pub(crate) struct Change<'a> {
    pub kind: Kind,
    /// The seat, or the lane.
    pub place: usize,
    pub rules: Rules,
    pub frame: u8,
    /// The bits of a handicap, a roll, a blind score or a pin's change.
    pub value: u16,
    pub text: &'a [u8],
}

impl<'a> Change<'a> {
    pub const fn new(kind: Kind, place: usize) -> Self {
        Self { kind, place, rules: Rules::TEN_PIN, frame: 0, value: 0, text: &[] }
    }

    pub fn pin(&self) -> PinChange {
        let [pin, ball] = self.value.to_le_bytes();
        PinChange { ball: ball % 128, pin, stands: ball >= 128 }
    }

    /// A ball's number that does not fit becomes one that no frame has.
    pub fn with_pin(self, PinChange { ball, pin, stands }: PinChange) -> Self {
        Self { value: u16::from_le_bytes([pin, ball.min(127) + 128 * u8::from(stands)]), ..self }
    }

    /// Refuses what no match could take.
    pub fn check(&self) -> Result<(), Error> {
        match self.kind {
            kind if kind.has_lane() && self.place >= PAIR => Err(Error::NoSuchLane),
            _ if self.place >= MATCH_SEATS => Err(Error::NoSuchMatchSeat),
            _ if self.text.len() > MAX_TEXT_LENGTH => Err(Error::TextTooLong),
            Kind::Blind if self.value > MAX_BLIND => Err(Error::BlindOutOfRange),
            _ => text::check(self.text).map_err(|index| Error::NotUtf8 { index }),
        }
    }

    /// Refuses what could not be read back. A match leaves a bad ball to the game, which has its place.
    pub fn check_for_saving(&self) -> Result<(), Error> {
        let roll = Roll(self.value);
        if self.kind == Kind::Ball && !roll.is_a_ball() {
            return Err(Error::InvalidRoll { index: 0, value: roll.value().into() });
        }
        self.check()
    }

    /// Packs an event that has been checked, into an empty list.
    pub fn pack(&self, packed: &mut Packed) {
        let mut put = |wanted: bool, bytes: &[u8]| {
            if wanted {
                bytes.iter().all(|&byte| packed.push(byte));
            }
        };
        put(true, &[(self.kind as u8) << 4 | self.place as u8]);
        put(self.kind.has_rules(), &self.rules.to_bytes());
        put(self.kind.has_frame(), &[self.frame]);
        put(self.kind.has_value(), &self.value.to_le_bytes());
        put(self.kind.has_text(), &[self.text.len() as u8]);
        put(self.kind.has_text(), self.text);
    }

    /// The event that packs into exactly these bytes.
    pub fn unpack(packed: &'a [u8]) -> Option<Self> {
        let (&first, mut rest) = packed.split_first()?;
        let kind = *Kind::ALL.get(usize::from(first >> 4))?;
        let mut change = Self::new(kind, usize::from(first % 16));
        if kind.has_rules() {
            change.rules = Rules::from_bytes(take(&mut rest)?)?;
        }
        if kind.has_frame() {
            [change.frame] = take(&mut rest)?;
        }
        if kind.has_value() {
            change.value = u16::from_le_bytes(take(&mut rest)?);
        }
        if kind.has_text() {
            let [length] = take(&mut rest)?;
            (change.text, rest) = rest.split_at_checked(length.into())?;
        }
        let is_exact = rest.is_empty() && (kind != Kind::NextGame || change.place == 0);
        (is_exact && change.check_for_saving().is_ok()).then_some(change)
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let first;
    (first, *bytes) = bytes.split_first_chunk()?;
    Some(*first)
}
