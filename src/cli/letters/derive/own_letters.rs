//! Finds a language's letters in its words, when there is no table to name them.

use std::collections::HashMap;

use tallykit::letters::{Alphabet, Item};

use super::scripts::{self, is_an_accent};

/// The most different characters that are remembered, so that memory stays bounded. Hangul has 11,172.
const MOST_CHARACTERS: usize = 20_000;

#[derive(Default)]
pub struct OwnLetters {
    /// Each letter and named tile. Its number is its index here.
    pub letters: Vec<Letter>,
    numbers_by_name: HashMap<String, usize>,
    /// The numbers of the letters in each character, keyed by it and its accents as they were typed.
    numbers_by_character: HashMap<String, Vec<usize>>,
    /// The letters and the number of each tile of `--tiles`, with the longest first.
    named: Vec<(Vec<usize>, usize)>,
    pub has_joiners: bool,
}

pub struct Letter {
    /// It is in lower case, apart from I and İ.
    pub name: String,
    can_be_a_tile: bool,
    /// Whether it is kept however rare it is.
    pub is_named: bool,
}

impl OwnLetters {
    pub fn new(named: &str) -> Result<Self, String> {
        let mut letters = Self::default();
        for typed in named.split([' ', ',']).filter(|typed| !typed.is_empty()) {
            letters.name_tile(typed).map_err(|why| format!("--tiles: {why}"))?;
        }
        Ok(letters)
    }

    fn name_tile(&mut self, typed: &str) -> Result<(), String> {
        let name = tile_name(&scripts::letters_of(typed).concat())
            .ok_or_else(|| format!("\"{typed}\" is not a tile of one to three letters"))?;
        let number = self.number_of(name, true);
        self.letters[number].is_named = true;
        // A capital I has a number of its own, so a tile with an i is looked for in both cases.
        for form in [typed.replace('I', "i"), typed.replace('i', "I")] {
            let mut letters = Vec::new();
            self.read_letters(&form, &mut letters)?;
            if letters.len() > 1 || form == typed {
                self.named.push((letters, number));
            }
        }
        self.named.sort_by_key(|(letters, _)| std::cmp::Reverse(letters.len()));
        Ok(())
    }

    /// Fills `found` with the tiles of a row of a sheet, where several characters are one tile.
    /// Returns whether it has tiles.
    pub fn look_up(&mut self, typed: &str, found: &mut Vec<usize>) -> Result<bool, String> {
        found.clear();
        let is_several = typed.chars().filter(|&c| !is_an_accent(c)).count() > 1;
        match tile_name(typed) {
            Some(name) if is_several => found.push(self.number_of(name, true)),
            Some(_) => self.read_letters(typed, found)?,
            None => {}
        }
        Ok(!found.is_empty())
    }

    /// Fills `found` with the numbers of `word`'s tiles. It stops at a character that cannot be a
    /// tile, and returns that.
    pub fn split(&mut self, word: &str, found: &mut Vec<usize>) -> Result<Option<&str>, String> {
        for part in word.split('|') {
            let mut index = found.len();
            self.read_letters(part, found)?;
            while index < found.len() {
                let named = self.named.iter().find(|(it, _)| found[index..].starts_with(it));
                if let Some((letters, number)) = named {
                    found.splice(index..index + letters.len(), [*number]);
                } else if !self.letters[found[index]].can_be_a_tile {
                    return Ok(Some(&self.letters[found[index]].name));
                }
                index += 1;
            }
        }
        Ok(None)
    }

    /// Adds the number of each letter of `text`.
    fn read_letters(&mut self, text: &str, found: &mut Vec<usize>) -> Result<(), String> {
        let mut start = 0;
        for (end, next) in text.char_indices().skip(1).chain([(text.len(), ' ')]) {
            if end > start && !is_an_accent(next) {
                match self.numbers_by_character.get(&text[start..end]) {
                    Some(numbers) => found.extend(numbers),
                    None => found.extend(self.learn(&text[start..end])?),
                }
                start = end;
            }
        }
        Ok(())
    }

    fn learn(&mut self, character: &str) -> Result<Vec<usize>, String> {
        if self.numbers_by_character.len() == MOST_CHARACTERS {
            return Err(format!(
                "there are over {MOST_CHARACTERS} different characters, far too many for an alphabet"
            ));
        }
        self.has_joiners |= scripts::has_a_joiner(character);
        let mut numbers = Vec::new();
        for letter in scripts::letters_of(character) {
            numbers.push(match (&*letter, tile_name(&letter)) {
                // Only the whole list shows whether I is the capital of i or of ı.
                ("I" | "İ", _) => self.number_of(letter, true),
                // An apostrophe is punctuation, unless `--tiles` names it.
                ("'" | "’" | "ʼ", _) => self.number_of("'".into(), false),
                (_, Some(name)) => self.number_of(name, true),
                (_, None) => self.number_of(letter, false),
            });
        }
        self.numbers_by_character.insert(character.into(), numbers.clone());
        Ok(numbers)
    }

    fn number_of(&mut self, name: String, can_be_a_tile: bool) -> usize {
        *self.numbers_by_name.entry(name.clone()).or_insert_with(|| {
            self.letters.push(Letter { name, can_be_a_tile, is_named: false });
            self.letters.len() - 1
        })
    }
}

/// `typed` as the library writes it, if it can be one tile.
fn tile_name(typed: &str) -> Option<String> {
    if typed
        .contains(|c: char| c.is_whitespace() || (c.is_ascii() && !c.is_alphabetic() && c != '\''))
    {
        return None;
    }
    let table =
        Alphabet::from_items(&[Item::Tile { letters: typed, points: 1, count: None }]).ok()?;
    table.get(typed).map(|tile| tile.to_string())
}
