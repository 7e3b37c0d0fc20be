//! Reads the balls of a game, which are written as marks or as pin counts.

use tallykit::bowling::{Error, Frame, Game, Mark, MarkFault, Rules};

use super::forgiven::{NO_BALL, is_gap, is_padding};
use super::row::words_between;

/// How the games are played and written.
#[derive(Clone, Copy)]
pub struct Notation {
    pub rules: Rules,
    /// Whether the balls are pin counts. Otherwise they are marks.
    pub rolls: bool,
}

/// What is wrong with a row.
pub struct Fault {
    pub cause: String,
    /// The byte of the row to put a caret under.
    pub index: Option<usize>,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), index: None }
    }

    pub fn at(index: usize, cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), index: Some(index) }
    }
}

/// A cell that holds balls.
pub struct BallCell<'a> {
    /// The byte of the row at which the cell starts.
    pub start: usize,
    pub text: &'a str,
    /// The frame that the cell belongs to, if a header or the JSON's nesting says.
    pub frame: Option<u8>,
}

impl Notation {
    pub fn read(self, text: &str) -> Result<Game, Fault> {
        if self.rolls { read_rolls(self.rules, text) } else { read_marks(self.rules, text) }
    }

    /// Joins the cells into one line, and reads it. A cell that names its frame must hold only balls
    /// of that frame.
    pub fn read_cells(self, cells: &[BallCell]) -> Result<Game, Fault> {
        let (mut line, mut starts, mut last_frame) = (String::new(), Vec::new(), None);
        for &BallCell { start, text, frame } in cells {
            let (text, _comment) = text.split_once(" # ").unwrap_or((text, ""));
            let content = text.trim_matches(is_padding);
            if let Some(frame) = frame.filter(|_| !content.is_empty()) {
                let due = self
                    .read_joined(&line, &starts)?
                    .next_ball()
                    .map(|next| (next.frame, next.ball));
                let is_free = self.rules.free_strikes().any(|free| free == frame);
                let is_new = last_frame.replace(frame) != Some(frame);
                match due {
                    Some((due, ball)) if due == frame && (ball == 1 || !is_new) => {}
                    Some((due, _)) if due < frame => {
                        return Err(Fault::at(start, format!("frame {due} is not a whole frame")));
                    }
                    _ if NO_BALL.contains(&content) && (is_free || !is_new) => continue,
                    // A free strike is written as a mark, but has no roll.
                    _ if is_free && self.rolls => continue,
                    // A ball after the end of the game is refused when the line is read.
                    _ if is_free && is_new || due.is_none() => {}
                    _ => {
                        let full = frame - u8::from(is_new);
                        return Err(Fault::at(start, format!("frame {full} has too many balls")));
                    }
                }
            }
            starts.push((line.len(), start));
            line.extend([text, " "]);
        }
        self.read_joined(&line, &starts)
    }

    /// Reads a line of joined cells. `starts` has each cell's first byte in the line and in the row,
    /// so that a fault can point into the row.
    fn read_joined(self, line: &str, starts: &[(usize, usize)]) -> Result<Game, Fault> {
        let index_in_row = |index| {
            let (in_line, in_row) = starts.iter().rfind(|start| start.0 <= index)?;
            Some(in_row + index - in_line)
        };
        self.read(line).or_else(|Fault { cause, index }| {
            self.read_with_its_total(line)
                .ok_or(Fault { cause, index: index.and_then(index_in_row) })
        })
    }

    /// Reads a finished game that is followed by its own score, as in `… X81 = 167` or `… X81 (167)`.
    fn read_with_its_total(self, text: &str) -> Option<Game> {
        let is_gap = |c| is_gap(c) || matches!(c, '=' | '(');
        let (index, total) =
            words_between(text.trim_end_matches(is_gap).trim_end_matches(')'), is_gap).last()?;
        let total = total.parse().ok().filter(|_| is_a_total(total))?;
        let game = self.read(text[..index].trim_end_matches(is_gap)).ok()?;
        (game.score() == Ok(total)).then_some(game)
    }

    /// Whether a cell is empty where a ball was due. A box may be empty after a strike or a spare.
    pub fn has_a_hole(self, cells: &[BallCell]) -> bool {
        let is_empty = |index: usize| cells[index].text.trim_matches(is_gap).is_empty();
        let cleared_the_rack = |game: Game| {
            let last = game.scoresheet().iter().flat_map(Frame::marks).last().copied();
            matches!(last, Some(Mark::Strike | Mark::Spare))
        };
        (1..cells.len()).any(|index| {
            cells[index].frame.is_none()
                && is_empty(index - 1)
                && !is_empty(index)
                && !self.read_cells(&cells[..index]).is_ok_and(cleared_the_rack)
        })
    }
}

/// Whether `word` is a number that is too large for one ball, but could be a game's score.
pub fn is_a_total(word: &str) -> bool {
    !word.starts_with('0') && word.parse().is_ok_and(|total: u16| (16..=450).contains(&total))
}

fn read_marks(rules: Rules, text: &str) -> Result<Game, Fault> {
    Game::parse(rules, text.trim_end_matches(is_gap)).map_err(|error| match error {
        Error::InvalidMark { index, fault: fault @ MarkFault::AmbiguousTen, .. } => {
            Fault::at(index, format!("{fault}; for pin counts, add --rolls"))
        }
        Error::InvalidMark { index, fault, .. } => Fault::at(index, fault.to_string()),
        _ => Fault::new(error.to_string()),
    })
}

fn read_rolls(rules: Rules, text: &str) -> Result<Game, Fault> {
    let is_dash = |c| matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−');
    let groups = words_between(text, |c| is_gap(c) || matches!(c, '[' | ']'));
    // In `10 - 7 - 3` the dashes only separate the rolls, but in `9 - 7 2` one may be a miss.
    let is_lone_dash = |group: &str| group.chars().count() == 1 && group.starts_with(is_dash);
    let is_spaced = groups.clone().count() % 2 == 1
        && groups.clone().skip(1).step_by(2).all(|(_, group)| is_lone_dash(group));

    let mut game = Game::new(rules);
    for (index, group) in groups.step_by(if is_spaced { 2 } else { 1 }) {
        if group.split(is_dash).any(str::is_empty) {
            // A negative count gets the message that says what a roll may be.
            roll(&mut game, group).map_err(|cause| Fault::at(index, cause))?;
            return Err(Fault::at(index, NOT_A_ROLL));
        }
        for (offset, word) in words_between(group, is_dash) {
            roll(&mut game, word).map_err(|cause| Fault::at(index + offset, cause))?;
        }
    }
    Ok(game)
}

const NOT_A_ROLL: &str = "not a pin count, or F for a foul";

/// Bowls a count or an `F`. A spreadsheet may write 7 as `7.0`.
fn roll(game: &mut Game, word: &str) -> Result<(), String> {
    let digits = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word);
    let pins = match digits.parse::<i32>() {
        Ok(pins) => Some(pins),
        Err(_) if word.eq_ignore_ascii_case("F") => None,
        Err(_) => return Err(NOT_A_ROLL.into()),
    };
    let standing = game.next_ball().ok_or("the game is already over")?.standing_count;
    match pins {
        None => game.foul().map_err(|error| error.to_string()),
        Some(pins) if !(0..=standing.into()).contains(&pins) => {
            Err(format!("this roll must be 0 to {standing} pins"))
        }
        Some(pins) => game.roll(pins).or(Err("no standing pins add up to that".into())),
    }
}
