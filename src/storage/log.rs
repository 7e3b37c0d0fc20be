//! The log: when a record goes after the last, and where a new chapter starts.

use super::chapter::{Base, CRC, Chapter, MAX_SNAPSHOT, Opening, PageHeader, Pages, layout_code};
use super::flash::{Flash, Geometry};
use super::patient::PatientFlash;
use super::survey::{Current, find_current, newest_page, read_numbered, read_to_end};
use super::writer::{Entry, Snapshot, Writer, make_a_page_readable};
use crate::division::divide;
use crate::error::Error;
use crate::sink::Sink;

/// What is known of a region since the last start. It is plain integers, so that it can live in a
/// C caller's memory.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Log {
    /// The most pages that records may lengthen a chapter to.
    longest_chapter: u32,
    /// 1 once the region is known not to be blank, so that if nothing can be read, that is an outage.
    is_in_use: u32,
    /// 1 once a survey has filled in the four fields below.
    is_surveyed: u32,
    /// The chapter that must not be erased.
    kept: Chapter,
    /// The pages of its base, while a restart might still resume from that. They are erased only if
    /// no other pages will do.
    spared: Pages,
    /// The highest number that any chapter has had.
    highest: u32,
    /// The next chapter starts on the first free page after this one.
    newest_page: u32,
    /// 1 if `kept` was written since the last start, and nothing has failed. Records are added only
    /// to such a chapter, so no record ever depends on a word that a power cut has torn.
    is_open: u32,
}

impl Log {
    /// A log that has yet to be given a region.
    pub const EMPTY: Self = Self {
        longest_chapter: 0,
        is_in_use: 0,
        is_surveyed: 0,
        kept: Chapter::NONE,
        spared: Pages::NONE,
        highest: 0,
        newest_page: 0,
        is_open: 0,
    };

    /// Starts afresh. It refuses a region that cannot hold one chapter while the next is written.
    pub fn start(&mut self, geometry: &Geometry) -> Result<(), Error> {
        geometry.check()?;
        let snapshot_pages = snapshot_pages(geometry);
        if geometry.page_count < 2 * snapshot_pages {
            return Err(Error::RegionTooSmall { pages: 2 * snapshot_pages });
        }
        *self = Self::EMPTY;
        // Longer chapters wear less, and shorter ones load sooner. A page's index has 16 bits.
        self.longest_chapter = snapshot_pages.max(geometry.page_count / 4).min(u16::MAX.into());
        Ok(())
    }

    pub fn is_open(&self) -> bool {
        self.is_open != 0
    }

