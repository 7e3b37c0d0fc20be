//! Reading text with the columns named by the caller, and reporting what was skipped.

use super::lines::{self, line_number};
use super::names::Names;
use super::parser::Parser;
use super::rows::RowLayout;
use super::statement::{ScoredTiles, Statement};
use super::tokens::GAP;
use crate::letters::{Alphabet, Cause, Error};
use crate::text::Text;

/// A part of a text that [`Alphabet::parse_with`] skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Skipped<'a> {
    /// A title, or a line that is all comment.
    Line {
        /// The line, from 1.
        line: u32,
        /// What it says.
        text: &'a str,
    },
    /// A column that holds neither the letters, the points nor the counts.
    Column {
        /// The column, from 0.
        index: usize,
        /// Its name, without any quotes around it. It may be empty.
        name: &'a str,
    },
    /// The count of a row, which is empty though other rows have one. Its tiles have no count.
    EmptyCount {
        /// The line, from 1.
        line: u32,
    },
}

impl Alphabet {
    /// Reads text as [`parse`](Self::parse) does, and on success calls `skipped` with each line,
    /// column and count that was not read. Unless `columns` is empty, it names the columns instead
    /// of a header. A column called `-` is skipped and not reported.
    ///
    /// ```
    /// use tallykit::letters::{Alphabet, Skipped};
    ///
    /// let mut skipped = Vec::new();
    /// let columns = ["letter", "count", "points"];
    /// let alphabet = Alphabet::parse_with("Our tiles\nA,9,1", &columns, |it| skipped.push(it))?;
    /// assert_eq!(alphabet.score("aa"), Ok(2));
    /// assert_eq!(skipped, [Skipped::Line { line: 1, text: "Our tiles" }]);
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn parse_with<'a>(
        text: &'a str,
        columns: &[&'a str],
        mut skipped: impl FnMut(Skipped<'a>),
    ) -> Result<Self, Error> {
        let whole = Text::new(text.as_bytes());
        if !columns.is_empty() {
            let layout =
                RowLayout::from_names(columns, whole).ok_or(Error::whole(Cause::NoHeader))?;
            if layout.repeats_a_role {
                return Err(Error::whole(Cause::TwoColumns));
            }
        }
        let mut alphabet = Self::EMPTY;
        alphabet.read_text(text.as_bytes(), columns)?;

        let statements = Parser::new(whole, columns);
        let layout = statements.form.layout();
        // Each line number is counted from the one before, so that the text is scanned only once.
        let (mut rest, mut line) = (whole, 1);
        let mut line_of = |part: Text| {
            line += line_number(rest, part.index()) - 1;
            rest = rest.starting_at(part.index());
            line
        };
        let has_counts =
            statements.clone().filter_map(Statement::tiles).any(|it| it.count.is_some());
        for statement in statements {
            match statement {
                Statement::Skipped(part) => {
                    skipped(Skipped::Line { line: line_of(part), text: slice(text, part) });
                }
                Statement::Tiles(row) if layout.is_some() && has_counts && lacks_a_count(row) => {
                    skipped(Skipped::EmptyCount { line: line_of(row.tiles) });
                }
                _ => {}
            }
        }
        let Some(layout) = layout else { return Ok(alphabet) };
        for (index, &name) in columns.iter().enumerate() {
            if !layout.reads(index) && !name.chars().all(|c| c == '-') {
                skipped(Skipped::Column { index, name });
            }
        }
        for (index, heading) in layout.headings().enumerate() {
            let mut rows = lines::split(whole.starting_at(layout.start));
            // The heading is one of these cells, so only a column that is all empty goes unreported.
            if !layout.reads(index) && rows.any(|row| layout.filled_cell(row, index).is_some()) {
                let name = slice(text, heading.trim_start(GAP).trim_end(GAP));
                skipped(Skipped::Column { index, name });
            }
        }
        Ok(alphabet)
    }
}

fn lacks_a_count(row: ScoredTiles) -> bool {
    row.count.is_none() && Names::of_tiles(row.tiles, false).flatten().any(|it| it.count.is_none())
}

/// The same characters as `part`, which is a part of `text`.
fn slice<'a>(text: &'a str, part: Text) -> &'a str {
    text.get(part.index()..part.end()).unwrap_or_default()
}
