//! A row that names the columns of those below it, and so gives each cell its role.

use super::balls::{BallCell, Notation};
use super::column::ColumnKind;
use super::row::Row;
use super::word::{self, WordKind};

/// A column of balls: its index, and its frame if the header says.
pub type BallColumn = (usize, Option<u8>);

pub struct TableHeader {
    /// Its own text, which a long file may repeat.
    pub text: String,
    /// `None` for `--columns`, which suits any.
    pub delimiter: Option<u8>,
    pub headings: Vec<String>,
    pub kinds: Vec<ColumnKind>,
    /// The columns of the balls in the order of play. There are none in a table of totals.
    pub balls: Vec<BallColumn>,
}

/// What each column that holds no ball is for.
pub struct Roles {
    pub label: Vec<usize>,
    pub total: Option<usize>,
    pub passed_over: Vec<usize>,
}

impl TableHeader {
    /// The header that `--columns` gives.
    pub fn lent(list: &str, notation: Notation) -> Result<Self, String> {
        let mut header = Self::of(list.split(',').map(str::trim), notation);
        if header.balls.is_empty() {
            return Err(
                "--columns must name the balls, as in name,balls,total or name,f1,f2".into()
            );
        }
        for (name, heading) in header.headings.iter().zip(&mut header.kinds) {
            if name == "-" {
                *heading = ColumnKind::Statistic;
            }
        }
        Ok(header)
    }

    /// `row`, if it is headings and not a game.
    pub fn read(row: &Row, notation: Notation) -> Option<Self> {
        let mut header = Self::of(row.texts(), notation);
        (header.text, header.delimiter) = (row.text.clone(), Some(row.delimiter));
        let numbered = header
            .balls
            .iter()
            .filter(|(column, _)| header.headings[*column].contains(char::is_numeric));
        let numbered = numbered.count();
        let is_a_heading = |(column, (name, heading)): (usize, (&String, &ColumnKind))| {
            let is_words = || word::kinds(name, notation.rules).contains(&WordKind::Name);
            match heading {
                // Among many columns of balls, the others may be called anything.
                ColumnKind::Other => {
                    is_words() || numbered > 5 && name.contains(char::is_alphabetic) || name == "#"
                }
                ColumnKind::Ball { .. } | ColumnKind::Frame(_) | ColumnKind::FrameBall { .. } => {
                    is_words()
                        || header.has_balls_in(column)
                        || numbered > 5 && !name.chars().all(char::is_numeric)
                }
                _ => true,
            }
        };
        let is_all_headings =
            header.headings.iter().zip(&header.kinds).enumerate().all(is_a_heading);
        // `Ann,1,2,3` is a game of pin counts. None starts 1 2 3 4 5 6, since 5 and 6 are one frame.
        let most_balls = if notation.rolls { 5 } else { 2 };
        let could_be_a_game = (1..=most_balls).contains(&numbered) && !header.has_a_known_word();
        let has_two_names = header.headings.iter().filter(|name| !name.is_empty()).count() > 1;
        (is_all_headings && has_two_names && !could_be_a_game).then_some(header)
    }

