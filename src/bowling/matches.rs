//! `Match`: every method that Rust has for a night at the lanes.

use super::card::{NextBall, Pinsetter};
use super::game::Game;
use super::play::matches::{
    self, Event, MatchLane, MatchState, MatchTotals, RawEvent, Role, Scorer,
};
use super::saved::Saved;
use super::saved::update::Received;
use crate::error::Error;
use crate::sink::Sink;

/// Up to 16 bowlers in two teams, on one lane or a pair, over a series of games.
///
/// Seats 0 to 7 are team 0, and 8 to 15 team 1. Every change is an [`Event`] or a repair, and one
/// that is refused changes nothing. Two matches are equal if the same changes made them.
///
/// ```
/// use tallykit::bowling::{Ball, Event, Match, Rules};
///
/// let mut night = Match::new(2)?;
/// for (seat, name) in [(0, "Home"), (1, "Absent"), (8, "Away")] {
///     night.apply(Event::Join { seat, name, rules: Rules::TEN_PIN, handicap: 20 })?;
/// }
/// night.apply(Event::Blind { seat: 1, score: 140 })?;
/// assert_eq!((night.turn(0)?, night.turn(1)?), (Some(0), Some(8)));
/// night.apply(Event::Ball { lane: 0, ball: Ball::Count(10) })?;
/// assert_eq!((night.turn(0)?, night.turn(1)?), (None, Some(8)));
/// assert_eq!(night.team_totals(0)?.with_handicap, 190);
/// # Ok::<(), tallykit::bowling::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Match(pub(super) MatchState);

/// Who is in a seat of a [`Match`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Bowler<'a> {
    /// The name, which may be empty.
    pub name: &'a str,
    /// How the seat takes part.
    pub role: Role,
    /// Whether it is being passed over.
    pub skipped: bool,
}

impl Match {
    /// The seats in a match.
    pub const SEATS: usize = matches::MATCH_SEATS;
    /// The longest name, in bytes.
    pub const MAX_NAME_LENGTH: usize = matches::MAX_TEXT_LENGTH;
    /// For a recap, in place of a game's number: all the games.
    pub const SERIES: u32 = matches::SERIES;
    /// A buffer of this many bytes holds any saved match.
    pub const MAX_SAVE_LENGTH: usize = 3072;

    /// A match on 1 or 2 `lanes`, with every seat empty.
    pub fn new(lanes: usize) -> Result<Self, Error> {
        let mut night = Self::default();
        night.reset(lanes)?;
        Ok(night)
    }

    /// Makes this a [`new`](Self::new) match in place, so that a small stack never holds two.
    pub fn reset(&mut self, lanes: usize) -> Result<(), Error> {
        let lane_count = MatchState::check_lane_count(lanes)?;
        self.0 = MatchState::EMPTY;
        self.0.lane_count = lane_count;
        Ok(())
    }

    /// Makes one change. Then ask each lane's [`pinsetter`](Self::pinsetter) what to do.
    pub fn apply(&mut self, event: Event) -> Result<(), Error> {
        self.0.apply(&event.to_raw())
    }

    /// How many lanes it is bowled on.
    pub fn lanes(&self) -> usize {
        self.0.lane_count.into()
    }

    /// The lane on which team 0 bowls frame 1 of this game, as `set_lanes` takes it.
    pub fn first_lane(&self) -> usize {
        self.0.first_lane()
    }

    /// The number of this game, from 1.
    pub fn game_number(&self) -> u32 {
        self.0.game_number()
    }

    /// Whether there are bowlers, and none has a ball left to bowl. A skipped bowler still has.
    pub fn is_game_over(&self) -> bool {
        self.0.is_game_over()
    }

    /// The seat that is up on `lane`, or `None` if nobody is for now. Lane 0 is the left.
    pub fn turn(&self, lane: usize) -> Result<Option<usize>, Error> {
        Ok(self.lane(lane)?.seat())
    }

    /// The ball that is due on `lane`, if somebody is up.
    pub fn next_ball(&self, lane: usize) -> Result<Option<NextBall>, Error> {
        Ok(self.0.card_on(self.lane(lane)?).and_then(|card| card.next_ball()))
    }

    /// What the pinsetter of `lane` must do because of the latest event or repair.
    ///
    /// The match takes it that this is done after every event, and so knows what is on the deck. If
    /// that still serves, the answer is to keep the pins, even a full rack. After an undo, a
    /// correction or a skip that needs others, it is to respot those of the next ball.
    pub fn pinsetter(&self, lane: usize) -> Result<Pinsetter, Error> {
        Ok(self.lane(lane)?.pinsetter())
    }

