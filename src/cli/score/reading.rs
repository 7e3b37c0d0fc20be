//! One game as it was read, with its label.

use tallykit::bowling::Game;

use super::balls::Notation;
use super::cells::{self, BallCell};
use super::fault::Fault;
use super::word::{self, words};

/// The longest label, in bytes.
const MAX_LABEL_LENGTH: usize = 1024;

pub struct Reading {
    pub label: String,
    /// The part of the label that says who bowled, without a time or the like.
    pub name: String,
    /// The byte of the row's text at which the balls start.
    pub start: usize,
    pub game: Result<Game, Fault>,
    pub warning: Option<String>,
    pub extent: Extent,
}

/// How much of a game a row may be.
#[derive(Clone, PartialEq)]
pub enum Extent {
    /// A game of its own, for certain.
    Whole,
    /// A game of its own, unless the rows around it show that each is only a frame or a ball.
    Unsure,
    /// This one ball, which adds to its label's game.
    Ball(String),
}

impl Reading {
    pub fn new(label: String, cells: &[BallCell], notation: Notation) -> Self {
        let start = cells.first().map_or(0, |cell| cell.start);
        Self { start, ..Self::of(label, cells::read(cells, notation)) }
    }

    pub fn of(label: String, game: Result<Game, Fault>) -> Self {
        let game = check_label(&label).and(game);
        Self { name: label.clone(), label, start: 0, game, warning: None, extent: Extent::Whole }
    }

    /// The same row, refused for this `fault`.
    pub fn refused(self, fault: Fault) -> Self {
        Self { game: Err(fault), extent: Extent::Unsure, ..self }
    }

    /// Notes that nothing says that these `cells` are a whole game.
    pub fn may_be_part_of_a_game(&mut self, cells: &[BallCell], notation: Notation) {
        let mut all = cells.iter().flat_map(|cell| words(cell.content()));
        self.extent = match (all.next(), all.next()) {
            (Some((_, ball)), None)
                if notation.rolls
                    && !self.label.is_empty()
                    && word::is_one_roll(ball)
                    && check_label(&self.label).is_ok() =>
            {
                Extent::Ball(ball.into())
            }
            _ => Extent::Unsure,
        };
    }

    /// Warns if the balls do not score `total`, which the file gives under this heading or key.
    pub fn check_total(&mut self, heading: &str, total: &str) {
        if let Ok(game) = &self.game
            && !total.is_empty()
            && total.replace(',', ".").parse() != Ok(f32::from(game.total()))
        {
            self.warning =
                Some(format!("its {heading} is {total}, but its balls score {}", game.total()));
        }
    }

    /// Whether it has a ball, or something wrong where a ball should be.
    pub fn has_balls(&self) -> bool {
        self.game.as_ref().map_or(true, |game| game.balls().next().is_some())
    }

    pub fn is_finished(&self) -> bool {
        self.game.as_ref().is_ok_and(|game| game.next_ball().is_none())
    }

    /// Whether it is a game in progress whose balls are all in its first frame.
    pub fn is_one_frame(&self) -> bool {
        let Ok(game) = &self.game else { return false };
        let first = Game::new(game.rules()).next_ball().map(|next| next.frame);
        !self.is_finished() && game.last_ball().map(|last| last.frame) == first
    }
}

pub fn check_label(label: &str) -> Result<(), Fault> {
    if label.len() > MAX_LABEL_LENGTH {
        return Err(Fault::new(format!("its label is over {MAX_LABEL_LENGTH} bytes")));
    }
    Ok(())
}

/// Joins the parts of a label that are not empty.
pub fn label_of<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
