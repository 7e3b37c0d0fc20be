//! A line is refused at a real place, or is written in a form that reads back the same.
#![no_main]

use tallykit::bowling::{Error, Game, Rules};

libfuzzer_sys::fuzz_target!(|line: &[u8]| {
    for &rules in Rules::ALL {
        match Game::parse(rules, line) {
            Ok(game) => assert_eq!(Game::parse(rules, game.to_string()), Ok(game)),
            Err(Error::InvalidMark { index, mark, .. }) => {
                assert!(str::from_utf8(line).unwrap()[index..].starts_with(mark));
            }
            Err(Error::NotUtf8 { index }) => {
                assert_eq!(str::from_utf8(line).unwrap_err().valid_up_to(), index);
            }
            Err(error) => assert!(error == Error::LineTooLong && line.len() > 1024),
        }
    }
});
