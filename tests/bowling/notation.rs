//! Score lines.

use fastrand::Rng;
use tallykit::bowling::{Error, Game, MarkFault, Rules};

use crate::{random, ten_pin, tenth};

#[test]
fn typed_lines_give_their_results() {
    let rows: Vec<_> = include_str!("../fixtures/typed-lines.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 20);
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        let result = match Game::parse(Rules::TEN_PIN, cells[0]).map(|game| game.score()) {
            Ok(Ok(score)) => score.to_string(),
            Ok(Err(_)) => "incomplete".into(),
            Err(_) => "error".into(),
        };
        assert_eq!(result, cells[1], "{row}");
    }
}

#[test]
fn every_way_of_typing_is_written_in_one_form() {
    for (typed, written) in [
        ("× Χ χ Х х x", "X X X X X X"),
        ("0g G– —− f9 Ff", "-- -- -- F9 FF"),
        ("s8/ S7- (6)4 ⑧1 ①0", "(8)/ (7)- (6)/ (8)1 (1)-"),
        ("55 -X FX 0x", "5/ -/ F/ -/"),
        ("\u{FEFF}\"X\";“7/”\u{A0}|\t9,-\r\n", "X 7/ 9-"),
        ("\u{FEFF} \"X7/9\" \n", "X 7/ 9"),
        ("1 0 1-", "1- 1-"),
        ("810", "81 -"),
        (" ,, ", ""),
    ] {
        assert_eq!(ten_pin(typed).to_string(), written);
    }
    let game = Game::parse(Rules::CANDLEPIN, "00X 5-5 55 -10").unwrap();
    assert_eq!(game.to_string(), "--X 5-5 5/ -1-");
    assert_eq!(format!("[{:>6}]", ten_pin("X 7")), "[   X 7]");
}

#[test]
fn each_fault_names_its_cause_and_place() {
    use MarkFault::*;
    for (rules, line, index, fault) in [
        (Rules::TEN_PIN, "X 7? 9-", 3, Unknown),
        (Rules::TEN_PIN, "⑤⑥", 3, TooManyPins),
        (Rules::TEN_PIN, "6X", 1, TooManyPins),
        (Rules::TEN_PIN, &tenth("7/22"), 30, GameOver),
        (Rules::TEN_PIN, "/5", 0, BadSpare),
        (Rules::TEN_PIN, &tenth("X/"), 28, BadSpare),
        (Rules::DUCKPIN, "72/", 2, BadSpare),
        (Rules::TEN_PIN, "1(8)", 1, BadSplit),
        (Rules::TEN_PIN, "⑨", 0, BadSplit),
        (Rules::TEN_PIN, "S0", 0, BadSplit),
        (Rules::TEN_PIN, "X (8/", 2, BadSplit),
        (Rules::TEN_PIN, "S 8", 0, BadSplit),
        (Rules::TEN_PIN, "X- 72", 1, SpansFrames),
        (Rules::TEN_PIN, "7 2- X", 3, SpansFrames),
        (Rules::TEN_PIN, "X 10", 2, AmbiguousTen),
        (Rules::TEN_PIN, "S10", 0, AmbiguousTen),
        (Rules::TEN_PIN, &tenth("X10"), 28, AmbiguousTen),
        (Rules::TEN_PIN, "X - X", 4, AmbiguousStrike),
        (Rules::DUCKPIN, "-- X", 3, AmbiguousStrike),
        (Rules::NO_TAP_9, "X 9-", 2, NoTapDigit),
        (Rules::NO_TAP_7, "(7)", 0, NoTapDigit),
    ] {
        let mark = line[index..].chars().next().unwrap();
        let error = Game::parse(rules, line).unwrap_err();
        assert_eq!(error, Error::InvalidMark { index, mark, fault }, "{line}");
    }
    assert_eq!(Game::parse(Rules::TEN_PIN, b"X \xD7"), Err(Error::NotUtf8 { index: 2 }));
    let error = Game::parse(Rules::TEN_PIN, "X 56").unwrap_err();
    assert_eq!(error.to_string(), "'6' at byte 3: more pins than are standing");
}

#[test]
fn a_line_may_be_1024_bytes() {
    assert!(Game::parse(Rules::TEN_PIN, " ".repeat(1024)).is_ok());
    assert_eq!(Game::parse(Rules::TEN_PIN, " ".repeat(1025)), Err(Error::LineTooLong));
}

#[test]
fn writing_then_reading_keeps_the_text_and_the_scores() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..10_000 {
        let game = random::game(&mut rng);
        let line = game.to_string();
        for typed in [line.clone(), line.replace(' ', "")] {
            let read = Game::parse(game.rules(), &typed).expect(&typed);
            assert_eq!((read.to_string(), read.scoresheet()), (line.clone(), game.scoresheet()));
        }
    }
    let longest = "(1)11 ".repeat(9) + "(1)/(1)";
    assert_eq!(Game::parse(Rules::DUCKPIN, &longest).unwrap().to_string(), longest);
}
