//! Deciding which form a text is in.

use super::lines::{self, uncommented};
use super::number::Number;
use super::rows::RowLayout;
use super::tokens::GAP;
use super::{blanks, cells, names, pairs};
use crate::text::Text;

/// A header is read again for each row, so only this many bytes of one count.
const MAX_HEADER_LENGTH: usize = 1024;

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Groups,
    Entries,
    /// Entries such as `d 2`. In a text of any other form, such a line is a title.
    SpacedEntries,
    Rows(RowLayout<'a>),
}

impl<'a> Form<'a> {
    /// The first group, or the first row under a header, decides. With neither, it is entries.
    pub fn of(text: Text<'a>) -> Self {
        let mut layout: Option<RowLayout> = None;
        let (mut has_entry, mut has_spaced_entry) = (false, false);
        for line in lines::split(text) {
            let row = uncommented(line);
            if let Some(layout) = layout
                && (layout.has_points(row) || layout.has_lost_its_points(row))
            {
                return Self::rows(layout, text);
            }
            let content = lines::content(line);
            if content.and_then(pairs::group).is_some() {
                return Self::Groups;
            }
            layout = RowLayout::from_header(row.until(row.index() + MAX_HEADER_LENGTH)).or(layout);
            let Some(content) = content else { continue };
            has_entry =
                has_entry || pairs::entry(content).is_some_and(|entry| !is_a_phrase(entry.tiles));
            has_spaced_entry = has_spaced_entry || pairs::spaced_entry(content).is_some();
        }
        if has_spaced_entry && !has_entry { Self::SpacedEntries } else { Self::Entries }
    }

    /// The form of a text whose `columns` the caller has named.
    pub fn with_columns(text: Text<'a>, columns: &[&str]) -> Self {
        let mut lines = lines::split(text).map(uncommented);
        let first_row = lines.find(|&line| can_be_the_first_row(line, columns.len()));
        match RowLayout::from_names(columns, first_row.unwrap_or(text)) {
            Some(layout) if !layout.describes_groups => Self::rows(layout, text),
            _ => Self::Groups,
        }
    }

    pub fn layout(self) -> Option<RowLayout<'a>> {
        if let Self::Rows(layout) = self { Some(layout) } else { None }
    }

    fn rows(layout: RowLayout<'a>, text: Text<'a>) -> Self {
        Self::Rows(layout.settle_count(lines::split(text).map(uncommented)))
    }
}

/// Whether `text` is several words rather than tiles, as in the title `Letter values, 2024`.
pub fn is_a_phrase(text: Text) -> bool {
    names::count(text) > 1 && !names::are_tiles(text)
}

/// Whether `line` can be the first row of a table with `width` columns, and so show the delimiter.
fn can_be_the_first_row(line: Text, width: usize) -> bool {
    let is_a_title = cells::are_spaced(line) && line.words(GAP).count() != width;
    let is_short = cells::split(line, cells::delimiter_of(line)).count() < width;
    let is_about_blanks = is_short && blanks::read(line).is_some();
    !is_a_title && !is_about_blanks && line.words(GAP).any(|word| Number::in_cell(word).is_some())
}
