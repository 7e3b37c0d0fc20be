//! The headings of a table or the keys of a JSON object, and which of them hold the balls.

use std::ops::Range;

use super::balls::Notation;
use super::word::{self, WordKind};
use crate::cli::headings::games::Role;
use crate::cli::records::Record;

/// No table has more headings of balls than this.
const MAX_BALL_COLUMNS: usize = 256;

/// A column of balls, and any after it that have no heading, as under a merged one.
#[derive(Clone)]
pub struct BallColumn {
    pub columns: Range<usize>,
    /// The frame that it belongs to, if the heading says.
    pub frame: Option<u8>,
}

pub struct Header {
    /// The text of the whole row, which a long file may repeat.
    pub text: String,
    /// `None` unless it is a row of the file.
    pub delimiter: Option<u8>,
    pub headings: Vec<String>,
    pub roles: Vec<Role>,
    /// The columns of one game's balls, in the order of play. There are none in a table of totals, or
    /// in one whose rows may each have several games.
    pub balls: Vec<BallColumn>,
    pub total: Option<usize>,
    pub rules: Option<usize>,
    /// Whether it is sure to be a header, and not a title with a comma in it.
    pub is_certain: bool,
}

impl Header {
    pub fn new<'a>(headings: impl Iterator<Item = &'a str>, notation: Notation) -> Self {
        let headings: Vec<_> =
            headings.map(|it| it.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        let roles: Vec<_> = headings
            .iter()
            .map(|it| if it == "-" { Role::Statistic } else { Role::of(it) })
            .collect();
        let balls = find_balls(&roles, notation);
        let find = |wanted| roles.iter().position(|&role| role == wanted);
        let (total, rules) = (find(Role::Total).or(find(Role::Score)), find(Role::Rules));
        let has_a_label = find(Role::Name).or(find(Role::Group)).is_some();
        let mut header = Self {
            text: String::new(),
            delimiter: None,
            headings,
            roles,
            balls,
            total,
            rules,
            is_certain: false,
        };
        header.is_certain = has_a_label || !header.balls.is_empty() || header.known_headings() > 1;
        header
    }

    /// The header that `--columns` gives.
    pub fn from_option(list: &str, notation: Notation) -> Result<Self, &'static str> {
        let header = Self { is_certain: true, ..Self::new(list.split(','), notation) };
        if header.balls.is_empty() && !header.roles.iter().any(|role| role.may_be_a_game()) {
            return Err("--columns must name the balls, as in name,balls,total or name,f1,f2");
        }
        Ok(header)
    }

    /// Reads `row` as a header. Returns `None` unless all of its cells are headings.
    pub fn from_row(row: &Record, notation: Notation) -> Option<Self> {
        use Role::*;
        let mut header = Self::new(row.texts(), notation);
        (header.text, header.delimiter) = (row.text.clone(), Some(row.delimiter));
        let is_numbered =
            |ball: &&BallColumn| header.headings[ball.columns.start].contains(char::is_numeric);
        let numbered = header.balls.iter().filter(is_numbered).count();
        // Beside many numbered columns of balls, the other columns may be called almost anything.
        let has_many = numbered > 5;
        for (column, heading) in header.headings.iter().enumerate() {
            let is_accepted = match header.roles[column] {
                Other => heading == "#" || has_many && heading.contains(char::is_alphabetic),
                Ball { .. } | Frame(_) | FrameBall { .. } => {
                    header.has_balls_in(column)
                        || has_many && !heading.chars().all(char::is_numeric)
                }
                _ => heading != "-",
            };
            if !is_accepted && !word::kinds(heading, notation.rules).contains(&WordKind::Name) {
                return None;
            }
        }
        // `Ann,1,2,3` is a game of pin counts. No game starts 1 2 3 4 5 6, since 5 and 6 would be
        // in one frame.
        let most_balls = if notation.rolls { 5 } else { 2 };
        let could_be_a_game = (1..=most_balls).contains(&numbered) && header.known_headings() == 0;
        let named = header.headings.iter().filter(|heading| !heading.is_empty()).count();
        (named > 1 && !could_be_a_game).then_some(header)
    }

    /// How many headings have a word that would not be in a game or in a bowler's name.
    pub fn known_headings(&self) -> usize {
        let is_known = |&(heading, &role): &(&String, &Role)| {
            role != Role::Other && heading.matches(char::is_alphabetic).count() > 1
        };
        self.headings.iter().zip(&self.roles).filter(is_known).count()
    }

    /// Whether each row of the table is numbered as one frame, and so is not a whole game.
    pub fn has_a_row_per_frame(&self) -> bool {
        let numbers_frames =
            |column| self.roles[column] == Role::FrameNumber && !self.has_balls_in(column);
        (0..self.roles.len()).any(numbers_frames) && self.balls.iter().all(|it| it.frame.is_none())
    }

    pub fn has_balls_in(&self, column: usize) -> bool {
        self.balls.iter().any(|ball| ball.columns.contains(&column))
    }

    /// Whether a column is part of the label. A name always is, and most others are if they come
    /// before the column of the `first_ball`.
    pub fn is_in_the_label(&self, column: usize, first_ball: usize) -> bool {
        use Role::*;
        let role = self.roles[column];
        role == Name
            || column < first_ball
                && matches!(role, Group | Number | FrameNumber | Game | Other | Unnamed)
    }

    /// The headings of the columns that are not read.
    pub fn passed_over(&self) -> impl Iterator<Item = &str> {
        let first_ball = self.balls.iter().map(|ball| ball.columns.start).min();
        let is_read = move |column: usize| {
            self.is_in_the_label(column, first_ball.unwrap_or(usize::MAX))
                || [self.total, self.rules].contains(&Some(column))
                || self.roles[column] == Role::Unnamed
                || self.has_balls_in(column)
                || first_ball.is_none()
        };
        (0..self.roles.len())
            .filter(move |&column| !is_read(column))
            .map(|column| &*self.headings[column])
    }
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

