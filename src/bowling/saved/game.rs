//! A saved game's body.

use super::envelope::{Saved, Source};
use crate::bowling::card::{Card, Rolls};
use crate::bowling::engine::{Roll, Rules};
use crate::sink::Sink;

impl<R: Rolls> Saved for Card<R> {
    const KIND: u8 = b'G';

    fn version(&self) -> u8 {
        let is_old = |roll: &Roll| roll.kind() <= Roll::SPLIT;
        if self.rules.code() <= Rules::DUCKPIN.code() && self.rolls.iter().all(is_old) {
            1
        } else {
            2
        }
    }

    fn write_body(&self, version: u8, sink: &mut Sink) {
        match version {
            1 => sink.push(self.rules.id()),
            _ => sink.extend(&self.rules.to_bytes()),
        }
        sink.push(self.rolls.len() as u8);
        self.rolls.iter().for_each(|roll| sink.word(roll.0));
    }

    fn read_body(&mut self, version: u8, body: &mut Source) -> Option<()> {
        let rules = match version {
            1 => Rules::from_code(body.byte()?.into()).ok()?,
            _ => Rules::from_bytes(body.long()?.to_le_bytes())?,
        };
        *self = Self::new(rules);
        for _ in 0..body.byte()? {
            self.restore(Roll(body.word()?)).then_some(())?;
        }
        Some(())
    }
}
