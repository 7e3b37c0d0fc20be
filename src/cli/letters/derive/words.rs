//! Counts the tiles in a list of words.

use super::tiles::{NoTile, TileSplitter, Uses, add_use};
use crate::cli::console::{Console, Stop};
use crate::cli::input::Input;
use crate::cli::letters::word_list::{Case, WordList};

/// Counts the uses of each tile in the words that a hand of 13 could make.
pub fn count(input: &mut Input, tiles: &mut TileSplitter, console: &Console) -> Result<Uses, Stop> {
    let mut list = WordList::new(input, 2..=13, console);
    let (mut uses, mut in_capitals, mut found) = (Uses::new(), Uses::new(), Vec::new());
    while let Some(word) = list.next_word()? {
        if let Some(NoTile { character }) = tiles.split(&word, &mut found)? {
            list.leave_out(&word, character);
        } else if let Some(case) = list.take(&word, found.len()) {
            for &tile in &found {
                add_use(if case == Case::Lower { &mut uses } else { &mut in_capitals }, tile, 1.0);
            }
        }
    }
    list.finish("counted")?;
    if list.keeps_capitals() {
        for (tile, amount) in in_capitals.into_iter().enumerate() {
            add_use(&mut uses, tile, amount);
        }
    }
    Ok(uses)
}
