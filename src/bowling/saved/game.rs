//! A saved game's body.

use super::envelope::Saved;
use crate::bowling::card::{Card, Rolls};
use crate::bowling::engine::{Roll, Rules};
use crate::sink::Sink;
use crate::source::Source;

impl<R: Rolls> Saved for Card<R> {
    const KIND: u8 = b'G';

    fn version(&self) -> u8 {
        // Format 1 has the rule sets up to duckpin with no options, and the first four kinds of ball.
        let has_old_rules = self.rules.code() <= Rules::DUCKPIN.code();
        let has_old_balls = self.rolls.iter().all(|roll| roll.kind() <= Roll::SPLIT);
        if has_old_rules && has_old_balls { 1 } else { 2 }
    }

    fn write_body(&self, version: u8, sink: &mut Sink) {
        match version {
            1 => sink.push(self.rules.id()),
            2 | 3 => sink.extend(&self.rules.to_bytes()),
            _ => sink.push_u16(self.rules.to_half_word()),
        }
        sink.push(self.rolls.len() as u8);
        for roll in self.rolls.iter() {
            sink.push_u16(roll.0);
        }
    }

    fn read_body(&mut self, version: u8, body: &mut Source) -> Option<()> {
        let rules = match version {
            1 => Rules::from_code(body.byte()?.into()).ok()?,
            2 | 3 => Rules::from_bytes(body.u32()?.to_le_bytes())?,
            _ => Rules::from_half_word(body.u16()?)?,
        };
        *self = Self::new(rules);
        for _ in 0..body.byte()? {
            if !self.restore(Roll(body.u16()?)) {
                return None;
            }
        }
        Some(())
    }
}
