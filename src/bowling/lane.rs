//! Several bowlers taking turns on one lane.

use heapless::Vec;

use super::ball::Roll;
use super::correction::{Replacement, frame_rolls};
use super::turns::{Turn, Turns};
use super::{Ball, Error, Game, Pins, Pinsetter, Rules};

/// Up to eight bowlers who take turns frame by frame, each in a seat numbered from 0.
///
/// A call that fails leaves the lane as it was.
///
/// ```
/// use tallykit::bowling::{Lane, Rules};
///
/// let mut lane = Lane::new();
/// lane.join(0, Rules::TEN_PIN, 0)?;
/// lane.join(1, Rules::NO_TAP_9, 35)?;
/// lane.roll(10)?;
/// assert_eq!(lane.turn(), Some(1));
/// lane.roll(9)?;
/// assert_eq!(lane.game(1)?.to_string(), "X");
/// assert_eq!(lane.team_totals().with_handicap, 55);
/// # Ok::<(), tallykit::bowling::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lane {
    pub(super) seats: [Option<Bowler>; Self::SEATS],
    pub(super) turns: Turns,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Bowler {
    pub game: Game,
    pub handicap: u16,
}

/// The points so far of a bowler or a team.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Totals {
    /// The points bowled, as [`Game::total`] counts them.
    pub scratch: u32,
    /// The points given.
    pub handicap: u32,
    /// The two together.
    pub with_handicap: u32,
}

impl Lane {
    /// The seats at a lane.
    pub const SEATS: usize = 8;

    /// A lane with every seat empty.
    pub const fn new() -> Self {
        // As one constant, a size build writes it in place and keeps no copy on the stack.
        const { Self { seats: [const { None }; Self::SEATS], turns: Turns(Vec::new()) } }
    }

    /// Puts a bowler in an empty seat. One who comes late bowls until level with the others.
    pub fn join(&mut self, seat: usize, rules: Rules, handicap: u16) -> Result<(), Error> {
        let place = self.seats.get_mut(seat).ok_or(Error::NoSuchSeat)?;
        if place.is_some() {
            return Err(Error::SeatTaken);
        }
        *place = Some(Bowler { game: Game::new(rules), handicap });
        Ok(())
    }

    /// Empties a seat. No other seat moves. To keep the game, clone [`game`](Self::game) first.
    pub fn leave(&mut self, seat: usize) -> Result<(), Error> {
        let place = self.seats.get_mut(seat).ok_or(Error::NoSuchSeat)?;
        place.take().ok_or(Error::SeatEmpty)?;
        self.turns.forget_seat(seat);
        Ok(())
    }

    /// Changes a bowler's handicap.
    pub fn set_handicap(&mut self, seat: usize, handicap: u16) -> Result<(), Error> {
        self.bowler_mut(seat)?.handicap = handicap;
        Ok(())
    }

    /// The seat that bowls next, or `None` if nobody has a ball to bowl.
    ///
    /// A frame in play is finished first. Then the turn goes to whoever has bowled the fewest
    /// frames, and among those to the lowest seat.
    pub fn turn(&self) -> Option<usize> {
        let last = self.turns.last_seat();
        (0..Self::SEATS)
            .filter_map(|seat| Some((seat, &self.game(seat).ok()?.cursor)))
            .filter(|(_, cursor)| !cursor.is_over())
            .min_by_key(|&(seat, cursor)| match cursor.ball() {
                0 => (2_u8, cursor.frame),
                _ if last == Some(seat) => (0, cursor.frame),
                _ => (1, cursor.frame), // A correction reopened this frame.
            })
            .map(|(seat, _)| seat)
    }

    /// [`Game::roll`] for the bowler whose turn it is.
    pub fn roll(&mut self, pins: i32) -> Result<(), Error> {
        let count = u8::try_from(pins).map_err(|_| self.refuse(pins))?;
        self.bowl(Ball::Count(count))
    }

    /// [`Game::roll_standing`] for the bowler whose turn it is.
    pub fn roll_standing(&mut self, standing: Pins) -> Result<(), Error> {
        self.bowl(Ball::Standing(standing))
    }

    /// [`Game::foul`] for the bowler whose turn it is.
    pub fn foul(&mut self) -> Result<(), Error> {
        self.bowl(Ball::Foul)
    }

