//! Writing into a caller's buffer, all or nothing.

/// Takes bytes, stores those that fit and counts them all.
pub struct Sink<'a> {
    buffer: &'a mut [u8],
    length: usize,
}

impl<'a> Sink<'a> {
    pub fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, length: 0 }
    }

    /// How many bytes `write` produces.
    pub fn measure(write: impl Fn(&mut Sink)) -> usize {
        let mut sink = Sink::new(&mut []);
        write(&mut sink);
        sink.length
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
        if let Some(slot) = self.buffer.get_mut(self.length) {
            *slot = byte;
        }
        self.length += 1;
    }

    pub fn extend(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.push(byte));
    }

    /// The bytes so far. Empty while measuring.
    pub fn written(&self) -> &[u8] {
        self.buffer.get(..self.length).unwrap_or_default()
    }
}
