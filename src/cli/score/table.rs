//! Decides what each row of a file is: a header, a game, or something to pass over.

use super::balls::Notation;
use super::columns::{self, is_plainly_balls};
use super::fault::Fault;
use super::guess;
use super::header::Header;
use super::reading::{Extent, Reading};
use super::word::{self, WordKind, are_totals, is_a_total, is_gap, words};
use crate::cli::headings::games::Role;
use crate::cli::records::Record;

/// Labels of the row in which a spreadsheet adds up its columns.
const SUMS: &[&str] = &["total", "totals", "sum", "average"];

pub enum RowKind {
    Empty,
    /// The text says what kind of row it was, for the note.
    PassedOver(&'static str),
    /// A title, or a row with this name and no balls.
    NoBalls(String),
    /// A row with this name and the scores of whole games.
    Totals(String),
    Header(Header),
    Games(Vec<Reading>),
}

pub struct Table<'a> {
    notation: Notation,
    /// The header that `--columns` gave. It is used instead of the file's own.
    columns: Option<&'a Header>,
    pub header: Option<Header>,
    has_had_a_game: bool,
    pub has_had_totals: bool,
}

impl<'a> Table<'a> {
    pub fn new(notation: Notation, columns: Option<&'a Header>) -> Self {
        Self { notation, columns, header: None, has_had_a_game: false, has_had_totals: false }
    }

    pub fn header_in_use(&self) -> Option<&Header> {
        self.columns.or(self.header.as_ref())
    }

    pub fn read(&mut self, row: &Record) -> RowKind {
        if row.text.trim_matches(is_gap).is_empty() {
            return RowKind::Empty;
        } else if self.header.as_ref().is_some_and(|header| header.text == row.text) {
            return RowKind::PassedOver("a header");
        } else if self.is_a_comment(row) {
            // A header may start with `#`, above a column of row numbers.
            let header = Header::from_row(row, self.notation).filter(|it| it.headings[0] == "#");
            return header.map_or(RowKind::PassedOver("a comment"), RowKind::Header);
        } else if is_a_rule(row, self.notation) || row.text.starts_with("```") {
            return RowKind::PassedOver("a rule");
        }
        let kind = match self.header_in_use() {
            Some(header) => self.read_under(header, row),
            None => self.read_alone(row),
        };
        let game = if let RowKind::Games(games) = &kind { games.first() } else { None };
        if let Some(header) = self.header_in(row, game) {
            return RowKind::Header(header);
        }
        self.has_had_a_game |= game.is_some();
        self.has_had_totals |= matches!(kind, RowKind::Totals(_));
        kind
    }

    /// Under a header, `#1` and `#Red` are cells, and only `# ` starts a comment.
    fn is_a_comment(&self, row: &Record) -> bool {
        let content = row.text.trim_matches(is_gap);
        let is_a_cell = self.header_in_use().is_some_and(|it| it.is_certain)
            && row.cells.len() > 1
            && content
                .strip_prefix('#')
                .is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
        (content.starts_with('#') && !is_a_cell || content.starts_with("//"))
            && !row.cells.first().is_some_and(|it| it.is_quoted)
    }

    /// Returns `row` as a header, if that is likelier than its `reading` as a game.
    fn header_in(&self, row: &Record, reading: Option<&Reading>) -> Option<Header> {
        // Some headers are good games too, as `Lane,1,2,3` and `Name,G1,G2` are.
        let game = reading.filter(|reading| reading.game.is_ok());
        let first_cell = row.texts().find(|text| !text.is_empty())?;
        let is_first = !self.has_had_a_game && self.header.is_none();
        if game.is_some_and(|game| {
            !is_first && (game.is_finished() || Role::of(first_cell) == Role::Other)
        }) {
            return None;
        }
        let header = Header::from_row(row, self.notation)?;
        // Further down a file, words alone are not enough, since `Bo,absent` is only words.
        let known_needed = match &self.header {
            _ if is_first => 0,
            Some(earlier) if earlier.is_certain => 2,
            _ => 1,
        };
        let is_a_header = match game {
            _ if !header.balls.is_empty() => true,
            Some(_) => !header.roles.contains(&Role::Other),
            None => header.known_headings() >= known_needed,
        };
        is_a_header.then_some(header)
    }

    fn read_under(&self, header: &Header, row: &Record) -> RowKind {
        let is_split_alike = header.delimiter.is_none_or(|it| it == row.delimiter);
        let has_cells = is_split_alike && row.text.contains(char::from(row.delimiter));
        let mut games = if is_split_alike && header.is_certain {
            columns::read(header, row, self.notation)
        } else {
            Vec::new()
        };
        match &games[..] {
            [] => self.read_unnamed_balls(header, row, has_cells),
            [only] if !has_cells && (!only.has_balls() || only.game.is_err()) => {
                self.read_unnamed_balls(header, row, false)
            }
            [_] => self.kind_under_a_header(header, row, games.remove(0)),
            _ => RowKind::Games(games),
        }
    }

