//! Each repair and each corrected total, by worked examples.

use tallykit::bowling::Event::*;
use tallykit::bowling::{Error, Match, Pinsetter, Role};

use crate::events::{apply, standing};
use crate::{bowl, line, match_of};

fn series(night: &Match, team: usize) -> i32 {
    night.team_recap(team, Match::SERIES).unwrap().with_handicap
}

/// Seats 0 to 2 and 8 on one lane. One of them is blind at 150, and the rest bowl these strikes.
fn with_a_blind(seat: usize, strikes: usize) -> Match {
    let mut night = match_of(1, &[0, 1, 2, 8]);
    night.apply(Blind { seat, score: 150 }).unwrap();
    bowl(&mut night, 0, &vec![10; strikes]);
    night
}

#[test]
fn a_late_bowler_starts_with_the_frame_being_bowled() {
    // The seat, the strikes bowled before it arrives, and the frames that it has then missed.
    for (seat, strikes, missed) in
        [(2, 0, 0), (2, 2, 0), (2, 4, 1), (2, 5, 1), (1, 2, 1), (0, 1, 0)]
    {
        let mut night = with_a_blind(seat, strikes);
        night.arrive(seat, None).unwrap();
        assert_eq!(night.totals(seat).unwrap().scratch, 15 * missed, "{seat} after {strikes}");
    }
    let mut night = with_a_blind(2, 2);
    night.arrive(2, None).unwrap();
    assert_eq!(night.turn(0), Ok(Some(2)));

    // With no team-mate, it keeps up with the opponents.
    let mut night = with_a_blind(8, 7);
    night.arrive(8, None).unwrap();
    assert_eq!(line(&night, 8), "BB BB");

    let mut night = with_a_blind(2, 36);
    night.arrive(2, None).unwrap();
    assert!(night.is_game_over() && night.bowler(2).unwrap().role == Role::Active);
}

#[test]
fn resume_starts_a_blind_seat_where_arrive_would() {
    for seat in [0, 1, 2, 8] {
        for strikes in 0..=36 {
            let mut resumed = with_a_blind(seat, strikes);
            let mut arrived = resumed.clone();
            resumed.apply(Resume { seat }).unwrap();
            arrived.arrive(seat, None).unwrap();
            assert_eq!(resumed.game(seat), arrived.game(seat), "{seat} after {strikes}");
            assert_eq!(resumed.turn(0), arrived.turn(0), "{seat} after {strikes}");
        }
    }
    // The last in the line-up is in time for frame 1 when the others have bowled it.
    let mut night = with_a_blind(2, 2);
    night.apply(Resume { seat: 2 }).unwrap();
    assert_eq!((line(&night, 2), night.turn(0)), ("".into(), Ok(Some(2))));
}

#[test]
fn resume_goes_on_after_the_last_ball_of_a_seat_that_is_ahead() {
    let mut night = match_of(1, &[0, 1]);
    bowl(&mut night, 0, &[10]);
    night.apply(Blind { seat: 0, score: 150 }).unwrap();
    assert_eq!(night.arrive(0, None), Err(Error::FrameAlreadyBowled));
    night.apply(Resume { seat: 0 }).unwrap();
    assert_eq!((line(&night, 0), night.bowler(0).unwrap().role), ("X".into(), Role::Active));
}

#[test]
fn a_blind_frame_keeps_its_score_when_another_is_entered() {
    let mut night = match_of(1, &[0]);
    night.apply(Blind { seat: 0, score: 150 }).unwrap();
    night.arrive(0, Some(3)).unwrap();
    bowl(&mut night, 0, &[9, 0].repeat(4));
    night.apply(Blind { seat: 0, score: 0 }).unwrap();
    assert_eq!(night.totals(0).unwrap().scratch, 66);
    night.apply(CorrectMarks { seat: 0, frame: 7, marks: "9-" }).unwrap();
    assert_eq!(night.totals(0).unwrap().scratch, 75);
    night.set_blind_score(0, 100).unwrap();
    assert_eq!(night.totals(0).unwrap().scratch, 45 + 50);
}

#[test]
fn going_blind_by_mistake_is_undone() {
    let mut night = match_of(1, &[0, 1]);
    bowl(&mut night, 0, &[10, 10]);
    night.apply(Blind { seat: 1, score: 150 }).unwrap();
    bowl(&mut night, 0, &[10; 4]);
    night.apply(Resume { seat: 1 }).unwrap();
    assert_eq!(line(&night, 1), "X BB BB BB");
    let before = night.clone();
    for (frame, error) in [
        (0, Error::NoSuchFrame),
        (1, Error::FrameAlreadyBowled),
        (6, Error::EarlierFramesDue),
        (11, Error::NoSuchFrame),
    ] {
        assert_eq!((night.arrive(1, Some(frame)), &night), (Err(error), &before));
    }
    night.arrive(1, Some(2)).unwrap();
    assert_eq!(bowl(&mut night, 0, &[10; 5]), [1, 1, 1, 1, 0]);
}

