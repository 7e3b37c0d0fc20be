//! Rows under a header that names their columns, as a spreadsheet saves them.

use super::columns::{self, ColumnRole};
use super::number::Number;
use super::statement::{Blanks, Origin, ScoredTiles, Statement};
use super::tokens::{GAP, HASH, Kinds, WHITE_SPACE};
use super::{blanks, cells, names, stray};
use crate::letters::Cause;
use crate::text::Text;

/// Which column holds what. Columns are counted from 0.
#[derive(Clone, Copy)]
pub struct RowLayout<'a> {
    /// The line that names the columns, unless the caller named them.
    pub header: Option<Text<'a>>,
    /// The byte offset of the header, or else of the first row.
    pub start: usize,
    delimiter: Kinds,
    letters: usize,
    points: usize,
    count: Option<usize>,
    /// The last column with a name such as `No`, which may hold the counts.
    possible_count: Option<usize>,
    first_named: usize,
    last_named: usize,
    /// Whether two columns have the same role.
    pub repeats_a_role: bool,
    /// Whether the names are like `Score;Letters`. The lines under those are read as groups.
    pub describes_groups: bool,
}

impl<'a> RowLayout<'a> {
    /// The layout that `line` gives, if it names the letters and the points.
    pub fn from_header(line: Text<'a>) -> Option<Self> {
        let layout = Self::new(&mut columns::roles(line), line)?;
        (!layout.describes_groups).then_some(Self { header: Some(line), ..layout })
    }

    /// The layout of rows such as `first_row`, if the caller's `names` have the letters and the points.
    pub fn from_names(names: &[&str], first_row: Text) -> Option<Self> {
        let role = |name: &&str| match ColumnRole::of(Text::new(name.as_bytes())) {
            ColumnRole::Unnamed => ColumnRole::Other,
            role => role,
        };
        Self::new(&mut names.iter().map(role), first_row)
    }

    fn new(roles: &mut dyn Iterator<Item = ColumnRole>, first_line: Text) -> Option<Self> {
        let (mut letters, mut points, mut count, mut possible_count) = (None, None, None, None);
        let (mut first_named, mut last_named, mut repeats_a_role) = (None, 0, false);
        let mut copies = None;
        let delimiter = cells::delimiter_of(first_line);
        let mut describes_groups = delimiter != WHITE_SPACE;
        for (column, role) in roles.enumerate() {
            match role {
                ColumnRole::Unnamed => continue,
                ColumnRole::Letters if letters.is_none() => letters = Some(column),
                ColumnRole::Points if points.is_none() => points = Some(column),
                ColumnRole::Count if count.is_none() => count = Some(column),
                ColumnRole::Letters | ColumnRole::Points | ColumnRole::Count => {
                    repeats_a_role = true;
                }
                ColumnRole::Copies => copies = Some(column),
                ColumnRole::CountOrRowNumber => possible_count = Some(column),
                ColumnRole::Statistic | ColumnRole::Other => {}
            }
            if first_named.is_none() {
                first_named = Some(column);
            } else if role != ColumnRole::Letters {
                describes_groups = false;
            }
            last_named = column;
        }
        Some(Self {
            header: None,
            start: first_line.index(),
            delimiter,
            letters: letters?,
            points: points?,
            count: count.or(copies),
            possible_count,
            first_named: first_named?,
            last_named,
            repeats_a_role,
            describes_groups,
        })
    }

