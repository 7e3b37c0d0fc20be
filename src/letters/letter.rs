//! What counts as one letter: case and decomposed forms are folded away here.

use super::compositions::COMPOSITIONS;
use crate::text::Text;

/// Consumes one letter with its combining marks, and returns it composed and in lower case.
///
/// With `dotless_i`, I pairs with ı and İ with i, as in Turkish.
#[inline]
pub fn read(text: &mut Text, dotless_i: bool) -> Option<char> {
    let typed = text.next()?;
    let (mut letter, mut bare) = (fold(typed), true);
    loop {
        if dotless_i && letter == 'İ' {
            letter = 'i';
        }
        // Every combining mark starts with one of two bytes.
        let Some(0xCC | 0xCD) = text.peek_byte() else { break };
        let Some(marked) = text.peek().and_then(|mark| compose(letter, mark)) else { break };
        (letter, bare) = (marked, false);
        text.next();
    }
    Some(if dotless_i && typed == 'I' && bare { 'ı' } else { letter })
}

pub fn is_mark(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36F}')
}

/// `char::is_uppercase`, without its bounds check.
pub fn is_capital(c: char) -> bool {
    c.to_lowercase().next() != Some(c)
}

#[inline]
fn fold(c: char) -> char {
    match c {
        '\0'..='\x7F' => c.to_ascii_lowercase(),
        // The commonest small letters, which need no search of Unicode's table.
        'ß'..='ÿ' | 'ά'..='ρ' | 'σ'..='ώ' | 'а'..='џ' => c,
        // Unicode lowers İ to two code points, so it stays as it is until the alphabet decides.
        'İ' => c,
        _ => fold_by_table(c),
    }
}

fn fold_by_table(c: char) -> char {
    match c.to_lowercase().next().unwrap_or(c) {
        'ς' => 'σ',
        '’' => '\'',
        // Unicode has each of these twice.
        '\u{374}' => '\u{2B9}',
        '\u{387}' => '·',
        '\u{1F71}' => 'ά',
        '\u{1F73}' => 'έ',
        '\u{1F75}' => 'ή',
        '\u{1F77}' => 'ί',
        '\u{1F79}' => 'ό',
        '\u{1F7B}' => 'ύ',
        '\u{1F7D}' => 'ώ',
        '\u{1FBE}' => 'ι',
        '\u{1FD3}' => 'ΐ',
        '\u{1FE3}' => 'ΰ',
        lower => lower,
    }
}

fn compose(letter: char, mark: char) -> Option<char> {
    let (_, pairs) = COMPOSITIONS.iter().find(|(found, _)| *found == mark)?;
    let mut pairs = Text::new(pairs.as_bytes()).filter(|&c| c != ' ');
    loop {
        let (without, with) = (pairs.next()?, pairs.next()?);
        if without == letter {
            return Some(with);
        }
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::string::String;
    use std::vec::Vec;

    use unicode_normalization::UnicodeNormalization;

    use super::*;

    fn letters(text: impl IntoIterator<Item = char>) -> Vec<char> {
        let text: String = text.into_iter().collect();
        let mut text = Text::new(text.as_bytes());
        core::iter::from_fn(|| read(&mut text, false)).collect()
    }

    #[test]
    fn every_form_of_a_latin_greek_or_cyrillic_letter_reads_the_same() {
        let blocks = ['A'..='\u{24F}', '\u{370}'..='\u{52F}', '\u{1E00}'..='\u{1FFF}'];
        let signs = ['\u{387}', '\u{2126}', '\u{212A}', '\u{212B}'];
        for c in blocks.into_iter().flatten().filter(|c| c.is_alphabetic()).chain(signs) {
            let expected: Vec<_> = match c {
                'İ' => ['İ'].into(),
                'ς' => ['σ'].into(),
                _ => c.to_lowercase().nfc().collect(),
            };
            assert_eq!(letters([c]), expected, "{c}");
            assert_eq!(letters(c.nfd()), expected, "{c} decomposed");
        }
    }

    #[test]
    fn the_table_composes_nothing_that_unicode_does_not() {
        for (mark, pairs) in COMPOSITIONS {
            for pair in pairs.split(' ').filter(|&pair| pair != "iİ") {
                let [without, with] = pair.chars().collect::<Vec<_>>()[..] else {
                    panic!("{pair}")
                };
                assert!([without, *mark].into_iter().nfc().eq([with]), "{pair}");
            }
        }
    }
}
