//! Whatever loads as an alphabet saves to the same bytes, and can be played and written as text.
#![no_main]

mod alphabets;

use std::sync::LazyLock;

use tallykit::letters::Alphabet;

const HEADER: &[u8] = b"TA\x03";
const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// Each built-in language as it is saved, without its header and CRC.
static BODIES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    Alphabet::languages()
        .map(|code| alphabets::saved(&Alphabet::for_language(code).unwrap()))
        .map(|bytes| bytes[HEADER.len()..bytes.len() - 4].to_vec())
        .collect()
});

/// The fuzzer would never guess a CRC, so it is given one.
fn sealed(body: &[u8]) -> Vec<u8> {
    let mut bytes = [HEADER, body].concat();
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    bytes
}

/// A built-in language with some bytes replaced, which gets further than bytes made from nothing.
fn edited(language: u8, edits: &[u8]) -> Vec<u8> {
    let mut body = BODIES[usize::from(language) % BODIES.len()].clone();
    for edit in edits.chunks_exact(3) {
        let position = usize::from(u16::from_le_bytes([edit[0], edit[1]])) % body.len();
        body[position] = edit[2];
    }
    body
}

fn check(bytes: &[u8], input: &[u8]) {
    let Ok(alphabet) = Alphabet::load(bytes) else { return };
    assert_eq!(alphabets::saved(&alphabet), bytes);
    alphabets::check_saving(&alphabet);

    let faces = Vec::from_iter(alphabet.blank_choices().map(|t| alphabet.face(t).to_string()));
    let spellings = String::from_iter(alphabet.spellings().flat_map(|spelling| spelling.letters()));
    let hand = faces.join(" ") + " ?";
    for word in [faces.concat().as_bytes(), spellings.as_bytes(), input] {
        alphabets::check_numbers(&alphabet, word, hand.as_bytes());
        // These may be refused, but must not panic.
        let _ = alphabet.score(word);
        let _ = alphabet.lay(word, &hand).map(Iterator::count);
    }
    let (word, hand) = input.split_at(input.len() / 2);
    let _ = alphabet.play_encoded(word, hand);
    let _ = alphabet.bag().map(Iterator::count);
    let _ = (alphabet.to_string(), alphabet.format_whole().to_string());
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    check(input, input);
    check(&sealed(input), input);
    if let [language, edits @ ..] = input {
        check(&sealed(&edited(*language, edits)), input);
    }
});
