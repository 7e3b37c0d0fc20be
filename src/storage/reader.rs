//! Reading one chapter from its start, and mending one bad bit in its snapshot and in each record.

use super::chapter::{CRC, Chapter, MAX_RECORD, MAX_SNAPSHOT, Opening, Pages};
use super::flash::{Flash, MAX_WRITE_SIZE};
use super::page::{PageHeader, PageStart, is_blank_at};
use super::patient::PatientFlash;
use crate::checksum::{crc, find_bad_bit, flip};

/// How much of a snapshot is passed over at a time.
const PIECE: usize = 32;

/// As `Reader::bad_bit`, a bit that no entry has.
const NO_BIT: u32 = 1 << 30;

#[derive(Clone, Copy)]
enum Entry {
    Snapshot,
    Record,
}

/// What `Reader::check_snapshot` learns.
#[derive(Clone, Copy)]
pub struct CheckedSnapshot {
    pub opening: Opening,
    /// The start of the snapshot, which tells its format.
    pub first_bytes: [u8; 4],
    bad_bit: u32,
}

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
    /// How many bytes of this snapshot or record have been read, and which of its bits to flip.
    position: u32,
    bad_bit: u32,
    /// How the last CRC that was read differed from the right one.
    crc_difference: u32,
}

impl<'a, 'f, F: Flash> Reader<'a, 'f, F> {
    pub fn new(flash: &'a mut PatientFlash<'f, F>, start: Start) -> Self {
        let chapter = Chapter {
            pages: Pages { last: start.page, count: 1 },
            page_index: 0,
            offset: PageHeader::LENGTH as u32,
            ..Chapter::after(start.page, start.number)
        };
        Self { flash, chapter, unread: 0, position: 0, bad_bit: NO_BIT, crc_difference: 0 }
    }

    /// Passes over the whole snapshot, if its CRC is correct or one bit makes it so.
    pub fn check_snapshot(&mut self) -> Option<CheckedSnapshot> {
        let mut buffer = [0; MAX_RECORD];
        self.read_mending(Entry::Snapshot, &mut buffer)?;
        let (&opening, rest) = buffer.split_first_chunk()?;
        let (opening, first_bytes) = (Opening::from_bytes(opening), *rest.first_chunk()?);
        Some(CheckedSnapshot { opening, first_bytes, bad_bit: self.bad_bit })
    }

