//! Reads a file or standard input as it arrives. It converts the text to UTF-8, and each line end
//! to `\n`.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding};

/// The message for text that does not decode.
pub const NOT_TEXT: &str = "this is not UTF-8 text; save it as UTF-8 CSV or text, or name its \
                            encoding, as in --encoding windows-1252";

/// The encoding for `--encoding`. A byte-order mark overrides it.
pub fn encoding_named(name: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| {
        format!("--encoding {name}: no such encoding; try one such as windows-1252 or utf-16le")
    })
}

/// Finds the first character that the decoder put in for bytes that it could not decode.
pub fn find_undecoded(text: &str) -> Option<usize> {
    text.find(char::REPLACEMENT_CHARACTER)
}

pub struct Input {
    /// What messages call it.
    pub name: String,
    source: Box<dyn Read>,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
    /// Decoded text. The first `taken` bytes have been read.
    buffer: Vec<u8>,
    taken: usize,
    /// Whether the last character from the source was a carriage return.
    is_after_return: bool,
    /// How many line ends have been read.
    line_ends: u64,
    /// Whether anything has been read since the last line end.
    is_mid_line: bool,
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &OsStr, encoding: &'static Encoding) -> Result<Self, String> {
        if path == "-" {
            return Ok(Self::new("standard input".into(), Box::new(io::stdin()), encoding));
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        Ok(Self::new(name, Box::new(file), encoding))
    }

    pub fn new(name: String, source: Box<dyn Read>, encoding: &'static Encoding) -> Self {
        Self {
            name,
            source,
            decoder: Some(encoding.new_decoder()),
            buffer: Vec::new(),
            taken: 0,
            is_after_return: false,
            line_ends: 0,
            is_mid_line: false,
        }
    }

    /// The line, from 1, of the last byte that was read.
    pub fn line(&self) -> u64 {
        self.line_ends + u64::from(self.is_mid_line)
    }

    pub fn place(&self) -> String {
        format!("{}, line {}", self.name, self.line())
    }

    /// Whether the next line can be read with no wait.
    pub fn has_a_line_waiting(&self) -> bool {
        self.buffer[self.taken..].contains(&b'\n')
    }

    pub fn is_mid_line(&self) -> bool {
        self.is_mid_line
    }

    /// Reads the rest of the line with its `\n`, but may stop early once it has over `limit` bytes.
    /// The result is empty at the end of the input. A zero byte is refused, since text has none.
    pub fn read_line(&mut self, limit: usize) -> Result<String, String> {
        let mut line = Vec::new();
        while line.len() <= limit && !line.ends_with(b"\n") {
            self.fill().map_err(|error| format!("cannot read {}: {error}", self.name))?;
            let waiting = &self.buffer[self.taken..];
            let end = waiting.iter().position(|&byte| byte == b'\n');
            if waiting.is_empty() {
                break;
            }
            line.extend(self.take_bytes(end.map_or(waiting.len(), |end| end + 1)));
        }
        if line.contains(&0) {
            return Err(format!("{}: {NOT_TEXT}", self.place()));
        }
        Ok(String::from_utf8_lossy(&line).into_owned())
    }

    /// Like `read_line`, but also refuses a line that did not decode.
    pub fn read_decoded_line(&mut self, limit: usize) -> Result<String, String> {
        let line = self.read_line(limit)?;
        match find_undecoded(&line) {
            Some(_) => Err(format!("{}: {NOT_TEXT}", self.place())),
            None => Ok(line),
        }
    }

    /// Puts back whole lines that were just read.
    pub fn unread(&mut self, text: &str) {
        self.buffer.splice(..self.taken, text.bytes());
        self.line_ends -= text.matches('\n').count() as u64;
        (self.taken, self.is_mid_line) = (0, false);
    }

    /// Takes bytes that are waiting, of which only the last may be a line end.
    fn take_bytes(&mut self, length: usize) -> &[u8] {
        let bytes = &self.buffer[self.taken..][..length];
        self.taken += length;
        self.is_mid_line = !bytes.ends_with(b"\n");
        self.line_ends += u64::from(!self.is_mid_line);
        bytes
    }

    /// Waits until there is text to take, or the input has ended.
    fn fill(&mut self) -> io::Result<()> {
        while let Some(decoder) = self.decoder.as_mut().filter(|_| self.taken == self.buffer.len())
        {
            let mut bytes = [0; 8192];
            let length = self.source.read(&mut bytes)?;
            // No encoding takes more than three bytes of UTF-8 for each of its own.
            let mut text = String::with_capacity(4 * bytes.len());
            let _ = decoder.decode_to_string(&bytes[..length], &mut text, length == 0);
            if length == 0 {
                self.decoder = None;
            }
            (self.buffer, self.taken) = (Vec::with_capacity(text.len()), 0);
            // A line ends at its `\r`, since waiting for a `\n` would hold it up.
            for byte in text.bytes() {
                if !(self.is_after_return && byte == b'\n') {
                    self.buffer.push(if byte == b'\r' { b'\n' } else { byte });
                }
                self.is_after_return = byte == b'\r';
            }
        }
        Ok(())
    }
}

/// Gives one byte at a time, so that the JSON parser takes nothing past the end of its value.
impl Read for Input {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.fill()?;
        if out.is_empty() || self.taken == self.buffer.len() {
            return Ok(0);
        }
        out[0] = self.take_bytes(1)[0];
        Ok(1)
    }
}
