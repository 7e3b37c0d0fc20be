//! A second match, written from the manual. It keeps a list of frames for each seat, stamps each
//! ball with its turn, and works all else out afresh. Only the rules of one game are the library's.
//!
//! This file has the state, the questions, and the choice of who is up.

mod blind;
mod bowlers;
mod events;
mod exchange;
mod repairs;
mod seat;

use std::collections::BTreeMap;

use tallykit::bowling::Role;

use self::seat::Seat;

const TEAM_SIZE: usize = 8;

/// The stamp of a ball whose turn a repair has forgotten. Real turns count from 1.
const FORGOTTEN: u32 = 0;

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub seats: BTreeMap<usize, Seat>,
    pub up: [Option<usize>; 2],
    pub game: u32,
    pub team_games: [BTreeMap<u32, [i32; 2]>; 2],
    pub lanes: usize,
    /// The lane on which team 0 bowls frame 1 of this game.
    pub first_lane: usize,
    /// Whether a ball has been bowled in this game, even if it was taken back.
    begun: bool,
    given: [bool; 2],
    departed: [Vec<[i32; 2]>; 2],
    clock: u32,
}

pub fn sum(points: impl IntoIterator<Item = [i32; 2]>) -> [i32; 2] {
    points.into_iter().fold([0, 0], |sum, points| [sum[0] + points[0], sum[1] + points[1]])
}

impl Model {
    pub fn new(lanes: usize) -> Self {
        Self { lanes, game: 1, ..Self::default() }
    }

    fn members(&self, team: usize) -> impl Iterator<Item = (&usize, &Seat)> {
        self.seats.range(team * TEAM_SIZE..(team + 1) * TEAM_SIZE)
    }

    fn active_seats(&self, team: usize) -> Vec<usize> {
        let active =
            self.members(team).filter(|(_, seat)| seat.role == Role::Active && !seat.skipped);
        active.map(|(&at, _)| at).collect()
    }

    pub fn team_points(&self, team: usize) -> [i32; 2] {
        let seats = self.members(team).filter(|(_, seat)| seat.role != Role::Pacer);
        sum(seats.map(|(_, seat)| seat.points()).chain(self.departed[team].clone()))
    }

    /// A team's points without the blind shares of frames that it has yet to finish.
    pub fn display_points(&self, team: usize) -> [i32; 2] {
        let [mut points, handicap] = self.team_points(team);
        let mut active = self.active_seats(team);
        if active.is_empty() {
            active = self.active_seats(1 - team);
        }
        let unfinished = active.iter().filter_map(|at| self.seats[at].next());
        if let Some(first) = unfinished.map(|next| next.frame).min() {
            for (_, seat) in self.members(team) {
                if seat.role != Role::Pacer {
                    points -= seat.shares_from(first).min(seat.points()[0]);
                }
            }
        }
        [points, handicap]
    }

    /// Whether this game is in the series.
    pub fn has_ball(&self) -> bool {
        let is_held = self.seats.values().any(|seat| seat.frame_of_last_ball() > 0);
        self.begun && (is_held || self.departed.iter().any(|team| sum(team.clone()) != [0, 0]))
    }

    pub fn is_game_over(&self) -> bool {
        !self.seats.is_empty() && self.seats.values().all(|seat| seat.next().is_none())
    }

    /// The lowest format that holds it. Format 3 adds teams on each other's lanes, and one earlier
    /// bowler in a game that has a ball. Format 4 adds any others, and the sides of finished games.
    pub fn format(&self) -> u8 {
        let is_crossed = self.first_lane != (self.game as usize - 1) % self.lanes;
        let mut format = if is_crossed { 3 } else { 2 };
        for seat in self.seats.values() {
            format = format.max(match seat.bowlers.handovers().len() {
                _ if !seat.sides.is_empty() => 4,
                0 => 2,
                1 if seat.frame_of_last_ball() > 0 => 3,
                _ => 4,
            });
        }
        format
    }

    /// Whether the step to `next` needs the separate handicaps of bowlers whom a match has merged.
    pub fn divides_merged_bowlers(&self, next: &Self) -> bool {
        next.seats.iter().any(|(at, seat)| {
            let has_new_rules = self.seats.get(at).is_some_and(|old| old.rules != seat.rules);
            seat.bowlers.is_cut_into_merged_frames() || (seat.bowlers.has_merged() && has_new_rules)
        })
    }

    fn lane_of(&self, seat: usize, frame: usize) -> usize {
        (seat / TEAM_SIZE + self.first_lane + frame) % self.lanes
    }

    /// The turn and the seat of the last ball on a lane.
    fn last(&self, lane: usize) -> Option<(u32, usize)> {
        let balls =
            self.seats.iter().flat_map(|(&at, seat)| seat.balls().map(move |ball| (at, ball)));
        balls
            .filter(|&(at, (frame, _, turn))| turn != FORGOTTEN && self.lane_of(at, frame) == lane)
            .map(|(at, (.., turn))| (turn, at))
            .max()
    }

    /// The lane on which a seat waits, and what puts it in order there.
    fn claim(&self, at: usize) -> Option<(usize, (bool, bool, u8, usize))> {
        let next = self.seats.get(&at).filter(|seat| !seat.skipped)?.next()?;
        let lane = self.lane_of(at, usize::from(next.frame) - 1);
        let at_deck = next.ball > 1 && self.last(lane).is_some_and(|(_, last)| last == at);
        Some((lane, (!at_deck, next.ball == 1, next.frame, at)))
    }

    /// Makes a seat's lane choose again, if the seat comes before whoever is shown there.
    fn challenge(&mut self, at: usize) {
        let Some((lane, order)) = self.claim(at) else { return };
        let shown = self.up[lane].and_then(|shown| self.claim(shown));
        if !self.given[lane] && shown.is_some_and(|(_, shown)| order <= shown) {
            self.up[lane] = None;
        }
    }

    /// Each lane keeps whoever it shows if they still wait there, and otherwise takes the first.
    fn fill_lanes(&mut self) {
        for lane in 0..self.lanes {
            let waiting: Vec<_> = (0..16)
                .filter_map(|at| self.claim(at))
                .filter(|claim| claim.0 == lane)
                .map(|claim| claim.1)
                .collect();
            if !waiting.iter().any(|order| Some(order.3) == self.up[lane]) {
                (self.up[lane], self.given[lane]) =
                    (waiting.iter().min().map(|order| order.3), false);
            }
        }
    }
}
