//! The handicap of a game with substitutes, by USBC rule 111d, and whose average it counts for.

use tallykit::bowling::Event::*;
use tallykit::bowling::{Error, Match, Rules};

use crate::events::apply;
use crate::{bowl, match_of, saved};

/// Ann, alone in seat 0, who has bowled this many open frames.
fn ann(handicap: i16, frames: usize) -> Match {
    let mut night = Match::new(1).unwrap();
    night.apply(Join { seat: 0, name: "Ann", rules: Rules::TEN_PIN, handicap }).unwrap();
    bowl_frames(&mut night, frames);
    night
}

/// Seat 0 is an absentee with a handicap of 60, and seat 1 has bowled this many frames.
fn absentee(frames: usize) -> Match {
    let mut night = match_of(1, &[0, 1]);
    apply(&mut night, &[Handicap { seat: 0, handicap: 60 }, Blind { seat: 0, score: 150 }]);
    bowl_frames(&mut night, frames);
    night
}

fn bowl_frames(night: &mut Match, frames: usize) {
    bowl(night, 0, &[9, 0].repeat(frames));
}

fn handicap(night: &Match) -> i32 {
    night.totals(0).unwrap().handicap
}

#[test]
fn each_bowler_drops_their_own_fraction() {
    let mut night = ann(19, 6);
    night.substitute(0, "Bob", 22).unwrap();
    assert_eq!((handicap(&night), night.handicap(0)), (11 + 8, Ok(22)));
    bowl_frames(&mut night, 4);
    assert_eq!((handicap(&night), night.counts_for_average(0)), (11 + 8, Ok(false)));

    night.apply(NextGame).unwrap();
    bowl_frames(&mut night, 10);
    assert_eq!((night.recap(0, 1).unwrap().handicap, handicap(&night)), (19, 22));
    assert_eq!((night.bowler(0).unwrap().name, night.counts_for_average(0)), ("Bob", Ok(true)));
}

#[test]
fn a_fraction_of_a_negative_handicap_is_dropped_too() {
    let mut night = ann(-19, 6);
    night.substitute(0, "Bob", -22).unwrap();
    assert_eq!(handicap(&night), -11 - 8);
}

#[test]
fn a_shorter_game_has_larger_shares() {
    let mut night = ann(20, 0);
    let rules = Rules::TEN_PIN.with_frames(3).unwrap();
    night.apply(tallykit::bowling::Event::Rules { seat: 0, rules }).unwrap();
    bowl_frames(&mut night, 1);
    night.substitute(0, "Bob", 40).unwrap();
    assert_eq!(handicap(&night), 6 + 26);
}

#[test]
fn an_absentee_keeps_the_missed_frames_whichever_call_comes_first() {
    let mut named_first = absentee(3);
    named_first.substitute(0, "Ivy", 10).unwrap();
    named_first.arrive(0, None).unwrap();
    let mut arrived_first = absentee(3);
    arrived_first.arrive(0, None).unwrap();
    arrived_first.substitute(0, "Ivy", 10).unwrap();
    assert_eq!([handicap(&named_first), handicap(&arrived_first)], [18 + 7; 2]);
}

#[test]
fn a_substitute_who_starts_in_game_2_leaves_game_1_to_the_absentee() {
    for frames in [3, 10] {
        let mut night = absentee(frames);
        night.substitute(0, "Ivy", 10).unwrap();
        bowl_frames(&mut night, 10 - frames);
        night.apply(NextGame).unwrap();
        night.arrive(0, None).unwrap();
        assert_eq!((night.recap(0, 1).unwrap().handicap, handicap(&night)), (60, 10), "{frames}");
    }
}