    /// Takes the counts from a column such as `No`, if no other has them and its values look right.
    pub fn settle_count<'b>(mut self, lines: impl Iterator<Item = Text<'b>>) -> Self {
        if let (None, Some(column)) = (self.count, self.possible_count) {
            let rows = lines.filter(|&line| line.index() >= self.start && self.has_points(line));
            let cells = rows.filter_map(|row| self.filled_cell(row, column));
            if columns::are_counts(cells.map(|cell| Number::in_cell(cell)?.value)) {
                self.count = Some(column);
            }
        }
        self
    }

    /// The cells of the header.
    pub fn headings(&self) -> impl Iterator<Item = Text<'a>> {
        self.header.into_iter().flat_map(|line| cells::split(line, self.delimiter))
    }

    pub fn reads(&self, column: usize) -> bool {
        column == self.letters || column == self.points || Some(column) == self.count
    }

    pub fn filled_cell<'b>(&self, line: Text<'b>, column: usize) -> Option<Text<'b>> {
        self.cell(line, column).filter(|&cell| !cells::is_empty(cell))
    }

    /// Whether `line` has a number in the column of points.
    pub fn has_points(&self, line: Text) -> bool {
        self.cell(line, self.points).and_then(Number::in_cell).is_some()
    }

    /// Whether `line` is a row whose points are missing, so that its count could be taken for them.
    pub fn has_lost_its_points(&self, line: Text) -> bool {
        self.last_named - self.first_named > 1
            && self.cell(line, self.points).is_some_and(cells::is_empty)
            && self.cell(line, self.letters).is_some_and(names::are_tiles)
    }

    /// Reads a short row of blanks, or a row worth 0 whose letter is `#` or nothing.
    pub fn blanks<'b>(&self, line: Text<'b>) -> Option<Blanks<'b>> {
        let (Some(count), Some(points)) =
            (self.cell(line, self.count?), self.cell(line, self.points))
        else {
            return blanks::read(line);
        };
        let is_blanks = self.cell(line, self.letters)?.has_only(HASH | GAP)
            && Number::in_cell(points)?.value == Some(0)
            && self.cell_past_the_names(line).is_none();
        is_blanks.then_some(Blanks { line, count: Some(Number::in_cell(count)?) })
    }

    /// Reads `line` as a row, unless it has neither tiles nor points in their columns.
    pub fn row<'b>(&self, line: Text<'b>) -> Option<Statement<'b>> {
        let tiles = self.cell(line, self.letters)?;
        if !self.has_points(line) && !names::are_tiles(tiles) {
            return None;
        }
        if stray::is_a_total(tiles) {
            return Some(Statement::Fault(tiles.index(), Cause::StrayWord));
        }
        Some(match self.scored_tiles(line, tiles) {
            Ok(scored) => Statement::Tiles(scored),
            Err(part) => Statement::Fault(part.index(), Cause::UnreadableLine),
        })
    }

    /// What a row says of its `tiles`, or else the part of it that cannot be read.
    fn scored_tiles<'b>(
        &self,
        row: Text<'b>,
        mut tiles: Text<'b>,
    ) -> Result<ScoredTiles<'b>, Text<'b>> {
        // The rest of a quoted cell would be mistaken for more rows.
        if cells::has_unclosed_quote(row) {
            return Err(row);
        }
        // Only tiles may continue past the last column.
        if self.letters == self.last_named {
            tiles = row.starting_at(tiles.index());
        } else if let Some(cell) = self.cell_past_the_names(row) {
            return Err(cell);
        }
        if let Some(cell) = self.text_under_no_name(row) {
            return Err(cell);
        }
        let number =
            |cell| Number::in_cell(cell).unwrap_or(Number { index: cell.index(), value: None });
        let points = number(self.cell(row, self.points).ok_or(row)?);
        let count = self.count.and_then(|column| self.filled_cell(row, column)).map(number);
        // A score may have no tiles, but a spreadsheet can also lose one, such as an apostrophe.
        let needs_a_tile =
            count.is_some() || (self.points != self.first_named && points.value != Some(0));
        if needs_a_tile && !names::has_any(tiles) {
            return Err(row);
        }
        Ok(ScoredTiles { points, tiles, count, origin: Origin::Row })
    }

    fn cell<'b>(&self, line: Text<'b>, column: usize) -> Option<Text<'b>> {
        cells::split(line, self.delimiter).nth(column)
    }

    /// The first cell after the last named column that is not empty.
    fn cell_past_the_names<'b>(&self, line: Text<'b>) -> Option<Text<'b>> {
        let mut later = cells::split(line, self.delimiter).skip(self.last_named + 1);
        later.find(|&cell| !cells::is_empty(cell))
    }

    /// The first cell under an empty heading that holds something other than a row number.
    fn text_under_no_name<'b>(&self, line: Text<'b>) -> Option<Text<'b>> {
        let cells = cells::split(line, self.delimiter).take(self.last_named);
        for (cell, heading) in cells.zip(self.headings()) {
            if cells::is_empty(heading) && !cells::is_empty(cell) && Number::in_cell(cell).is_none()
            {
                return Some(cell);
            }
        }
        None
    }
}
