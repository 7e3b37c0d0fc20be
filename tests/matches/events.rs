//! Each event, by worked examples.

use tallykit::bowling::Event::*;
use tallykit::bowling::{Ball, Error, Event, Match, Pins, Pinsetter, Rules};

use crate::{bowl, join, line, match_of};

pub fn standing(lane: usize, pins: &[u8]) -> Event<'static> {
    Event::Ball { lane, ball: Ball::Standing(Pins::of(pins).unwrap()) }
}

pub fn apply(night: &mut Match, events: &[Event]) {
    events.iter().for_each(|&event| night.apply(event).unwrap());
}

fn scratch(night: &Match, team: usize) -> i32 {
    night.team_totals(team).unwrap().scratch
}

#[test]
fn teams_change_lanes_each_frame_and_start_where_they_ended() {
    let mut night = match_of(2, &[0, 1, 8, 9]);
    assert_eq!(bowl(&mut night, 1, &[10, 10]), [8, 9]);
    assert_eq!(night.apply(standing(1, &[])), Err(Error::NobodyUp));
    assert_eq!(bowl(&mut night, 0, &[10, 10, 10]), [0, 1, 8]);
    assert_eq!(bowl(&mut night, 1, &[10]), [0]);
    night.apply(NextGame).unwrap();
    assert_eq!([night.turn(0), night.turn(1)], [Ok(Some(8)), Ok(Some(0))]);
}

#[test]
fn next_game_is_refused_until_somebody_has_bowled() {
    let mut night = match_of(1, &[0, 1]);
    apply(&mut night, &[Handicap { seat: 0, handicap: 20 }, standing(0, &[7]), NextGame]);
    for slip in [&[][..], &[standing(0, &[7]), Undo { lane: 0 }], &[Blind { seat: 1, score: 9 }]] {
        apply(&mut night, slip);
        let before = night.clone();
        assert_eq!((night.apply(NextGame), &night), (Err(Error::GameNotBegun), &before));
    }
    assert_eq!(night.team_recap(0, Match::SERIES).unwrap().handicap, 20);

    // With nobody left to bowl, there is no ball to wait for.
    apply(&mut night, &[Blind { seat: 0, score: 9 }, NextGame]);
    apply(&mut night, &[Leave { seat: 0 }, Leave { seat: 1 }, NextGame]);
    assert_eq!(night.game_number(), 4);
}

#[test]
fn a_lane_keeps_the_bowler_that_it_shows() {
    let mut night = match_of(2, &[0, 8]);
    bowl(&mut night, 1, &[10]);
    bowl(&mut night, 0, &[10, 10]);
    apply(&mut night, &[join(1, Rules::TEN_PIN), GiveTurn { seat: 8 }]);
    assert_eq!(bowl(&mut night, 1, &[10]), [8]);
    assert_eq!(bowl(&mut night, 0, &[10]), [1]);
    assert_eq!(bowl(&mut night, 1, &[10]), [0]);
    // Seat 0 arrives with fewer frames than seat 8, who is on the approach.
    assert_eq!(night.turn(0), Ok(Some(8)));
    assert_eq!(bowl(&mut night, 1, &[10]), [1]);
    apply(&mut night, &[Name { seat: 0, name: "Lead" }, Skip { seat: 1 }]);
    assert_eq!(night.turn(0), Ok(Some(8)));
    night.apply(Skip { seat: 8 }).unwrap();
    assert_eq!(night.turn(0), Ok(Some(0)));
}

#[test]
fn a_skipped_bowler_has_the_pins_respotted_and_catches_up() {
    let mut night = match_of(1, &[0, 1]);
    apply(&mut night, &[standing(0, &[7, 10]), Skip { seat: 0 }]);
    assert_eq!(night.pinsetter(0), Ok(Pinsetter::Respot));
    assert_eq!(bowl(&mut night, 0, &[10, 10, 3]), [1, 1, 1]);
    night.apply(Resume { seat: 0 }).unwrap();
    assert_eq!(night.pinsetter(0), Ok(Pinsetter::KeepPins));
    bowl(&mut night, 0, &[3]);
    assert_eq!(night.pinsetter(0), Ok(Pinsetter::Respot));
    assert_eq!(night.apply(standing(0, &[1])), Err(Error::PinStandsAgain));
    assert_eq!(
        night.apply(Event::Ball { lane: 0, ball: Ball::Count(3) }),
        Err(Error::InvalidRoll { index: 1, value: 3 })
    );
    assert_eq!(bowl(&mut night, 0, &[2, 10, 10, 10, 10]), [0, 0, 0, 0, 1]);
}

