//! The `scorecard` example.

fn scorecard(args: &[&str], input: &[u8]) -> crate::Run {
    crate::run("scorecard", args, input)
}

#[test]
fn draws_a_finished_game() {
    let run = scorecard(&["X 7/ 9- X -8 8/ -6 X X X81"], b"");
    let card = "\
┌──────┬──────┬──────┬──────┬──────┬──────┬──────┬──────┬──────┬─────────┐
│  1   │  2   │  3   │  4   │  5   │  6   │  7   │  8   │  9   │   10    │
├──────┼──────┼──────┼──────┼──────┼──────┼──────┼──────┼──────┼─────────┤
│ X    │ 7  / │ 9  - │ X    │ -  8 │ 8  / │ -  6 │ X    │ X    │ X  8  1 │
│   20 │   39 │   48 │   66 │   74 │   84 │   90 │  120 │  148 │     167 │
└──────┴──────┴──────┴──────┴──────┴──────┴──────┴──────┴──────┴─────────┘
Final score: 167
";
    assert_eq!((run.code, run.out.trim_end()), (0, card.trim_end()));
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
