//! A saved lane's body.

use super::envelope::Saved;
use crate::bowling::card::HoldsCard;
use crate::bowling::play::{LANE_SEATS, LaneState, Seats, Turn};
use crate::sink::Sink;
use crate::source::Source;

impl<G: HoldsCard> Saved for LaneState<G> {
    const KIND: u8 = b'L';

    fn version(&self) -> u8 {
        let mut version = 1;
        self.for_each(|_, seat| version = version.max(seat.game.card().version()));
        version
    }

    fn write_body(&self, version: u8, sink: &mut Sink) {
        self.write_turns(sink);
        sink.push(self.taken as u8);
        self.for_each(|_, seat| {
            sink.push_u16(seat.handicap as u16);
            seat.game.card().write_body(version, sink);
        });
    }

    fn read_body(&mut self, version: u8, body: &mut Source) -> Option<()> {
        self.read_turns(body)?;
        self.taken = body.byte()?.into();
        for seat in 0..LANE_SEATS {
            if let Ok(seat) = self.get_mut(seat) {
                seat.handicap = body.u16()?.into();
                seat.game.card_mut().read_body(version, body)?;
                if seat.game.card().has_sat_out() {
                    return None; // Only a match has blind frames.
                }
            }
        }
        self.is_valid_lane().then_some(())
    }
}

impl<G, const N: usize> Seats<G, N> {
    pub(super) fn write_turns(&self, sink: &mut Sink) {
        sink.push(self.turns.0.len() as u8);
        for turn in self.turns.0.iter() {
            sink.push(turn.0);
        }
    }

    pub(super) fn read_turns(&mut self, body: &mut Source) -> Option<()> {
        for &turn in body.counted()? {
            if !self.turns.0.push(Turn(turn)) {
                return None;
            }
        }
        Some(())
    }
}
