//! Works out what a column holds from its heading. A JSON key is read in the same way.

use super::forgiven::*;

#[derive(Clone, Copy, PartialEq)]
pub enum ColumnKind {
    Name,
    /// A lane, a week or the like.
    Number,
    Total,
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
    /// `Line` or `Balls`.
    Line,
    /// `Frame` alone, in a table that has a row for each frame.
    FrameNumber,
    /// `Game` or `Score`, which holds the balls only if its cells show that it does.
    Game {
        is_a_score: bool,
    },
    /// A running total, a count of strikes or the like.
    Statistic,
    Unnamed,
    Other,
}

impl ColumnKind {
    /// A heading of balls is recognised only if all its words are, so that
    /// `Bowling scores, March` stays a title.
    pub fn of(heading: &str) -> Self {
        let (words, numbers) = words_and_numbers(heading);
        let is_among = |list: &[&str], word: &str| {
            list.iter().any(|&it| it == word || it.len() > 1 && word.strip_suffix('s') == Some(it))
        };
        let has = |list: &[&str]| words.iter().any(|word| is_among(list, word));
        let has_only = |lists: &[&[&str]]| {
            words.iter().all(|word| lists.iter().any(|list| is_among(list, word)))
        };
        let of_balls = [FRAME_WORDS, BALL_WORDS, BALL_INITIALS, FILL_WORDS, GAME_WORDS];
        let (is_of_balls, is_plain) = (has_only(&of_balls), has_only(&of_balls[..4]));
        let is_a_score = has(&["score"]) && !has(BALL_WORDS);
        let names_a_ball = has(BALL_WORDS) || has(BALL_INITIALS);
        let is_a_number = has(NUMBER_WORDS) && has_only(&[NUMBER_WORDS, GAME_WORDS, NAME_WORDS]);
        match numbers[..] {
            _ if heading.is_empty() => Self::Unnamed,
            [one, other] if is_of_balls && !has(&["game", "g"]) => {
                let is_ball_first = has(FRAME_WORDS) && !is_among(FRAME_WORDS, &words[0]);
                let (frame, ball) = if is_ball_first { (other, one) } else { (one, other) };
                let doubt = u8::from(!is_plain) + u8::from(has(&["pin"]));
                if ball <= 3 { Self::FrameBall { frame, ball, doubt } } else { Self::Other }
            }
            [_] if is_of_balls && has(FILL_WORDS) => Self::Fill,
            [frame] if is_plain && has(FRAME_WORDS) => Self::Frame(frame),
            [frame] if is_of_balls && has(FRAME_WORDS) && names_a_ball => Self::Frame(frame),
            [_, ..] if has(FRAME_WORDS) && words.iter().any(|word| word.len() > 2) => {
                Self::Statistic
            }
            [ball] if is_of_balls && (names_a_ball || words.is_empty()) => {
                Self::Ball { ball, is_plain, is_bare: words.is_empty() }
            }
            [_] if is_a_score && words.len() == 1 => Self::Statistic,
            _ if words.is_empty() => Self::Other,
            [] if words[0] == "frame" && has_only(&[&["frame"], NUMBER_WORDS]) => Self::FrameNumber,
            [] if is_a_number && is_a_score => Self::Statistic,
            [] if is_a_number => Self::Number,
            _ if has(TOTAL_WORDS) && (has(OTHER_TOTAL_WORDS) || !numbers.is_empty()) => {
                Self::Statistic
            }
            _ if has(TOTAL_WORDS) => Self::Total,
            _ if has(NAME_WORDS) && numbers.is_empty() => Self::Name,
            [] if is_of_balls && has(FILL_WORDS) => Self::Fill,
            [] if is_of_balls && (has(BALL_WORDS) || has(&["frame"])) => Self::Line,
            _ if has_only(&[GAME_WORDS]) => Self::Game { is_a_score },
            [] if has(STATISTIC_WORDS) && words.iter().all(|word| word.ends_with('s')) => {
                Self::Statistic
            }
            _ => Self::Other,
        }
    }
}

/// Splits a heading into lower-case words and numbers. `first`, `1st` and the `a` of `1a` are 1.
fn words_and_numbers(heading: &str) -> (Vec<String>, Vec<u8>) {
    // A space goes between a letter and a digit, and before the capital in `FrameScore`.
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in heading.chars() {
        if c.is_numeric() != last.is_numeric() || c.is_uppercase() && last.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase());
        last = c;
    }
    let (mut words, mut numbers) = (Vec::new(), Vec::new());
    let mut pieces =
        spaced.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).peekable();
    while let Some(piece) = pieces.next() {
        let ends_a_number = !numbers.is_empty() && pieces.peek().is_none();
        let letter = ["a", "b", "c"].iter().position(|&it| it == piece && ends_a_number);
        if let Some(index) = letter.or(ORDINALS.iter().position(|&it| it == piece)) {
            numbers.push(index as u8 + 1);
        } else if let Ok(number) = piece.parse() {
            numbers.push(number);
        } else if !["st", "nd", "rd", "th"].contains(&piece) {
            words.push(piece.into());
        }
    }
    (words, numbers)
}
