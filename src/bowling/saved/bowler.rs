//! What a saved match holds of a bowler, besides their game, handicap and name.
//!
//! No format takes more bytes for a seat than the first, since every region of flash that could hold
//! the fullest match must still be able to.

use crate::bowling::card::PlainCard;
use crate::bowling::engine::Rules;
use crate::bowling::play::matches::{BowlerState, Predecessors};
use crate::sink::Sink;
use crate::source::Source;

/// The format that first had matches and events.
pub(super) const FIRST: u8 = 2;
/// The format that adds crossed lanes, and one predecessor who has a ball.
pub(super) const WITH_REPAIRS: u8 = 3;
/// The format that adds any predecessors, and the team for which each earlier game was bowled.
pub(super) const WITH_SIDES: u8 = 4;

impl BowlerState {
    /// The lowest format that holds the predecessors in this game.
    pub(super) fn version(&self, card: &PlainCard) -> u8 {
        match self.predecessors.count() {
            0 => FIRST,
            1 if card.has_begun() => WITH_REPAIRS,
            _ => WITH_SIDES,
        }
    }

    /// Writes its own rules, its role, its predecessors and its blind score.
    pub(super) fn write_details(&self, version: u8, sink: &mut Sink) {
        let Predecessors { handovers, handicaps } = self.predecessors;
        let (role, free) = (u32::from(self.role | self.skipped << 2), self.rules.free_mask());
        match version {
            FIRST => {
                sink.extend(&self.rules.to_bytes());
                sink.extend(&[self.role, self.skipped]);
                sink.push_u16(self.blind);
            }
            WITH_REPAIRS => {
                let frames = u32::from(self.predecessors.last_handover());
                let sum = (i32::from(handicaps[0]) as u32).wrapping_mul(frames);
                sink.push_u32(role | u32::from(handovers != 0) << 3 | frames << 4 | sum << 8);
                sink.push_u16(free);
                sink.push_u16(self.blind);
            }
            _ => {
                let blind = u32::from(self.blind);
                sink.push_u32(
                    role | u32::from(handovers) << 3 | blind << 14 | u32::from(free) << 23,
                );
                for handicap in handicaps {
                    sink.push_u16(handicap.cast_unsigned());
                }
            }
        }
    }

    /// Reads those details. Its own rules differ from those of `card` only in their free strikes.
    pub(super) fn read_details(
        &mut self,
        version: u8,
        card: &PlainCard,
        body: &mut Source,
    ) -> Option<()> {
        let (word, second, third) = (body.u32()?, body.u16()?, body.u16()?);
        (self.role, self.skipped, self.blind) = (word as u8 & 3, word as u8 >> 2 & 1, third);
        match version {
            FIRST => {
                self.rules = Rules::from_bytes(word.to_le_bytes())?;
                [self.role, self.skipped] = second.to_le_bytes();
            }
            WITH_REPAIRS => {
                self.rules = card.rules.with_free_mask(second);
                if word >> 3 != 0 {
                    self.read_predecessor(word, card)?;
                }
            }
            _ => {
                self.rules = card.rules.with_free_mask((word >> 23) as u16);
                self.blind = (word >> 14) as u16 & 0x1FF;
                let handicaps =
                    [second.cast_signed(), third.cast_signed(), body.u16()?.cast_signed()];
                self.predecessors = Predecessors { handovers: word as u16 >> 3 & 0x7FF, handicaps };
            }
        }
        Some(())
    }

    /// Format 3 has only how many frames were the predecessors', and the sum of their handicaps over
    /// those frames. Some of the frames may have been taken back since.
    fn read_predecessor(&mut self, word: u32, card: &PlainCard) -> Option<()> {
        let (has_a_ball, frames, sum) =
            (word >> 3 & 1 == 1, word as u8 >> 4, word.cast_signed() >> 8);
        let is_possible =
            frames <= card.rules.frames() && sum.unsigned_abs() <= u32::from(frames) << 15;
        self.predecessors.push_sum(frames, sum, card.rules.frames());
        self.predecessors.trim(card);
        (has_a_ball && card.has_begun() && is_possible).then_some(())
    }
}
