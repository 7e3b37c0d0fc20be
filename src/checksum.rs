//! The CRC-32 that closes every saved state and journal record.

use crate::sink::Sink;

/// What four bits add to the CRC of zlib and Ethernet.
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

/// The bit that has gone bad in `length` bytes or the CRC after them, counted from their start. The
/// `difference` is their CRC xor-ed with the stored one. `None` if no single bit explains it.
#[inline(never)]
pub fn find_bad_bit(difference: u32, length: u32) -> Option<u32> {
    // This is what the last bit of the CRC itself would cause. Each earlier bit is one shift on.
    let mut effect = 1 << 31;
    for bit in (0..8 * length + u32::BITS).rev() {
        if effect == difference {
            return Some(bit);
        }
        effect = shift(effect);
    }
    None
}

/// Flips this bit of `bytes`, if they have it.
pub fn flip(bytes: &mut [u8], bit: u32) {
    if let Some(byte) = bytes.get_mut(bit as usize / 8) {
        *byte ^= 1 << (bit % 8);
    }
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

#[test]
fn any_one_bad_bit_is_found_and_two_are_not() {
    let mut sealed = *b"twenty bytes of text....";
    let good = crc(0, &sealed[..20]);
    sealed[20..].copy_from_slice(&good.to_le_bytes());
    let find = |bytes: [u8; 24]| {
        let stored = u32::from_le_bytes(*bytes.last_chunk().unwrap());
        find_bad_bit(crc(0, &bytes[..20]) ^ stored, 20)
    };
    for bit in 0..8 * 24 {
        let mut bytes = sealed;
        flip(&mut bytes, bit);
        assert_eq!(find(bytes), Some(bit));
        flip(&mut bytes, (bit + 77) % (8 * 24));
        assert_eq!(find(bytes), None);
    }
}
