//! Long runs of every event and repair, held against the model after each step.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use tallykit::bowling::{Ball, Error, Event, Match, MatchTotals, Pins, Pinsetter, Role};

use crate::desk::{Repair, any_repair};
use crate::followers::update;
use crate::model::{Model, sum};
use crate::operator::any_event;
use crate::saved;

#[test]
fn a_match_that_starts_on_one_lane_agrees_with_the_model() {
    run(1);
}

#[test]
fn a_match_that_starts_on_a_pair_agrees_with_the_model() {
    run(2);
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Event(Event<'static>),
    Repair(Repair),
}

fn run(lanes: usize) {
    let mut rng = Rng::with_seed(lanes as u64);
    let (mut accepted_events, mut repair_outcomes) = (HashSet::new(), HashSet::new());
    let (mut real_exchanges, mut steps_with_merged_bowlers) = (0, 0);
    for repairs_in_100 in [0, 3, 10, 10, 25, 40] {
        let (mut night, mut model) = (Match::new(lanes).unwrap(), Model::new(lanes));
        for _ in 0..4000 {
            let before = night.clone();
            let (step, result, expected) = if rng.u8(..100) < repairs_in_100 {
                let repair = any_repair(&mut rng, &night);
                let result = repair.apply_to(&mut night);
                repair_outcomes.insert((discriminant(&repair), result.is_ok()));
                (Step::Repair(repair), result, model.after_repair(repair))
            } else {
                let event = any_event(&mut rng, &night);
                let result = night.apply(event);
                if result.is_ok() {
                    accepted_events.insert(discriminant(&event));
                }
                (Step::Event(event), result, model.after(event))
            };
            assert_eq!(result.is_ok(), expected.is_some(), "{step:?} gave {result:?} in {model:?}");
            let Some(expected) = expected else {
                assert!(night == before, "{step:?} was refused, and changed the match");
                continue;
            };
            if model.divides_merged_bowlers(&expected) {
                // A match promises no exact handicap here, so the run goes on without this step.
                night = before;
                continue;
            }
            model = expected;
            if let Step::Repair(Repair::Exchange { seat, .. }) = step {
                real_exchanges += usize::from(night.game(seat) != before.game(seat));
            }
            if model.seats.values().any(|seat| seat.bowlers.has_merged()) {
                steps_with_merged_bowlers += 1;
            }
            assert_agrees(&night, &model, step);
            for lane in 0..night.lanes() {
                assert_deck_is_right(&before, step, &night, lane);
            }
            assert_saves(&night, &model, step);
            assert_reaches_a_follower(before, step, &night);
            assert_can_be_finished(night.clone());
        }
        assert!(night.game_number() > 9, "the run is too short to forget a game");
    }
    assert!(real_exchanges > 40, "only {real_exchanges} exchanges moved a frame");
    assert!(steps_with_merged_bowlers > 40, "too few games had five bowlers in one seat");
    assert_eq!(accepted_events.len(), 16);
    assert_eq!(repair_outcomes.len(), 9 * 2, "each repair must be both accepted and refused");
}

fn assert_saves(night: &Match, model: &Model, step: Step) {
    let bytes = saved(night);
    assert!(Match::load(&bytes).as_ref() == Ok(night), "{step:?} gave {model:?}");
    assert_eq!(bytes[2], model.format(), "{step:?} gave {model:?}");
}

/// The follower is the match as it was before the step.
fn assert_reaches_a_follower(mut follower: Match, step: Step, leader: &Match) {
    let mut mark = 0;
    update(&follower, &mut mark);
    let message = update(leader, &mut mark);
    match step {
        Step::Event(event) => {
            let mut bytes = [0; Event::MAX_SAVE_LENGTH];
            let length = event.save(&mut bytes).unwrap();
            assert_eq!(Event::load(&bytes[..length]), Ok(event));
            let is_blind = |seat| follower.bowler(seat).unwrap().role == Role::Blind;
            if matches!(event, Event::Resume { seat } if is_blind(seat)) {
                assert!(message == saved(leader), "{step:?} was not sent as the whole match");
            } else {
                assert!(message.starts_with(b"TU"), "{step:?} was not sent as one event");
            }
        }
        Step::Repair(_) => assert!(message == saved(leader) || follower == *leader, "{step:?}"),
    }
    follower.follow(&message).unwrap();
    assert!(follower == *leader, "{step:?}");
}

fn assert_agrees(night: &Match, model: &Model, step: Step) {
    let pair = |totals: Result<MatchTotals, Error>| {
        totals
            .ok()
            .inspect(|t| assert_eq!(t.with_handicap, t.scratch + t.handicap))
            .map(|t| [t.scratch, t.handicap])
    };
    let assert_recaps =
        |recap: &dyn Fn(u32) -> _, finished: &std::collections::BTreeMap<u32, [i32; 2]>, now| {
            for game in 1..model.game + 2 {
                let points = if game == model.game {
                    now
                } else {
                    finished.get(&game).copied().unwrap_or_default()
                };
                assert_eq!(
                    pair(recap(game)),
                    (game <= model.game && game + 8 >= model.game).then_some(points)
                );
            }
            let series = sum(finished.values().copied().chain(model.has_ball().then_some(now)));
            assert_eq!(pair(recap(Match::SERIES)), Some(series));
        };
    assert_eq!((night.game_number(), night.lanes()), (model.game, model.lanes));
    assert_eq!(night.first_lane(), model.first_lane, "{step:?}");
    for at in 0..Match::SEATS {
        let Some(seat) = model.seats.get(&at) else {
            assert_eq!(night.bowler(at), Err(Error::SeatEmpty));
            continue;
        };
        let (bowler, game) = (night.bowler(at).unwrap(), night.game(at).unwrap());
        assert_eq!(
            (bowler.name, bowler.role, bowler.skipped),
            (&*seat.name, seat.role, seat.skipped)
        );
        assert!(
            game.balls().eq(seat.balls().map(|ball| ball.1)),
            "{step:?} gave {game} for {seat:?}"
        );
        assert_eq!(
            (game.next_ball(), pair(night.totals(at))),
            (seat.next(), Some(seat.points())),
            "{step:?} gave {game} for {seat:?}"
        );
        assert_eq!(
            (night.blind_score(at).map(i32::from), night.counts_for_average(at)),
            (Ok(seat.blind), Ok(seat.counts_for_average())),
            "{step:?} gave {game} for {seat:?}"
        );
        assert_eq!(night.handicap(at).map(i32::from), Ok(seat.bowlers.present.handicap));
        assert_recaps(&|game| night.recap(at, game), &seat.finished, seat.points());
    }
    for team in 0..2 {
        assert_eq!(pair(night.team_totals(team)), Some(model.team_points(team)));
        assert_eq!(
            pair(night.team_display_totals(team)),
            Some(model.display_points(team)),
            "{step:?} gave {model:?}"
        );
        assert_recaps(
            &|game| night.team_recap(team, game),
            &model.team_games[team],
            model.team_points(team),
        );
    }
    for lane in 0..night.lanes() {
        assert_eq!(night.turn(lane), Ok(model.up[lane]), "{step:?} in {model:?}");
    }
    assert_eq!(night.is_game_over(), model.is_game_over());
}

/// What a lane needs down: how much, and the pins then standing if they are known.
fn needs(night: &Match, lane: usize) -> Option<(u8, Option<Pins>)> {
    let full = if night.game(night.turn(lane).ok()??).unwrap().rules().name() == "five-pin" {
        15
    } else {
        10
    };
    let next = night.next_ball(lane).unwrap()?;
    (next.standing_count < full).then_some((full - next.standing_count, next.standing))
}

/// A pinsetter that does as it is told always has the right pins, and never moves for nothing.
fn assert_deck_is_right(before: &Match, step: Step, after: &Match, lane: usize) {
    let (held, needed, action) =
        (needs(before, lane), needs(after, lane), after.pinsetter(lane).unwrap());
    let same_bowler = before.turn(lane) == after.turn(lane);
    match step {
        Step::Event(Event::Ball { lane: bowled_on, .. }) if bowled_on == lane => {
            let game = after.game(before.turn(lane).unwrap().unwrap()).unwrap();
            match action {
                Pinsetter::FreshRack => assert_eq!(needed, None),
                Pinsetter::KeepPins => assert!(same_bowler && game.pinsetter() == action),
                _ => assert!(!same_bowler || game.pinsetter() == action),
            }
        }
        _ if action == Pinsetter::KeepPins => {
            assert_eq!(held.map(|held| held.0), needed.map(|needed| needed.0), "{step:?}");
            let pins = held.zip(needed).and_then(|(held, needed)| held.1.zip(needed.1));
            assert!(
                (same_bowler || held.is_none()) && pins.is_none_or(|(a, b)| a == b),
                "{step:?}"
            );
        }
        _ => {
            assert!(!same_bowler || before.next_ball(lane) != after.next_ball(lane), "{step:?}");
            assert_eq!(action == Pinsetter::FreshRack, after.turn(lane) == Ok(None));
        }
    }
    if matches!(step, Step::Event(Event::Ball { lane: other, .. }) if other != lane) {
        assert!(same_bowler || before.turn(lane) == Ok(None));
    }
}

fn assert_can_be_finished(mut night: Match) {
    for seat in 0..Match::SEATS {
        if night.bowler(seat).is_ok_and(|bowler| bowler.skipped) {
            night.apply(Event::Resume { seat }).unwrap();
        }
    }
    while let Some(lane) = (0..night.lanes()).find(|&lane| night.turn(lane) != Ok(None)) {
        night.apply(Event::Ball { lane, ball: Ball::Count(0) }).unwrap();
    }
    assert!((0..Match::SEATS).flat_map(|seat| night.game(seat)).all(|game| game.score().is_ok()));
}
