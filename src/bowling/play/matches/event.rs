//! An event as Rust writes it.

use super::raw_event::{EventKind, RawEvent};
use crate::bowling::card::PinChange;
use crate::bowling::engine::{Ball, Rules};

/// A change to a [`Match`](crate::bowling::Match). The same events give the same match on any target.
///
/// Seats are 0 to 15, and lanes 0 and 1. Frames, balls and pins are counted from 1. A name, and a
/// frame's marks, may have 24 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's documentation covers its fields")]
pub enum Event<'a> {
    /// Puts a bowler in an empty seat. One who comes late bowls until level with the others.
    Join { seat: usize, name: &'a str, rules: Rules, handicap: i16 },
    /// Empties a seat. The team keeps its totals of finished games, and this one if the bowler has
    /// finished it or nobody is up any more.
    Leave { seat: usize },
    /// Changes a bowler's name.
    Name { seat: usize, name: &'a str },
    /// Changes a bowler's handicap, for this game and later ones.
    Handicap { seat: usize, handicap: i16 },
    /// Changes a bowler's rules, until their first ball of a game.
    Rules { seat: usize, rules: Rules },
    /// A ball by whoever is up on a lane.
    Ball { lane: usize, ball: Ball },
    /// Takes back a lane's last ball. Its bowler is then up.
    Undo { lane: usize },
    /// Passes over a bowler, even in mid-frame, until they are resumed or the game ends.
    Skip { seat: usize },
    /// Ends a skip, and the bowler catches up. With no skip to end, it makes a pacer count, or
    /// starts a blind seat at the frame that its team is bowling, as `Match::arrive` does.
    Resume { seat: usize },
    /// Lets a seat bowl its next frame before anyone else on that frame's lane.
    GiveTurn { seat: usize },
    /// For an absent, vacant or injured seat: it takes no turns, and each frame that it does not
    /// bowl earns its share of `score`, which is 0 to 450.
    Blind { seat: usize, score: u16 },
    /// Lets a seat take turns, and count in no team total, until it is resumed.
    Pacer { seat: usize },
    /// Replaces a frame from its marks, such as `9/`, or enters the seat's next frame, or one that was
    /// scored blind.
    CorrectMarks { seat: usize, frame: u8, marks: &'a str },
    /// Removes the seat's latest frame, which must be this one.
    RemoveFrame { seat: usize, frame: u8 },
    /// Says whether a pin was `standing` after one ball, and so for the rest of that rack.
    ChangePin { seat: usize, frame: u8, ball: u8, pin: u8, standing: bool },
    /// Ends the game as it stands and starts the next, with the same bowlers, blinds and pacers. It is
    /// refused while this game has no ball and somebody has one to bowl.
    NextGame,
}

impl<'a> Event<'a> {
    pub(crate) fn to_raw(self) -> RawEvent<'a> {
        let of_seat = |kind, seat| RawEvent { seat, ..RawEvent::new(kind) };
        let of_lane = |kind, lane| RawEvent { lane, ..RawEvent::new(kind) };
        match self {
            Self::Join { seat, name, rules, handicap } => {
                let text = name.as_bytes();
                RawEvent { rules, handicap, text, ..of_seat(EventKind::Join, seat) }
            }
            Self::Leave { seat } => of_seat(EventKind::Leave, seat),
            Self::Name { seat, name } => {
                RawEvent { text: name.as_bytes(), ..of_seat(EventKind::Name, seat) }
            }
            Self::Handicap { seat, handicap } => {
                RawEvent { handicap, ..of_seat(EventKind::Handicap, seat) }
            }
            Self::Rules { seat, rules } => RawEvent { rules, ..of_seat(EventKind::Rules, seat) },
            Self::Ball { lane, ball } => {
                RawEvent { roll: ball.into(), ..of_lane(EventKind::Ball, lane) }
            }
            Self::Undo { lane } => of_lane(EventKind::Undo, lane),
            Self::Skip { seat } => of_seat(EventKind::Skip, seat),
            Self::Resume { seat } => of_seat(EventKind::Resume, seat),
            Self::GiveTurn { seat } => of_seat(EventKind::GiveTurn, seat),
            Self::Blind { seat, score } => {
                RawEvent { blind_score: score, ..of_seat(EventKind::Blind, seat) }
            }
            Self::Pacer { seat } => of_seat(EventKind::Pacer, seat),
            Self::CorrectMarks { seat, frame, marks } => {
                RawEvent { frame, text: marks.as_bytes(), ..of_seat(EventKind::CorrectMarks, seat) }
            }
            Self::RemoveFrame { seat, frame } => {
                RawEvent { frame, ..of_seat(EventKind::RemoveFrame, seat) }
            }
            Self::ChangePin { seat, frame, ball, pin, standing } => {
                let pin = PinChange { ball, pin, stands: standing };
                RawEvent { frame, pin, ..of_seat(EventKind::ChangePin, seat) }
            }
            Self::NextGame => RawEvent::new(EventKind::NextGame),
        }
    }

    /// `raw` must have been checked.
    pub(crate) fn from_raw(raw: RawEvent<'a>) -> Self {
        let RawEvent { seat, lane, rules, frame, handicap, .. } = raw;
        let text = str::from_utf8(raw.text).unwrap_or_default();
        match raw.kind {
            EventKind::Join => Self::Join { seat, name: text, rules, handicap },
            EventKind::Leave => Self::Leave { seat },
            EventKind::Name => Self::Name { seat, name: text },
            EventKind::Handicap => Self::Handicap { seat, handicap },
            EventKind::Rules => Self::Rules { seat, rules },
            EventKind::Ball => Self::Ball { lane, ball: raw.roll.ball() },
            EventKind::Undo => Self::Undo { lane },
            EventKind::Skip => Self::Skip { seat },
            EventKind::Resume => Self::Resume { seat },
            EventKind::GiveTurn => Self::GiveTurn { seat },
            EventKind::Blind => Self::Blind { seat, score: raw.blind_score },
            EventKind::Pacer => Self::Pacer { seat },
            EventKind::CorrectMarks => Self::CorrectMarks { seat, frame, marks: text },
            EventKind::RemoveFrame => Self::RemoveFrame { seat, frame },
            EventKind::ChangePin => {
                let PinChange { ball, pin, stands } = raw.pin;
                Self::ChangePin { seat, frame, ball, pin, standing: stands }
            }
            EventKind::NextGame => Self::NextGame,
        }
    }
}
