//! Stands in for the pin sensors and the operator's keypad.

use tallykit::bowling::{Ball, Error, Event, Match, Rules};

const GAMES: u32 = 6;

/// Each bowler's seat, name and handicap. Seats 0 to 7 are the home team, and 8 to 15 the away team.
const BOWLERS: [(usize, &str, i16); 8] = [
    (0, "Ada", 12),
    (1, "Ben", 30),
    (2, "Cleo", 0),
    (3, "Dev", 21),
    (8, "Eve", 9),
    (9, "Finn", 40),
    (10, "Gus", 17),
    (11, "Hana", 5),
];

/// What happens next, or `None` once the night is over.
pub fn next_event(night: &Match) -> Result<Option<Event<'static>>, Error> {
    for (seat, name, handicap) in BOWLERS {
        let is_empty = night.bowler(seat).is_err();
        if is_empty {
            return Ok(Some(Event::Join { seat, name, rules: Rules::TEN_PIN, handicap }));
        }
    }
    for lane in 0..night.lanes() {
        if let (Some(seat), Some(next)) = (night.turn(lane)?, night.next_ball(lane)?) {
            let luck = seat as u32 + night.game_number() * u32::from(next.frame);
            let pins = match next.standing_count {
                10 => [10, 9, 7, 10, 8, 6, 9][luck as usize % 7],
                standing if luck.is_multiple_of(3) => standing - 1,
                standing => standing,
            };
            return Ok(Some(Event::Ball { lane, ball: Ball::Count(pins) }));
        }
    }
    Ok((night.game_number() < GAMES).then_some(Event::NextGame))
}