#[test]
fn a_blind_earns_its_share_rounded_down_once() {
    let mut night = match_of(1, &[0, 1]);
    night.apply(Blind { seat: 1, score: 157 }).unwrap();
    assert_eq!(scratch(&night, 0), 157);
    bowl(&mut night, 0, &[0; 7]);
    night.apply(Resume { seat: 1 }).unwrap();
    assert_eq!((line(&night, 1), scratch(&night, 0)), ("BB BB BB".into(), 47));
    assert_eq!(bowl(&mut night, 0, &[0, 10, 0, 0, 7]), [0, 1, 0, 0, 1]);

    // Injured after one ball: the strike is paid 7 and a miss, and eight frames earn 125.
    night.apply(Blind { seat: 1, score: 157 }).unwrap();
    let game = night.game(1).unwrap();
    assert_eq!(
        (game.to_string(), game.score()),
        ("BB BB BB X 7B BB BB BB BB BB".into(), Ok(17 + 7 + 125))
    );
    assert_eq!(
        (game.scoresheet()[3].total(), game.statistics().first_balls, game.balls().count()),
        (Some(47 + 17), 2, 2)
    );
    assert_eq!(night.apply(Undo { lane: 0 }), Err(Error::BowlerMovedOn));
    assert_eq!(night.apply(Skip { seat: 1 }), Err(Error::SeatBlind));
}

#[test]
fn an_absent_bowler_gets_just_the_blind_score_under_any_rules() {
    let free = |rules: Rules| rules.with_frames(7).unwrap().with_free_strikes(&[1, 3]).unwrap();
    for rules in Rules::ALL.iter().flat_map(|&rules| [rules, free(rules)]) {
        let mut night = Match::new(2).unwrap();
        apply(&mut night, &[join(8, rules), Blind { seat: 8, score: 149 }, NextGame]);
        assert_eq!((scratch(&night, 1), night.team_recap(1, 1).unwrap().scratch), (149, 149));
    }
}

#[test]
fn a_pacer_counts_only_once_resumed() {
    let mut night = match_of(1, &[0]);
    apply(&mut night, &[Handicap { seat: 0, handicap: -5 }, Pacer { seat: 0 }, standing(0, &[1])]);
    apply(&mut night, &[Skip { seat: 0 }, Resume { seat: 0 }]);
    assert_eq!(
        (night.team_totals(0).unwrap().with_handicap, night.totals(0).unwrap().with_handicap),
        (0, 4)
    );
    night.apply(Resume { seat: 0 }).unwrap();
    assert_eq!(night.team_totals(0).unwrap().with_handicap, 4);
}

#[test]
fn a_finished_game_keeps_its_team_totals_when_someone_leaves() {
    let mut night = match_of(1, &[0, 1, 2]);
    night.apply(Blind { seat: 1, score: 150 }).unwrap();
    bowl(&mut night, 0, &[10, 10]);
    night.apply(Leave { seat: 2 }).unwrap();
    bowl(&mut night, 0, &[10; 11]);
    apply(&mut night, &[Leave { seat: 0 }, Leave { seat: 1 }]);
    assert_eq!(scratch(&night, 0), 450);
    night.apply(NextGame).unwrap();
    assert_eq!((scratch(&night, 0), night.team_recap(0, Match::SERIES).unwrap().scratch), (0, 450));
}

