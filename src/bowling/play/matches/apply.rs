//! What each event does to a match. Each event makes all its checks before it changes anything.

use super::bowler::{BowlerState, Role, check_blind_score};
use super::limits::{PAIR, TEAM_SEATS, TEAMS};
use super::raw_event::{EventKind, RawEvent};
use super::series::{Points, Series};
use super::state::MatchState;
use super::totals::Scorer;
use crate::bowling::card::Replacement;
use crate::bowling::engine::Roll;
use crate::error::Error;

/// A game's number must not overflow.
const MAX_GAMES: u32 = 1 << 30;

impl MatchState {
    pub fn apply(&mut self, event: &RawEvent) -> Result<(), Error> {
        event.check()?;
        let (mut left, mut right) = (Some(self.deck(0)), Some(self.deck(1)));
        match event.kind {
            EventKind::Ball => {
                self.ball(event.lane, event.roll)?;
                // After a ball, the game's rules decide what that lane's pinsetter does.
                if event.lane == 0 { left = None } else { right = None }
            }
            EventKind::Undo => self.undo(event.lane)?,
            EventKind::NextGame => self.next_game()?,
            _ => self.apply_to_seat(event)?,
        }
        self.prepare_lane(0, left);
        self.prepare_lane(1, right);
        self.history.add_event(event, self.lane_count);
        Ok(())
    }

    fn apply_to_seat(&mut self, event: &RawEvent) -> Result<(), Error> {
        let ranks = self.ranks(event.seat);
        if event.kind.has_frame() {
            self.correct(event)?;
        } else {
            self.change_seat(event)?;
        }
        self.reconsider_turns(event.seat, ranks);
        Ok(())
    }

    fn ball(&mut self, lane: usize, roll: Roll) -> Result<(), Error> {
        let seat = self.lane(lane).ok_or(Error::NoSuchLane)?.seat().ok_or(Error::NobodyUp)?;
        if !self.seats.bowl(seat, lane, roll) {
            let card = self.card(seat)?;
            let raises_a_pin = card.position.is_raised_by(card.rules, roll);
            return Err(if raises_a_pin {
                Error::PinStandsAgain
            } else {
                card.refuse(roll.value().into())
            });
        }
        self.begun = 1;
        self.clear_turn(lane);
        Ok(())
    }

    fn undo(&mut self, lane: usize) -> Result<(), Error> {
        self.lane(lane).ok_or(Error::NoSuchLane)?;
        let seat = self.seats.turns.last_seat(lane).ok_or(Error::NothingToUndo)?;
        let has_changed_lanes = self.seats.turns.last_lane(seat) != Some(lane);
        let (bowler, card) = self.seat_mut(seat)?;
        let last = card.rolls.last().ok_or(Error::NothingToUndo)?;
        if has_changed_lanes || last.is_blind() || bowler.is(Role::Blind) {
            return Err(Error::BowlerMovedOn);
        }
        bowler.skipped = 0;
        self.set_turn(lane, Some(seat), false);
        self.seats.undo(lane)?;
        self.after_correction(seat);
        Ok(())
    }

    #[inline(never)]
    fn next_game(&mut self) -> Result<(), Error> {
        if self.games >= MAX_GAMES {
            return Err(Error::SeriesFull);
        }
        for (index, series) in self.series.iter().enumerate() {
            if !series.has_room_for(self.points(Scorer(index))) {
                return Err(Error::SeriesFull);
            }
        }
        // Backwards, so that the teams are added up while their bowlers still have this game.
        for index in (0..self.series.len()).rev() {
            let points = self.points(Scorer(index));
            if let Some(series) = self.series.get_mut(index) {
                series.add(self.games, points);
            }
            if let Ok((bowler, card)) = self.seat_mut(index) {
                bowler.skipped = 0;
                bowler.restart(card, 0);
            }
        }
        self.seats.turns.0.clear();
        self.games += 1;
        self.begun = 0;
        self.departed = [Points::ZERO; TEAMS];
        for lane in 0..PAIR {
            self.clear_turn(lane);
        }
        Ok(())
    }

