//! Reads a game whose balls are spread over cells, so that no ball moves into another's place.

use tallykit::bowling::Game;

use super::balls::{Notation, full_rack};
use super::fault::{Cause, Fault};
use super::word::{is_padding, words};

/// What a box may hold when no ball was due in it.
const NO_BALL: &[&str] = &["0", "0.0", "-", "NA", "N/A", "n/a", "null", "NULL", "NaN"];

/// A cell that holds balls.
#[derive(Clone, Copy)]
pub struct BallCell<'a> {
    /// The byte of the row at which the cell starts.
    pub start: usize,
    pub text: &'a str,
    /// The frame that the cell belongs to, if a header or the JSON's nesting says.
    pub frame: Option<u8>,
}

impl<'a> BallCell<'a> {
    /// Its text, without padding or a comment.
    pub fn content(&self) -> &'a str {
        self.uncommented().trim_matches(is_padding)
    }

    fn uncommented(&self) -> &'a str {
        let is_a_comment = |&(index, _): &(usize, _)| {
            self.text[..index].ends_with(' ') && self.text[index..].starts_with("# ")
        };
        self.text
            .match_indices('#')
            .find(is_a_comment)
            .map_or(self.text, |(index, _)| &self.text[..index])
    }
}

pub fn read(cells: &[BallCell], notation: Notation) -> Result<Game, Fault> {
    match read_in_order(cells, notation) {
        Err(fault @ Fault { cause: Cause::EmptyCell, .. }) if cells[0].frame.is_none() => {
            read_as_boxes(cells, notation).unwrap_or(Err(fault))
        }
        game => game,
    }
}

/// Reads the cells as the boxes of a scoresheet, in which a strike leaves one empty. `None` if they
/// do not fit those boxes.
fn read_as_boxes(cells: &[BallCell], notation: Notation) -> Option<Result<Game, Fault>> {
    let (boxes, frames) =
        (usize::from(notation.rules.boxes(1)), usize::from(notation.rules.frames()));
    let mut boxed = cells.to_vec();
    for (index, cell) in boxed.iter_mut().enumerate() {
        cell.frame = Some(frames.min(index / boxes + 1) as u8);
    }
    match read_in_order(&boxed, notation) {
        Ok(game) if !has_one_ball_each(cells, &game) => None,
        Err(Fault { cause: Cause::ShortFrame(_) | Cause::LongFrame(_), .. }) => None,
        game => Some(game),
    }
}

/// Whether none of the `cells` that gave `game` holds several balls.
pub fn has_one_ball_each(cells: &[BallCell], game: &Game) -> bool {
    game.balls().count() <= cells.iter().filter(|cell| !cell.content().is_empty()).count()
}

/// Joins the cells into one line, and reads it. A cell that names its frame must hold only balls of
/// that frame.
fn read_in_order(cells: &[BallCell], notation: Notation) -> Result<Game, Fault> {
    let mut line = Line { notation, text: String::new(), starts: Vec::new() };
    let has_slashes = notation.rolls && are_slashed(cells);
    let (mut last_frame, mut last_empty, mut before_a_fill_ball) = (None, None::<&BallCell>, None);
    for cell in cells {
        let content = cell.content();
        if content.is_empty() {
            last_empty = Some(cell);
            continue;
        }
        if let Some(empty) = last_empty.take().filter(|empty| empty.frame == cell.frame) {
            match line.read()?.next_ball() {
                None => {}
                // A sheet may have a strike in its frame's second box.
                Some(_)
                    if cell.frame.is_some()
                        && last_frame != cell.frame
                        && content.eq_ignore_ascii_case("X") => {}
                // It may also leave a gap before a fill ball.
                Some(next)
                    if next.frame == notation.rules.frames()
                        && next.ball > 1
                        && next.standing_count == full_rack(notation.rules) =>
                {
                    before_a_fill_ball = Some(empty.start);
                }
                Some(_) => return Err(Cause::EmptyCell.at(empty.start)),
            }
        }
        if let Some(frame) = cell.frame {
            let is_new = last_frame.replace(frame) != Some(frame);
            if !line.takes(cell, frame, is_new)? {
                continue;
            }
        }
        line.starts.push((line.text.len(), cell.start));
        line.text.extend(
            cell.uncommented().chars().map(|c| if has_slashes && c == '/' { ' ' } else { c }),
        );
        line.text.push(' ');
    }
    let game = line.read()?;
    match (game.next_ball(), before_a_fill_ball, last_frame) {
        (Some(_), Some(start), _) => Err(Cause::EmptyCell.at(start)),
        (_, _, Some(frame)) if game.last_ball().is_some_and(|last| last.frame > frame) => {
            Err(Cause::LongFrame(frame).at(line.starts.last().map_or(0, |start| start.1)))
        }
        _ => Ok(game),
    }
}

/// Whether each frame of several pin counts has slashes between them, as `7 / 3` has. If only some
/// have, a slash may be a spare.
fn are_slashed(cells: &[BallCell]) -> bool {
    let is_one_word = |part: &str| words(part).count() == 1;
    cells.iter().all(|cell| {
        cell.frame.is_some()
            && (cell.content().is_empty() || cell.content().split('/').all(is_one_word))
    })
}

/// The cells so far, joined.
struct Line {
    notation: Notation,
    text: String,
    /// Each cell's first byte in `text` and in the row, so that a fault can point into the row.
    starts: Vec<(usize, usize)>,
}

impl Line {
    fn read(&self) -> Result<Game, Fault> {
        let index_in_row = |index| {
            let (in_line, in_row) = self.starts.iter().rfind(|start| start.0 <= index)?;
            Some(in_row + index - in_line)
        };
        let game = self.notation.read_with_its_total(&self.text);
        game.map_err(|fault| Fault { index: fault.index.and_then(index_in_row), ..fault })
    }

    /// Whether the next `cell`, which is of this `frame`, holds balls. `is_new` if it is the frame's first.
    fn takes(&self, cell: &BallCell, frame: u8, is_new: bool) -> Result<bool, Fault> {
        let due = self.read()?.next_ball().map(|next| (next.frame, next.ball));
        let is_free = self.notation.rules.free_strikes().any(|free| free == frame);
        match due {
            Some((due, ball)) if due == frame && (ball == 1 || !is_new) => Ok(true),
            Some((due, _)) if due < frame => Err(Cause::ShortFrame(due).at(cell.start)),
            _ if NO_BALL.contains(&cell.content()) && (is_free || !is_new) => Ok(false),
            // A free strike is written as a mark, but has no roll.
            _ if is_free && self.notation.rolls => Ok(false),
            // A ball after the end of the game is refused when the line is read.
            _ if is_free && is_new || due.is_none() => Ok(true),
            _ => Err(Cause::LongFrame(frame - u8::from(is_new)).at(cell.start)),
        }
    }
}
