//! Which form a text is in, and what each of its lines says.

use super::blanks;
use super::columns::Column;
use super::names::Names;
use super::pairs::{entry, group, spaced_entry, spelling};
use super::quotes::{self, is_gap};
use super::rows::{Header, lacks_the_points, needs_a_header, starts_the_rows};
use super::statement::{Blanks, ScoredTiles, Statement};
use super::{stray, title};
use crate::letters::{Cause, letter};
use crate::text::{self, Text};

#[derive(Clone, Copy)]
enum Form<'a> {
    Groups,
    Entries,
    /// Entries such as `d 2`. Above any other form, such a line is a title.
    SpacedEntries,
    Rows(Header<'a>),
}

/// The lines of `text` that are neither empty nor its header, and the header. Any `columns` are the
/// names of the columns.
pub fn lines<'a>(
    text: Text<'a>,
    columns: &[&str],
) -> (impl Iterator<Item = Statement<'a>> + Clone + use<'a>, Option<Header<'a>>) {
    let form = if columns.is_empty() { Form::of(text) } else { Form::under(columns, text) };
    // The columns whose numbers are not to be taken for points.
    let others: &[Column] = if !columns.is_empty() {
        &[]
    } else if split(text).filter_map(content).any(surely_has_points) {
        &[Column::Count]
    } else {
        &[Column::Count, Column::Number, Column::Statistic]
    };
    let mut in_titles = true;
    let lines = split(text).filter_map(move |line| form.read(line, others, &mut in_titles));
    (lines, form.header())
}

impl<'a> Form<'a> {
    fn of(text: Text<'a>) -> Self {
        let mut header: Option<Header> = None;
        let (mut has_entry, mut has_spaced_entry) = (false, false);
        for line in split(text) {
            let Some(content) = content(line) else { continue };
            let cells = uncommented(line);
            match header {
                Some(header) if header.fits(cells) || header.lacks_points_in(cells) => {
                    return Self::rows(header, text);
                }
                _ if group(content).is_some() => return Self::Groups,
                // A header is short, and reading a long one again for each row would be slow.
                _ => header = Header::read(cells.until(line.index() + 1024)).or(header),
            }
            has_entry = has_entry || entry(content).is_some_and(|it| !is_a_phrase(it.tiles));
            has_spaced_entry = has_spaced_entry || spaced_entry(content).is_some();
        }
        if has_spaced_entry && !has_entry { Self::SpacedEntries } else { Self::Entries }
    }

    /// The form of a text whose columns have these names.
    fn under(columns: &[&str], text: Text<'a>) -> Self {
        let mut lines = split(text).map(uncommented);
        let first_row = lines.find(|&line| starts_the_rows(line, columns.len()));
        match Header::lent(columns, first_row.unwrap_or(text)) {
            Some(header) if !header.heads_groups => Self::rows(header, text),
            _ => Self::Groups,
        }
    }

    fn rows(header: Header<'a>, text: Text<'a>) -> Self {
        Self::Rows(header.settle_count(split(text).map(uncommented)))
    }

    fn header(self) -> Option<Header<'a>> {
        if let Self::Rows(header) = self { Some(header) } else { None }
    }

    /// What `line` says. Titles end at the header or the first tile.
    fn read(
        self,
        line: Text<'a>,
        others: &[Column],
        in_titles: &mut bool,
    ) -> Option<Statement<'a>> {
        if let Some(index) = spreadsheet_error(line) {
            return Some(Statement::Fault(index, Cause::UnreadableLine));
        }
        let cells = uncommented(line);
        if let Self::Rows(header) = self
            && header.start == line.index()
        {
            *in_titles = false;
            if header.line.is_some() {
                return header
                    .is_unclear
                    .then_some(Statement::Fault(line.index(), Cause::TwoColumns));
            }
        }
        if let Some(blanks) = self.hidden_blanks(line) {
            return Some(Statement::Blanks(blanks));
        }
        let Some(content) = content(line) else {
            return line.clone().any(|c| c == '#').then_some(Statement::Skipped(line));
        };
        let as_entry = |it: Option<ScoredTiles<'a>>| it.filter(|it| !is_a_phrase(it.tiles));
        let read = spelling(content).or_else(|| match self {
            Self::Rows(header) if !*in_titles => header.row(cells),
            Self::Groups if !needs_a_header(content) => group(content).map(Statement::Tiles),
            Self::Entries => as_entry(entry(content)).map(Statement::Tiles),
            Self::SpacedEntries => as_entry(spaced_entry(content)).map(Statement::Tiles),
            _ => None,
        });
        *in_titles &= !matches!(read, Some(Statement::Tiles(_)));
        read.or_else(|| blanks::read(content).map(Statement::Blanks)).or_else(|| {
            let fault = fault(content, self, others, *in_titles);
            Some(
                fault.map_or(Statement::Skipped(line), |cause| {
                    Statement::Fault(content.index(), cause)
                }),
            )
        })
    }

    /// Blanks in a line that would pass for a comment, or whose cells are not under their names.
    fn hidden_blanks(self, line: Text<'a>) -> Option<Blanks<'a>> {
        let blanks = |line| match self {
            Self::Rows(header) => header.blanks(line),
            _ => blanks::read(line),
        };
        // A `#` may be the blank itself, unless the line has another word for it.
        let is_a_sign = line.clone().any(|c| c == '#') && !blanks::are_named_in(line);
        if is_a_sign && let Some(blanks) = blanks(line) {
            return Some(blanks);
        }
        self.header()?.blanks(uncommented(line))
    }
}

