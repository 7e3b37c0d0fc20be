//! `score`: rows as bowlers keep them.

use crate::score;

const MARKS: &str = "X 7/ 9- X -8 8/ -6 X X X81";
const ROLLS: &str = "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1";

/// Scores `text`, in which `@` stands for a whole game of 167.
pub fn scored(options: &str, text: &str) -> crate::Run {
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
    assert_eq!(scored("", "Ann 72 X\n1,2,3,4,5,6,7,8,9,10\n@").cards(), "Ann=19 167");
    assert_eq!(scored("", "4 March 2026 Ann @").cards(), "4 March 2026 Ann=167");
    assert_eq!(score("--rules five-pin", "Carl H55 C/\nAl A22\nH55").cards(), "Carl=30 Al=15 15");
}

#[test]
fn a_doubtful_label_is_taken_only_if_no_other_reading_is_possible() {
    for (options, row, label) in [
        ("", "Blue 1 @", "Blue 1"),
        ("", "Ann - @", "Ann"),
        ("", "1. @", "1."),
        ("--rolls", "P1,@", "P1"),
        ("--rolls", "3,Ann,@", "3 Ann"),
        ("--rolls", "Malcolm X,@", "Malcolm X"),
    ] {
        let run = scored(options, row);
        assert_eq!((run.cards(), &*run.err), (format!("{label}=167"), ""), "{row}");
    }
    for (options, row) in [
        ("--rolls", "Ann @"),
        ("--rolls", "Blue 1,7,2"),
        ("--rolls", "B,10,7"),
        ("--rolls", "Red 1:@"),
        ("--rolls", "3:10,7,3"),
        ("", "Blue 1 X 7/"),
        ("", "Malcolm X,7/,9-"),
        ("", "Lane 12 X 7/"),
        ("", "Red 1:34|X|9-"),
    ] {
        let run = scored(options, row);
        assert!(
            run.code == 1 && run.out.is_empty() && run.err.contains("a colon"),
            "{row}: {run:?}"
        );
    }
}

#[test]
fn a_colon_ends_a_label_that_ends_in_a_digit() {
    for label in ["Red1", "P1", "Lane12", "R2D2", "Week 3 Red1", "19:30 Red1"] {
        for options in ["", "--rolls"] {
            assert_eq!(scored(options, &format!("{label}:@")).cards(), format!("{label}=167"));
        }
        assert_eq!(score("", format!("{label}:34|X|9-")).cards(), format!("{label}=35"));
    }
    assert_eq!(score("--rolls", "Red 1:7,2").cards(), "Red 1=9");
    assert_eq!(score("", "19:30 X 7/\nSmith, Ann: X 7/").cards(), "19:30=30 Smith, Ann=30");
    assert_eq!(score("--rolls", "10:7,2").code, 1);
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
    for row in ["Z 7/ 9-", "Strike 7/", "XXXXXZXXXXXX", "X 7/ 9: X", "Ann X oops X", "Ann 9O 7/"] {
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
        "```csv",
        "|---|---|",
        "[Week 3]",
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
        ("--rolls", "Bowler,Balls\nB,7,2\nRed 1,7,2\n7,7,2", "B=9 Red 1=9 7=9"),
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
    for run in
        [score("", "81"), score("118", ""), score("", "Red,72,81,90"), score("", "Red\t72\t81")]
    {
        assert!(run.code == 1 && run.out.is_empty() && run.err.contains("total"), "{run:?}");
    }
    for end in ["Average: 175.5", "Average;175,5", "Series: 612", "Mean,175.5"] {
        for options in ["", "--rolls"] {
            let run = score(options, format!("Ann,141\nBo,210\n{end}"));
            assert!(
                run.code == 2 && run.err.lines().count() == 1 && run.err.contains("totals"),
                "{run:?}"
            );
        }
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
fn an_empty_cell_moves_no_ball() {
    let header = "Name,Ball 1,Ball 2,Ball 3,Ball 4,Ball 5,Ball 6\n";
    for (options, row) in [
        ("--rolls", "Ann,,3,4,2"),
        ("--rolls", "Ann,3,,4,2"),
        ("--rolls", "Ann,7,2,,3,4"),
        ("--rolls", "Ann,7,3,,4,2"),
        ("--rolls", "Ann,10,10,,7,2"),
        ("--rolls --frames 1", "Ann,10,,7"),
        ("", "Ann,7,,2"),
    ] {
        for text in [row.into(), format!("{header}{row}")] {
            let run = score(options, &text);
            assert!(
                run.code == 1 && run.out.is_empty() && run.err.contains("empty"),
                "{text}: {run:?}"
            );
        }
    }
    for text in ["Ann,X,,7/", "Name,f1b1,f1b2\nAl,,7", "[7,null,2]"] {
        assert!(score("", text).err.contains("empty"), "{text}");
    }
    let run = scored("--rolls", "Ann,10,,7,3,,,\nBo,,@\nCy,@,,,167");
    assert_eq!((&*run.cards(), &*run.err), ("Ann=30 Bo=167 Cy=167", ""));
    assert_eq!(score("", "Name,f1b1,f1b2,f2b1\nAl,,X,7").cards(), "Al=24");
}

#[test]
fn hyphens_between_frames_are_named() {
    for line in
        ["81-54-62-81-54-62-81-54-62-81", "81-54-62", "X-7/-9--X-81", "81 - 54 - 62", "Ann: X-X-72"]
    {
        let run = score("", line);
        assert!(
            run.code == 1 && run.out.is_empty() && run.err.contains("hyphen"),
            "{line}: {run:?}"
        );
    }
    assert_eq!(score("", "9-9-9-9-\nX7/9-X-88/-6XXX81").cards(), "36 167");
}

#[test]
fn a_strike_among_pin_counts_is_the_whole_rack() {
    assert_eq!(score("--rolls", "X,7,2\nAnn: x x 7").cards(), "28 Ann=51");
    assert_eq!(score("--rolls --rules five-pin", "X,5,5,5").cards(), "40");
    assert_eq!(score("--rolls", "7,X").code, 1);
    assert_eq!(score("--rolls --free-strikes 2", "7,2,X,5").code, 1);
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
    let mut whole_files = 0;
    for options in ["", "--rolls", "--rules five-pin"].repeat(100) {
        let rows: Vec<_> = (0..20).map(|_| format!("{}X X\n", row())).collect();
        let run = score(options, rows.concat());
        let is_about_a_row = |line: &&str| {
            line.starts_with("standard")
                && !line.contains(": warning: ")
                && !line.contains("the column \"")
        };
        let reported = run.err.lines().filter(is_about_a_row).count();
        if !run.err.contains("a row for each frame") {
            assert_eq!(reported + run.out.lines().count(), rows.len(), "{rows:?}: {run:?}");
            whole_files += 1;
        }
    }
    assert!(whole_files > 290);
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
