//! Frames that change places between two seats.

use tallykit::bowling::Event::*;
use tallykit::bowling::{Ball, Error, Event, Match, Pins, Pinsetter, Role, Rules};

use crate::events::{apply, standing};
use crate::{bowl, join, line, match_of};

/// Seats 0 and 1 on one lane, with these frames.
fn with_lines(lines: [&str; 2]) -> Match {
    let mut night = match_of(1, &[0, 1]);
    for (seat, line) in lines.into_iter().enumerate() {
        for (frame, marks) in (1..).zip(line.split_whitespace()) {
            night.apply(CorrectMarks { seat, frame, marks }).unwrap();
        }
    }
    night
}

fn lines(night: &Match) -> [String; 2] {
    [line(night, 0), line(night, 1)]
}

fn assert_refused(night: &Match, [seat, other]: [usize; 2], [first, last]: [u8; 2], error: Error) {
    let mut after = night.clone();
    assert_eq!(after.exchange_frames(seat, other, first, last), Err(error), "{first} to {last}");
    assert_eq!(&after, night);
}

#[test]
fn only_the_frames_that_are_named_change_places() {
    for (before, first, last, after) in [
        (["X 72 X", "9/ 81 --"], 2, 2, ["X 81 X", "9/ 72 --"]),
        (["X 72 X", "9/ 81 --"], 1, 10, ["9/ 81 --", "X 72 X"]),
        (["X 72 X", "9/ 81"], 3, 3, ["X 72", "9/ 81 X"]),
        (["X 72 X", "9/"], 2, 3, ["X", "9/ 72 X"]),
        (["X 7", "9/ 81"], 2, 2, ["X 81", "9/ 7"]),
        (["X", "9/"], 5, 6, ["X", "9/"]),
    ] {
        let mut night = with_lines(before);
        night.exchange_frames(0, 1, first, last).unwrap();
        assert_eq!(lines(&night), after);
    }
}

#[test]
fn a_frame_moves_with_its_pins_splits_and_fouls() {
    let mut night = match_of(1, &[0, 1]);
    let foul = Event::Ball { lane: 0, ball: Ball::Foul };
    apply(&mut night, &[standing(0, &[7, 10]), foul, standing(0, &[5]), standing(0, &[])]);
    let games = [night.game(0), night.game(1)];
    night.exchange_frames(0, 1, 1, 1).unwrap();
    assert_eq!(lines(&night), ["9/", "(8)F"]);
    assert_eq!([night.game(1), night.game(0)], games);
}

#[test]
fn a_frame_in_play_is_finished_by_its_new_bowler() {
    let mut night = match_of(1, &[0, 1]);
    night.apply(standing(0, &[7, 10])).unwrap();
    night.exchange_frames(0, 1, 1, 1).unwrap();
    assert_eq!((night.turn(0), night.pinsetter(0)), (Ok(Some(1)), Ok(Pinsetter::Respot)));
    assert_eq!(night.next_ball(0).unwrap().unwrap().standing, Pins::of(&[7, 10]).ok());
    assert_eq!(night.apply(Undo { lane: 0 }), Err(Error::NothingToUndo));
    assert_eq!(bowl(&mut night, 0, &[2, 10]), [1, 0]);
}

#[test]
fn names_handicaps_roles_and_earlier_games_stay() {
    let mut night = with_lines(["9-", "4-"]);
    apply(&mut night, &[Name { seat: 0, name: "Ann" }, Handicap { seat: 0, handicap: 20 }]);
    apply(&mut night, &[NextGame, Pacer { seat: 1 }]);
    bowl(&mut night, 0, &[7, 0, 3, 0]);
    night.exchange_frames(1, 0, 1, 10).unwrap();
    assert_eq!((night.bowler(0).unwrap().name, night.handicap(0)), ("Ann", Ok(20)));
    assert_eq!(night.bowler(1).unwrap().role, Role::Pacer);
    assert_eq!(night.recap(0, 1).unwrap().scratch, 9);
    assert_eq!(night.team_totals(0).unwrap().with_handicap, 3 + 20);
}

#[test]
fn an_exchange_is_refused_for_seats_or_frames_that_do_not_match() {
    let mut night = with_lines(["X X", "X X"]);
    night.apply(join(2, Rules::TEN_PIN.with_frames(9).unwrap())).unwrap();
    assert_refused(&night, [0, 2], [1, 1], Error::DifferentRules);
    assert_refused(&night, [0, 3], [1, 1], Error::SeatEmpty);
    assert_refused(&night, [16, 0], [1, 1], Error::NoSuchMatchSeat);
    for frames in [[0, 1], [2, 1], [1, 11], [255, 255]] {
        assert_refused(&night, [0, 1], frames, Error::NoSuchFrame);
    }
}

#[test]
fn no_unfinished_frame_is_left_before_a_bowled_one() {
    assert_refused(&with_lines(["X 72 X", "9/"]), [0, 1], [2, 2], Error::LeavesAGap);
    assert_refused(&with_lines(["X 72 X", "9/"]), [0, 1], [3, 3], Error::LeavesAGap);
    assert_refused(&with_lines(["X 72 X", "9/ 8"]), [0, 1], [2, 2], Error::LeavesAGap);
}

#[test]
fn a_blind_frame_stays_where_it_is() {
    let mut night = with_lines(["X 7", "9/ 81 X"]);
    night.apply(Blind { seat: 0, score: 150 }).unwrap();
    assert_refused(&night, [0, 1], [2, 2], Error::BlindFrame);
    assert_refused(&night, [1, 0], [3, 3], Error::BlindFrame);
    night.exchange_frames(0, 1, 1, 1).unwrap();
    assert_eq!(lines(&night), ["9/ 7B BB BB BB BB BB BB BB BB", "X 81 X"]);
}

#[test]
fn only_a_blind_seat_sits_out_the_frames_that_it_gives_up() {
    let mut night = with_lines(["9- 72", "9/"]);
    night.apply(Blind { seat: 0, score: 150 }).unwrap();
    let mut back_again = night.clone();
    back_again.arrive(0, Some(5)).unwrap();
    assert_refused(&back_again, [0, 1], [2, 2], Error::LeavesAGap);

    night.exchange_frames(0, 1, 2, 2).unwrap();
    assert_eq!((night.totals(0).unwrap().scratch, line(&night, 1)), (9 + 135, "9/ 72".into()));
}

#[test]
fn the_blind_frames_outside_an_exchange_keep_their_scores() {
    let scratch_after_taking = |frame| {
        let mut night = with_lines(["9-", frame]);
        night.apply(Blind { seat: 0, score: 150 }).unwrap();
        night.arrive(0, Some(4)).unwrap();
        night.apply(Blind { seat: 0, score: 0 }).unwrap();
        assert_eq!(night.totals(0).unwrap().scratch, 9 + 30);
        night.exchange_frames(0, 1, 1, 1).unwrap();
        night.totals(0).unwrap().scratch
    };
    // A finished frame, one in play, and nothing.
    assert_eq!(["72", "7", ""].map(scratch_after_taking), [9 + 30, 7 + 30, 30]);
}

#[test]
fn a_seat_that_exchanges_with_itself_keeps_its_turns() {
    let mut night = match_of(1, &[0]);
    bowl(&mut night, 0, &[10, 10]);
    assert_refused(&night, [0, 0], [2, 1], Error::NoSuchFrame);
    night.exchange_frames(0, 0, 1, 2).unwrap();
    night.apply(Undo { lane: 0 }).unwrap();
    assert_eq!(line(&night, 0), "X");
}
