//! Taking back a ball, and replacing frames. Both bowl the game again on a copy, which they keep
//! only if every ball is accepted.

use core::ops::Range;

use super::state::{Card, Rolls};
use crate::bowling::engine::{MAX_FRAME_BALLS, Roll};
use crate::error::Error;
use crate::list::List;

/// The new balls of a frame.
#[derive(Clone, Copy)]
pub(crate) enum Replacement<'a> {
    Rolls(&'a [Roll]),
    Marks(&'a [u8]),
}

/// A frame's balls. It has room for one too many, so that `replace` sees and refuses a list that
/// is too long.
pub(crate) type FrameRolls = List<Roll, { MAX_FRAME_BALLS + 1 }>;

impl<R: Rolls> Card<R> {
    pub fn undo(&mut self) -> Result<(), Error> {
        let earlier = self.rolls.len().checked_sub(1).ok_or(Error::NothingToUndo)?;
        *self = self.first(earlier);
        Ok(())
    }

    /// Replaces the balls of frame `number`, counted from 1.
    pub fn replace(&mut self, number: u8, replacement: Replacement) -> Result<(), Error> {
        self.splice(number, self.span(number)?, replacement)
    }

    /// Enters the frame that is next, which has no ball yet.
    pub fn enter_frame(&mut self, marks: &[u8]) -> Result<(), Error> {
        let (number, end) = (self.position.at.frame().wrapping_add(1), self.rolls.len());
        self.splice(number, end..end, Replacement::Marks(marks))
    }

    /// Whether all of frame `number`, counted from 1, was sat out.
    pub fn is_sat_out(&self, number: u8) -> bool {
        self.frame_rolls(number).first().is_some_and(|roll| roll.is_blind())
    }

    /// Enters a frame that was sat out, in place of its share.
    pub fn enter_blind_frame(&mut self, number: u8, marks: &[u8]) -> Result<(), Error> {
        self.splice(number, self.rolls_of(number), Replacement::Marks(marks))
    }

    /// Removes frame `number`, which must be the latest.
    pub fn remove_frame(&mut self, number: u8) -> Result<(), Error> {
        let span = self.span(number)?;
        if span.end < self.rolls.len() {
            return Err(Error::NotLatestFrame);
        }
        *self = self.first(span.start);
        Ok(())
    }

    /// Takes the frames of `other` that are numbered `first` to `last`, from 1, in place of its own.
    /// Both games must have the same rules, apart from free strikes that were sat out.
    ///
    /// A blind seat passes its `blind_score`, for which it sits out a gap after its last ball.
    pub fn take_frames(
        &mut self,
        other: &Self,
        first: u8,
        last: u8,
        blind_score: Option<u16>,
    ) -> Result<(), Error> {
        let moved = ((1_u32 << last) - (1 << (first - 1))) as u16;
        let free = (self.rules.free_mask() & !moved) | (other.rules.free_mask() & moved);
        let (mut card, mut has_a_gap) = (Self::new(self.rules.with_free_mask(free)), false);
        for number in 1..self.rules.frames() + 1 {
            let is_moved = (first..=last).contains(&number);
            let rolls = if is_moved { other } else { &*self }.frame_rolls(number);
            let has_blind_roll = |rolls: &[Roll]| rolls.last().is_some_and(|roll| roll.is_blind());
            if is_moved && (has_blind_roll(rolls) || has_blind_roll(self.frame_rolls(number))) {
                return Err(Error::BlindFrame);
            }
            if let Some(score) = blind_score
                && number > last.max(self.last_frames().0)
            {
                card.sit_out(card.rules, score, number - 1);
            }
            has_a_gap |= !rolls.is_empty() && card.position.at.frame() != number - 1;
            card.extend(rolls);
        }
        if has_a_gap {
            return Err(Error::LeavesAGap);
        }
        *self = card;
        Ok(())
    }

    fn frame_rolls(&self, number: u8) -> &[Roll] {
        self.rolls.get(self.rolls_of(number)).unwrap_or_default()
    }

    /// The game after only this many of its rolls.
    fn first(&self, count: usize) -> Self {
        let mut card = Self::new(self.rules);
        card.extend(self.rolls.get(..count).unwrap_or_default());
        card
    }

    /// Puts frame `number` in place of the rolls in `span`.
    fn splice(&mut self, number: u8, span: Range<usize>, with: Replacement) -> Result<(), Error> {
        let frame = number.wrapping_sub(1);
        let later = self.rolls.get(span.end..).unwrap_or_default();
        let mut card = self.first(span.start);
        match with {
            Replacement::Marks(marks) => {
                if card.read_line(marks, frame)? > number {
                    return Err(Error::NotOneFrame);
                }
            }
            Replacement::Rolls(rolls) => {
                for (index, &roll) in rolls.iter().enumerate() {
                    if card.position.at.frame() > frame && !card.is_over() {
                        return Err(Error::NotOneFrame);
                    }
                    if !card.push(roll) {
                        return Err(Error::InvalidRoll { index, value: roll.value().into() });
                    }
                }
            }
        }
        // The new balls must all be in this frame, and must finish it if later frames follow.
        let is_latest = card.span(number).is_ok_and(|span| span.end == card.rolls.len());
        if !is_latest || (card.position.at.frame() == frame && !later.is_empty()) {
            return Err(Error::NotOneFrame);
        }
        // Each later frame starts at a fresh rack, so its balls mean what they meant before.
        card.extend(later);
        *self = card;
        Ok(())
    }

    /// Which of the rolls are in frame `number`, if a ball has been bowled in it.
    fn span(&self, number: u8) -> Result<Range<usize>, Error> {
        let (frame, span) = (number.wrapping_sub(1), self.rolls_of(number));
        if self.rules.has(frame) && self.rules.is_free(frame) {
            return Err(Error::FreeStrike);
        }
        if span.is_empty() || self.is_sat_out(number) {
            Err(Error::FrameNotBowled)
        } else {
            Ok(span)
        }
    }

    /// Which of the rolls are in frame `number`, bowled or sat out.
    pub fn rolls_of(&self, number: u8) -> Range<usize> {
        let (frame, mut span) = (number.wrapping_sub(1), 0..0);
        let mut replay = self.replay();
        while let Some(step) = replay.step().filter(|step| step.at.frame() <= frame) {
            span.end += usize::from(step.roll != Roll::FREE_STRIKE);
            if step.at.frame() < frame {
                span.start = span.end;
            }
        }
        span
    }
}