#[test]
fn a_frame_that_is_removed_goes_to_whoever_bowls_it_again() {
    let mut night = ann(54, 6);
    night.substitute(0, "Bob", 23).unwrap();
    night.apply(CorrectMarks { seat: 0, frame: 6, marks: "X" }).unwrap();
    assert_eq!(handicap(&night), 32 + 9, "a corrected frame is still Ann's");
    night.apply(RemoveFrame { seat: 0, frame: 6 }).unwrap();
    bowl_frames(&mut night, 5);
    assert_eq!(handicap(&night), 27 + 11);
}

#[test]
fn a_frame_in_play_is_the_substitutes_but_the_game_counts_for_no_average() {
    let mut night = ann(50, 0);
    bowl(&mut night, 0, &[9]);
    night.substitute(0, "Bob", 20).unwrap();
    bowl(&mut night, 0, &[0]);
    bowl_frames(&mut night, 9);
    assert_eq!((handicap(&night), night.counts_for_average(0)), (20, Ok(false)));
}

#[test]
fn a_game_that_one_person_bowled_counts_though_a_substitute_is_named() {
    let mut night = ann(50, 10);
    night.substitute(0, "Bob", 20).unwrap();
    assert_eq!((handicap(&night), night.counts_for_average(0)), (50, Ok(true)));
}

#[test]
fn a_handicap_event_is_for_the_present_bowler() {
    let mut night = ann(50, 4);
    night.substitute(0, "Bob", 2).unwrap();
    night.apply(Handicap { seat: 0, handicap: 20 }).unwrap();
    assert_eq!((night.handicap(0), handicap(&night)), (Ok(20), 20 + 12));
    assert_eq!(night.handicap(1), Err(Error::SeatEmpty));
    assert_eq!(night.handicap(16), Err(Error::NoSuchMatchSeat));
}

#[test]
fn every_frame_may_have_its_own_bowler() {
    let handicaps = [19, 28, 37, -46, 55, 64, 73, 82, 91, 109];
    let (mut night, mut earlier) = (ann(0, 0), 0);
    for (frame, own) in (0..).zip(handicaps) {
        night.substitute(0, "Next", own).unwrap();
        assert_eq!(handicap(&night), earlier + i32::from(own) * (10 - frame) / 10, "{frame}");
        assert_eq!(Match::load(&saved(&night)).as_ref(), Ok(&night));
        bowl_frames(&mut night, 1);
        earlier += i32::from(own) / 10;
    }
    assert_eq!(handicap(&night), 1 + 2 + 3 - 4 + 5 + 6 + 7 + 8 + 9 + 10);
}

#[test]
fn a_desk_that_hears_late_gets_the_same_handicap() {
    for frames in [6, 8, 10] {
        let mut night = ann(19, frames);
        night.substitute_at(0, 7, "Bob", 22).unwrap();
        assert_eq!((handicap(&night), night.bowler(0).unwrap().name), (11 + 8, "Bob"));
    }
    let mut night = ann(19, 10);
    night.substitute_at(0, 1, "Bob", 22).unwrap();
    assert_eq!((handicap(&night), night.counts_for_average(0)), (22, Ok(true)));
}

#[test]
fn a_late_substitute_is_refused_a_frame_that_cannot_be_theirs() {
    let mut night = ann(19, 6);
    night.substitute_at(0, 4, "Bob", 22).unwrap();
    let before = night.clone();
    for (seat, frame, name, error) in [
        (0, 0, "Cy", Error::NoSuchFrame),
        (0, 11, "Cy", Error::NoSuchFrame),
        (0, 8, "Cy", Error::EarlierFramesDue),
        (0, 3, "Cy", Error::BeforeSubstitute),
        (0, 5, "twenty-five bytes long...", Error::TextTooLong),
        (1, 1, "Cy", Error::SeatEmpty),
        (16, 1, "Cy", Error::NoSuchMatchSeat),
    ] {
        assert_eq!((night.substitute_at(seat, frame, name, 40), &night), (Err(error), &before));
    }
    // At the frame where Bob took over, Cy takes his place.
    night.substitute_at(0, 4, "Cy", 40).unwrap();
    assert_eq!(handicap(&night), 5 + 28);
}
