//! The totals of a seat's or a team's finished games.

use crate::error::Error;

/// How many finished games keep their own totals.
pub(crate) const GAMES_KEPT: usize = 8;

/// The points of a seat or a team in a match, where a handicap may be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MatchTotals {
    /// The points bowled, and those of blind frames.
    pub scratch: i32,
    /// The points given.
    pub handicap: i32,
    /// The two together.
    pub with_handicap: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Points {
    pub scratch: i32,
    pub handicap: i32,
}

/// One game's scratch points take this many bits of a word, and its handicap the rest. That holds
/// a team of eight with any scores and handicaps, and keeps a match within 3 KiB.
const SCRATCH_BITS: u32 = 13;

impl Points {
    pub const ZERO: Self = Self { scratch: 0, handicap: 0 };

    pub fn plus(self, other: Self) -> Self {
        Self {
            scratch: self.scratch.wrapping_add(other.scratch),
            handicap: self.handicap.wrapping_add(other.handicap),
        }
    }

    pub fn minus(self, other: Self) -> Self {
        Self {
            scratch: self.scratch.wrapping_sub(other.scratch),
            handicap: self.handicap.wrapping_sub(other.handicap),
        }
    }

    fn can_be_packed(self) -> bool {
        Self::unpack(self.pack()) == self
    }

    fn pack(self) -> i32 {
        self.handicap << SCRATCH_BITS | self.scratch
    }

    fn unpack(word: i32) -> Self {
        Self { scratch: word & ((1 << SCRATCH_BITS) - 1), handicap: word >> SCRATCH_BITS }
    }
}

impl From<Points> for MatchTotals {
    fn from(Points { scratch, handicap }: Points) -> Self {
        Self { scratch, handicap, with_handicap: scratch.wrapping_add(handicap) }
    }
}

/// The series' scratch points and handicap, and then the games, packed. Game n, from 0, takes the
/// place of game n - 8.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub(crate) struct Record(pub [i32; 2 + GAMES_KEPT]);

impl Record {
    pub const EMPTY: Self = Self([0; 2 + GAMES_KEPT]);

    /// How many of its words are in use after this many `games`.
    pub fn words_used(games: u32) -> usize {
        2 + GAMES_KEPT.min(games as usize)
    }

    pub fn series(&self) -> Points {
        Points { scratch: self.0[0], handicap: self.0[1] }
    }

    pub fn game(&self, game: u32) -> Points {
        Points::unpack(self.0.get(place_of(game)).copied().unwrap_or(0))
    }

    /// Whether it can take a game of these points, with no risk that a total overflows.
    pub fn has_room_for(&self, points: Points) -> bool {
        let Points { scratch, handicap } = self.series();
        points.can_be_packed() && (scratch.unsigned_abs() | handicap.unsigned_abs()) < 1 << 29
    }

    pub fn add(&mut self, game: u32, points: Points) {
        Points { scratch: self.0[0], handicap: self.0[1] } = self.series().plus(points);
        if let Some(word) = self.0.get_mut(place_of(game)) {
            *word = points.pack();
        }
    }

    /// Moves one of its games, and the series, by `difference`.
    pub fn amend(&mut self, game: u32, difference: Points) -> Result<(), Error> {
        let (old, series) = (self.game(game), self.series());
        if !old.plus(difference).can_be_packed() {
            return Err(Error::AmendmentOutOfRange);
        }
        Points { scratch: self.0[0], handicap: self.0[1] } = series.minus(old);
        self.add(game, old.plus(difference));
        Ok(())
    }
}

fn place_of(game: u32) -> usize {
    2 + game as usize % GAMES_KEPT
}
