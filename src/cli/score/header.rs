//! A row that names the columns of the rows below it, and so gives each cell its role.

use super::balls::{BallCell, Notation};
use super::column::ColumnKind;
use super::row::Row;
use super::word::{self, WordKind};

#[derive(Clone, Copy)]
pub struct BallColumn {
    pub index: usize,
    /// The frame that the column belongs to, if the header says.
    pub frame: Option<u8>,
}

pub struct TableHeader {
    /// The text of the whole row, which a long file may repeat.
    pub text: String,
    /// `None` for the header that `--columns` gives, which suits any delimiter.
    pub delimiter: Option<u8>,
    pub headings: Vec<String>,
    pub kinds: Vec<ColumnKind>,
    /// The columns of the balls in the order of play. A table of totals has none.
    pub balls: Vec<BallColumn>,
}

/// The columns that hold no ball, by what they are used for.
pub struct Roles {
    pub label: Vec<usize>,
    pub total: Option<usize>,
    pub passed_over: Vec<usize>,
}

impl TableHeader {
    /// The header that `--columns` gives.
    pub fn from_option(list: &str, notation: Notation) -> Result<Self, &'static str> {
        let mut header = Self::new(list.split(','), notation);
        if header.balls.is_empty() {
            return Err("--columns must name the balls, as in name,balls,total or name,f1,f2");
        }
        for (heading, kind) in header.headings.iter().zip(&mut header.kinds) {
            if heading == "-" {
                *kind = ColumnKind::Statistic;
            }
        }
        Ok(header)
    }

    /// Reads `row` as a header. Returns `None` unless all of its cells are headings.
    pub fn from_row(row: &Row, notation: Notation) -> Option<Self> {
        use ColumnKind::*;
        let mut header = Self::new(row.texts(), notation);
        (header.text, header.delimiter) = (row.text.clone(), Some(row.delimiter));
        let is_numbered =
            |ball: &&BallColumn| header.headings[ball.index].contains(char::is_numeric);
        let numbered = header.balls.iter().filter(is_numbered).count();
        // Beside many numbered columns of balls, the other columns may be called almost anything.
        let has_many = numbered > 5;
        for (column, heading) in header.headings.iter().enumerate() {
            let is_accepted = match header.kinds[column] {
                Other => heading == "#" || has_many && heading.contains(char::is_alphabetic),
                Ball { .. } | Frame(_) | FrameBall { .. } => {
                    includes(&header.balls, column)
                        || has_many && !heading.chars().all(char::is_numeric)
                }
                _ => true,
            };
            if !is_accepted && !word::kinds(heading, notation.rules).contains(&WordKind::Name) {
                return None;
            }
        }
        // `Ann,1,2,3` is a game of pin counts. No game starts 1 2 3 4 5 6, since 5 and 6 would be
        // in one frame.
        let most_balls = if notation.rolls { 5 } else { 2 };
        let could_be_a_game = (1..=most_balls).contains(&numbered) && !header.has_a_known_word();
        let named = header.headings.iter().filter(|heading| !heading.is_empty()).count();
        (named > 1 && !could_be_a_game).then_some(header)
    }

    fn new<'a>(cells: impl Iterator<Item = &'a str>, notation: Notation) -> Self {
        let headings: Vec<_> =
            cells.map(|cell| cell.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        let kinds: Vec<_> = headings.iter().map(|heading| ColumnKind::of(heading)).collect();
        let balls = find_balls(&kinds, notation);
        Self { text: String::new(), delimiter: None, headings, kinds, balls }
    }

    /// Whether some heading has a word that would not be in a game or in a bowler's name.
    pub fn has_a_known_word(&self) -> bool {
        self.headings.iter().zip(&self.kinds).any(|(heading, &kind)| {
            kind != ColumnKind::Other && heading.matches(char::is_alphabetic).count() > 1
        })
    }

    /// Whether each row of the table is one frame or one ball, and not a whole game.
    pub fn has_a_row_per_frame(&self) -> bool {
        let numbers_frames = |column| {
            self.kinds[column] == ColumnKind::FrameNumber && !includes(&self.balls, column)
        };
        (0..self.kinds.len()).any(numbers_frames) && self.balls.iter().all(|it| it.frame.is_none())
    }

    /// The label is made of the columns of names, and most other columns before the `balls`.
    pub fn roles(&self, balls: &[BallColumn]) -> Roles {
        use ColumnKind::*;
        let first_ball = balls.iter().map(|ball| ball.index).min().unwrap_or(0);
        let others = || (0..self.kinds.len()).filter(|&column| !includes(balls, column));
        let find = |wanted| others().find(|&column| self.kinds[column] == wanted);
        let total = find(Total).or(find(Game { is_a_score: true }));
        let mut roles = Roles { label: Vec::new(), total, passed_over: Vec::new() };
        for column in others().filter(|&column| Some(column) != total) {
            let kind = self.kinds[column];
            let may_be_label =
                matches!(kind, Number | FrameNumber | Game { is_a_score: false } | Other | Unnamed);
            if kind == Name || may_be_label && column < first_ball {
                roles.label.push(column);
            } else if kind != Unnamed {
                roles.passed_over.push(column);
            }
        }
        roles
    }

    /// Whether `row` has cells past the last heading.
    pub fn is_overrun_by(&self, row: &Row) -> bool {
        row.width() > self.headings.len()
    }

    /// The cells of `row` that hold `balls`. The balls may run on past the last heading. A heading
    /// such as `Frame 2` is then not above its own balls, so the cells are given no frames.
    pub fn ball_cells<'a>(&self, row: &'a Row, balls: &[BallColumn]) -> Vec<BallCell<'a>> {
        let mut columns = balls.to_vec();
        if let (Some(first), Some(&last)) = (balls.first(), balls.last())
            && self.is_overrun_by(row)
            && (last.index + 1 == self.headings.len() || !row.cell(first.index).contains(' '))
        {
            columns.extend((last.index + 1..row.width()).map(|index| BallColumn { index, ..last }));
            if !matches!(self.kinds[first.index], ColumnKind::FrameBall { .. }) {
                columns.iter_mut().for_each(|column| column.frame = None);
            }
        }
        let cell = |BallColumn { index, frame }| {
            let range = row.cells.get(index)?.range.clone();
            Some(BallCell { start: range.start, text: &row.text[range], frame })
        };
        columns.into_iter().filter_map(cell).collect()
    }
}

