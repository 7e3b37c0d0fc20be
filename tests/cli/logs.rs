//! `score`: files with a row for each ball or each frame.

use crate::score;

#[test]
fn rows_of_a_label_and_one_ball_add_up() {
    let balls =
        [("Red", "10"), ("Blue", "3"), ("Blue", "4"), ("Red", "7"), ("Red", "2"), ("Blue", "F")];
    for (header, row) in [
        ("", "#,@"),
        ("", "#\t@"),
        ("", "#: @"),
        ("", "\"#\";\"@\""),
        ("Name,Pins\n", "#,@\n"),
        ("Roll;Bowler\n", "@;#"),
        ("Name,Roll,Pins\n", "#,1,@"),
        ("| Player | Ball |\n|-|-|\n", "| # | @ |"),
    ] {
        let rows = balls.map(|(name, ball)| row.replace('#', name).replace('@', ball));
        let run = score("--rolls", format!("{header}{}", rows.join("\n")));
        assert_eq!((run.code, &*run.cards()), (0, "Red=28 Blue=7"), "{row}: {run:?}");
    }
}

#[test]
fn a_card_comes_when_its_game_ends_and_the_others_when_the_log_does() {
    let run = score("--rolls --frames 1", "Al,3\nBo,7\nCy,10\nBo,2\nBo,5\nDi,4,4\nAl,1");
    assert_eq!(run.cards(), "Bo=9 Al=3 Cy=10 Bo=5 Di=8 Al=1");
}

#[test]
fn a_bad_ball_spoils_only_its_own_game() {
    for bad in ["Red,8", "Red,1O", "Red,", "Red,72", "Red,11", "Red,7 7"] {
        for header in ["", "Name,Pins\n"] {
            let run =
                score("--rolls", format!("{header}Red,7\nBlue,3\n{bad}\nRed,2\nBlue,4\nRed,5"));
            assert_eq!((run.code, &*run.cards()), (1, "Blue=7"), "{bad}: {run:?}");
        }
    }
}

#[test]
fn rows_that_are_parts_of_a_game_in_any_other_way_give_no_card() {
    for (options, text) in [
        ("", "X\n7/\n9-"),
        ("", "Red,X\nBlue,7/\nRed,9-"),
        ("", "Frame 1: X\nFrame 2: 7/"),
        ("", "Name,Marks\nRed,X\nRed,7/"),
        ("--rolls", "10\n7\n3"),
        ("--rolls", "7 2\n9 0"),
        ("--rolls", "Red 10\nBlue F\nRed 7"),
    ] {
        let run = score(options, text);
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains("each frame or each ball"),
            "{text}: {run:?}"
        );
    }
    assert_eq!(score("", "Red,X\nBlue,7/\n9- 9-\nRed,X").cards(), "Red=10 Blue=10 18 Red=10");
}

#[test]
fn a_label_that_changes_within_a_game_is_refused() {
    for text in [
        "19:30:01,Red,10\n19:30:20,Red,7",
        "Lane,Name,Pins\n1,Red,10\n2,Red,7",
        "Red,10\nRED.,7",
        "Zoë,10\nZoe\u{308},7",
    ] {
        let run = score("--rolls", text);
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains("the same label"),
            "{run:?}"
        );
    }
}

#[test]
fn the_games_that_are_open_at_once_are_limited() {
    let rows = |count| (0..count).map(|number| format!("Red {number}\t7\n")).collect::<String>();
    assert_eq!(score("--rolls", rows(1000)).out.lines().count(), 1000);
    assert!(score("--rolls", rows(1001)).err.contains("over 1000 games are open"));
}
