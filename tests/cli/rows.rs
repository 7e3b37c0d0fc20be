//! `score`: rows and JSON as bowlers keep them.

use crate::score;

const MARKS: &str = "X 7/ 9- X -8 8/ -6 X X X81";
const ROLLS: &str = "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1";

/// Scores `text`, in which `@` stands for a whole game of 167.
fn scored(options: &str, text: &str) -> crate::Run {
    score(options, text.replace('@', if options.contains("--rolls") { ROLLS } else { MARKS }))
}

#[test]
fn names_and_dates_become_labels() {
    for (before, label) in [
        ("Gutter Gang,", "Gutter Gang"),
        ("Ann,", "Ann"),
        ("Blue 1;", "Blue 1"),
        ("Red 1: ", "Red 1"),
        ("\"Smith, Ann \"\"Ace\"\" B.\",", "Smith, Ann \"Ace\" B."),
        ("| Max | ", "Max"),
        ("Fox\t", "Fox"),
        ("Li: ", "Li"),
        ("Malcolm X: ", "Malcolm X"),
        ("李,", "李"),
        ("Åse-Marie O'Neil,,", "Åse-Marie O'Neil"),
        ("2026-03-04 ", "2026-03-04"),
        ("3/4/26\tAnn\t", "3/4/26 Ann"),
        ("04.03.2026 19:30;", "04.03.2026 19:30"),
        ("Ann 4 March 2026 ", "Ann 4 March 2026"),
        ("4-Mar-26,", "4-Mar-26"),
        ("2026-03-04T19:30:00Z,", "2026-03-04T19:30:00Z"),
    ] {
        for options in ["", "--rolls"] {
            let run = scored(options, &format!("{before}@"));
            assert_eq!(
                (run.code, run.cards(), &*run.err),
                (0, format!("{label}=167"), ""),
                "{before}"
            );
        }
    }
    assert_eq!(scored("", "4 March 2026 Ann @").cards(), "4 March 2026 Ann=167");
    assert_eq!(score("--rules five-pin", "Carl H55 C/\nAl A22\nH55").cards(), "Carl=30 Al=15 15");
}

#[test]
fn a_doubtful_label_is_said_or_refused() {
    for (options, row, label) in [
        ("", "Blue 1 @", "Blue 1"),
        ("", "Ann - @", "Ann"),
        ("", "1. @", "1."),
        ("--rolls", "P1,@", "P1"),
        ("--rolls", "3,Ann,@", "3 Ann"),
        ("--rolls", "Malcolm X,@", "Malcolm X"),
    ] {
        let run = scored(options, row);
        assert_eq!(run.cards(), format!("{label}=167"), "{row}");
        assert!(run.err.contains(&format!("the label is taken to be \"{label}\"")), "{run:?}");
    }
    assert!(scored("--rolls", "Blue 1,7,2").err.contains("the label is taken to be \"Blue 1\""));
    for (options, row) in [("--rolls", "Ann @"), ("", "Blue 1 X 7/"), ("--rolls", "B,10,7")] {
        let run = score(options, row.replace('@', ROLLS));
        assert!(run.code == 1 && run.err.contains("a colon after a name"), "{row}: {run:?}");
    }
}

#[test]
fn a_slip_never_becomes_a_name_or_a_title() {
    for slip in ["1O", "lO", "l0", "IO", "O", "l", "o", "1o", "foul", "n/a", "7\\", "XZ", "10x"] {
        for row in
            ["?,@", "?,7,3", "? 7 3", "Ann,?,7,3", "Ann: 10 ?", "10,?,7,3", "Bowler,Balls\nAnn,?"]
        {
            let run = scored("--rolls", &row.replace('?', slip));
            assert_eq!((run.code, &*run.out), (1, ""), "{slip} in {row}: {run:?}");
        }
    }
    for row in [
        "Z 7/ 9-",
        "Strike 7/",
        "XXXXXZXXXXXX",
        "X 7/ 9: X",
        "Ann X oops X",
        "Bowler,Balls\n1O,7,2",
        "Ann 9O 7/",
    ] {
        let run = score("", row);
        assert_eq!((run.code, &*run.out), (1, ""), "{row}: {run:?}");
    }
}

#[test]
fn what_is_passed_over_is_said() {
    let run = scored("", "League night\n# week 3\n\nBowler,Balls,Notes\nAnn,@,fine\n,,\nBo,absent");
    assert_eq!((run.code, &*run.cards()), (0, "Ann=167"));
    let said = "\
standard input, line 1: passed over a title, or a row with no balls: League night
standard input, line 2: passed over a comment: # week 3
standard input, line 4: passed over a header: Bowler,Balls,Notes
standard input, line 4: passed over the column \"Notes\"
standard input, line 7: passed over a title, or a row with no balls: Bo,absent
standard input: passed over 2 empty rows, on lines 3, 6
";
    assert_eq!(run.err, said);

    for title in [
        "Week 3",
        "Tuesday League - week 3, lanes 5-6",
        "Exported on March 4, 2026 at 19:30",
        "2026-03-04",
        "04-03-2026",
        "sep=;",
        "Total,9,0,9,0",
        "=========",
        "|---|---|",
        "[Week 3]",
        "1,2,3,4,5,6,7,8,9,10",
    ] {
        for options in ["", "--rolls"] {
            let run = scored(options, &format!("{title}\n@"));
            assert_eq!((run.code, &*run.cards()), (0, "167"), "{title}: {run:?}");
            assert!(run.err.contains("line 1: passed over"), "{title}: {run:?}");
        }
    }
}