#[test]
fn blind_frames_take_another_score_or_real_balls() {
    let mut night = match_of(1, &[0]);
    night.apply(Blind { seat: 0, score: 15 }).unwrap();
    night.arrive(0, Some(4)).unwrap();
    bowl(&mut night, 0, &[3, 4]);
    night.set_blind_score(0, 157).unwrap();
    assert_eq!((night.blind_score(0), night.totals(0).unwrap().scratch), (Ok(157), 47 + 7));
    assert_eq!(night.set_blind_score(0, 451), Err(Error::BlindOutOfRange));

    night.apply(CorrectMarks { seat: 0, frame: 3, marks: "X" }).unwrap();
    assert_eq!(line(&night, 0), "BB BB X 34");
    assert_eq!(night.totals(0).unwrap().scratch, 31 + 17 + 7);
    assert_eq!(
        night.apply(CorrectMarks { seat: 0, frame: 1, marks: "7" }),
        Err(Error::NotOneFrame)
    );
    apply(&mut night, &[Undo { lane: 0 }; 3]);
    assert_eq!(line(&night, 0), "BB BB");
}

#[test]
fn a_swap_moves_a_bowlers_games_and_not_the_teams() {
    let mut night = match_of(1, &[0, 8]);
    bowl(&mut night, 0, &[9, 0, 4, 0]);
    apply(&mut night, &[NextGame, standing(0, &[7])]);
    assert_eq!(night.swap(0, 9), Err(Error::MidFrame));
    bowl(&mut night, 0, &[1]);
    night.swap(0, 9).unwrap();
    assert_eq!((night.bowler(0), line(&night, 9)), (Err(Error::SeatEmpty), "9/".into()));
    assert_eq!(night.recap(9, 1).unwrap().scratch, 9);
    assert_eq!((series(&night, 0), series(&night, 1)), (9, 4 + 10));
}

#[test]
fn a_match_moves_to_one_lane_and_back() {
    let mut night = match_of(2, &[0, 8]);
    night.set_lanes(2, 1).unwrap();
    assert_eq!([night.turn(0), night.turn(1)], [Ok(Some(8)), Ok(Some(0))]);
    apply(&mut night, &[standing(0, &[]), NextGame, standing(1, &[7, 10])]);
    assert_eq!(line(&night, 8), "(8)");

    assert_eq!(night.set_lanes(1, 1), Err(Error::NoSuchLane));
    night.set_lanes(1, 0).unwrap();
    assert_eq!((night.turn(0), night.pinsetter(0)), (Ok(Some(8)), Ok(Pinsetter::Respot)));
    night.set_lanes(2, 1).unwrap();
    assert_eq!([night.turn(0), night.turn(1)], [Ok(Some(8)), Ok(Some(0))]);
}

#[test]
fn the_first_lane_alternates_and_can_be_put_back_after_a_breakdown() {
    let mut night = match_of(2, &[0]);
    assert_eq!(night.first_lane(), 0);
    apply(&mut night, &[standing(0, &[]), NextGame]);
    let first_lane = night.first_lane();
    assert_eq!((first_lane, night.turn(1)), (1, Ok(Some(0))));

    night.set_lanes(1, 0).unwrap();
    assert_eq!(night.first_lane(), 0);
    night.set_lanes(2, first_lane).unwrap();
    assert_eq!((night.first_lane(), night.turn(1)), (1, Ok(Some(0))));
}

#[test]
fn a_game_is_in_the_series_only_while_it_has_a_ball() {
    let mut night = match_of(1, &[0, 1]);
    apply(&mut night, &[Handicap { seat: 0, handicap: 20 }, Handicap { seat: 1, handicap: 30 }]);
    night.apply(Blind { seat: 1, score: 150 }).unwrap();
    bowl(&mut night, 0, &[9, 0].repeat(10));
    apply(&mut night, &[NextGame, standing(0, &[7]), Undo { lane: 0 }]);
    assert_eq!(series(&night, 0), 290);
}

#[test]
fn a_finished_game_stays_with_the_team_though_its_seat_went_blind() {
    let mut night = match_of(1, &[0, 1]);
    bowl(&mut night, 0, &[10; 21]);
    apply(&mut night, &[Blind { seat: 0, score: 100 }, Leave { seat: 0 }]);
    assert_eq!(night.team_totals(0).unwrap().scratch, 300 + 240);
}

#[test]
fn an_overhead_shows_a_blinds_shares_as_the_team_bowls() {
    let mut night = match_of(1, &[0, 1, 8]);
    night.apply(Blind { seat: 1, score: 150 }).unwrap();
    bowl(&mut night, 0, &[9, 0, 9, 0, 9, 0]);
    assert_eq!(night.team_totals(0).unwrap().scratch, 168);
    assert_eq!(night.team_display_totals(0).unwrap().scratch, 18 + 30);
}

#[test]
fn a_frame_that_going_blind_cut_short_is_reopened_as_the_manual_says() {
    let mut night = match_of(1, &[0, 1]);
    bowl(&mut night, 0, &[10, 10, 9]);
    night.apply(Blind { seat: 0, score: 150 }).unwrap();
    assert_eq!(night.arrive(0, Some(2)), Err(Error::FrameAlreadyBowled));
    night.arrive(0, Some(3)).unwrap();
    night.apply(CorrectMarks { seat: 0, frame: 2, marks: "9" }).unwrap();
    assert_eq!((line(&night, 0), night.turn(0)), ("X 9".into(), Ok(Some(0))));
}
