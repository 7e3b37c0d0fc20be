//! The totals of a seat's or a team's finished games.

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

/// A seat's scratch points need only this many of those bits, and its `Side` has the others.
const SEAT_SCRATCH_BITS: u32 = 10;

/// A series whose points or handicap has reached this takes no more games.
const MAX_TOTAL: u32 = 1 << 29;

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

    pub(super) fn can_be_packed(self) -> bool {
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

/// For whom a seat bowled a finished game.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Side(i32);

impl Side {
    /// Nothing is noted: it is a team's own game, or the seat was empty.
    pub const NONE: Self = Self(0);
    pub const PACER: Self = Self(3);
    /// The game was bowled, and comes from a format that did not say for whom.
    pub const UNKNOWN: Self = Self(4);

    pub fn team(team: usize) -> Self {
        Self(1 + team as i32)
    }
}

/// The finished games of a seat or a team.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Series {
    /// All of them, added up.
    pub total: Points,
    /// The latest of them, packed. Game n, counted from 0, is at index n % `GAMES_KEPT`.
    pub games: [i32; GAMES_KEPT],
}

impl Series {
    pub const EMPTY: Self = Self { total: Points::ZERO, games: [0; GAMES_KEPT] };

    /// One game of a team's series.
    pub fn game(&self, game: u32) -> Points {
        Points::unpack(self.games.get(game as usize % GAMES_KEPT).copied().unwrap_or(0))
    }

    /// One game of a seat's series.
    pub(super) fn seat_game(&self, game: u32) -> (Points, Side) {
        let Points { scratch, handicap } = self.game(game);
        let points = Points { scratch: scratch & ((1 << SEAT_SCRATCH_BITS) - 1), handicap };
        match Side(scratch >> SEAT_SCRATCH_BITS) {
            Side::NONE if points != Points::ZERO => (points, Side::UNKNOWN),
            side => (points, side),
        }
    }

    /// Whether a seat's series says for whom any of its games was bowled.
    pub fn has_sides(&self) -> bool {
        self.games.iter().any(|&word| Points::unpack(word).scratch >> SEAT_SCRATCH_BITS != 0)
    }

    /// Whether it can take a game of these points, with no risk that a total overflows.
    pub fn has_room_for(&self, points: Points) -> bool {
        points.can_be_packed()
            && self.total.scratch.unsigned_abs() < MAX_TOTAL
            && self.total.handicap.unsigned_abs() < MAX_TOTAL
    }

    pub(super) fn add(&mut self, game: u32, points: Points, side: Side) {
        self.total = self.total.plus(points);
        if let Some(packed) = self.games.get_mut(game as usize % GAMES_KEPT) {
            *packed = points.pack() | side.0 << SEAT_SCRATCH_BITS;
        }
    }

    /// Changes one of its games from `old` to `new`, and its total by as much.
    pub(super) fn replace(&mut self, game: u32, old: Points, new: Points, side: Side) {
        self.total = self.total.minus(old);
        self.add(game, new, side);
    }
}
