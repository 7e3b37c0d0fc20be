//! Spreadsheets and exports, read by their columns.

use crate::score;

const ROLLS: &str = "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1";

/// A heading for each of the 21 boxes, from a pattern with `#` for the frame and `@` for the ball.
fn ball_headings(pattern: &str) -> Vec<String> {
    let boxes = (1..=10).flat_map(|frame| (1..=2 + frame / 10).map(move |ball| (frame, ball)));
    let letter = |ball: usize| &"abc"[ball - 1..ball];
    let name = |(frame, ball): (usize, usize)| {
        pattern
            .replace('#', &frame.to_string())
            .replace('@', &ball.to_string())
            .replace('$', letter(ball))
    };
    boxes.map(name).collect()
}

#[test]
fn a_column_for_each_ball_is_known_by_any_usual_name() {
    for pattern in [
        "f#_t@",
        "f#b@",
        "F#R@",
        "Frame # Ball @",
        "frame#_throw@",
        "Frame#Roll@",
        "#$",
        "#.@",
        "#-@",
    ] {
        let headings = ball_headings(pattern).join(",");
        for rolls in [ROLLS.into(), ROLLS.replace(",,", ",0,"), ROLLS.replace(",,", ",NA,")] {
            let run = score("--rolls", format!("Score,{headings},oil,Player\n167,{rolls},41,Xi\n"));
            assert_eq!((run.code, &*run.cards()), (0, "Xi=167"), "{pattern}: {run:?}");
            assert!(
                run.err.matches("the column").eq(["the column"]) && !run.err.contains("warning"),
                "{run:?}"
            );
        }
    }
}

#[test]
fn columns_of_balls_may_be_in_any_order() {
    let mut columns: Vec<_> = ball_headings("f#b@").into_iter().zip(ROLLS.split(',')).collect();
    columns.sort();
    let (headings, rolls): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
    assert_eq!(
        score("--rolls", format!("{}\n{}", headings.join(";"), rolls.join(";"))).cards(),
        "167"
    );
}

#[test]
fn a_ball_in_the_wrong_frame_is_refused() {
    for (text, cause) in [
        ("Name,f1b1,f1b2,f2b1,f2b2\nAl,7,,2,3", "frame 1 is not a whole frame"),
        ("Name,f1b1,f1b2,f2b1,f2b2\nAl,10,4,2,3", "frame 1 has too many balls"),
        ("Name,F1,F2,F3\nAl,10,,7 2", "frame 2 is not a whole frame"),
        ("Name,F1,F2,F3\nAl,10 10,7 2", "frame 1 has too many balls"),
        (r#"{"frames": [{"rolls": [7]}, {"rolls": [2, 3]}]}"#, "frame 1 is not a whole frame"),
    ] {
        let run = score("--rolls", text);
        assert!(run.code == 1 && run.out.is_empty() && run.err.contains(cause), "{text}: {run:?}");
    }
}

#[test]
fn a_file_with_no_balls_gets_one_message() {
    for options in ["", "--rolls"] {
        for text in [
            "Name,G1,G2,G3\nCy,90,81,72\nDi,45,18,27",
            "Standings\n\nTeam;Won;Lost\nReds;7;2\nBlues;5;4",
            "Spieler;Punkte\nAnn;90\nBo;81",
            "Bowler,Frame 1 Score,Frame 2 Score\nAnn,18,27",
            "Ann,141\nBo,90",
            "118\n141\n",
            "Ann,1,141\nAnn,2,156",
            "---\n|-|-|\n+---+---+\n|:--|--:|",
            "Bowler,Frame,Roll,Pins\nAnn,1,1,7\nAnn,1,2,2",
        ] {
            let run = score(options, text);
            assert_eq!(
                (run.code, &*run.out, run.err.lines().count()),
                (2, "", 1),
                "{text}: {run:?}"
            );
        }
    }
    assert_eq!(score("", "-- -- 9-\n-- --\n--").cards(), "9 0 0");
}

#[test]
fn the_user_may_name_the_columns() {
    let run = score("--rolls --columns total,-,name,balls", "Summe;Bahn;Wer;Würfe\n30;4;7;10;7;3");
    assert_eq!((run.code, &*run.cards()), (0, "7=30"), "{run:?}");
    assert_eq!(score("--columns name,f1,f2", "12,X,7/").cards(), "12=30");
    assert!(score("--columns name,total", "").err.contains("--columns must name the balls"));
}

#[test]
fn a_stray_quote_takes_no_later_game_in_silence() {
    for text in [
        "\"X 7/\n9- 9-\nX".into(),
        "Name,Line,Notes\nAl,X 7/,\"open\nBo,X X,ok\nCy,X,\"fine\"".into(),
        format!("Al,X 7/,\"{}", "a\",\"b\n".repeat(200)),
    ] {
        let run = score("", &text);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains("a quote is"), "{run:?}");
    }
    assert_eq!(score("", "\"Ann\nLee\";\"X 7/\"\n\"GG\",X 7/").cards(), "Ann\nLee=30 GG=30");
    assert_eq!(score("", "\"Team X\" X 7/\n\"X 7/\" 9-").cards(), "Team X=30 48");
}