/// Headings of this rank or lower name a frame.
const FRAME_RANK: u8 = 3;
/// Headings of this rank or higher are over a whole game.
const GAME_RANK: u8 = 6;

/// The columns that may hold balls, of the lowest rank that any has, in the order of their numbers.
fn candidates(roles: &[Role], notation: Notation) -> Vec<Candidate> {
    use Role::*;
    let bare = roles.iter().filter(|role| matches!(role, Ball { is_bare: true, .. })).count();
    let frames = usize::from(notation.rules.frames());
    let bare_are_frames = bare == frames || bare < frames && !notation.rolls;
    let has_a_ball_a_row = notation.rolls || roles.contains(&OneBall);
    let mut set = Vec::new();
    for (column, &role) in roles.iter().enumerate() {
        let (rank, number, ball_in_frame) = match role {
            FrameBall { frame, ball, doubt } => (doubt, frame, ball),
            Frame(frame) => (FRAME_RANK, frame, 1),
            Ball { ball, is_bare: true, .. } if bare_are_frames => (FRAME_RANK, ball, 1),
            Ball { ball, is_plain: true, .. } => (4, ball, 1),
            Ball { ball, .. } => (5, ball, 1),
            Line | Balls => (GAME_RANK, 1, 1),
            Frames => (GAME_RANK + 1, 1, 1),
            Pins if has_a_ball_a_row => (GAME_RANK + 2, 1, 1),
            OneBall => (GAME_RANK + 3, 1, 1),
            FrameNumber => (GAME_RANK + 4, 1, 1),
            _ => continue,
        };
        set.push(Candidate { rank, number, ball_in_frame, column });
    }
    set.sort();
    let lowest = set.first().map(|first| first.rank);
    set.retain(|candidate| Some(candidate.rank) == lowest);
    set
}

fn find_balls(roles: &[Role], notation: Notation) -> Vec<BallColumn> {
    let mut set = candidates(roles, notation);
    let Some(&first) = set.first() else { return Vec::new() };
    let has_frames = first.rank <= FRAME_RANK;
    let has_a_gap = set.windows(2).any(|pair| pair[1].number - pair[0].number > 1);
    let has_a_repeat = set.windows(2).any(|pair| pair[0].number == pair[1].number);
    // Without frames, the numbers may start again, as in `Ball 1,Ball 2,Ball 1,Ball 2`.
    if has_a_repeat && !has_frames {
        set.sort_by_key(|candidate| candidate.column);
    }
    // Numbers alone are headings only if they count up from 1.
    let counts_up = first.number == 1 && !has_a_repeat && set.is_sorted_by_key(|it| it.column);
    let is_bare = matches!(roles[set[0].column], Role::Ball { is_bare: true, .. });
    let starts_late = first.number > 1 || first.ball_in_frame > 1;
    // `Pins` beside `Game 1` is a total, and each of two `Line`s is a game of its own.
    let has_several_games =
        first.rank >= GAME_RANK && (has_a_repeat || roles.contains(&Role::NumberedGame));
    if starts_late
        || has_a_gap
        || is_bare && !counts_up
        || has_several_games
        || set.len() > MAX_BALL_COLUMNS
    {
        return Vec::new();
    }

    let mut balls = Vec::new();
    for Candidate { number, column, .. } in set {
        let frame =
            has_frames.then(|| (number - first.number).min(notation.rules.frames() - 1) + 1);
        let is_one_ball = matches!(roles[column], Role::FrameBall { .. });
        let continues =
            |next: &&Role| **next == Role::Fill || **next == Role::Unnamed && !is_one_ball;
        let more = roles[column + 1..].iter().take_while(continues).count();
        balls.push(BallColumn { columns: column..column + 1 + more, frame });
    }
    balls
}
