//! An event as Rust writes it.

use super::change::{Change, Kind};
use crate::bowling::card::PinChange;
use crate::bowling::engine::{Ball, Roll, Rules};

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
    /// starts a blind seat at the first frame that an active team-mate has yet to finish. So to end
    /// only a skip, send it only while the bowler is `skipped`.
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
    /// Ends the game as it stands and starts the next, with the same bowlers, blinds and pacers.
    NextGame,
}

impl<'a> Event<'a> {
    pub(crate) fn change(self) -> Change<'a> {
        let new = Change::new;
        match self {
            Self::Join { seat, name, rules, handicap } => Change {
                rules,
                value: handicap.cast_unsigned(),
                text: name.as_bytes(),
                ..new(Kind::Join, seat)
            },
            Self::Leave { seat } => new(Kind::Leave, seat),
            Self::Name { seat, name } => Change { text: name.as_bytes(), ..new(Kind::Name, seat) },
            Self::Handicap { seat, handicap } => {
                Change { value: handicap.cast_unsigned(), ..new(Kind::Handicap, seat) }
            }
            Self::Rules { seat, rules } => Change { rules, ..new(Kind::Rules, seat) },
            Self::Ball { lane, ball } => {
                Change { value: Roll::from(ball).0, ..new(Kind::Ball, lane) }
            }
            Self::Undo { lane } => new(Kind::Undo, lane),
            Self::Skip { seat } => new(Kind::Skip, seat),
            Self::Resume { seat } => new(Kind::Resume, seat),
            Self::GiveTurn { seat } => new(Kind::GiveTurn, seat),
            Self::Blind { seat, score } => Change { value: score, ..new(Kind::Blind, seat) },
            Self::Pacer { seat } => new(Kind::Pacer, seat),
            Self::CorrectMarks { seat, frame, marks } => {
                Change { frame, text: marks.as_bytes(), ..new(Kind::CorrectMarks, seat) }
            }
            Self::RemoveFrame { seat, frame } => Change { frame, ..new(Kind::RemoveFrame, seat) },
            Self::ChangePin { seat, frame, ball, pin, standing: stands } => Change {
                frame,
                ..new(Kind::ChangePin, seat)
            }
            .with_pin(PinChange { ball, pin, stands }),
            Self::NextGame => new(Kind::NextGame, 0),
        }
    }

    /// The event for a change that has been checked.
    pub(crate) fn of(change: Change<'a>) -> Self {
        let Change { place: seat, rules, frame, value, .. } = change;
        let (text, handicap) =
            (str::from_utf8(change.text).unwrap_or_default(), value.cast_signed());
        match change.kind {
            Kind::Join => Self::Join { seat, name: text, rules, handicap },
            Kind::Leave => Self::Leave { seat },
            Kind::Name => Self::Name { seat, name: text },
            Kind::Handicap => Self::Handicap { seat, handicap },
            Kind::Rules => Self::Rules { seat, rules },
            Kind::Ball => Self::Ball { lane: change.place, ball: Roll(value).ball() },
            Kind::Undo => Self::Undo { lane: change.place },
            Kind::Skip => Self::Skip { seat },
            Kind::Resume => Self::Resume { seat },
            Kind::GiveTurn => Self::GiveTurn { seat },
            Kind::Blind => Self::Blind { seat, score: value },
            Kind::Pacer => Self::Pacer { seat },
            Kind::CorrectMarks => Self::CorrectMarks { seat, frame, marks: text },
            Kind::RemoveFrame => Self::RemoveFrame { seat, frame },
            Kind::ChangePin => {
                let PinChange { ball, pin, stands } = change.pin();
                Self::ChangePin { seat, frame, ball, pin, standing: stands }
            }
            Kind::NextGame => Self::NextGame,
        }
    }
}
