//! Reads a row under its header. A cell is what its heading says, and a row that does not fit is refused.

use super::balls::Notation;
use super::cells::{self, BallCell};
use super::fault::Fault;
use super::header::{BallColumn, Header};
use super::reading::{Reading, check_label, label_of};
use super::word::{self, WordKind, are_totals, words};
use crate::cli::headings::games::Role;
use crate::cli::records::Record;

const TOO_WIDE: &str =
    "it has more cells than there are columns; put the balls in one cell, in quotes";

/// The games in `row`. Under a header with no balls, they are the cells such as `Game 1` that plainly are games.
pub fn read(header: &Header, row: &Record, notation: Notation) -> Vec<Reading> {
    let name = header.rules.map(|column| row.cell(column)).filter(|name| !name.is_empty());
    let own = name.map_or(Ok(notation), |name| notation.with_rules_named(name));
    let table = Table { header, row, notation: own.clone().unwrap_or(notation) };
    let games = if header.balls.is_empty() {
        table.read_games()
    } else {
        vec![table.read_balls(&header.balls)]
    };
    match own {
        Ok(_) => games,
        Err(cause) => games.into_iter().map(|game| game.refused(Fault::new(&cause))).collect(),
    }
}

struct Table<'a> {
    header: &'a Header,
    row: &'a Record,
    notation: Notation,
}

impl Table<'_> {
    fn read_games(&self) -> Vec<Reading> {
        let Self { header, row, notation } = *self;
        let roles = &header.roles[self.columns()];
        let is_a_game = |&column: &usize| {
            roles[column].may_be_a_game() && is_plainly_balls(row.cell(column), notation)
        };
        let mut games: Vec<_> = (0..roles.len()).filter(is_a_game).collect();
        if games.is_empty() && row.cells.len() > header.roles.len() {
            // The balls run on from the last column, as under `Name,Game`.
            games.extend((0..roles.len()).last().filter(|&last| roles[last].may_be_a_game()));
        }
        let Some(&first) = games.first() else { return Vec::new() };
        // Beside one game, whatever else is under `Game 2` is a game too, or must be refused.
        let is_numbered =
            |&column: &usize| roles[column] == Role::NumberedGame && !row.cell(column).is_empty();
        games.extend((0..roles.len()).filter(is_numbered));
        games.sort_unstable();
        games.dedup();
        if games.len() == 1 {
            let unnamed = header.roles[first + 1..]
                .iter()
                .take(row.cells.len())
                .take_while(|&&it| it == Role::Unnamed);
            return vec![self.read_balls(&[BallColumn {
                columns: first..first + 1 + unnamed.count(),
                frame: None,
            }])];
        }
        let label = self.label(games[0], |column| column);
        let mut readings = Vec::new();
        for column in games {
            let reading = Reading::new(label.clone(), &[self.cell(column, None)], notation);
            if row.cells.len() > header.roles.len() {
                return vec![reading.refused(Fault::new(TOO_WIDE))];
            } else if check_label(&label).is_err() {
                return vec![reading];
            } else if are_totals(row.cell(column)) {
                let fault =
                    Fault::at(reading.start, "this is a total, and a card needs every ball");
                readings.push(reading.refused(fault));
            } else {
                readings.push(reading);
            }
        }
        readings
    }

    /// The balls may run on past their last heading. Unless that is the header's last too, only a
    /// finished game shows where they end.
    fn read_balls(&self, balls: &[BallColumn]) -> Reading {
        let width = self.header.roles.len();
        let extra = self.row.cells.len().saturating_sub(width);
        let later = width - balls.last().map_or(0, |last| last.columns.end);
        if extra == 0 || later == 0 {
            return self.read_with_more_cells(balls, extra);
        }
        let readings = [extra, extra + later].map(|more| self.read_with_more_cells(balls, more));
        let refused = || self.read_with_more_cells(balls, 0).refused(Fault::new(TOO_WIDE));
        readings.into_iter().find(Reading::is_finished).unwrap_or_else(refused)
    }

    /// Reads the row with this many `more` cells in the last column of `balls`.
    fn read_with_more_cells(&self, balls: &[BallColumn], more: usize) -> Reading {
        let Self { header, row, notation } = *self;
        let end = balls.last().map_or(0, |last| last.columns.end);
        let moved = |column: usize| if column < end { column } else { column + more };
        let mut cells = Vec::new();
        for BallColumn { columns, frame } in balls {
            for column in columns.start..moved(columns.end).min(row.cells.len()) {
                if column < columns.end || columns.end == end {
                    cells.push(self.cell(column, *frame));
                }
            }
        }
        let first_ball = balls.iter().map(|ball| ball.columns.start).min().unwrap_or(0);
        let mut reading = Reading::new(self.label(first_ball, moved), &cells, notation);
        let is_a_name = |&column: &usize| header.roles[column] == Role::Name;
        reading.name =
            label_of(self.columns().filter(is_a_name).map(|column| row.cell(moved(column))));
        match header.roles[first_ball] {
            Role::FrameBall { .. } | Role::Ball { is_bare: false, .. } => {
                let has_several = cells.iter().any(|cell| words(cell.content()).nth(1).is_some());
                if reading
                    .game
                    .as_ref()
                    .is_ok_and(|game| has_several || !cells::has_one_ball_each(&cells, game))
                {
                    reading.game = Err(Fault::new("each column of balls must hold one ball"));
                }
            }
            Role::Frame(_) | Role::Ball { .. } => {}
            _ => reading.may_be_part_of_a_game(&cells, notation),
        }
        if let Some(column) = header.total.filter(|&column| column != first_ball) {
            reading.check_total(&header.headings[column], row.cell(moved(column)));
        }
        reading
    }

    /// `moved` gives the cell that is under a heading.
    fn label(&self, first_ball: usize, moved: impl Fn(usize) -> usize) -> String {
        let columns =
            self.columns().filter(|&column| self.header.is_in_the_label(column, first_ball));
        label_of(columns.map(|column| self.row.cell(moved(column))))
    }

    /// The columns that have both a heading and a cell.
    fn columns(&self) -> std::ops::Range<usize> {
        0..self.header.roles.len().min(self.row.cells.len())
    }

    fn cell(&self, column: usize, frame: Option<u8>) -> BallCell<'_> {
        let range = self.row.cells[column].range.clone();
        BallCell { start: range.start, text: &self.row.text[range], frame }
    }
}

/// Whether a cell holds balls that could not be a number, a date, or wins and losses such as `12-4`.
pub fn is_plainly_balls(text: &str, notation: Notation) -> bool {
    let kinds = word::kinds(text, notation.rules);
    let is_a_line = kinds.len() > 1 && !kinds.contains(&WordKind::Name);
    let is_a_word_of_balls = kinds == [WordKind::Balls] && notation.read(text).is_ok();
    (is_a_line && !are_totals(text)) || is_a_word_of_balls
}
