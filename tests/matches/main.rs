//! A match through its public interface. Every random test is seeded.

mod agreement;
mod amendments;
mod bytes;
mod desk;
mod events;
mod exchanges;
#[path = "../bowling/fixtures.rs"]
mod fixtures;
mod followers;
mod formats;
mod model;
mod operator;
#[path = "../bowling/random.rs"]
#[expect(dead_code, reason = "the tests of a game use the rest")]
mod random;
mod repairs;
mod substitutes;

use tallykit::bowling::{Ball, Event, Match, Rules};

fn join(seat: usize, rules: Rules) -> Event<'static> {
    Event::Join { seat, name: "", rules, handicap: 0 }
}

/// Ten-pin bowlers in these seats.
fn match_of(lanes: usize, seats: &[usize]) -> Match {
    let mut night = Match::new(lanes).unwrap();
    seats.iter().for_each(|&seat| night.apply(join(seat, Rules::TEN_PIN)).unwrap());
    night
}

/// Bowls `rolls` on a lane, and returns the seat that bowled each.
fn bowl(night: &mut Match, lane: usize, rolls: &[u8]) -> Vec<usize> {
    let roll = |&pins| {
        let seat = night.turn(lane).unwrap().unwrap();
        night.apply(Event::Ball { lane, ball: Ball::Count(pins) }).unwrap();
        seat
    };
    rolls.iter().map(roll).collect()
}

fn line(night: &Match, seat: usize) -> String {
    night.game(seat).unwrap().to_string()
}

fn saved(night: &Match) -> Vec<u8> {
    let mut buffer = [0; Match::MAX_SAVE_LENGTH];
    let length = night.save(&mut buffer).unwrap();
    buffer[..length].to_vec()
}
