//! A second match, written from the manual. It keeps a list of frames for each seat, stamps each
//! ball with its turn, and works all else out afresh. Only the rules of one game are the library's.

use std::collections::BTreeMap;

use tallykit::bowling::{Ball, Event, Game, Mark, NextBall, Pins, Role, Rules};

#[derive(Clone, Debug, PartialEq)]
enum Frame {
    /// Each ball with its turn. It is `cut` if going blind ended it.
    Bowled {
        balls: Vec<(Ball, u32)>,
        cut: bool,
    },
    SatOut {
        points: i32,
    },
    Free,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub name: String,
    pub role: Role,
    pub skipped: bool,
    pub handicap: i32,
    pub finished: BTreeMap<u32, [i32; 2]>,
    rules: Rules,
    blind: i32,
    frames: Vec<Frame>,
}

impl Seat {
    /// Its game, with misses for what it did not bowl.
    fn game(&self) -> Option<Game> {
        let is_free = |&frame: &u8| {
            self.frames.get(usize::from(frame) - 1).is_none_or(|frame| *frame == Frame::Free)
        };
        let free: Vec<_> = self.rules.free_strikes().filter(is_free).collect();
        let mut game = Game::new(self.rules.with_free_strikes(&free).unwrap());
        for (number, frame) in (1..).zip(&self.frames) {
            let is_due = |game: &Game| game.next_ball().is_some_and(|next| next.frame == number);
            for &(ball, _) in frame.balls() {
                is_due(&game).then(|| game.bowl(ball).ok())??;
            }
            if let Frame::Bowled { cut: false, .. } = frame {
                (!is_due(&game) || usize::from(number) == self.frames.len()).then_some(())?;
            } else {
                while is_due(&game) {
                    game.roll(0).unwrap();
                }
            }
        }
        Some(game)
    }

    pub fn next(&self) -> Option<NextBall> {
        self.game().unwrap().next_ball()
    }

    pub fn balls(&self) -> impl DoubleEndedIterator<Item = (usize, Ball, u32)> {
        let frames = self.frames.iter().enumerate();
        frames.flat_map(|(index, frame)| {
            frame.balls().iter().map(move |&(ball, turn)| (index, ball, turn))
        })
    }

    pub fn points(&self) -> [i32; 2] {
        let game = self.game().unwrap();
        let shares = self
            .frames
            .iter()
            .map(|frame| if let Frame::SatOut { points } = frame { *points } else { 0 });
        let fouls = if self.rules.name() == "five-pin" { game.statistics().fouls } else { 0 };
        let points = i32::from(game.total() + game.penalty()) + shares.sum::<i32>();
        [(points - 15 * i32::from(fouls)).max(0), self.handicap]
    }

    fn sit_out(&mut self, until: usize) {
        let in_play = self.next().is_some_and(|next| next.ball > 1);
        self.frames.truncate(self.balls().last().map_or(0, |(frame, ..)| frame + 1));
        if let Some(Frame::Bowled { cut, .. }) = self.frames.last_mut() {
            *cut |= in_play;
        }
        let length = i32::from(self.rules.frames());
        while self.frames.len() < until.min(length as usize) {
            let count =
                self.frames.iter().filter(|frame| matches!(frame, Frame::SatOut { .. })).count()
                    as i32;
            self.frames.push(Frame::SatOut {
                points: self.blind * (count + 1) / length - self.blind * count / length,
            });
        }
    }

    /// Drops the free strikes that nothing follows, so that the last frame is one to work on.
    fn trim(&mut self) {
        while self
            .frames
            .pop_if(|frame| {
                *frame == Frame::Free || *frame == Frame::Bowled { balls: vec![], cut: false }
            })
            .is_some()
        {}
    }

    /// Adds an empty frame for the ball that is due, after any free strikes.
    fn open(&mut self, number: u8) {
        self.frames.resize(usize::from(number) - 1, Frame::Free);
        self.frames.push(Frame::Bowled { balls: vec![], cut: false });
    }

    /// A game that is at the start of frame `number`, with no free strike.
    fn at_frame(&self, number: u8) -> Game {
        let mut game = Game::new(self.rules.with_free_strikes(&[]).unwrap());
        while game.next_ball().is_some_and(|next| next.frame < number) {
            game.roll(0).unwrap();
        }
        game
    }

