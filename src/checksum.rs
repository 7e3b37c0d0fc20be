//! The CRC-32 that closes every saved state and journal record.

use crate::sink::Sink;

/// What four bits add to the CRC of zlib and Ethernet. The `crc` crate has only a table of 1 KiB,
/// which a small part has no room for, or none, which makes a load too slow.
const TABLE: [u32; 16] = {
    let mut table = [0; 16];
    let mut entries: &mut [u32] = &mut table;
    let mut nibble = 0;
    while let [entry, later @ ..] = entries {
        *entry = shift(shift(shift(shift(nibble))));
        (entries, nibble) = (later, nibble + 1);
    }
    table
};

/// Takes one bit through the polynomial.
const fn shift(crc: u32) -> u32 {
    if crc & 1 == 1 { (crc >> 1) ^ 0xEDB8_8320 } else { crc >> 1 }
}

#[cfg(test)]
std::thread_local! {
    /// So that a test can count work, and need not time it.
    pub static BYTES_CHECKED: core::cell::Cell<usize> = const { core::cell::Cell::new(0) };
}

/// The CRC of `bytes`, after earlier ones whose CRC is `so_far`. That of no bytes is 0.
#[inline(never)]
pub fn crc(so_far: u32, bytes: &[u8]) -> u32 {
    #[cfg(test)]
    BYTES_CHECKED.set(BYTES_CHECKED.get() + bytes.len());
    let shift_four = |crc: u32| (crc >> 4) ^ TABLE.get(crc as usize % 16).copied().unwrap_or(0);
    let mut crc = !so_far;
    for &byte in bytes {
        crc = shift_four(shift_four(crc ^ u32::from(byte)));
    }
    !crc
}

/// Appends the CRC of all that `sink` holds.
pub fn seal(sink: &mut Sink) {
    sink.push_u32(crc(0, sink.stored()));
}

/// `bytes` without their closing CRC, if it holds.
pub fn unseal(bytes: &[u8]) -> Option<&[u8]> {
    let (content, stored) = bytes.split_last_chunk()?;
    (crc(0, content) == u32::from_le_bytes(*stored)).then_some(content)
}

#[test]
fn it_agrees_with_the_crc_crate() {
    let bytes: std::vec::Vec<u8> = (0..=255).collect();
    let expected = ::crc::Crc::<u32>::new(&::crc::CRC_32_ISO_HDLC).checksum(&bytes);
    assert_eq!(crc(crc(0, &bytes[..100]), &bytes[100..]), expected);
}
