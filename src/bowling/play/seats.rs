//! Bowlers in their seats. Every change to a game goes through here, to keep the list of turns right.

use super::turns::{Setting, Turn, Turns};
use crate::bowling::card::{Card, HoldsCard, Pinsetter, Replacement};
use crate::bowling::engine::{Roll, Rules};
use crate::error::Error;
use crate::list::{self, List};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Seat<G> {
    pub game: G,
    pub handicap: i32,
}

/// `N` seats. An empty one is all zeros.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Seats<G, const N: usize> {
    /// The mask of the seats that have a bowler. Bit 0 is seat 0.
    pub taken: u32,
    pub turns: Turns,
    seats: [Seat<G>; N],
}

impl<G: HoldsCard> Seat<G> {
    const EMPTY: Self = Self { game: G::EMPTY, handicap: 0 };
}

impl<G: HoldsCard, const N: usize> Seats<G, N> {
    pub const EMPTY: Self =
        Self { taken: 0, seats: [const { Seat::EMPTY }; N], turns: Turns(List::EMPTY) };

    pub fn get(&self, seat: usize) -> Result<&Seat<G>, Error> {
        let found = self.seats.get(seat).ok_or(Error::NoSuchSeat)?;
        if self.taken >> seat & 1 == 1 { Ok(found) } else { Err(Error::SeatEmpty) }
    }

    pub fn get_mut(&mut self, seat: usize) -> Result<&mut Seat<G>, Error> {
        self.get(seat)?;
        self.seats.get_mut(seat).ok_or(Error::NoSuchSeat)
    }

    pub fn card(&self, seat: usize) -> Result<&Card<G::Rolls>, Error> {
        Ok(self.get(seat)?.game.card())
    }

    pub fn card_mut(&mut self, seat: usize) -> Result<&mut Card<G::Rolls>, Error> {
        Ok(self.get_mut(seat)?.game.card_mut())
    }

    /// Calls `visit` with each taken seat, lowest first.
    pub fn for_each(&self, mut visit: impl FnMut(usize, &Seat<G>)) {
        for (index, seat) in self.seats.iter().enumerate() {
            if self.taken >> index & 1 == 1 {
                visit(index, seat);
            }
        }
    }

    pub fn join(&mut self, seat: usize, rules: Rules, handicap: i32) -> Result<(), Error> {
        if self.get(seat).is_ok() {
            return Err(Error::SeatTaken);
        }
        let empty = self.seats.get_mut(seat).ok_or(Error::NoSuchSeat)?;
        *empty.game.card_mut() = Card::new(rules);
        empty.handicap = handicap;
        self.taken |= 1 << seat;
        Ok(())
    }

    pub fn leave(&mut self, seat: usize) -> Result<(), Error> {
        *self.get_mut(seat)? = Seat::EMPTY;
        self.taken &= !(1 << seat);
        self.turns.forget_seat(seat);
        Ok(())
    }

    /// Exchanges two of the `N` seats, taken or not, and forgets the turns.
    pub fn swap(&mut self, seat: usize, other: usize) {
        list::swap(&mut self.seats, seat, other);
        if self.get(seat).is_ok() != self.get(other).is_ok() {
            self.taken ^= (1 << seat) | (1 << other);
        }
        self.turns.0.clear();
    }

    /// Every seat, taken or not.
    pub fn all(&self) -> &[Seat<G>; N] {
        &self.seats
    }

    /// What the pinsetter of `lane` does after a ball, with this seat `up`.
    pub fn pinsetter(&self, lane: usize, up: Option<usize>) -> Pinsetter {
        match up.and_then(|seat| self.card(seat).ok()).map(|card| card.pinsetter()) {
            // Somebody else has bowled at the deck since these pins were left.
            Some(Pinsetter::KeepPins) if up != self.turns.last_seat(lane) => Pinsetter::Respot,
            action => action.unwrap_or(Pinsetter::FreshRack),
        }
    }

    /// Bowls `roll` for `seat`. Returns false, and changes nothing, if that ball is not possible.
    pub fn bowl(&mut self, seat: usize, lane: usize, roll: Roll) -> bool {
        let Ok(card) = self.card_mut(seat) else { return false };
        let balls = card.position.at.ball();
        if !card.push(roll) {
            return false;
        }
        self.turns.note_ball(seat, lane, balls);
        true
    }

    /// Takes back the last ball of `lane`, which must be its bowler's last too.
    pub fn undo(&mut self, lane: usize) -> Result<(), Error> {
        let seat = self.turns.last_seat(lane).ok_or(Error::NothingToUndo)?;
        let card = self.card_mut(seat)?;
        card.undo()?;
        let balls = card.position.at.ball();
        self.turns.note_undo(lane, balls);
        Ok(())
    }

    /// Replaces the balls of the frame with this `number`, counted from 1.
    pub fn replace(&mut self, seat: usize, number: u8, with: Replacement) -> Result<(), Error> {
        self.card_mut(seat)?.replace(number, with)?;
        self.note_correction(seat, number);
        Ok(())
    }

    pub fn remove_frame(&mut self, seat: usize, number: u8) -> Result<(), Error> {
        self.card_mut(seat)?.remove_frame(number)?;
        self.note_correction(seat, number);
        Ok(())
    }

    /// Enters the next frame of `seat`, which belongs on `lane`.
    pub fn enter_frame(&mut self, seat: usize, lane: usize, marks: &[u8]) -> Result<(), Error> {
        // The lane is busy if the last bowler on it is still there, in mid-frame.
        let at_deck =
            self.turns.last_seat(lane).filter(|&last| self.turns.last_lane(last) == Some(lane));
        let is_busy = at_deck
            .and_then(|last| self.card(last).ok())
            .is_some_and(|card| card.position.at.ball() > 0);
        self.card_mut(seat)?.enter_frame(marks)?;
        self.turns.note_entry(seat, lane, is_busy);
        Ok(())
    }

    /// Enters the frame with this `number`, which `seat` sat out, and which belongs on `lane`.
    pub fn enter_blind_frame(
        &mut self,
        seat: usize,
        lane: usize,
        number: u8,
        marks: &[u8],
    ) -> Result<(), Error> {
        let card = self.card_mut(seat)?;
        card.enter_blind_frame(number, marks)?;
        let later = card.frames_bowled_after(number);
        self.turns.note_earlier_entry(seat, lane, later);
        Ok(())
    }

    fn note_correction(&mut self, seat: usize, number: u8) {
        let Ok(card) = self.card(seat) else { return };
        let balls = card.frame_sizes().get(usize::from(number).wrapping_sub(1)).copied();
        let later = card.frames_bowled_after(number);
        let in_play = card.position.at.frame() < number;
        self.turns.note_correction(seat, later, balls.unwrap_or(0), in_play);
    }

    /// Whether every game obeys the rules, and the turns fit the games and this many `lanes`.
    pub fn is_valid(&self, lanes: usize, setting: Setting) -> bool {
        let is_known = |turn: &Turn| self.get(turn.seat()).is_ok() && turn.lane() < lanes;
        let mut valid = self.turns.0.iter().all(is_known);
        self.for_each(|index, seat| {
            let card = seat.game.card();
            let in_play = card.position.at.ball() > 0;
            valid &=
                card.is_valid() && self.turns.fit(index, &card.frame_sizes(), in_play, setting);
        });
        valid
    }
}
