//! What a match knows of a seat, besides its game and handicap.

use super::limits::{MAX_SCORE, MAX_TEXT_LENGTH};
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

/// The bowlers who had the seat in this game before a substitute took it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Predecessors {
    /// 1 if they have a ball in this game. If not, the rest is 0.
    pub have_bowled: u16,
    /// How many frames they finished.
    pub frames: u16,
    /// For each of those frames, the handicap of whoever bowled it, all added up.
    pub handicap_sum: i32,
}

impl Predecessors {
    pub const NONE: Self = Self { have_bowled: 0, frames: 0, handicap_sum: 0 };

    fn is_valid(&self, card: &PlainCard) -> bool {
        if self.have_bowled != 1 {
            return *self == Self::NONE;
        }
        let largest_sum = u32::from(self.frames) * u32::from(i16::MIN.unsigned_abs());
        self.frames <= card.rules.frames().into()
            && self.handicap_sum.unsigned_abs() <= largest_sum
            && card.has_begun()
    }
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

    /// The seat's handicap for this game. After a substitution, it is the average over the frames of
    /// the handicap of each frame's bowler, rounded down.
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

    /// After the balls of `card` have changed, a blind seat sits out whatever is left of its game.
    /// A seat with no ball left has no predecessors.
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

    /// Gives the seat a game with no ball, in which it has sat out this many `frames`. A blind seat
    /// sits them all out.
    pub(super) fn restart(&mut self, card: &mut PlainCard, frames: u8) {
        let frames = if self.is(Role::Blind) { FRAMES as u8 } else { frames };
        card.rolls.clear();
        card.sit_out(self.rules, self.blind, frames);
        self.predecessors = Predecessors::NONE;
    }

    /// Whether these details are possible, and agree with the game in `card`.
    pub(super) fn is_valid(&self, card: &PlainCard) -> bool {
        let free = card.rules.free_mask() & self.rules.free_mask();
        self.role <= Role::Pacer as u8
            && self.skipped <= 1
            && (!self.is(Role::Blind) || (card.is_over() && self.skipped == 0))
            && Rules::from_code(self.rules.code()).is_ok()
            && card.rules == self.rules.with_free_mask(free)
            && text::check(&self.name).is_ok()
            && self.predecessors.is_valid(card)
    }
}

/// A frame's share must fit in a byte, which rules out only a high score in a game of one frame.
pub(super) fn check_blind_score(score: u16, rules: Rules) -> Result<(), Error> {
    let most = MAX_SCORE.min(255 * u16::from(rules.frames()));
    if score <= most { Ok(()) } else { Err(Error::BlindOutOfRange) }
}
