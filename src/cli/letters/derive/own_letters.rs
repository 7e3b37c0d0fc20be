//! Finds a language's letters in its words, when there is no table to name them.
//!
//! The library decides what a letter is and how it is written. Its answers are cached here.

use std::collections::{BTreeMap, HashMap};

use tallykit::letters::{Alphabet, Error, Item};

/// The most different characters that are remembered, so that memory stays bounded.
const MOST_CHARACTERS: usize = 10_000;

#[derive(Default)]
pub struct OwnLetters {
    /// Each character and named tile, in lower case. Its number is its index here.
    names: Vec<String>,
    can_be_tile: Vec<bool>,
    numbers_of_names: HashMap<String, usize>,
    /// The number of each character, keyed by the character and its combining marks as they were typed.
    numbers: HashMap<String, usize>,
    is_mark: BTreeMap<char, bool>,
    /// The characters and the number of each tile of `--tiles`, with the longest first.
    named: Vec<(Vec<usize>, usize)>,
}

impl OwnLetters {
    pub fn new(named: &str) -> Result<Self, String> {
        let mut letters = Self::default();
        for typed in named.split([' ', ',']).filter(|typed| !typed.is_empty()) {
            letters.name_tile(typed).map_err(|why| format!("--tiles: {why}"))?;
        }
        Ok(letters)
    }

    /// Makes `typed` one tile, which is kept however rare it is.
    fn name_tile(&mut self, typed: &str) -> Result<(), String> {
        let name = tile_name(typed)
            .ok_or_else(|| format!("\"{typed}\" is not a tile of one to three letters"))?;
        let number = self.number_of_name(name, true);
        // A capital I has a number of its own, so a tile with an i is looked for in both cases.
        for form in [typed.replace('I', "i"), typed.replace('i', "I")] {
            let mut characters = Vec::new();
            self.read_characters(&form, &mut characters)?;
            if characters.len() > 1 || form == typed {
                self.named.push((characters, number));
            }
        }
        self.named.sort_by_key(|(characters, _)| std::cmp::Reverse(characters.len()));
        Ok(())
    }

    /// The number of `typed` as a single tile, if it can be one.
    pub fn one_tile(&mut self, typed: &str) -> Result<Option<usize>, String> {
        match tile_name(typed) {
            Some(name) if name.chars().count() > 1 => Ok(Some(self.number_of_name(name, true))),
            Some(_) => self.number_of(typed).map(Some),
            None => Ok(None),
        }
    }

    /// Fills `found` with the numbers of `word`'s tiles. It stops at a character that cannot be a
    /// tile, and returns that.
    pub fn split(&mut self, word: &str, found: &mut Vec<usize>) -> Result<Option<&str>, String> {
        for part in word.split('|') {
            let mut index = found.len();
            self.read_characters(part, found)?;
            while index < found.len() {
                let named = self.named.iter().find(|(it, _)| found[index..].starts_with(it));
                if let Some((characters, number)) = named {
                    found.splice(index..index + characters.len(), [*number]);
                } else if !self.can_be_tile[found[index]] {
                    return Ok(Some(&self.names[found[index]]));
                }
                index += 1;
            }
        }
        Ok(None)
    }

    /// The name of each number, and whether `--tiles` named it.
    pub fn names(&self) -> impl Iterator<Item = (&str, bool)> {
        let is_named = |number| self.named.iter().any(|&(_, it)| it == number);
        self.names.iter().enumerate().map(move |(number, name)| (name.as_str(), is_named(number)))
    }

    /// Adds the number of each character of `text`. A mark belongs to the character before it.
    fn read_characters(&mut self, text: &str, found: &mut Vec<usize>) -> Result<(), String> {
        let mut start = 0;
        for (end, next) in text.char_indices().skip(1).chain([(text.len(), ' ')]) {
            if end > start && !self.is_mark(next) {
                found.push(self.number_of(&text[start..end])?);
                start = end;
            }
        }
        Ok(())
    }

    /// Whether `c` is a combining mark: it may follow a letter in a tile, but cannot be a tile alone.
    fn is_mark(&mut self, c: char) -> bool {
        let ask = || tile_name(&c.to_string()).is_none() && tile_name(&format!("a{c}")).is_some();
        !c.is_ascii() && *self.is_mark.entry(c).or_insert_with(ask)
    }

    fn number_of(&mut self, typed: &str) -> Result<usize, String> {
        if let Some(&number) = self.numbers.get(typed) {
            return Ok(number);
        } else if self.numbers.len() == MOST_CHARACTERS {
            return Err(too_many("thousands of"));
        }
        let number = match (typed, tile_name(typed)) {
            // Only the whole list shows whether I is the capital of i or of ı.
            ("I", _) => self.number_of_name("I".into(), true),
            ("İ" | "I\u{307}", _) => self.number_of_name("İ".into(), true),
            // An apostrophe is punctuation, unless `--tiles` names it.
            ("'" | "’" | "ʼ", _) => self.number_of_name("'".into(), false),
            (_, Some(name)) => self.number_of_name(name, true),
            (_, None) => self.number_of_name(typed.into(), false),
        };
        self.numbers.insert(typed.into(), number);
        Ok(number)
    }

    fn number_of_name(&mut self, name: String, can_be_tile: bool) -> usize {
        if let Some(&number) = self.numbers_of_names.get(&name) {
            return number;
        }
        self.numbers_of_names.insert(name.clone(), self.names.len());
        self.names.push(name);
        self.can_be_tile.push(can_be_tile);
        self.names.len() - 1
    }
}

/// `typed` as the library writes it, if it can be one tile.
fn tile_name(typed: &str) -> Option<String> {
    if typed
        .contains(|c: char| c.is_whitespace() || (c.is_ascii() && !c.is_alphabetic() && c != '\''))
    {
        return None;
    }
    let table = table_of(&[typed]).ok()?;
    table.get(typed).map(|tile| tile.to_string())
}

/// Makes an alphabet of these tiles, with 1 point each as a placeholder.
pub fn table_of(names: &[&str]) -> Result<Alphabet, Error> {
    let items: Vec<_> =
        names.iter().map(|letters| Item::Tile { letters, points: 1, count: None }).collect();
    Alphabet::from_items(&items)
}

pub fn too_many(letters: &str) -> String {
    format!(
        "there are {letters} letters, and an alphabet holds at most {} tiles; \
         give a FILE that names the tiles and spells the other letters with them",
        Alphabet::MAX_TILES
    )
}
