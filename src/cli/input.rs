//! A file or standard input as UTF-8 with plain line ends, read as it arrives.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

/// What to say of bytes that are not UTF-8, and have no zero among them.
pub const NOT_UTF_8: &str =
    "not UTF-8 text; it is likely in a code page such as Windows-1252, so save it as UTF-8";

pub struct Input {
    /// What messages call it.
    pub name: String,
    /// The line, from 1, of the last byte that was read.
    pub line: u64,
    bytes: io::Bytes<BufReader<Box<dyn Read>>>,
    unread: VecDeque<u8>,
    last: u8,
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &OsStr) -> Result<Self, String> {
        let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
        let opened = match path.to_str() {
            Some("-") => decoded(io::stdin()),
            _ => File::open(path).and_then(decoded),
        };
        match opened {
            Ok(reader) => Ok(Self::new(name, reader)),
            Err(error) => Err(format!("cannot read {name}: {error}")),
        }
    }

    pub fn new(name: String, reader: Box<dyn Read>) -> Self {
        let bytes = BufReader::new(reader).bytes();
        Self { name, line: 0, bytes, unread: VecDeque::new(), last: b'\n' }
    }

    pub fn place(&self) -> String {
        format!("{}, line {}", self.name, self.line)
    }

    pub fn unreadable(&self, error: impl std::fmt::Display) -> String {
        format!("cannot read {}: {error}", self.name)
    }

    /// Puts back the line that was just read, with its end.
    pub fn unread(&mut self, line: &[u8]) {
        self.unread.extend(line);
    }

    pub fn forget_unread(&mut self) {
        self.unread.clear();
    }

    fn read_byte(&mut self) -> io::Result<Option<u8>> {
        let Some(byte) = self.bytes.next().transpose()? else { return Ok(None) };
        let last = std::mem::replace(&mut self.last, byte);
        // A line ends at its `\r`, since waiting for a `\n` would hold it up.
        if (last, byte) == (b'\r', b'\n') {
            return self.read_byte();
        }
        self.line += u64::from(matches!(last, b'\r' | b'\n'));
        match byte {
            0 => Err(io::Error::other(format!(
                "line {} has a zero byte, so it is not UTF-8 text; it is likely UTF-32, or UTF-16 \
                 with no byte-order mark, so save it as UTF-8",
                self.line
            ))),
            b'\r' => Ok(Some(b'\n')),
            _ => Ok(Some(byte)),
        }
    }
}

/// It reads no further than it is asked to, and so can be shared between readers.
impl Iterator for Input {
    type Item = io::Result<u8>;

    fn next(&mut self) -> Option<Self::Item> {
        self.unread.pop_front().map(Ok).or_else(|| self.read_byte().transpose())
    }
}

/// Only UTF-16 goes through the decoder, which would hold up a first line of under three bytes.
fn decoded(reader: impl Read + 'static) -> io::Result<Box<dyn Read>> {
    let mut reader = BufReader::new(reader);
    match reader.fill_buf()? {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            Err(io::Error::other("it is likely a workbook, so save it as CSV"))
        }
        [0xFF | 0xFE, ..] => Ok(Box::new(DecodeReaderBytes::new(reader))),
        _ => Ok(Box::new(reader)),
    }
}
