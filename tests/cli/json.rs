//! `score`: games in JSON, and its own JSON read back.

use tallykit::bowling::{Game, Rules};

use crate::rows::scored;
use crate::{run, score};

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
        ("[true,7]", 1, "", "one pin count"),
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
fn json_that_may_not_mean_what_it_seems_is_said() {
    for (text, cards, said) in [
        (r#"{"name": "Ann", "rolls": [7, 2], "total": 50}"#, "Ann=9", "warning: its total is 50"),
        (r#"{"rolls": [7, 2], "lanes": [3, 4]}"#, "9", "passed over the key \"lanes\""),
    ] {
        let run = score("", text);
        assert!(run.cards() == cards && run.err.contains(said), "{run:?}");
    }
}

#[test]
fn no_frame_in_json_is_dropped() {
    for (frame, cause) in [
        (r#"{"hits": [7, 2]}"#, "a frame must have one array"),
        (r#"{"rolls": [7, 2], "rolls": [1, 1]}"#, "a frame must have one array"),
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

#[test]
fn frames_are_one_game_however_they_are_written() {
    for frames in [
        "[[10],[7,3],[9,0]]",
        "[[10,0],[7,3],[9,0]]",
        "[[10,null],[7,3],[9,0],[],[]]",
        "[[10,0,0],[7,3,0],[9,0,null]]",
        r#"[["X",""],["7","3"],["9","0"]]"#,
        r#"[{"rolls":[10]},{"rolls":[7,3]},{"rolls":[9,0]}]"#,
        r#"[{"pins":[10],"score":20},{"pins":[7,3]},{"pins":[9,0]}]"#,
        r#"[{"second":null,"first":10},{"second":3,"first":7},{"second":0,"first":9}]"#,
        r#"[{"frame":1,"roll1":10},{"frame":2,"roll1":7,"roll2":3},{"frame":3,"roll1":9,"roll2":0}]"#,
    ] {
        for (json, cards) in [
            ("@", "48"),
            (r#"{"Red": @}"#, "Red=48"),
            (r#"{"name": "Red", "frames": @}"#, "Red=48"),
            ("[@, @]", "48 48"),
        ] {
            let run = score("", json.replace('@', frames));
            assert_eq!((run.code, &*run.cards()), (0, cards), "{frames} in {json}: {run:?}");
        }
    }
    assert_eq!(score("", r#"{"games": [[10], [7, 3]]}"#).cards(), "10 10");
}

#[test]
fn frames_that_do_not_fit_give_no_card() {
    for json in [
        "[[10],[7],[2,3]]",
        "[[7],[2,3]]",
        "[[10,0],[7,3],[9,0,0,0]]",
        r#"[{"name":"Red","rolls":[7,2]},{"name":"Red","rolls":[9,0]}]"#,
        "[[5,6],[7,2],[9,0]]",
        "[[10],[7,3],[10,10],[9,0]]",
        "[7,2]\n[9,0]\n[8,1]\n",
        r#"[{"name":"Red","frame":1,"rolls":[7,2]},{"name":"Red","frame":2,"rolls":[9,0]}]"#,
        r#"[{"frame":1,"rolls":[7,2]},{"frame":3,"rolls":[9,0]}]"#,
    ] {
        let run = score("", json);
        assert!(run.code > 0 && run.out.is_empty(), "{json}: {run:?}");
    }
}

#[test]
fn a_key_is_a_heading() {
    for json in [
        r#"{"Bowler Name": "Red", "Shots": [10, 7, 2]}"#,
        r#"{"playerName": "Red", "id": 4, "marks": "X 72"}"#,
        r#"{"player": "Red", "f1b1": 10, "f1b2": null, "f2b1": 7, "f2b2": 2}"#,
        r#"{"name": "Red", "Frame 1": "X", "Frame 2": "72"}"#,
        r#"{"name": "Red", "frame1": [10], "frame2": [7, 2]}"#,
        r#"{"name": "Red", "frames": {"1": [10], "2": [7, 2]}}"#,
        r#"{"name": "Red", "score": [10, 7, 2]}"#,
        r#"{"name": "Red", "Game 1": "X 72"}"#,
        r#"{"players": [{"name": "Red", "games": [[10, 7, 2]]}]}"#,
    ] {
        let run = score("", json);
        assert_eq!((run.code, &*run.cards()), (0, "Red=28"), "{json}: {run:?}");
    }
    assert_eq!(score("--columns name,-,balls", r#"[["Red", 4, 10, 7, 2]]"#).cards(), "Red=28");
    assert_eq!(score("", r#"{"rules": "five-pin", "frames": 2, "line": "X XXX"}"#).cards(), "90");
    assert!(score("", r#"{"rules": "bocce", "line": "X"}"#).err.contains("no rules named bocce"));
}

#[test]
fn its_own_json_reads_back_as_the_same_game_whatever_the_options() {
    let mut random = fastrand::Rng::with_seed(31);
    let labels = [
        "Red",
        " two  spaces ",
        "a\nb\t\u{1B}\u{9B}\u{202E}",
        "\u{FFFD}",
        "X 7/",
        "# \"7\": ",
        "=1+1",
    ];
    for &rules in Rules::ALL {
        for (frames, free) in [(10, "3,6,9"), (3, "1"), (1, ""), (10, "")] {
            let free_strikes: Vec<_> = free.split(',').flat_map(str::parse).collect();
            let rules =
                rules.with_frames(frames).unwrap().with_free_strikes(&free_strikes).unwrap();
            let mut games = String::new();
            for label in labels {
                let mut game = Game::new(rules);
                for _ in 0..random.usize(..60) {
                    let _ = if random.u8(..20) == 0 {
                        game.foul()
                    } else {
                        game.roll(random.i32(0..16))
                    };
                }
                games +=
                    &format!("{}\n", serde_json::json!({"name": label, "line": game.to_string()}));
            }
            let free =
                if free.is_empty() { String::new() } else { format!("--free-strikes {free}") };
            let written =
                score(&format!("--rules {} --frames {frames} {free}", rules.name()), games);
            assert!(
                written.objects().iter().map(|card| card["label"].clone()).eq(labels),
                "{written:?}"
            );
            for options in ["", "--rolls --rules duckpin --frames 5 --free-strikes 2"] {
                let again = score(options, &written.out);
                assert_eq!((again.code, &again.out, &*again.err), (0, &written.out, ""));
            }
        }
    }
}

#[test]
fn games_under_a_key_may_take_megabytes() {
    let games =
        vec![r#"{"name": "Red", "line": "X 7/", "note": "......................"}"#; 30_000];
    let run = run(&["score"], format!(r#"{{"games": [{}]}}"#, games.join(",")));
    assert_eq!((run.code, run.out.matches("Red").count()), (0, games.len()));
}

#[test]
fn a_label_past_its_limit_is_refused_once() {
    let run = score("", format!(r#"{{"{}": [[10, 10], [10, 10], [10, 10]]}}"#, "a".repeat(1025)));
    assert_eq!((run.code, &*run.out, run.err.matches("over 1024 bytes").count()), (1, "", 1));
}
