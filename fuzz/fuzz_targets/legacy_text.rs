//! Text is refused at a real place, or gives tiles that can each be looked up and listed again.
#![no_main]

use tallykit::letters::{Alphabet, Place};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    match Alphabet::parse(text) {
        Ok(alphabet) => {
            let mut again = String::new();
            for tile in alphabet.tiles() {
                assert_eq!(alphabet.get(tile.to_string()), Some(tile));
                again += &format!("{}: {tile}\n", tile.points());
            }
            assert!(Alphabet::parse(again).unwrap().tiles().eq(alphabet.tiles()));
        }
        Err(error) => {
            if let Place::Line { line, index } = error.place() {
                assert!(index < text.len() && (1..=index + 1).contains(&(line as usize)));
            }
        }
    }
});
