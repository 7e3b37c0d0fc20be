//! Reading the bytes that a `Sink` wrote. Nothing here can panic.

/// Bytes to read from the front.
pub struct Source<'a>(pub &'a [u8]);

impl<'a> Source<'a> {
    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn u16(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes([self.byte()?, self.byte()?]))
    }

    pub fn u32(&mut self) -> Option<u32> {
        Some(u32::from(self.u16()?) | u32::from(self.u16()?) << 16)
    }

    /// Reads what `Sink::counted` wrote.
    pub fn counted(&mut self) -> Option<&'a [u8]> {
        let count = self.byte()?;
        self.bytes(count.into())
    }
}
