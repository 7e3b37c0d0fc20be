//! Reading text for someone who can name its columns, and wants to know what was not read.

use super::columns::Column;
use super::lines::{line_number, lines, split};
use super::quotes::is_gap;
use super::rows::{Header, is_empty};
use super::statement::Statement;
use crate::letters::{Alphabet, Cause, Error};
use crate::text::Text;

/// A part of a text that [`Alphabet::parse_with`] passed over.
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
        /// Its name, without any quotes round it. It may be empty.
        name: &'a str,
    },
}

impl Alphabet {
    /// Reads text as [`parse`](Self::parse) does, and if it is good, tells `skipped` of each line and
    /// column that was passed over. Unless `columns` is empty, it names the columns in place of a
    /// header. A column called `-` is passed over without a word.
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
            let header = Header::lent(columns, whole).ok_or(Error::whole(Cause::NoHeader))?;
            if header.is_unclear {
                return Err(Error::whole(Cause::TwoColumns));
            }
        }
        let mut alphabet = Self::EMPTY;
        alphabet.read_text_with(text.as_bytes(), columns)?;

        let (lines, header) = lines(whole, columns);
        // Each line is counted from the one before, so that many comments do not take long.
        let (mut rest, mut line) = (whole, 1);
        for read in lines {
            if let Statement::Skipped(part) = read {
                line += line_number(rest, part.index()) - 1;
                rest = rest.starting_at(part.index());
                skipped(Skipped::Line { line, text: slice(text, part) });
            }
        }
        let Some(header) = header else { return Ok(alphabet) };
        for (index, &name) in columns.iter().enumerate() {
            if !header.reads(index) && !name.chars().all(|c| c == '-') {
                skipped(Skipped::Column { index, name });
            }
        }
        for (index, mut name) in header.names().enumerate() {
            let mut rows = split(whole.starting_at(header.start));
            let is_filled = |row| header.cell(row, index).is_some_and(|cell| !is_empty(cell));
            if !header.reads(index)
                && (Column::named(name) != Column::Unnamed || rows.any(is_filled))
            {
                name.eat_while(is_gap);
                skipped(Skipped::Column { index, name: slice(text, name.trim_end(is_gap)) });
            }
        }
        Ok(alphabet)
    }
}

/// The same characters as `part`, which is a part of `text`.
fn slice<'a>(text: &'a str, part: Text) -> &'a str {
    let length: usize = part.map(char::len_utf8).sum();
    text.get(part.index()..part.index() + length).unwrap_or_default()
}
