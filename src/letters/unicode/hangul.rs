//! A Hangul syllable as its jamo, which Unicode calls the same text.

use crate::division::divide;

const VOWELS: u32 = 21;
/// The first of these is no final consonant at all.
const FINALS: u32 = 28;

/// The first consonant of `syllable`, its vowel, and any final consonant. `None` if it is no syllable.
pub fn jamo_of(syllable: char) -> Option<(char, char, Option<char>)> {
    if !('가'..='힣').contains(&syllable) {
        return None;
    }
    let (open, last) = divide(u32::from(syllable) - u32::from('가'), FINALS);
    let (first, vowel) = divide(open, VOWELS);
    let last = char::from_u32(0x11A7 + last).filter(|_| last > 0);
    Some((char::from_u32(0x1100 + first)?, char::from_u32(0x1161 + vowel)?, last))
}

#[test]
fn the_jamo_are_unicodes() {
    use unicode_normalization::UnicodeNormalization;

    for syllable in '가'..='힣' {
        let (first, vowel, last) = jamo_of(syllable).unwrap();
        assert!(syllable.nfd().eq([first, vowel].into_iter().chain(last)), "{syllable}");
    }
    assert_eq!([jamo_of('\u{ABFF}'), jamo_of('\u{D7A4}')], [None, None]);
}
