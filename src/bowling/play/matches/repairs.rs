//! Repairs: the calls that rearrange a match from the desk.
//!
//! Each makes all its checks before it changes anything. Unlike an event, a repair is never
//! replayed: its update is the whole match. So a program that calls no repair links none.

use super::bowler::{Role, check_blind_score};
use super::history::fnv_1a;
use super::lanes::{Deck, NOT_WAITING};
use super::limits::{MATCH_SEATS, MAX_SCORE, PAIR};
use super::raw_event::{EventKind, RawEvent};
use super::series::{GAMES_KEPT, Points};
use super::state::MatchState;
use super::totals::Scorer;
use crate::error::Error;
use crate::list;

/// Goes into the hash of a match's history, so that different repairs give different marks.
enum Repair {
    Arrive,
    BlindScore,
    Swap,
    Substitute,
    Lanes,
    Amend,
}

/// What `after_repair` needs to know of the match as it was.
struct Before {
    mark: u32,
    decks: [Deck; PAIR],
}

impl MatchState {
    /// Starts `seat` at frame `number`, from 1, or with `None` at the frame being bowled.
    pub fn arrive(&mut self, seat: usize, number: Option<u8>) -> Result<(), Error> {
        let frame = self.frame_of_arrival(seat, number)?;
        let (before, ranks) = (self.before_repair(), self.ranks(seat));
        let (bowler, card) = self.seat_mut(seat)?;
        // Free strikes may lie between its last blind frame and its next, and they stay free.
        let (_, last_blind) = card.last_frames();
        card.sit_out(bowler.rules, bowler.blind, frame.min(last_blind));
        if bowler.is(Role::Blind) {
            bowler.role = Role::Active as u8;
        }
        bowler.skipped = 0;
        self.reconsider_turns(seat, ranks);
        self.after_repair(&before, Repair::Arrive, &[seat as u32, frame.into()]);
        Ok(())
    }

    /// The frame, from 0, that `seat` is to bowl first. It is past the last if there is none.
    fn frame_of_arrival(&self, seat: usize, number: Option<u8>) -> Result<u8, Error> {
        let card = self.card(seat)?;
        let (frames, (earliest, _)) = (card.rules.frames(), card.last_frames());
        // A blind seat's game is over, so it can start at any frame.
        let latest = card.position.at.frame();
        let frame = match number {
            Some(number) if number == 0 || number > frames => return Err(Error::NoSuchFrame),
            Some(number) if number - 1 > latest => return Err(Error::EarlierFramesDue),
            Some(number) => number - 1,
            None if !self.has_a_ball() => 0,
            None if self.is_game_over() => frames,
            None => self.frame_being_bowled(seat, frames).unwrap_or(earliest).min(latest),
        };
        if frame < earliest { Err(Error::FrameAlreadyBowled) } else { Ok(frame) }
    }

    pub fn set_blind_score(&mut self, seat: usize, score: u16) -> Result<(), Error> {
        let before = self.before_repair();
        let (bowler, card) = self.seat_mut(seat)?;
        check_blind_score(score, bowler.rules)?;
        bowler.blind = score;
        card.share_out(score);
        self.after_repair(&before, Repair::BlindScore, &[seat as u32, score.into()]);
        Ok(())
    }

    pub fn swap(&mut self, seat: usize, other: usize) -> Result<(), Error> {
        if seat.max(other) >= MATCH_SEATS {
            return Err(Error::NoSuchMatchSeat);
        }
        let is_mid_frame = |seat| self.card(seat).is_ok_and(|card| card.position.at.ball() > 0);
        if is_mid_frame(seat) || is_mid_frame(other) {
            return Err(Error::MidFrame);
        }
        let before = self.before_repair();
        if seat != other {
            self.seats.swap(seat, other);
            list::swap(&mut self.bowlers, seat, other);
            list::swap(&mut self.series, seat, other);
            for lane in &mut self.lanes {
                if lane.seat() == Some(seat) || lane.seat() == Some(other) {
                    (lane.up, lane.given) = (0, 0);
                }
            }
            self.reconsider_turns(seat, NOT_WAITING);
            self.reconsider_turns(other, NOT_WAITING);
        }
        self.after_repair(&before, Repair::Swap, &[seat as u32, other as u32]);
        Ok(())
    }

