//! What each event does to the model. A function that returns `None` has refused.

use std::collections::BTreeMap;

use tallykit::bowling::{Ball, Event, Role};

use super::bowlers::Bowlers;
use super::seat::{Frame, Seat};
use super::{FORGOTTEN, Model, TEAM_SIZE};

impl Model {
    /// The model after `event`, unless it is refused.
    pub fn after(&self, event: Event) -> Option<Self> {
        let mut next = self.clone();
        if let Some(at) = next.change(event)? {
            if let Some(seat) = next.seats.get_mut(&at)
                && seat.role == Role::Blind
            {
                seat.sit_out(10);
            }
            if next.claim(at) != self.claim(at) {
                next.challenge(at);
            }
        }
        next.seats.values_mut().for_each(Seat::settle_owners);
        next.fill_lanes();
        Some(next)
    }

    /// Returns the seat, for an event that is about one.
    fn change(&mut self, event: Event) -> Option<Option<usize>> {
        match event {
            Event::Ball { lane, ball } => self.ball(lane, ball)?,
            Event::Undo { lane } => self.undo(lane)?,
            Event::NextGame => self.next_game()?,
            _ => return self.change_seat(event).map(Some),
        }
        Some(None)
    }

    fn ball(&mut self, lane: usize, ball: Ball) -> Option<()> {
        let (at, last) = (self.up[lane].take()?, self.last(lane));
        let seat = self.seats.get_mut(&at)?;
        let next = seat.next()?;
        if next.ball == 1 {
            seat.open(next.frame);
        }
        self.clock += 1;
        let turn =
            last.filter(|&(_, last)| last == at && next.ball > 1).map_or(self.clock, |last| last.0);
        seat.frames.last_mut()?.balls_mut()?.push((ball, turn));
        self.begun = true;
        seat.game().map(drop)
    }

    fn undo(&mut self, lane: usize) -> Option<()> {
        let (turn, at) = self.last(lane)?;
        let seat = self.seats.get_mut(&at).filter(|seat| seat.role != Role::Blind)?;
        seat.trim();
        let Frame::Bowled { balls, cut: false } = seat.frames.last_mut()? else { return None };
        balls.pop_if(|ball| ball.1 == turn)?;
        seat.trim();
        (seat.skipped, self.up[lane], self.given[lane]) = (false, Some(at), false);
        Some(())
    }

    fn next_game(&mut self) -> Option<()> {
        if !self.has_ball() && self.seats.values().any(|seat| seat.next().is_some()) {
            return None;
        }
        for team in 0..2 {
            let points = self.team_points(team);
            self.team_games[team].insert(self.game, points);
        }
        for (at, seat) in &mut self.seats {
            seat.finished.insert(self.game, seat.points());
            seat.sides.insert(self.game, (seat.role != Role::Pacer).then_some(at / TEAM_SIZE));
            seat.bowlers.start_afresh();
            (seat.frames, seat.skipped) = (vec![], false);
            seat.sit_out(if seat.role == Role::Blind { 10 } else { 0 });
        }
        (self.game, self.begun, self.up, self.departed) =
            (self.game + 1, false, [None; 2], Default::default());
        self.first_lane = (self.first_lane + 1) % self.lanes;
        Some(())
    }

    fn change_seat(&mut self, event: Event) -> Option<usize> {
        match event {
            Event::Join { seat, name, rules, handicap } => {
                let joined = Seat {
                    name: name.into(),
                    role: Role::Active,
                    skipped: false,
                    bowlers: Bowlers::new(handicap.into()),
                    finished: BTreeMap::new(),
                    sides: BTreeMap::new(),
                    rules,
                    blind: 0,
                    frames: vec![],
                    entered: vec![],
                };
                self.seats.insert(seat, joined).is_none().then_some(seat)
            }
            Event::Leave { seat } => {
                let is_over = self.has_ball() && self.up == [None; 2];
                let gone = self.seats.remove(&seat)?;
                let has_finished = match gone.role {
                    Role::Blind => gone.has_bowled_to_the_end(),
                    _ => gone.next().is_none(),
                };
                if gone.role != Role::Pacer && (is_over || has_finished) {
                    self.departed[seat / TEAM_SIZE].push(gone.points());
                }
                Some(seat)
            }
            Event::Name { seat, name } => self.edit(seat, |seat| seat.name = name.into()),
            Event::Handicap { seat, handicap } => {
                self.edit(seat, |seat| seat.bowlers.present.handicap = handicap.into())
            }
            Event::Rules { seat: at, rules } => {
                let seat = self.seats.get_mut(&at).filter(|seat| seat.balls().count() == 0)?;
                seat.trim();
                let until = seat.next().map_or(seat.rules.frames(), |next| next.frame - 1);
                let until = if seat.frames.is_empty() { 0 } else { until };
                (until == 0 || seat.blind <= 255 * i32::from(rules.frames())).then_some(())?;
                (seat.rules, seat.frames) = (rules, vec![]);
                seat.sit_out(until.into());
                Some(at)
            }
            Event::Skip { seat } => {
                (self.seats.get(&seat)?.role != Role::Blind).then_some(())?;
                self.edit(seat, |seat| seat.skipped = true)
            }
            Event::GiveTurn { seat } => {
                self.edit(seat, |seat| seat.skipped = false)?;
                let lane = self.claim(seat)?.0;
                (self.up[lane], self.given[lane]) = (Some(seat), true);
                Some(seat)
            }
            Event::Resume { seat } if self.seats.get(&seat)?.skipped => {
                self.edit(seat, |seat| seat.skipped = false)
            }
            Event::Resume { seat } => self.resume(seat),
            Event::Pacer { seat } => self.pace(seat),
            Event::Blind { seat: at, score } => {
                let seat = self.seats.get_mut(&at)?;
                seat.set_blind_score(score)?;
                if seat.role == Role::Blind {
                    seat.drop_last_blind_frames();
                }
                (seat.role, seat.skipped) = (Role::Blind, false);
                Some(at)
            }
            Event::CorrectMarks { seat, frame, marks } => self.correct(seat, frame, marks),
            Event::ChangePin { seat, frame, ball, pin, standing } => {
                let balls =
                    self.seats.get(&seat)?.with_pin(frame, usize::from(ball) - 1, pin, standing)?;
                self.replace(seat, frame, balls)
            }
            Event::RemoveFrame { seat: at, frame } => {
                let seat = self.seats.get_mut(&at)?;
                seat.trim();
                (seat.frames.len() == frame.into()).then(|| seat.frames.pop())??.balls_mut()?;
                Some(at)
            }
            _ => unreachable!("{event:?}"),
        }
    }

