//! The answers of a game and a lane.

use tallykit::bowling::{Ball, Game, Lane, NextBall, Pins, Rules, Totals};

use super::{Answers, or_none, spaced};

pub fn rules_text(rules: Rules) -> String {
    let mut text = rules.name().to_owned();
    if rules.frames() != 10 {
        text += &format!(" of {} frames", rules.frames());
    }
    if rules.free_strikes().count() > 0 {
        text += &format!(" with free strikes {}", spaced(rules.free_strikes()));
    }
    text
}

fn pins_text(pins: Pins) -> String {
    format!("({})", spaced((1..=10).filter(|&pin| pins.contains(pin))))
}

/// The pins that fell, or in brackets those that stand. `F` is a foul, and `S` a split.
pub fn ball_text(ball: Ball) -> String {
    match ball {
        Ball::Count(count) => count.to_string(),
        Ball::Standing(pins) => pins_text(pins),
        Ball::Split(count) => format!("S{count}"),
        Ball::Foul => "F".to_owned(),
        Ball::FoulCount(count) => format!("F{count}"),
        Ball::FoulStanding(pins) => format!("F{}", pins_text(pins)),
        Ball::FoulSplit(count) => format!("FS{count}"),
        _ => panic!("no release saved {ball:?}"),
    }
}

pub fn next_ball_text(next: Option<NextBall>) -> String {
    let Some(NextBall { frame, ball, standing_count, standing, .. }) = next else {
        return "none".to_owned();
    };
    let pins = standing.map_or("(unknown)".to_owned(), pins_text);
    format!("frame {frame}, ball {ball}, at {standing_count} {pins}")
}

/// The running totals of the frames that are scored.
pub fn running_totals(game: &Game) -> String {
    spaced(game.scoresheet().iter().filter_map(|frame| frame.total()))
}

pub fn rules(rules: Rules) -> Answers {
    Answers::one("rules", rules_text(rules))
}

pub fn pins(pins: Pins) -> Answers {
    Answers::one("pins", pins_text(pins))
}

pub fn ball(ball: Ball) -> Answers {
    Answers::one("ball", ball_text(ball))
}

pub fn game(game: &Game) -> Answers {
    let mut answers = rules(game.rules());
    answers.add("line", game);
    answers.add("balls", spaced(game.balls().map(ball_text)));
    answers.add("next ball", next_ball_text(game.next_ball()));
    answers.add("running totals", running_totals(game));
    answers.add("points", game.total());
    answers
}

fn points(totals: Totals) -> String {
    format!("{}+{}", totals.scratch, totals.handicap)
}

pub fn lane(lane: &Lane) -> Answers {
    let mut answers = Answers::default();
    answers.add("seats", spaced((0..Lane::SEATS).filter(|&seat| lane.game(seat).is_ok())));
    answers.add("up", or_none(lane.turn()));
    answers.add("pinsetter", format!("{:?}", lane.pinsetter()));
    for seat in 0..Lane::SEATS {
        let Ok(game) = lane.game(seat) else { continue };
        answers.add(format!("rules of seat {seat}"), rules_text(game.rules()));
        answers.add(format!("line of seat {seat}"), game);
        answers.add(format!("points of seat {seat}"), points(lane.totals(seat).unwrap()));
    }
    answers.add("points of the team", points(lane.team_totals()));

    let (mut copy, mut seats) = (lane.clone(), Vec::new());
    while let Some(seat) = copy.turn() {
        seats.push(seat);
        copy.roll(0).unwrap();
    }
    answers.add("turns to the end", spaced(seats));

    let (mut copy, mut seats) = (lane.clone(), Vec::new());
    while copy.undo().is_ok() {
        seats.push(or_none(copy.turn()));
    }
    answers.add("turns undone", spaced(seats));
    answers
}
