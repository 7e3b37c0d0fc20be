//! Repairs: the calls that rearrange this game from the desk.
//!
//! Each makes all its checks before it changes anything. Unlike an event, a repair is never
//! replayed: its update is the whole match. So a program links only the repairs that it can call.

use super::bowler::{Role, check_blind_score};
use super::history::fnv_1a;
use super::lanes::{Deck, NOT_WAITING};
use super::limits::{MATCH_SEATS, PAIR};
use super::raw_event::{EventKind, RawEvent};
use super::state::MatchState;
use crate::bowling::card::PlainCard;
use crate::error::Error;
use crate::list;

/// Goes into the hash of a match's history, so that different repairs give different marks.
pub(super) enum Repair {
    Arrive,
    BlindScore,
    Swap,
    Substitute,
    Lanes,
    Amend,
    AmendTeam,
    ExchangeFrames,
}

/// What `after_repair` needs to know of the match as it was.
pub(super) struct Before {
    mark: u32,
    decks: [Deck; PAIR],
}

impl MatchState {
    /// Starts `seat` at frame `number`, from 1, or with `None` at the frame being bowled.
    pub fn arrive(&mut self, seat: usize, number: Option<u8>) -> Result<(), Error> {
        let card = self.card(seat)?;
        let frame = match number {
            Some(number) => frame_reached(card, number)?,
            None => self.frame_of_arrival(seat, card),
        };
        if frame < card.last_frames().0 {
            return Err(Error::FrameAlreadyBowled);
        }
        self.start_seat(seat, frame)
    }

    /// Starts a blind seat where `arrive` would, or after its last ball if that is later.
    pub(super) fn resume_blind(&mut self, seat: usize) -> Result<(), Error> {
        self.start_seat(seat, self.frame_of_arrival(seat, self.card(seat)?))
    }

    /// The frame, from 0, that `seat` would bowl first if it came now. It is past the last if there
    /// is none.
    fn frame_of_arrival(&self, seat: usize, card: &PlainCard) -> u8 {
        let frames = card.rules.frames();
        if !self.has_a_ball() {
            0
        } else if self.is_game_over() {
            frames
        } else {
            let frame = self.frame_being_bowled(seat, frames).unwrap_or(card.last_frames().0);
            frame.min(card.position.at.frame())
        }
    }

    fn start_seat(&mut self, seat: usize, frame: u8) -> Result<(), Error> {
        let (before, ranks) = (self.before_repair(), self.ranks(seat));
        let (bowler, card) = self.seat_mut(seat)?;
        // Free strikes may lie between its last blind frame and its next, and they stay free.
        let (_, last_blind) = card.last_frames();
        let role = if bowler.is(Role::Pacer) { Role::Pacer } else { Role::Active };
        bowler.start_at(card, frame.min(last_blind), role);
        self.reconsider_turns(seat, ranks);
        self.after_repair(&before, Repair::Arrive, &[seat as u32, frame.into()]);
        Ok(())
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

    /// Exchanges the frames numbered `first` to `last`, from 1.
    pub fn exchange_frames(
        &mut self,
        seat: usize,
        other: usize,
        first: u8,
        last: u8,
    ) -> Result<(), Error> {
        let rules = self.bowler(seat)?.rules;
        if self.bowler(other)?.rules != rules {
            return Err(Error::DifferentRules);
        }
        if first == 0 || first > last || last > rules.frames() {
            return Err(Error::NoSuchFrame);
        }
        let before = self.before_repair();
        let (mut one, mut two) = (*self.card(seat)?, *self.card(other)?);
        self.take_frames(seat, &mut one, &two, first, last)?;
        self.take_frames(other, &mut two, self.card(seat)?, first, last)?;
        if seat != other {
            *self.seats.card_mut(seat)? = one;
            *self.seats.card_mut(other)? = two;
            self.after_correction(seat);
            self.after_correction(other);
            self.forget_turns();
        }
        let arguments = [seat as u32, other as u32, first.into(), last.into()];
        self.after_repair(&before, Repair::ExchangeFrames, &arguments);
        Ok(())
    }

    /// Gives `card`, which is a copy of the game of `seat`, those frames of `other`.
    fn take_frames(
        &self,
        seat: usize,
        card: &mut PlainCard,
        other: &PlainCard,
        first: u8,
        last: u8,
    ) -> Result<(), Error> {
        let blind = self.bowler(seat).ok().filter(|bowler| bowler.is(Role::Blind));
        card.take_frames(other, first, last, blind.map(|bowler| bowler.blind))
    }

    /// Gives the substitute the frames from `number` on, counted from 1. With `None`, that is the
    /// frame in play or the next, and a blind seat's frames stay the absentee's until it arrives.
    pub fn substitute(
        &mut self,
        seat: usize,
        number: Option<u8>,
        name: &[u8],
        handicap: i16,
    ) -> Result<(), Error> {
        RawEvent { seat, text: name, ..RawEvent::new(EventKind::Name) }.check()?;
        let (mut before, old_handicap) = (self.before_repair(), self.seats.get(seat)?.handicap);
        let (bowler, card) = self.seat_mut(seat)?;
        let frame = match number {
            Some(number) => frame_reached(card, number)?,
            None => card.position.at.frame(),
        };
        if frame < bowler.predecessors.last_handover() {
            return Err(Error::BeforeSubstitute);
        }
        // If no roll comes before the substitute's first frame, the whole game is theirs.
        if number.map_or(card.rolls.len(), |number| card.rolls_of(number).start) > 0 {
            bowler.predecessors.add(frame, old_handicap, card.rules.frames());
        }
        bowler.set_name(name);
        self.seats.get_mut(seat)?.handicap = handicap.into();
        before.mark = fnv_1a(before.mark, name);
        self.after_repair(
            &before,
            Repair::Substitute,
            &[seat as u32, handicap as u32, number.unwrap_or(0).into()],
        );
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
            self.forget_turns();
        }
        self.after_repair(&before, Repair::Lanes, &[lanes as u32, first_lane as u32]);
        Ok(())
    }

    pub(super) fn before_repair(&self) -> Before {
        Before { mark: self.mark(), decks: [self.deck(0), self.deck(1)] }
    }

    /// Tells both pinsetters what to do, and gives the match a mark of its own.
    pub(super) fn after_repair(&mut self, before: &Before, repair: Repair, arguments: &[u32]) {
        let [left, right] = before.decks;
        self.prepare_lane(0, Some(left));
        self.prepare_lane(1, Some(right));
        self.history.add_repair(before.mark, repair as u8, arguments);
    }
}

/// The frame with this `number`, counted from 0, if `card` has come that far. A blind seat's game is
/// over, so it has reached every frame.
fn frame_reached(card: &PlainCard, number: u8) -> Result<u8, Error> {
    if number == 0 || number > card.rules.frames() {
        Err(Error::NoSuchFrame)
    } else if number - 1 > card.position.at.frame() {
        Err(Error::EarlierFramesDue)
    } else {
        Ok(number - 1)
    }
}
