//! A row as a label, a game and a total.

use tallykit::bowling::Game;

use super::balls::{BallCell, Fault, Notation, is_a_total};
use super::column::ColumnKind;
use super::forgiven::is_gap;
use super::header::{BallColumn, TableHeader};
use super::row::Row;
use super::word::{self, WordKind};

pub struct Reading {
    pub label: String,
    /// Whether a colon or quotes showed that it is a label, whatever its words are.
    pub is_label_certain: bool,
    /// Where the balls start in the row's text.
    pub start: usize,
    pub game: Result<Game, Fault>,
    /// A doubt that the user should know of.
    pub warning: Option<String>,
}

impl Reading {
    pub fn new(label: String, cells: &[BallCell], notation: Notation) -> Self {
        let start = cells.first().map_or(0, |cell| cell.start);
        let game = notation.read_cells(cells);
        let mut reading = Self { label, is_label_certain: false, start, game, warning: None };
        if reading.game.is_ok() && !reading.is_finished() && notation.has_a_hole(cells) {
            reading.warning = Some("an empty cell is passed over, where a ball was due".into());
        }
        reading
    }

    /// Reads `row` with its balls in these columns of `header`. `None` if it does not follow that.
    pub fn under(
        header: &TableHeader,
        balls: &[BallColumn],
        row: &Row,
        notation: Notation,
    ) -> Option<Self> {
        let (roles, cells) = (header.roles(balls), header.ball_cells(row, balls));
        let first = cells.first()?;
        if first.start == 0
            && word::kinds(first.text, notation.rules).first() == Some(&WordKind::Name)
        {
            return None;
        }
        // Where balls may run on from one column, `7,2` is a game with no name.
        let may_run_on = matches!(balls, [(_, None)]) && !first.text.trim().contains(' ');
        if let Some(&column) =
            roles.label.first().filter(|_| may_run_on && header.delimiter.is_some())
            && column < balls[0].0
            && matches!(header.kinds[column], ColumnKind::Name | ColumnKind::Other)
            && !row.cell(column).is_empty()
            && !roles.label.iter().any(|&it| word::can_be_a_name(row.cell(it), notation.rules))
        {
            return None;
        }
        let mut reading =
            Self::new(label_of(roles.label.iter().map(|&it| row.cell(it))), &cells, notation);
        let is_a_list = |&&(column, _): &&BallColumn| {
            matches!(
                header.kinds[column],
                ColumnKind::FrameBall { .. } | ColumnKind::Ball { is_bare: false, .. }
            ) && (is_a_total(row.cell(column)) || row.cell(column).contains([',', ';']))
        };
        let runs_over_others = balls.last().is_some_and(|last| last.0 + 1 < header.headings.len());
        if let Some(&(column, _)) = balls.iter().find(is_a_list) {
            let cause = format!("\"{}\" must hold one ball", header.headings[column]);
            reading.game = Err(Fault::at(row.cells[column].range.start, cause));
        } else if let Some(column) = roles.total.filter(|_| !header.is_overrun_by(row)) {
            reading.check_total(&header.headings[column], row.cell(column));
        } else if header.is_overrun_by(row) && runs_over_others && !reading.is_finished() {
            const TOO_WIDE: &str = "it has more cells than there are columns";
            match header.delimiter {
                Some(_) => {
                    reading.warning = Some(format!("{TOO_WIDE}, so check where its balls end"))
                }
                None => reading.game = Err(Fault { cause: TOO_WIDE.into(), index: None }),
            }
        }
        Some(reading)
    }

    /// Warns if the file has a `total` of its own, under this `name`, that differs.
    pub fn check_total(&mut self, name: &str, total: &str) {
        if let Ok(game) = &self.game
            && !total.is_empty()
            && total.replace(',', ".").parse() != Ok(f32::from(game.total()))
        {
            self.warning =
                Some(format!("its {name} is {total}, but its balls score {}", game.total()));
        }
    }

    /// Whether it has a ball, or something wrong where one should be.
    pub fn has_balls(&self) -> bool {
        self.game.as_ref().map_or(true, |game| game.balls().next().is_some())
    }

    pub fn is_finished(&self) -> bool {
        self.game.as_ref().is_ok_and(|game| game.next_ball().is_none())
    }
}

/// The words of these cells with one space between them, and without what set them off from the balls.
pub fn label_of<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    let words: Vec<_> = cells.flat_map(str::split_whitespace).collect();
    words.join(" ").trim_matches(|c| is_gap(c) || ":-–—=[".contains(c)).into()
}
