//! Saved bytes for tests.

/// `content` with a CRC that holds.
pub fn sealed(content: &[u8]) -> Vec<u8> {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(content);
    [content, &crc.to_le_bytes()].concat()
}

/// The bytes under the heading `[name]` in the fixtures of the saved formats.
pub fn fixture(name: &str) -> Vec<u8> {
    let text = concat!(
        include_str!("../fixtures/format-1.txt"),
        include_str!("../fixtures/format-2.txt"),
        include_str!("../fixtures/format-3.txt"),
        include_str!("../fixtures/format-4.txt")
    );
    let section = text.split_once(&format!("[{name}]")).unwrap().1.split('[').next().unwrap();
    let hex = section.lines().flat_map(|line| line.split('#').next().unwrap().split_whitespace());
    hex.map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect()
}
