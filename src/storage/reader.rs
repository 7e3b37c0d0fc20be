//! Reading one chapter from its start.

use super::chapter::{CRC, Chapter, MAX_RECORD, MAX_SNAPSHOT, Opening, PageHeader, Pages};
use super::flash::{Flash, MAX_WRITE_SIZE};
use super::patient::PatientFlash;
use crate::checksum::crc;

/// How much of a snapshot is passed over at a time.
const PIECE: usize = 32;

/// Where a chapter starts. A newer chapter has a greater `Start`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Start {
    pub(super) number: u32,
    pub(super) page: u32,
}

/// Reads the opening, the snapshot and the records, in that order.
pub struct Reader<'a, 'f, F> {
    flash: &'a mut PatientFlash<'f, F>,
    pub(super) chapter: Chapter,
    /// The bytes of the snapshot that are still in flash.
    unread: usize,
}

impl<'a, 'f, F: Flash> Reader<'a, 'f, F> {
    pub fn new(flash: &'a mut PatientFlash<'f, F>, start: Start) -> Self {
        let chapter = Chapter {
            pages: Pages { last: start.page, count: 1 },
            page_index: 0,
            offset: PageHeader::LENGTH as u32,
            ..Chapter::after(start.page, start.number)
        };
        Self { flash, chapter, unread: 0 }
    }

    /// Reads up to the snapshot's first byte.
    pub fn begin_snapshot(&mut self) -> Option<Opening> {
        let mut bytes = [0; Opening::LENGTH];
        self.read(&mut bytes)?;
        let opening = Opening::from_bytes(bytes);
        self.unread = opening.snapshot_length.into();
        (self.unread <= MAX_SNAPSHOT).then_some(opening)
    }

    /// Reads as much more of the snapshot as there is, and as fits in `buffer`.
    pub fn read_snapshot<'b>(&mut self, buffer: &'b mut [u8]) -> Option<&'b [u8]> {
        let bytes = buffer.get_mut(..self.unread.min(buffer.len()))?;
        self.read(bytes)?;
        self.unread -= bytes.len();
        Some(bytes)
    }

    pub fn is_snapshot_read(&self) -> bool {
        self.unread == 0
    }

    /// Passes over what is left of the snapshot. Only if this succeeds were its bytes right.
    pub fn finish_snapshot(&mut self) -> Option<()> {
        while !self.is_snapshot_read() {
            self.read_snapshot(&mut [0; PIECE])?;
        }
        self.check_crc()
    }

    /// Passes over the whole snapshot, if its CRC is correct. Returns its first bytes too.
    pub fn check_snapshot(&mut self) -> Option<(Opening, [u8; 4])> {
        let (opening, mut first_bytes) = (self.begin_snapshot()?, [0; 4]);
        self.read_snapshot(&mut first_bytes)?;
        self.finish_snapshot()?;
        Some((opening, first_bytes))
    }

    /// The next record, or `None` at the chapter's end.
    pub fn next_record<'b>(&mut self, buffer: &'b mut [u8; MAX_RECORD]) -> Option<&'b [u8]> {
        let (geometry, end) = (self.flash.geometry, self.chapter.offset);
        let next_unit = geometry.whole_units(end + geometry.write_size - 1);
        let mut length = self.record_at(next_unit, buffer);
        // The chapter may have been written in units of another size. A record's CRC covers all
        // the records before it, so wherever a CRC is correct, that is the next record.
        for offset in end..(end + MAX_WRITE_SIZE as u32).min(geometry.page_size + 1) {
            if length.is_some() {
                break;
            }
            length = self.record_at(offset, buffer);
        }
        buffer.get(..length?)
    }

    /// Passes over the records, up to a `limit`, and returns how many there were.
    pub fn count_records(&mut self, limit: u32) -> u32 {
        while self.chapter.records < limit && self.next_record(&mut [0; MAX_RECORD]).is_some() {}
        self.chapter.records
    }

    /// Reads a record at this `offset` of the page, and returns its length. If there is none, the
    /// reader stays where it was.
    fn record_at(&mut self, offset: u32, buffer: &mut [u8; MAX_RECORD]) -> Option<usize> {
        let before = self.chapter;
        self.chapter.offset = offset;
        let length = self.read_record(buffer);
        match length {
            Some(_) => self.chapter.records += 1,
            None => self.chapter = before,
        }
        length
    }

    fn read_record(&mut self, buffer: &mut [u8; MAX_RECORD]) -> Option<usize> {
        // The length is kept plus one, so that neither kind of blank flash is a length.
        let mut stored_length = [0];
        self.read(&mut stored_length)?;
        let length = usize::from(stored_length[0]).checked_sub(1)?;
        self.read(buffer.get_mut(..length)?)?;
        self.check_crc()?;
        Some(length)
    }

    /// Reads the CRC that ends a snapshot or a record.
    fn check_crc(&mut self) -> Option<()> {
        let mut stored = [0; CRC];
        self.read_unchecked(&mut stored)?;
        (u32::from_le_bytes(stored) == self.chapter.crc).then_some(())
    }

    /// Reads bytes that the CRC covers.
    fn read(&mut self, bytes: &mut [u8]) -> Option<()> {
        self.read_unchecked(bytes)?;
        self.chapter.crc = crc(self.chapter.crc, bytes);
        Some(())
    }

    fn read_unchecked(&mut self, mut bytes: &mut [u8]) -> Option<()> {
        let page_size = self.flash.geometry.page_size;
        while !bytes.is_empty() {
            if self.chapter.offset == page_size {
                self.turn_page()?;
            }
            let room = (page_size - self.chapter.offset) as usize;
            let (in_this_page, rest) = bytes.split_at_mut_checked(room.min(bytes.len()))?;
            bytes = rest;
            self.flash.read(self.chapter.address(&self.flash.geometry), in_this_page)?;
            self.chapter.offset += in_this_page.len() as u32;
        }
        Some(())
    }

    /// Goes to the last page that has the next index. Any before it failed as they were written.
    fn turn_page(&mut self) -> Option<()> {
        let (mut pages, next_index) = (self.chapter.pages, self.chapter.page_index + 1);
        while pages.count < self.flash.geometry.page_count {
            pages = Pages { last: self.flash.geometry.after(pages.last), count: pages.count + 1 };
            let Some(header) = PageHeader::read(self.flash, pages.last) else { continue };
            if header.number != self.chapter.number {
                continue;
            }
            if header.page_index > next_index {
                break;
            }
            if header.page_index == next_index {
                self.chapter.pages = pages;
                self.chapter.page_index = next_index;
                self.chapter.offset = PageHeader::LENGTH as u32;
            }
        }
        (self.chapter.page_index == next_index).then_some(())
    }
}
