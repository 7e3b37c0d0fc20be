//! Random events, of which most make sense.

use fastrand::Rng;
use tallykit::bowling::{Ball, Event, Match, Pins, Rules};

use crate::desk::SEATS;
use crate::random;

const NAMES: [&str; 4] = ["", "Lead", "Ünïcödé", "twenty-four bytes long.."];
const MARKS: [&str; 14] =
    ["X", "7", "72", "7/", "--", "-", "F", "321", "H", "H55", "S/", "XXX", "X7", "?"];

pub fn any_event(rng: &mut Rng, night: &Match) -> Event<'static> {
    let (seat, lane) = (*rng.choice(&SEATS).unwrap(), rng.usize(..night.lanes()));
    let name = *rng.choice(&NAMES).unwrap();
    let next = night.game(seat).ok().and_then(|game| game.next_ball());
    let frame = next.map_or(10, |next| next.frame).saturating_sub([0, 1, 1, 2, 3][rng.usize(..5)]);
    match rng.u16(..1000) {
        0..40 => Event::Join { seat, name, rules: any_rules(rng, night), handicap: rng.i16(..) },
        40..45 => Event::Leave { seat },
        45..50 => Event::Name { seat, name },
        50..55 => Event::Handicap { seat, handicap: rng.i16(..) },
        55..75 => Event::Rules { seat, rules: any_rules(rng, night) },
        75..145 => Event::Undo { lane },
        145..170 => Event::Skip { seat },
        170..230 => Event::Resume { seat },
        230..255 => Event::GiveTurn { seat },
        255..268 => Event::Blind { seat, score: rng.u16(..=460) },
        268..275 => Event::Pacer { seat },
        275..295 => {
            Event::CorrectMarks { seat, frame: rng.u8(1..=10), marks: rng.choice(&MARKS).unwrap() }
        }
        295..355 => Event::CorrectMarks { seat, frame, marks: rng.choice(&MARKS).unwrap() },
        355..375 => Event::RemoveFrame { seat, frame },
        375..475 => Event::ChangePin {
            seat,
            frame,
            ball: rng.u8(1..=3),
            pin: rng.u8(..=10),
            standing: rng.bool(),
        },
        475..478 => Event::NextGame,
        478..520 if night.is_game_over() => Event::NextGame,
        _ => Event::Ball { lane, ball: any_ball(rng, night, lane) },
    }
}

/// Often those of another seat, so that frames can change places.
fn any_rules(rng: &mut Rng, night: &Match) -> Rules {
    match night.game(rng.choice(SEATS).unwrap()) {
        Ok(game) if rng.u8(..3) > 0 => game.rules(),
        _ => random::rules(rng),
    }
}

fn any_ball(rng: &mut Rng, night: &Match, lane: usize) -> Ball {
    let up = night.turn(lane).unwrap().map(|seat| night.game(seat).unwrap());
    match (up, night.next_ball(lane).unwrap().and_then(|next| next.standing)) {
        // From sensors, so that there are pins to change.
        (_, Some(pins)) if rng.bool() => {
            let left = pins.mask() & rng.u16(..) & rng.u16(..) & rng.u16(..);
            Ball::Standing(Pins::from_mask(left).unwrap())
        }
        (Some(game), _) if rng.u8(..10) > 0 => random::ball(rng, &game),
        _ => Ball::Standing(Pins::from_mask(rng.u16(..64)).unwrap()),
    }
}
