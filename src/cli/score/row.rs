//! A row as a label, a game and a total.

use tallykit::bowling::Game;

use super::balls::{BallCell, Fault, Notation, is_a_total};
use super::forgiven::is_gap;
use super::header::{Column, Header};
use super::heading::Heading;
use super::record::Record;
use super::word::{self, Kind};

pub struct Row {
    pub label: String,
    /// Whether a colon or quotes showed that it is a label, whatever its words are.
    pub is_label_certain: bool,
    /// Where the balls start in the row's text.
    pub start: usize,
    pub game: Result<Game, Fault>,
    /// A doubt that the user should know of.
    pub warning: Option<String>,
}

impl Row {
    pub fn new(label: String, cells: &[BallCell], notation: Notation) -> Self {
        let start = cells.first().map_or(0, |cell| cell.start);
        let game = notation.read_cells(cells);
        let mut row = Self { label, is_label_certain: false, start, game, warning: None };
        if row.game.is_ok() && !row.is_finished() && notation.has_a_hole(cells) {
            row.warning = Some("an empty cell is passed over, where a ball was due".into());
        }
        row
    }

    /// Reads `record` with its balls in these columns of `header`. `None` if it does not follow that.
    pub fn under(
        header: &Header,
        balls: &[Column],
        record: &Record,
        notation: Notation,
    ) -> Option<Self> {
        let (roles, cells) = (header.roles(balls), header.ball_cells(record, balls));
        let first = cells.first()?;
        if first.start == 0 && word::kinds(first.text, notation.rules).first() == Some(&Kind::Name)
        {
            return None;
        }
        // Where balls may run on from one column, `7,2` is a game with no name.
        let may_run_on = matches!(balls, [(_, None)]) && !first.text.trim().contains(' ');
        if let Some(&column) =
            roles.label.first().filter(|_| may_run_on && header.delimiter.is_some())
            && column < balls[0].0
            && matches!(header.headings[column], Heading::Name | Heading::Other)
            && !record.cell(column).is_empty()
            && !roles.label.iter().any(|&it| word::can_be_a_name(record.cell(it), notation.rules))
        {
            return None;
        }
        let mut row =
            Self::new(label_of(roles.label.iter().map(|&it| record.cell(it))), &cells, notation);
        let is_a_list = |&&(column, _): &&Column| {
            matches!(
                header.headings[column],
                Heading::FrameBall { .. } | Heading::Ball { is_bare: false, .. }
            ) && (is_a_total(record.cell(column)) || record.cell(column).contains([',', ';']))
        };
        let runs_over_others = balls.last().is_some_and(|last| last.0 + 1 < header.names.len());
        if let Some(&(column, _)) = balls.iter().find(is_a_list) {
            let cause = format!("\"{}\" must hold one ball", header.names[column]);
            row.game = Err(Fault::at(record.cells[column].range.start, cause));
        } else if let Some(column) = roles.total.filter(|_| !header.is_overrun_by(record)) {
            row.check_total(&header.names[column], record.cell(column));
        } else if header.is_overrun_by(record) && runs_over_others && !row.is_finished() {
            const TOO_WIDE: &str = "it has more cells than there are columns";
            match header.delimiter {
                Some(_) => row.warning = Some(format!("{TOO_WIDE}, so check where its balls end")),
                None => row.game = Err(Fault { cause: TOO_WIDE.into(), index: None }),
            }
        }
        Some(row)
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
