//! What a column holds, by its name.

use super::names::eat_name;
use super::quotes::{is_gap, is_padding};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Letters,
    Points,
    Count,
    /// Counts or the numbers of the rows. Only its cells can tell which.
    Number,
    /// Numbers that are neither points nor counts.
    Statistic,
    Other,
    Unnamed,
}

const NAMES: [(Column, &str); 5] = [
    (Column::Letters, "letter,tile"),
    (Column::Points, "point,value,score"),
    (Column::Count, "count,amount,distribution,qty,quantity,quantities,frequency,frequencies"),
    (Column::Number, "number,no,no.,nr,nr.,num,copies,number of tile,tile count"),
    (Column::Statistic, "occurrence,occurence,freq,percent,percentage,share,id,index,row,rank"),
];

impl Column {
    pub fn named(mut heading: Text) -> Self {
        if heading.clone().all(is_gap) {
            return Self::Unnamed;
        }
        heading.eat_while(is_padding);
        for (column, names) in NAMES {
            let mut names = Text::new(names.as_bytes());
            while let Some(name) = names.word(|c| c == ',') {
                let mut rest = heading;
                if eat_name(&mut rest, name) && rest.all(|c| is_padding(c) || c.is_ascii_digit()) {
                    return column;
                }
            }
        }
        if heading.any(|c| c == '%') { Self::Statistic } else { Self::Other }
    }
}

/// Whether a column of these `values` holds counts. Rows are numbered with no repeat, and mostly with
/// no gap, while a bag of more than a few letters has two with the same count.
pub fn are_counts(values: impl Iterator<Item = Option<i32>>) -> bool {
    let mut is_seen = [false; 256];
    let (mut rows, mut least, mut most, mut repeats) = (0, i32::MAX, 0, false);
    for value in values {
        let Some(value) = value else { return false };
        let Some(is_seen) = is_seen.get_mut(value as usize) else { return false };
        repeats |= core::mem::replace(is_seen, true);
        (rows, least, most) = (rows + 1, least.min(value), most.max(value));
    }
    repeats || (rows < 8 && most - least >= rows)
}
