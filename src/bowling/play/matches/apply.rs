//! What each event does to a match. Each event makes all its checks before it changes anything.

use super::bowler::{BowlerState, Role};
use super::limits::{TEAM_SEATS, TEAMS};
use super::predecessors::Predecessors;
use super::raw_event::{EventKind, RawEvent};
use super::series::{Points, Series, Side};
use super::state::MatchState;
use super::totals::Scorer;
use crate::bowling::card::Replacement;
use crate::bowling::engine::Roll;
use crate::error::Error;

/// A game's number must not overflow.
const MAX_GAMES: u32 = 1 << 30;

impl MatchState {
    /// Applies a new event.
    pub fn apply(&mut self, event: &RawEvent) -> Result<(), Error> {
        match event.kind {
            EventKind::NextGame if self.awaits_first_ball() => Err(Error::GameNotBegun),
            // This is kept as a repair, since a recorded `Resume` starts a blind seat elsewhere.
            EventKind::Resume if self.bowler(event.seat).is_ok_and(|it| it.is(Role::Blind)) => {
                self.resume_blind(event.seat)
            }
            _ => self.replay(event),
        }
    }

    /// Applies an event that a store or a leader recorded. It gives the turns that it gave then,
    /// in whichever release that was.
    pub fn replay(&mut self, event: &RawEvent) -> Result<(), Error> {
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
            let (points, mut side) = (self.points(Scorer(index)), Side::NONE);
            if let Ok((bowler, card)) = self.seat_mut(index) {
                side = if bowler.is(Role::Pacer) {
                    Side::PACER
                } else {
                    Side::team(index / TEAM_SEATS)
                };
                (bowler.skipped, bowler.predecessors) = (0, Predecessors::NONE);
                bowler.restart(card, 0);
            }
            if let Some(series) = self.series.get_mut(index) {
                series.add(self.games, points, side);
            }
        }
        self.forget_turns();
        self.games += 1;
        self.begun = 0;
        self.departed = [Points::ZERO; TEAMS];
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
            EventKind::Blind => bowler.go_blind(card, event.blind_score)?,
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
            bowler.start_at(card, start, role);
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
            _ if is_entry => self.seats.enter_blind_frame(seat, lane, number, marks),
            _ => self.seats.replace(seat, number, Replacement::Marks(marks)),
        }?;
        if is_entry {
            self.begun = 1;
        }
        self.after_correction(seat);
        Ok(())
    }

    pub(super) fn after_correction(&mut self, seat: usize) {
        if let Ok((bowler, card)) = self.seat_mut(seat) {
            bowler.after_correction(card);
        }
    }
}