    fn of<'a>(names: impl Iterator<Item = &'a str>, notation: Notation) -> Self {
        let names: Vec<_> =
            names.map(|name| name.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        let headings: Vec<_> = names.iter().map(|name| ColumnKind::of(name)).collect();
        let balls = find_balls(&headings, notation);
        Self { text: String::new(), delimiter: None, headings: names, kinds: headings, balls }
    }

    fn has_balls_in(&self, column: usize) -> bool {
        self.balls.iter().any(|&(it, _)| it == column)
    }

    /// Whether some heading is words that no game or bowler's name would have.
    pub fn has_a_known_word(&self) -> bool {
        let is_known = |(name, heading): (&String, &ColumnKind)| {
            *heading != ColumnKind::Other && name.chars().filter(|c| c.is_alphabetic()).count() > 1
        };
        self.headings.iter().zip(&self.kinds).any(is_known)
    }

    /// Whether each row is one frame or one ball of a game, and not a whole game.
    pub fn has_a_row_a_frame(&self) -> bool {
        let is_frame_number = |column: usize| {
            self.kinds[column] == ColumnKind::FrameNumber && !self.has_balls_in(column)
        };
        let has_frames = self.balls.iter().any(|(_, frame)| frame.is_some());
        (0..self.kinds.len()).any(is_frame_number) && !has_frames
    }

    /// The label is the names, and whatever else comes before the `balls`.
    pub fn roles(&self, balls: &[BallColumn]) -> Roles {
        let first_ball = balls.iter().map(|&(column, _)| column).min().unwrap_or(0);
        let others = || (0..self.kinds.len()).filter(|&it| balls.iter().all(|ball| ball.0 != it));
        let find = |wanted| others().find(|&column| self.kinds[column] == wanted);
        let total = find(ColumnKind::Total).or(find(ColumnKind::Game { is_a_score: true }));
        let mut roles = Roles { label: Vec::new(), total, passed_over: Vec::new() };
        for column in others().filter(|&column| Some(column) != total) {
            use ColumnKind::*;
            match self.kinds[column] {
                Name => roles.label.push(column),
                Number | FrameNumber | Game { is_a_score: false } | Other | Unnamed
                    if column < first_ball =>
                {
                    roles.label.push(column)
                }
                Unnamed => {}
                _ => roles.passed_over.push(column),
            }
        }
        roles
    }

    /// Whether `row` has cells past the last heading.
    pub fn is_overrun_by(&self, row: &Row) -> bool {
        row.width() > self.headings.len()
    }

    /// The cells of `row` that hold `balls`. Balls may run on past the last heading, and then no
    /// heading of a frame is over its own balls.
    pub fn ball_cells<'a>(&self, row: &'a Row, balls: &[BallColumn]) -> Vec<BallCell<'a>> {
        let mut columns = balls.to_vec();
        if let (&[(first, _), ..], Some(&(last, frame))) = (balls, balls.last())
            && self.is_overrun_by(row)
            && (last + 1 == self.headings.len() || !row.cell(first).contains(' '))
        {
            columns.extend((last + 1..row.width()).map(|column| (column, frame)));
            if !matches!(self.kinds[first], ColumnKind::FrameBall { .. }) {
                columns.iter_mut().for_each(|column| column.1 = None);
            }
        }
        let cell = |(column, frame): (usize, _)| {
            let range = row.cells.get(column)?.range.clone();
            Some(BallCell { start: range.start, text: &row.text[range], frame })
        };
        columns.into_iter().filter_map(cell).collect()
    }
}

/// The columns of the balls. Of several sets, it takes the one that says most about each ball.
fn find_balls(headings: &[ColumnKind], notation: Notation) -> Vec<BallColumn> {
    use ColumnKind::*;
    let last_frame = notation.rules.frames();
    let bare = headings.iter().filter(|it| matches!(it, Ball { is_bare: true, .. })).count();
    let frames = usize::from(last_frame);
    let bare_are_frames = bare == frames || bare < frames && !notation.rolls;
    // The rank of a heading's set, its numbers, and whether the first of those is a frame's.
    let describe = |heading: &ColumnKind| match *heading {
        FrameBall { frame, ball, doubt } => Some((doubt, (frame, ball), true)),
        Frame(frame) => Some((3, (frame, 1), true)),
        Ball { ball, is_bare: true, .. } if bare_are_frames => Some((3, (ball, 1), true)),
        Ball { ball, is_plain, .. } => Some((4 + u8::from(!is_plain), (ball, 1), false)),
        Line => Some((6, (1, 1), false)),
        FrameNumber => Some((7, (1, 1), false)),
        _ => None,
    };
    let Some((best, (first, first_ball), has_frames)) = headings.iter().filter_map(describe).min()
    else {
        return Vec::new();
    };
    let mut set = Vec::new();
    for (column, heading) in headings.iter().enumerate() {
        set.extend(describe(heading).filter(|it| it.0 == best).map(|it| (it.1, column)));
    }
    // Without frames, the numbers may start again, as in `Ball 1,Ball 2,Ball 1,Ball 2`.
    let mut sorted = set.clone();
    sorted.sort();
    if has_frames || sorted.windows(2).all(|pair| pair[0].0 != pair[1].0) {
        set = sorted.clone();
    }
    let has_a_gap = sorted.windows(2).any(|pair| pair[1].0.0 - pair[0].0.0 > 1);
    // Numbers alone are headings only if they count up.
    let is_bare = matches!(headings[set[0].1], Ball { is_bare: true, .. });
    let counts_up =
        first == 1 && set.windows(2).all(|pair| pair[0].1 < pair[1].1 && pair[0].0 < pair[1].0);
    if first > 1 || first_ball > 1 || has_a_gap || is_bare && !counts_up {
        return Vec::new();
    }

    let mut balls = Vec::new();
    for ((number, _), column) in set {
        let frame = has_frames.then(|| (number - first).min(last_frame - 1) + 1);
        // A column with no name goes on from the one before it, as under a merged heading.
        let is_one_ball = matches!(headings[column], FrameBall { .. });
        let goes_on = |next: &&ColumnKind| **next == Fill || **next == Unnamed && !is_one_ball;
        let more = headings[column + 1..].iter().take_while(goes_on).count();
        balls.extend((column..=column + more).map(|column| (column, frame)));
    }
    balls
}