/// What is wrong with a line that is not in the text's form, unless it is a title.
fn fault(line: Text, form: Form, others: &[Column], in_titles: bool) -> Option<Cause> {
    let is_a_tile = |name: Result<_, _>| name.is_ok_and(|name| !stray::is_a_label(name));
    let is_in_another_form = group(line).is_some()
        || entry(line).is_some_and(|entry| Names::of_tiles(entry.tiles, false).all(is_a_tile));
    let is_data = is_in_another_form || !in_titles || title::could_be_a_group(line);
    if lacks_the_points(line, others, matches!(form, Form::SpacedEntries)) {
        Some(Cause::NoHeader)
    } else if needs_a_header(line)
        && (is_data || matches!(form, Form::Entries | Form::SpacedEntries))
    {
        let has_one = matches!(form, Form::Rows(_)) && !in_titles;
        Some(if has_one { Cause::UnreadableLine } else { Cause::NoHeader })
    } else if is_in_another_form {
        Some(Cause::MixedForms)
    } else {
        is_data.then_some(Cause::UnreadableLine)
    }
}

/// Whether `line` is like `d: 2` or `2;D;G`, and so is no row of one letter and some other number.
fn surely_has_points(line: Text) -> bool {
    let Some(ScoredTiles { tiles, .. }) = group(line).or_else(|| entry(line)) else { return false };
    let names = Names::of_tiles(tiles, false);
    names.clone().are_good() && (names.count() > 1 || line.clone().any(|c| c == ':'))
}

/// Whether these are several words and no tiles, as in the title `Letter values, 2024`.
fn is_a_phrase(words: Text) -> bool {
    let names = Names::of_tiles(words, false);
    names.clone().count() > 1 && !names.are_good()
}

pub fn split(mut text: Text<'_>) -> impl Iterator<Item = Text<'_>> + Clone {
    core::iter::from_fn(move || text.word(is_line_end))
}

/// The line, from 1, that holds the byte at `index`.
pub fn line_number(mut text: Text, index: usize) -> u32 {
    let mut line = 1;
    while text.index() < index
        && let Some(c) = text.next()
    {
        line += u32::from(is_line_end(c) && !(c == '\r' && text.peek() == Some('\n')));
    }
    line
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Where a cell such as `#REF!` or `#N/A` would pass for a comment, and hide the cells after it.
fn spreadsheet_error(mut line: Text) -> Option<usize> {
    line.eat_while(|c| c != '#');
    let index = line.index();
    line.next()?;
    let mut cell = line.eat_while(|c| c != ':' && !is_gap(c) && !quotes::is_single_quote(c));
    let is_sign = |c| matches!(c, '!' | '?' | '/');
    let is_code = cell.eat(letter::is_capital)
        && cell.clone().all(|c| letter::is_capital(c) || is_sign(c) || c == '0');
    (is_code && cell.any(is_sign)).then_some(index)
}

fn uncommented(mut line: Text<'_>) -> Text<'_> {
    line.eat_while(|c| c != '#')
}

/// What is left of a line without its comment, its leading empty cells and its bullet.
fn content(line: Text<'_>) -> Option<Text<'_>> {
    let mut content = uncommented(line);
    content.eat_while(is_gap);
    let mut after = content;
    // A dash that touches a digit is a minus sign.
    if after.eat(|c| matches!(c, '*' | '•'))
        || (after.eat(text::is_dash) && !after.peek().is_some_and(|c| c.is_ascii_digit()))
    {
        content = after;
        content.eat_while(is_gap);
    }
    Names::of_tiles(content, false).next().map(|_| quotes::unwrapped(content))
}
