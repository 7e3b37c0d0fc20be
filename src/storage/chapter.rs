//! A chapter of the log: a run of pages that holds a snapshot, and then small records.

use super::flash::{Flash, Geometry};
use super::patient::PatientFlash;
use crate::checksum::{seal, unseal};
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

    pub fn address(&self, geometry: &Geometry) -> u32 {
        geometry.start_of(self.pages.last).wrapping_add(self.offset)
    }
}

/// What each page starts with. A newer page has a greater header.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct PageHeader {
    /// The number of its chapter.
    pub number: u32,
    pub page_index: u32,
}

impl PageHeader {
    pub const LENGTH: usize = 12;
    const MAGIC: [u8; 2] = *b"TS";

    pub fn write(self, sink: &mut Sink) {
        sink.extend(&Self::MAGIC);
        sink.push_u16(self.page_index as u16);
        sink.push_u32(self.number);
        seal(sink);
    }

    pub fn read(flash: &mut PatientFlash<impl Flash>, page: u32) -> Option<Self> {
        let mut bytes = [0; Self::LENGTH];
        flash.read(flash.geometry.start_of(page), &mut bytes)?;
        let [t, s, low, high, number @ .., _, _, _, _] = bytes;
        if [t, s] != Self::MAGIC {
            return None;
        }
        unseal(&bytes)?;
        let page_index = u16::from_le_bytes([low, high]).into();
        Some(Self { number: u32::from_le_bytes(number), page_index })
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
    /// The `layout_code` of the region that it was written in. Release 1.1 wrote none.
    pub layout: u16,
    pub snapshot_length: u16,
}

impl Opening {
    pub const LENGTH: usize = 10;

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