    fn read(&self, number: u8, marks: &str) -> Option<Vec<Ball>> {
        let mut game = self.at_frame(number);
        let earlier = game.balls().count();
        game.roll(0).ok()?;
        game.correct_marks(number, marks).ok()?;
        Some(game.balls().skip(earlier).collect())
    }

    fn with_pin(&self, number: u8, ball: usize, pin: u8, standing: bool) -> Option<Vec<Ball>> {
        let old = self.frames.get(usize::from(number).checked_sub(1)?)?.balls();
        let old: Vec<_> = old.iter().map(|&(ball, _)| ball).collect();
        let mut game = self.at_frame(number);
        old.iter().for_each(|&ball| game.bowl(ball).unwrap());
        let seen: Vec<_> = game.frame_balls(number).collect();
        let pins = if self.rules.name() == "five-pin" { 5 } else { 10 };
        let target =
            seen.get(ball).filter(|seen| seen.mark != Mark::Foul && (1..=pins).contains(&pin))?;
        if target.standing?.contains(pin) == standing {
            return Some(old);
        }

        let clears = |mark| matches!(mark, Mark::Strike | Mark::Spare);
        let rack_end =
            (ball..seen.len()).find(|&at| clears(seen[at].mark)).map_or(seen.len(), |at| at + 1);
        let (mut new, mut game) = (old[..ball].to_vec(), self.at_frame(number));
        new.iter().for_each(|&ball| game.bowl(ball).unwrap());
        for seen in &seen[ball..rack_end] {
            let left = seen.standing.map(|left| {
                Pins::from_mask(left.mask() & !(1 << (pin - 1)) | u16::from(standing) << (pin - 1))
                    .unwrap()
            });
            new.push(match (left, seen.foul) {
                (Some(left), false) => Ball::Standing(left),
                (Some(left), true) => Ball::FoulStanding(left),
                (None, _) => (seen.mark == Mark::Foul).then_some(Ball::Foul)?,
            });
            game.bowl(*new.last().unwrap()).ok()?;
            if clears(game.frame_balls(number).last().unwrap().mark) {
                new.extend(&old[rack_end..]);
                break;
            }
        }
        Some(new)
    }
}

impl Frame {
    fn balls(&self) -> &[(Ball, u32)] {
        if let Self::Bowled { balls, .. } = self { balls } else { &[] }
    }

