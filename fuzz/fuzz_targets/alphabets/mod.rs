//! What must hold of every alphabet, however it was made.

use tallykit::letters::{Alphabet, Play};

pub fn saved(alphabet: &Alphabet) -> Vec<u8> {
    let mut buffer = [0; Alphabet::MAX_SAVE_LENGTH];
    let length = alphabet.save(&mut buffer).unwrap();
    buffer[..length].to_vec()
}

/// It loads back equal.
pub fn check_saving(alphabet: &Alphabet) {
    assert_eq!(Alphabet::load(&saved(alphabet)).as_ref(), Ok(alphabet));
}

/// A play that can be read has numbers, and comes out the same by them.
pub fn check_numbers(alphabet: &Alphabet, word: &[u8], hand: &[u8]) {
    let encode = |text: &[u8]| alphabet.encode(&text).map(Vec::from_iter);
    let (word_numbers, hand_numbers) = (encode(word), encode(hand));
    let Ok(by_text) = alphabet.play(word, hand) else { return };
    let (word, hand) = (word_numbers.unwrap(), hand_numbers.unwrap());
    assert!(word.iter().chain(&hand).all(|&number| alphabet.decode_tile(number).is_some()));
    match (by_text, alphabet.play_encoded(&word, &hand).unwrap()) {
        // One index counts bytes, and the other tiles.
        (Play::Lacks { tile, .. }, Play::Lacks { tile: by_number, index }) => {
            assert_eq!(tile, by_number);
            assert_eq!(alphabet.decode_tile(word[index]), Some(tile));
        }
        (by_text, by_numbers) => assert_eq!(by_text, by_numbers),
    }
}
