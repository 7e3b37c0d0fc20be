//! A row that names the columns of those below it.

use std::ops::Range;

use tallykit::bowling::Rules;

use super::cells::{self, Cell};
use super::label;
use super::word::{Kind, is_number};

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    Balls,
    /// `Game` holds the balls if no other column does, and a game's number if one does.
    Game,
    Total,
    Other,
    Unnamed,
}

pub struct Header {
    edge: u8,
    headings: Vec<(String, Column)>,
    /// The columns of the balls.
    balls: Range<usize>,
}

/// Where a header puts the parts of one row.
pub struct Layout {
    /// The bytes of the balls. The label is all that comes before.
    pub balls: Range<usize>,
    pub total: Option<String>,
}

/// Whether `row` is headings, of which some could pass for balls: `Frame,1,2,3,4,5,6` or `Name,F1,F2`.
pub fn is_numbered(row: &str) -> bool {
    let cells = cells::cells(row, cells::edge_of(row));
    let numbers = cells::words(row, cells::is_gap).filter(|&(_, word)| is_number(word));
    let numbers: Vec<_> = numbers.map(|(_, word)| word).collect();
    let counts_up = numbers.iter().zip(1..).all(|(word, number)| word.parse() == Ok(number));
    let has_a_name = cells.iter().any(|cell| column(&cell.text) == Column::Name);
    let is_lettered = |cell: &Cell| cell.text.is_empty() || column(&cell.text) != Column::Other;
    // No game starts 1 2 3 4 5 6, since 5 and 6 are one frame.
    counts_up && numbers.len() > 5
        || has_a_name && cells.len() > 2 && counts_up && cells.iter().all(is_lettered)
}

fn column(heading: &str) -> Column {
    let heading = heading.to_lowercase();
    let words = || heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let has = |wanted: &[&str]| words().any(|word| wanted.contains(&word.trim_end_matches('s')));
    let is_short = words().all(|word| matches!(word, "f" | "b" | "r" | "a" | "c" | "fr"));
    match () {
        _ if heading.is_empty() => Column::Unnamed,
        _ if has(&["name", "bowler", "player"]) && !has(&["id", "no", "number"]) => Column::Name,
        _ if has(&["total", "final"]) => Column::Total,
        _ if has(&["ball", "roll", "throw", "frame", "mark", "line", "fill", "bonu"]) => {
            Column::Balls
        }
        _ if is_short && heading.contains(char::is_numeric) => Column::Balls,
        _ if has(&["game", "score", "result", "pin"]) => Column::Game,
        _ => Column::Other,
    }
}

impl Header {
    /// `row`, if it says which columns have the balls.
    pub fn read(row: &str) -> Option<Self> {
        let edge = cells::edge_of(row);
        let named = |cell: Cell| (cell.text.clone(), column(&cell.text));
        let mut headings: Vec<_> = cells::cells(row, edge).into_iter().map(named).collect();
        let find = |wanted| headings.iter().position(|it| it.1 == wanted);
        let first = find(Column::Balls).or(find(Column::Game)).filter(|_| headings.len() > 1)?;
        let last = headings.iter().rposition(|it| it.1 == Column::Balls).unwrap_or(first);
        let end =
            last + 1 + headings[last + 1..].iter().take_while(|it| it.1 == Column::Unnamed).count();
        for (heading, column) in &mut headings[end..] {
            if heading.eq_ignore_ascii_case("score") {
                *column = Column::Total;
            }
        }
        Some(Self { edge, headings, balls: first..end })
    }

    /// The headings after the balls that are no total, and so are not read.
    pub fn unread(&self) -> Vec<&str> {
        let after = self.headings[self.balls.end..].iter();
        after
            .filter(|it| !matches!(it.1, Column::Total | Column::Unnamed))
            .map(|it| &*it.0)
            .collect()
    }

    /// `None` if `row` has balls where its label should be, and so does not follow the header.
    pub fn layout(&self, row: &str, rules: Rules) -> Option<Layout> {
        let cells = cells::cells(row, self.edge);
        let start = cells.get(self.balls.start)?.start;
        let is_a_label = |(cell, heading): (&Cell, &(String, Column))| {
            let kinds = label::kinds(&cell.text, rules);
            match kinds.first() {
                Some(Kind::Number) if heading.1 == Column::Name => kinds.contains(&Kind::Name),
                _ => label::could_be(&kinds),
            }
        };
        if !cells.iter().zip(&self.headings).take(self.balls.start).all(is_a_label) {
            return None;
        }
        // Balls may run on under one heading, and then no later cell is where its own heading is.
        let overflows = cells.iter().skip(self.headings.len()).any(|cell| !cell.text.is_empty());
        if overflows || self.balls.end == self.headings.len() {
            return Some(Layout { balls: start..row.len(), total: None });
        }
        let end = cells.get(self.balls.end).map_or(row.len(), |cell| cell.start);
        let mut after = cells.into_iter().zip(&self.headings).skip(self.balls.end);
        let total =
            after.find(|(_, heading)| heading.1 == Column::Total).map(|(cell, _)| cell.text);
        Some(Layout { balls: start..end, total: total.filter(|total| !total.is_empty()) })
    }
}