    /// Reads up to the first byte of a snapshot that has been checked.
    pub fn begin_snapshot(&mut self, checked: &CheckedSnapshot) -> Option<()> {
        self.bad_bit = checked.bad_bit;
        self.read_opening(&mut [0; Opening::LENGTH])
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

    /// The next record, or `None` at the chapter's end.
    pub fn next_record<'b>(&mut self, buffer: &'b mut [u8; MAX_RECORD]) -> Option<&'b [u8]> {
        let (geometry, end) = (self.flash.geometry, self.chapter);
        self.chapter.offset = end.next_unit(&geometry);
        let mut length = self.read_mending(Entry::Record, buffer);
        // The chapter may have been written in units of another size. A record's CRC covers all
        // the records before it, so wherever a CRC is correct, that is the next record.
        for offset in end.offset..(end.offset + MAX_WRITE_SIZE as u32).min(geometry.page_size + 1) {
            if length.is_some() {
                break;
            }
            self.chapter = Chapter { offset, ..end };
            length = self.read_entry(Entry::Record, NO_BIT, buffer);
        }
        match length {
            Some(_) => self.chapter.records += 1,
            None => self.chapter = end,
        }
        buffer.get(..length?)
    }

    /// Passes over the records, and returns how many there were.
    pub fn count_records(&mut self) -> u32 {
        while self.next_record(&mut [0; MAX_RECORD]).is_some() {}
        self.chapter.records
    }

    /// Whether something was written where the next record would be.
    pub(super) fn is_followed(&mut self) -> bool {
        let (end, offset) = (self.chapter, self.chapter.next_unit(&self.flash.geometry));
        let has_another_page = self.turn_page().is_some();
        self.chapter = end;
        has_another_page || !is_blank_at(self.flash, end.pages.last, offset)
    }

    /// Whether this `offset` of the page has a CRC, and then the record that it belongs before. That
    /// shows a chapter even if its start is lost.
    pub(super) fn has_a_link_at(&mut self, offset: u32) -> bool {
        let (before, mut stored) = (self.chapter, [0; CRC]);
        (self.chapter.offset, self.bad_bit) = (offset, NO_BIT);
        self.chapter.pages.count = u32::MAX; // So that no other page is looked for.
        let is_linked = self.read_unchecked(&mut stored).is_some() && {
            self.chapter.crc = u32::from_le_bytes(stored);
            self.chapter.offset = self.chapter.next_unit(&self.flash.geometry);
            self.read_entry(Entry::Record, NO_BIT, &mut [0; MAX_RECORD]).is_some()
        };
        self.chapter = before;
        is_linked
    }

    /// `read_entry`, tried again with each bit that may have gone bad. The CRC shows which, unless it
    /// is in the entry's length, since the CRC is then looked for in the wrong place.
    fn read_mending(&mut self, entry: Entry, buffer: &mut [u8; MAX_RECORD]) -> Option<usize> {
        if self.chapter.offset == self.flash.geometry.page_size {
            self.turn_page()?;
        }
        let mut length_bits = match entry {
            Entry::Snapshot => Opening::LENGTH_BITS,
            Entry::Record => 0..u8::BITS,
        };
        let (start, mut bad_bit) = (self.chapter, NO_BIT);
        loop {
            if let Some(length) = self.read_entry(entry, bad_bit, buffer) {
                return Some(length);
            }
            self.chapter = start;
            let is_shown = bad_bit == NO_BIT && self.crc_difference != 0;
            let shown =
                is_shown.then(|| find_bad_bit(self.crc_difference, self.position - CRC as u32));
            bad_bit = shown.flatten().or_else(|| length_bits.next())?;
        }
    }

    /// Reads an entry with its `bad_bit` flipped, and returns how much of it `buffer` holds: all of
    /// a record, or a snapshot's opening and first bytes.
    fn read_entry(
        &mut self,
        entry: Entry,
        bad_bit: u32,
        buffer: &mut [u8; MAX_RECORD],
    ) -> Option<usize> {
        (self.position, self.bad_bit, self.crc_difference) = (0, bad_bit, 0);
        if let Entry::Record = entry {
            return self.read_record(buffer);
        }
        let (opening, rest) = buffer.split_first_chunk_mut()?;
        self.read_opening(opening)?;
        let length = self.read_snapshot(rest)?.len();
        self.finish_snapshot()?;
        Some(Opening::LENGTH + length)
    }

    fn read_opening(&mut self, bytes: &mut [u8; Opening::LENGTH]) -> Option<()> {
        self.read(bytes)?;
        self.unread = Opening::from_bytes(*bytes).snapshot_length.into();
        (self.unread <= MAX_SNAPSHOT).then_some(())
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
        self.crc_difference = u32::from_le_bytes(stored) ^ self.chapter.crc;
        (self.crc_difference == 0).then_some(())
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
            flip(in_this_page, self.bad_bit.wrapping_sub(8 * self.position));
            self.position += in_this_page.len() as u32;
            self.chapter.offset += in_this_page.len() as u32;
        }
        Some(())
    }

    /// Goes to the last page that has the next index. Any before it failed as they were written.
    fn turn_page(&mut self) -> Option<()> {
        let (mut pages, next_index) = (self.chapter.pages, self.chapter.page_index + 1);
        while pages.count < self.flash.geometry.page_count {
            pages = Pages { last: self.flash.geometry.after(pages.last), count: pages.count + 1 };
            let Some(header) = PageStart::read(self.flash, pages.last).header() else { continue };
            if header.number != self.chapter.number || header.is_guard() {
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
