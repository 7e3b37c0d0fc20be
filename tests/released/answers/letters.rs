//! The answers of an alphabet.

use tallykit::letters::Alphabet;

use super::{Answers, or_none, spaced};

pub fn alphabet(alphabet: &Alphabet, words: &[&str]) -> Answers {
    let mut answers = Answers::default();
    let mut numbered = Vec::new();
    for number in 0..Alphabet::ENCODED_BLANK {
        if let Some(tile) = alphabet.decode_tile(number) {
            numbered.push(format!("{number}={}", alphabet.face(tile)));
        }
    }
    answers.add("tile numbers", spaced(numbered));
    answers.add("points", spaced(alphabet.tiles().map(|tile| format!("{tile}={}", tile.points()))));
    answers.add("counts", spaced(alphabet.tiles().map(|tile| or_none(alphabet.count_of(tile)))));
    answers.add("blanks", or_none(alphabet.blank_count()));
    for word in words {
        let numbers = or_none(alphabet.encode(word).ok().map(spaced));
        let score = or_none(alphabet.score(word).ok());
        answers.add(format!("word {word}"), format!("tiles {numbers}, score {score}"));
    }
    answers
}
