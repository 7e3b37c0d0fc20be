//! What every saved state has round its body: a kind, a version and a CRC.

use crate::checksum::{seal, unseal};
use crate::error::Error;
use crate::sink::Sink;

pub(super) const MAGIC: u8 = b'T';

/// The latest format of any kind.
pub(super) const NEWEST: u8 = 3;

/// Bytes to read, one at a time.
pub(crate) trait Source: Iterator<Item = u8> {
    fn word(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes([self.next()?, self.next()?]))
    }

    fn long(&mut self) -> Option<u32> {
        Some(u32::from(self.word()?) | u32::from(self.word()?) << 16)
    }
}

impl<T: Iterator<Item = u8>> Source for T {}

/// State that can be saved.
pub(crate) trait Saved {
    const KIND: u8;
    /// The latest format that this kind has.
    const NEWEST: u8 = 2;

    /// The lowest format version that holds this state. Older releases can then read all that
    /// uses nothing newer than they are.
    fn version(&self) -> u8;

    fn write_body(&self, version: u8, sink: &mut Sink);

    /// Fills an empty state in place, so that a small stack never holds two.
    fn read_body(&mut self, version: u8, body: &mut impl Source) -> Option<()>;

    /// Writes all but the CRC.
    fn write_content(&self, sink: &mut Sink) {
        let version = self.version();
        sink.extend(&[MAGIC, Self::KIND, version]);
        self.write_body(version, sink);
    }

    fn save(&self, sink: &mut Sink) {
        self.write_content(sink);
        seal(sink);
    }

    /// Reads what comes before the body, which must be of this kind, and returns the version.
    fn read_version(content: &mut impl Source) -> Result<u8, Error> {
        read_version(content, Self::KIND, Self::NEWEST)
    }

    /// `read_body`, for a body that must be just what this state would save as.
    fn read_whole_body(&mut self, version: u8, body: &mut impl Source) -> Result<(), Error> {
        let is_read = self.read_body(version, body).is_some();
        let is_exact = is_read && body.next().is_none() && version == self.version();
        is_exact.then_some(()).ok_or(Error::InvalidSave)
    }

    /// Fills an empty state, which is of no use if this fails.
    fn load(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let mut content = unseal(bytes).ok_or(Error::DamagedSave)?.iter().copied();
        let version = Self::read_version(&mut content)?;
        self.read_whole_body(version, &mut content)
    }
}

/// Reads what comes before a body of this `kind`, whose latest format is `newest`.
pub(super) fn read_version(content: &mut impl Source, kind: u8, newest: u8) -> Result<u8, Error> {
    // Eight erased bytes have a CRC that holds. Only the magic byte refuses them.
    if content.next() != Some(MAGIC) {
        return Err(Error::DamagedSave);
    }
    let is_the_kind = content.next() == Some(kind);
    let version = content.next().ok_or(Error::InvalidSave)?;
    let newest = if is_the_kind { newest } else { NEWEST };
    if version > newest {
        return Err(Error::NewerVersion { version });
    }
    is_the_kind.then_some(version).ok_or(Error::InvalidSave)
}
