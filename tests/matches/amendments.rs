//! Putting an earlier game right.

use tallykit::bowling::Event::*;
use tallykit::bowling::{Error, Match, MatchTotals, Rules};

use crate::events::apply;
use crate::{bowl, join, match_of};

/// The match in game 2, and a copy of it as game 1 ended. Seats 0, 1 and 8 each bowled 90, with
/// handicaps of 40, 10 and 5.
fn after_game_1() -> (Match, Match) {
    let mut night = match_of(1, &[0, 1, 8]);
    for (seat, handicap) in [(0, 40), (1, 10), (8, 5)] {
        night.apply(Handicap { seat, handicap }).unwrap();
    }
    bowl(&mut night, 0, &[9, 0].repeat(30));
    let copy = night.clone();
    night.apply(NextGame).unwrap();
    (night, copy)
}

/// The manual's recipe, once the copy is corrected. The bowler had seat 0, and may have one now.
fn amend_from(copy: &Match, night: &mut Match, seat_now: Option<usize>) {
    if let Some(seat) = seat_now {
        let own = copy.totals(0).unwrap();
        night.amend(seat, 1, Some(0), own.scratch as u16, own.handicap as i16).unwrap();
    }
    let team = copy.team_totals(0).unwrap();
    night.amend_team(0, 1, team.scratch, team.handicap).unwrap();
}

/// Gives seat 0 of the copy 100, since a strike is paid 9 more.
fn correct(copy: &mut Match) {
    copy.apply(CorrectMarks { seat: 0, frame: 7, marks: "X" }).unwrap();
}

/// The scratch score and the handicap of game 1, which must also be the whole series.
fn only_game(recap: impl Fn(u32) -> Result<MatchTotals, Error>) -> [i32; 2] {
    let game = recap(1).unwrap();
    assert_eq!(recap(Match::SERIES), Ok(game));
    [game.scratch, game.handicap]
}

fn seat(night: &Match, seat: usize) -> [i32; 2] {
    only_game(|game| night.recap(seat, game))
}

fn teams(night: &Match) -> [[i32; 2]; 2] {
    [0, 1].map(|team| only_game(|game| night.team_recap(team, game)))
}

#[test]
fn the_recipe_may_be_run_twice() {
    let (mut night, mut copy) = after_game_1();
    for _ in 0..2 {
        correct(&mut copy);
        amend_from(&copy, &mut night, Some(0));
        assert_eq!((seat(&night, 0), teams(&night)), ([100, 40], [[190, 50], [90, 5]]));
    }
}

#[test]
fn the_recipe_follows_a_bowler_to_the_other_team() {
    let (mut night, mut copy) = after_game_1();
    night.swap(0, 8).unwrap();
    correct(&mut copy);
    for _ in 0..2 {
        amend_from(&copy, &mut night, Some(8));
        assert_eq!((seat(&night, 8), seat(&night, 0)), ([100, 40], [90, 5]));
        assert_eq!(teams(&night), [[190, 50], [90, 5]]);
    }
}

#[test]
fn the_recipe_serves_for_a_bowler_who_has_left() {
    let (mut night, mut copy) = after_game_1();
    apply(&mut night, &[Leave { seat: 0 }, join(0, Rules::TEN_PIN)]);
    correct(&mut copy);
    for _ in 0..2 {
        amend_from(&copy, &mut night, None);
        assert_eq!((seat(&night, 0), teams(&night)), ([0, 0], [[190, 50], [90, 5]]));
    }
}

#[test]
fn the_recipe_serves_for_a_substitute_who_is_reported_a_game_late() {
    let (mut night, mut copy) = after_game_1();
    night.substitute(0, "Ivy", 22).unwrap();
    for _ in 0..2 {
        copy.substitute_at(0, 7, "Ivy", 22).unwrap();
        amend_from(&copy, &mut night, Some(0));
        assert_eq!((seat(&night, 0), teams(&night)), ([90, 24 + 8], [[180, 42], [90, 5]]));
    }
    assert_eq!(night.totals(0).unwrap().handicap, 22);
}

