//! Matches saved in formats 3 and 4, and how large they get.

use tallykit::bowling::Event::*;
use tallykit::bowling::{Error, Match, Role, Rules};

use crate::events::{apply, standing};
use crate::fixtures::{fixture, sealed};
use crate::{bowl, line, match_of, saved};

const LONG_NAME: &str = "twenty-four bytes long..";

fn format(night: &Match) -> u8 {
    saved(night)[2]
}

/// A saved match without its CRC and the checksum of its earlier changes.
fn without_checksums(bytes: &[u8]) -> Vec<u8> {
    [&bytes[..15], &bytes[19..bytes.len() - 4]].concat()
}

#[test]
fn a_match_is_saved_in_the_lowest_format_that_holds_it() {
    let mut night = match_of(1, &[0]);
    night.substitute(0, "Ann", 25).unwrap();
    for expected in [2, 3, 4] {
        bowl(&mut night, 0, &[10]);
        assert_eq!(format(&night), expected);
        night.substitute(0, "Next", 45).unwrap();
    }
    apply(&mut night, &[Undo { lane: 0 }; 3]);
    assert_eq!(format(&night), 2);

    bowl(&mut night, 0, &[10]);
    night.apply(NextGame).unwrap();
    assert_eq!(format(&night), 4);
    night.apply(Leave { seat: 0 }).unwrap();
    assert_eq!(format(&night), 2);
}

#[test]
fn a_match_of_format_3_loads_for_ever() {
    let mut night = Match::new(2).unwrap();
    night.apply(Join { seat: 0, name: "Al", rules: Rules::TEN_PIN, handicap: 20 }).unwrap();
    night.set_lanes(2, 1).unwrap();
    bowl(&mut night, 1, &[10]);
    night.substitute(0, "Bo", 30).unwrap();
    let bytes = fixture("repaired match");
    assert_eq!(without_checksums(&saved(&night)), without_checksums(&bytes));

    let loaded = Match::load(&bytes).unwrap();
    assert_eq!((loaded.totals(0).unwrap().with_handicap, loaded.turn(0)), (39, Ok(Some(0))));
    assert_eq!(saved(&loaded), bytes);
}

/// Format 3 with five strikes, and Zoe at 23. It says that others had this many `frames`, over
/// which their handicaps add up to `sum`.
fn taken_over_in_format_3(frames: i32, sum: i32) -> Vec<u8> {
    let mut night = match_of(1, &[0]);
    bowl(&mut night, 0, &[10; 5]);
    night.substitute(0, "Zoe", 23).unwrap();
    let mut bytes = saved(&night);
    assert_eq!(bytes[2], 3);
    let word = bytes.windows(4).position(|name| name == b"\x03Zoe").unwrap() - 8;
    bytes[word..word + 4].copy_from_slice(&(1 << 3 | frames << 4 | sum << 8).to_le_bytes());
    sealed(&bytes[..bytes.len() - 4])
}

#[test]
fn format_3_loads_with_several_earlier_bowlers_or_frames_taken_back() {
    for (frames, sum, handicap) in [
        (5, 3 * 25 + 2 * 45, 16 + 11),
        (3, 2 * 23 + 24, 7 + 16),
        (3, 2 * -23 - 24, -7 + 16),
        (6, 6 * 54, 27 + 11),
        (10, 10 * 54, 27 + 11),
        (0, 0, 23),
    ] {
        let mut night = Match::load(&taken_over_in_format_3(frames, sum)).unwrap();
        assert_eq!((line(&night, 0), night.turn(0)), ("X X X X X".into(), Ok(Some(0))));
        assert_eq!(Match::load(&saved(&night)).as_ref(), Ok(&night));
        bowl(&mut night, 0, &[10; 7]);
        assert_eq!(night.totals(0).unwrap().handicap, handicap, "{sum} in {frames} frames");
        assert_eq!(night.counts_for_average(0), Ok(false));
    }
    for (frames, sum) in [(11, 11), (0, 1), (1, 40_000)] {
        assert_eq!(Match::load(&taken_over_in_format_3(frames, sum)), Err(Error::InvalidSave));
    }
}

