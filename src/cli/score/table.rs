//! What each row of a file is: a header, a game, or something to pass over.

use super::balls::{Notation, is_a_total};
use super::column::ColumnKind;
use super::forgiven::{RULE_CHARACTERS, SUMS, is_gap};
use super::guess;
use super::header::TableHeader;
use super::reading::Reading;
use super::row::{Row, words};
use super::word::{self, WordKind};

pub const LOOKS_LIKE_A_TOTAL: &str =
    "this looks like a total, and is read as balls; a card needs every ball";

pub enum RowKind {
    Empty,
    /// What kind of row it is.
    PassedOver(&'static str),
    Header(TableHeader),
    Game(Reading),
}

const NO_BALLS: RowKind = RowKind::PassedOver("a title, or a row with no balls");
const TOTALS: RowKind = RowKind::PassedOver("a row of totals");

pub struct Table<'a> {
    pub notation: Notation,
    /// The columns that the user named, which outrank the file's own header.
    pub lent: Option<&'a TableHeader>,
    pub header: Option<TableHeader>,
    pub has_had_a_game: bool,
    pub has_had_totals: bool,
}

impl Table<'_> {
    pub fn read(&mut self, row: &Row) -> RowKind {
        let content = row.text.trim_matches(is_gap);
        // Under a header, `#1` is a rank or a name.
        let is_a_rank = self.header.as_ref().is_some_and(|it| it.headings.len() == row.cells.len())
            && content.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_numeric));
        let is_a_comment = content.starts_with('#') && !is_a_rank || content.starts_with("//");
        if content.is_empty() {
            return RowKind::Empty;
        } else if is_a_comment && !row.cells[0].is_quoted {
            // A header may number its rows with a `#`.
            let header = TableHeader::read(row, self.notation).filter(|it| it.headings[0] == "#");
            return header.map_or(RowKind::PassedOver("a comment"), RowKind::Header);
        } else if is_a_rule(&row.text, self.notation) {
            return RowKind::PassedOver("a rule");
        } else if self.header.as_ref().is_some_and(|header| header.text == row.text) {
            return RowKind::PassedOver("a header");
        }
        let (reading, is_guessed) = self.row_of(row);
        let reading = reading.filter(Reading::has_balls);
        if let Some(header) = self.header_in(row, reading.as_ref()) {
            return RowKind::Header(header);
        }
        let Some(mut reading) = reading else { return NO_BALLS };
        if reading.game.is_err() && !is_guessed && !guess::read(row, self.notation).has_balls() {
            return NO_BALLS;
        }
        let is_the_label = |sum: &&str| {
            sum.eq_ignore_ascii_case(&reading.label) || sum.eq_ignore_ascii_case(row.cell(0))
        };
        if !reading.is_label_certain && SUMS.iter().any(is_the_label) {
            return TOTALS;
        }
        let balls = &row.text[reading.start..];
        let is_among_totals = self.has_had_totals && !self.has_had_a_game;
        let may_be_totals =
            || are_totals(balls) || is_among_totals && words(balls).all(|it| is_a_total(it.1));
        if is_guessed && !reading.is_finished() && may_be_totals() {
            // `72` is also a frame, and so is `144` where a frame has three balls.
            let boxes = usize::from(self.notation.rules.boxes(1));
            let may_be_frames =
                !self.notation.rolls && words(balls).all(|word| word.1.len() <= boxes);
            if !may_be_frames || is_among_totals {
                self.has_had_totals = true;
                return TOTALS;
            }
            reading.warning = reading.game.is_ok().then(|| LOOKS_LIKE_A_TOTAL.into());
        }
        self.has_had_a_game = true;
        RowKind::Game(reading)
    }

    /// The header that `row` is, given the `row` that it would be otherwise.
    fn header_in(&self, row: &Row, reading: Option<&Reading>) -> Option<TableHeader> {
        // Some headers are good games too, as `Lane,1,2,3` and `Name,G1,G2` are.
        let game = reading.filter(|reading| reading.game.is_ok());
        let first = row.texts().find(|text| !text.is_empty())?;
        let starts_with_a_heading = || ColumnKind::of(first) != ColumnKind::Other;
        let is_first = !self.has_had_a_game && self.header.is_none();
        if game.is_some_and(|game| !is_first && (game.is_finished() || !starts_with_a_heading())) {
            return None;
        }
        let header = TableHeader::read(row, self.notation)?;
        let is_a_header = match game {
            _ if !header.balls.is_empty() => true,
            Some(_) => header.kinds.iter().all(|&heading| heading != ColumnKind::Other),
            // `Bo,absent` is words too.
            None => header.has_a_known_word() || is_first,
        };
        is_a_header.then_some(header)
    }

    /// The row as its header has it, or else as it is guessed to be, and which of those.
    /// `None` for a row of a table that has no balls.
    fn row_of(&self, row: &Row) -> (Option<Reading>, bool) {
        let suits = |header: &&TableHeader| header.delimiter.is_none_or(|it| it == row.delimiter);
        let guessed = || guess::read(row, self.notation);
        let Some(header) = self.lent.or(self.header.as_ref()).filter(suits) else {
            return (Some(guessed()), true);
        };
        let runs_on = row.width()
            > header.headings.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1);
        let holds_balls = |column: usize| is_plainly_balls(row.cell(column), self.notation);
        let is_a_game_column = |&column: &usize| {
            matches!(header.kinds[column], ColumnKind::Game { .. })
                && (runs_on || holds_balls(column))
        };
        let reading = if header.balls.is_empty() {
            let column = (0..header.kinds.len()).find(is_a_game_column);
            column.and_then(|column| {
                let more =
                    header.kinds[column + 1..].iter().take_while(|&&it| it == ColumnKind::Unnamed);
                let balls: Vec<_> = (column..=column + more.count()).map(|it| (it, None)).collect();
                let mut reading = Reading::under(header, &balls, row, self.notation)?;
                if let Some(other) =
                    (column + 1..header.headings.len()).find(|it| !runs_on && is_a_game_column(it))
                {
                    let name = &header.headings[other];
                    reading.warning =
                        Some(format!("\"{name}\" is passed over; give each game a row"));
                }
                Some(reading)
            })
        } else {
            Reading::under(header, &header.balls, row, self.notation)
        };
        if reading.is_some() || self.lent.is_some() && row.cells.len() > 1 {
            return (reading, false);
        }
        let guessed = guessed();
        let may_have_balls = !header.balls.is_empty() || runs_on || row.width() < 2;
        let has_balls =
            may_have_balls || guessed.is_finished() || (0..row.width()).any(holds_balls);
        (has_balls.then_some(guessed), true)
    }
}

/// Whether a cell is balls that could not be a number, a date or a record of wins such as `12-4`.
fn is_plainly_balls(text: &str, notation: Notation) -> bool {
    let kinds = word::kinds(text, notation.rules);
    let is_a_line = kinds.len() > 1 && !kinds.contains(&WordKind::Name);
    let is_a_word_of_balls = kinds == [WordKind::Balls] && notation.read(text).is_ok();
    (is_a_line && !are_totals(text)) || is_a_word_of_balls
}

/// `72`, `118`, or a series such as `1,118,95`.
pub fn are_totals(text: &str) -> bool {
    let is_a_number = |word: &&str| word.parse().is_ok_and(|it: f32| (0.0..=2000.0).contains(&it));
    let words: Vec<_> = words(text).map(|(_, word)| word).collect();
    let totals: Vec<_> = words.iter().filter(|word| is_a_total(word)).collect();
    words.iter().all(is_a_number)
        && totals.iter().any(|total| total.len() == 3 || words.len() == 1)
        && 2 * totals.len() + 1 >= words.len()
}

/// Whether `text` is a line drawn across a table. Misses are dashes too, as in `-- -- --`.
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
