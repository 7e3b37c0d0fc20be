//! Splits text into records of cells, for every table that the command reads: CSV with any usual
//! delimiter, and Markdown.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::input::Input;

/// The delimiters between cells. Those that are least likely to mean something else come first.
pub const DELIMITERS: &[u8] = b"\t;|,";

/// The longest record. A spreadsheet may pad one with thousands of cells.
pub const MAX_LENGTH: usize = 1 << 20;
/// The most lines in a record, which has several only if a quoted cell does.
const MAX_LINES: usize = 100;

/// What a rule across a table is drawn with.
const RULE_CHARACTERS: &str = "-=+:_*─–—";

pub struct Record {
    /// The cells without their quotes, and with the delimiter between them.
    pub text: String,
    /// The cells up to the last that is not empty.
    pub cells: Vec<Cell>,
    pub delimiter: u8,
    /// Whether it is a row of a Markdown table. The bar that starts it is left out of `text`.
    pub has_a_border: bool,
}

pub struct Cell {
    /// Where it is in the record's text.
    pub range: Range<usize>,
    pub is_quoted: bool,
}

/// Whether `c` is a space, or something invisible that an editor leaves in text.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}

impl Record {
    /// A record whose cells are exactly these texts.
    pub fn of(texts: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let (mut text, mut cells) = (String::new(), Vec::new());
        for cell in texts {
            let start = text.len();
            text.extend([cell.as_ref(), ","]);
            cells.push(Cell { range: start..text.len() - 1, is_quoted: true });
        }
        Self { text, cells, delimiter: b',', has_a_border: false }
    }

    /// What is between a cell's quotes, or else its text without the spaces around it. A cell past
    /// the end of the record is empty.
    pub fn cell(&self, index: usize) -> &str {
        match self.cells.get(index) {
            Some(Cell { range, is_quoted: true }) => &self.text[range.clone()],
            Some(Cell { range, .. }) => self.text[range.clone()].trim_matches(is_space),
            None => "",
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|index| self.cell(index))
    }

    /// Whether it has nothing but what a line across a table is drawn with.
    pub fn looks_like_a_rule(&self) -> bool {
        self.texts().flat_map(str::chars).all(|c| is_space(c) || RULE_CHARACTERS.contains(c))
    }
}

pub struct Splitter {
    /// A reader for each delimiter, since building one takes far longer than reading a record.
    readers: Vec<(u8, Reader)>,
    /// The delimiter of the header, once there is one.
    pub delimiter: Option<u8>,
}

/// How the quotes of a record are, from best to worst.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Quotes {
    Closed,
    /// A cell goes on after its closing quote, as in `"Ace" Smith`, so its quotes are part of it.
    Inside,
    Open,
}

impl Splitter {
    pub fn new(delimiters: &[u8]) -> Self {
        let reader = |&it: &u8| (it, ReaderBuilder::new().delimiter(it).build());
        Self { readers: delimiters.iter().map(reader).collect(), delimiter: None }
    }

    /// Reads the record that starts with `line`, which was just read from `input`.
    pub fn read(&mut self, line: &str, input: &mut Input) -> Result<Record, String> {
        let (record, quotes) = self.split_with_quotes(line);
        if quotes != Quotes::Open || line.starts_with("# ") || line.starts_with("//") {
            return Ok(record);
        }
        let (place, mut lines) = (input.place(), line.to_owned());
        for _ in 1..MAX_LINES {
            let next = input.read_line(MAX_LENGTH)?;
            lines += &next;
            if lines.len() > MAX_LENGTH {
                break;
            }
            // A line that closes one quoted cell and opens another has an even number of quotes.
            if next.is_empty() || next.matches('"').count() % 2 == 1 {
                return match self.split_with_quotes(&lines) {
                    (record, Quotes::Closed) => Ok(record),
                    _ => Err(format!("{place}: a quote is never closed; close it, or take it out")),
                };
            }
        }
        let limit = format!("{MAX_LINES} lines and {} MiB", MAX_LENGTH >> 20);
        Err(format!("{place}: a quote is not closed within {limit}; close it, or take it out"))
    }

    /// Splits one whole record. A quote that is left open is part of its cell.
    pub fn split(&mut self, lines: &str) -> Record {
        self.split_with_quotes(lines).0
    }

    fn split_with_quotes(&mut self, lines: &str) -> (Record, Quotes) {
        let lines = lines.strip_suffix('\n').unwrap_or(lines).trim_start_matches('\u{FEFF}');
        let inside_border = lines
            .trim_start()
            .strip_prefix('|')
            .filter(|_| self.delimiter.is_none_or(|it| it == b'|'));
        let delimiter = if inside_border.is_some() { b'|' } else { self.delimiter_of(lines) };
        let index = self.readers.iter().position(|it| it.0 == delimiter).unwrap_or(0);
        let reader = &mut self.readers[index].1;
        reader.reset();

        let input = [inside_border.unwrap_or(lines), "\n"].concat();
        let (mut rest, mut unquoted) = (&*input, vec![0; input.len()]);
        let (mut text, mut cells, mut quotes) = (String::new(), Vec::new(), Quotes::Closed);
        while !rest.is_empty() {
            // The CSV crate does not see an opening quote after a space, as in `Al, "X 7/"`.
            if delimiter != b' ' && rest.trim_start_matches(' ').starts_with('"') {
                rest = rest.trim_start_matches(' ');
            }
            let (result, read, written) = reader.read_field(rest.as_bytes(), &mut unquoted);
            let typed = &rest[..read - 1];
            let is_quoted = typed.starts_with('"');
            let closed = typed.trim_end_matches(is_space);
            let own_quotes = match is_quoted {
                true if result == ReadFieldResult::InputEmpty => Quotes::Open,
                true if !closed.ends_with('"') || closed.matches('"').count() % 2 == 1 => {
                    Quotes::Inside
                }
                _ => Quotes::Closed,
            };
            let is_quoted = is_quoted && own_quotes == Quotes::Closed;
            (rest, quotes) = (&rest[read..], quotes.max(own_quotes));
            // In Markdown, `\|` is a bar within a cell.
            if let Some(before) =
                typed.strip_suffix('\\').filter(|_| inside_border.is_some() && !rest.is_empty())
            {
                text.extend([before, "|"]);
                continue;
            }
            let start = cells.last().map_or(0, |last: &Cell| last.range.end + 1);
            if is_quoted {
                text +=
                    &String::from_utf8_lossy(&unquoted[..written - (typed.len() - closed.len())]);
            } else {
                text += typed;
            }
            cells.push(Cell { range: start..text.len(), is_quoted });
            text.push(delimiter.into());
        }
        text.pop();
        while cells.pop_if(|cell| text[cell.range.clone()].chars().all(is_space)).is_some() {}
        (Record { text, cells, delimiter, has_a_border: inside_border.is_some() }, quotes)
    }

    /// The header's delimiter if `text` has it outside quotes, or else the first other that it has.
    fn delimiter_of(&self, text: &str) -> u8 {
        let has = |sign: &u8| text.split('"').step_by(2).any(|part| part.as_bytes().contains(sign));
        let known = self.readers.iter().map(|it| it.0);
        self.delimiter.into_iter().chain(known).find(has).or(self.delimiter).unwrap_or(b',')
    }
}