/// The match of the fixture, which uses all that is new in format 4.
fn with_sides_and_substitutes() -> Match {
    let mut night = match_of(1, &[0, 1]);
    let short = Rules::TEN_PIN.with_frames(3).unwrap().with_free_strikes(&[2]).unwrap();
    apply(&mut night, &[Handicap { seat: 0, handicap: 20 }, Pacer { seat: 1 }, Skip { seat: 1 }]);
    night.apply(Join { seat: 8, name: "Di", rules: short, handicap: 9 }).unwrap();
    night.apply(Blind { seat: 8, score: 45 }).unwrap();
    bowl(&mut night, 0, &[10]);
    apply(&mut night, &[NextGame, Skip { seat: 1 }]);
    for (name, handicap) in [("Bo", -15), ("Cy", 38), ("Ed", 30)] {
        bowl(&mut night, 0, &[10]);
        night.substitute(0, name, handicap).unwrap();
    }
    night.substitute(8, "Flo", 6).unwrap();
    night
}

#[test]
fn a_match_of_format_4_loads_for_ever() {
    let bytes = fixture("match with sides and substitutes");
    assert_eq!(without_checksums(&saved(&with_sides_and_substitutes())), without_checksums(&bytes));
    let mut night = Match::load(&bytes).unwrap();
    assert_eq!(saved(&night), bytes);

    assert_eq!((line(&night, 0), night.turn(0)), ("X X X".into(), Ok(Some(0))));
    assert_eq!((night.totals(0).unwrap().handicap, night.handicap(0)), (2 - 1 + 3 + 21, Ok(30)));
    assert_eq!((night.totals(8).unwrap().with_handicap, night.handicap(8)), (45 + 9, Ok(6)));
    assert_eq!(night.bowler(1).map(|it| (it.role, it.skipped)), Ok((Role::Pacer, true)));
    for (seat, team) in [(0, 1), (1, 0), (8, 0)] {
        assert_eq!(night.amend(seat, 1, Some(team), 50, 0), Err(Error::WrongTeam));
    }
}

#[test]
fn format_4_is_checked_as_it_loads() {
    let bytes = fixture("match with sides and substitutes");
    let (content, mut refused) = (&bytes[..bytes.len() - 4], 0);
    for bit in 0..content.len() * 8 {
        let mut flipped = content.to_vec();
        flipped[bit / 8] ^= 1 << (bit % 8);
        let resealed = sealed(&flipped);
        match Match::load(&resealed) {
            Ok(night) => assert_eq!(saved(&night), resealed, "bit {bit}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 400, "{refused}");
    assert_eq!(Match::load(&sealed(b"TM\x05")), Err(Error::NewerVersion { version: 5 }));
}

/// Sixteen long names after eight games, and three turns in each frame of three balls. They join
/// for game 9, so that it is in format 2.
fn fullest() -> Match {
    let mut night = Match::new(1).unwrap();
    apply(&mut night, &[NextGame; 8]);
    for seat in 0..16 {
        night.apply(Join { seat, name: LONG_NAME, rules: Rules::DUCKPIN, handicap: 1 }).unwrap();
    }
    bowl_every_ball(&mut night);
    night
}

fn bowl_every_ball(night: &mut Match) {
    for seat in (0..16).cycle().take(16 * 30) {
        apply(night, &[GiveTurn { seat }, standing(0, &[1])]);
    }
    night.apply(Name { seat: 0, name: LONG_NAME }).unwrap();
}

#[test]
fn the_fullest_match_saves_and_undoes_its_latest_turns() {
    let mut night = fullest();
    assert_eq!((format(&night), saved(&night).len()), (2, 2549));
    for _ in 0..160 {
        assert_eq!(Match::load(&saved(&night)).as_ref(), Ok(&night));
        night.apply(Undo { lane: 0 }).unwrap();
    }
    assert_eq!(night.apply(Undo { lane: 0 }), Err(Error::NothingToUndo));
    assert_eq!(night.game(15).unwrap().balls().count(), 20);
}

#[test]
fn the_fullest_match_is_no_longer_in_formats_3_and_4() {
    let mut night = fullest();
    let hand_over_and_measure = |night: &mut Match, frames: &[u8], expected_format| {
        for seat in 0..16 {
            for &frame in frames {
                night.substitute_at(seat, frame, LONG_NAME, i16::MIN).unwrap();
            }
        }
        night.apply(Name { seat: 0, name: LONG_NAME }).unwrap();
        assert_eq!((format(night), saved(night).len()), (expected_format, 2549));
        assert_eq!(Match::load(&saved(night)).as_ref(), Ok(&*night));
    };
    hand_over_and_measure(&mut night, &[5], 3);
    for _ in 0..8 {
        night.apply(NextGame).unwrap();
        bowl_every_ball(&mut night);
    }
    hand_over_and_measure(&mut night, &[2, 4, 6, 8, 10], 4);
}