    /// Reads a row that has no balls where its header says. It `has_cells` if it has the header's delimiter.
    fn read_unnamed_balls(&self, header: &Header, row: &Record, has_cells: bool) -> RowKind {
        let fits = has_cells && row.cells.len() <= header.roles.len();
        let mut kind = self.read_alone(row);
        let RowKind::Games(games) = &mut kind else { return kind };
        // Under a header with no balls, numbers such as `7,2` are more likely wins and losses.
        if fits && !row.texts().any(|text| is_plainly_balls(text, self.notation)) {
            return RowKind::Totals(String::new());
        }
        let reading = &mut games[0];
        let is_the_last_cell =
            row.cells.last().is_some_and(|last| reading.start >= last.range.start);
        let is_clear = !header.is_certain
            || !fits && reading.is_finished()
            || is_the_last_cell && header.balls.is_empty();
        if !is_clear && reading.game.is_ok() {
            let cause = match header.balls[..] {
                [] => "no column is named for its balls; call one Balls, and put them all in it",
                _ => "it does not follow its header; separate its cells as the header does",
            };
            (reading.game, reading.extent) = (Err(Fault::new(cause)), Extent::Unsure);
        }
        kind
    }

    /// Tells a game from a row such as `Bo,absent` or `Total,345`.
    fn kind_under_a_header(&self, header: &Header, row: &Record, reading: Reading) -> RowKind {
        let column = row.cells.iter().position(|cell| cell.range.start == reading.start);
        let balls = column.map_or("", |column| row.cell(column));
        let kinds = word::kinds(balls, self.notation.rules);
        let is_words = kinds.first() == Some(&WordKind::Name) && !kinds.contains(&WordKind::Balls);
        let is_in_one_column = header.balls.len() < 2;
        let is_totals = if is_a_sum(row.cell(0)) {
            are_totals(balls)
                || kinds == [WordKind::Number] && !is_in_one_column && self.has_had_a_game
        } else {
            are_totals(balls) && is_in_one_column && reading.game.is_err()
        };
        if !reading.has_balls() || reading.game.is_err() && is_words {
            RowKind::NoBalls(reading.name)
        } else if is_totals && !(reading.is_finished() && row.cell(0).eq_ignore_ascii_case("Sum")) {
            // Sum is a name too.
            RowKind::Totals(reading.name)
        } else {
            RowKind::Games(vec![reading])
        }
    }

    /// Reads a row that no header describes.
    fn read_alone(&self, row: &Record) -> RowKind {
        let (mut reading, is_label_certain) = guess::read(row, self.notation);
        let balls = row.text[reading.start..].split(" # ").next().unwrap_or_default();
        let is_among_totals = self.has_had_totals && !self.has_had_a_game;
        if !reading.has_balls() {
            return RowKind::NoBalls(reading.name);
        } else if !is_label_certain && (is_a_sum(&reading.label) || is_a_sum(row.cell(0))) {
            return RowKind::Totals(reading.name);
        } else if !reading.is_finished()
            && (are_totals(balls) || words(balls).all(|it| is_a_total(it.1)))
        {
            // `72` is also a frame, and so is `144` where a frame has three balls.
            let boxes = usize::from(self.notation.rules.boxes(1));
            let may_be_frames = !self.notation.rolls && words(balls).all(|it| it.1.len() <= boxes);
            if !may_be_frames || is_among_totals {
                return RowKind::Totals(reading.name);
            }
            refuse_totals(&mut reading, balls);
        }
        RowKind::Games(vec![reading])
    }
}

/// Refuses `balls` that may as well be the scores of whole games. A score line with only spaces between its
/// frames is not in doubt.
pub fn refuse_totals(reading: &mut Reading, balls: &str) {
    let is_a_score_line =
        words(balls).count() > 1 && !balls.trim_matches(is_gap).contains([',', ';', '|', '\t']);
    if reading.game.is_ok()
        && !reading.is_finished()
        && !is_a_score_line
        && words(balls).all(|it| is_a_total(it.1))
    {
        let cause = "this may be a game's total, and a card needs every ball; if it is balls, put a space between them";
        (reading.game, reading.extent) = (Err(Fault::at(reading.start, cause)), Extent::Whole);
    }
}

fn is_a_sum(label: &str) -> bool {
    SUMS.iter().any(|sum| sum.eq_ignore_ascii_case(label))
}

/// Whether `row` is a line drawn across a table. It must be told apart from a game of
/// misses, such as `-- -- --`.
fn is_a_rule(row: &Record, notation: Notation) -> bool {
    if !row.looks_like_a_rule() {
        return false;
    }
    let Ok(game) = notation.read(&row.text) else { return true };
    let content = row.text.trim_matches(is_gap);
    if row.delimiter == b'|' {
        row.has_a_border || game.next_ball().is_some()
    } else {
        content.chars().count() > 2 && !content.contains(is_gap)
    }
}
