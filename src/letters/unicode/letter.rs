//! What counts as one letter: case and decomposed forms are folded away here.

use super::accents::{self, Accents, is_accent};
use super::marks::MARKS;
use super::{case, hangul};
use crate::text::{self, Text};

/// With more than this, `Accents` might have no room for the letter's own accents.
const MAX_TYPED_ACCENTS: usize = 7;

/// The letters of a text, composed and in lower case. An accent that no letter can take follows its
/// letter on its own. Direction marks after a letter are skipped.
#[derive(Clone, Copy)]
pub struct Letters<'a> {
    /// The unread text. It does not move past a letter until all of its accents have been returned.
    pub text: Text<'a>,
    /// How many characters of that letter have been returned: the letter itself, then loose accents.
    returned: u8,
    /// Which of its own accents that letter gives up, as `accents::loosen` takes them. With any, a
    /// Hangul syllable is its jamo.
    loosened: u8,
    /// Whether I pairs with ı and İ with i, as in Turkish.
    dotless_i: bool,
}

impl<'a> Letters<'a> {
    #[inline]
    pub fn new(text: Text<'a>, dotless_i: bool) -> Self {
        Self { text, returned: 0, loosened: 0, dotless_i }
    }

    /// The same text, with its next letter taken apart in each way that there is. The ways that keep
    /// more of the letter together come first.
    pub fn ways_to_take_apart(self) -> impl Iterator<Item = Self> {
        // No letter has more than three accents of its own.
        let ways: &[u8] =
            if (self.returned, self.loosened) == (0, 0) { &[4, 2, 1, 6, 5, 3, 7] } else { &[] };
        ways.iter().map(move |&loosened| Self { loosened, ..self })
    }

    /// The byte offset of the next character. For an accent that was typed as part of a composed
    /// letter, it is the offset of that letter.
    pub fn index(mut self) -> usize {
        let (mut typed, letter_index) = (self.text, self.text.index());
        if self.returned == 0 {
            return letter_index;
        }
        let accent = self.next();
        typed.next();
        typed.eat_while(|c| Some(c) != accent && (is_accent(c) || is_direction_mark(c)));
        if typed.peek() == accent { typed.index() } else { letter_index }
    }

    /// The slow path of `next`, for a `typed` letter that may have accents at the start of `rest`. It
    /// returns the next character and the iterator's new state.
    #[inline(never)]
    fn next_with_accents(mut self, typed: char, mut rest: Text<'a>) -> (char, Self) {
        // Most such letters have one accent, and so need no sorting.
        let mut after = rest;
        if let Some(accent) = after.next()
            && !may_start_with_a_mark(after)
            && !self.dotless_i
            && self.loosened == 0
            && let Some(letter) = accents::compose(fold(typed), accent)
        {
            return (letter, Self { text: after, ..self });
        }
        let mut accents = Accents::EMPTY;
        loop {
            rest.eat_while(is_direction_mark);
            let Some(accent) =
                rest.peek().filter(|&c| is_accent(c) && accents.len() < MAX_TYPED_ACCENTS)
            else {
                break;
            };
            accents::add(&mut accents, accent);
            rest.next();
        }
        let mut letter = self.with_accents(typed, &mut accents);
        if self.loosened != 0 {
            letter = loosen(letter, self.loosened, &mut accents);
        }
        let next = match usize::from(self.returned) {
            0 => letter,
            returned => accents.get(returned - 1).copied().unwrap_or(letter),
        };
        if usize::from(self.returned) < accents.len() {
            self.returned += 1;
        } else {
            (self.text, self.returned, self.loosened) = (rest, 0, 0);
        }
        (next, self)
    }

    /// Composes the `typed` letter with the `accents` that it can take, and leaves the others there.
    fn with_accents(&self, typed: char, accents: &mut Accents) -> char {
        let mut letter = fold(typed);
        let mut has_a_dot = typed != 'I';
        if let [accent] = **accents
            && let Some(composed) = accents::compose(letter, accent)
        {
            letter = composed;
            accents.clear();
        } else if !accents.is_empty() {
            let bare = accents::take_apart(letter, accents);
            if self.dotless_i && bare == 'i' && accents::remove_dot(accents) {
                has_a_dot = true;
            }
            letter = accents::put_together(bare, accents);
        }
        match letter {
            'İ' if self.dotless_i => 'i',
            'i' if self.dotless_i && !has_a_dot => 'ı',
            _ => letter,
        }
    }
}