fn includes(balls: &[BallColumn], column: usize) -> bool {
    balls.iter().any(|ball| ball.index == column)
}

/// A column whose heading says that it may hold balls.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The lower the rank, the more the heading says about each ball.
    rank: u8,
    /// The frame's number, or the ball's if the heading names no frame.
    number: u8,
    ball_in_frame: u8,
    column: usize,
}

/// Finds the columns of the balls. If there are several sets, it takes the one of the lowest rank.
fn find_balls(kinds: &[ColumnKind], notation: Notation) -> Vec<BallColumn> {
    use ColumnKind::*;
    /// Headings of this rank or lower name a frame.
    const FRAME_RANK: u8 = 3;
    let is_bare = |kind: &ColumnKind| matches!(kind, Ball { is_bare: true, .. });
    let bare = kinds.iter().filter(|kind| is_bare(kind)).count();
    let frames = notation.rules.frames();
    let bare_are_frames =
        bare == usize::from(frames) || bare < usize::from(frames) && !notation.rolls;
    let mut set = Vec::new();
    for (column, &kind) in kinds.iter().enumerate() {
        let (rank, number, ball_in_frame) = match kind {
            FrameBall { frame, ball, doubt } => (doubt, frame, ball),
            Frame(frame) => (FRAME_RANK, frame, 1),
            Ball { ball, is_bare: true, .. } if bare_are_frames => (FRAME_RANK, ball, 1),
            Ball { ball, is_plain: true, .. } => (4, ball, 1),
            Ball { ball, .. } => (5, ball, 1),
            Line => (6, 1, 1),
            FrameNumber => (7, 1, 1),
            _ => continue,
        };
        set.push(Candidate { rank, number, ball_in_frame, column });
    }
    set.sort();
    let Some(&first) = set.first() else { return Vec::new() };
    set.retain(|candidate| candidate.rank == first.rank);
    let has_frames = first.rank <= FRAME_RANK;
    let has_a_gap = set.windows(2).any(|pair| pair[1].number - pair[0].number > 1);
    let has_a_repeat = set.windows(2).any(|pair| pair[0].number == pair[1].number);
    // Without frames, the numbers may start again, as in `Ball 1,Ball 2,Ball 1,Ball 2`.
    if has_a_repeat && !has_frames {
        set.sort_by_key(|candidate| candidate.column);
    }
    // Numbers alone are headings only if they count up from 1.
    let counts_up = first.number == 1 && !has_a_repeat && set.is_sorted_by_key(|it| it.column);
    let starts_late = first.number > 1 || first.ball_in_frame > 1;
    if starts_late || has_a_gap || is_bare(&kinds[set[0].column]) && !counts_up {
        return Vec::new();
    }

    let mut balls = Vec::new();
    for Candidate { number, column, .. } in set {
        let frame = has_frames.then(|| (number - first.number).min(frames - 1) + 1);
        // A column with no heading continues the one before it, as under a merged heading.
        let is_one_ball = matches!(kinds[column], FrameBall { .. });
        let continues = |next: &&ColumnKind| **next == Fill || **next == Unnamed && !is_one_ball;
        let more = kinds[column + 1..].iter().take_while(continues).count();
        balls.extend((column..=column + more).map(|index| BallColumn { index, frame }));
    }
    balls
}
