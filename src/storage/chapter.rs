//! A chapter of the log: a run of pages that holds a snapshot, and then small records.

use core::ops::Range;

use super::flash::Geometry;
use super::page::PageHeader;
use crate::sink::Sink;

/// The longest snapshot, and the longest record after it.
pub const MAX_SNAPSHOT: usize = 2560;
pub const MAX_RECORD: usize = 32;

pub(super) const CRC: usize = 4;

/// A run of pages, which may wrap around the end of the region.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Pages {
    pub last: u32,
    pub count: u32,
}

impl Pages {
    pub const NONE: Self = Self { last: 0, count: 0 };

    pub fn include(self, page: u32, geometry: &Geometry) -> bool {
        // A page after the last can only be in the run if that wraps around.
        let lap = if page > self.last { geometry.page_count } else { 0 };
        self.last.wrapping_add(lap).wrapping_sub(page) < self.count
    }
}

/// A chapter, as far as it has been read or written. It is plain integers, so that it can live in a
/// C caller's memory.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Chapter {
    /// From 1, and higher than that of any earlier chapter. 0 is no chapter.
    pub number: u32,
    /// The records after its snapshot. The first is empty, and shows that the snapshot is whole.
    pub records: u32,
    /// From its first page to its last, with any bad ones between.
    pub pages: Pages,
    /// The index of its last page among its good ones, and how much of that page is used.
    pub page_index: u32,
    pub offset: u32,
    /// The CRC of all that it holds, which starts from its number.
    pub crc: u32,
}

impl Chapter {
    pub const NONE: Self =
        Self { number: 0, records: 0, pages: Pages::NONE, page_index: 0, offset: 0, crc: 0 };

    /// A chapter with no page yet, which is to start after `page`.
    pub fn after(page: u32, number: u32) -> Self {
        let pages = Pages { last: page, count: 0 };
        Self { number, records: 0, pages, page_index: u32::MAX, offset: u32::MAX, crc: number }
    }

    /// The header of its last page.
    pub fn header(&self) -> PageHeader {
        PageHeader { number: self.number, page_index: self.page_index }
    }

    pub fn address(&self, geometry: &Geometry) -> u32 {
        geometry.start_of(self.pages.last).wrapping_add(self.offset)
    }

    /// Where its next record would start in its last page.
    pub fn next_unit(&self, geometry: &Geometry) -> u32 {
        geometry.whole_units(self.offset.wrapping_add(geometry.write_size - 1))
    }

    /// Whether two readings ended at the same place in the same chapter.
    pub fn is(&self, other: &Self) -> bool {
        self.number == other.number && self.crc == other.crc
    }
}

/// The chapter that a new one falls back on until its snapshot is known to be whole.
#[derive(Clone, Copy)]
pub struct Base {
    pub number: u32,
    /// How many of its records are known to be whole.
    pub records: u32,
}

impl Base {
    pub const NONE: Self = Self { number: 0, records: 0 };
}

/// What comes before a snapshot.
#[derive(Clone, Copy)]
pub struct Opening {
    pub base: Base,
    /// The `layout_code` of the region that it was written in. Format 2 has none.
    pub layout: u16,
    pub snapshot_length: u16,
}

impl Opening {
    pub const LENGTH: usize = 10;
    /// Which of its bits hold the snapshot's length.
    pub const LENGTH_BITS: Range<u32> = 64..80;

    pub fn write(&self, sink: &mut Sink) {
        sink.push_u32(self.base.number);
        sink.push_u16(self.base.records.try_into().unwrap_or(u16::MAX));
        sink.push_u16(self.layout);
        sink.push_u16(self.snapshot_length);
    }

    pub fn from_bytes([base @ .., a, b, c, d, e, f]: [u8; Self::LENGTH]) -> Self {
        let records = u16::from_le_bytes([a, b]).into();
        Self {
            base: Base { number: u32::from_le_bytes(base), records },
            layout: u16::from_le_bytes([c, d]),
            snapshot_length: u16::from_le_bytes([e, f]),
        }
    }

    /// Whether this region has all the pages of the one that it was written in, at the same size.
    pub fn suits(&self, geometry: &Geometry) -> bool {
        let was_written_in = |pages| self.layout == layout_code(geometry.page_size, pages);
        self.layout < HAS_LAYOUT || (1..geometry.page_count + 1).rev().any(was_written_in)
    }
}

/// Set in every layout code.
const HAS_LAYOUT: u16 = 0x8000;

/// A short hash of a region's pages.
pub(super) fn layout_code(page_size: u32, page_count: u32) -> u16 {
    let size_hash = page_size.wrapping_mul(0x9E37_79B1) >> 16;
    size_hash.wrapping_add(page_count) as u16 | HAS_LAYOUT
}
