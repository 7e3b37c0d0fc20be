//! What each event does to a match. Each checks all that can refuse it before it changes anything.

use super::bowler::{Bowler, Role, check_blind_score};
use super::change::{Change, Kind, PAIR};
use super::record::{Points, Record};
use super::state::{MatchState, TEAM_SEATS, TEAMS};
use super::totals::Scorer;
use crate::bowling::card::Replacement;
use crate::bowling::engine::Roll;
use crate::error::Error;

impl MatchState {
    pub fn apply(&mut self, change: &Change) -> Result<(), Error> {
        change.check()?;
        let &Change { kind, place, .. } = change;
        let mut decks = [Some(self.deck(0)), Some(self.deck(1))];
        match kind {
            Kind::Ball => {
                // After a ball, the game's rules decide what that lane's pinsetter does.
                decks = if place == 0 { [None, decks[1]] } else { [decks[0], None] };
                self.ball(place, Roll(change.value))
            }
            Kind::Undo => self.undo(place),
            Kind::NextGame => self.next_game(),
            _ => self.change_or_correct(place, change),
        }?;
        self.settle(0, decks[0]);
        self.settle(1, decks[1]);
        self.history.add_event(change, self.lane_count);
        Ok(())
    }

    fn change_or_correct(&mut self, seat: usize, change: &Change) -> Result<(), Error> {
        let ranks = self.ranks(seat);
        let is_correction = change.kind.has_frame();
        let outcome =
            if is_correction { self.correct(seat, change) } else { self.change_seat(seat, change) };
        self.challenge_if_moved(seat, ranks);
        outcome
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
        self.show(lane, None, false);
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
        self.show(lane, Some(seat), false);
        self.seats.undo(lane).map(|()| self.after_correction(seat))
    }

    #[inline(never)]
    fn next_game(&mut self) -> Result<(), Error> {
        let mut records = self.records.iter().enumerate();
        let has_room =
            records.all(|(index, record)| record.has_room_for(self.points(Scorer(index))));
        if !has_room || self.games >= 1 << 30 {
            return Err(Error::SeriesFull);
        }
        // Teams first, while their bowlers still have this game.
        for index in (0..self.records.len()).rev() {
            let points = self.points(Scorer(index));
            if let Some(record) = self.records.get_mut(index) {
                record.add(self.games, points);
            }
            if let Ok((bowler, card)) = self.seat_mut(index) {
                bowler.skipped = 0;
                bowler.restart(card, 0);
            }
        }
        self.seats.turns.0.clear();
        (self.games, self.begun, self.departed) = (self.games + 1, 0, [Points::ZERO; TEAMS]);
        (0..PAIR).for_each(|lane| self.show(lane, None, false));
        Ok(())
    }

    #[inline(never)]
    fn change_seat(&mut self, seat: usize, change: &Change) -> Result<(), Error> {
        let handicap = change.value.cast_signed().into();
        if change.kind == Kind::Join {
            self.seats.join(seat, change.rules, handicap)?;
        }
        let (bowler, card) = self.seat_mut(seat)?;
        match change.kind {
            Kind::Join | Kind::Name => {
                bowler.rules = if change.kind == Kind::Join { change.rules } else { bowler.rules };
                bowler.set_name(change.text);
            }
            Kind::Handicap => self.seats.get_mut(seat)?.handicap = handicap,
            Kind::Leave => self.leave(seat),
            Kind::Rules => bowler.change_rules(card, change.rules)?,
            Kind::Skip | Kind::GiveTurn if bowler.is(Role::Blind) => {
                return Err(Error::SeatBlind);
            }
            Kind::Skip => bowler.skipped = 1,
            Kind::GiveTurn if card.is_over() => return Err(Error::NoFrameLeft),
            Kind::GiveTurn => {
                let frame = card.position.at.frame();
                bowler.skipped = 0;
                self.show(self.lane_of(seat, frame), Some(seat), true);
            }
            Kind::Resume if bowler.skipped != 0 => bowler.skipped = 0,
            Kind::Resume => self.take_turns_as(seat, Role::Active),
            Kind::Pacer => self.take_turns_as(seat, Role::Pacer),
            Kind::Blind => {
                check_blind_score(change.value, bowler.rules)?;
                (bowler.role, bowler.skipped, bowler.blind) = (Role::Blind as u8, 0, change.value);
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
        *bowler = Bowler::NOBODY;
        if let Some(departed) = self.departed.get_mut(seat / TEAM_SEATS).filter(|_| still_counts) {
            *departed = departed.plus(points);
        }
        if let Some(record) = self.records.get_mut(seat) {
            *record = Record::EMPTY;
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
        (bowler.role, bowler.skipped) = (role as u8, 0);
    }

    #[inline(never)]
    fn correct(&mut self, seat: usize, change: &Change) -> Result<(), Error> {
        let (card, number) = (self.card(seat)?, change.frame);
        let at = card.position.at;
        let (frame, marks) = (number.wrapping_sub(1), change.text);
        let lane = self.lane_of(seat, frame);
        let is_next = at.ball() == 0 && frame == at.frame() && !card.is_over();
        let is_entry = change.kind == Kind::CorrectMarks && (is_next || card.sat_out(number));
        match change.kind {
            Kind::RemoveFrame => self.seats.remove_frame(seat, number),
            Kind::ChangePin => card
                .with_pin(number, change.pin())
                .and_then(|rolls| self.seats.replace(seat, number, Replacement::Rolls(&rolls))),
            _ if is_next => self.seats.enter_frame(seat, lane, marks),
            _ if is_entry => {
                let score = self.bowlers.get(seat).map_or(0, |bowler| bowler.blind);
                self.seats.enter_blind_frame(seat, lane, number, marks, score)
            }
            _ => self.seats.replace(seat, number, Replacement::Marks(marks)),
        }?;
        self.begun |= u8::from(is_entry);
        self.after_correction(seat);
        Ok(())
    }

    fn after_correction(&mut self, seat: usize) {
        if let Ok((bowler, card)) = self.seat_mut(seat) {
            bowler.after_correction(card);
        }
    }
}
