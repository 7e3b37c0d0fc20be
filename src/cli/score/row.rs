//! Splits a row into cells with the CSV crate, and a cell into words.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::forgiven::{DELIMITERS, is_gap, is_padding};

pub struct Row {
    /// The cells without their quotes, and with the delimiter between them.
    pub text: String,
    pub cells: Vec<Cell>,
    pub delimiter: u8,
    /// Whether it ends inside quotes, so that the next line belongs to it.
    pub is_open: bool,
    /// The length of the quoted text, if the row starts with that and a space, as in `"Team X" X 7/`.
    pub quotation: Option<usize>,
}

pub struct Cell {
    pub range: Range<usize>,
    pub is_quoted: bool,
}

impl Row {
    /// The text of a cell without its padding. A cell past the end of the row is empty.
    pub fn cell(&self, index: usize) -> &str {
        self.cells
            .get(index)
            .map_or("", |cell| self.text[cell.range.clone()].trim_matches(is_padding))
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|index| self.cell(index))
    }

    /// How many cells it has, up to the last that is not empty.
    pub fn width(&self) -> usize {
        (0..self.cells.len())
            .rfind(|&index| !self.cell(index).is_empty())
            .map_or(0, |last| last + 1)
    }
}

/// A reader for each delimiter, since building one takes far longer than reading a row.
pub struct Splitter([Reader; DELIMITERS.len()]);

impl Splitter {
    pub fn new() -> Self {
        Self(DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build()))
    }

    /// Splits `lines` at the `usual` delimiter if they have it, and otherwise at another.
    pub fn split(&mut self, lines: &str, usual: Option<u8>) -> Row {
        let delimiter = delimiter_of(lines, usual);
        let reader = &mut self.0[DELIMITERS.iter().position(|&it| it == delimiter).unwrap_or(0)];
        reader.reset();
        let mut input = [lines.strip_suffix('\n').unwrap_or(lines), "\n"].concat();
        // The CSV crate does not see an opening quote after a space, as in `Al, "X 7/"`.
        if input.contains('"') {
            let edge = char::from(delimiter);
            input = input.replace(&format!("{edge} \""), &format!("{edge}\""));
        }
        let (mut input, mut text) = (input.as_bytes(), vec![0; input.len() + 1]);
        let (mut cells, mut end) = (Vec::new(), 0);
        let is_open = loop {
            let is_quoted = input.starts_with(b"\"");
            let (result, read, written) = reader.read_field(input, &mut text[end..]);
            cells.push(Cell { range: end..end + written, is_quoted });
            (input, end) = (&input[read..], end + written);
            if result != (ReadFieldResult::Field { record_end: false }) {
                break is_quoted && result == ReadFieldResult::InputEmpty;
            }
            text[end] = delimiter;
            end += 1;
        };
        text.truncate(end);
        let text = String::from_utf8(text).expect("only quotes were taken out");
        let quoted = lines.strip_prefix('"').and_then(|rest| rest.split_once('"'));
        let quotation = quoted.filter(|(_, after)| after.starts_with(' ')).map(|(it, _)| it.len());
        Row { text, cells, delimiter, is_open, quotation }
    }
}

/// The `usual` delimiter if `text` has it outside quotes, or else the first of `DELIMITERS` that it has.
pub fn delimiter_of(text: &str, usual: Option<u8>) -> u8 {
    let has = |sign: &u8| text.split('"').step_by(2).any(|part| part.as_bytes().contains(sign));
    usual.into_iter().chain(DELIMITERS).find(has).unwrap_or(b',')
}

/// The words of `text`, each with the byte at which it starts.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    words_between(text, is_gap)
}

pub fn words_between(
    text: &str,
    is_gap: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = (usize, &str)> + Clone {
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    words.map(move |word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}
