//! The built-in languages: one file each in `languages/`, which `build.rs` lists.

use super::{Alphabet, Cause, Error};
use crate::division::each;

/// A language's codes, its own first, its text, and any spellings that it shares with others.
type Language = (&'static [&'static str], &'static str, &'static str);

const LANGUAGES: &[Language] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Alphabet {
    /// A built-in alphabet. The code may be in either case, and have a region or an encoding: `no`,
    /// `nb-NO`, `de_DE.UTF-8`. A full code is tried before its language alone.
    pub fn for_language(code: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut alphabet = Self::EMPTY;
        alphabet.read_language(code.as_ref())?;
        Ok(alphabet)
    }

    /// The code of each built-in language, in alphabetical order.
    pub fn languages() -> impl Iterator<Item = &'static str> + Clone {
        each(LANGUAGES).filter_map(|(codes, ..)| codes.first().copied())
    }

    pub(crate) fn read_language(&mut self, code: &[u8]) -> Result<(), Error> {
        let (_, text, shared) =
            find(LANGUAGES, code).ok_or(Error::whole(Cause::UnknownLanguage))?;
        self.read_text_with(text.as_bytes(), &[], shared.as_bytes())
    }
}

/// The language with the longest code that `code` starts with, in whole parts.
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
    let languages: &[Language] = &[(&["pt-BR"], "Brazil", ""), (&["pt"], "Portugal", "")];
    let codes = ["pt_br.UTF-8", "pt-BR", "pt-BRA", "pt-PT", "pt@euro", "PT"];
    let found = codes.map(|code| find(languages, code.as_bytes()).unwrap().1);
    assert_eq!(found, ["Brazil", "Brazil", "Portugal", "Portugal", "Portugal", "Portugal"]);
}
