//! Adding to a chapter, a whole unit at a time, and checking each.

use super::chapter::{Chapter, Opening};
use super::flash::{Flash, MAX_WRITE_SIZE};
use super::life::shows_life;
use super::page::PageHeader;
use crate::checksum::crc;
use crate::sink::Sink;

/// How much of a unit is read back at a time.
const PIECE: usize = 16;

/// Aligned, for drivers that write words.
#[repr(align(8))]
pub(super) struct Window([[u8; 4]; MAX_WRITE_SIZE / 4]);

impl Window {
    #[inline(always)]
    pub fn erased(erased_byte: u8) -> Self {
        Self(words_of(erased_byte))
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        self.0.as_flattened_mut()
    }
}

/// Fills a word at a time, since a small C library's `memset` would take half the time of saving a
/// ball. If this were inlined, the words would be made elsewhere and then copied.
#[inline(never)]
fn words_of(byte: u8) -> [[u8; 4]; MAX_WRITE_SIZE / 4] {
    [(u32::from(byte) * 0x0101_0101).to_ne_bytes(); MAX_WRITE_SIZE / 4]
}

/// What a chapter starts with.
pub trait Snapshot {
    fn write(&self, sink: &mut Sink);
}

/// What a chapter holds. The two kinds are one type so that firmware links one copy of the writer.
pub(super) enum Entry<'a, S> {
    Snapshot(Opening, &'a S),
    Record(&'a [u8]),
}

impl<S: Snapshot> Entry<'_, S> {
    fn write(&self, sink: &mut Sink) {
        match self {
            Self::Snapshot(opening, snapshot) => {
                opening.write(sink);
                snapshot.write(sink);
            }
            Self::Record(record) => {
                sink.push(record.len() as u8 + 1);
                sink.extend(record);
            }
        }
    }
}

pub(super) struct Writer<'a, F> {
    pub flash: &'a mut F,
    pub chapter: &'a mut Chapter,
    /// How many more pages it may take.
    pub spare_pages: u32,
    /// If set, it passes over every page but this one.
    pub only_page: Option<u32>,
}

impl<F: Flash> Writer<'_, F> {
    /// Adds `entry` and the CRC. After `None`, the chapter can take no more.
    ///
    /// A small stack has no room for a snapshot. So the entry is written out again and again, and
    /// each time the window keeps only the next few hundred bytes of it.
    #[inline(never)]
    pub fn add(&mut self, entry: &Entry<impl Snapshot>) -> Option<()> {
        let geometry = self.flash.geometry();
        let (mut window, mut done) = (Window::erased(geometry.erased_byte), 0);
        // If this entry began the current page: how many bytes were done then, and their CRC.
        let mut page_start = None;
        loop {
            let mut header = 0;
            if self.chapter.offset >= geometry.page_size {
                self.take_page()?;
                page_start = Some((done, self.chapter.crc));
                self.chapter.header().write(&mut Sink::new(window.bytes()));
                header = PageHeader::LENGTH;
            }
            let room = (geometry.page_size - self.chapter.offset).min(MAX_WRITE_SIZE as u32);
            let window = window.bytes().get_mut(..geometry.whole_units(room) as usize)?;
            let mut sink = Sink::skipping(window.get_mut(header..)?, done);
            entry.write(&mut sink);
            self.chapter.crc = crc(self.chapter.crc, sink.stored());
            sink.push_u32(self.chapter.crc);
            let (filled, is_last) = (sink.stored().len(), !sink.has_overflowed());

            if self.program(window, header + filled).is_some() {
                done += filled;
                if is_last {
                    return Some(());
                }
            } else {
                // If the page that failed holds only this entry, its part is written again on the next.
                (done, self.chapter.crc) = page_start?;
                self.abandon_page();
            }
        }
    }

    /// Moves to the next page that can be erased, and erases it. It gives up on a chip with no life.
    fn take_page(&mut self) -> Option<()> {
        let Chapter { pages, page_index, offset, .. } = &mut *self.chapter;
        let known_page = pages.last;
        (*page_index, *offset) = (page_index.wrapping_add(1), 0);
        loop {
            self.spare_pages = self.spare_pages.checked_sub(1)?;
            pages.last = self.flash.geometry().after(pages.last);
            pages.count = if *page_index == 0 { 1 } else { pages.count.wrapping_add(1) };
            if self.only_page.is_some_and(|page| page != pages.last) {
                continue;
            }
            if !shows_life(self.flash, known_page) {
                return None;
            }
            if self.flash.erase(pages.last).is_ok() {
                return Some(());
            }
        }
    }

    fn abandon_page(&mut self) {
        self.chapter.page_index = self.chapter.page_index.wrapping_sub(1);
        self.chapter.offset = u32::MAX;
    }

    /// Writes the units that hold the first `length` bytes of `window`, and reads those bytes back.
    #[inline(never)]
    fn program(&mut self, mut window: &[u8], length: usize) -> Option<()> {
        let geometry = self.flash.geometry();
        let (end, mut read) = (self.chapter.offset + length as u32, [0; PIECE]);
        if length == 0 || self.chapter.pages.last >= geometry.page_count {
            return None; // The store has been overwritten.
        }
        while self.chapter.offset < end {
            let (unit, rest) = window.split_at_checked(geometry.write_size as usize)?;
            window = rest;
            let mut address = self.chapter.address(&geometry);
            self.flash.write(address, unit).ok()?;
            let used = unit.get(..(end - self.chapter.offset) as usize).unwrap_or(unit);
            for written in used.chunks(PIECE) {
                let read = read.get_mut(..written.len())?;
                self.flash.read(address, read).ok()?;
                if !read.iter().eq(written) {
                    return None;
                }
                address += written.len() as u32;
            }
            self.chapter.offset += geometry.write_size;
        }
        Some(())
    }
}