    /// Who is in `seat`.
    pub fn bowler(&self, seat: usize) -> Result<Bowler<'_>, Error> {
        let bowler = self.0.bowler(seat)?;
        let name = str::from_utf8(&bowler.name).unwrap_or_default();
        Ok(Bowler { name, role: bowler.role(), skipped: bowler.skipped != 0 })
    }

    /// A copy of this game of the bowler in `seat`, for its scoresheet and statistics.
    pub fn game(&self, seat: usize) -> Result<Game, Error> {
        self.0.card(seat).map(Game::copy_of)
    }

    /// The points so far in this game of the bowler in `seat`.
    pub fn totals(&self, seat: usize) -> Result<MatchTotals, Error> {
        self.recap(seat, self.game_number())
    }

    /// The points so far in this game of `team`, 0 or 1.
    pub fn team_totals(&self, team: usize) -> Result<MatchTotals, Error> {
        self.team_recap(team, self.game_number())
    }

    /// A team's totals for an overhead display. Unlike [`team_totals`](Self::team_totals), it
    /// counts a blind seat only for the frames that its active team-mates have finished.
    pub fn team_display_totals(&self, team: usize) -> Result<MatchTotals, Error> {
        self.0.display_points(team).map(Into::into)
    }

    /// The own handicap of the present bowler in `seat`. The one in its totals may be shared with
    /// those who had the seat earlier in this game.
    pub fn handicap(&self, seat: usize) -> Result<i16, Error> {
        self.0.handicap(seat)
    }

    /// The score that the blind frames of `seat` share. It is 0 until one is given.
    pub fn blind_score(&self, seat: usize) -> Result<u16, Error> {
        Ok(self.0.bowler(seat)?.blind)
    }

    /// Whether this game of `seat` counts for an average: it is finished, and one person bowled all
    /// of it, and not as a pacer. It is theirs even if a substitute has been named since.
    pub fn counts_for_average(&self, seat: usize) -> Result<bool, Error> {
        self.0.counts_for_average(seat)
    }

    /// A bowler's points in a `game`, counted from 1, which is this one or one of the eight before.
    /// A game before they joined has none. For [`SERIES`](Self::SERIES), it is all their games,
    /// with this one while it has a ball.
    pub fn recap(&self, seat: usize, game: u32) -> Result<MatchTotals, Error> {
        self.0.recap(self.0.seat_scorer(seat)?, game).map(Into::into).ok_or(Error::NoSuchGame)
    }

    /// [`recap`](Self::recap) for `team`, 0 or 1.
    pub fn team_recap(&self, team: usize, game: u32) -> Result<MatchTotals, Error> {
        self.0.recap(Scorer::team(team)?, game).map(Into::into).ok_or(Error::NoSuchGame)
    }

    /// Saves the match at the start of `buffer`, and returns how many bytes it took.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize, Error> {
        Sink::fill(buffer, |sink| self.0.save(sink)).map_err(Error::too_small)
    }

    /// Loads exactly the bytes that [`save`](Self::save) wrote, and checks them against the rules.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let mut loaded = Self(MatchState::EMPTY);
        loaded.0.load(bytes)?;
        Ok(loaded)
    }

    /// Writes what a follower needs to hold this match, and returns how many bytes it took. That is
    /// nothing, one event or the whole match, so [`MAX_SAVE_LENGTH`](Self::MAX_SAVE_LENGTH) holds it.
    ///
    /// `mark` stands for the match that the follower has. Pass 0 the first time, or to send the whole
    /// match. The call sets it to this match's mark.
    ///
    /// ```
    /// use tallykit::bowling::{Event, Match, Rules};
    ///
    /// let (mut leader, mut overhead) = (Match::new(2)?, Match::default());
    /// let (mut mark, mut bytes) = (0, [0; Match::MAX_SAVE_LENGTH]);
    /// for seat in 0..3 {
    ///     leader.apply(Event::Join { seat, name: "", rules: Rules::TEN_PIN, handicap: 0 })?;
    ///     let length = leader.update(&mut mark, &mut bytes)?;
    ///     overhead.follow(&bytes[..length])?;
    /// }
    /// assert_eq!(overhead, leader);
    /// # Ok::<(), tallykit::bowling::Error>(())
    /// ```
    pub fn update(&self, mark: &mut u32, buffer: &mut [u8]) -> Result<usize, Error> {
        let length = Sink::fill(buffer, |sink| self.0.write_update(*mark, sink));
        let length = length.map_err(Error::too_small)?;
        *mark = self.0.mark();
        Ok(length)
    }

    /// Takes exactly the bytes that [`update`](Self::update) wrote. An update that holds a whole match
    /// is always accepted. Following the same update twice in a row changes nothing.
    ///
    /// An event that does not follow from this match is [`Error::OutOfStep`]. After that or any
    /// other error, have the leader send the whole match.
    pub fn follow(&mut self, bytes: &[u8]) -> Result<(), Error> {
        match Received::read(bytes)? {
            Received::Nothing => {}
            Received::Event { mark, packed } => self.0.follow_event(mark, packed)?,
            Received::Whole => {
                let mut loaded = MatchState::EMPTY;
                loaded.load(bytes)?;
                self.0 = loaded;
            }
        }
        Ok(())
    }

    fn lane(&self, lane: usize) -> Result<MatchLane, Error> {
        self.0.lane(lane).ok_or(Error::NoSuchLane)
    }
}

impl Default for Match {
    /// A match on one lane, with every seat empty.
    fn default() -> Self {
        let mut night = Self(MatchState::EMPTY);
        night.0.lane_count = 1;
        night
    }
}

impl<'a> Event<'a> {
    /// A buffer of this many bytes holds any saved event. A ball takes four.
    pub const MAX_SAVE_LENGTH: usize = 64;

    /// Writes the event at the start of `buffer`, and returns how many bytes it took. They have no
    /// CRC, which is for whatever carries them. To keep a follower in step, use [`Match::update`].
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize, Error> {
        let event = self.to_raw();
        event.check_for_saving()?;
        Sink::fill(buffer, |sink| event.save(sink)).map_err(Error::too_small)
    }

    /// Reads exactly the bytes that [`save`](Self::save) wrote.
    pub fn load(bytes: &'a [u8]) -> Result<Self, Error> {
        RawEvent::load(bytes).map(Self::from_raw)
    }
}
