//! Decides what each row of a file is: a header, a game, or something to pass over.

use super::balls::{Notation, is_a_total};
use super::column::ColumnKind;
use super::forgiven::{RULE_CHARACTERS, SUMS, is_gap};
use super::guess;
use super::header::{BallColumn, TableHeader};
use super::reading::Reading;
use super::row::{Row, words};
use super::word::{self, WordKind};

pub const LOOKS_LIKE_A_TOTAL: &str =
    "this looks like a total, and is read as balls; a card needs every ball";

pub enum RowKind {
    Empty,
    /// The text says what kind of row it was, for the note.
    PassedOver(&'static str),
    Header(TableHeader),
    Game(Reading),
}

const NO_BALLS: RowKind = RowKind::PassedOver("a title, or a row with no balls");
const TOTALS: RowKind = RowKind::PassedOver("a row of totals");

pub struct Table<'a> {
    notation: Notation,
    /// The header that `--columns` gave. It is used instead of the file's own.
    columns: Option<&'a TableHeader>,
    pub header: Option<TableHeader>,
    has_had_a_game: bool,
    has_had_totals: bool,
}

impl<'a> Table<'a> {
    pub fn new(notation: Notation, columns: Option<&'a TableHeader>) -> Self {
        Self { notation, columns, header: None, has_had_a_game: false, has_had_totals: false }
    }

    pub fn read(&mut self, row: &Row) -> RowKind {
        let content = row.text.trim_matches(is_gap);
        // Under a header, `#1` is a rank or a name, and not a comment.
        let is_a_rank = self.header.as_ref().is_some_and(|it| it.headings.len() == row.cells.len())
            && content.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_numeric));
        let is_a_comment = content.starts_with('#') && !is_a_rank || content.starts_with("//");
        if content.is_empty() {
            return RowKind::Empty;
        } else if is_a_comment && !row.cells[0].is_quoted {
            // A header may start with `#`, above a column of row numbers.
            let header =
                TableHeader::from_row(row, self.notation).filter(|it| it.headings[0] == "#");
            return header.map_or(RowKind::PassedOver("a comment"), RowKind::Header);
        } else if is_a_rule(&row.text, self.notation) {
            return RowKind::PassedOver("a rule");
        } else if self.header.as_ref().is_some_and(|header| header.text == row.text) {
            return RowKind::PassedOver("a header");
        }
        let (reading, is_guessed) = self.reading_of(row);
        let reading = reading.filter(Reading::has_balls);
        if let Some(header) = self.header_in(row, reading.as_ref()) {
            return RowKind::Header(header);
        }
        let Some(mut reading) = reading else { return NO_BALLS };
        // A row such as `Bo,absent` has words where its balls should be. That is not a bad game.
        if reading.game.is_err() && !is_guessed && !guess::read(row, self.notation).has_balls() {
            return NO_BALLS;
        }
        let is_a_sum = |text: &str| SUMS.iter().any(|sum| sum.eq_ignore_ascii_case(text));
        if !reading.is_label_certain && (is_a_sum(&reading.label) || is_a_sum(row.cell(0))) {
            return TOTALS;
        }
        if is_guessed && !reading.is_finished() {
            let balls = &row.text[reading.start..];
            let is_among_totals = self.has_had_totals && !self.has_had_a_game;
            if are_totals(balls) || is_among_totals && words(balls).all(|it| is_a_total(it.1)) {
                // `72` is also a frame, and so is `144` where a frame has three balls.
                let boxes = usize::from(self.notation.rules.boxes(1));
                let may_be_frames =
                    !self.notation.rolls && words(balls).all(|it| it.1.len() <= boxes);
                if !may_be_frames || is_among_totals {
                    self.has_had_totals = true;
                    return TOTALS;
                }
                reading.warning = Some(LOOKS_LIKE_A_TOTAL.into());
            }
        }
        self.has_had_a_game = true;
        RowKind::Game(reading)
    }

    /// Returns `row` as a header, if that is likelier than its `reading` as a game.
    fn header_in(&self, row: &Row, reading: Option<&Reading>) -> Option<TableHeader> {
        // Some headers are good games too, as `Lane,1,2,3` and `Name,G1,G2` are.
        let game = reading.filter(|reading| reading.game.is_ok());
        let first_cell = row.texts().find(|text| !text.is_empty())?;
        let is_first = !self.has_had_a_game && self.header.is_none();
        if let Some(game) = game
            && !is_first
            && (game.is_finished() || ColumnKind::of(first_cell) == ColumnKind::Other)
        {
            return None;
        }
        let header = TableHeader::from_row(row, self.notation)?;
        let is_a_header = match game {
            _ if !header.balls.is_empty() => true,
            Some(_) => !header.kinds.contains(&ColumnKind::Other),
            // Further down a file, words alone are not enough, since `Bo,absent` is only words.
            None => header.has_a_known_word() || is_first,
        };
        is_a_header.then_some(header)
    }

    /// Reads `row` by its header if it can, and otherwise guesses. Also returns whether it guessed.
    /// The reading is `None` for a row that has no balls.
    fn reading_of(&self, row: &Row) -> (Option<Reading>, bool) {
        let suits = |header: &&TableHeader| header.delimiter.is_none_or(|it| it == row.delimiter);
        let Some(header) = self.columns.or(self.header.as_ref()).filter(suits) else {
            return (Some(guess::read(row, self.notation)), true);
        };
        let last_heading = header.headings.iter().rposition(|heading| !heading.is_empty());
        let runs_on = row.width() > last_heading.map_or(0, |last| last + 1);
        let reading = if header.balls.is_empty() {
            self.read_game_column(header, row, runs_on)
        } else {
            Reading::under_header(header, &header.balls, row, self.notation)
        };
        if reading.is_some() || self.columns.is_some() && row.cells.len() > 1 {
            return (reading, false);
        }
        // Under a header with no balls, numbers such as `7,2` are more likely wins and losses.
        let guessed = guess::read(row, self.notation);
        let has_balls = !header.balls.is_empty()
            || runs_on
            || row.width() < 2
            || guessed.is_finished()
            || row.texts().any(|cell| is_plainly_balls(cell, self.notation));
        (has_balls.then_some(guessed), true)
    }

    /// Reads the balls from a column such as `Game` or `Score`, if its cell is plainly balls or the
    /// row `runs_on` past the last heading.
    fn read_game_column(&self, header: &TableHeader, row: &Row, runs_on: bool) -> Option<Reading> {
        let mut game_columns = (0..header.kinds.len()).filter(|&column| {
            matches!(header.kinds[column], ColumnKind::Game { .. })
                && (runs_on || is_plainly_balls(row.cell(column), self.notation))
        });
        let first = game_columns.next()?;
        let unnamed = header.kinds[first + 1..].iter().take_while(|&&it| it == ColumnKind::Unnamed);
        let balls: Vec<_> = (first..=first + unnamed.count())
            .map(|index| BallColumn { index, frame: None })
            .collect();
        let mut reading = Reading::under_header(header, &balls, row, self.notation)?;
        if let Some(other) = game_columns.next().filter(|_| !runs_on) {
            let heading = &header.headings[other];
            reading.warning = Some(format!("\"{heading}\" is passed over; give each game a row"));
        }
        Some(reading)
    }
}

