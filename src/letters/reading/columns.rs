//! What a column holds, judging by its name.

use super::cells;
use super::tokens::{DIGIT, PADDING, SINGLE_QUOTE};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq)]
pub enum ColumnRole {
    Letters,
    Points,
    Count,
    /// Counts, unless another column has them.
    Copies,
    /// Either counts or row numbers. Only the column's cells can tell which.
    CountOrRowNumber,
    /// Numbers that are neither points nor counts.
    Statistic,
    Other,
    Unnamed,
}

#[rustfmt::skip]
const NAMES: [(ColumnRole, &[&str]); 6] = [
    (ColumnRole::Letters, &["letter", "tile"]),
    (ColumnRole::Points, &["point", "value", "score"]),
    (ColumnRole::Count, &[
        "count", "amount", "distribution", "qty", "quantity", "quantities", "frequency",
        "frequencies",
    ]),
    (ColumnRole::Copies, &["copies", "number of tile", "tile count"]),
    (ColumnRole::CountOrRowNumber, &["number", "no", "no.", "nr", "nr.", "num"]),
    (ColumnRole::Statistic, &[
        "occurrence", "occurence", "freq", "percent", "percentage", "share", "id", "index", "row",
        "rank",
    ]),
];

impl ColumnRole {
    /// The role of the column under `heading`. A number may follow the name, as in `Letter 2`.
    pub fn of(mut heading: Text) -> Self {
        if cells::is_empty(heading) {
            return Self::Unnamed;
        }
        heading.eat_tokens(PADDING | SINGLE_QUOTE);
        for (role, names) in NAMES {
            for name in names {
                let mut rest = heading;
                if rest.eat_keyword(name) && rest.has_only(PADDING | SINGLE_QUOTE | DIGIT) {
                    return role;
                }
            }
        }
        if heading.any(|c| c == '%') { Self::Statistic } else { Self::Other }
    }
}

/// The role of each column, if `line` is taken for a header.
pub fn roles(line: Text<'_>) -> impl Iterator<Item = ColumnRole> {
    cells::split(line, cells::delimiter_of(line)).map(ColumnRole::of)
}

/// Whether a column of these `values` holds counts rather than row numbers. Row numbers never repeat,
/// and seldom skip unless they are in order. A bag of many letters has two with the same count.
pub fn are_counts(values: impl Iterator<Item = Option<i32>>) -> bool {
    let mut seen = [false; 256];
    let (mut rows, mut least, mut most, mut repeats) = (0, i32::MAX, 0, false);
    let mut rises = true;
    for value in values {
        let Some(value) = value else { return false };
        let Some(is_seen) = seen.get_mut(value as usize) else { return false };
        repeats |= *is_seen;
        *is_seen = true;
        rows += 1;
        rises &= value >= most;
        least = least.min(value);
        most = most.max(value);
    }
    repeats || (most - least >= rows && rows < if rises { 8 } else { 16 })
}