#[test]
fn one_pin_is_put_right_for_the_rest_of_its_rack() {
    let last_frame = Rules::TEN_PIN.with_frames(1).unwrap();
    type Leaves<'a> = &'a [&'a [u8]];
    let cases: [(_, Leaves, _, _); 9] = [
        (Rules::TEN_PIN, &[&[7, 10], &[10]], (1, 10, false), Ok("9/")),
        (Rules::TEN_PIN, &[&[7], &[]], (1, 10, true), Ok("(8)1")),
        (Rules::TEN_PIN, &[&[7], &[], &[]], (1, 7, false), Ok("X X")),
        (Rules::TEN_PIN, &[&[7], &[]], (1, 7, true), Ok("9/")),
        (Rules::TEN_PIN, &[&[], &[]], (1, 7, true), Err(Error::NotOneFrame)),
        (Rules::TEN_PIN, &[&[7], &[]], (2, 1, true), Err(Error::PinStandsAgain)),
        (last_frame, &[&[7], &[], &[1, 2]], (1, 7, false), Ok("X8")),
        (last_frame, &[&[7], &[], &[1, 2]], (2, 7, true), Ok("9-")),
        (last_frame, &[&[], &[], &[]], (1, 7, true), Ok("9")),
    ];
    for (rules, leaves, (ball, pin, stands), expected) in cases {
        let mut night = Match::new(1).unwrap();
        night.apply(join(0, rules)).unwrap();
        leaves.iter().for_each(|pins| night.apply(standing(0, pins)).unwrap());
        let result = night.apply(ChangePin { seat: 0, frame: 1, ball, pin, standing: stands });
        assert_eq!(result.map(|()| line(&night, 0)), expected.map(String::from), "{leaves:?}");
    }
}

#[test]
fn a_frame_that_the_sensors_missed_is_entered_or_removed() {
    let mut night = match_of(1, &[0, 1, 2]);
    apply(&mut night, &[standing(0, &[7]), CorrectMarks { seat: 1, frame: 1, marks: "8" }]);
    assert_eq!((night.turn(0), night.pinsetter(0)), (Ok(Some(0)), Ok(Pinsetter::KeepPins)));
    assert_eq!(bowl(&mut night, 0, &[1, 1]), [0, 1]);
    night.apply(RemoveFrame { seat: 0, frame: 1 }).unwrap();
    assert_eq!(
        (line(&night, 0), line(&night, 1), night.turn(0)),
        ("".into(), "81".into(), Ok(Some(0)))
    );
}

#[test]
fn each_refusal_names_its_cause() {
    let mut night = match_of(2, &[0, 8]);
    bowl(&mut night, 0, &[7, 2]);
    bowl(&mut night, 1, &[10, 10]);
    apply(
        &mut night,
        &[
            join(1, Rules::TEN_PIN.with_frames(1).unwrap()),
            CorrectMarks { seat: 1, frame: 1, marks: "--" },
        ],
    );
    let before = night.clone();
    let pin = |ball, pin| ChangePin { seat: 0, frame: 1, ball, pin, standing: true };
    for (event, error) in [
        (join(0, Rules::TEN_PIN), Error::SeatTaken),
        (join(16, Rules::TEN_PIN), Error::NoSuchMatchSeat),
        (Leave { seat: 2 }, Error::SeatEmpty),
        (Name { seat: 0, name: "twenty-five bytes long..." }, Error::TextTooLong),
        (Event::Rules { seat: 0, rules: Rules::DUCKPIN }, Error::GameBegun),
        (Undo { lane: 2 }, Error::NoSuchLane),
        (GiveTurn { seat: 1 }, Error::NoFrameLeft),
        (Blind { seat: 0, score: 451 }, Error::BlindOutOfRange),
        (Blind { seat: 1, score: 256 }, Error::BlindOutOfRange),
        (CorrectMarks { seat: 0, frame: 4, marks: "X" }, Error::FrameNotBowled),
        (RemoveFrame { seat: 0, frame: 1 }, Error::NotLatestFrame),
        (pin(1, 1), Error::PinsUnknown),
        (pin(129, 1), Error::NoSuchBall),
        (pin(1, 11), Error::NoSuchPin { pin: 11 }),
    ] {
        assert_eq!(night.apply(event), Err(error));
    }
    assert_eq!(night, before);
    night.apply(Undo { lane: 0 }).unwrap();
    night.apply(Undo { lane: 0 }).unwrap();
    assert_eq!(night.apply(Undo { lane: 0 }), Err(Error::BowlerMovedOn));
    assert_eq!([Match::new(0), Match::new(3)], [Err(Error::NoSuchLane), Err(Error::NoSuchLane)]);
    assert_eq!(
        (night.team_totals(2), night.recap(0, 2)),
        (Err(Error::NoSuchTeam), Err(Error::NoSuchGame))
    );
    assert_eq!(match_of(1, &[]).turn(1), Err(Error::NoSuchLane));
    assert_eq!(
        Error::NoSuchMatchSeat.to_string(),
        "no such seat: seats are 0 to 7, or 0 to 15 in a match"
    );
}

#[test]
fn a_series_is_refused_a_game_that_could_overflow_it() {
    let mut night = match_of(1, &[0, 1, 2, 3, 4, 5, 6, 7]);
    for seat in 0..8 {
        apply(&mut night, &[Handicap { seat, handicap: i16::MIN }, Blind { seat, score: 0 }]);
    }
    while night.apply(NextGame).is_ok() {}
    assert_eq!(night.apply(NextGame), Err(Error::SeriesFull));
    assert_eq!(night.team_recap(0, Match::SERIES).unwrap().handicap, -8 * 32_768 * 2048);
}