#[test]
fn an_amendment_moves_the_team_only_if_it_is_named() {
    let (mut night, _) = after_game_1();
    night.amend(0, 1, Some(0), 100, 45).unwrap();
    night.amend(1, 1, None, 50, 0).unwrap();
    assert_eq!((seat(&night, 0), seat(&night, 1)), ([100, 45], [50, 0]));
    assert_eq!(teams(&night), [[190, 55], [90, 5]]);
}

#[test]
fn a_bowlers_amendment_is_refused_with_its_cause() {
    let (mut night, _) = after_game_1();
    night.apply(join(2, Rules::TEN_PIN)).unwrap();
    night.swap(0, 9).unwrap();
    night.amend_team(1, 1, 0, 0).unwrap();
    let before = night.clone();
    for (seat, game, team, scratch, error) in [
        (2, 1, Some(0), 100, Error::NotInThatGame),
        (2, 1, None, 100, Error::NotInThatGame),
        (1, 1, Some(1), 100, Error::WrongTeam),
        (9, 1, Some(1), 100, Error::WrongTeam),
        (1, 1, Some(2), 100, Error::NoSuchTeam),
        (0, 1, None, 100, Error::SeatEmpty),
        (1, 0, None, 100, Error::NoSuchGame),
        (1, 2, None, 100, Error::NoSuchGame),
        (1, 1, None, 451, Error::AmendmentOutOfRange),
        (8, 1, Some(1), 89, Error::AmendmentOutOfRange),
    ] {
        assert_eq!((night.amend(seat, game, team, scratch, 0), &night), (Err(error), &before));
    }
}

#[test]
fn a_pacers_game_is_amended_for_no_team_and_a_game_of_nothing_for_its_own() {
    let mut night = match_of(1, &[0, 1]);
    night.apply(Pacer { seat: 0 }).unwrap();
    bowl(&mut night, 0, &[9, 0]);
    apply(&mut night, &[NextGame, Resume { seat: 0 }]);
    assert_eq!(night.amend(0, 1, Some(0), 100, 0), Err(Error::WrongTeam));
    night.amend(0, 1, None, 100, 0).unwrap();
    night.amend(1, 1, Some(0), 70, 0).unwrap();
    assert_eq!((seat(&night, 0), teams(&night)), ([100, 0], [[70, 0], [0, 0]]));
}

#[test]
fn a_team_is_amended_within_its_limits_and_no_seat_changes() {
    let (mut night, _) = after_game_1();
    for (scratch, handicap) in [(0, -262_144), (8191, 262_143), (90, 35)] {
        night.amend_team(1, 1, scratch, handicap).unwrap();
        assert_eq!((seat(&night, 8), teams(&night)), ([90, 5], [[180, 50], [scratch, handicap]]));
    }
    let before = night.clone();
    for (team, game, scratch, handicap, error) in [
        (2, 1, 0, 0, Error::NoSuchTeam),
        (0, 0, 0, 0, Error::NoSuchGame),
        (0, 2, 0, 0, Error::NoSuchGame),
        (0, 1, -1, 0, Error::AmendmentOutOfRange),
        (0, 1, 8192, 0, Error::AmendmentOutOfRange),
        (0, 1, 0, 262_144, Error::AmendmentOutOfRange),
        (0, 1, 0, -262_145, Error::AmendmentOutOfRange),
    ] {
        assert_eq!(
            (night.amend_team(team, game, scratch, handicap), &night),
            (Err(error), &before)
        );
    }
}

#[test]
fn only_the_last_eight_games_are_amended() {
    let mut night = match_of(1, &[0]);
    for _ in 0..9 {
        bowl(&mut night, 0, &[9]);
        night.apply(NextGame).unwrap();
    }
    assert_eq!(night.amend_team(0, 1, 100, 0), Err(Error::NoSuchGame));
    night.amend_team(0, 2, 100, 0).unwrap();
    assert_eq!(night.team_recap(0, Match::SERIES).unwrap().scratch, 8 * 9 + 100);
}
