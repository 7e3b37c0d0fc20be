//! Turning each line of a text into a statement.

use super::columns::{self, ColumnRole};
use super::form::{Form, is_a_phrase};
use super::lines::{self, uncommented};
use super::names::{self, Names};
use super::number::Number;
use super::statement::{Blanks, Statement};
use super::tokens::{ASCII_COLON, COLON, GAP, HASH, LINE_END, TIMES};
use super::{blanks, cells, pairs, stray, title};
use crate::letters::Cause;
use crate::text::Text;

/// An iterator over the statements of a text.
#[derive(Clone)]
pub struct Parser<'a> {
    rest: Text<'a>,
    pub form: Form<'a>,
    /// If a header has one of these columns and no points, their numbers would be taken for points.
    false_points: &'static [ColumnRole],
    /// True until the header or the first tile.
    is_in_titles: bool,
}

impl<'a> Parser<'a> {
    /// Unless `columns` is empty, it names the columns instead of a header.
    pub fn new(text: Text<'a>, columns: &[&str]) -> Self {
        let form =
            if columns.is_empty() { Form::of(text) } else { Form::with_columns(text, columns) };
        let false_points: &[ColumnRole] = if !columns.is_empty() {
            &[]
        } else if lines::split(text).filter_map(lines::content).any(surely_has_points) {
            &[ColumnRole::Count]
        } else {
            &[
                ColumnRole::Count,
                ColumnRole::Copies,
                ColumnRole::CountOrRowNumber,
                ColumnRole::Statistic,
            ]
        };
        Self { rest: text, form, false_points, is_in_titles: true }
    }

    /// What `line` says. `None` if it is empty, or is a good header.
    fn read(&mut self, line: Text<'a>) -> Option<Statement<'a>> {
        if let Some(index) = stray::spreadsheet_error(line) {
            return Some(Statement::Fault(index, Cause::UnreadableLine));
        }
        if let Form::Rows(layout) = self.form
            && layout.start == line.index()
        {
            self.is_in_titles = false;
            if layout.header.is_some() {
                let fault = Statement::Fault(line.index(), Cause::TwoColumns);
                return layout.repeats_a_role.then_some(fault);
            }
        }
        if let Some(blanks) = self.hidden_blanks(line) {
            return Some(Statement::Blanks(blanks));
        }
        // A row's first cell may start with a quoted `#`, and yet be no comment.
        let row = uncommented(line);
        let is_a_row = self.form.layout().is_some_and(|layout| layout.has_points(row));
        let Some(content) = lines::content(line).or(is_a_row.then_some(row)) else {
            return line.has(HASH).then_some(Statement::Skipped(line));
        };
        if let Some(spelling) = pairs::spelling(content) {
            return Some(spelling);
        }
        if let Some(statement) = self.read_in_form(line, content) {
            if matches!(statement, Statement::Tiles(_)) {
                self.is_in_titles = false;
            }
            return Some(statement);
        }
        if let Some(blanks) = blanks::read(content) {
            return Some(Statement::Blanks(blanks));
        }
        Some(match self.fault(content) {
            Some(cause) => Statement::Fault(content.index(), cause),
            None => Statement::Skipped(line),
        })
    }

    /// Reads a line as a row, a group or an entry, whichever the text is made of.
    fn read_in_form(&self, line: Text<'a>, content: Text<'a>) -> Option<Statement<'a>> {
        let entry = match self.form {
            Form::Rows(_) if self.is_in_titles => return None,
            Form::Rows(layout) => return layout.row(uncommented(line)),
            Form::Groups if needs_a_header(content) => return None,
            Form::Groups => return pairs::group(content).map(Statement::Tiles),
            Form::Entries => pairs::entry(content)?,
            Form::SpacedEntries => pairs::spaced_entry(content)?,
        };
        (!is_a_phrase(entry.tiles)).then_some(Statement::Tiles(entry))
    }

    /// Reads blanks from a line that looks like a comment, or from a row that does not fit its header.
    fn hidden_blanks(&self, line: Text<'a>) -> Option<Blanks<'a>> {
        // A `#` may be the blank itself, unless the line has another word for the blank.
        if line.has(HASH) && !blanks::are_named_in(line) {
            let blanks = match self.form {
                Form::Rows(layout) => layout.blanks(line),
                _ => blanks::read(line),
            };
            if blanks.is_some() {
                return blanks;
            }
        }
        self.form.layout()?.blanks(uncommented(line))
    }

    /// What is wrong with a line that is not in the text's form. `None` if it is a title.
    fn fault(&self, line: Text) -> Option<Cause> {
        if self.is_a_header_without_points(line) {
            return Some(Cause::NoHeader);
        }
        let is_in_a_form = is_a_group_or_entry(line);
        let is_data = is_in_a_form || !self.is_in_titles || title::could_be_a_group(line);
        if needs_a_header(line) {
            match self.form {
                Form::Rows(_) if !self.is_in_titles => Some(Cause::UnreadableLine),
                Form::Rows(_) | Form::Groups => is_data.then_some(Cause::NoHeader),
                Form::Entries | Form::SpacedEntries => Some(Cause::NoHeader),
            }
        } else if is_in_a_form {
            Some(Cause::MixedForms)
        } else {
            is_data.then_some(Cause::UnreadableLine)
        }
    }

    /// Whether `line` is a header such as `Letter,Count`, whose numbers would be taken for points.
    fn is_a_header_without_points(&self, line: Text) -> bool {
        let has = |wanted| columns::roles(line).any(|role| role == wanted);
        (matches!(self.form, Form::SpacedEntries) || !cells::are_spaced(line))
            && has(ColumnRole::Letters)
            && !has(ColumnRole::Points)
            && self.false_points.iter().any(|&role| has(role))
    }
}

impl<'a> Iterator for Parser<'a> {
    type Item = Statement<'a>;

    fn next(&mut self) -> Option<Statement<'a>> {
        loop {
            let line = self.rest.eat_word(LINE_END)?;
            if let Some(statement) = self.read(line) {
                return Some(statement);
            }
        }
    }
}

/// Whether `line` is a group, or an entry whose names are all tiles.
fn is_a_group_or_entry(line: Text) -> bool {
    let is_a_tile = |name: Result<_, _>| name.is_ok_and(|name| !stray::is_a_label(name));
    pairs::group(line).is_some()
        || pairs::entry(line).is_some_and(|it| Names::of_tiles(it.tiles, false).all(is_a_tile))
}

/// Whether `line` is like `d: 2` or `2;D;G`. The number in `d,2` might be something else.
fn surely_has_points(line: Text) -> bool {
    let Some(scored) = pairs::group(line).or_else(|| pairs::entry(line)) else { return false };
    names::are_tiles(scored.tiles) && (names::count(scored.tiles) > 1 || line.has(ASCII_COLON))
}

/// Whether `line` has a tile and several numbers, which only a header could tell apart.
fn needs_a_header(line: Text) -> bool {
    !line.has(COLON | TIMES)
        && line.words(GAP).filter_map(Number::in_cell).count() > 1
        && line.words(GAP).any(names::are_tiles)
}
