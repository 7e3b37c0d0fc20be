//! What a match is. It is plain integers, and all zeros but for its number of lanes when it is new.

use super::change::{MATCH_SEATS, MAX_TEXT_LENGTH, PAIR};
use super::history::History;
use super::record::{Points, Record};
use crate::bowling::card::PlainCard;
use crate::bowling::engine::Rules;
use crate::bowling::play::seats::Seats;
use crate::error::Error;
use crate::list::List;
use crate::text;

pub(super) const TEAMS: usize = 2;
pub(super) const TEAM_SEATS: usize = MATCH_SEATS / TEAMS;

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
pub(crate) struct MatchState {
    pub lane_count: u16,
    /// 1 once a ball has been bowled in this game.
    pub begun: u16,
    /// Games finished.
    pub games: u32,
    pub lanes: [MatchLane; PAIR],
    pub history: History,
    /// For each team, the points of those who finished this game and left.
    pub departed: [Points; TEAMS],
    pub bowlers: [Bowler; MATCH_SEATS],
    pub seats: Seats<PlainCard, MATCH_SEATS>,
    /// Each seat's, and then each team's.
    pub records: [Record; MATCH_SEATS + TEAMS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub(crate) struct MatchLane {
    /// One more than the seat that is up, or 0.
    pub up: u8,
    /// 1 if that seat was given the turn, and has yet to bowl.
    pub given: u8,
    /// What the pinsetter was last told, as a `Pinsetter`.
    pub told: u16,
}

/// What a match knows of a seat, besides its game and handicap.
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
}

impl Bowler {
    pub(super) const NOBODY: Self =
        Self { role: 0, skipped: 0, blind: 0, rules: Rules::TEN_PIN, name: List::EMPTY };

    #[inline(always)]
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

    /// Whether `card` is a game that it can have.
    fn is_sound(&self, card: &PlainCard) -> bool {
        let free = card.rules.free_mask() & self.rules.free_mask();
        self.role <= Role::Pacer as u8
            && self.skipped <= 1
            && (!self.is(Role::Blind) || card.is_over() && self.skipped == 0)
            && Rules::from_code(self.rules.code()).is_ok()
            && card.rules == self.rules.with_free_mask(free)
            && text::check(&self.name).is_ok()
    }
}

impl MatchState {
    /// A match with no lane, to fill in.
    pub const EMPTY: Self = Self {
        lane_count: 0,
        begun: 0,
        games: 0,
        lanes: [MatchLane { up: 0, given: 0, told: 0 }; PAIR],
        history: History::NONE,
        seats: Seats::EMPTY,
        bowlers: [Bowler::NOBODY; MATCH_SEATS],
        departed: [Points::ZERO; TEAMS],
        records: [Record::EMPTY; MATCH_SEATS + TEAMS],
    };

    pub fn check_lane_count(lanes: usize) -> Result<u16, Error> {
        if matches!(lanes, 1..=PAIR) { Ok(lanes as u16) } else { Err(Error::NoSuchLane) }
    }

    pub fn card(&self, seat: usize) -> Result<&PlainCard, Error> {
        if seat < MATCH_SEATS { self.seats.card(seat) } else { Err(Error::NoSuchMatchSeat) }
    }

    pub fn bowler(&self, seat: usize) -> Result<&Bowler, Error> {
        self.card(seat)?;
        self.bowlers.get(seat).ok_or(Error::NoSuchMatchSeat)
    }

    /// Whether there are bowlers, and none has a ball left to bowl.
    pub fn is_game_over(&self) -> bool {
        let mut over = self.seats.taken != 0;
        self.seats.for_each(|_, seat| over &= seat.game.is_over());
        over
    }

    /// Whether events can have led to this, as they have unless it was overwritten.
    #[inline(never)]
    pub fn is_sound(&self) -> bool {
        let mut sound = Self::check_lane_count(self.lane_count.into()).is_ok()
            && self.begun <= 1
            && self.history.is_sound()
            && self.seats.is_sound(self.lane_count.into(), false)
            && self.lanes_are_sound();
        self.seats.for_each(|seat, place| {
            sound &= self.bowlers.get(seat).is_some_and(|bowler| bowler.is_sound(&place.game));
        });
        sound
    }
}
