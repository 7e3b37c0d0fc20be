//! One seat of the model: its bowler, its list of frames, and what they are worth.

use std::collections::BTreeMap;

use tallykit::bowling::{Ball, Game, Mark, NextBall, Pins, Role, Rules};

use super::bowlers::Bowlers;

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
    pub bowlers: Bowlers,
    pub finished: BTreeMap<u32, [i32; 2]>,
    /// The team for which it bowled each finished game. A pacer bowled for none.
    pub sides: BTreeMap<u32, Option<usize>>,
    pub rules: Rules,
    pub blind: i32,
    pub frames: Vec<Frame>,
    /// The blind frames that were entered, from 1. If one is taken back, it is to be bowled even
    /// where the rules give a free strike.
    pub entered: Vec<u8>,
}

impl Seat {
    /// Its game, with misses for what it did not bowl.
    pub fn game(&self) -> Option<Game> {
        let is_free = |&frame: &u8| {
            self.has_free_strike(frame)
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

    pub fn has_free_strike(&self, frame: u8) -> bool {
        self.rules.free_strikes().any(|free| free == frame) && !self.entered.contains(&frame)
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
        [
            (points - 15 * i32::from(fouls)).max(0),
            self.bowlers.handicap_of_game(self.rules.frames()),
        ]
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
        self.next().is_none()
            && !self.frames.iter().any(Frame::is_blind)
            && self.bowlers.is_one_person(self.rules.frames())
            && self.role != Role::Pacer
    }

    pub fn turns_mut(&mut self) -> impl Iterator<Item = &mut u32> {
        self.frames.iter_mut().filter_map(Frame::balls_mut).flatten().map(|(_, turn)| turn)
    }

    /// The first frame that is not finished, from 1. After a whole game it is one past the last.
    fn frame_reached(&self) -> u8 {
        self.next().map_or(self.rules.frames() + 1, |next| next.frame)
    }

    /// The substitute has the frames from `frame` on, or else all that are not finished.
    pub fn substitute(&mut self, frame: Option<u8>, name: &str, handicap: i16) -> Option<()> {
        let first = frame.unwrap_or(self.frame_reached());
        let is_in_the_game = frame.is_none_or(|frame| frame <= self.rules.frames());
        let is_after_the_last_change = usize::from(first) > self.bowlers.earlier_frames();
        if !is_in_the_game || !is_after_the_last_change || first > self.frame_reached() {
            return None;
        }
        let is_in_play = frame.is_none() && self.is_in_mid_frame();
        // Free strikes alone give nobody a share, just as when the desk hears at once.
        let mut earlier = self.frames.iter().take(usize::from(first) - 1);
        let is_whole_game = frame.is_some() && earlier.all(|frame| *frame == Frame::Free);
        let first = if is_whole_game { self.bowlers.earlier_frames() as u8 + 1 } else { first };
        self.bowlers.hand_over(first, is_in_play, handicap.into());
        self.name = name.into();
        (name.len() <= 24).then_some(())
    }

    /// Gives the present bowler every frame that is not finished. With no ball and no blind
    /// frame, that is the whole game.
    pub fn settle_owners(&mut self) {
        self.bowlers.cut_back(usize::from(self.frame_reached()) - 1);
        if self.frame_of_last_ball() == 0 && !self.frames.iter().any(Frame::is_blind) {
            self.bowlers.start_afresh();
        }
    }

    /// Drops all but the first `count` frames. Those after the last ball get their free strikes back.
    pub fn keep_frames(&mut self, count: u8) {
        let last = self.frame_of_last_ball();
        self.frames.truncate(count.into());
        self.entered.retain(|&frame| frame <= last);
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
    /// Whether it was sat out, or cut short by going blind.
    pub fn is_blind(&self) -> bool {
        matches!(self, Self::SatOut { .. } | Self::Bowled { cut: true, .. })
    }

    pub fn balls(&self) -> &[(Ball, u32)] {
        if let Self::Bowled { balls, .. } = self { balls } else { &[] }
    }

    pub fn balls_mut(&mut self) -> Option<&mut Vec<(Ball, u32)>> {
        if let Self::Bowled { balls, .. } = self { Some(balls) } else { None }
    }
}
