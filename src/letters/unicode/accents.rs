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
    /// The first accent of each run of accents that share a class, and that class.
    #[rustfmt::skip]
    const RUNS: &[(char, u8)] = &[
        ('\u{315}', 232), ('\u{316}', 220), ('\u{31A}', 232), ('\u{31B}', 216),
        ('\u{31C}', 220), ('\u{321}', 202), ('\u{323}', 220), ('\u{327}', 202),
        ('\u{329}', 220), ('\u{334}', 1), ('\u{339}', 220), ('\u{33D}', 230),
        ('\u{345}', 240), ('\u{346}', 230), ('\u{347}', 220), ('\u{34A}', 230),
        ('\u{34D}', 220), ('\u{350}', 230), ('\u{353}', 220), ('\u{357}', 230),
        ('\u{358}', 232), ('\u{359}', 220), ('\u{35B}', 230), ('\u{35C}', 233),
        ('\u{35D}', 234), ('\u{35F}', 233), ('\u{360}', 234), ('\u{362}', 233),
        ('\u{363}', 230),
    ];
    let run = RUNS.iter().rfind(|&&(first, _)| first <= accent);
    run.map_or(ABOVE, |&(_, class)| class)
}

/// Adds an accent that was typed after the others.
pub fn add(accents: &mut Accents, typed: char) {
    // Unicode has two ways to write each of these.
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

/// Returns `letter` without its own accents, and adds those to the `accents` that were typed after it.
pub fn take_apart(mut letter: char, accents: &mut Accents) -> char {
    while let Some((without, accent)) = decompose(letter) {
        insert_first_of_its_class(accents, accent);
        letter = without;
    }
    letter
}

/// Takes some of its own accents off `letter`, and adds them to those that are `loose` after it. Bit 0
/// of `which` is the first in Unicode's order.
pub fn loosen(letter: char, which: u8, loose: &mut Accents) -> char {
    let mut own = Accents::EMPTY;
    let bare = take_apart(letter, &mut own);
    let mut kept = Accents::EMPTY;
    for (index, &accent) in own.iter().enumerate().rev() {
        insert_first_of_its_class(
            if which.wrapping_shr(index as u32) & 1 == 1 { loose } else { &mut kept },
            accent,
        );
    }
    let letter = put_together(bare, &mut kept);
    for &accent in kept.iter().rev() {
        insert_first_of_its_class(loose, accent);
    }
    letter
}

fn insert_first_of_its_class(accents: &mut Accents, accent: char) {
    let index = accents.iter().filter(|&&other| class_of(other) < class_of(accent)).count();
    accents.insert(index, accent);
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
            None => {
                // The accent stays, and blocks any later accent of the same class.
                blocked_class = class_of(accent);
                index += 1;
            }
        }
    }
    letter
}

pub fn compose(letter: char, accent: char) -> Option<char> {
    let (_, list) = COMPOSITIONS.iter().find(|(found, _)| *found == accent)?;
    find_pair(list, |without, _| without == letter).map(|(_, with)| with)
}

fn decompose(letter: char) -> Option<(char, char)> {
    if letter.is_ascii() {
        return None;
    }
    for &(accent, list) in COMPOSITIONS {
        if let Some((without, _)) = find_pair(list, |_, with| with == letter) {
            return Some((without, accent));
        }
    }
    None
}

/// The first `wanted` pair in a list from `COMPOSITIONS`: a letter without the accent, and with it.
fn find_pair(list: &str, wanted: impl Fn(char, char) -> bool) -> Option<(char, char)> {
    let mut letters = Text::new(list.as_bytes());
    loop {
        let (without, with) = (letters.next()?, letters.next()?);
        if wanted(without, with) {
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
