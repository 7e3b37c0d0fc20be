//! Everything that `score` forgives in a file, and the words that it knows.
//!
//! - Any line end, a byte-order mark, and quotes or odd spaces around a cell.
//! - Cells separated by tabs, semicolons, bars or commas, and words by any of those or by spaces.
//! - Titles, rules, `#` and `//` comments, empty rows and rows of totals, each with a note.
//! - A ` # comment` after the balls, and a finished game's own score after them.
//! - Headings in any case, singular or plural, numbered from 0 or 1, and with any punctuation.
//! - A row that does not follow its header, and more balls than the header has columns.
//! - A zero or a dash in the box that a strike leaves empty.
//! - Pin counts separated by dashes, in square brackets, or written as `7.0`.
//! - A label with no colon or quotes, if the words show where it ends. This is the only guess.

/// The delimiters between cells. Those that are least likely to mean something else come first.
pub const DELIMITERS: [u8; 4] = *b"\t;|,";

/// Whether `c` is ignored around a word.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '"' | '“' | '”' | '„' | '«' | '»' | '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}

/// Whether `c` separates two words.
pub fn is_gap(c: char) -> bool {
    matches!(c, ',' | ';' | '|') || is_padding(c)
}

/// What a rule across a table is drawn with.
pub const RULE_CHARACTERS: &str = "-=+:_*─–—";

/// Labels of the row in which a spreadsheet adds up its columns.
pub const SUMS: &[&str] = &["total", "totals", "sum", "average"];

/// What a box may hold when no ball was due in it.
pub const NO_BALL: &[&str] = &["", "0", "0.0", "-", "NA", "N/A", "n/a", "null", "NULL", "NaN"];

/// Balls that are spelled out, or missing. With a capital, one may be in a name such as `Gutter Gang`.
pub const SPELLED_OUT: &[&str] =
    &["strike", "spare", "foul", "miss", "gutter", "null", "n/a", "N/A", "NaN"];

// The words of headings.
pub const NAME_WORDS: &[&str] = &["name", "bowler", "player", "label"];
pub const NUMBER_WORDS: &[&str] =
    &["id", "no", "number", "lane", "week", "day", "date", "year", "team", "seat"];
pub const TOTAL_WORDS: &[&str] = &["total", "final"];
pub const OTHER_TOTAL_WORDS: &[&str] =
    &["handicap", "hcp", "hdcp", "max", "series", "team", "running", "strike", "spare"];
pub const STATISTIC_WORDS: &[&str] = &["strike", "spare", "split", "open", "foul", "gutter"];
pub const GAME_WORDS: &[&str] = &["game", "g", "score", "result", "pin", "count", "per", "by"];
pub const FRAME_WORDS: &[&str] = &["frame", "fr", "f"];
pub const BALL_WORDS: &[&str] = &["ball", "roll", "throw", "shot", "mark", "line"];
pub const BALL_INITIALS: &[&str] = &["b", "r", "t"];
pub const FILL_WORDS: &[&str] = &["fill", "bonus"];
pub const ORDINALS: [&str; 3] = ["first", "second", "third"];

/// The keys of a JSON object that hold its rolls, and its label.
pub const ROLL_KEYS: &[&str] = &["rolls", "balls", "throws", "frames", "games"];
pub const LABEL_KEYS: &[&str] = &["date", "team", "name", "bowler", "player", "label"];