/// Whether a cell holds balls that could not be a number, a date, or wins and losses such as `12-4`.
fn is_plainly_balls(text: &str, notation: Notation) -> bool {
    let kinds = word::kinds(text, notation.rules);
    let is_a_line = kinds.len() > 1 && !kinds.contains(&WordKind::Name);
    let is_a_word_of_balls = kinds == [WordKind::Balls] && notation.read(text).is_ok();
    (is_a_line && !are_totals(text)) || is_a_word_of_balls
}

/// Whether `text` looks like the scores of whole games: `72`, `118`, or a series such as `1,118,95`.
pub fn are_totals(text: &str) -> bool {
    let is_a_number = |word: &&str| word.parse().is_ok_and(|it: f32| (0.0..=2000.0).contains(&it));
    let words: Vec<_> = words(text).map(|(_, word)| word).collect();
    let totals: Vec<_> = words.iter().filter(|word| is_a_total(word)).collect();
    words.iter().all(is_a_number)
        && totals.iter().any(|total| total.len() == 3 || words.len() == 1)
        && 2 * totals.len() + 1 >= words.len()
}

/// Whether `text` is a line drawn across a table. It must be told apart from a game of
/// misses, such as `-- -- --`.
fn is_a_rule(text: &str, notation: Notation) -> bool {
    if !text.chars().all(|c| is_gap(c) || RULE_CHARACTERS.contains(c)) {
        return false;
    }
    let Ok(game) = notation.read(text) else { return true };
    let content = text.trim_matches(is_gap);
    if text.contains('|') {
        text.trim_start().starts_with('|') || game.next_ball().is_some()
    } else {
        content.chars().count() > 2 && !content.contains(is_gap)
    }
}
