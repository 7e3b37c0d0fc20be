//! Scoring, splitting and playing, by text and by numbers, agree with each other in every language.
#![no_main]

mod alphabets;

use std::sync::LazyLock;

use tallykit::letters::{Alphabet, Play};

static ALPHABETS: LazyLock<Vec<Alphabet>> = LazyLock::new(|| {
    let built_in = Alphabet::languages().map(|code| Alphabet::for_language(code).unwrap());
    built_in.inspect(alphabets::check_saving).collect()
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [language, word @ ..] = input else { return };
    let alphabet = &ALPHABETS[usize::from(*language) % ALPHABETS.len()];
    let (first_half, second_half) = word.split_at(word.len() / 2);
    alphabets::check_numbers(alphabet, first_half, second_half);
    alphabets::check_numbers(alphabet, word, word);
    let as_hand = alphabet.play("", word);
    let Ok(score) = alphabet.score(word) else { return };
    assert_eq!(as_hand, Ok(Play::Scores(0)));
    assert_eq!(alphabet.play(word, word), Ok(Play::Scores(score)));
    assert!(alphabet.lay(word, word).unwrap().enumerate().all(|(at, laid)| laid.hand_index == at));
    assert_eq!(
        alphabet.split(word).unwrap().map(|tile| u32::from(tile.points())).sum::<u32>(),
        score
    );
});
