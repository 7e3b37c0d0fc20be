//! Which form a text is in, and what each of its lines says.

use super::names::Names;
use super::number::Number;
use super::pairs::{entry, group, spelling};
use super::quotes::{self, is_gap};
use super::rows::{Header, lacks_the_points, needs_a_header};
use super::{stray, title};
use crate::letters::{Cause, letter};
use crate::text::{self, Text};

/// A line that says something.
#[derive(Clone, Copy)]
pub enum Line<'a> {
    Tiles(Tiles<'a>),
    Spelling {
        spellings: Text<'a>,
        tiles: Text<'a>,
    },
    /// What is wrong with it, at this byte.
    Fault(usize, Cause),
}

/// Tiles that are worth the same, in any form.
#[derive(Clone, Copy)]
pub struct Tiles<'a> {
    pub points: Number,
    pub tiles: Text<'a>,
    /// How many there are of each.
    pub count: Option<Number>,
    pub is_a_group: bool,
}

#[derive(Clone, Copy)]
enum Form<'a> {
    Groups,
    Entries,
    Rows(Header<'a>),
}

/// The lines of `text`, without blank lines, comments, the header, and titles above the first tile.
pub fn lines(text: Text<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    let (form, mut in_titles) = (Form::of(text), true);
    split(text).filter_map(move |line| {
        if let Some(index) = spreadsheet_error(line) {
            return Some(Line::Fault(index, Cause::UnreadableLine));
        }
        let (cells, content) = (uncommented(line), content(line)?);
        if let Form::Rows(header) = form
            && header.line.index() == cells.index()
        {
            in_titles = false;
            return header.is_unclear.then_some(Line::Fault(cells.index(), Cause::TwoColumns));
        }
        let read = spelling(content).or_else(|| match form {
            Form::Rows(header) if !in_titles => header.row(cells),
            Form::Groups if !needs_a_header(content) => group(content).map(Line::Tiles),
            Form::Entries => entry(content).filter(|it| !is_a_phrase(it.tiles)).map(Line::Tiles),
            _ => None,
        });
        in_titles &= !matches!(read, Some(Line::Tiles(_)));
        read.or_else(|| Some(Line::Fault(content.index(), fault(content, form, in_titles)?)))
    })
}

impl<'a> Form<'a> {
    fn of(text: Text<'a>) -> Self {
        let mut header: Option<Header> = None;
        for line in split(text) {
            let Some(content) = content(line) else { continue };
            let cells = uncommented(line);
            match header {
                Some(header) if header.fits(cells) || header.lacks_points_in(cells) => {
                    return Self::Rows(header);
                }
                _ if group(content).is_some() => return Self::Groups,
                // A header is short, and reading a long one again for each row would be slow.
                _ => header = Header::read(cells.until(line.index() + 1024)).or(header),
            }
        }
        Self::Entries
    }
}

/// What is wrong with a line that is not in the text's form, unless it is a title.
fn fault(line: Text, form: Form, in_titles: bool) -> Option<Cause> {
    let is_a_tile = |name: Result<_, _>| name.is_ok_and(|name| !stray::is_a_label(name));
    let is_in_another_form = group(line).is_some()
        || entry(line).is_some_and(|entry| Names::of_tiles(entry.tiles, false).all(is_a_tile));
    let is_data = is_in_another_form || !in_titles || title::could_be_a_group(line);
    if lacks_the_points(line) {
        Some(Cause::NoHeader)
    } else if needs_a_header(line) && (is_data || matches!(form, Form::Entries)) {
        let has_one = matches!(form, Form::Rows(_)) && !in_titles;
        Some(if has_one { Cause::UnreadableLine } else { Cause::NoHeader })
    } else if is_in_another_form {
        Some(Cause::MixedForms)
    } else {
        is_data.then_some(Cause::UnreadableLine)
    }
}

/// Whether these are several words and no tiles, as in the title `Letter values, 2024`.
fn is_a_phrase(words: Text) -> bool {
    let names = Names::of_tiles(words, false);
    names.clone().count() > 1 && !names.are_good()
}

fn split(mut text: Text<'_>) -> impl Iterator<Item = Text<'_>> + Clone {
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
