//! The `serde` feature, through JSON, which has no bytes, and postcard and RON, which have.

#![cfg(feature = "serde")]

use std::fmt::{Debug, Display};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::{self, BytesDeserializer};
use serde_json::json;
use tallykit::bowling::{Ball, Event, Game, Lane, Match, Pins, Rules};
use tallykit::letters::Alphabet;

trait Sent: Serialize + DeserializeOwned + PartialEq + Debug {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Sent for T {}

/// Checks both forms of a value, and that it comes back from each.
fn assert_form<T: Sent>(value: &T, form: impl Serialize) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(text, serde_json::to_string(&form).unwrap());
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    let mut buffer = vec![0; text.len()];
    assert_eq!(serde_json_core::to_slice(value, &mut buffer), Ok(text.len()));
    assert_eq!(buffer, text.as_bytes());
    assert_eq!(&serde_json_core::from_str::<T>(&text).unwrap().0, value);
    let packet = postcard::to_allocvec(value).unwrap();
    assert_eq!(packet, postcard::to_allocvec(&form).unwrap());
    assert_eq!(&postcard::from_bytes::<T>(&packet).unwrap(), value);
}

fn refusal<T: Sent>(form: impl Serialize) -> String {
    assert!(postcard::from_bytes::<T>(&postcard::to_allocvec(&form).unwrap()).is_err());
    serde_json::from_value::<T>(json!(form)).unwrap_err().to_string()
}

/// The message, which must be the same for bytes as for a sequence.
fn refusal_of_bytes<T: Sent>(bytes: &[u8]) -> String {
    let error = T::deserialize(BytesDeserializer::<value::Error>::new(bytes)).unwrap_err();
    assert_eq!(error.to_string(), refusal::<T>(bytes));
    error.to_string()
}

/// A value travels as its saved bytes, and whatever `load` refuses is refused in the same words.
fn check_saved<T: Sent, E: Debug + Display>(
    value: &T,
    save: fn(&T, &mut [u8]) -> Result<usize, E>,
    load: fn(&[u8]) -> Result<T, E>,
    max: usize,
) {
    let mut saved = vec![0; max];
    let length = save(value, &mut saved).unwrap();
    saved.truncate(length);
    assert_form(value, &saved);

    let mut random = fastrand::Rng::with_seed(length as u64);
    let mut altered = saved.clone();
    altered[random.usize(..length)] ^= random.u8(1..);
    for bad in [&altered, &saved[..random.usize(..length)], &[], &vec![0; max]] {
        assert_eq!(refusal_of_bytes::<T>(bad), load(bad).unwrap_err().to_string());
    }
    let too_long = refusal_of_bytes::<T>(&vec![0; max + 1]);
    assert!(too_long.starts_with("too long") && too_long.ends_with(&format!("{max} bytes")));
}

#[test]
fn games_and_matches_travel_as_their_saved_bytes() {
    let mut random = fastrand::Rng::with_seed(1);
    for &rules in Rules::ALL {
        let (mut game, mut night) = (Game::new(rules), Match::default());
        night.apply(Event::Join { seat: 0, name: "Zoë", rules, handicap: -3 }).unwrap();
        for _ in 0..30 {
            check_saved(&game, Game::save, Game::load, Game::MAX_SAVE_LENGTH);
            check_saved(&night, Match::save, Match::load, Match::MAX_SAVE_LENGTH);
            // A ball that cannot be changes nothing.
            let pins = random.u8(..=10);
            let _ = game.roll(pins.into());
            let _ = night.apply(Event::Ball { lane: 0, ball: Ball::Count(pins) });
        }
    }
}

#[test]
fn lanes_and_alphabets_travel_as_their_saved_bytes() {
    let mut lane = Lane::new();
    lane.join(3, Rules::NO_TAP_9, 35).unwrap();
    lane.roll(9).unwrap();
    check_saved(&lane, Lane::save, Lane::load, Lane::MAX_SAVE_LENGTH);
    for code in ["en", "el", "hu", "tr"] {
        let alphabet = Alphabet::for_language(code).unwrap();
        check_saved(&alphabet, Alphabet::save, Alphabet::load, Alphabet::MAX_SAVE_LENGTH);
    }
}

#[test]
fn ron_keeps_its_string_of_bytes() {
    let games = vec![Game::parse(Rules::TEN_PIN, "X 7/").unwrap()];
    let text = ron::to_string(&games).unwrap();
    assert!(text.starts_with("[b\"TG"), "{text}");
    assert_eq!(ron::from_str(&text), Ok(games));
}

#[test]
fn what_is_not_a_game_is_refused() {
    assert!(refusal::<Game>(Match::default()).contains("another kind of state"));
    assert!(refusal::<Game>(true).contains("expected the bytes of a saved Game"));
    assert!(refusal::<Game>(vec![256_u16]).contains("expected u8"));
}

#[test]
fn small_types_keep_their_numbers() {
    for (number, rules) in (0_u32..).zip(Rules::ALL) {
        assert_form(rules, number);
    }
    let party = Rules::FIVE_PIN.with_frames(3).unwrap().with_free_strikes(&[2]).unwrap();
    assert_form(&party, 0x2_7007_u32);
    let bedposts = Pins::of(&[7, 10]).unwrap();
    assert_form(&bedposts, 0x240_u16);
    for (ball, number) in [
        (Ball::Count(7), 7_u16),
        (Ball::Standing(bedposts), 0x1240),
        (Ball::Foul, 0x2000),
        (Ball::Split(8), 0x3008),
        (Ball::FoulCount(0), 0x8000),
        (Ball::FoulStanding(bedposts), 0x9240),
        (Ball::FoulSplit(8), 0xB008),
    ] {
        assert_form(&ball, number);
    }
}

#[test]
fn illegal_numbers_are_refused() {
    assert_eq!(refusal::<Rules>(255_u32), "no rule set has that number");
    assert_eq!(refusal::<Rules>(0xA000_u32), "a game has 1 to 10 frames");
    assert!(refusal::<Rules>(0x200_0000_u32).contains("free strike"));
    assert_eq!(refusal::<Pins>(0x400_u16), Pins::from_mask(0x400).unwrap_err().to_string());
    assert!(refusal::<Ball>(0x1400_u16).contains("expected the number of a ball"));
}

#[test]
fn each_ball_has_one_number_and_no_other_is_taken() {
    let mut balls = 0;
    for number in 0..=u16::MAX {
        if let Ok(ball) = serde_json::from_value::<Ball>(json!(number)) {
            assert_form(&ball, number);
            balls += 1;
        }
    }
    // Four kinds hold a byte, two hold pins, and a plain foul holds nothing.
    assert_eq!(balls, 4 * 256 + 2 * 1024 + 1);
}
