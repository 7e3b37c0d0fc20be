//! Rows under a header that names their columns, as a spreadsheet saves them.

use super::blanks;
use super::columns::{Column, are_counts};
use super::names::Names;
use super::number::Number;
use super::quotes::{is_gap, is_padding};
use super::statement::{Blanks, ScoredTiles, Statement};
use super::stray;
use crate::letters::Cause;
use crate::text::Text;

#[derive(Clone, Copy)]
pub struct Header<'a> {
    /// The line with the names, unless the caller lent them.
    pub line: Option<Text<'a>>,
    /// The byte at which that line starts, or else the first row.
    pub start: usize,
    /// What is between cells. A space stands for any run of spaces.
    edge: char,
    letters: usize,
    points: usize,
    count: Option<usize>,
    /// The last column with a name such as `No`, which may hold the counts.
    number: Option<usize>,
    /// The first and the last column with a name.
    named: (usize, usize),
    /// Whether two columns have the same job.
    pub is_unclear: bool,
    /// Whether it is like `Score;Letters`, and so only a title, since groups need no header.
    pub heads_groups: bool,
}

impl<'a> Header<'a> {
    /// `line`, if it names the letters and the points.
    pub fn read(line: Text<'a>) -> Option<Self> {
        let header = Self::new(&mut cells(line, edge_of(line)).map(Column::named), line)?;
        (!header.heads_groups).then_some(Self { line: Some(line), ..header })
    }

    /// The caller's `names`, if they have the letters and the points, for rows such as `first_row`.
    pub fn lent(names: &[&str], first_row: Text) -> Option<Self> {
        let column = |name: &&str| match Column::named(Text::new(name.as_bytes())) {
            Column::Unnamed => Column::Other,
            column => column,
        };
        Self::new(&mut names.iter().map(column), first_row)
    }

    fn new(columns: &mut dyn Iterator<Item = Column>, first_line: Text) -> Option<Self> {
        let (mut letters, mut points, mut count, mut number) = (None, None, None, None);
        let (mut first, mut last, mut is_unclear) = (None, 0, false);
        let edge = edge_of(first_line);
        let mut heads_groups = edge != ' ';
        for (index, column) in columns.enumerate() {
            let job = match column {
                Column::Unnamed => continue,
                Column::Letters => Some(&mut letters),
                Column::Points => Some(&mut points),
                Column::Count => Some(&mut count),
                _ => None,
            };
            if let Some(job) = job {
                is_unclear |= *job.get_or_insert(index) != index;
            } else if column == Column::Number {
                number = Some(index);
            }
            heads_groups &= first.is_none() || column == Column::Letters;
            (first, last) = (first.or(Some(index)), index);
        }
        Some(Self {
            line: None,
            start: first_line.index(),
            edge,
            letters: letters?,
            points: points?,
            count,
            number,
            named: (first?, last),
            is_unclear,
            heads_groups,
        })
    }

