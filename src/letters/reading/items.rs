//! Making an alphabet from data that the caller has already taken apart.

use super::filling::check_encoding;
use super::names::{self, Names};
use super::number::Number;
use super::statement::{Origin, ScoredTiles};
use crate::letters::error::Subject;
use crate::letters::unicode::letter;
use crate::letters::{Alphabet, Cause, Error, Place};
use crate::text::Text;

/// One part of an alphabet, for [`Alphabet::from_items`]. Letters may be in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item<'a> {
    /// A tile such as `"CH"`, or the blank, `"?"`.
    Tile {
        /// Its one to three letters. Tiles with the same values may share an item, as in `"D G"`.
        letters: &'a str,
        /// What it is worth, from 0 to 255.
        points: i32,
        /// How many of it the bag holds, from 0 to 255.
        count: Option<i32>,
    },
    /// A group of legacy data, whose letters may run together as in [`Alphabet::from_groups`].
    Group {
        /// Its tiles.
        letters: &'a str,
        /// What each is worth, from 0 to 255.
        points: i32,
    },
    /// Another way to write some tiles, as `ß` stands for S and S.
    Spelling {
        /// Its one to three letters.
        letters: &'a str,
        /// Up to three tiles. Only letters with no case may stand for none.
        tiles: &'a [&'a str],
    },
}

impl<'a> Item<'a> {
    fn scored_tiles(&self) -> Option<ScoredTiles<'a>> {
        match *self {
            Self::Tile { letters, points, count } => Some(ScoredTiles {
                points: Number::given(points),
                tiles: Text::new(letters.as_bytes()),
                count: count.map(Number::given),
                origin: Origin::Item,
            }),
            Self::Group { letters, points } => Some(group(points, letters.as_bytes())),
            Self::Spelling { .. } => None,
        }
    }
}

impl Alphabet {
    /// Makes an alphabet from tiles and spellings, in any order. An error's place is
    /// [`Place::Group`], with the index of the item at fault.
    ///
    /// ```
    /// use tallykit::letters::{Alphabet, Item};
    ///
    /// let alphabet = Alphabet::from_items(&[
    ///     Item::Tile { letters: "S", points: 1, count: Some(7) },
    ///     Item::Tile { letters: "?", points: 0, count: Some(2) },
    ///     Item::Spelling { letters: "ß", tiles: &["S", "S"] },
    /// ])?;
    /// assert_eq!((alphabet.score("ß"), alphabet.bag()?.count()), (Ok(2), 9));
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn from_items(items: &[Item<'_>]) -> Result<Self, Error> {
        let mut alphabet = Self::EMPTY;
        alphabet.add_lists(items.iter().map(Item::scored_tiles))?;
        for (index, item) in items.iter().enumerate() {
            if let Item::Spelling { letters, tiles } = *item {
                alphabet.add_given_spelling(letters, tiles).map_err(in_group(index))?;
            }
        }
        alphabet.finish()?;
        Ok(alphabet)
    }

    /// Fills an empty alphabet from groups, each a score and a list of tiles.
    pub(crate) fn read_groups<'a>(
        &mut self,
        groups: impl Iterator<Item = (i32, &'a [u8])> + Clone,
    ) -> Result<(), Error> {
        self.add_lists(groups.map(|(points, tiles)| Some(group(points, tiles))))?;
        self.finish()
    }

    /// Adds the tiles of each item. An item that has none is `None`, and keeps its index.
    fn add_lists<'a>(
        &mut self,
        lists: impl Iterator<Item = Option<ScoredTiles<'a>>> + Clone,
    ) -> Result<(), Error> {
        let lists = lists.enumerate().filter_map(|(index, scored)| Some((index, scored?)));
        let together = self.survey(lists.clone().map(|(_, scored)| scored));
        for (index, scored) in lists.clone() {
            check_encoding(scored.tiles).map_err(in_group(index))?;
            if scored.origin == Origin::Item && !names::has_any(scored.tiles) {
                return Err(Error::new(Cause::NotALetter, Place::Group(index), Subject::Nothing));
            }
            self.add_tiles(scored, together).map_err(in_group(index))?;
        }
        for (index, scored) in lists {
            self.check_group(scored, together).map_err(in_group(index))?;
        }
        Ok(())
    }

    fn add_given_spelling(&mut self, letters: &str, tiles: &[&str]) -> Result<(), Error> {
        let dotless_i = self.has_dotless_i();
        let spelling = Names::one_spelling(Text::new(letters.as_bytes()), dotless_i)?;
        if tiles.is_empty() && !letters.chars().all(letter::has_no_case) {
            return Err(spelling.refuse(Cause::BadSpelling));
        }
        let tiles = tiles.iter().map(|tile| Names::one_tile(Text::new(tile.as_bytes()), dotless_i));
        self.add_spelling_of(spelling, tiles)
    }
}

fn group(points: i32, tiles: &[u8]) -> ScoredTiles<'_> {
    let (points, tiles) = (Number::given(points), Text::new(tiles));
    ScoredTiles { points, tiles, count: None, origin: Origin::Group }
}

fn in_group(index: usize) -> impl Fn(Error) -> Error {
    move |error| error.placed(Place::Group(index))
}
