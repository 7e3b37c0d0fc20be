//! What a display and a pinsetter ask of a game.

use tallykit::bowling::{Game, Pins, Pinsetter, Rules};

use crate::{ten_pin, tenth};

#[test]
fn the_pinsetter_follows_the_rack() {
    for line in ["", "X", "72", "7F", "FF", &tenth("X"), &tenth("F/"), &tenth("XXF")] {
        assert_eq!(ten_pin(line).pinsetter(), Pinsetter::FreshRack, "{line}");
    }
    for line in ["7", "-", "7F 3", &tenth("X7")] {
        assert_eq!(ten_pin(line).pinsetter(), Pinsetter::KeepPins, "{line}");
    }
    for line in ["F", &tenth("XF")] {
        assert_eq!(ten_pin(line).pinsetter(), Pinsetter::Respot, "{line}");
    }
    assert_eq!(Game::parse(Rules::CANDLEPIN, "7F").unwrap().pinsetter(), Pinsetter::Respot);
}

#[test]
fn the_next_ball_names_its_pins_when_they_are_known() {
    let known = |game: &Game| game.next_ball().unwrap().standing;
    assert_eq!(known(&ten_pin("F")), Some(Pins::ALL));
    assert_eq!(known(&ten_pin("7")), None);

    let (mut game, leave) = (Game::new(Rules::DUCKPIN), Pins::of(&[2, 8]).unwrap());
    game.roll_standing(leave).unwrap();
    game.foul().unwrap();
    assert_eq!((known(&game), game.to_string()), (Some(leave), "8F".into()));
}

#[test]
fn statistics_count_every_mark() {
    let counts = |game: Game| {
        let s = game.statistics();
        let splits = [s.splits, s.splits_converted];
        ([s.strikes, s.spares, s.open_frames, s.fouls], splits, [s.first_balls, s.first_ball_pins])
    };
    assert_eq!(counts(ten_pin("X X X 72 (8)/ F9 X 7/ 9- XX8")), ([6, 2, 3, 1], [1, 1], [12, 99]));
    assert_eq!(counts(ten_pin("XXXXXXXXXXXX")), ([12, 0, 0, 0], [0, 0], [12, 120]));
    assert_eq!(counts(ten_pin(&tenth("X(7)2"))), ([1, 0, 9, 0], [1, 0], [11, 17]));
    assert_eq!(counts(ten_pin("(8)1 5/ 3")), ([0, 1, 1, 0], [1, 0], [3, 16]));
    let ten_boxes = Game::parse(Rules::CANDLEPIN, "(7)21 --X").unwrap();
    assert_eq!(counts(ten_boxes), ([0, 0, 2, 0], [1, 0], [2, 7]));

    let mut no_tap = Game::new(Rules::NO_TAP_7);
    no_tap.roll(7).unwrap();
    assert_eq!(counts(no_tap), ([1, 0, 0, 0], [0, 0], [1, 7]));
}

#[test]
fn the_last_ball_is_called_out() {
    let call = |rules, line| {
        let ball = Game::parse(rules, line).unwrap().last_ball()?;
        let calls = [ball.spare, ball.split, ball.split_converted, ball.miss, ball.foul];
        let names = ["spare", "split", "converted", "miss", "foul"].into_iter().zip(calls);
        let names: Vec<_> = names.filter(|name| name.1).map(|name| name.0).collect();
        Some((ball.frame, ball.strikes_in_a_row, names.join(" ")))
    };
    let free = Rules::TEN_PIN.with_free_strikes(&[1, 3]).unwrap();
    assert_eq!([call(Rules::TEN_PIN, ""), call(free, "X")], [None, None]);
    for (rules, line, frame, strikes, names) in [
        (Rules::TEN_PIN, "X 72", 2, 0, ""),
        (Rules::TEN_PIN, "X -/ X X", 4, 2, ""),
        (Rules::TEN_PIN, "XXXXXXXXXXXX", 10, 12, ""),
        (Rules::TEN_PIN, "(8)", 1, 0, "split"),
        (Rules::TEN_PIN, "(8)/", 1, 0, "spare converted"),
        (Rules::TEN_PIN, "(8)- -/", 2, 0, "spare"),
        (Rules::TEN_PIN, "9-", 1, 0, "miss"),
        (Rules::TEN_PIN, "F", 1, 0, "foul"),
        (Rules::FIVE_PIN, "-F", 1, 0, "foul"),
        (free, "X X X X", 4, 2, ""),
    ] {
        assert_eq!(call(rules, line), Some((frame, strikes, names.into())), "{line}");
    }
}
