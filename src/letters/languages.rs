//! The built-in languages: one file each in `languages/`, which `build.rs` lists.

use super::{Alphabet, Cause, Error};

/// Each language's codes, its own first, and its legacy text.
const LANGUAGES: &[(&[&str], &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Alphabet {
    /// A built-in alphabet. The code may be in either case and have a region: `no`, `NO`, `nb-NO`.
    pub fn for_language(code: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::parse(text_of(code.as_ref())?)
    }

    /// The code of each built-in language, in alphabetical order.
    pub fn languages() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().filter_map(|(codes, _)| codes.first().copied())
    }
}

/// The legacy text of the language with this code.
pub(crate) fn text_of(code: &[u8]) -> Result<&'static [u8], Error> {
    let language = code.iter().take_while(|byte| !matches!(byte, b'-' | b'_'));
    let is_it = |known: &&str| language.clone().map(u8::to_ascii_lowercase).eq(known.bytes());
    let found = LANGUAGES.iter().find(|(codes, _)| codes.iter().any(is_it));
    found.map(|(_, text)| text.as_bytes()).ok_or(Error::whole(Cause::UnknownLanguage))
}