    #[inline(never)]
    fn change_seat(&mut self, event: &RawEvent) -> Result<(), Error> {
        let (seat, handicap) = (event.seat, event.handicap.into());
        if event.kind == EventKind::Join {
            self.seats.join(seat, event.rules, handicap)?;
        }
        let (bowler, card) = self.seat_mut(seat)?;
        match event.kind {
            EventKind::Join => {
                bowler.rules = event.rules;
                bowler.set_name(event.text);
            }
            EventKind::Name => bowler.set_name(event.text),
            EventKind::Handicap => self.seats.get_mut(seat)?.handicap = handicap,
            EventKind::Leave => self.leave(seat),
            EventKind::Rules => bowler.change_rules(card, event.rules)?,
            EventKind::Skip | EventKind::GiveTurn if bowler.is(Role::Blind) => {
                return Err(Error::SeatBlind);
            }
            EventKind::Skip => bowler.skipped = 1,
            EventKind::GiveTurn if card.is_over() => return Err(Error::NoFrameLeft),
            EventKind::GiveTurn => {
                let frame = card.position.at.frame();
                bowler.skipped = 0;
                self.set_turn(self.lane_of(seat, frame), Some(seat), true);
            }
            EventKind::Resume if bowler.skipped != 0 => bowler.skipped = 0,
            EventKind::Resume => self.take_turns_as(seat, Role::Active),
            EventKind::Pacer => self.take_turns_as(seat, Role::Pacer),
            EventKind::Blind => {
                check_blind_score(event.blind_score, bowler.rules)?;
                bowler.role = Role::Blind as u8;
                bowler.skipped = 0;
                bowler.blind = event.blind_score;
                bowler.after_correction(card);
            }
            _ => {}
        }
        Ok(())
    }

    fn leave(&mut self, seat: usize) {
        let points = self.points(Scorer(seat));
        let all_have_finished = self.has_a_ball() && self.lanes.iter().all(|lane| lane.up == 0);
        let Ok((bowler, card)) = self.seat_mut(seat) else { return };
        // A blind seat's game is always over, so only its last ball shows whether it was finished.
        let was_cut_short = card.rolls.last().is_some_and(|roll| roll.is_blind());
        let has_finished = card.is_over() && (bowler.is(Role::Active) || !was_cut_short);
        let still_counts = (has_finished || all_have_finished) && !bowler.is(Role::Pacer);
        *bowler = BowlerState::NOBODY;
        if still_counts && let Some(departed) = self.departed.get_mut(seat / TEAM_SEATS) {
            *departed = departed.plus(points);
        }
        if let Some(series) = self.series.get_mut(seat) {
            *series = Series::EMPTY;
        }
        let _ = self.seats.leave(seat);
    }

    /// A blind seat starts at the first frame that an active team-mate has yet to finish. With no
    /// such team-mate to keep up with, it goes on from its own last ball.
    fn take_turns_as(&mut self, seat: usize, role: Role) {
        let start = self.pace(seat / TEAM_SEATS).map_or(0, |pace| pace.frame);
        let Ok((bowler, card)) = self.seat_mut(seat) else { return };
        if bowler.is(Role::Blind) {
            card.sit_out(bowler.rules, bowler.blind, start);
        }
        bowler.role = role as u8;
        bowler.skipped = 0;
    }

    #[inline(never)]
    fn correct(&mut self, event: &RawEvent) -> Result<(), Error> {
        let (seat, number) = (event.seat, event.frame);
        let card = self.card(seat)?;
        let at = card.position.at;
        let (frame, marks) = (number.wrapping_sub(1), event.text);
        let lane = self.lane_of(seat, frame);
        let is_next = at.ball() == 0 && frame == at.frame() && !card.is_over();
        // Marks for a frame that has no ball yet enter that frame. Other marks replace one.
        let is_entry =
            event.kind == EventKind::CorrectMarks && (is_next || card.is_sat_out(number));
        match event.kind {
            EventKind::RemoveFrame => self.seats.remove_frame(seat, number),
            EventKind::ChangePin => card
                .with_pin(number, event.pin)
                .and_then(|rolls| self.seats.replace(seat, number, Replacement::Rolls(&rolls))),
            _ if is_next => self.seats.enter_frame(seat, lane, marks),
            _ if is_entry => {
                let score = self.bowlers.get(seat).map_or(0, |bowler| bowler.blind);
                self.seats.enter_blind_frame(seat, lane, number, marks, score)
            }
            _ => self.seats.replace(seat, number, Replacement::Marks(marks)),
        }?;
        if is_entry {
            self.begun = 1;
        }
        self.after_correction(seat);
        Ok(())
    }

    fn after_correction(&mut self, seat: usize) {
        if let Ok((bowler, card)) = self.seat_mut(seat) {
            bowler.after_correction(card);
        }
    }
}
