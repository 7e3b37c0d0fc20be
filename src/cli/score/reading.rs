//! One way to read a row: as a label and a game.

use tallykit::bowling::Game;

use super::balls::{BallCell, Fault, Notation, is_a_total};
use super::column::ColumnKind;
use super::forgiven::is_gap;
use super::header::{BallColumn, TableHeader};
use super::row::Row;
use super::word::{self, WordKind};

pub struct Reading {
    pub label: String,
    /// Whether a colon or quotes marked the label, so that its words do not matter.
    pub is_label_certain: bool,
    /// The byte of the row's text at which the balls start.
    pub start: usize,
    pub game: Result<Game, Fault>,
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

    /// Reads `row` with its balls in the given columns of `header`. Returns `None` if the row does
    /// not follow the header.
    pub fn under_header(
        header: &TableHeader,
        balls: &[BallColumn],
        row: &Row,
        notation: Notation,
    ) -> Option<Self> {
        use ColumnKind::*;
        let (roles, cells) = (header.roles(balls), header.ball_cells(row, balls));
        let first = cells.first()?;
        // The row starts with a name, where the header has balls.
        if first.start == 0
            && word::kinds(first.text, notation.rules).first() == Some(&WordKind::Name)
        {
            return None;
        }
        // The row starts with balls, where the header has a name: `7,2` under `Bowler,Balls`.
        if let ([BallColumn { index, frame: None }], Some(&name)) = (balls, roles.label.first())
            && header.delimiter.is_some()
            && !first.text.trim().contains(' ')
            && name < *index
            && matches!(header.kinds[name], Name | Other)
            && !row.cell(name).is_empty()
            && !roles.label.iter().any(|&it| word::can_be_a_name(row.cell(it), notation.rules))
        {
            return None;
        }
        let label = label_of(roles.label.iter().map(|&column| row.cell(column)));
        let mut reading = Self::new(label, &cells, notation);
        for &BallColumn { index, .. } in balls {
            if matches!(header.kinds[index], FrameBall { .. } | Ball { is_bare: false, .. })
                && (is_a_total(row.cell(index)) || row.cell(index).contains([',', ';']))
            {
                let cause = format!("\"{}\" must hold one ball", header.headings[index]);
                reading.game = Err(Fault::at(row.cells[index].range.start, cause));
                return Some(reading);
            }
        }
        if !header.is_overrun_by(row) {
            if let Some(column) = roles.total {
                reading.check_total(&header.headings[column], row.cell(column));
            }
        } else if balls.last()?.index + 1 < header.headings.len() && !reading.is_finished() {
            // The balls have run on into other columns, so a total may have been read as a ball.
            const TOO_WIDE: &str = "it has more cells than there are columns";
            if header.delimiter.is_some() {
                reading.warning = Some(format!("{TOO_WIDE}, so check where its balls end"));
            } else {
                reading.game = Err(Fault::new(TOO_WIDE));
            }
        }
        Some(reading)
    }

    /// Warns if the balls do not score `total`, which the file gives under this heading or key.
    pub fn check_total(&mut self, name: &str, total: &str) {
        if let Ok(game) = &self.game
            && !total.is_empty()
            && total.replace(',', ".").parse() != Ok(f32::from(game.total()))
        {
            self.warning =
                Some(format!("its {name} is {total}, but its balls score {}", game.total()));
        }
    }

    /// Whether it has a ball, or something wrong where a ball should be.
    pub fn has_balls(&self) -> bool {
        self.game.as_ref().map_or(true, |game| game.balls().next().is_some())
    }

    pub fn is_finished(&self) -> bool {
        self.game.as_ref().is_ok_and(|game| game.next_ball().is_none())
    }
}

/// Joins the words of these cells with spaces, and trims any colon or dash that ended the label.
pub fn label_of<'a>(cells: impl IntoIterator<Item = &'a str>) -> String {
    let words: Vec<_> = cells.into_iter().flat_map(str::split_whitespace).collect();
    words.join(" ").trim_matches(|c| is_gap(c) || ":-–—=[".contains(c)).into()
}
