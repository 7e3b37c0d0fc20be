//! Chooses which of the letters that were found get a tile.

use std::collections::{BTreeMap, BTreeSet};

use tallykit::letters::{Alphabet, Tile};
use unicode_normalization::UnicodeNormalization;

use super::own_letters::OwnLetters;
use super::scripts;
use crate::cli::console::{Console, Stop};
use crate::cli::letters::parts::{self, Part};

/// A letter needs this share to get a tile: one in 5,000.
const LEAST_SHARE: f64 = 0.0002;

/// How often each letter is used, by its name.
type Amounts = BTreeMap<String, f64>;

/// Returns a table of the letters that earn a tile, and the uses of each. It notes the letters that
/// do not. `uses` is indexed by the numbers that `own` gave out.
pub fn choose(
    own: &OwnLetters,
    uses: &[f64],
    console: &Console,
) -> Result<(Alphabet, Vec<f64>), Stop> {
    let least = LEAST_SHARE * uses.iter().sum::<f64>();
    let (mut amounts, named) = add_up(own, uses, least);
    let earns_a_tile = |name: &String, amount: f64| amount >= least || named.contains(name);
    if amounts.iter().filter(|it| earns_a_tile(it.0, *it.1)).count() > Alphabet::MAX_TILES {
        let whole = amounts.clone();
        amounts = take_apart(whole.clone(), &named);
        if amounts != whole {
            console
                .remark("there are too many letters for a tile each, so their marks are tiles")?;
        }
    }

    let mut found: Vec<_> =
        amounts.iter().filter(|it| *it.1 > 0.0 || named.contains(it.0)).collect();
    found.sort_by(|a, b| named.contains(b.0).cmp(&named.contains(a.0)).then(b.1.total_cmp(a.1)));
    let earned = found.iter().filter(|it| earns_a_tile(it.0, *it.1)).count();
    let names: Vec<_> = found.iter().map(|it| it.0.as_str()).collect();
    let kept = earned.min(Alphabet::MAX_TILES);
    let rare = if named.is_empty() {
        "too rare for a tile, unless named in --tiles"
    } else {
        "too rare for a tile"
    };
    let limit = format!("past the limit of {} tiles, so left without one", Alphabet::MAX_TILES);
    for (names, why) in [(&names[kept..earned], &*limit), (&names[earned..], rare)] {
        // The console shortens a long note, so the letters are split over several.
        for names in names.chunks(50) {
            console.remark(&format!("{why}: {}", names.join(" ")))?;
        }
    }

    let tile = |name: &&str| Part::Tile { letters: (*name).into(), points: 1, count: None };
    let mut all: Vec<_> = names[..kept].iter().map(tile).collect();
    all.extend(scripts::spellings(&parts::build_new(&all)?, own.has_joiners));
    let table = parts::build_new(&all)?;
    let amount = |tile: Tile| amounts.get(&tile.to_string()).copied().unwrap_or(0.0);
    let amounts = table.tiles().map(amount).collect();
    Ok((table, amounts))
}

/// The uses of each letter, and the names that `--tiles` gave. A capital I is ı if ı or İ has `least` uses.
fn add_up(own: &OwnLetters, uses: &[f64], least: f64) -> (Amounts, BTreeSet<String>) {
    let is_turkic = |name: &str| matches!(name, "ı" | "İ");
    let has_dotless_i =
        own.letters.iter().zip(uses).any(|(it, &amount)| is_turkic(&it.name) && amount >= least);
    let (mut amounts, mut named) = (Amounts::new(), BTreeSet::new());
    for (number, letter) in own.letters.iter().enumerate() {
        let name = match &*letter.name {
            "I" if has_dotless_i => "ı",
            "I" | "İ" => "i",
            name => name,
        };
        *amounts.entry(name.into()).or_default() += uses.get(number).unwrap_or(&0.0);
        if letter.is_named {
            named.insert(name.into());
        }
    }
    (amounts, named)
}

/// Counts each letter as its base and its marks, unless it is `named`.
fn take_apart(whole: Amounts, named: &BTreeSet<String>) -> Amounts {
    let mut amounts = Amounts::new();
    for (name, amount) in whole {
        let is_one_letter = scripts::letters_of(&name).len() == 1;
        let parts = if is_one_letter && !named.contains(&name) {
            name.nfd().map(String::from).collect()
        } else {
            vec![name]
        };
        for part in parts {
            *amounts.entry(part).or_default() += amount;
        }
    }
    amounts
}
