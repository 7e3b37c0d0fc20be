//! An alphabet as bytes.

use tallykit::letters::{Alphabet, Cause};

use crate::fixtures::{fixture, sealed};

fn saved(alphabet: &Alphabet) -> Vec<u8> {
    let mut buffer = [0; Alphabet::MAX_SAVE_LENGTH];
    let length = alphabet.save(&mut buffer).unwrap();
    buffer[..length].to_vec()
}

fn cause(bytes: &[u8]) -> Option<Cause> {
    Alphabet::load(bytes).err().map(|error| error.cause())
}

#[test]
fn format_3_loads_for_ever() {
    for text in [
        "a: 1 ×9\nch: 5\ns: 1 ×0\n?: 0 ×2\nß = S S\n\u{200C} =",
        "\u{200C} =\nẞ = s s\n0: ? ×2\n5: \"CH\"\n1: S ×0, A ×9",
    ] {
        let alphabet = Alphabet::parse(text).unwrap();
        assert_eq!(saved(&alphabet), fixture("alphabet"));
        assert_eq!(Alphabet::load(&fixture("alphabet")), Ok(alphabet));
    }
}

#[test]
fn each_built_in_language_is_its_text_in_a_few_hundred_bytes() {
    for code in Alphabet::languages() {
        let alphabet = Alphabet::for_language(code).unwrap();
        assert!(saved(&alphabet).len() < 500, "{code}");
        assert_eq!(Alphabet::parse(alphabet.format_whole().to_string()).as_ref(), Ok(&alphabet));
        assert_eq!(Alphabet::load(&saved(&alphabet)), Ok(alphabet));
    }
}

#[test]
fn the_largest_alphabet_fits_its_buffer() {
    let name = |index: u32| char::from_u32(0x20000 + index).unwrap().to_string().repeat(3);
    let mut text: String = (0..64).map(|index| format!("{}: 255 ×255\n", name(index))).collect();
    text.extend((64..160).map(|index| format!("{} = {1} {1} {1}\n", name(index), name(1))));
    let alphabet = Alphabet::parse(text).unwrap();
    assert_eq!(saved(&alphabet).len(), 9 + 64 * 15 + 96 * 16);
    assert_eq!(alphabet.save(&mut [0; 99]).unwrap_err().cause(), Cause::BufferTooSmall);
    assert_eq!(Alphabet::load(&saved(&alphabet)), Ok(alphabet));
}

#[test]
fn bytes_that_are_no_alphabet_are_refused() {
    let bytes = fixture("alphabet");
    for bit in 0..(bytes.len() - 4) * 8 {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_eq!([cause(&flipped), cause(&bytes[..bit / 8])], [Some(Cause::DamagedSave); 2]);
        let resealed = sealed(&flipped[..bytes.len() - 4]);
        assert!(Alphabet::load(&resealed).ok().is_none_or(|other| saved(&other) == resealed));
    }
    assert_eq!(cause(&sealed(b"TA\x04")), Some(Cause::NewerVersion));
    assert_eq!(cause(&fixture("match")), Some(Cause::InvalidSave));
    // No tile, a capital, a repeat, a spelling of a spelling, and blanks that are not known.
    for body in [
        &b"\0\0"[..],
        b"\0\0\x01A\x01",
        b"\0\0\x01a\x01\x01a\x01",
        b"\0\0\x01a\x01\x51b\x01",
        b"\0\x02\x01a\x01",
    ] {
        assert_eq!(cause(&sealed(&[b"TA\x03", body].concat())), Some(Cause::InvalidSave));
    }
}
