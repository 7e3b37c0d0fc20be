//! What each event does to a match. Each checks all that can refuse it before it changes anything.

use super::change::{Change, Kind, PAIR};
use super::record::{Points, Record};
use super::state::{Bowler, MatchState, Role, TEAM_SEATS, TEAMS};
use super::totals::Scorer;
use crate::bowling::card::{PlainCard, Replacement};
use crate::bowling::engine::{FRAMES, Roll, Rules};
use crate::error::Error;

impl MatchState {
    pub fn apply(&mut self, change: &Change) -> Result<(), Error> {
        change.check()?;
        let &Change { kind, place, .. } = change;
        // A ball leaves its own deck to the rules of the game.
        let holds = |lane| (kind != Kind::Ball || lane != place).then(|| self.rack(lane));
        let (left, right) = (holds(0), holds(1));
        match kind {
            Kind::Ball => self.ball(place, Roll(change.value))?,
            Kind::Undo => self.undo(place)?,
            Kind::NextGame => self.next_game()?,
            _ => {
                let before = self.ranks(place);
                if kind.has_frame() {
                    self.correct(place, change)
                } else {
                    self.change_seat(place, change)
                }?;
                let after = self.ranks(place);
                if after != before {
                    self.challenge(0, after.0);
                    self.challenge(1, after.1);
                }
            }
        }
        self.settle(0, left);
        self.settle(1, right);
        self.history.add_event(change, self.lane_count);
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
        self.show(lane, None, false);
        Ok(())
    }

    fn undo(&mut self, lane: usize) -> Result<(), Error> {
        self.lane(lane).ok_or(Error::NoSuchLane)?;
        let seat = self.seats.turns.last_seat(lane).ok_or(Error::NothingToUndo)?;
        let has_changed_lanes = self.seats.turns.last_lane(seat) != Some(lane);
        let (bowler, card) = self.seat(seat).ok_or(Error::SeatEmpty)?;
        let last = card.rolls.last().ok_or(Error::NothingToUndo)?;
        if has_changed_lanes || last.is_blind() || bowler.is(Role::Blind) {
            return Err(Error::BowlerMovedOn);
        }
        bowler.skipped = 0;
        self.show(lane, Some(seat), false);
        self.seats.undo(lane)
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
            if let Some((bowler, card)) = self.seat(index) {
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
        let (bowler, card) = self.seat(seat).ok_or(Error::SeatEmpty)?;
        match change.kind {
            Kind::Join | Kind::Name => {
                bowler.rules = if change.kind == Kind::Join { change.rules } else { bowler.rules };
                bowler.name.clear();
                change.text.iter().all(|&byte| bowler.name.push(byte));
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
                check_share(change.value, bowler.rules)?;
                (bowler.role, bowler.skipped, bowler.blind) = (Role::Blind as u8, 0, change.value);
                bowler.sit_out_if_blind(card);
            }
            _ => {}
        }
        Ok(())
    }

    fn leave(&mut self, seat: usize) {
        let (points, all_have_finished) = (
            self.points(Scorer(seat)),
            self.begun != 0 && self.lanes.iter().all(|lane| lane.up == 0),
        );
        let Some((bowler, card)) = self.seat(seat) else { return };
        let has_finished = bowler.is(Role::Active) && card.is_over();
        let still_counts = has_finished || all_have_finished && !bowler.is(Role::Pacer);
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
        let mut start = None;
        self.seats.for_each(|other, place| {
            let is_active = |bowler: &Bowler| bowler.is(Role::Active) && bowler.skipped == 0;
            if other / TEAM_SEATS == seat / TEAM_SEATS
                && self.bowlers.get(other).is_some_and(is_active)
            {
                let frame = if place.game.is_over() {
                    FRAMES as u8
                } else {
                    place.game.position.at.frame()
                };
                start = Some(frame.min(start.unwrap_or(frame)));
            }
        });
        let Some((bowler, card)) = self.seat(seat) else { return };
        if bowler.is(Role::Blind) {
            card.sit_out(bowler.rules, bowler.blind, start.unwrap_or(0));
        }
        (bowler.role, bowler.skipped) = (role as u8, 0);
    }

    #[inline(never)]
    fn correct(&mut self, seat: usize, change: &Change) -> Result<(), Error> {
        let (card, number) = (self.card(seat)?, change.frame);
        let at = card.position.at;
        match change.kind {
            Kind::RemoveFrame => self.seats.remove_frame(seat, number)?,
            Kind::ChangePin => {
                let rolls = card.with_pin(number, change.pin())?;
                self.seats.replace(seat, number, Replacement::Rolls(&rolls))?;
            }
            _ if at.ball() == 0 && number.wrapping_sub(1) == at.frame() && !card.is_over() => {
                self.seats.enter_frame(seat, self.lane_of(seat, at.frame()), change.text)?;
                self.begun = 1;
            }
            _ => self.seats.replace(seat, number, Replacement::Marks(change.text))?,
        }
        if let Some((bowler, card)) = self.seat(seat) {
            bowler.sit_out_if_blind(card);
        }
        Ok(())
    }

    fn seat(&mut self, seat: usize) -> Option<(&mut Bowler, &mut PlainCard)> {
        Some((self.bowlers.get_mut(seat)?, self.seats.card_mut(seat).ok()?))
    }
}

impl Bowler {
    fn sit_out_if_blind(&self, card: &mut PlainCard) {
        if self.is(Role::Blind) {
            card.sit_out(self.rules, self.blind, self.rules.frames());
        }
    }

    fn change_rules(&mut self, card: &mut PlainCard, rules: Rules) -> Result<(), Error> {
        if card.has_begun() {
            return Err(Error::GameBegun);
        }
        let sat_out = if card.has_sat_out() { card.position.at.frame() } else { 0 };
        if sat_out > 0 {
            check_share(self.blind, rules)?;
        }
        self.rules = rules;
        self.restart(card, sat_out);
        Ok(())
    }

    /// Gives it a game with no ball, of which it has sat out this many `frames`, or all if it is blind.
    fn restart(&self, card: &mut PlainCard, frames: u8) {
        card.rolls.clear();
        card.sit_out(
            self.rules,
            self.blind,
            if self.is(Role::Blind) { FRAMES as u8 } else { frames },
        );
    }
}

/// A frame's share must fit in a byte, which rules out only a high score in a game of one frame.
fn check_share(score: u16, rules: Rules) -> Result<(), Error> {
    if score <= 255 * u16::from(rules.frames()) { Ok(()) } else { Err(Error::BlindOutOfRange) }
}
