//! What each repair does to the model. A function that returns `None` has refused.

use tallykit::bowling::Role;

use super::seat::Seat;
use super::{FORGOTTEN, Model, TEAM_SIZE};
use crate::desk::Repair;

impl Model {
    /// The model after `repair`, unless it is refused.
    pub fn after_repair(&self, repair: Repair) -> Option<Self> {
        let mut next = self.clone();
        match repair {
            Repair::Arrive { seat, frame } => {
                next.arrive(seat, frame)?;
                if next.claim(seat) != self.claim(seat) {
                    next.challenge(seat);
                }
            }
            Repair::BlindScore { seat, score } => {
                let seat = next.seats.get_mut(&seat)?;
                seat.set_blind_score(score)?;
                seat.share_out_again();
            }
            Repair::Swap { seat, other } => next.swap(seat, other)?,
            Repair::Substitute { seat, name, handicap } => {
                next.seats.get_mut(&seat)?.substitute(None, name, handicap)?
            }
            Repair::SubstituteAt { seat, frame, name, handicap } => {
                next.seats.get_mut(&seat)?.substitute(Some(frame), name, handicap)?
            }
            Repair::Exchange { seat, other, first, last } => {
                next.exchange_frames(seat, other, first, last)?
            }
            Repair::AmendTeam { team, game, scratch, handicap } => {
                next.amend_team(team, game, [scratch, handicap])?
            }
            Repair::Lanes { lanes, first_lane } => next.set_lanes(lanes, first_lane)?,
            Repair::Amend { seat, game, team, scratch, handicap } => {
                next.amend(seat, game, team, [scratch.into(), handicap.into()])?
            }
        }
        next.seats.values_mut().for_each(Seat::settle_owners);
        next.fill_lanes();
        Some(next)
    }

    pub fn arrive(&mut self, at: usize, frame: Option<u8>) -> Option<()> {
        let seat = self.seats.get(&at)?;
        // A blind seat has no next frame, and neither has one that has finished.
        let latest = seat.next().map_or(u8::MAX, |next| next.frame);
        let frame = match frame {
            Some(frame) if frame == 0 || frame > latest.min(seat.rules.frames()) => return None,
            Some(frame) => frame,
            None if !self.has_ball() => 1,
            None if self.is_game_over() => seat.rules.frames() + 1,
            None => self.frame_being_bowled(at).min(latest),
        };
        if seat.frame_of_last_ball() >= frame {
            return None;
        }
        let seat = self.seats.get_mut(&at)?;
        seat.keep_frames(frame - 1);
        seat.skipped = false;
        if seat.role == Role::Blind {
            seat.role = Role::Active;
        }
        Some(())
    }

    /// The frame in which a late bowler in this seat starts.
    fn frame_being_bowled(&self, at: usize) -> u8 {
        let (seat, team) = (&self.seats[&at], at / TEAM_SIZE);
        // The frame and the ball that another bowler has reached.
        let position = |other: &usize| {
            let finished = (seat.rules.frames() + 1, 1);
            self.seats[other].next().map_or(finished, |next| (next.frame, next.ball))
        };
        let mut mates = self.active_seats(team);
        mates.retain(|&mate| mate != at);
        if let Some((frame, _)) = mates.iter().map(position).min() {
            let in_time = mates.iter().all(|mate| *mate < at && position(mate) == (frame, 1));
            return if in_time && frame > 1 { frame - 1 } else { frame };
        }
        match self.active_seats(1 - team).iter().map(position).min() {
            Some((frame, _)) => frame,
            None => seat.frame_of_last_ball() + 1,
        }
    }

    fn swap(&mut self, at: usize, other: usize) -> Option<()> {
        for at in [at, other] {
            if at >= 2 * TEAM_SIZE || self.seats.get(&at).is_some_and(Seat::is_in_mid_frame) {
                return None;
            }
        }
        if at == other {
            return Some(());
        }
        let moves = [(self.seats.remove(&at), other), (self.seats.remove(&other), at)];
        for (seat, to) in moves {
            if let Some(seat) = seat {
                self.seats.insert(to, seat);
            }
        }
        self.forget_turns();
        for shown in &mut self.up {
            if *shown == Some(at) || *shown == Some(other) {
                *shown = None;
            }
        }
        self.challenge(at);
        self.challenge(other);
        Some(())
    }

    fn set_lanes(&mut self, lanes: usize, first_lane: usize) -> Option<()> {
        if lanes > 2 || first_lane >= lanes {
            return None;
        }
        if (lanes, first_lane) != (self.lanes, self.first_lane) {
            (self.lanes, self.first_lane, self.up) = (lanes, first_lane, [None; 2]);
            self.forget_turns();
        }
        Some(())
    }

    pub fn forget_turns(&mut self) {
        for seat in self.seats.values_mut() {
            for turn in seat.turns_mut() {
                *turn = FORGOTTEN;
            }
        }
    }

    /// Whether this is one of the last eight finished games.
    fn keeps(&self, game: u32) -> bool {
        game > 0 && game < self.game && game + 8 >= self.game
    }

    fn amend(&mut self, at: usize, game: u32, team: Option<usize>, new: [i32; 2]) -> Option<()> {
        let side = *self.seats.get(&at)?.sides.get(&game)?;
        if !self.keeps(game) || new[0] > 450 || (team.is_some() && team != side) {
            return None;
        }
        let old = self.seats.get_mut(&at)?.finished.insert(game, new)?;
        let Some(team) = team else { return Some(()) };
        let [points, handicap] = self.team_games[team][&game];
        self.amend_team(team, game, [points + new[0] - old[0], handicap + new[1] - old[1]])
    }

    fn amend_team(&mut self, team: usize, game: u32, new: [i32; 2]) -> Option<()> {
        let fits = (0..1 << 13).contains(&new[0]) && (-(1 << 18)..1 << 18).contains(&new[1]);
        if !self.keeps(game) || !fits {
            return None;
        }
        self.team_games.get_mut(team)?.insert(game, new).map(drop)
    }
}
