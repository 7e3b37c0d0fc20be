//! Writing into a caller's buffer, all or nothing.

use core::fmt;

/// Takes bytes, stores those that fit and counts them all.
pub struct Sink<'a> {
    buffer: &'a mut [u8],
    /// Where the next byte goes in the buffer. While bytes are being skipped it is negative, as a
    /// wrapped `usize`, and so outside the buffer.
    next: usize,
}

impl<'a> Sink<'a> {
    pub fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, next: 0 }
    }

    /// A sink that throws away its first `skipped` bytes, and stores those after them.
    pub fn skipping(buffer: &'a mut [u8], skipped: usize) -> Self {
        Self { buffer, next: skipped.wrapping_neg() }
    }

    /// How many bytes `write` produces.
    pub fn measure(write: impl Fn(&mut Sink)) -> usize {
        let mut sink = Sink::new(&mut []);
        write(&mut sink);
        sink.next
    }

    /// Runs `write` on `buffer` if all of it fits. Success or not, returns the length needed.
    pub fn fill(buffer: &mut [u8], write: impl Fn(&mut Sink)) -> Result<usize, usize> {
        let needed = Self::measure(&write);
        if needed > buffer.len() {
            return Err(needed);
        }
        write(&mut Sink::new(buffer));
        Ok(needed)
    }

    pub fn push(&mut self, byte: u8) {
        self.extend(&[byte]);
    }

    pub fn extend(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if let Some(slot) = self.buffer.get_mut(self.next) {
                *slot = byte;
            }
            self.next = self.next.wrapping_add(1);
        }
    }

    pub fn push_u16(&mut self, number: u16) {
        self.extend(&number.to_le_bytes());
    }

    pub fn push_u32(&mut self, number: u32) {
        self.extend(&number.to_le_bytes());
    }

    /// Writes the length of `bytes`, which must be at most 255, and then the bytes.
    pub fn counted(&mut self, bytes: &[u8]) {
        self.push(bytes.len() as u8);
        self.extend(bytes);
    }

    pub fn character(&mut self, character: char) {
        self.extend(character.encode_utf8(&mut [0; 4]).as_bytes());
    }

    /// Writes `number` in decimal.
    pub fn number(&mut self, number: u8) {
        let mut rest = number;
        for &unit in &[100, 10, 1] {
            let mut digit = b'0';
            while rest >= unit {
                digit += 1;
                rest -= unit;
            }
            if number >= unit || unit == 1 {
                self.push(digit);
            }
        }
    }

    /// Displays the text that `write` produces, which must fit in `N` bytes. It is gathered first,
    /// so that a width or an alignment applies to the whole.
    pub fn display<const N: usize>(
        f: &mut fmt::Formatter,
        write: impl Fn(&mut Sink),
    ) -> fmt::Result {
        let mut buffer = [0; N];
        let mut sink = Sink::new(&mut buffer);
        write(&mut sink);
        f.pad(str::from_utf8(sink.stored()).or(Err(fmt::Error))?)
    }

    /// The bytes that it has stored.
    pub fn stored(&self) -> &[u8] {
        let end = self.next.cast_signed().max(0).cast_unsigned();
        self.buffer.get(..end).unwrap_or(self.buffer)
    }

    /// Whether it has taken more than it has room for.
    pub fn has_overflowed(&self) -> bool {
        self.next.cast_signed() > self.buffer.len().cast_signed()
    }
}
