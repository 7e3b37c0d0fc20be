//! A letter with its combining accents, in the one form that Unicode calls composed.

use super::compositions::COMPOSITIONS;
use crate::list::{Item, List};
use crate::text::Text;

/// Accents in Unicode's order. There is room for eight that are typed, and a letter's own three.
pub type Accents = List<char, 11>;

const DOT_ABOVE: char = '\u{307}';
const ABOVE: u8 = 230;

impl Item for char {
    const ZERO: Self = '\0';
}

/// Whether `c` is a combining mark of Latin, Greek or Cyrillic.
pub fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{34E}' | '\u{350}'..='\u{36F}' | '\u{483}'..='\u{487}')
}

/// Unicode's combining class, which says where on its letter an accent sits. Accents of different
/// classes may be typed in either order.
fn class_of(accent: char) -> u8 {
    /// The first accent of each run with one class, less U+0300, and that class.
    #[rustfmt::skip]
    const RUNS: &[(u8, u8)] = &[
        (0x15, 232), (0x16, 220), (0x1A, 232), (0x1B, 216), (0x1C, 220), (0x21, 202), (0x23, 220),
        (0x27, 202), (0x29, 220), (0x34, 1), (0x39, 220), (0x3D, 230), (0x45, 240), (0x46, 230),
        (0x47, 220), (0x4A, 230), (0x4D, 220), (0x50, 230), (0x53, 220), (0x57, 230), (0x58, 232),
        (0x59, 220), (0x5B, 230), (0x5C, 233), (0x5D, 234), (0x5F, 233), (0x60, 234), (0x62, 233),
        (0x63, 230),
    ];
    let run = RUNS.iter().rfind(|&&(first, _)| 0x300 + u32::from(first) <= accent.into());
    run.map_or(ABOVE, |&(_, class)| class)
}

/// Adds an accent that was typed after the others.
pub fn add(accents: &mut Accents, typed: char) {
    // Unicode has each of these twice.
    let accent = match typed {
        '\u{340}' => '\u{300}',
        '\u{341}' => '\u{301}',
        '\u{343}' => '\u{313}',
        '\u{344}' => {
            insert_in_order(accents, '\u{308}');
            '\u{301}'
        }
        _ => typed,
    };
    insert_in_order(accents, accent);
}

fn insert_in_order(accents: &mut Accents, accent: char) {
    let index = accents.iter().filter(|&&other| class_of(other) <= class_of(accent)).count();
    accents.insert(index, accent);
}

/// `letter` without its own accents, which go among the `accents` that were typed after it.
pub fn take_apart(mut letter: char, accents: &mut Accents) -> char {
    while let Some((without, accent)) = decompose(letter) {
        let index = accents.iter().filter(|&&other| class_of(other) < class_of(accent)).count();
        accents.insert(index, accent);
        letter = without;
    }
    letter
}

/// Takes out a dot that would sit right on top of the letter, and says whether there was one.
pub fn remove_dot(accents: &mut Accents) -> bool {
    let index = accents.iter().filter(|&&other| class_of(other) < ABOVE).count();
    let has_dot = accents.get(index) == Some(&DOT_ABOVE);
    if has_dot {
        accents.remove(index);
    }
    has_dot
}

/// `letter` with each accent that it can take. The others stay in `accents`.
pub fn put_together(mut letter: char, accents: &mut Accents) -> char {
    let (mut index, mut blocked_class) = (0, 0);
    while let Some(&accent) = accents.get(index) {
        match compose(letter, accent).filter(|_| class_of(accent) != blocked_class) {
            Some(composed) => {
                letter = composed;
                accents.remove(index);
            }
            // It stands between the letter and any later accent on the same side.
            None => (index, blocked_class) = (index + 1, class_of(accent)),
        }
    }
    letter
}

pub fn compose(letter: char, accent: char) -> Option<char> {
    let (_, list) = COMPOSITIONS.iter().find(|(found, _)| *found == accent)?;
    find_pair(list, letter, false).map(|(_, with)| with)
}

fn decompose(letter: char) -> Option<(char, char)> {
    if letter.is_ascii() {
        return None;
    }
    COMPOSITIONS.iter().find_map(|&(accent, list)| Some((find_pair(list, letter, true)?.0, accent)))
}

/// The pair of a letter without and with an accent, in which `letter` is the first or the second.
fn find_pair(list: &str, letter: char, is_second: bool) -> Option<(char, char)> {
    let mut letters = Text::new(list.as_bytes());
    loop {
        let (without, with) = (letters.next()?, letters.next()?);
        if letter == if is_second { with } else { without } {
            return Some((without, with));
        }
        letters.next(); // The space after each pair.
    }
}

#[test]
fn the_classes_are_unicodes() {
    for accent in ('\0'..=char::MAX).filter(|&c| is_accent(c)) {
        assert_eq!(
            class_of(accent),
            unicode_normalization::char::canonical_combining_class(accent)
        );
    }
}
