//! Adds the spellings that a table lacks, so that a word has the same tiles composed and decomposed.

use std::collections::BTreeSet;

use tallykit::letters::Alphabet;
use unicode_normalization::UnicodeNormalization;

/// Completes `table`, and notes each line that its file needs or that it cannot have.
pub fn complete(mut table: Alphabet, notes: &mut Vec<String>) -> Alphabet {
    for (form, model) in pairs(&table) {
        let Some(tiles) = split(&table, &model) else { continue };
        if split(&table, &form).as_ref() == Some(&tiles) {
            continue;
        }
        // The two sides of the line look alike, so a comment tells them apart.
        let codes: Vec<_> = form.chars().map(|c| format!("U+{:04X}", u32::from(c))).collect();
        let codes = codes.join(" ");
        let line = format!("{form} = {} # {codes}", tiles.join(" ")).replace('\'', "ʼ");
        match Alphabet::parse(format!("{}{line}", table.format_whole())) {
            Ok(longer) => {
                table = longer;
                notes.push(format!(
                    "for the library to score composed and decomposed words alike, add this line: {line}"
                ));
            }
            Err(error) => notes.push(format!(
                "{model} scores differently typed as {codes}, which cannot be made a spelling: {}",
                error.without_place()
            )),
        }
    }
    table
}

/// Each way to type the table's letters, with the equivalent text whose tiles it should have.
fn pairs(table: &Alphabet) -> Vec<(String, String)> {
    let tiles: Vec<_> = table.blank_choices().map(|tile| tile.to_string()).collect();
    let spellings = table.spellings().map(|it| it.letters().collect());
    let mut pairs = Vec::new();
    for name in tiles.iter().cloned().chain(spellings) {
        pairs.push((name.nfd().collect(), name.clone()));
        pairs.push((name.nfc().collect(), name));
    }
    // These come last, since the spellings above may change how their parts are split.
    let in_a_tile: BTreeSet<_> = tiles.iter().flat_map(|name| name.nfd()).collect();
    for c in '\u{530}'..'\u{20000}' {
        if c.nfd().count() > 1 && c.nfd().all(|part| in_a_tile.contains(&part)) {
            pairs.push((c.into(), c.nfd().collect()));
        }
    }
    pairs
}

/// Unlike `Alphabet::split`, it takes the letters whose count is 0.
fn split(table: &Alphabet, text: &str) -> Option<Vec<String>> {
    table.encode(text).ok()?.map(|number| Some(table.decode_tile(number)?.to_string())).collect()
}
