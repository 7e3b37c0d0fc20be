//! Rows under a header that names their columns, as a spreadsheet saves them.

use super::lines::{Line, Tiles};
use super::names::{Names, eat_noun};
use super::number::Number;
use super::quotes::{is_gap, is_single_quote};
use super::stray;
use crate::letters::{Cause, letter};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Letters,
    Points,
    Count,
    Other,
    Unnamed,
}

const NAMES: [(&str, Column); 13] = [
    ("letter", Column::Letters),
    ("tile", Column::Letters),
    ("point", Column::Points),
    ("value", Column::Points),
    ("score", Column::Points),
    ("count", Column::Count),
    ("amount", Column::Count),
    ("distribution", Column::Count),
    ("qty", Column::Count),
    ("quantity", Column::Count),
    ("quantities", Column::Count),
    ("frequency", Column::Count),
    ("frequencies", Column::Count),
];

#[derive(Clone, Copy)]
pub struct Header<'a> {
    pub line: Text<'a>,
    /// What is between cells. A space stands for any run of spaces.
    edge: char,
    letters: usize,
    points: usize,
    count: Option<usize>,
    /// The first and the last column with a name.
    named: (usize, usize),
    /// Whether two columns have the same job.
    pub is_unclear: bool,
}

impl<'a> Header<'a> {
    /// `line`, if it names the letters and the points. One such as `Score;Letters` is only a title,
    /// since groups need no header.
    pub fn read(line: Text<'a>) -> Option<Self> {
        let edge = edge_of(line);
        let columns = cells(line, edge).map(column).enumerate();
        let named = columns.filter(|&(_, column)| column != Column::Unnamed);
        let all = |wanted| named.clone().filter(move |it| it.1 == wanted).map(|it| it.0);
        let [letters, points, count] = [Column::Letters, Column::Points, Column::Count].map(all);
        let header = Self {
            line,
            edge,
            is_unclear: [&letters, &points, &count].iter().any(|&all| all.clone().count() > 1),
            letters: letters.clone().next()?,
            points: points.clone().next()?,
            count: count.clone().next(),
            named: (named.clone().next()?.0, named.clone().last()?.0),
        };
        let heads_groups = edge != ' ' && named.skip(1).all(|it| it.1 == Column::Letters);
        (!heads_groups).then_some(header)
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
    pub fn row<'b>(&self, line: Text<'b>) -> Option<Line<'b>> {
        let cell = |column| cells(line, self.edge).nth(column);
        let mut tiles = cell(self.letters)?;
        if !self.fits(line) && !Names::of_tiles(tiles, false).are_good() {
            return None;
        }
        let unreadable = |text: Text| Line::Fault(text.index(), Cause::UnreadableLine);
        if stray::is_a_total(tiles) {
            return Some(Line::Fault(tiles.index(), Cause::StrayWord));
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
            && (count.is_some() || self.points != first)
        {
            return Some(unreadable(line));
        }
        Some(Line::Tiles(Tiles { points, tiles, count, is_a_group: false }))
    }

    /// A cell between the named ones that has more than a row's number.
    fn unnamed_letters<'b>(&self, line: Text<'b>) -> Option<Text<'b>> {
        let pairs = cells(line, self.edge).zip(cells(self.line, self.edge)).take(self.named.1);
        let unnamed = pairs.filter(|&(_, name)| is_empty(name)).map(|(cell, _)| cell);
        unnamed.clone().find(|&cell| !is_empty(cell) && number(cell).is_none())
    }
}

/// Whether `line` is a header with counts and no points, whose rows would pass for scores.
pub fn lacks_the_points(line: Text) -> bool {
    let has = |wanted| cells(line, edge_of(line)).map(column).any(|column| column == wanted);
    edge_of(line) != ' ' && has(Column::Letters) && has(Column::Count) && !has(Column::Points)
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

fn is_empty(mut cell: Text) -> bool {
    cell.all(is_gap)
}

fn is_padding(c: char) -> bool {
    letter::is_space(c) || crate::text::is_double_quote(c) || is_single_quote(c)
}

fn number(mut cell: Text) -> Option<Number> {
    cell.eat_while(is_padding);
    Number::read(&mut cell, |c| matches!(c, '.' | ',')).filter(|_| cell.all(is_padding))
}

fn column(mut cell: Text) -> Column {
    cell.eat_while(is_padding);
    let is_called = |name| {
        let mut rest = cell;
        eat_noun(&mut rest, name) && rest.all(|c| is_padding(c) || c.is_ascii_digit())
    };
    let other = if is_empty(cell) { Column::Unnamed } else { Column::Other };
    NAMES.iter().find(|(name, _)| is_called(name)).map_or(other, |&(_, column)| column)
}
