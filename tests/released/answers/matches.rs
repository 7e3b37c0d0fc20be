//! The answers of a match and an event.

use tallykit::bowling::{Ball, Error, Event, Match, MatchTotals};

use super::games::{ball_text, next_ball_text, rules_text, running_totals};
use super::{Answers, or_none, spaced};

pub fn night(night: &Match) -> Answers {
    let mut answers = Answers::default();
    add_frames(&mut answers, night);
    add_turns(&mut answers, night);
    add_points(&mut answers, night);
    answers
}

fn seats(night: &Match) -> impl Iterator<Item = usize> {
    (0..Match::SEATS).filter(|&seat| night.bowler(seat).is_ok())
}

fn add_frames(answers: &mut Answers, night: &Match) {
    answers.add("game", night.game_number());
    answers.add("seats", spaced(seats(night)));
    for seat in seats(night) {
        let (bowler, game) = (night.bowler(seat).unwrap(), night.game(seat).unwrap());
        let (name, role, rules) = (bowler.name, bowler.role, rules_text(game.rules()));
        let skipped = if bowler.skipped { ", skipped" } else { "" };
        answers.add(format!("seat {seat}"), format!("\"{name}\", {role:?}{skipped}, {rules}"));
        answers.add(format!("line of seat {seat}"), game);
    }
}

fn add_turns(answers: &mut Answers, night: &Match) {
    answers.add("lanes", night.lanes());
    for lane in 0..night.lanes() {
        answers.add(format!("up on lane {lane}"), or_none(night.turn(lane).unwrap()));
        answers.add(format!("next on lane {lane}"), next_ball_text(night.next_ball(lane).unwrap()));
        answers.add(format!("pinsetter {lane}"), format!("{:?}", night.pinsetter(lane).unwrap()));

        let (mut copy, mut seats) = (night.clone(), Vec::new());
        while copy.apply(Event::Undo { lane }).is_ok() {
            seats.push(or_none(copy.turn(lane).unwrap()));
        }
        answers.add(format!("turns undone on lane {lane}"), spaced(seats));
    }

    // The rest of the game is bowled in misses, each on the first lane where somebody is up.
    let mut copy = night.clone();
    let mut seats = vec![Vec::new(); night.lanes()];
    while let Some(lane) = (0..copy.lanes()).find(|&lane| copy.turn(lane).unwrap().is_some()) {
        seats[lane].extend(copy.turn(lane).unwrap());
        copy.apply(Event::Ball { lane, ball: Ball::Count(0) }).unwrap();
    }
    for (lane, seats) in seats.iter_mut().enumerate() {
        seats.dedup();
        answers.add(format!("turns to the end on lane {lane}"), spaced(seats));
    }
}

/// Scratch and handicap in this game, in the series, and in each earlier game that is kept.
fn points(night: &Match, recap: impl Fn(u32) -> Result<MatchTotals, Error>) -> String {
    let pair = |totals: MatchTotals| format!("{}{:+}", totals.scratch, totals.handicap);
    let (this_game, series) = (recap(night.game_number()).unwrap(), recap(Match::SERIES).unwrap());
    let mut text = format!("{}, series {}", pair(this_game), pair(series));
    for game in 1..night.game_number() {
        if let Ok(totals) = recap(game) {
            text += &format!(", game {game} {}", pair(totals));
        }
    }
    text
}

fn add_points(answers: &mut Answers, night: &Match) {
    for seat in seats(night) {
        let game = night.game(seat).unwrap();
        answers.add(format!("running totals of seat {seat}"), running_totals(&game));
        answers.add(format!("points of seat {seat}"), points(night, |n| night.recap(seat, n)));
    }
    for team in 0..2 {
        answers.add(format!("points of team {team}"), points(night, |n| night.team_recap(team, n)));
    }
    answers.add("blind scores", spaced(seats(night).map(|seat| night.blind_score(seat).unwrap())));
    let counted = seats(night).filter(|&seat| night.counts_for_average(seat).unwrap());
    answers.add("seats that count for an average", spaced(counted));
}

pub fn event(event: Event) -> Answers {
    let text = match event {
        Event::Join { seat, name, rules, handicap } => {
            format!("join seat {seat} as \"{name}\", {}, handicap {handicap}", rules_text(rules))
        }
        Event::Leave { seat } => format!("leave seat {seat}"),
        Event::Name { seat, name } => format!("name seat {seat} \"{name}\""),
        Event::Handicap { seat, handicap } => format!("handicap {handicap} for seat {seat}"),
        Event::Rules { seat, rules } => format!("{} for seat {seat}", rules_text(rules)),
        Event::Ball { lane, ball } => format!("ball {} on lane {lane}", ball_text(ball)),
        Event::Undo { lane } => format!("undo on lane {lane}"),
        Event::Skip { seat } => format!("skip seat {seat}"),
        Event::Resume { seat } => format!("resume seat {seat}"),
        Event::GiveTurn { seat } => format!("give the turn to seat {seat}"),
        Event::Blind { seat, score } => format!("seat {seat} is blind at {score}"),
        Event::Pacer { seat } => format!("seat {seat} is a pacer"),
        Event::CorrectMarks { seat, frame, marks } => {
            format!("frame {frame} of seat {seat} is {marks}")
        }
        Event::RemoveFrame { seat, frame } => format!("remove frame {frame} of seat {seat}"),
        Event::ChangePin { seat, frame, ball, pin, standing } => {
            let did = if standing { "stood" } else { "fell" };
            format!("pin {pin} {did} at ball {ball} of frame {frame} of seat {seat}")
        }
        Event::NextGame => "next game".to_owned(),
        _ => panic!("no release saved {event:?}"),
    };
    Answers::one("event", text)
}
