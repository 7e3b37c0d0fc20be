//! The lines that may stand among the rows of a table: a spelling, or the number of blanks.

use super::parts::Part;
use crate::cli::records::is_space;

/// The words of `text`, without the quotes and the delimiters around them.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_space(c) || ",;|\"“”()".contains(c)).filter(|word| !word.is_empty())
}

/// Whether `text` has only words that are short enough for tiles, and at least one.
pub fn could_be_tiles(text: &str) -> bool {
    let is_short = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() <= 3;
    !text.contains(char::is_numeric) && words(text).next().is_some() && words(text).all(is_short)
}

pub fn is_the_blank(word: &str) -> bool {
    matches!(word.to_lowercase().trim_end_matches('s'), "?" | "_" | "blank" | "joker")
}

/// Reads `É È = E`.
pub fn spellings(line: &str) -> Option<Vec<Part>> {
    let (names, tiles) = line.split('#').next()?.split_once('=')?;
    // `sep=;` is a title.
    let stands_for_nothing =
        words(tiles).next().is_none() && names.to_uppercase() == names.to_lowercase();
    let tiles_of = || words(tiles).take(4).map(String::from).collect();
    let spelling = |name: &str| Part::Spelling { letters: name.into(), tiles: tiles_of() };
    (could_be_tiles(names) && (stands_for_nothing || could_be_tiles(tiles)))
        .then(|| words(names).map(spelling).collect())
}

/// Reads `Blank tiles: 2`, `2 jokers (0 points)` or `blank 0 2`. A blank is worth nothing, so a number
/// other than 0 is the count.
pub fn blanks(line: &str) -> Option<Part> {
    let line = line.split(" # ").next()?.to_lowercase().replace([':', '：', '=', '×'], " ");
    let (mut is_named, mut has_zero, mut count, mut follows_count) = (false, false, None, false);
    for word in words(&line) {
        let number = word.trim_start_matches('x').parse::<u8>().ok();
        match (number, word.trim_end_matches('s')) {
            (Some(0), _) => has_zero = true,
            (Some(number), _) if count.is_none() => count = Some(number.into()),
            (None, "point") if !follows_count => {}
            (None, "tile" | "-" | "–") => {}
            _ if is_the_blank(word) => is_named = true,
            (None, "#") if line.contains('0') && !line.contains(char::is_alphabetic) => {
                is_named = true
            }
            _ => return None,
        }
        follows_count = number.is_some_and(|number| number > 0);
    }
    (is_named && (has_zero || count.is_some())).then(|| Part::Tile {
        letters: "?".into(),
        points: 0,
        count,
    })
}
