//! Who had a seat in this game before its present bowler, and the handicap that they share.
//!
//! By USBC rule 111d, each bowler brings a tenth of their own handicap for each frame that is theirs,
//! and the fraction is dropped for each bowler.

use crate::bowling::card::PlainCard;
use crate::division::divide;

/// A seat has room for this many. The oldest two of any more are kept as one, who brings the same pins.
const KEPT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub(crate) struct Predecessors {
    /// The mask of the frames at which one of them handed the seat over. Bit 0 is frame 1, for a
    /// handover in the middle of that frame. The bit past the last frame is for a finished game.
    pub handovers: u16,
    /// The handicap of each, oldest first, and then zeros.
    pub handicaps: [i16; KEPT],
}

impl Predecessors {
    pub const NONE: Self = Self { handovers: 0, handicaps: [0; KEPT] };

    /// The frame, from 0, at which the present bowler took over.
    pub fn last_handover(&self) -> u8 {
        self.get(self.count().wrapping_sub(1)).0
    }

    /// Notes that a bowler with this `handicap` had the seat until `frame`, from 0, of these `frames`.
    pub(super) fn add(&mut self, frame: u8, handicap: i32, frames: u8) {
        if self.count() == KEPT && frame > self.last_handover() {
            let (second, third) = (self.get(1), self.get(2));
            let sum = self.pins_of_first(2, frames) * i32::from(frames);
            *self = Self::NONE;
            self.push_sum(second.0, sum, frames);
            self.push(third.0, third.1);
        }
        self.push(frame, handicap);
    }

    /// Adds one bowler for the first `own` of a game's `frames`, whose handicaps add up to `sum`.
    pub fn push_sum(&mut self, own: u8, sum: i32, frames: u8) {
        let mut handicap = quotient(sum, own);
        // If they were several bowlers, their average may be a fraction short of their pins.
        if quotient(handicap * i32::from(own), frames) != quotient(sum, frames) {
            handicap += sum.signum();
        }
        self.push(own, handicap);
    }

    /// Gives the present bowler every frame that `card` has yet to finish.
    pub fn trim(&mut self, card: &PlainCard) {
        let old = core::mem::replace(self, Self::NONE);
        if !card.rolls.is_empty() {
            for index in 0..old.count() {
                let (frame, handicap) = old.get(index);
                self.push(frame.min(card.position.at.frame()), handicap);
            }
        }
    }

    /// The handicap of a game of this many `frames`, whose present bowler has `handicap`.
    pub(super) fn game_handicap(&self, handicap: i32, frames: u8) -> i32 {
        if self.handovers == 0 {
            return handicap;
        }
        let own = i32::from(frames) - i32::from(self.last_handover());
        quotient(handicap.wrapping_mul(own), frames)
            .wrapping_add(self.pins_of_first(self.count(), frames))
    }

    /// Whether one bowler had the seat for the whole of a game of this many `frames`.
    pub(super) fn is_one_bowler(&self, frames: u8) -> bool {
        self.handovers == 0 || self.handovers == 1 << frames
    }

    pub fn count(&self) -> usize {
        let (mut count, mut rest) = (0, self.handovers);
        while rest != 0 {
            rest &= rest - 1;
            count += 1;
        }
        count
    }

    /// The pins that the oldest `count` of them bring to a game of this many `frames`.
    fn pins_of_first(&self, count: usize, frames: u8) -> i32 {
        let (mut pins, mut start) = (0, 0);
        for index in 0..count {
            let (end, handicap) = self.get(index);
            pins += quotient(handicap * (i32::from(end) - i32::from(start)), frames);
            start = end;
        }
        pins
    }

    /// The frame at which one of them handed over, and their handicap. Both are 0 if there is none.
    fn get(&self, index: usize) -> (u8, i32) {
        let mut handicaps = self.handicaps.iter().enumerate();
        for frame in 0..16 {
            if self.handovers >> frame & 1 == 1
                && let Some((at, &handicap)) = handicaps.next()
                && at == index
            {
                return (frame, handicap.into());
            }
        }
        (0, 0)
    }

    /// Adds a predecessor, unless they had no frame or there is no room.
    fn push(&mut self, frame: u8, handicap: i32) {
        let (count, bit) = (self.count(), 1 << (frame % 16));
        if self.handovers < bit
            && let Some(slot) = self.handicaps.get_mut(count)
        {
            // With no whole frame, their handicap counts for nothing.
            *slot = if frame == 0 { 0 } else { handicap as i16 };
            self.handovers |= bit;
        }
    }
}

/// Divides, and drops the fraction.
fn quotient(dividend: i32, divisor: u8) -> i32 {
    let size = divide(dividend.unsigned_abs(), divisor.max(1).into()).0.cast_signed();
    if dividend < 0 { size.wrapping_neg() } else { size }
}
