//! A lexicon that the command built agrees with trying every word, and no bytes make one panic.
#![no_main]

#[path = "../../src/cli/lexicon/graph.rs"]
mod graph;

use std::sync::LazyLock;

use tallykit::letters::{Alphabet, Lexicon, Play};

const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// Where the header has the count of starts, which bounds a search.
const STARTS: std::ops::Range<usize> = 12..16;
/// A false graph may use all of its count, so a larger one would only make the run slow.
const FEW_STARTS: u32 = 512;

/// Norwegian has letters with no tile, and Slovak has tile numbers that no mask has a bit for.
static ALPHABETS: LazyLock<[Alphabet; 3]> =
    LazyLock::new(|| ["en", "no", "sk"].map(|code| Alphabet::for_language(code).unwrap()));

/// The fuzzer would never guess a CRC, so it is given one.
fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    if let Some(field) = bytes.get_mut(STARTS) {
        let starts = u32::from_le_bytes(field.try_into().unwrap());
        if starts <= Lexicon::MAX_STARTS {
            field.copy_from_slice(&starts.min(FEW_STARTS).to_le_bytes());
        }
    }
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    bytes
}

/// Words in order and with no repeats. A byte with its top bit set is the last of its word.
fn words_from(input: &[u8], letters: u8) -> Vec<Box<[u8]>> {
    let mut words: Vec<Box<[u8]>> = input
        .split_inclusive(|&byte| byte >= 128)
        .filter(|word| (2..=Lexicon::MAX_TILES).contains(&word.len()))
        .map(|word| word.iter().map(|byte| byte % 128 % letters).collect())
        .collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// A hand that has a blank in place of each letter with no tile, and of each byte with its top bit set.
fn hand_from(input: &[u8], letters: u8, alphabet: &Alphabet) -> Vec<u8> {
    let tile = |&byte: &u8| match byte % letters {
        tile if byte < 128 && alphabet.play_encoded(&[], &[tile]).is_ok() => tile,
        _ => Alphabet::ENCODED_BLANK,
    };
    input.iter().take(Lexicon::MAX_TILES).map(tile).collect()
}

fn check_honest(alphabet: &Alphabet, bytes: &[u8], words: &[Box<[u8]>], hand: &[u8]) {
    let lexicon = Lexicon::open(alphabet, bytes).unwrap();
    let mut best = None;
    for word in words {
        for part in [&word[..], &word[1..], &word[..word.len() - 1]] {
            assert_eq!(lexicon.contains(part), Ok(words.iter().any(|word| **word == *part)));
        }
        if let Play::Scores(score) = alphabet.play_encoded(word, hand).unwrap()
            && best.is_none_or(|(_, most)| score > most)
        {
            best = Some((&word[..], score));
        }
    }
    let found = lexicon.best_play(hand).unwrap();
    assert_eq!(found.as_ref().map(|play| (play.word(), play.score())), best);
}

/// A false graph may be refused or give a false word, but the hand must be able to play that word.
fn check_any(alphabet: &Alphabet, bytes: &[u8], hand: &[u8], input: &[u8]) {
    let Ok(lexicon) = Lexicon::open(alphabet, bytes) else { return };
    let _ = (lexicon.contains(input), lexicon.contains(hand), lexicon.best_play(input));
    if let Ok(Some(best)) = lexicon.best_play(hand) {
        let _ = lexicon.contains(best.word());
        // This fails if a blank stands for a number that is no letter.
        if let Ok(play) = alphabet.play_encoded(best.word(), hand) {
            assert_eq!(play, Play::Scores(best.score()));
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [language, hand_length, edit_count, rest @ ..] = input else { return };
    let alphabet = &ALPHABETS[usize::from(*language) % ALPHABETS.len()];
    let Some((tiles, rest)) = rest.split_at_checked(usize::from(hand_length % 34)) else { return };
    let Some((edits, rest)) = rest.split_at_checked(usize::from(edit_count % 8) * 2) else {
        return;
    };
    let letters = alphabet.blank_choices().count() as u8;
    let (hand, words) = (hand_from(tiles, letters, alphabet), words_from(rest, letters));
    check_any(alphabet, &sealed(rest.to_vec()), &hand, tiles);
    if words.is_empty() {
        return;
    }
    let mut bytes = graph::write(alphabet, &words).unwrap();
    check_honest(alphabet, &bytes, &words, &hand);

    // Its header before any graph at all, and then its own bytes with some replaced.
    check_any(alphabet, &sealed([&bytes[..8], rest].concat()), &hand, tiles);
    bytes.truncate(bytes.len() - 4);
    for edit in edits.chunks_exact(2) {
        let position = usize::from(edit[0]) % bytes.len();
        bytes[position] = edit[1];
    }
    check_any(alphabet, &sealed(bytes), &hand, tiles);
});
