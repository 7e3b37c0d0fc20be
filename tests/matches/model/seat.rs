//! One seat of the model: its bowler, its list of frames, and what they are worth.

use std::collections::BTreeMap;

use tallykit::bowling::{Ball, Game, Mark, NextBall, Pins, Role, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum Frame {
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
    pub rules: Rules,
    pub blind: i32,
    pub frames: Vec<Frame>,
    /// If a substitute took over a game that had a ball: for each frame that belongs to an earlier
    /// bowler, that bowler's handicap.
    pub earlier_handicaps: Option<Vec<i32>>,
    /// The blind frames that were entered, from 1. If one is taken back, it is to be bowled even
    /// where the rules give a free strike.
    pub entered: Vec<u8>,
}

impl Seat {
    /// Its game, with misses for what it did not bowl.
    pub fn game(&self) -> Option<Game> {
        let is_free = |&frame: &u8| {
            !self.entered.contains(&frame)
                && self.frames.get(usize::from(frame) - 1).is_none_or(|frame| *frame == Frame::Free)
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
        let fouls = if self.rules.name() == "five-pin" { game.statistics().fouls } else { 0 };
        let points = i32::from(game.total() + game.penalty()) + self.shares_from(1);
        [(points - 15 * i32::from(fouls)).max(0), self.handicap_of_game()]
    }

    fn handicap_of_game(&self) -> i32 {
        let mut by_frame = self.earlier_handicaps.clone().unwrap_or_default();
        by_frame.resize(self.rules.frames().into(), self.handicap);
        by_frame.iter().sum::<i32>().div_euclid(self.rules.frames().into())
    }

    /// The shares of the frames that it sat out, from frame `first` on.
    pub fn shares_from(&self, first: u8) -> i32 {
        let mut shares = 0;
        for frame in self.frames.iter().skip(usize::from(first) - 1) {
            if let Frame::SatOut { points } = frame {
                shares += points;
            }
        }
        shares
    }

    /// From 1, or 0 if it has no ball.
    pub fn frame_of_last_ball(&self) -> u8 {
        self.balls().last().map_or(0, |(index, ..)| index as u8 + 1)
    }

    pub fn is_in_mid_frame(&self) -> bool {
        self.next().is_some_and(|next| next.ball > 1)
    }

    /// Whether the game is finished, and its last ball was really bowled.
    pub fn has_bowled_to_the_end(&self) -> bool {
        self.next().is_none()
            && matches!(self.frames.last(), Some(Frame::Bowled { cut: false, .. }))
    }

    pub fn counts_for_average(&self) -> bool {
        let was_blind =
            |frame: &Frame| matches!(frame, Frame::SatOut { .. } | Frame::Bowled { cut: true, .. });
        self.next().is_none()
            && !self.frames.iter().any(was_blind)
            && self.earlier_handicaps.is_none()
            && self.role != Role::Pacer
    }

    pub fn turns_mut(&mut self) -> impl Iterator<Item = &mut u32> {
        self.frames.iter_mut().filter_map(Frame::balls_mut).flatten().map(|(_, turn)| turn)
    }

    pub fn substitute(&mut self, name: &str, handicap: i32) {
        if self.frame_of_last_ball() > 0 {
            let finished = match self.next() {
                _ if self.role == Role::Blind => self.frame_of_last_ball(),
                Some(next) => next.frame - 1,
                None => self.rules.frames(),
            };
            let earlier = self.earlier_handicaps.get_or_insert_default();
            while earlier.len() < finished.into() {
                earlier.push(self.handicap);
            }
        }
        (self.name, self.handicap) = (name.into(), handicap);
    }

    /// Refuses a score above 450, or above 255 a frame.
    pub fn set_blind_score(&mut self, score: u16) -> Option<()> {
        self.blind = score.into();
        (score <= 450.min(255 * u16::from(self.rules.frames()))).then_some(())
    }

    /// The share of a frame that is sat out after `earlier` others. Their sum is rounded down once.
    fn share(&self, earlier: usize) -> i32 {
        let (earlier, length) = (earlier as i32, i32::from(self.rules.frames()));
        self.blind * (earlier + 1) / length - self.blind * earlier / length
    }

    pub fn share_out_again(&mut self) {
        let mut earlier = 0;
        for index in 0..self.frames.len() {
            if let Frame::SatOut { .. } = self.frames[index] {
                self.frames[index] = Frame::SatOut { points: self.share(earlier) };
                earlier += 1;
            }
        }
    }

    /// Drops all but the first `count` frames. Those after the last ball get their free strikes back.
    pub fn keep_frames(&mut self, count: u8) {
        let last = self.frame_of_last_ball();
        self.frames.truncate(count.into());
        self.entered.retain(|&frame| frame <= last);
    }

    pub fn sit_out(&mut self, until: usize) {
        let in_play = self.is_in_mid_frame();
        self.keep_frames(self.frame_of_last_ball());
        if let Some(Frame::Bowled { cut, .. }) = self.frames.last_mut() {
            *cut |= in_play;
        }
        while self.frames.len() < until.min(self.rules.frames().into()) {
            let earlier = self.frames.iter().filter(|frame| matches!(frame, Frame::SatOut { .. }));
            self.frames.push(Frame::SatOut { points: self.share(earlier.count()) });
        }
    }

    /// Drops the free strikes that nothing follows, so that the last frame is one to work on.
    pub fn trim(&mut self) {
        while self
            .frames
            .pop_if(|frame| {
                *frame == Frame::Free || *frame == Frame::Bowled { balls: vec![], cut: false }
            })
            .is_some()
        {}
    }

    /// Adds an empty frame for the ball that is due, after any free strikes.
    pub fn open(&mut self, number: u8) {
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

    pub fn read(&self, number: u8, marks: &str) -> Option<Vec<Ball>> {
        let mut game = self.at_frame(number);
        let earlier = game.balls().count();
        game.roll(0).ok()?;
        game.correct_marks(number, marks).ok()?;
        Some(game.balls().skip(earlier).collect())
    }

    pub fn with_pin(&self, number: u8, ball: usize, pin: u8, standing: bool) -> Option<Vec<Ball>> {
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
    pub fn balls(&self) -> &[(Ball, u32)] {
        if let Self::Bowled { balls, .. } = self { balls } else { &[] }
    }

    pub fn balls_mut(&mut self) -> Option<&mut Vec<(Ball, u32)>> {
        if let Self::Bowled { balls, .. } = self { Some(balls) } else { None }
    }
}
