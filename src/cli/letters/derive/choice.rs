//! Chooses which of the letters that were found get a tile.

use std::collections::BTreeMap;

use tallykit::letters::{Alphabet, Tile};

use super::own_letters::{OwnLetters, table_of, too_many};
use crate::cli::console::{Console, Stop};

/// A letter needs this share to get a tile: one in 5,000.
const LEAST_SHARE: f64 = 0.0002;

/// Returns a table of the letters that earn a tile, and the uses of each. It notes the letters that
/// are too rare. `uses` is indexed by the numbers that `letters` gave out.
pub fn choose(
    letters: &OwnLetters,
    uses: &[f64],
    console: &Console,
) -> Result<(Alphabet, Vec<f64>), Stop> {
    let least = LEAST_SHARE * uses.iter().sum::<f64>();
    let is_turkic = |(name, _)| matches!(name, "ı" | "İ");
    let has_dotless_i =
        letters.names().zip(uses).any(|(it, &amount)| is_turkic(it) && amount >= least);

    let (mut amounts, mut named) = (BTreeMap::new(), Vec::new());
    for (number, (name, is_named)) in letters.names().enumerate() {
        let name = match name {
            "I" if has_dotless_i => "ı",
            "I" | "İ" => "i",
            name => name,
        };
        *amounts.entry(name).or_insert(0.0) += uses.get(number).unwrap_or(&0.0);
        if is_named {
            named.push(name);
        }
    }

    let (mut kept, mut rare) = (Vec::new(), Vec::new());
    for (&name, &amount) in &amounts {
        if amount >= least || named.contains(&name) {
            kept.push(name);
        } else if amount > 0.0 {
            rare.push(name);
        }
    }
    if kept.is_empty() || kept.len() > Alphabet::MAX_TILES {
        return Err(too_many(&(kept.len() + rare.len()).to_string()).into());
    }
    // The console shortens a long note, so the letters are split over several.
    for names in rare.chunks(50) {
        let names = names.join(" ");
        console.remark(&format!("too rare for a tile, unless named in --tiles: {names}"))?;
    }
    let table = table_of(&kept).map_err(|error| error.without_place().to_string())?;
    let amount = |tile: Tile| amounts.get(&*tile.to_string()).copied().unwrap_or(0.0);
    let amounts = table.tiles().map(amount).collect();
    Ok((table, amounts))
}
