//! Spreadsheets and exports, read by their columns.

use crate::{Run, run, score};

const ROLLS: &str = "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1";

/// Whether `run` is one of the results that a row of `tables.tsv` allows.
fn is_right(command: &str, run: &Run, right: &str) -> bool {
    let (result, says) = right.split_once(" +says ").unwrap_or((right, ""));
    let is_result = match (command, result) {
        (_, "refused") => run.code > 0 && run.out.is_empty(),
        ("score", _) if result.contains('=') => run.code == 0 && run.cards() == result,
        ("score", _) => {
            let totals: Vec<_> =
                run.objects().iter().map(|card| card["total"].to_string()).collect();
            run.code == 0 && totals.join(" ") == result
        }
        _ => {
            let table: serde_json::Value = serde_json::from_str(&run.out).unwrap_or_default();
            result.split(' ').all(|pair| match pair.split_once('=').unwrap() {
                ("blanks", count) => table["?"]["count"].as_u64() == count.parse().ok(),
                (tile, points) => {
                    table[tile].as_u64().or(table[tile]["points"].as_u64()) == points.parse().ok()
                }
            })
        }
    };
    is_result && run.err.contains(says)
}

#[test]
fn tables_as_people_save_them_give_their_right_results() {
    let rows: Vec<_> = include_str!("../fixtures/tables.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 36);
    let mut wrong = Vec::new();
    for row in rows {
        let [command, file, options, right, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let file = format!("tests/fixtures/tables/{file}");
        let args: Vec<_> =
            [command, "--json", &file].into_iter().chain(options.split_whitespace()).collect();
        let run = run(&args, "");
        if !right.split(" or ").any(|right| is_right(command, &run, right)) {
            wrong.push(format!("{file}: {run:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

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
fn a_stray_quote_takes_no_later_game_with_it() {
    assert_eq!(score("", "\"X 7/\n9- 9-\nX").cards(), "30 18 10");
    assert_eq!(score("", "\"Ann\nLee\";\"X 7/\"\n\"GG\",X 7/").cards(), "Ann Lee=30 GG=30");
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
        ("", "Name,Line,Notes\nAl,X 7/,\"open\nBo,X X,ok\nCy,X,\"fine\"", "Al=30 Bo=30 Cy=10"),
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
