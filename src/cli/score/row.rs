//! One row of a file: something to pass over, or a game.

use super::balls::Notation;
use super::cells::is_gap;
use super::header::{self, Header};
use super::label;
use super::reading::Reading;
use super::word::is_year;

/// Labels of the row in which a spreadsheet adds up its columns.
const SUMS: [&str; 4] = ["total", "totals", "sum", "average"];

pub enum Row {
    Empty,
    /// What kind of row it is.
    PassedOver(&'static str),
    Header(Header),
    Game(Reading),
}

impl Row {
    pub fn read(row: &str, notation: Notation, header: Option<&Header>) -> Self {
        const NO_BALLS: Row = Row::PassedOver("a title, or a row with no balls");
        let content = row.trim_matches(is_gap);
        if content.is_empty() {
            return Self::Empty;
        } else if content.starts_with('#') || content.starts_with("//") {
            return Self::PassedOver("a comment");
        } else if is_a_heading(content, row, notation) {
            return Header::read(row).map_or(NO_BALLS, Self::Header);
        }
        let reading = Reading::of_row(row, notation, header);
        match &reading.game {
            _ if SUMS.contains(&&*reading.label.to_lowercase()) => {
                Self::PassedOver("a row of totals")
            }
            Ok(game) if game.to_string().is_empty() => NO_BALLS,
            _ => Self::Game(reading),
        }
    }
}

fn is_a_heading(content: &str, row: &str, notation: Notation) -> bool {
    // A date such as `3/4/26` is also marks, and with no full year it is read as marks.
    let has_a_year = row.split(|c: char| !c.is_ascii_digit()).any(is_year);
    let is_a_rule = content.len() > 2 && content.chars().all(|c| c == '-' || is_gap(c));
    (has_a_year || notation.read(row).is_err())
        && (is_a_rule || label::is_title(row, notation.rules) || header::is_numbered(row))
}