impl Iterator for Letters<'_> {
    type Item = char;

    #[inline]
    fn next(&mut self) -> Option<char> {
        let mut rest = self.text;
        let typed = rest.next()?;
        if may_start_with_a_mark(rest)
            || self.loosened != 0
            || self.dotless_i && matches!(typed, 'I' | 'İ')
        {
            let letter;
            (letter, *self) = self.next_with_accents(typed, rest);
            return Some(letter);
        }
        self.text = rest;
        Some(fold(typed))
    }
}

/// The first part of `letter`. Its other parts go before the characters that are `loose` after it.
fn loosen(letter: char, which: u8, loose: &mut Accents) -> char {
    let Some((first, vowel, last)) = hangul::jamo_of(letter) else {
        return accents::loosen(letter, which, loose);
    };
    if let Some(last) = last {
        loose.insert(0, last);
    }
    loose.insert(0, vowel);
    first
}

/// Every accent and direction mark starts with one of these bytes.
#[inline]
fn may_start_with_a_mark(text: Text) -> bool {
    matches!(text.peek_byte(), Some(0xCC | 0xCD | 0xD2 | 0xD8 | 0xE2))
}

/// A faster `Letters` for text with no combining accent or direction mark. It stops early at one of
/// those, and the caller must then discard what it has read.
#[cfg(not(size_build))]
#[derive(Clone, Copy)]
pub struct Unaccented<'a> {
    bytes: &'a [u8],
    dotless_i: bool,
}

#[cfg(not(size_build))]
impl<'a> Unaccented<'a> {
    pub fn new(bytes: &'a [u8], dotless_i: bool) -> Self {
        Self { bytes, dotless_i }
    }

    pub fn is_empty(self) -> bool {
        self.bytes.is_empty()
    }
}

#[cfg(not(size_build))]
impl Iterator for Unaccented<'_> {
    type Item = char;

    // For the speed of word scoring: a call for each letter takes about a quarter more instructions.
    #[inline(always)]
    fn next(&mut self) -> Option<char> {
        let (typed, rest) = text::decode(self.bytes)?;
        let letter = match typed {
            'I' if self.dotless_i => 'ı',
            'İ' if self.dotless_i => 'i',
            _ => match fold_common(typed) {
                Some(letter) => letter,
                None if is_accent(typed) || is_direction_mark(typed) => return None,
                None => fold_by_table(typed),
            },
        };
        self.bytes = rest;
        Some(letter)
    }
}

/// Whether a tile or a spelling could contain `c`, which must be folded, and not a sign or a space.
pub fn can_be_in_a_name(c: char) -> bool {
    let is_a_sign = c < '\u{A0}' && !matches!(c, 'a'..='z' | '\'' | '.' | '-');
    !is_a_sign && !is_space(c) && fold(c) == c
}

/// The capital that `Letters` reads as `letter`, or `letter` if there is none.
pub fn capital(letter: char, dotless_i: bool) -> char {
    match letter {
        'i' if dotless_i => 'İ',
        'ı' => 'I',
        'ß' => 'ẞ',
        // Georgian has capitals only for headings.
        'ა'..='ჿ' => letter,
        _ => {
            let upper = case::to_upper(letter);
            if fold(upper) == letter { upper } else { letter }
        }
    }
}

/// Whether `c` is a combining mark. Alphabetic ones, such as most vowel signs, may be left out.
pub fn is_mark(c: char) -> bool {
    c >= '\u{300}' && MARKS.iter().any(|&(first, last)| (first..=last).contains(&c))
}

/// Whether `c` is one of the invisible marks that editors put around right-to-left text.
pub fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

pub fn is_space(c: char) -> bool {
    text::is_space(c) || is_direction_mark(c)
}

pub fn is_capital(c: char) -> bool {
    case::to_lower(c) != c
}

/// Whether `c` has no upper or lower case, like a mark or a joiner.
pub fn has_no_case(c: char) -> bool {
    !is_capital(c) && case::to_upper(c) == c
}

