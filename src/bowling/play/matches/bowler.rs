//! What a match knows of a seat, besides its game and handicap.

use super::change::{MAX_BLIND, MAX_TEXT_LENGTH};
use crate::bowling::card::PlainCard;
use crate::bowling::engine::{FRAMES, Rules};
use crate::division::divide;
use crate::error::Error;
use crate::list::List;
use crate::text;

/// How a seat takes part in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// It takes turns, and counts for its team.
    Active,
    /// It takes no turns, and counts for its team with a blind score.
    Blind,
    /// It takes turns, and counts for no team.
    Pacer,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Bowler {
    /// A `Role`.
    pub role: u8,
    /// 0 or 1.
    pub skipped: u8,
    /// The score that the frames it sits out have a share of.
    pub blind: u16,
    /// Its own rules. Its game has the same, less the free strikes that it has sat out.
    pub rules: Rules,
    pub name: List<u8, MAX_TEXT_LENGTH>,
    pub predecessors: Predecessors,
}

/// Those who had the seat in this game before a substitute took it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Predecessors {
    /// 1 if they have a ball in this game. If not, the rest is 0.
    pub have_bowled: u16,
    pub frames: u16,
    /// The handicap of each of those frames' bowlers, added up.
    pub handicap_sum: i32,
}

impl Predecessors {
    pub const NONE: Self = Self { have_bowled: 0, frames: 0, handicap_sum: 0 };

    fn is_sound(&self, card: &PlainCard) -> bool {
        let most = u32::from(self.frames) << 15;
        let fits = self.frames <= card.rules.frames().into();
        self.handicap_sum.unsigned_abs() <= most
            && if self.have_bowled == 1 { fits && card.has_begun() } else { *self == Self::NONE }
    }
}

impl Bowler {
    pub(super) const NOBODY: Self = Self {
        role: 0,
        skipped: 0,
        blind: 0,
        rules: Rules::TEN_PIN,
        name: List::EMPTY,
        predecessors: Predecessors::NONE,
    };

    pub fn is(&self, role: Role) -> bool {
        self.role == role as u8
    }

    pub fn role(&self) -> Role {
        match self.role {
            0 => Role::Active,
            1 => Role::Blind,
            _ => Role::Pacer,
        }
    }

    /// Takes a name that has been checked.
    pub(super) fn set_name(&mut self, name: &[u8]) {
        self.name.clear();
        for &byte in name {
            self.name.push(byte);
        }
    }

    /// The seat's handicap for this game: each frame brings its share of its own bowler's.
    pub(super) fn game_handicap(&self, own_handicap: i32) -> i32 {
        /// Added to make any handicap positive, so that dividing rounds down.
        const OFFSET: i32 = 1 << 15;
        let frames = i32::from(self.rules.frames().max(1));
        let own_frames = frames - i32::from(self.predecessors.frames);
        let sum =
            own_handicap.wrapping_mul(own_frames).wrapping_add(self.predecessors.handicap_sum);
        let positive = sum.wrapping_add(OFFSET * frames).cast_unsigned();
        divide(positive, frames.cast_unsigned()).0.cast_signed().wrapping_sub(OFFSET)
    }

    /// Brings the seat into line with a `card` whose balls have changed.
    pub(super) fn after_correction(&mut self, card: &mut PlainCard) {
        if self.is(Role::Blind) {
            card.sit_out(self.rules, self.blind, self.rules.frames());
        }
        if !card.has_begun() {
            self.predecessors = Predecessors::NONE;
        }
    }

    pub(super) fn change_rules(&mut self, card: &mut PlainCard, rules: Rules) -> Result<(), Error> {
        if card.has_begun() {
            return Err(Error::GameBegun);
        }
        let sat_out = if card.has_sat_out() { card.position.at.frame() } else { 0 };
        if sat_out > 0 {
            check_blind_score(self.blind, rules)?;
        }
        self.rules = rules;
        self.restart(card, sat_out);
        Ok(())
    }

    /// Gives it a game with no ball, of which it has sat out this many `frames`, or all if it is blind.
    pub(super) fn restart(&mut self, card: &mut PlainCard, frames: u8) {
        let frames = if self.is(Role::Blind) { FRAMES as u8 } else { frames };
        card.rolls.clear();
        card.sit_out(self.rules, self.blind, frames);
        self.predecessors = Predecessors::NONE;
    }

    /// Whether `card` is a game that it can have.
    pub(super) fn is_sound(&self, card: &PlainCard) -> bool {
        let free = card.rules.free_mask() & self.rules.free_mask();
        self.role <= Role::Pacer as u8
            && self.skipped <= 1
            && (!self.is(Role::Blind) || card.is_over() && self.skipped == 0)
            && Rules::from_code(self.rules.code()).is_ok()
            && card.rules == self.rules.with_free_mask(free)
            && text::check(&self.name).is_ok()
            && self.predecessors.is_sound(card)
    }
}

/// A frame's share must fit in a byte, which rules out only a high score in a game of one frame.
pub(super) fn check_blind_score(score: u16, rules: Rules) -> Result<(), Error> {
    let most = MAX_BLIND.min(255 * u16::from(rules.frames()));
    if score <= most { Ok(()) } else { Err(Error::BlindOutOfRange) }
}
