//! A match's totals, by seat and by team.

use super::bowler::Role;
use super::limits::{MATCH_SEATS, TEAM_SEATS, TEAMS};
use super::pace::opponents;
use super::series::{GAMES_KEPT, Points};
use super::state::MatchState;
use crate::error::Error;

/// Instead of a game's number: all the games.
pub(crate) const SERIES: u32 = 0;

/// A seat or a team, as its index in `MatchState::series`.
#[derive(Clone, Copy)]
pub(crate) struct Scorer(pub(super) usize);

impl Scorer {
    pub fn team(team: usize) -> Result<Self, Error> {
        if team < TEAMS { Ok(Self(MATCH_SEATS + team)) } else { Err(Error::NoSuchTeam) }
    }
}

impl MatchState {
    /// This game's number, from 1.
    pub fn game_number(&self) -> u32 {
        self.games.wrapping_add(1)
    }

    pub fn seat_scorer(&self, seat: usize) -> Result<Scorer, Error> {
        self.card(seat).map(|_| Scorer(seat))
    }

    /// The points of a game, counted from 1, or of the series.
    pub fn recap(&self, scorer: Scorer, game: u32) -> Option<Points> {
        let series = self.series.get(scorer.0)?;
        match self.game_number().checked_sub(game)? {
            // Handicaps and blind scores join the series with the game's first ball.
            _ if game == SERIES && !self.has_a_ball() => Some(series.total),
            _ if game == SERIES => Some(series.total.plus(self.points(scorer))),
            0 => Some(self.points(scorer)),
            games_ago if games_ago as usize > GAMES_KEPT => None,
            _ if scorer.0 < MATCH_SEATS => Some(series.seat_game(game - 1).0),
            _ => Some(series.game(game - 1)),
        }
    }

    /// The points so far in this game.
    pub fn points(&self, Scorer(index): Scorer) -> Points {
        // For a seat, this is no team's number.
        let team = index.wrapping_sub(MATCH_SEATS);
        let mut points = self.departed.get(team).copied().unwrap_or(Points::ZERO);
        for seat in 0..MATCH_SEATS {
            let (Ok(bowler), Ok(held)) = (self.bowler(seat), self.seats.get(seat)) else {
                continue;
            };
            if seat == index || (seat / TEAM_SEATS == team && !bowler.is(Role::Pacer)) {
                let handicap =
                    bowler.predecessors.game_handicap(held.handicap, bowler.rules.frames());
                points = points.plus(Points { scratch: held.game.total().into(), handicap });
            }
        }
        points
    }

    /// The points of `team` so far in this game, without the blind shares that are ahead of play.
    pub fn display_points(&self, team: usize) -> Result<Points, Error> {
        let mut points = self.points(Scorer::team(team)?);
        let Some(pace) = self.pace(team).or_else(|| self.pace(opponents(team))) else {
            return Ok(points);
        };
        for seat in team * TEAM_SEATS..(team + 1) * TEAM_SEATS {
            let (Ok(bowler), Ok(card)) = (self.bowler(seat), self.card(seat)) else { continue };
            if !bowler.is(Role::Pacer) {
                let ahead = card.shares_from(pace.frame).min(card.total());
                points.scratch = points.scratch.wrapping_sub(ahead.into());
            }
        }
        Ok(points)
    }

    /// Whether the game of `seat` is finished, and one person bowled all of it, and not as a pacer.
    pub fn counts_for_average(&self, seat: usize) -> Result<bool, Error> {
        let (bowler, card) = (self.bowler(seat)?, self.card(seat)?);
        let is_all_theirs =
            !card.has_sat_out() && bowler.predecessors.is_one_bowler(card.rules.frames());
        Ok(card.is_over() && is_all_theirs && !bowler.is(Role::Pacer))
    }
}
