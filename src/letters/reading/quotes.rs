//! Telling apostrophes, which may be part of a tile, from quotation marks.

use super::tokens::{DELIMITER, DIRECTION_MARK, DOUBLE_QUOTE, GAP, OPENING_QUOTE, SINGLE_QUOTE};
use crate::text::Text;

/// One item of a list, with the quotes that are around it.
#[derive(Clone, Copy)]
pub struct ListItem<'a> {
    pub whole: Text<'a>,
    /// The item without the single quote at either end.
    pub inside: Text<'a>,
    /// Whether it starts with a single quote.
    pub opens: bool,
    /// Whether it ends with a single quote, other than the one that it starts with.
    pub closes: bool,
    /// Whether it has double quotes of its own, as `"NG'"` has.
    pub is_double_quoted: bool,
    /// Whether a comma, a semicolon or a tab comes before it.
    pub starts_a_cell: bool,
}

impl<'a> ListItem<'a> {
    pub fn read(list: &mut Text<'a>) -> Option<Self> {
        let gap = list.eat_tokens(GAP);
        // A direction mark between two letters does not split a tile.
        let whole = list.eat_until(GAP & !DIRECTION_MARK);
        if whole.is_empty() {
            return None;
        }
        let mut inside = whole.trim_end(DIRECTION_MARK);
        let opens = inside.eat_token(SINGLE_QUOTE);
        let closes = inside.eat_last_token(SINGLE_QUOTE);
        let is_double_quoted = gap.ends_with(DOUBLE_QUOTE) && list.starts_with(DOUBLE_QUOTE);
        let starts_a_cell = gap.has(DELIMITER);
        Some(Self { whole, inside, opens, closes, is_double_quoted, starts_a_cell })
    }

    pub fn is_a_lone_quote(&self) -> bool {
        self.opens && !self.closes && self.inside.is_empty()
    }
}

/// Whether `list` uses single quotes as quotation marks. If so, one without a partner is unclear.
pub fn has_quotation_marks(mut list: Text) -> bool {
    let (mut has_opening, mut has_closing, mut has_lone_quote) = (false, false, false);
    while let Some(item) = ListItem::read(&mut list) {
        if item.whole.has(OPENING_QUOTE) || (item.opens && item.closes) {
            return true;
        }
        if item.is_double_quoted {
            continue;
        }
        if item.is_a_lone_quote() {
            // It may close any earlier quote. With none before it, it is taken for an apostrophe.
            if has_opening || has_lone_quote {
                return true;
            }
            has_lone_quote = true;
        } else {
            has_opening |= item.opens;
            has_closing |= item.closes;
        }
    }
    has_opening && has_closing
}

/// `line` without its single quotes, if it has just one pair and they are around all of it.
pub fn unwrapped(line: Text<'_>) -> Text<'_> {
    let mut inside = line.trim_end(GAP);
    let is_wrapped = inside.eat_token(SINGLE_QUOTE) && inside.eat_last_token(SINGLE_QUOTE);
    if is_wrapped && !inside.has(SINGLE_QUOTE) { inside } else { line }
}