    pub fn substitute(&mut self, seat: usize, name: &[u8], handicap: i16) -> Result<(), Error> {
        RawEvent { seat, text: name, ..RawEvent::new(EventKind::Name) }.check()?;
        let mut before = self.before_repair();
        let old_handicap =
            core::mem::replace(&mut self.seats.get_mut(seat)?.handicap, handicap.into());
        let (bowler, card) = self.seat_mut(seat)?;
        bowler.set_name(name);
        if card.has_begun() {
            // A frame in play is the substitute's, and so are those that a blind seat has to come.
            let is_blind = bowler.is(Role::Blind);
            let frames = if is_blind { card.last_frames().0 } else { card.position.at.frame() };
            let earlier = &mut bowler.predecessors;
            let own_frames = u16::from(frames).saturating_sub(earlier.frames);
            let own_sum = old_handicap.wrapping_mul(own_frames.into());
            earlier.handicap_sum = earlier.handicap_sum.wrapping_add(own_sum);
            earlier.frames += own_frames;
            earlier.have_bowled = 1;
        }
        before.mark = fnv_1a(before.mark, name);
        self.after_repair(&before, Repair::Substitute, &[seat as u32, handicap as u32]);
        Ok(())
    }

    /// `first_lane` is the one on which team 0 bowls frame 1 of this game.
    pub fn set_lanes(&mut self, lanes: usize, first_lane: usize) -> Result<(), Error> {
        let lane_count = Self::check_lane_count(lanes)?;
        if first_lane >= lanes {
            return Err(Error::NoSuchLane);
        }
        let before = self.before_repair();
        let first_lane_of_game_1 = ((first_lane as u32).wrapping_add(self.games) % 2) as u8;
        let crossed = if lanes == PAIR { first_lane_of_game_1 } else { 0 };
        if (lane_count, crossed) != (self.lane_count, self.crossed) {
            (self.lane_count, self.crossed) = (lane_count, crossed);
            self.seats.turns.0.clear();
            for lane in 0..PAIR {
                self.clear_turn(lane);
            }
        }
        self.after_repair(&before, Repair::Lanes, &[lanes as u32, first_lane as u32]);
        Ok(())
    }

    /// Sets the points of `seat` in the earlier game with this `number`, from 1.
    pub fn amend(
        &mut self,
        seat: usize,
        number: u32,
        team: Option<usize>,
        scratch: u16,
        handicap: i16,
    ) -> Result<(), Error> {
        let (seat, team) = (self.seat_scorer(seat)?, team.map(Scorer::team).transpose()?);
        let game = number.wrapping_sub(1);
        if game >= self.games || self.games - game > GAMES_KEPT as u32 {
            return Err(Error::NoSuchGame);
        }
        let before = self.before_repair();
        let new = Points { scratch: scratch.into(), handicap: handicap.into() };
        let difference = new.minus(self.recap(seat, number).ok_or(Error::NoSuchGame)?);
        if scratch > MAX_SCORE {
            return Err(Error::AmendmentOutOfRange);
        }
        // The team's total can be out of range and the seat's cannot, so the team is changed first.
        if let Some(team) = team {
            self.series.get_mut(team.0).ok_or(Error::NoSuchTeam)?.amend(game, difference)?;
        }
        self.series.get_mut(seat.0).ok_or(Error::NoSuchMatchSeat)?.amend(game, difference)?;
        let team = team.map_or(0, |team| team.0 as u32);
        let arguments = [seat.0 as u32, number, team, scratch.into(), handicap as u32];
        self.after_repair(&before, Repair::Amend, &arguments);
        Ok(())
    }

    fn before_repair(&self) -> Before {
        Before { mark: self.mark(), decks: [self.deck(0), self.deck(1)] }
    }

    /// Tells both pinsetters what to do, and gives the match a mark of its own.
    fn after_repair(&mut self, before: &Before, repair: Repair, arguments: &[u32]) {
        let [left, right] = before.decks;
        self.prepare_lane(0, Some(left));
        self.prepare_lane(1, Some(right));
        self.history.add_repair(before.mark, repair as u8, arguments);
    }
}
