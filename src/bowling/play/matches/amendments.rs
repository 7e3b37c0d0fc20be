//! The repairs that change an earlier game, of which a match keeps only the totals.

use super::limits::MAX_SCORE;
use super::repairs::Repair;
use super::series::{GAMES_KEPT, Points, Side};
use super::state::MatchState;
use super::totals::Scorer;
use crate::error::Error;

impl MatchState {
    /// Sets the points of `seat` in the earlier game with this `number`, from 1.
    pub fn amend(
        &mut self,
        seat: usize,
        number: u32,
        team: Option<usize>,
        scratch: u16,
        handicap: i16,
    ) -> Result<(), Error> {
        self.card(seat)?;
        let scorer = team.map(Scorer::team).transpose()?;
        let game = self.kept_game(number)?;
        let (old, side) = self.series.get(seat).ok_or(Error::NoSuchMatchSeat)?.seat_game(game);
        if scratch > MAX_SCORE {
            return Err(Error::AmendmentOutOfRange);
        }
        if side == Side::NONE {
            return Err(Error::NotInThatGame);
        }
        if side != Side::UNKNOWN && team.is_some_and(|team| side != Side::team(team)) {
            return Err(Error::WrongTeam);
        }
        let before = self.before_repair();
        let new = Points { scratch: scratch.into(), handicap: handicap.into() };
        // The team's total can be out of range and the seat's cannot, so the team is changed first.
        if let Some(scorer) = scorer {
            let points = self.recap(scorer, number).ok_or(Error::NoSuchGame)?;
            self.set_team_game(scorer, game, points.plus(new).minus(old))?;
        }
        self.series.get_mut(seat).ok_or(Error::NoSuchMatchSeat)?.replace(game, old, new, side);
        let team = scorer.map_or(0, |scorer| scorer.0 as u32);
        let arguments = [seat as u32, number, team, scratch.into(), handicap as u32];
        self.after_repair(&before, Repair::Amend, &arguments);
        Ok(())
    }

    /// Sets the points of `team` in the earlier game with this `number`, from 1.
    pub fn amend_team(&mut self, team: usize, number: u32, points: Points) -> Result<(), Error> {
        let before = self.before_repair();
        self.set_team_game(Scorer::team(team)?, self.kept_game(number)?, points)?;
        let arguments = [team as u32, number, points.scratch as u32, points.handicap as u32];
        self.after_repair(&before, Repair::AmendTeam, &arguments);
        Ok(())
    }

    /// The finished game with this `number`, counted from 0, if its totals are still kept.
    fn kept_game(&self, number: u32) -> Result<u32, Error> {
        let game = number.wrapping_sub(1);
        let is_kept = game < self.games && self.games - game <= GAMES_KEPT as u32;
        if is_kept { Ok(game) } else { Err(Error::NoSuchGame) }
    }

    fn set_team_game(&mut self, team: Scorer, game: u32, points: Points) -> Result<(), Error> {
        let series = self.series.get_mut(team.0).ok_or(Error::NoSuchTeam)?;
        if !points.can_be_packed() {
            return Err(Error::AmendmentOutOfRange);
        }
        series.replace(game, series.game(game), points, Side::NONE);
        Ok(())
    }
}
