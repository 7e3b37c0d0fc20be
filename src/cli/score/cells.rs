//! A row's cells, as a spreadsheet saves them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use csv_core::{Reader, ReaderBuilder};

pub struct Cell {
    /// Its text, without quotes or padding.
    pub text: String,
    /// Where it starts in the row, and where the next does.
    pub start: usize,
    pub end: usize,
}

/// What is between the cells of `row`: the most deliberate sign that it has outside quotes.
pub fn edge_of(row: &str) -> u8 {
    let has =
        |edge: &u8| row.split('"').step_by(2).any(|unquoted| unquoted.as_bytes().contains(edge));
    b"\t;|".iter().copied().find(has).unwrap_or(b',')
}

pub fn cells(row: &str, edge: u8) -> Vec<Cell> {
    thread_local! {
        /// Building a reader takes far longer than reading a row.
        static READERS: RefCell<BTreeMap<u8, Reader>> = const { RefCell::new(BTreeMap::new()) };
    }
    READERS.with_borrow_mut(|readers| {
        let reader =
            readers.entry(edge).or_insert_with(|| ReaderBuilder::new().delimiter(edge).build());
        reader.reset();
        let (mut cells, mut start, mut buffer) = (Vec::new(), 0, vec![0; row.len()]);
        while start < row.len() {
            let (_, read, written) = reader.read_field(&row.as_bytes()[start..], &mut buffer);
            let text = String::from_utf8_lossy(&buffer[..written]).trim_matches(is_padding).into();
            cells.push(Cell { text, start, end: start + read });
            start += read;
        }
        cells
    })
}

/// What may stand round a word and mean nothing.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || "\"“”„«»\u{200B}\u{2060}\u{FEFF}".contains(c)
}

/// What may stand between two words.
pub fn is_gap(c: char) -> bool {
    is_padding(c) || ",;|".contains(c)
}

/// The words of `text`, each with the byte at which it starts.
pub fn words(
    text: &str,
    is_gap: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = (usize, &str)> + Clone {
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    words.map(move |word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}
