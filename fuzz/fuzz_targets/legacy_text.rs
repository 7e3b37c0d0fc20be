//! Text in any form is refused at a real place, or gives tiles that can be looked up, played,
//! saved and written again.
#![no_main]

mod alphabets;

use tallykit::letters::{Alphabet, Place};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    match Alphabet::parse(text) {
        Ok(alphabet) => {
            alphabet
                .tiles()
                .for_each(|tile| assert_eq!(alphabet.get(tile.to_string()), Some(tile)));
            assert!(Alphabet::parse(alphabet.to_string()).unwrap().tiles().eq(alphabet.tiles()));
            alphabets::check_saving(&alphabet);
            let faces: Vec<_> = alphabet.blank_choices().map(|tile| tile.to_string()).collect();
            let hand = faces[faces.len() / 2..].join(" ") + " ?";
            alphabets::check_numbers(&alphabet, faces.concat().as_bytes(), hand.as_bytes());
            let whole = alphabet.format_whole().to_string();
            assert_eq!(Alphabet::parse(whole), Ok(alphabet));
        }
        Err(error) => {
            if let Place::Line { line, index } = error.place() {
                assert!(index < text.len() && (1..=index + 1).contains(&(line as usize)));
            }
        }
    }
});
