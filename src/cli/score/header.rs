//! A row that names the columns of those below it.

use std::ops::Range;

use tallykit::bowling::Rules;

use super::cells::{self, Cell};
use super::label;
use super::word::{Kind, is_number};

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    /// A lane, a week or the like.
    Number,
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
    /// Where each frame but the latest ends, if there is a column for each.
    pub frame_ends: Vec<usize>,
    pub total: Option<String>,
}

/// Whether `row` is headings, of which some could pass for balls: `Frame,1,2,3,4,5,6` or `Name,F1,F2`.
pub fn is_numbered(row: &str) -> bool {
    let numbers = cells::words(row, cells::is_gap).filter(|&(_, word)| is_number(word));
    let numbers: Vec<_> = numbers.map(|(_, word)| word).collect();
    let counts_up = numbers.iter().zip(1..).all(|(word, number)| word.parse() == Ok(number));
    let names_a_bowler_and_balls = || {
        let cells = cells::cells(row, cells::edge_of(row));
        let columns: Vec<_> = cells.iter().map(|cell| column(&cell.text)).collect();
        columns.len() > 2 && columns.contains(&Column::Name) && !columns.contains(&Column::Other)
    };
    // No game starts 1 2 3 4 5 6, since 5 and 6 are one frame.
    counts_up && (numbers.len() > 5 || names_a_bowler_and_balls())
}

/// A heading is known only if all its words are, so that `Bowling scores, March` stays a title.
fn column(heading: &str) -> Column {
    const NUMBERS: &[&str] = &["id", "no", "number", "lane", "week", "day", "date", "team", "seat"];
    const BALLS: &[&str] = &["ball", "roll", "throw", "frame", "mark", "line", "fill", "bonus"];
    const GAMES: &[&str] = &["game", "score", "result", "pin"];
    const ASIDES: &[&str] = &["count", "per", "by", "first", "second", "third", "st", "nd", "rd"];
    const INITIALS: &[&str] = &["f", "fr", "b", "r", "a", "c"];
    let heading = heading.to_lowercase();
    let words = || heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_among = |list: &[&str], word: &str| {
        list.iter().any(|&it| it == word || word.strip_suffix('s') == Some(it))
    };
    let has = |list| words().any(|word| is_among(list, word));
    let has_only =
        |lists: &[&[&str]]| words().all(|word| lists.iter().any(|list| is_among(list, word)));
    let has_a_digit = heading.contains(char::is_numeric);
    match () {
        _ if heading.is_empty() => Column::Unnamed,
        _ if has(NUMBERS) && !has_a_digit && has_only(&[NUMBERS, GAMES, &["bowler", "player"]]) => {
            Column::Number
        }
        _ if has(&["name", "bowler", "player"]) => Column::Name,
        _ if has(&["total", "final"]) => Column::Total,
        _ if has(BALLS) && has_only(&[BALLS, GAMES, ASIDES]) => Column::Balls,
        _ if has_a_digit && has_only(&[INITIALS]) => Column::Balls,
        _ if has_a_digit && has_only(&[&["g"]]) => Column::Game,
        _ if has(GAMES) && has_only(&[GAMES, ASIDES]) => Column::Game,
        _ => Column::Other,
    }
}

impl Header {
    /// `row`, if it says which columns have the balls.
    pub fn read(row: &str) -> Option<Self> {
        let edge = cells::edge_of(row);
        let named = |cell: Cell| (cell.text.clone(), column(&cell.text));
        let mut headings: Vec<_> = cells::cells(row, edge).into_iter().map(named).collect();
        // Beside columns of balls, `Frame` is a frame's number.
        if headings.iter().filter(|it| it.1 == Column::Balls).count() > 1 {
            let frame = headings.iter_mut().filter(|it| it.0.eq_ignore_ascii_case("frame"));
            frame.for_each(|it| it.1 = Column::Number);
        }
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

    /// `None` if `row` does not follow the header: it has balls for a label, or a name for balls.
    pub fn layout(&self, row: &str, rules: Rules) -> Option<Layout> {
        let cells = cells::cells(row, self.edge);
        let start = cells.get(self.balls.start)?.start;
        let mut has_a_name = false;
        for (cell, (_, column)) in cells.iter().zip(&self.headings).take(self.balls.start) {
            let kinds = label::kinds(&cell.text, rules);
            has_a_name |= kinds.contains(&Kind::Name);
            let is_for_numbers = matches!(column, Column::Number | Column::Game | Column::Unnamed);
            let may_be_a_ball = kinds == [Kind::Number] && !is_for_numbers && !has_a_name;
            if may_be_a_ball || !label::could_be(&kinds) {
                return None;
            }
        }
        if start == 0 && label::kinds(&cells[0].text, rules).contains(&Kind::Name) {
            return None;
        }
        // Balls may run on under one heading, and then no later cell is where its own heading is.
        let overflows = cells.iter().skip(self.headings.len()).any(|cell| !cell.text.is_empty());
        if overflows {
            return Some(Layout { balls: start..row.len(), frame_ends: Vec::new(), total: None });
        }
        let (balls, after) = cells.split_at(self.balls.end.min(cells.len()));
        let latest =
            balls.iter().rposition(|cell| !cell.text.is_empty()).filter(|_| self.has_frames(rules));
        let mut named = after.iter().zip(&self.headings[self.balls.end..]);
        let total =
            named.find(|(cell, heading)| heading.1 == Column::Total && !cell.text.is_empty());
        Some(Layout {
            balls: start..after.first().map_or(row.len(), |cell| cell.start),
            frame_ends: (self.balls.start..latest.unwrap_or(0)).map(|it| cells[it].end).collect(),
            total: total.map(|(cell, _)| cell.text.clone()),
        })
    }

    /// Whether the balls' columns are one for each frame: `1`, `F1` or `Frame 1`, and so on.
    fn has_frames(&self, rules: Rules) -> bool {
        let is_a_frame =
            |it: &(String, Column)| it.0.starts_with(|c: char| c.is_numeric() || "Ff".contains(c));
        self.balls.len() == usize::from(rules.frames())
            && self.headings[self.balls.clone()].iter().all(is_a_frame)
    }
}
