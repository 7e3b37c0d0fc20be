//! `score`: its options, its arguments and its cards.

use serde_json::json;
use tallykit::bowling::{Game, Rules};

use crate::{Run, run, score};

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

fn scorecard(args: &[&str], input: &[u8]) -> Run {
    run(&[&["score"], args].concat(), input)
}

#[test]
fn takes_games_in_progress_rolls_and_rules() {
    let out = |args: &[&str]| scorecard(args, b"").out;
    assert!(out(&["X (8)"]).contains("Next: frame 2, ball 2, 2 standing"));
    assert_eq!(out(&["--rolls", "10", "7", "3", "F"]), out(&["X 7/ F"]));
    assert!(out(&["--rules=candlepin", "--X 721"]).contains("│ -  -  X │ 7  2  1 │"));
    assert!(out(&["--rules", "current-frame", "-- X"]).contains("So far: 30."));
    let five_pin = out(&["--rules", "five-pin", "[12]F/ H5"]);
    assert!(five_pin.contains("│12F /    │ H  5    │") && five_pin.contains("Fouls cost 15."));
    assert!(out(&["--help"]).contains("duckpin"));
}

#[test]
fn a_bad_line_gets_a_caret_and_the_others_are_scored() {
    let run = scorecard(&[], "\u{FEFF}× ⑤⑥\r\n\r\nXXXXXXXXXXXX\r56".as_bytes());
    assert_eq!(run.code, 1);
    assert!(run.out.contains("Final score: 300"));
    assert!(run.err.starts_with("standard input, line 1: more pins than are standing\n"));
    assert!(run.err.contains("× ⑤⑥\n     ^\nstandard input, line 4:"), "{}", run.err);

    assert!(scorecard(&["10", "7", "3"], b"").err.contains("add --rolls"));
    let run = scorecard(&["--rolls", "5, 6"], b"");
    assert_eq!(run.err, "game 1: this roll must be 0 to 5 pins\n  5, 6\n     ^\n");
}

#[test]
fn bad_options_and_files_are_named() {
    for (args, input, message) in [
        (&["--rules", "bocce"][..], &b""[..], "no rules named bocce"),
        (&["--rules"], b"", "--rules needs a value"),
        (&["--role"], b"", "unknown option --role"),
        (&["-r", "duckpin"], b"", "unknown option -r"),
        (&["games"], b"", "cannot read games"),
        (&[], b"X\0\n\0", "not UTF-8"),
        (&[], b"\n", "holds no game"),
    ] {
        let run = scorecard(args, input);
        assert!(run.code == 2 && run.err.contains(message), "{args:?}: {}", run.err);
    }
}