    /// The flash, ready to read. `None` if none of it can be read, as when some parts are blank.
    pub fn start_reading<'a, F: Flash>(
        &self,
        flash: &'a mut F,
    ) -> Result<Option<PatientFlash<'a, F>>, Error> {
        match PatientFlash::new(flash) {
            None if self.is_in_use != 0 => Err(Error::FlashFailed),
            flash => Ok(flash),
        }
    }

    /// The chapter to resume from, if there is one. It refuses one that does not suit this region.
    pub fn find(&mut self, flash: &mut PatientFlash<impl Flash>) -> Result<Option<Current>, Error> {
        let current = find_current(flash);
        // A search that an outage cut short may have missed a save.
        if current.is_some() || flash.check().is_err() {
            self.is_in_use = 1;
        }
        flash.check()?;
        match current {
            Some(current) if !current.opening.suits(&flash.geometry) => Err(Error::RegionChanged),
            current => Ok(current),
        }
    }

    /// Adds a record to the open chapter. Returns false if there is none, or it takes no more.
    pub fn add_record<S: Snapshot>(&mut self, flash: &mut impl Flash, record: &[u8]) -> bool {
        let spare_pages = self.longest_chapter.saturating_sub(self.kept.pages.count);
        let (is_open, pages) = (self.is_open(), self.kept.pages);
        let mut writer = Writer { flash, chapter: &mut self.kept, spare_pages };
        if is_open && writer.add(&Entry::<S>::Record(record)).is_some() {
            self.note_record();
        } else {
            // A page that was taken for this record holds nothing, and may be erased.
            self.kept.pages = pages;
            self.is_open = 0;
        }
        self.is_open()
    }

    /// Starts a chapter with `snapshot`.
    pub fn add_chapter(
        &mut self,
        flash: &mut impl Flash,
        snapshot: &impl Snapshot,
    ) -> Result<(), Error> {
        let length = Sink::measure(|sink| snapshot.write(sink));
        if length > MAX_SNAPSHOT {
            return Err(Error::RecordTooLong);
        }
        self.is_open = 0;
        if self.is_surveyed == 0 && !self.survey(flash)? {
            // Once a page can be read, a second survey shows whether the others are really blank.
            make_a_page_readable(flash);
            if !self.survey(flash)? {
                return Err(Error::FlashFailed);
            }
        }
        let geometry = flash.geometry();
        let opening = Opening {
            base: Base { number: self.kept.number, records: self.kept.records },
            layout: layout_code(geometry.page_size, geometry.page_count),
            snapshot_length: length as u16,
        };
        let entry = Entry::Snapshot(opening, snapshot);
        let mut spared = self.spared;
        while !self.write_chapter(flash, &entry, spared) {
            if spared.count == 0 {
                return Err(Error::FlashFailed);
            }
            spared.count = 0;
        }
        Ok(())
    }

    /// Goes once around the region, until some run of free pages takes the snapshot and its first record.
    fn write_chapter<S: Snapshot>(
        &mut self,
        flash: &mut impl Flash,
        snapshot: &Entry<S>,
        spared: Pages,
    ) -> bool {
        let geometry = flash.geometry();
        // The pages that a chapter steps past are kept with it. If it spread wider than this, the
        // next might never fit, so it is given no record and is begun again.
        let widest = geometry.page_count.wrapping_sub(self.longest_chapter);
        let (mut page, mut pages_to_pass) = (self.newest_page, 0);
        for _ in 0..geometry.page_count {
            if pages_to_pass > 0 {
                pages_to_pass -= 1;
            } else if let spare_pages @ 1.. = self.free_pages_after(page, spared, &geometry) {
                self.highest = self.highest.wrapping_add(1);
                let mut chapter = Chapter::after(page, self.highest);
                let mut writer = Writer { flash: &mut *flash, chapter: &mut chapter, spare_pages };
                if writer.add(snapshot).is_none() {
                    // It has tried every page of this run.
                    pages_to_pass = spare_pages - 1;
                } else if let Some(room) = widest.checked_sub(writer.chapter.pages.count) {
                    writer.spare_pages = writer.spare_pages.min(room);
                    if writer.add(&Entry::<S>::Record(&[])).is_some() {
                        self.kept = chapter;
                        self.note_record();
                        return true;
                    }
                }
            }
            page = geometry.after(page);
        }
        false
    }

    /// How many pages in a row may be erased.
    fn free_pages_after(&self, mut page: u32, spared: Pages, geometry: &Geometry) -> u32 {
        for free in 0..geometry.page_count {
            page = geometry.after(page);
            if self.kept.pages.include(page, geometry) || spared.include(page, geometry) {
                return free;
            }
        }
        geometry.page_count
    }

    /// Notes that a record has just been added to `kept`.
    fn note_record(&mut self) {
        self.kept.records = self.kept.records.wrapping_add(1);
        self.spared = Pages::NONE;
        self.newest_page = self.kept.pages.last;
        (self.is_in_use, self.is_open) = (1, 1);
    }

    /// Learns what the region holds. Returns false if none of it can be read.
    #[inline(never)]
    fn survey(&mut self, flash: &mut impl Flash) -> Result<bool, Error> {
        let Some(mut flash) = self.start_reading(flash)? else { return Ok(false) };
        // Starting after a chapter that was cut short spreads the wear of a run of brown-outs.
        (self.newest_page, self.highest) = newest_page(&mut flash);
        (self.kept, self.spared) = (Chapter::NONE, Pages::NONE);
        // A chapter of another region is not kept: it cannot be loaded, and may fill this one.
        if let Ok(Some(current)) = self.find(&mut flash) {
            self.kept = read_to_end(&mut flash, current.start).ok_or(Error::FlashFailed)?;
            self.highest = self.highest.max(self.kept.number);
            // The last record may be a torn one that happens to read correctly.
            self.kept.records = self.kept.records.saturating_sub(1);
            if self.kept.records == 0 {
                let base = read_numbered(&mut flash, current.opening.base.number);
                self.spared = base.map_or(Pages::NONE, |base| base.pages);
            }
        }
        flash.check()?;
        self.is_surveyed = 1;
        Ok(true)
    }
}

/// The pages that the longest snapshot takes, with the empty record after it.
fn snapshot_pages(geometry: &Geometry) -> u32 {
    let (snapshot, empty_record) = (Opening::LENGTH + MAX_SNAPSHOT + CRC, 1 + CRC);
    let padding = geometry.write_size - 1;
    let bytes = (snapshot + empty_record) as u32 + padding;
    let bytes_per_page = geometry.page_size - PageHeader::LENGTH as u32;
    divide(bytes - 1, bytes_per_page).0 + 1
}

#[test]
fn a_snapshot_that_could_not_be_read_back_is_refused() {
    struct Zeros(usize);
    impl Snapshot for Zeros {
        fn write(&self, sink: &mut Sink) {
            (0..self.0).for_each(|_| sink.push(0));
        }
    }
    struct Dead;
    impl Flash for Dead {
        type Error = ();
        fn geometry(&self) -> Geometry {
            Geometry { page_size: 4096, page_count: 2, write_size: 1, erased_byte: 0xFF }
        }
        fn read(&mut self, _: u32, _: &mut [u8]) -> Result<(), ()> {
            Err(())
        }
        fn write(&mut self, _: u32, _: &[u8]) -> Result<(), ()> {
            Err(())
        }
        fn erase(&mut self, _: u32) -> Result<(), ()> {
            Err(())
        }
    }
    let mut log = Log::EMPTY;
    log.start(&Dead.geometry()).unwrap();
    assert_eq!(log.add_chapter(&mut Dead, &Zeros(MAX_SNAPSHOT + 1)), Err(Error::RecordTooLong));
    assert_eq!(log.add_chapter(&mut Dead, &Zeros(MAX_SNAPSHOT)), Err(Error::FlashFailed));
}
