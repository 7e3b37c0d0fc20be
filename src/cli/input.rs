//! Reads a file or standard input as it arrives, as UTF-8 whose lines all end in `\n`.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How many bytes are read at once.
const CHUNK: usize = 64 << 10;

/// The encoding for `--encoding`. A byte-order mark overrides it.
pub fn encoding_named(name: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| {
        format!("--encoding {name}: no such encoding; try one such as windows-1252 or utf-16le")
    })
}

pub struct Input {
    /// What messages call it.
    pub name: String,
    reader: Box<dyn Read>,
    /// The encoding that `--encoding` gave.
    encoding: Option<&'static Encoding>,
    /// Whether it is a file on a disk, and so never makes its reader wait.
    is_a_file: bool,
    /// The text that has arrived. The first `taken` bytes have been read.
    text: String,
    taken: usize,
    /// What has arrived after `text`: the start of a character, or bytes that are not text.
    rest: Vec<u8>,
    is_not_text: bool,
    /// Whether the last character to arrive was a carriage return.
    is_after_return: bool,
    line_ends: u64,
    /// Whether anything has been read since the last line end.
    is_mid_line: bool,
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &OsStr, encoding: Option<&'static Encoding>) -> Result<Self, String> {
        if path == "-" {
            return Self::new("standard input".into(), io::stdin(), encoding);
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        let is_a_file = file.metadata().is_ok_and(|it| it.is_file());
        Ok(Self { is_a_file, ..Self::new(name, file, encoding)? })
    }

    pub fn new(
        name: String,
        source: impl Read + 'static,
        encoding: Option<&'static Encoding>,
    ) -> Result<Self, String> {
        let mut source = BufReader::with_capacity(CHUNK, source);
        let start = source.fill_buf().map_err(|error| format!("cannot read {name}: {error}"))?;
        // The decoder waits for three bytes, in case they are a byte-order mark, and gives them
        // alone. So a typed `X` gets a space before it, and a longer start is read in two goes.
        let is_typed = matches!(start, [_, b'\n' | b'\r'])
            && encoding.is_none_or(|it| it.is_ascii_compatible());
        let has_more = start.len() > 3;
        let reader = DecodeReaderBytesBuilder::new()
            .encoding(encoding.filter(|&it| it != UTF_8))
            .utf8_passthru(encoding.is_none_or(|it| it == UTF_8))
            .bom_override(true)
            .strip_bom(true)
            .build(if is_typed { &b" "[..] } else { &[] }.chain(source));
        let mut input = Self {
            name,
            reader: Box::new(reader),
            encoding,
            is_a_file: false,
            text: String::new(),
            taken: 0,
            rest: Vec::new(),
            is_not_text: false,
            is_after_return: false,
            line_ends: 0,
            is_mid_line: false,
        };
        if has_more && input.wait()? && input.text.len() <= 3 && !input.is_not_text {
            input.wait()?;
        }
        Ok(input)
    }

    /// The line, from 1, of the last byte that was read.
    pub fn line(&self) -> u64 {
        self.line_ends + u64::from(self.is_mid_line)
    }

    pub fn place(&self) -> String {
        format!("{}, line {}", self.name, self.line())
    }

    /// Whether reading more might mean waiting for somebody to type or send it.
    pub fn is_idle(&self) -> bool {
        !self.is_a_file && self.taken == self.text.len()
    }

    pub fn is_mid_line(&self) -> bool {
        self.is_mid_line
    }

    /// The rest of the line with its `\n`, or its start if it has over `limit` bytes. It is empty at
    /// the end of the input.
    pub fn peek_line(&mut self, limit: usize) -> Result<&str, String> {
        let mut length = 0;
        while length <= limit && !self.text[self.taken..][..length].ends_with('\n') {
            match self.text[self.taken + length..].chars().next() {
                Some(next) => length += next.len_utf8(),
                None if self.wait()? => {}
                None => break,
            }
        }
        Ok(&self.text[self.taken..][..length])
    }

    /// Reads what `peek_line` gives.
    pub fn read_line(&mut self, limit: usize) -> Result<String, String> {
        let line = self.peek_line(limit)?.to_owned();
        if let Some(&last) = line.as_bytes().last() {
            self.advance(line.len(), last);
        }
        Ok(line)
    }

    /// Moves past `length` bytes, of which only the `last` may be a line end.
    fn advance(&mut self, length: usize, last: u8) {
        self.taken += length;
        self.is_mid_line = last != b'\n';
        self.line_ends += u64::from(last == b'\n');
    }

    /// Waits for more to arrive. Returns false at the end of the input.
    fn wait(&mut self) -> Result<bool, String> {
        if self.is_not_text {
            return Err(self.not_text());
        }
        let mut bytes = vec![0; CHUNK];
        let length = self
            .reader
            .read(&mut bytes)
            .map_err(|error| format!("cannot read {}: {error}", self.name))?;
        self.rest.extend(&bytes[..length]);
        // JSON is read by the byte, so `taken` may be inside a character.
        if self.text.is_char_boundary(self.taken) {
            self.text.drain(..std::mem::take(&mut self.taken));
        }
        let valid = self.rest.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let valid = valid.split('\0').next().unwrap_or_default();
        // A line ends at its `\r`, since waiting for a `\n` would hold it up.
        for c in valid.chars() {
            if !(self.is_after_return && c == '\n') {
                self.text.push(if c == '\r' { '\n' } else { c });
            }
            self.is_after_return = c == '\r';
        }
        self.rest.drain(..valid.len());
        let is_cut = str::from_utf8(&self.rest)
            .is_err_and(|error| error.valid_up_to() == 0 && error.error_len().is_none());
        self.is_not_text = !self.rest.is_empty() && (!is_cut || length == 0);
        Ok(length > 0 || self.is_not_text)
    }

    /// The refusal of bytes that are not UTF-8, or of a zero byte, which text never has.
    fn not_text(&self) -> String {
        let place = format!("{}, line {}", self.name, self.line_ends + 1);
        match self.encoding {
            Some(encoding) => {
                format!("{place}: this is not {} text; save it as CSV or text", encoding.name())
            }
            None => format!(
                "{place}: this is not UTF-8 text; save it as UTF-8 CSV or text, or name its \
                 encoding, as in --encoding windows-1252"
            ),
        }
    }
}

/// Gives one byte at a time, so that the JSON parser takes nothing past the end of its value.
impl Read for Input {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.taken == self.text.len() && self.wait().map_err(io::Error::other)? {}
        let (Some(&byte), [first, ..]) = (self.text.as_bytes().get(self.taken), out) else {
            return Ok(0);
        };
        *first = byte;
        self.advance(1, byte);
        Ok(1)
    }
}
