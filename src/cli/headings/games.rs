//! What a heading says that a column of games holds.

use super::{Heading, Word};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Name,
    /// A team or a date.
    Group,
    /// A lane, a week or the like.
    Number,
    Total,
    Rules,
    FreeStrikes,
    /// `Frame 1 Ball 2`, `f1b2` or `1b`. `doubt` is 0 for those. It is 1 with an extra word such as
    /// `Score`, and 2 with `Pins`, since that column may list the pins beside the ball's own column.
    FrameBall {
        frame: u8,
        ball: u8,
        doubt: u8,
    },
    /// `Frame 1` or `F1`.
    Frame(u8),
    /// `Ball 1`. It is plain if it has no extra word such as `Score`. It is bare if it is only a
    /// number, which may also be a frame's.
    Ball {
        ball: u8,
        is_plain: bool,
        is_bare: bool,
    },
    /// `Bonus`, after the last frame.
    Fill,
    /// A whole game as a score line: `Line` or `Marks`.
    Line,
    /// A whole game: `Balls` or `Rolls`.
    Balls,
    /// `Ball` or `Roll` alone, which is a ball's number if another column has its pins.
    OneBall,
    /// A whole game, or how many frames it has.
    Frames,
    /// `Frame` alone, in a table that has a row for each frame.
    FrameNumber,
    /// `Pins`, which may be one ball, a game's balls or its total.
    Pins,
    /// `Score`, which may be a game's balls or its total.
    Score,
    /// `Game`, which may be a game's balls or its number.
    Game,
    /// `Game 2`, which may be that game's balls or its total.
    NumberedGame,
    /// A running total, a count of strikes or the like.
    Statistic,
    Unnamed,
    Other,
}

impl Role {
    /// A heading of balls is recognised only if all its words are, so that
    /// `Bowling scores, March` stays a title.
    pub fn of(text: &str) -> Self {
        use Word::*;
        const PLAIN: &[Word] = &[Frame, Ball, BallInitial, Line, Fill];
        const OF_GAMES: &[Word] = &[Game, Score, Pins, Count, Filler];
        if text.is_empty() {
            return Self::Unnamed;
        }
        let heading = Heading::new(text);
        let (words, has) = (&heading.words, |word| heading.has(&[word]));
        let is_of_balls = words.iter().all(|word| PLAIN.contains(word) || OF_GAMES.contains(word));
        let is_plain = heading.has_only(PLAIN);
        let names_a_ball = heading.has(&[Ball, BallInitial, Line]);
        let is_a_number = heading.has(&[Number, Group])
            && heading.has_only(&[Number, Group, Game, Score, Pins, Count])
            || has(Number) && heading.has_only(&[Number, Group, Name]);
        match heading.numbers[..] {
            [one, other] if is_of_balls && !has(Game) => {
                let is_ball_first = has(Frame) && words[0] != Frame;
                let (frame, ball) = if is_ball_first { (other, one) } else { (one, other) };
                let doubt = u8::from(!is_plain) + u8::from(has(Pins));
                if ball <= 3 { Self::FrameBall { frame, ball, doubt } } else { Self::Other }
            }
            [_] if is_of_balls && has(Fill) => Self::Fill,
            [frame] if is_of_balls && has(Frame) && !has(Game) && (is_plain || names_a_ball) => {
                Self::Frame(frame)
            }
            [_] if is_of_balls && (has(Game) || words == &[Line]) => Self::NumberedGame,
            [_, ..] if has(Frame) && (words.len() > 1 || text.len() > 4) => Self::Statistic,
            [ball] if is_of_balls && (names_a_ball || words.is_empty()) => {
                Self::Ball { ball, is_plain, is_bare: words.is_empty() }
            }
            [_] if words == &[Score] => Self::Statistic,
            _ if words.is_empty() => Self::Other,
            [] if words[0] == Frame
                && heading.has_only(&[Frame, Number])
                && !heading.is_plural
                && text.len() > 2 =>
            {
                Self::FrameNumber
            }
            [] if words == &[Rules] => Self::Rules,
            [] if words == &[Free, Statistic] => Self::FreeStrikes,
            [] if is_a_number && has(Score) => Self::Statistic,
            [] if words == &[Group] => Self::Group,
            [] if is_a_number => Self::Number,
            [] if has(Total) && !heading.has(&[Qualifier, Group, Statistic]) => Self::Total,
            _ if has(Total) => Self::Statistic,
            [] if has(Name) => Self::Name,
            [] if is_of_balls && has(Fill) => Self::Fill,
            [] if is_of_balls && has(Line) => Self::Line,
            [] if words == &[Ball] && !heading.is_plural => Self::OneBall,
            [] if is_of_balls && has(Ball) => Self::Balls,
            [] if is_of_balls && has(Frame) && text.len() > 2 => Self::Frames,
            [] if heading.has_only(OF_GAMES) && has(Score) => Self::Score,
            [] if heading.has_only(OF_GAMES) && heading.has(&[Pins, Count]) => Self::Pins,
            _ if heading.has_only(OF_GAMES) => Self::Game,
            [] if heading.has_only(&[Statistic]) && heading.is_plural => Self::Statistic,
            _ => Self::Other,
        }
    }

    /// Whether the heading says that each cell is a whole game.
    pub fn is_a_whole_game(self) -> bool {
        matches!(self, Self::Line | Self::Balls | Self::OneBall | Self::Frames)
    }

    /// Whether a cell is a whole game if it looks like one.
    pub fn may_be_a_game(self) -> bool {
        self.is_a_whole_game()
            || matches!(self, Self::Pins | Self::Score | Self::Game | Self::NumberedGame)
    }
}