#[inline]
fn fold(c: char) -> char {
    fold_common(c).unwrap_or_else(|| fold_by_table(c))
}

/// Folds the most common letters without searching Unicode's table. Any other is `None`.
#[inline]
fn fold_common(c: char) -> Option<char> {
    match c {
        '\0'..='\x7F' => Some(c.to_ascii_lowercase()),
        'ß'..='ÿ' | 'ά'..='ώ' | 'а'..='џ' if c != 'ς' => Some(c),
        'À'..='Ö' | 'Ø'..='Þ' | 'Α'..='Ρ' | 'Σ'..='Ϋ' | 'А'..='Я' => {
            char::from_u32(c as u32 + 32)
        }
        // In these runs, each capital is just before its small letter.
        #[cfg(not(size_build))]
        'Ā'..='į' | 'Ŋ'..='ŷ' | 'Ґ'..='ҿ' => char::from_u32(c as u32 | 1),
        #[cfg(not(size_build))]
        'Ĺ'..='ň' | 'Ź'..='ž' => char::from_u32((c as u32).next_multiple_of(2)),
        // Unicode lowers İ to two code points, so it stays as it is until the alphabet decides.
        'İ' => Some(c),
        _ => None,
    }
}

fn fold_by_table(c: char) -> char {
    match case::to_lower(c) {
        'ς' => 'σ',
        '’' | 'ʼ' => '\'',
        // Unicode has two code points for each of these.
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

#[cfg(test)]
mod tests {
    extern crate std;

    use std::string::String;
    use std::vec::Vec;

    use unicode_normalization::UnicodeNormalization;

    use super::super::compositions::COMPOSITIONS;
    use super::*;

    fn letters(text: impl IntoIterator<Item = char>) -> Vec<char> {
        let text: String = text.into_iter().collect();
        Letters::new(Text::new(text.as_bytes()), false).collect()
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
    fn the_common_letters_fold_as_the_table_has_them() {
        for c in ('\0'..'\u{600}').filter(|&c| c != 'İ') {
            assert_eq!(fold(c), fold_by_table(c), "{c}");
        }
    }

    #[test]
    fn text_that_is_canonically_equal_reads_the_same() {
        let mut random = fastrand::Rng::with_seed(1);
        let blocks = ['a'..='\u{24F}', '\u{370}'..='\u{52F}', '\u{1E00}'..='\u{1FFF}'];
        let bases = blocks.into_iter().flatten().filter(|&c| c.is_lowercase() && fold(c) == c);
        let usual: Vec<_> = COMPOSITIONS.iter().map(|&(accent, _)| accent).collect();
        let all: Vec<_> = ('\0'..'\u{500}').filter(|&c| is_accent(c)).collect();
        for base in bases.flat_map(|base| [base; 20]) {
            let mut typed = Vec::from([base]);
            for _ in 0..random.usize(1..=2) {
                let accents = if random.u8(..4) > 0 { &usual } else { &all };
                typed.push(*random.choice(accents).unwrap());
            }
            let (composed, read) = (typed.iter().copied().nfc(), letters(typed.clone()));
            assert_eq!(letters(typed.iter().copied().nfd()), read, "{typed:?}");
            assert_eq!(letters(composed.clone()), read, "{typed:?}");
            assert!(read[0] == 'İ' || composed.eq(read), "{typed:?}");
        }
    }

    #[test]
    fn every_combining_mark_may_be_part_of_a_tile() {
        for c in '\0'..=char::MAX {
            let is_combining = unicode_normalization::char::is_combining_mark(c);
            assert!(
                if is_combining { is_mark(c) || c.is_alphabetic() } else { !is_mark(c) },
                "{c:?}"
            );
        }
    }

    #[test]
    fn a_capital_reads_as_its_letter() {
        for letter in ('\0'..=char::MAX).map(fold).filter(|&letter| letter != 'ı') {
            assert_eq!(fold(capital(letter, false)), letter);
        }
        assert_eq!(['ǆ', 'ΐ', 'µ', 'ა'].map(|letter| capital(letter, false)), ['Ǆ', 'ΐ', 'µ', 'ა']);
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