    /// Takes a column such as `No` for the counts, if there is no other and `lines` bear that out.
    pub fn settle_count<'b>(mut self, lines: impl Iterator<Item = Text<'b>>) -> Self {
        if let (None, Some(column)) = (self.count, self.number) {
            let rows = lines.filter(|&line| line.index() >= self.start && self.fits(line));
            let cells = rows.filter_map(|row| self.cell(row, column));
            if are_counts(cells.filter(|&cell| !is_empty(cell)).map(|cell| number(cell)?.value)) {
                self.count = Some(column);
            }
        }
        self
    }

    /// The cells of its own line.
    pub fn names(&self) -> impl Iterator<Item = Text<'a>> + Clone {
        self.line.into_iter().flat_map(|line| cells(line, self.edge))
    }

    pub fn reads(&self, column: usize) -> bool {
        column == self.letters || column == self.points || Some(column) == self.count
    }

    pub fn cell<'b>(&self, line: Text<'b>, column: usize) -> Option<Text<'b>> {
        cells(line, self.edge).nth(column)
    }

    /// The count in a row worth 0 whose letter is `#` or nothing, or in a short row of blanks.
    pub fn blanks<'b>(&self, line: Text<'b>) -> Option<Blanks<'b>> {
        let Some(count) = self.cell(line, self.count?) else { return blanks::read(line) };
        if self.cell(line, self.points).is_none() {
            return blanks::read(line);
        }
        let is_unwritten = self.cell(line, self.letters)?.all(|c| c == '#' || is_gap(c));
        let is_worthless = number(self.cell(line, self.points)?)?.value == Some(0);
        let is_long = cells(line, self.edge).skip(self.named.1 + 1).any(|cell| !is_empty(cell));
        (is_unwritten && is_worthless && !is_long)
            .then_some(Blanks { line, count: Some(number(count)?) })
    }

    /// Whether `line` has a number under the points, and so shows that this is no mere title.
    pub fn fits(&self, line: Text) -> bool {
        cells(line, self.edge).nth(self.points).and_then(number).is_some()
    }

    /// Whether `line` is a row that has lost its points, and whose count would pass for them.
    pub fn lacks_points_in(&self, line: Text) -> bool {
        let tiles = cells(line, self.edge).nth(self.letters);
        self.named.1 - self.named.0 > 1
            && cells(line, self.edge).nth(self.points).is_some_and(is_empty)
            && tiles.is_some_and(|tiles| Names::of_tiles(tiles, false).are_good())
    }

    /// `line` as a row, unless it has neither tiles nor points in their places.
    pub fn row<'b>(&self, line: Text<'b>) -> Option<Statement<'b>> {
        let cell = |column| cells(line, self.edge).nth(column);
        let mut tiles = cell(self.letters)?;
        if !self.fits(line) && !Names::of_tiles(tiles, false).are_good() {
            return None;
        }
        let unreadable = |text: Text| Statement::Fault(text.index(), Cause::UnreadableLine);
        if stray::is_a_total(tiles) {
            return Some(Statement::Fault(tiles.index(), Cause::StrayWord));
        } else if line.filter(|&c| c == '"').count() % 2 == 1 {
            return Some(unreadable(line)); // The rest of a quoted cell would pass for more rows.
        }
        // Tiles may run on past the last column. Anything else out there has lost its column.
        let (first, last) = self.named;
        if self.letters == last {
            tiles = line.starting_at(tiles.index());
        } else if let Some(extra) = cells(line, self.edge).skip(last + 1).find(|&c| !is_empty(c)) {
            return Some(unreadable(extra));
        }
        if let Some(extra) = self.unnamed_letters(line) {
            return Some(unreadable(extra));
        }
        let value =
            |cell: Text| number(cell).unwrap_or(Number { index: cell.index(), value: None });
        let Some(points) = cell(self.points).map(value) else { return Some(unreadable(line)) };
        let count = self.count.and_then(cell).filter(|&cell| !is_empty(cell)).map(value);
        // A score may have no tiles, but a spreadsheet can also swallow one, such as an apostrophe.
        if Names::of_tiles(tiles, false).next().is_none()
            && (count.is_some() || (self.points != first && points.value != Some(0)))
        {
            return Some(unreadable(line));
        }
        Some(Statement::Tiles(ScoredTiles { points, tiles, count, is_a_group: false }))
    }

    /// A cell between the named ones that has more than a row's number.
    fn unnamed_letters<'b>(&self, line: Text<'b>) -> Option<Text<'b>> {
        let pairs = cells(line, self.edge).zip(self.names()).take(self.named.1);
        let unnamed = pairs.filter(|&(_, name)| is_empty(name)).map(|(cell, _)| cell);
        unnamed.clone().find(|&cell| !is_empty(cell) && number(cell).is_none())
    }
}

/// Whether `line` is a header with no points, and with one of `others`, which would pass for them.
pub fn lacks_the_points(line: Text, others: &[Column], may_be_spaced: bool) -> bool {
    let has = |wanted| cells(line, edge_of(line)).map(Column::named).any(|column| column == wanted);
    (may_be_spaced || edge_of(line) != ' ')
        && has(Column::Letters)
        && !has(Column::Points)
        && others.iter().any(|&column| has(column))
}

/// Whether `line` can be the first row under `width` lent names. It needs a number, and must be no
/// title of spaced words. A short row of blanks does not show what is between the others' cells.
pub fn starts_the_rows(line: Text, width: usize) -> bool {
    let mut rest = line;
    let mut words = core::iter::from_fn(move || rest.word(is_gap));
    let is_a_title = edge_of(line) == ' ' && words.clone().count() != width;
    let is_short = cells(line, edge_of(line)).count() < width && blanks::read(line).is_some();
    !is_a_title && !is_short && words.any(|word| number(word).is_some())
}

fn edge_of(line: Text) -> char {
    let has = |edge: &char| line.clone().any(|c| c == *edge);
    ['\t', ';', ','].into_iter().find(has).unwrap_or(' ')
}

/// Whether `line` has a tile and several numbers, which only a header could tell apart.
pub fn needs_a_header(mut line: Text) -> bool {
    let is_plain = !line.clone().any(|c| matches!(c, ':' | '：' | '×'));
    let words = core::iter::from_fn(move || line.word(is_gap));
    is_plain
        && words.clone().filter_map(number).count() > 1
        && words.clone().any(|word| Names::of_tiles(word, false).are_good())
}

/// An edge inside double quotes is part of its cell.
fn cells(line: Text<'_>, edge: char) -> impl Iterator<Item = Text<'_>> + Clone {
    let is_edge = move |c| if edge == ' ' { crate::text::is_blank(c) } else { c == edge };
    let mut rest = Some(line);
    core::iter::from_fn(move || {
        let mut text = rest.take()?;
        text.eat_while(|c| edge == ' ' && is_edge(c));
        let (start, mut is_quoted) = (text, false);
        while let Some(c) = text.peek().filter(|&c| is_quoted || !is_edge(c)) {
            is_quoted ^= c == '"';
            text.next();
        }
        let cell = start.until(text.index());
        rest = text.next().map(|_| text);
        Some(cell)
    })
}

pub fn is_empty(mut cell: Text) -> bool {
    cell.all(is_gap)
}

fn number(mut cell: Text) -> Option<Number> {
    cell.eat_while(is_padding);
    Number::read(&mut cell, |c| matches!(c, '.' | ',')).filter(|_| cell.all(is_padding))
}