#[test]
fn a_header_says_which_columns_are_balls() {
    for (options, text, cards) in [
        ("--rolls", "Bowler,Game,Balls\nAnn,1,9,0", "Ann 1=9"),
        ("--rolls", "Name,Game,Ball 1,Ball 2\nAnn,1,7,2", "Ann 1=9"),
        ("--rolls", ",Lane,Rolls\n0,5,3,4", "0 5=7"),
        ("--rolls", "Bowler,Balls\nB,7,2\nRed 1,7,2\n7,2", "B=9 Red 1=9 9"),
        ("", "Name;Game;Total\nLi;X 72;28", "Li=28"),
        ("", "Date,Line,Score\n3/4,X 72,28", "3/4=28"),
        ("--frames 3", "Name,F1,F2,F3,Total\nAnn,X,7/,9-,48", "Ann=48"),
        ("", "Bowler,1,2,3,4,5,6,7,8,9,10,Total\nAnn,X,72,,,,,,,,,28", "Ann=28"),
    ] {
        let run = score(options, text);
        assert_eq!((run.code, &*run.cards()), (0, cards), "{text}: {run:?}");
        assert_eq!(run.err.lines().count(), 1, "{text}: {run:?}");
    }
    let run = scored("", "Name,Line,Total\nAnn,@,170");
    assert!(run.err.contains("line 2: warning: its Total is 170, but its balls score 167"));
}

#[test]
fn totals_are_not_taken_for_balls_in_silence() {
    assert_eq!(scored("", "Ann @ = 167\nBo,@,167\n@ (167)").cards(), "Ann=167 Bo=167 167");
    assert_eq!(scored("", "Ann,@,170").code, 1);
    for (options, row) in [("", "118"), ("", "Ann,141"), ("--rolls", "118"), ("", "Ann\t118\t141")]
    {
        let run = scored(options, &format!("@\n{row}"));
        assert!(run.cards() == "167" && run.err.contains("a row of totals"), "{row}: {run:?}");
    }
    for run in [score("", "81"), score("118", "")] {
        assert!(run.code == 0 && run.err.contains("warning: this looks like a total"), "{run:?}");
    }
    assert_eq!(score("", "72 81 45").err, "");
}

#[test]
fn pin_counts_may_be_dashed_but_not_negative() {
    let run = score("--rolls", "10-7-2\n10 7–2\n10 - 7 - 2\nAnn 10-7-2\n10.0,7.0,2.0\n[10 7 2 F]");
    assert_eq!((run.code, &*run.cards()), (0, "28 28 28 Ann=28 28 28"));
    assert!(score("--rolls", "10,-3").err.contains("this roll must be 0 to 10 pins"));
    for row in ["-0", "9- 7", "9--7", "9 - 7 2", "7.5"] {
        let run = score("--rolls", row);
        assert!(run.code == 1 && run.err.contains("not a pin count"), "{row}: {run:?}");
    }
}

#[test]
fn json_is_read_however_it_is_laid_out() {
    for (json, cards) in [
        ("[10,7,2]", "28"),
        ("\u{FEFF}[\r\n\t10,\r\n\t\"7\",\r\n\t2.0\r\n]\r\n", "28"),
        ("[[10,7,2],[10,10]]", "28 30"),
        ("[[10],[10,10]]", "10 30"),
        ("[\n[\n10,7,\n2\n],\n[10,\n10]]", "28 30"),
        ("[10,7,2]\n[10,10]\n [\"F\", 3]\n", "28 30 3"),
        ("[[\"Blue 1\",7,2],[\"Ann\",[10,10]]]", "Blue 1=9 Ann=30"),
        ("[{\"rolls\":[10,7,2],\"name\":\"Ann\"}]", "Ann=28"),
        ("{\"Ann\":[10,7,2],\"Ann\":[10,10]}", "Ann=28 Ann=30"),
        ("{\n\"games\": [[10,7,2],[10,10]]}", "28 30"),
    ] {
        for options in ["", "--rolls"] {
            let run = score(options, json);
            assert_eq!((run.code, &*run.cards(), &*run.err), (0, cards, ""), "{json}");
        }
    }
    let run = score("", "[[10],[7,3],[9]]");
    assert!(run.cards() == "48" && run.err.contains("frames of one game"), "{run:?}");
    assert_eq!(score("--rules five-pin", "[12]\n[12]/ X").cards(), "12 45");
}

