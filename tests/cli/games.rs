//! `score`: its options, its arguments and its cards.

use serde_json::json;
use tallykit::bowling::{Game, Rules};

use crate::{run, score};

#[test]
fn a_label_heads_the_card_of_a_short_game_with_a_free_strike() {
    let run = run(&["score", "--frames", "3", "--free-strikes=2", "--rolls", "Ann: 7 3 9 0"], "");
    let card = "\
Ann
┌──────┬──────┬─────────┐
│  1   │  2   │    3    │
├──────┼──────┼─────────┤
│ 7  / │ X    │ 9  -    │
│   20 │   39 │      48 │
└──────┴──────┴─────────┘
Final score: 48

";
    assert_eq!((run.code, &*run.out, &*run.err), (0, card, ""));
}

#[test]
fn every_rule_set_draws_a_square_card_with_the_librarys_total() {
    for &rules in Rules::ALL {
        let mut game = Game::new(rules.with_free_strikes(&[3, 6, 9]).unwrap());
        while game.roll(5).or_else(|_| game.roll(0)).is_ok() {}
        let line = game.to_string();
        let run = run(&["score", "--rules", rules.name(), "--free-strikes", "3,6,9", &line], "");
        let widths: Vec<_> = run.out.lines().take(6).map(|line| line.chars().count()).collect();
        assert_eq!(widths, [widths[0]; 6], "{run:?}");
        assert!(run.out.contains(&format!("Final score: {}\n", game.total())), "{run:?}");
    }
}

#[test]
fn json_has_the_whole_card() {
    let card = json!({
        "label": "Ann", "rules": "five-pin", "line": "[12]F/ H5", "total": 15, "finished": false,
        "penalty": 15, "max_score": 20,
        "frames": [
            {"marks": ["12F", "/"], "values": [12, 3], "score": 20, "total": 20},
            {"marks": ["H", "5"], "values": [5, 5], "score": null, "total": null},
        ],
    });
    assert_eq!(score("--rules five-pin --frames 2", "Ann [12]F/ H5").objects(), [card]);
}

#[test]
fn dashes_are_misses_unless_they_start_an_option() {
    for (args, cards) in [
        (&["--", "9/"][..], "10"),
        (&["-8", "X", "--json"], "18"),
        (&["--", "-- X"], "10"),
        (&["--", "--------------------"], "0"),
        (&["--rolls", "[]"], "0"),
        (&["-F", "--", "5"], "5"),
        (&["X 7/", "9- 9-"], "30 18"),
        (&["[[10, 7, 2], [10, 10]]"], "28 30"),
        (&["--", "tests/fixtures/files/array.json"], "28"),
    ] {
        let run = run(&[&["score", "--json"], args].concat(), "");
        assert_eq!((run.code, &*run.cards()), (0, cards), "{args:?}");
    }
}

#[test]
fn a_missing_file_is_no_bad_game_and_a_bad_game_no_missing_file() {
    for name in
        ["my games.txt", "my games", "scrs", "week 3", "1.txt", "/x/1", "2026-03-04.csv", "src"]
    {
        let run = run(&["score", name], "");
        assert!(run.code == 2 && run.err.contains(&format!("cannot read {name}: ")), "{run:?}");
    }
    for game in ["X 7/ 9o", "1O", "X oops 7/", "7.3", "XXXXXZXXXXXX", "/"] {
        let run = run(&["score", game], "");
        assert!(run.code == 1 && run.err.starts_with("game 1: "), "{game}: {run:?}");
    }
    let run = score("missing.txt tests/fixtures/files/array.json", "");
    assert_eq!((run.code, &*run.cards()), (2, "28"));
}

#[test]
fn bad_options_are_named() {
    for (options, message) in [
        ("--frames 11", "--frames 11: a game has 1 to 10 frames"),
        ("--frames five", "--frames five: a game has 1 to 10"),
        ("--free-strikes 3,x", "list the frames by number"),
        ("--free-strikes 5 --frames 5", "--free-strikes 5: "),
        ("--rolls=yes", "'--rolls'"),
        ("--Rules duckpin", "unknown option --Rules"),
        ("-v", "unknown option -v"),
    ] {
        let run = score(options, "X");
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(message), "{run:?}");
    }
}
