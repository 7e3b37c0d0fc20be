//! What every saved state has around its body: a kind, a version and a CRC.

use crate::checksum::{seal, unseal};
use crate::error::Error;
use crate::sink::Sink;
use crate::source::Source;

pub(super) const MAGIC: u8 = b'T';

/// The latest format of any kind.
pub(super) const NEWEST: u8 = 4;

/// State that can be saved.
pub(crate) trait Saved {
    const KIND: u8;
    /// The latest format that this kind has.
    const NEWEST: u8 = 2;

    /// The lowest format version that holds this state. An older release can then load any
    /// state that uses no newer feature.
    fn version(&self) -> u8;

    fn write_body(&self, version: u8, sink: &mut Sink);

    /// Fills an empty state in place, so that a small stack never holds two.
    fn read_body(&mut self, version: u8, body: &mut Source) -> Option<()>;

    /// Writes everything except the CRC.
    fn write_content(&self, sink: &mut Sink) {
        let version = self.version();
        sink.extend(&[MAGIC, Self::KIND, version]);
        self.write_body(version, sink);
    }

    fn save(&self, sink: &mut Sink) {
        self.write_content(sink);
        seal(sink);
    }

    /// Fills an empty state, which must be thrown away if this fails.
    fn load(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let mut content = Source(unseal(bytes).ok_or(Error::DamagedSave)?);
        let version = read_version(&mut content, Self::KIND, Self::NEWEST)?;
        let is_read = self.read_body(version, &mut content).is_some();
        let is_exact = is_read && content.0.is_empty() && version == self.version();
        if is_exact { Ok(()) } else { Err(Error::InvalidSave) }
    }
}

/// Reads what comes before a body of this `kind`, whose latest format is `newest`.
pub(super) fn read_version(content: &mut Source, kind: u8, newest: u8) -> Result<u8, Error> {
    // Eight erased bytes happen to have a correct CRC, so the magic byte is what refuses them.
    if content.byte() != Some(MAGIC) {
        return Err(Error::DamagedSave);
    }
    let is_the_kind = content.byte() == Some(kind);
    let version = content.byte().ok_or(Error::InvalidSave)?;
    let newest = if is_the_kind { newest } else { NEWEST };
    if version > newest {
        return Err(Error::NewerVersion { version });
    }
    if is_the_kind { Ok(version) } else { Err(Error::InvalidSave) }
}