#[test]
fn bad_json_is_named_with_its_place() {
    for (json, code, cards, message) in [
        ("[[10,10],\n[5,6],\n[9]]", 1, "30 9", "line 2, item 2: this roll must be 0 to 5 pins"),
        ("[null,7]", 1, "", "not a pin count"),
        ("[[10,x]]\n[10,10]", 1, "30", "line 1: bad JSON: expected value"),
        ("[[10,10],\n[7,\n,3]]\n", 2, "30", "line 3: bad JSON: expected value"),
        ("[10,\n7", 2, "", "bad JSON: EOF"),
        ("{\"games\": [{\"total\": 118}]}", 2, "", "this JSON has no array of rolls"),
        ("[\n]", 2, "", "this JSON has no array of rolls"),
    ] {
        let run = score("--rolls", json);
        assert!(
            (run.code, &*run.cards()) == (code, cards) && run.err.contains(message),
            "{json}: {run:?}"
        );
    }
}

#[test]
fn a_ball_that_is_missing_from_its_cell_draws_a_warning() {
    for row in ["Ann,,3,4,2", "Ann,3,,4,2", "7,2,,3,4"] {
        assert!(score("--rolls", row).err.contains("warning: an empty cell"), "{row}");
    }
    assert_eq!(scored("--rolls", "Ann,10,,7,3,,,\nBo,,@").err, "");
}

#[test]
fn any_row_at_all_is_scored_refused_or_passed_over() {
    let pieces = [
        "X", "7", "/", "-", "10", "167", " ", " ", ",", ",", ";", "\t", ":", "B\"", "Ann", "B",
        "Å", "–", "2026", "T", ".", "Balls", "Total", "Name", " # ", "=", "]", "\u{FEFF}",
        "\u{A0}", "①",
    ];
    let mut random = fastrand::Rng::with_seed(15);
    let mut row =
        || (0..random.usize(1..12)).map(|_| random.choice(pieces).unwrap()).collect::<String>();
    let rows: Vec<_> = (0..5000).map(|_| format!("{}X\n", row())).collect();
    for options in ["", "--rolls", "--rules five-pin"] {
        let run = score(options, rows.concat());
        let lines = run
            .err
            .lines()
            .filter(|line| line.starts_with("standard") && !line.contains(": warning: "));
        let reported = lines.filter(|line| !line.contains("passed over the column")).count();
        assert_eq!((run.code, reported + run.out.lines().count()), (1, rows.len()), "{options}");
    }
}

#[test]
fn a_title_with_a_comma_takes_no_ball_for_a_label() {
    for title in [
        "League night, game 1",
        "Week 3, Game 2",
        "Bowling scores, March",
        "Scores, March",
        "Tuesday, final frames",
    ] {
        assert_eq!(
            scored("--rolls", &format!("{title}\n@\nAnn,@")).cards(),
            "167 Ann=167",
            "{title}"
        );
        assert_eq!(scored("", &format!("{title}\n@\nAnn,@")).cards(), "167 Ann=167", "{title}");
    }
}

#[test]
fn json_that_may_not_mean_what_it_seems_is_said() {
    for (text, cards, said) in [
        (r#"{"name": "Ann", "rolls": [7, 2], "total": 50}"#, "Ann=9", "warning: its total is 50"),
        (r#"{"rolls": [7, 2], "lanes": [3, 4]}"#, "9", "passed over the key \"lanes\""),
        ("[[10], [7], [2, 3]]", "10 7 5", "warning: frame 2 is not a whole frame"),
    ] {
        let run = score("", text);
        assert!(run.cards() == cards && run.err.contains(said), "{run:?}");
    }
}

#[test]
fn no_frame_in_json_is_dropped() {
    for (frame, cause) in [
        (r#"{"pins": [7, 2]}"#, "an object in this game has no array of rolls"),
        (r#"{"rolls": [7, 2], "rolls": [1, 1]}"#, "the key \"rolls\" comes twice"),
    ] {
        for frames in [r#"{"rolls": [10]}, @, {"rolls": [3, 4]}"#, r#"{"rolls": [10]}, @"#] {
            let run = score("", format!(r#"{{"frames": [{}]}}"#, frames.replace('@', frame)));
            assert!(run.code == 1 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
        }
    }
}

#[test]
fn no_bowler_in_json_is_dropped() {
    let run = score(
        "",
        r#"[{"name": "Cy", "line": "X 72"}, {"name": "Al"}, {"name": "Di", "rolls": "7 2"}]"#,
    );
    assert_eq!((run.code, &*run.cards()), (2, "Cy=28 Di=9"));
    assert!(run.err.contains("item 2: this JSON has no array of rolls"), "{run:?}");
    let written = scored("", "Ann: @\nX (8)").out;
    assert_eq!(score("", &written).out, written);
}