    /// [`Game::bowl`] for the bowler whose turn it is. If it is nobody's, no ball is valid.
    pub fn bowl(&mut self, ball: Ball) -> Result<(), Error> {
        if self.push(ball.into()) { Ok(()) } else { Err(self.refuse(ball.value())) }
    }

    /// Takes back the lane's last ball, whoever bowled it. Corrections are not taken back.
    pub fn undo(&mut self) -> Result<(), Error> {
        let turn = *self.turns.0.last().ok_or(Error::NothingToUndo)?;
        let game = &mut self.bowler_mut(turn.seat())?.game;
        game.undo()?;
        if game.cursor.ball() == turn.first_ball() {
            self.turns.0.pop();
        }
        Ok(())
    }

    /// [`Game::correct`] for the bowler in `seat`.
    pub fn correct(&mut self, seat: usize, frame: u8, balls: &[Ball]) -> Result<(), Error> {
        self.replace(
            seat,
            frame,
            Replacement::Rolls(&frame_rolls(balls.iter().map(|&ball| ball.into()))),
        )
    }

    /// [`Game::correct_marks`] for the bowler in `seat`.
    pub fn correct_marks(
        &mut self,
        seat: usize,
        frame: u8,
        marks: impl AsRef<[u8]>,
    ) -> Result<(), Error> {
        self.replace(seat, frame, Replacement::Marks(marks.as_ref()))
    }

    /// What the pinsetter does now.
    ///
    /// It answers for the balls on record. After an undo, a correction, a leave or a load, the deck may
    /// show something else: set the pins that the next ball names.
    pub fn pinsetter(&self) -> Pinsetter {
        match self.game_on_turn().map_or(Pinsetter::FreshRack, Game::pinsetter) {
            // Somebody else has bowled at the deck since these pins were left.
            Pinsetter::KeepPins if self.turn() != self.turns.last_seat() => Pinsetter::Respot,
            action => action,
        }
    }

    /// The game of the bowler in `seat`, for its scoresheet, next ball and statistics.
    pub fn game(&self, seat: usize) -> Result<&Game, Error> {
        Ok(&self.bowler(seat)?.game)
    }

    /// The points so far of the bowler in `seat`.
    pub fn totals(&self, seat: usize) -> Result<Totals, Error> {
        Ok(Totals::default().with(self.bowler(seat)?))
    }

    /// The points so far of all the lane's bowlers together.
    pub fn team_totals(&self) -> Totals {
        self.seats.iter().flatten().fold(Totals::default(), Totals::with)
    }

    /// Bowls `roll` for whoever is on turn. Returns false, unchanged, if there can be no such ball.
    pub(crate) fn push(&mut self, roll: Roll) -> bool {
        let Some(seat) = self.turn() else { return false };
        let Ok(Bowler { game, .. }) = self.bowler_mut(seat) else { return false };
        let first_ball = game.cursor.ball();
        let bowled = game.push(roll);
        if bowled && (first_ball == 0 || self.turns.last_seat() != Some(seat)) {
            // No frame takes more than two turns, and there is room for that.
            let _ = self.turns.0.push(Turn::new(seat, first_ball));
        }
        bowled
    }

    pub(crate) fn replace(
        &mut self,
        seat: usize,
        frame: u8,
        with: Replacement,
    ) -> Result<(), Error> {
        self.bowler_mut(seat)?.game.replace(frame, with)?;
        self.turns.merge_frame(seat, frame);
        Ok(())
    }

    fn bowler(&self, seat: usize) -> Result<&Bowler, Error> {
        self.seats.get(seat).ok_or(Error::NoSuchSeat)?.as_ref().ok_or(Error::SeatEmpty)
    }

    fn bowler_mut(&mut self, seat: usize) -> Result<&mut Bowler, Error> {
        self.seats.get_mut(seat).ok_or(Error::NoSuchSeat)?.as_mut().ok_or(Error::SeatEmpty)
    }

    fn game_on_turn(&self) -> Option<&Game> {
        self.game(self.turn()?).ok()
    }

    fn refuse(&self, value: i32) -> Error {
        Error::InvalidRoll { index: self.game_on_turn().map_or(0, |game| game.rolls.len()), value }
    }
}

impl Totals {
    fn with(self, bowler: &Bowler) -> Self {
        let scratch = self.scratch + u32::from(bowler.game.total());
        let handicap = self.handicap + u32::from(bowler.handicap);
        Self { scratch, handicap, with_handicap: scratch + handicap }
    }
}
