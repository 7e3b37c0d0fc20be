//! What a match knows of a seat, besides its game and handicap.

use super::limits::{MAX_SCORE, MAX_TEXT_LENGTH};
use super::predecessors::Predecessors;
use crate::bowling::card::PlainCard;
use crate::bowling::engine::{FRAMES, Rules};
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
pub(crate) struct BowlerState {
    /// A `Role`.
    pub role: u8,
    /// 0 or 1.
    pub skipped: u8,
    /// The blind score. Each frame that the seat sits out earns a share of it.
    pub blind: u16,
    /// The bowler's rules. The seat's game has the same ones, without any free strike that was sat out.
    pub rules: Rules,
    pub name: List<u8, MAX_TEXT_LENGTH>,
    pub predecessors: Predecessors,
}

impl BowlerState {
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
        self.name.extend(name);
    }

    /// After the balls of `card` have changed, a blind seat sits out whatever is left of its game.
    /// Frames that are to be bowled again are the present bowler's.
    pub(super) fn after_correction(&mut self, card: &mut PlainCard) {
        if self.is(Role::Blind) {
            card.sit_out(self.rules, self.blind, self.rules.frames());
        }
        self.predecessors.trim(card);
    }

    /// Sits out the rest of the game for `score`. On a seat that is blind already, that replaces the
    /// score of the frames after its last ball.
    pub(super) fn go_blind(&mut self, card: &mut PlainCard, score: u16) -> Result<(), Error> {
        check_blind_score(score, self.rules)?;
        if self.is(Role::Blind) {
            card.sit_out(self.rules, score, 0);
        }
        (self.role, self.skipped, self.blind) = (Role::Blind as u8, 0, score);
        self.after_correction(card);
        Ok(())
    }

    /// Takes turns in this `role`, and gives back the blind frames from `frame` on, counted from 0.
    pub(super) fn start_at(&mut self, card: &mut PlainCard, frame: u8, role: Role) {
        card.sit_out(self.rules, self.blind, frame);
        (self.role, self.skipped) = (role as u8, 0);
        self.predecessors.trim(card);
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

    /// Gives the seat a game with no ball, in which it has sat out this many `frames`. A blind seat
    /// sits them all out.
    pub(super) fn restart(&mut self, card: &mut PlainCard, frames: u8) {
        let frames = if self.is(Role::Blind) { FRAMES as u8 } else { frames };
        card.rolls.clear();
        card.sit_out(self.rules, self.blind, frames);
        self.predecessors.trim(card);
    }

    /// Whether these details are possible, and agree with the game in `card`.
    pub(super) fn is_valid(&self, card: &PlainCard) -> bool {
        let free = card.rules.free_mask() & self.rules.free_mask();
        let mut trimmed = self.predecessors;
        trimmed.trim(card);
        self.role <= Role::Pacer as u8
            && self.blind <= MAX_SCORE
            && self.skipped <= 1
            && (!self.is(Role::Blind) || (card.is_over() && self.skipped == 0))
            && Rules::from_code(self.rules.code()).is_ok()
            && card.rules == self.rules.with_free_mask(free)
            && text::check(&self.name).is_ok()
            && self.predecessors == trimmed
    }
}

/// A frame's share must fit in a byte, which rules out only a high score in a game of one frame.
pub(super) fn check_blind_score(score: u16, rules: Rules) -> Result<(), Error> {
    let most = MAX_SCORE.min(255 * u16::from(rules.frames()));
    if score <= most { Ok(()) } else { Err(Error::BlindOutOfRange) }
}
