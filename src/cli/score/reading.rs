//! A row that has balls, as a label and a game.

use tallykit::bowling::{Frame, Game, Mark};

use super::balls::{Fault, Notation};
use super::cells::{self, is_gap, words};
use super::header::Header;
use super::label::{self, Split};

const USE_A_COLON: &str = "a colon after a name shows where it ends";

pub struct Reading {
    pub label: String,
    pub game: Result<Game, Fault>,
    /// A doubt that the user should know of.
    pub warning: Option<String>,
}

impl Reading {
    pub fn of_row(row: &str, notation: Notation, header: Option<&Header>) -> Self {
        let row = row.split_once(" # ").map_or(row, |(row, _comment)| row);
        if let Some(layout) = header.and_then(|header| header.layout(row, notation.rules)) {
            let mut reading = Self::of(&row[..layout.balls.end], layout.balls.start, notation);
            let ends_a_frame = |&end: &usize| {
                let game = notation.read(&row[layout.balls.start..end]).ok();
                game.and_then(|game| game.next_ball()).is_none_or(|next| next.ball == 1)
            };
            if let Some(frame) = layout.frame_ends.iter().position(|end| !ends_a_frame(end)) {
                reading.warning =
                    Some(format!("the cell of frame {} is not a whole frame", frame + 1));
            }
            reading.check_total(layout.total.as_deref());
            return reading;
        }
        let whole = Self::of(row, 0, notation);
        if whole.game.is_ok() {
            return whole;
        }
        let Split { likely, rival } = label::split(row, notation);
        let reading = Self::of(row, likely, notation);
        match rival.map(|start| (start, Self::of(row, start, notation))) {
            Some((start, other)) if other.game.is_ok() => reading.or(other, start < likely, start),
            _ => reading,
        }
    }

    /// Reads `row` with its balls from the byte at `start`.
    fn of(row: &str, start: usize, notation: Notation) -> Self {
        let (label, balls) = row.split_at(start);
        let game =
            notation.read(balls).or_else(|fault| with_its_total(balls, notation).ok_or(fault));
        let game = game.map_err(|fault| Fault { index: fault.index.map(|it| start + it), ..fault });
        let mut reading = Self { label: label::tidy(label), game, warning: None };
        reading.warning = match reading.game.is_ok() {
            _ if reading.is_finished() => None,
            are_good if are_totals(balls, are_good) => Some(
                "this looks like a total, and is read as balls; a card needs every ball".into(),
            ),
            true if has_a_hole(row, start, notation) => {
                Some("an empty cell is passed over, where a ball was due".into())
            }
            _ => None,
        };
        reading
    }

    /// Warns if the file has a `total` of its own that differs.
    pub fn check_total(&mut self, total: Option<&str>) {
        if let (Ok(game), Some(total)) = (&self.game, total)
            && total.replace(',', ".").parse() != Ok(f32::from(game.total()))
        {
            self.warning =
                Some(format!("its total is {total}, but its balls score {}", game.total()));
        }
    }

    fn is_finished(&self) -> bool {
        self.game.as_ref().is_ok_and(|game| game.next_ball().is_none())
    }

    /// Chooses between this and a good `other`, whose balls begin at `start`, and says if it was close.
    fn or(self, other: Self, is_shorter: bool, start: usize) -> Self {
        let noted = |it: Self| Self {
            warning: Some(format!("the label is taken to be \"{}\"; {USE_A_COLON}", it.label)),
            ..it
        };
        match (&self.game, other.is_finished()) {
            (Err(_), true) => noted(other),
            (Err(Fault { cause, index }), false) if !is_shorter => {
                let cause = format!("{cause}; if \"{}\" is a name, {USE_A_COLON}", other.label);
                Self { game: Err(Fault { cause, index: *index }), ..self }
            }
            (Ok(_), true) if is_shorter => {
                let cause = format!("this may be a ball or part of the name; {USE_A_COLON}");
                Self { game: Err(Fault::at(start, cause)), ..self }
            }
            (Ok(_), false) if is_shorter && !self.is_finished() => noted(self),
            _ => self,
        }
    }
}

/// A finished game that is followed by its own score, as in `… X81 = 167` or `… X81 (167)`.
fn with_its_total(balls: &str, notation: Notation) -> Option<Game> {
    let is_gap = |c| is_gap(c) || matches!(c, '=' | '(');
    let (index, total) = words(balls.trim_end().trim_end_matches(')'), is_gap).last()?;
    let game = notation.read(balls[..index].trim_end_matches(is_gap)).ok()?;
    (is_a_total(total) && game.score().ok() == total.parse().ok()).then_some(game)
}

/// `118`, a series such as `118 141 95`, or a lone `72` that is also good as balls.
fn are_totals(balls: &str, are_good: bool) -> bool {
    let words: Vec<_> = words(balls, is_gap).map(|(_, word)| word).collect();
    words.iter().all(|word| is_a_total(word))
        && (words.iter().any(|word| word.len() == 3) || are_good && words.len() == 1)
}

/// Too much for one ball, and not too much for a game.
fn is_a_total(word: &str) -> bool {
    !word.starts_with('0') && word.parse().is_ok_and(|total: u16| (16..=450).contains(&total))
}

/// Whether a cell is empty where a ball was due. After a strike or a spare, a box may be.
fn has_a_hole(row: &str, start: usize, notation: Notation) -> bool {
    let cleared_the_rack = |game: Game| {
        let last = game.scoresheet().iter().flat_map(Frame::marks).last().copied();
        matches!(last, Some(Mark::Strike | Mark::Spare))
    };
    let cells = cells::cells(row.trim_end_matches(is_gap), cells::edge_of(row));
    let mut cells = cells.iter().filter(|cell| cell.start >= start.max(1)).collect::<Vec<_>>();
    cells.dedup_by(|cell, before| cell.text.is_empty() && before.text.is_empty());
    let mut empty = cells.iter().filter(|cell| cell.text.is_empty());
    empty.any(|cell| !notation.read(&row[start..cell.start]).is_ok_and(cleared_the_rack))
}