#[test]
fn cells_that_look_like_balls_and_are_not_draw_no_false_card() {
    for (options, text, cards) in [
        ("--rolls", "Name,Ball 1,Ball 2,Ball 1,Ball 2\nAl,1,8,9,0", "Al=18"),
        ("--rolls", "Name,b1f1,b2f1,b1f2,b2f2\nAl,1,8,9,0", "Al=18"),
        ("--rolls", "Name,f0b0,f0b1,f1b0,f1b1\nAl,1,8,9,0", "Al=18"),
        ("--rolls", "Name,f1b1 pins,f1b1 count,f1b2 pins,f1b2 count\nAl,7,1,,0", "Al=1"),
        ("--rolls", "Name,f1b1 pins,f1b2 pins\nAl,\"4,5\",", ""),
        ("--rolls", "Name,Game,f1b1,f1b2\nAl,1,3,4\nTotal,1,3,4", "Al 1=7"),
        ("", "Name, Line, Notes\nAl, X 7/, \"last\n9/ 8/\"", "Al=30"),
        ("", "Line,Name\n72,7", "7=9"),
        ("", "Rank,Name,Line\n#1,Al,X 7/", "#1 Al=30"),
        ("", "Spur,1,2,3\n72,X,7/,9-", "72=48"),
        ("", "Name,R1,R2,R3\nAl,90,81,72", ""),
        ("", "Al,118,95\nBo,90,81", ""),
        ("", r#"[{"name": "Al", "lanes": [3, 4]}]"#, ""),
        ("--columns name,balls,total", "Al,X,7/,30", ""),
        ("--columns name,-,balls", "Al,7", ""),
    ] {
        let run = score(options, text);
        assert_eq!((&*run.cards(), run.code == 0), (cards, !cards.is_empty()), "{text}: {run:?}");
    }
}

#[test]
fn a_label_under_a_header_comes_out_as_it_went_in() {
    for label in [
        "Total",
        "#1",
        "[3]",
        "{x}",
        "- Al -",
        "Al:",
        "Al  B",
        "\"Ace\" Al",
        "Al \"Ace\"",
        "X",
        "7/",
        "1O",
        "a;b|c",
        "\u{FFFD}",
    ] {
        let quoted = format!("\"{}\"", label.replace('"', "\"\""));
        for cell in [label, &quoted] {
            for (options, balls) in [("", "X 7/"), ("--rolls", "10,7,3")] {
                let run = score(options, format!("Name,Balls\nAl,{balls}\n{cell},{balls}"));
                assert_eq!(run.cards(), format!("Al=30 {label}=30"), "{run:?}");
            }
        }
    }
    assert_eq!(score("", "| Name | Line |\n| A \\| B | X 7/ |").cards(), "A | B=30");
    assert_eq!(score("", "Name,Line\n\" # Al, \"\"B\"\" \",X").cards(), " # Al, \"B\" =10");
}

#[test]
fn each_game_in_a_row_gets_a_card_or_a_refusal() {
    for header in [
        "Name,Game 1,Game 2,Game 3",
        "Name,G1,G2,G3",
        "Name,Line 1,Line 2,Line 3",
        "Name,Game 1 Balls,Game 2 Balls,Game 3 Balls",
    ] {
        assert_eq!(score("", format!("{header}\nRed,X 7/,,9- 9-")).cards(), "Red=30 Red=18");
        let run = score("", format!("{header}\nRed,X 7/,167,9- 9?"));
        assert_eq!((run.code, &*run.cards(), run.err.matches("line 2").count()), (1, "Red=30", 2));
    }
}

#[test]
fn a_row_that_does_not_fit_its_header_is_refused() {
    for (options, text) in [
        ("--rolls", "Name,Balls,Total\nRed,10,7,3,9"),
        ("--rolls", "Name,F1,F2\nRed,10,7,3,9,0"),
        ("--rolls", "Name,Wins,Losses\nRed,7,2,1"),
        ("--rolls", "Name,F1,F2,F3\nRed,9 0,7 / 3,5"),
        ("", "Name,Wins,Losses\nRed,X 7/,3"),
        ("", "Name,Line\nRed;X 7/"),
        ("", "Name,Line\nRed: X 7/"),
        ("", "Name,Ball 1,Ball 2\nRed,X 7/,9"),
    ] {
        let run = score(options, text);
        assert_eq!((run.code, &*run.out), (1, ""), "{text}: {run:?}");
    }
}

#[test]
fn no_message_advises_an_option_that_was_given() {
    for (option, text) in [
        ("--columns name,-,balls", &b"Name,Wins\nRed,7"[..]),
        ("--rolls", br#"{"line": "10 7 3"}"#),
        ("--encoding utf-8", b"R\xF6d: X"),
        ("--encoding latin1", b"X\0"),
    ] {
        let run = score(option, text);
        assert!(run.code > 0 && !run.err.contains(option.split(' ').next().unwrap()), "{run:?}");
    }
}