    fn balls_mut(&mut self) -> Option<&mut Vec<(Ball, u32)>> {
        if let Self::Bowled { balls, .. } = self { Some(balls) } else { None }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub seats: BTreeMap<usize, Seat>,
    pub up: [Option<usize>; 2],
    pub game: u32,
    pub begun: bool,
    pub team_games: [BTreeMap<u32, [i32; 2]>; 2],
    lanes: usize,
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

    pub fn team_points(&self, team: usize) -> [i32; 2] {
        let seats =
            self.seats.range(team * 8..team * 8 + 8).filter(|(_, seat)| seat.role != Role::Pacer);
        sum(seats.map(|(_, seat)| seat.points()).chain(self.departed[team].clone()))
    }

    fn lane_of(&self, seat: usize, frame: usize) -> usize {
        (seat / 8 + self.game as usize - 1 + frame) % self.lanes
    }

    /// The turn and the seat of the last ball on a lane.
    fn last(&self, lane: usize) -> Option<(u32, usize)> {
        let balls =
            self.seats.iter().flat_map(|(&at, seat)| seat.balls().map(move |ball| (at, ball)));
        balls
            .filter(|&(at, (frame, ..))| self.lane_of(at, frame) == lane)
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

    /// The model after `event`, unless it is refused.
    pub fn after(&self, event: Event) -> Option<Self> {
        let mut next = self.clone();
        if let Some(at) = next.change(event)? {
            let seat = next.seats.get_mut(&at);
            seat.filter(|seat| seat.role == Role::Blind)
                .into_iter()
                .for_each(|seat| seat.sit_out(10));
            if let Some((lane, order)) =
                next.claim(at).filter(|&claim| Some(claim) != self.claim(at))
            {
                let shown = next.up[lane].and_then(|shown| next.claim(shown));
                if !next.given[lane] && shown.is_some_and(|(_, shown)| order <= shown) {
                    next.up[lane] = None;
                }
            }
        }
        for lane in 0..next.lanes {
            let waiting: Vec<_> = (0..16)
                .filter_map(|at| next.claim(at))
                .filter(|claim| claim.0 == lane)
                .map(|claim| claim.1)
                .collect();
            if !waiting.iter().any(|order| Some(order.3) == next.up[lane]) {
                (next.up[lane], next.given[lane]) =
                    (waiting.iter().min().map(|order| order.3), false);
            }
        }
        Some(next)
    }

    /// Returns the seat, for an event that is about one.
    fn change(&mut self, event: Event) -> Option<Option<usize>> {
        match event {
            Event::Ball { lane, ball } => self.ball(lane, ball)?,
            Event::Undo { lane } => self.undo(lane)?,
            Event::NextGame => self.next_game(),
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

    fn next_game(&mut self) {
        for team in 0..2 {
            let points = self.team_points(team);
            self.team_games[team].insert(self.game, points);
        }
        for seat in self.seats.values_mut() {
            seat.finished.insert(self.game, seat.points());
            (seat.frames, seat.skipped) = (vec![], false);
            seat.sit_out(if seat.role == Role::Blind { 10 } else { 0 });
        }
        (self.game, self.begun, self.up, self.departed) =
            (self.game + 1, false, [None; 2], Default::default());
    }

    fn change_seat(&mut self, event: Event) -> Option<usize> {
        match event {
            Event::Join { seat, name, rules, handicap } => {
                let (name, handicap, finished) = (name.into(), handicap.into(), BTreeMap::new());
                let joined = Seat {
                    name,
                    role: Role::Active,
                    skipped: false,
                    handicap,
                    finished,
                    rules,
                    blind: 0,
                    frames: vec![],
                };
                self.seats.insert(seat, joined).is_none().then_some(seat)
            }
            Event::Leave { seat } => {
                let gone = self.seats.remove(&seat)?;
                let is_over = self.begun && self.up == [None; 2];
                if gone.role != Role::Pacer
                    && (is_over || gone.role == Role::Active && gone.next().is_none())
                {
                    self.departed[seat / 8].push(gone.points());
                }
                Some(seat)
            }
            Event::Name { seat, name } => self.edit(seat, |seat| seat.name = name.into()),
            Event::Handicap { seat, handicap } => {
                self.edit(seat, |seat| seat.handicap = handicap.into())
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
            Event::Resume { seat } => self.resume(seat, Role::Active),
            Event::Pacer { seat } => self.resume(seat, Role::Pacer),
            Event::Blind { seat, score } => {
                (score <= 450.min(255 * u16::from(self.seats.get(&seat)?.rules.frames())))
                    .then_some(())?;
                self.edit(seat, |seat| {
                    (seat.role, seat.skipped, seat.blind) = (Role::Blind, false, score.into())
                })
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

    fn resume(&mut self, at: usize, role: Role) -> Option<usize> {
        let mates = self.seats.range(at / 8 * 8..at / 8 * 8 + 8).map(|(_, seat)| seat);
        let mates = mates.filter(|seat| seat.role == Role::Active && !seat.skipped);
        let start =
            mates.map(|seat| seat.next().map_or(10, |next| next.frame - 1)).min().unwrap_or(0);
        self.edit(at, |seat| {
            if seat.role == Role::Blind {
                seat.sit_out(start.into());
            }
            (seat.role, seat.skipped) = (role, false);
        })
    }

    fn correct(&mut self, at: usize, number: u8, marks: &str) -> Option<usize> {
        let seat = self.seats.get(&at)?;
        let balls = seat.read(number, marks)?;
        if seat.next().is_none_or(|next| (next.frame, next.ball) != (number, 1)) {
            return self.replace(at, number, balls);
        }
        let (entered, busy) =
            (self.clock + 1, self.last(self.lane_of(at, usize::from(number) - 1)));
        if let Some((turn, busy)) =
            busy.map(|(turn, busy)| (turn, self.seats.get_mut(&busy).unwrap()))
            && busy.next().is_some_and(|next| next.ball > 1)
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

    fn replace(&mut self, at: usize, number: u8, new: Vec<Ball>) -> Option<usize> {
        let now = (0..self.lanes).filter_map(|lane| self.last(lane)).max()?.0;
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
