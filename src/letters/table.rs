//! The 26-entry table: small, fast, and made at compile time if you like.

use super::error::Subject;
use super::{Cause, Error, Place, Tile};
use crate::text;

/// The points of each letter from `a` to `z`. A letter may have none, which is not the same as zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LetterTable([Option<u8>; 26]);

/// Turns legacy groups, each a score and the letters that have it, into a table.
///
/// Letters are A to Z in either case, with nothing between them. Scores are 0 to 255.
///
/// ```
/// use tallykit::letters::{self, LetterTable};
///
/// // Made by the compiler, so it can live in flash.
/// const TABLE: LetterTable = match letters::transform(&[(1, "AEIOU"), (10, "QZ")]) {
///     Ok(table) => table,
///     Err(_) => panic!("bad letter data"),
/// };
/// assert_eq!(TABLE.get('q'), Some(10));
/// assert_eq!(TABLE.get('b'), None);
/// ```
pub const fn transform(groups: &[(i32, &str)]) -> Result<LetterTable, Error> {
    let mut table = LetterTable::EMPTY;
    let mut rest = groups;
    while let [(score, letters), later @ ..] = rest {
        if let Err(error) = table.add_group(groups.len() - rest.len(), *score, letters.as_bytes()) {
            return Err(error);
        }
        rest = later;
    }
    Ok(table)
}

impl LetterTable {
    pub(crate) const EMPTY: Self = Self([None; 26]);

    /// The points of `letter`, in either case.
    #[expect(clippy::indexing_slicing, reason = "`get` is not const, and a slot is below 26")]
    pub const fn get(&self, letter: char) -> Option<u8> {
        match slot(letter) {
            Some(slot) => self.0[slot],
            None => None,
        }
    }

    /// The letters that have points, from `a` to `z`.
    pub fn iter(&self) -> impl Iterator<Item = (char, u8)> {
        ('a'..='z').zip(&self.0).filter_map(|(letter, &points)| Some((letter, points?)))
    }

    /// The table itself: entry 0 is `a`.
    pub const fn as_array(&self) -> &[Option<u8>; 26] {
        &self.0
    }

    #[expect(clippy::indexing_slicing, reason = "`get` is not const, and a slot is below 26")]
    pub(crate) const fn add_group(
        &mut self,
        index: usize,
        score: i32,
        mut letters: &[u8],
    ) -> Result<(), Error> {
        let place = Place::Group(index);
        let points @ 0..=255 = score else {
            return Err(Error::new(Cause::ScoreOutOfRange, place, Subject::Score(score)));
        };
        while !letters.is_empty() {
            let Some((letter, rest)) = text::decode(letters) else {
                return Err(Error::new(Cause::NotUtf8, place, Subject::Nothing));
            };
            let Some(slot) = slot(letter) else {
                return Err(Error::new(Cause::OutsideAToZ, place, Subject::Letter(letter)));
            };
            if let Some(earlier) = self.0[slot].replace(points as u8)
                && earlier != points as u8
            {
                let tile =
                    Tile { name: [letter.to_ascii_lowercase() as u32, 0, 0], points: earlier };
                return Err(Error::new(Cause::TwoScores, place, Subject::Tile(tile, letter)));
            }
            letters = rest;
        }
        Ok(())
    }
}

/// Where `letter` is in a table.
const fn slot(letter: char) -> Option<usize> {
    match letter {
        'A'..='Z' => Some(letter as usize - 'A' as usize),
        'a'..='z' => Some(letter as usize - 'a' as usize),
        _ => None,
    }
}
