//! Which characters are letters of their own, in any alphabet or abugida, and the spellings that make a
//! word the same however it is typed.

use std::collections::BTreeSet;

use tallykit::letters::Alphabet;
use unicode_normalization::UnicodeNormalization;

use crate::cli::letters::parts::Part;

/// The zero-width non-joiner and joiner, which change only how letters are drawn.
const JOINERS: [char; 2] = ['\u{200C}', '\u{200D}'];

/// For each of Unicode's runs of jamo, the first of them, and the letter that a keyboard has for each.
const KEYBOARD: [(char, &str); 3] = [
    ('\u{1100}', "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"),
    ('\u{1161}', "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"),
    ('\u{11A8}', "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"),
];

/// Whether `c` is a mark that makes one letter with the character before it: an accent of Latin, Greek
/// or Cyrillic, or Arabic's madda or hamza. Any other mark is a letter of its own.
pub fn is_an_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36F}' | '\u{483}'..='\u{489}' | '\u{653}'..='\u{655}' | '\u{1AB0}'..='\u{1AFF}' | '\u{1DC0}'..='\u{1DFF}')
}

/// The letters of `text`, each composed.
pub fn letters_of(text: &str) -> Vec<String> {
    let mut letters: Vec<String> = Vec::new();
    for c in text.nfd().filter(|c| !JOINERS.contains(c)) {
        match letters.last_mut() {
            Some(letter) if is_an_accent(c) => letter.push(c),
            _ => letters.push(on_the_keyboard(c).into()),
        }
    }
    letters.iter().map(|letter| letter.nfc().collect()).collect()
}

/// A jamo is the same letter at either end of a syllable.
fn on_the_keyboard(c: char) -> char {
    let letter = |(first, letters): (char, &str)| {
        letters.chars().nth(u32::from(c).checked_sub(first.into())? as usize)
    };
    KEYBOARD.into_iter().find_map(letter).unwrap_or(c)
}

/// The spellings that `table` needs, so that each way to type its letters gives the same tiles. The
/// library itself sees to case, to Latin, Greek and Cyrillic, and to Hangul's syllables.
pub fn spellings(table: &Alphabet, has_joiners: bool) -> Vec<Part> {
    let names: Vec<_> = table.tiles().map(|tile| tile.to_string()).collect();
    let is_in_a_tile: BTreeSet<_> = names.iter().flat_map(|name| name.nfd()).collect();
    let is_european = |c: &char| *c < '\u{530}' || ('\u{1E00}'..='\u{1FFF}').contains(c);
    let has_other_scripts = !is_in_a_tile.iter().all(is_european);
    let mut forms: BTreeSet<String> = names.iter().map(|name| name.nfd().collect()).collect();
    forms.extend(names.iter().map(|name| name.nfc().collect()));
    if has_other_scripts {
        let is_made_of_tiles =
            |c: &char| c.nfd().all(|part| is_in_a_tile.contains(&on_the_keyboard(part)));
        let others = ('\u{530}'..=char::MAX).filter(|c| !('가'..='힣').contains(c));
        forms.extend(others.filter(is_made_of_tiles).map(String::from));
    }
    if has_joiners || has_other_scripts {
        forms.extend(JOINERS.map(String::from));
    }

    let split =
        |text: &str| Some(table.split(text).ok()?.map(|tile| tile.to_string()).collect::<Vec<_>>());
    let mut spellings = Vec::new();
    for letters in forms {
        if let Some(tiles) = split(&letters_of(&letters).concat())
            && split(&letters).as_ref() != Some(&tiles)
            && tiles.len().max(letters.chars().count()) <= 3
        {
            spellings.push(Part::Spelling { letters, tiles });
        }
    }
    spellings
}

pub fn has_a_joiner(text: &str) -> bool {
    text.contains(JOINERS)
}
