//! What a page starts with, and whether the rest of it has been written.

use super::flash::Flash;
use super::patient::PatientFlash;
use crate::checksum::{crc, find_bad_bit, flip, seal};
use crate::sink::Sink;

/// What each written page starts with. A newer page has a greater header.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct PageHeader {
    /// The number of its chapter.
    pub number: u32,
    pub page_index: u32,
}

impl PageHeader {
    pub const LENGTH: usize = 12;
    pub const MAGIC: [u8; 2] = *b"TS";
    /// Set in the index of a *guard*: a page that holds nothing, and shows where its chapter will go on.
    pub const GUARD: u32 = 0x8000;

    pub fn write(self, sink: &mut Sink) {
        sink.extend(&Self::MAGIC);
        sink.push_u16(self.page_index as u16);
        sink.push_u32(self.number);
        seal(sink);
    }

    pub fn is_guard(self) -> bool {
        self.page_index >= Self::GUARD
    }

    /// The header of a guard that follows this page.
    pub fn guard(self) -> Self {
        Self { page_index: self.page_index | Self::GUARD, ..self }
    }

    /// The header in `bytes`, even if one bit has gone bad.
    fn mended([mut content @ .., a, b, c, d]: [u8; Self::LENGTH]) -> Option<Self> {
        if content[0] != Self::MAGIC[0] && content[1] != Self::MAGIC[1] {
            return None;
        }
        let difference = crc(0, &content) ^ u32::from_le_bytes([a, b, c, d]);
        if difference != 0 {
            let bit = find_bad_bit(difference, content.len() as u32)?;
            flip(&mut content, bit);
        }
        let [t, s, low, high, number @ ..] = content;
        let page_index = u16::from_le_bytes([low, high]).into();
        ([t, s] == Self::MAGIC).then_some(Self { number: u32::from_le_bytes(number), page_index })
    }
}

#[derive(Clone, Copy)]
pub(super) enum PageStart {
    Header(PageHeader),
    Blank,
    /// A damaged or torn header, or data that is not the store's.
    Rubbish,
    Unreadable,
}

impl PageStart {
    #[inline(never)]
    pub fn read(flash: &mut PatientFlash<impl Flash>, page: u32) -> Self {
        let mut bytes = [0; PageHeader::LENGTH];
        if flash.read(flash.geometry.start_of(page), &mut bytes).is_none() {
            Self::Unreadable
        } else if let Some(header) = PageHeader::mended(bytes) {
            Self::Header(header)
        } else if count_unlike(&bytes, flash.geometry.erased_byte) == 0 {
            Self::Blank
        } else {
            Self::Rubbish
        }
    }

    pub fn header(self) -> Option<PageHeader> {
        if let Self::Header(header) = self { Some(header) } else { None }
    }

    /// Whether a newer header could have been here, and been damaged.
    pub fn is_suspect(self) -> bool {
        matches!(self, Self::Rubbish | Self::Unreadable)
    }
}

/// Whether no record has been begun at this `offset` of `page`.
#[inline(never)]
pub(super) fn is_blank_at(flash: &mut PatientFlash<impl Flash>, page: u32, offset: u32) -> bool {
    let (geometry, mut bytes) = (flash.geometry, [0; 8]);
    let room = geometry.page_size.saturating_sub(offset) as usize;
    let bytes = bytes.get_mut(..room.min(8)).unwrap_or_default();
    bytes.is_empty()
        || flash.read(geometry.start_of(page).wrapping_add(offset), bytes).is_some()
            && is_nearly_blank(bytes, geometry.erased_byte)
}

/// One programmed bit by itself is only a worn cell. A record has many.
fn is_nearly_blank(bytes: &[u8], erased_byte: u8) -> bool {
    let mut has_a_bit = false;
    for &byte in bytes {
        let bits = byte ^ erased_byte;
        if bits != 0 {
            if has_a_bit || bits & (bits - 1) != 0 {
                return false;
            }
            has_a_bit = true;
        }
    }
    true
}

/// Whether `page` has written bytes from this `offset` on. One by itself is only a worn cell.
pub(super) fn has_data_from(
    flash: &mut PatientFlash<impl Flash>,
    page: u32,
    mut offset: u32,
) -> bool {
    let (geometry, mut piece) = (flash.geometry, [0; 64]);
    while offset < geometry.page_size {
        let room = (geometry.page_size - offset) as usize;
        let piece = piece.get_mut(..room.min(64)).unwrap_or_default();
        let is_read = flash.read(geometry.start_of(page) + offset, piece).is_some();
        if is_read && count_unlike(piece, geometry.erased_byte) > 1 {
            return true;
        }
        offset += piece.len() as u32;
    }
    false
}

#[inline(never)]
pub(super) fn count_unlike(bytes: &[u8], value: u8) -> usize {
    let mut count = 0;
    for &byte in bytes {
        if byte != value {
            count += 1;
        }
    }
    count
}
