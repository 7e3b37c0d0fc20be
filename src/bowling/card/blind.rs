//! Frames that a blind seat does not bowl.
//!
//! Such a frame is kept as *blind rolls*, which are misses of a special kind. So the engine needs no
//! other rule for it: they end a frame in play as it stands, and add nothing to a bonus. The first
//! blind roll of a frame carries that frame's share of the blind score.

use super::state::{Card, MAX_BALLS, Rolls};
use crate::bowling::engine::{Roll, Rules};
use crate::division::divide;

impl<R: Rolls> Card<R> {
    /// Sits out every frame from the last ball up to `until`, counted from 0, and no later one. A frame
    /// that was sat out already keeps its share, and each other gets one of `score`.
    ///
    /// `rules` are the seat's own: a free strike that is sat out earns the share instead.
    pub fn sit_out(&mut self, rules: Rules, score: u16, until: u8) {
        // Everything up to the end of the last frame that has a real ball, or is to stay blind, is kept.
        let (mut kept_rolls, mut kept_frames, mut sat_out) = (0, 0, 0);
        let (mut rolls, mut shares) = (0, 0);
        let mut replay = self.replay();
        while let Some(step) = replay.step() {
            rolls += usize::from(step.roll != Roll::FREE_STRIKE);
            shares += u32::from(step.roll.is_blind() && step.at.ball() == 0);
            let stays_blind = step.roll.is_blind() && step.at.frame() < until;
            if step.is_ball() || stays_blind || step.at.frame() < kept_frames {
                (kept_rolls, kept_frames, sat_out) = (rolls, step.at.frame() + 1, shares);
            }
        }
        let until = until.max(kept_frames);
        // The frames to sit out lose their free strikes, and later ones get theirs back.
        let below = |frame: u8| 1_u32.wrapping_shl(frame.into()).wrapping_sub(1) as u16;
        let free =
            (self.rules.free_mask() & below(kept_frames)) | (rules.free_mask() & !below(until));

        let mut card = Self::new(rules.with_free_mask(free));
        card.extend(self.rolls.get(..kept_rolls).unwrap_or_default());
        for _ in 0..MAX_BALLS {
            if card.position.at.frame() >= until {
                break;
            }
            card.add_blind_roll(score, &mut sat_out);
        }
        *self = card;
    }

    /// Replaces the shares of the frames that were sat out with shares of `score`.
    pub fn share_out(&mut self, score: u16) {
        let (mut card, mut sat_out) = (Self::new(self.rules), 0);
        for &roll in self.rolls.iter() {
            if roll.is_blind() {
                card.add_blind_roll(score, &mut sat_out);
            } else {
                card.restore(roll);
            }
        }
        *self = card;
    }

    /// Adds one blind roll. If it begins a frame, it carries that frame's share of `score`.
    /// `sat_out` counts the frames that have had a share.
    fn add_blind_roll(&mut self, score: u16, sat_out: &mut u32) {
        // A share is the difference between two running totals, so that rounding loses nothing.
        let earned =
            |frames| divide(u32::from(score) * frames, self.rules.frames().max(1).into()).0;
        let mut share = 0;
        if self.position.at.ball() == 0 {
            *sat_out += 1;
            share = earned(*sat_out) - earned(*sat_out - 1);
        }
        self.restore(Roll::blind(share as u8));
    }

    /// The shares of the frames that are sat out from `frame` on, counted from 0.
    pub fn shares_from(&self, frame: u8) -> u16 {
        let (mut shares, mut replay) = (0, self.replay());
        while let Some(step) = replay.step() {
            if step.roll.is_blind() && step.at.frame() >= frame {
                shares += step.roll.value();
            }
        }
        shares
    }

    /// Whether a ball has really been bowled.
    pub fn has_begun(&self) -> bool {
        self.balls().next().is_some()
    }

    /// The numbers, from 1, of the last frame that has a ball and the last that has a blind roll.
    /// Either is 0 if there is none.
    pub fn last_frames(&self) -> (u8, u8) {
        let (mut bowled, mut sat_out) = (0, 0);
        let mut replay = self.replay();
        while let Some(step) = replay.step() {
            if step.is_ball() {
                bowled = step.at.frame() + 1;
            } else if step.roll.is_blind() {
                sat_out = step.at.frame() + 1;
            }
        }
        (bowled, sat_out)
    }

    pub fn has_sat_out(&self) -> bool {
        self.rolls.iter().any(|roll| roll.is_blind())
    }
}
