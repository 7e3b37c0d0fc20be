//! Pin sensors and splits.

use tallykit::bowling::{Ball, Error, Game, Pins, Rules};

use crate::{ten_pin, tenth};

fn pins(numbers: &[u8]) -> Pins {
    Pins::of(numbers).unwrap()
}

#[test]
fn there_are_459_splits() {
    assert_eq!((0..1024).filter(|&mask| Pins::from_mask(mask).unwrap().is_split()).count(), 459);
    for split in [&[7, 10][..], &[7, 9], &[3, 10], &[5, 6], &[2, 3], &[4, 5], &[9, 10]] {
        assert!(pins(split).is_split(), "{split:?}");
    }
    for leave in [&[][..], &[10], &[2, 8], &[1, 2, 10], &[2, 4, 5], &[3, 6, 9, 10]] {
        assert!(!pins(leave).is_split(), "{leave:?}");
    }
}

#[test]
fn pins_are_one_to_ten() {
    assert_eq!(pins(&[1, 10, 1]).mask(), 0x201);
    assert_eq!(Pins::of(&[3, 0]), Err(Error::NoSuchPin { pin: 0 }));
    assert_eq!(Pins::of(&[11]), Err(Error::NoSuchPin { pin: 11 }));
    assert_eq!(Pins::from_mask(0x400), Err(Error::NoSuchPin { pin: 11 }));
    assert_eq!(Pins::from_mask(0x3FF), Ok(Pins::ALL));
    assert!((0..=255).filter(|&pin| Pins::ALL.contains(pin)).eq(1..=10));
}

#[test]
fn a_fallen_pin_stays_down_across_counts_and_fouls() {
    for between in [Ball::Count(1), Ball::Foul] {
        let mut game = Game::new(Rules::DUCKPIN);
        game.roll_standing(pins(&[1, 2, 3])).unwrap();
        game.bowl(between).unwrap();
        let refused = Err(Error::InvalidRoll { index: 2, value: 8 });
        assert_eq!(game.roll_standing(pins(&[4])), refused);
        assert_eq!(game.roll_standing(pins(&[2])), Ok(()));
    }
}

#[test]
fn more_pins_cannot_stand_than_stood() {
    let mut game = ten_pin("8");
    assert!(game.roll_standing(pins(&[1, 2, 3])).is_err());
    game.roll_standing(pins(&[7, 10])).unwrap();
    assert_eq!(game.to_string(), "8-");
}

#[test]
fn only_a_first_ball_at_a_fresh_rack_leaves_a_split() {
    let after = |rules, line: &str| {
        let mut game = Game::parse(rules, line).unwrap();
        game.roll_standing(pins(&[7, 10])).unwrap();
        game.to_string()
    };
    assert_eq!(after(Rules::TEN_PIN, ""), "(8)");
    assert_eq!(after(Rules::TEN_PIN, "-"), "-8");
    assert_eq!(after(Rules::TEN_PIN, "F"), "F8");
    assert_eq!(after(Rules::TEN_PIN, &tenth("5/")), tenth("5/(8)"));
    assert_eq!(after(Rules::NO_TAP_9, ""), "(8)");
    assert_eq!(after(Rules::NO_TAP_8, ""), "X");
    let refused = Err(Error::InvalidRoll { index: 0, value: 8 });
    assert_eq!(Game::new(Rules::NO_TAP_8).bowl(Ball::Split(8)), refused);
}
