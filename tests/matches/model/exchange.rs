//! Frames that change places between two seats of the model. `None` is a refusal.

use tallykit::bowling::Role;

use super::Model;
use super::seat::{Frame, Seat};

impl Model {
    pub fn exchange_frames(&mut self, at: usize, other: usize, first: u8, last: u8) -> Option<()> {
        let (one, two) = (self.seats.get(&at)?, self.seats.get(&other)?);
        if one.rules != two.rules || first == 0 || first > last || last > one.rules.frames() {
            return None;
        }
        let (one, two) = (one.taking(two, first, last)?, two.taking(one, first, last)?);
        if at != other {
            self.seats.extend([(at, one), (other, two)]);
            self.forget_turns();
            self.up = [None; 2];
        }
        Some(())
    }
}

impl Seat {
    /// This seat with frames `first` to `last` of `giver` in place of its own.
    fn taking(&self, giver: &Seat, first: u8, last: u8) -> Option<Seat> {
        let mut frames = vec![];
        let mut seat = Seat { frames: vec![], entered: vec![], ..self.clone() };
        for number in 1..=self.rules.frames() {
            let moves = (first..=last).contains(&number);
            let source = if moves { giver } else { self };
            let frame = source.frames.get(usize::from(number) - 1);
            if moves && frame.is_some_and(Frame::is_blind) {
                return None;
            }
            frames.push(frame.filter(|frame| frame.is_blind() || !frame.balls().is_empty()));
            if source.entered.contains(&number) {
                seat.entered.push(number);
            }
        }

        // A blind seat sits out all that follows its last ball, and so has no gap there.
        let is_blind = self.role == Role::Blind;
        let needs_earlier_frames = |frame: &Option<&Frame>| {
            frame.is_some_and(|frame| !is_blind || !frame.balls().is_empty())
        };
        let count = frames.iter().rposition(needs_earlier_frames).map_or(0, |index| index + 1);
        for (number, frame) in (1..).zip(&frames[..count]) {
            match frame {
                Some(frame) => seat.frames.push((*frame).clone()),
                None if seat.has_free_strike(number) => seat.frames.push(Frame::Free),
                None => return None,
            }
        }
        seat.game()?;
        if is_blind {
            for (index, frame) in frames.iter().enumerate().skip(count) {
                seat.sit_out(index + 1);
                if let Some(kept) = frame {
                    seat.frames[index] = (*kept).clone();
                }
            }
            seat.sit_out(10);
        }
        Some(seat)
    }
}
