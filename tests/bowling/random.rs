//! Random legal balls and games.

use fastrand::Rng;
use tallykit::bowling::{Ball, Game, Pins, Rules};

pub fn rules(rng: &mut Rng) -> Rules {
    *rng.choice(Rules::ALL).unwrap()
}

/// A ball of any kind that `game` accepts next.
pub fn ball(rng: &mut Rng, game: &Game) -> Ball {
    let standing = game.next_ball().unwrap().standing_count;
    loop {
        let ball = match rng.u8(..10) {
            0 => Ball::Foul,
            1 => Ball::Split(rng.u8(1..=8)),
            2..=4 => Ball::Count(standing),
            5 | 6 => Ball::Count(rng.u8(..=standing)),
            _ => Ball::Standing(Pins::from_mask(rng.u16(..1024) & rng.u16(..)).unwrap()),
        };
        if game.clone().bowl(ball).is_ok() {
            return ball;
        }
    }
}

/// A game under any rules, stopped anywhere.
pub fn game(rng: &mut Rng) -> Game {
    let mut game = Game::new(rules(rng));
    for _ in 0..rng.usize(..=Game::MAX_BALLS) {
        if game.next_ball().is_some() {
            game.bowl(ball(rng, &game)).unwrap();
        }
    }
    game
}

/// The balls of each frame that has begun.
pub fn frames(game: &Game) -> Vec<Vec<Ball>> {
    let mut balls = game.balls();
    let sizes = game.scoresheet().map(|frame| frame.marks().len());
    sizes.iter().filter(|&&n| n > 0).map(|&n| balls.by_ref().take(n).collect()).collect()
}

/// New balls for `frame` of `game`. Now and then they stop before the frame does.
pub fn correction(rng: &mut Rng, game: &Game, frame: u8) -> Vec<Ball> {
    let mut scratch = Game::new(game.rules());
    let in_frame = |game: &Game, frame| game.next_ball().is_some_and(|next| next.frame == frame);
    while !in_frame(&scratch, frame) {
        scratch.roll(0).unwrap();
    }
    let mut balls = Vec::new();
    while in_frame(&scratch, frame) && (balls.is_empty() || rng.u8(..4) > 0) {
        balls.push(ball(rng, &scratch));
        scratch.bowl(*balls.last().unwrap()).unwrap();
    }
    balls
}
