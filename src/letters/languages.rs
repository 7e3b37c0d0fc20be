//! The built-in languages: one text file each in `languages/`, which `build.rs` reads and saves.

use super::saved::SavedAlphabet;
use super::{Alphabet, Cause, Error};
use crate::LANGUAGES;
use crate::division::each;

/// A language's codes, with the main one first, and its saved alphabet.
type Language = (&'static [&'static str], &'static [u8]);

impl Alphabet {
    /// A built-in alphabet. The code may be in either case, and have a region or an encoding: `no`,
    /// `nb-NO`, `de_DE.UTF-8`. A full code is tried before its language alone.
    pub fn for_language(code: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut alphabet = Self::EMPTY;
        Self::saved_language(code.as_ref()).map_err(Error::whole)?.fill(&mut alphabet);
        Ok(alphabet)
    }

    /// The code of each built-in language, in alphabetical order.
    pub fn languages() -> impl Iterator<Item = &'static str> + Clone {
        each(LANGUAGES).filter_map(|(codes, ..)| codes.first().copied())
    }

    pub(crate) fn saved_language(code: &[u8]) -> Result<SavedAlphabet<'static>, Cause> {
        SavedAlphabet::check(find(LANGUAGES, code).ok_or(Cause::UnknownLanguage)?.1)
    }
}

/// The language with the longest code that `code` starts with. Only whole parts of a code match, so
/// `pt-BRA` finds `pt` and not `pt-BR`.
fn find<'a>(languages: &'a [Language], code: &[u8]) -> Option<&'a Language> {
    let plain = |&byte: &u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
    let starts_it = |known: &&str| {
        code.split_at_checked(known.len()).is_some_and(|(start, rest)| {
            start.iter().map(plain).eq(known.as_bytes().iter().map(plain))
                && matches!(rest, [] | [b'-' | b'_' | b'.' | b'@', ..])
        })
    };
    let length =
        |language: &Language| language.0.iter().copied().filter(starts_it).map(str::len).max();
    each(languages).filter(|it| length(it).is_some()).max_by_key(|it| length(it))
}

#[test]
fn a_full_code_is_tried_first() {
    let languages: &[Language] = &[(&["pt-BR"], b"Brazil"), (&["pt"], b"Portugal")];
    let codes = ["pt_br.UTF-8", "pt-BR", "pt-BRA", "pt-PT", "pt@euro", "PT"];
    let found =
        codes.map(|code| str::from_utf8(find(languages, code.as_bytes()).unwrap().1).unwrap());
    assert_eq!(found, ["Brazil", "Brazil", "Portugal", "Portugal", "Portugal", "Portugal"]);
}