    fn edit(&mut self, at: usize, edit: impl FnOnce(&mut Seat)) -> Option<usize> {
        self.seats.get_mut(&at).map(edit).map(|()| at)
    }

    /// A blind seat arrives, or if it has bowled too far for that, goes on after its last ball.
    fn resume(&mut self, at: usize) -> Option<usize> {
        if self.seats[&at].role == Role::Blind && self.arrive(at, None).is_none() {
            self.edit(at, Seat::drop_last_blind_frames)?;
        }
        self.edit(at, |seat| seat.role = Role::Active)
    }

    /// A blind seat starts at the first frame that an active team-mate has yet to finish.
    fn pace(&mut self, at: usize) -> Option<usize> {
        let finished = |mate| self.seats[mate].next().map_or(10, |next| next.frame - 1);
        let start = self.active_seats(at / TEAM_SIZE).iter().map(finished).min().unwrap_or(0);
        self.edit(at, |seat| {
            if seat.role == Role::Blind {
                seat.keep_frames(start.max(seat.frame_of_last_ball()));
            }
            (seat.role, seat.skipped) = (Role::Pacer, false);
        })
    }

    fn correct(&mut self, at: usize, number: u8, marks: &str) -> Option<usize> {
        let seat = self.seats.get(&at)?;
        let balls = seat.read(number, marks)?;
        if let Some(Frame::SatOut { .. }) = seat.frames.get(usize::from(number).checked_sub(1)?) {
            return self.enter_blind_frame(at, usize::from(number) - 1, balls);
        }
        if seat.next().is_none_or(|next| (next.frame, next.ball) != (number, 1)) {
            return self.replace(at, number, balls);
        }
        let (entered, busy) =
            (self.clock + 1, self.last(self.lane_of(at, usize::from(number) - 1)));
        if let Some((turn, busy)) =
            busy.map(|(turn, busy)| (turn, self.seats.get_mut(&busy).unwrap()))
            && busy.is_in_mid_frame()
        {
            let balls = busy.frames.last_mut()?.balls_mut()?.iter_mut();
            balls.filter(|ball| ball.1 == turn).for_each(|ball| ball.1 = entered + 1);
        }
        (self.clock, self.begun) = (entered + 1, true);
        self.edit(at, |seat| {
            seat.open(number);
            *seat.frames.last_mut().unwrap().balls_mut().unwrap() =
                balls.into_iter().map(|ball| (ball, entered)).collect();
        })
    }

    /// Its turn goes straight after the seat's previous one, or first of all.
    fn enter_blind_frame(&mut self, at: usize, index: usize, balls: Vec<Ball>) -> Option<usize> {
        let earlier = self.seats[&at].balls().filter(|&(frame, ..)| frame < index);
        let previous = earlier.map(|(.., turn)| turn).max().unwrap_or(FORGOTTEN);
        for seat in self.seats.values_mut() {
            for turn in seat.turns_mut() {
                if *turn > previous {
                    *turn += 1;
                }
            }
        }
        (self.clock, self.begun) = (self.clock + 1, true);

        let seat = self.seats.get_mut(&at)?;
        let balls = balls.into_iter().map(|ball| (ball, previous + 1)).collect();
        seat.trim();
        seat.frames[index] = Frame::Bowled { balls, cut: false };
        seat.entered.push(index as u8 + 1);
        seat.game().map(|_| at)
    }

    fn replace(&mut self, at: usize, number: u8, new: Vec<Ball>) -> Option<usize> {
        let now = (0..self.lanes).filter_map(|lane| self.last(lane)).max();
        let now = now.map_or(FORGOTTEN, |(turn, _)| turn);
        let seat = self.seats.get_mut(&at)?;
        seat.trim();
        let index = usize::from(number).checked_sub(1)?;
        let mut turns: Vec<_> = seat.frames.get(index)?.balls().iter().map(|ball| ball.1).collect();
        let latest = *turns.last()?;
        turns.truncate(new.len() - 1);
        turns.resize(new.len(), latest);
        seat.frames[index] =
            Frame::Bowled { balls: new.into_iter().zip(turns).collect(), cut: false };
        if seat.game()?.next_ball().is_some_and(|next| next.frame == number) && latest < now {
            seat.frames[index].balls_mut()?.iter_mut().for_each(|ball| ball.1 = latest);
        }
        Some(at)
    }
}
