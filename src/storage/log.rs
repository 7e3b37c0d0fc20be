//! The log: when a record goes after the last, and where a new chapter starts.

use super::chapter::{Base, CRC, Chapter, MAX_SNAPSHOT, Opening, Pages, layout_code};
use super::current::{Purpose, pages_of};
use super::flash::{Flash, Geometry};
use super::life::{Life, write_a_sign_of_life};
use super::page::{PageHeader, PageStart, is_blank_at};
use super::patient::PatientFlash;
use super::survey::Survey;
use super::writer::{Entry, Snapshot, Writer};
use crate::division::divide;
use crate::error::Error;
use crate::sink::Sink;

/// The most surveys that are made, in the hope that two in a row agree.
const SURVEYS: usize = 6;

/// The most chapters that one save writes, in the hope that one reads back with a clean end.
const CHAPTERS: usize = 3;

/// What is known of a region since the last start. It is plain integers, so that it can live in a
/// C caller's memory.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Log {
    /// The most pages that records may lengthen a chapter to.
    longest_chapter: u32,
    /// 1 once the region has shown a chapter, so that if it shows no life, that is an outage.
    has_shown_a_chapter: u32,
    /// 1 after a load found no record, or could not tell. A chapter that turns up then is not saved over.
    awaits_load: u32,
    /// The chapter that must not be erased.
    kept: Chapter,
    /// 1 while the four fields below can be trusted, which is from one save that works to the next.
    is_surveyed: u32,
    /// The pages of its base, while a restart might still resume from that. They are erased only if
    /// no other pages will do.
    spared: Pages,
    /// The highest number that any chapter has had.
    highest: u32,
    /// The next chapter starts on the first free page after this one.
    newest_page: u32,
    /// The page that `kept` watches, and so the only one that its records may go on to.
    watched: u32,
    /// 1 if `kept` was written since the last start, and nothing has failed. Records are added only
    /// to such a chapter, so no record ever depends on a word that a power cut has torn.
    is_open: u32,
}

impl Log {
    /// A log that has yet to be given a region.
    pub const EMPTY: Self = Self {
        longest_chapter: 0,
        has_shown_a_chapter: 0,
        awaits_load: 0,
        is_surveyed: 0,
        kept: Chapter::NONE,
        spared: Pages::NONE,
        highest: 0,
        newest_page: 0,
        watched: 0,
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
        // Longer chapters wear less, and shorter ones load sooner. A page's index is below a guard's.
        self.longest_chapter = snapshot_pages.max(geometry.page_count / 4).min(PageHeader::GUARD);
        Ok(())
    }

    pub fn is_open(&self) -> bool {
        self.is_open != 0
    }

    /// Refuses to save over a chapter until a load has found it.
    pub fn await_load(&mut self) {
        self.awaits_load = 1;
    }

    /// Surveys the region for a load. It refuses a chapter that does not suit this region.
    #[inline(never)]
    pub fn find(&mut self, flash: &mut impl Flash) -> Result<Survey, Error> {
        if self.has_shown_a_chapter == 0 {
            self.await_load();
        }
        // A survey is large, so it is borrowed where it lies.
        let surveyed = self.survey(flash, Purpose::Load);
        let Ok(found) = &surveyed else { return surveyed };
        self.awaits_load = (!found.is_in_use).into();
        if !self.is_confirmed_by(found) {
            (self.is_surveyed, self.is_open, self.kept) = (0, 0, Chapter::NONE);
        }
        if let Some(current) = &found.current {
            if !current.snapshot.opening.suits(&flash.geometry()) {
                return Err(Error::RegionChanged);
            }
            if self.is_surveyed == 0 {
                self.kept = current.chapter;
            }
        }
        surveyed
    }

    /// Adds a record to the open chapter. Returns false if there is none, or it takes no more.
    pub fn add_record<S: Snapshot>(&mut self, flash: &mut impl Flash, record: &[u8]) -> bool {
        if !self.is_open() {
            return false;
        }
        self.is_open = 0;
        let (pages, only_page) = (self.kept.pages, Some(self.watched));
        let spare_pages = self.longest_chapter.saturating_sub(pages.count);
        let mut writer = Writer { flash, chapter: &mut self.kept, spare_pages, only_page };
        if writer.add(&Entry::<S>::Record(record)).is_none() {
            // A page that was taken for this record holds nothing, and may be erased.
            self.kept.pages = pages;
            return false;
        }
        self.note_record();
        let (last, offset) = (self.kept.pages.last, self.kept.offset);
        let is_clean = (last == pages.last || self.watch_a_page::<S>(flash, false))
            && is_blank_at(&mut PatientFlash::with_witness(flash, last), last, offset);
        self.is_open = is_clean.into();
        is_clean
    }

    /// Starts a chapter with `snapshot`, and checks that a load would find it.
    pub fn add_chapter<S: Snapshot>(
        &mut self,
        flash: &mut impl Flash,
        snapshot: &S,
    ) -> Result<(), Error> {
        let length = Sink::measure(|sink| snapshot.write(sink));
        if length > MAX_SNAPSHOT {
            return Err(Error::RecordTooLong);
        }
        self.is_open = 0;
        let geometry = flash.geometry();
        for _ in 0..CHAPTERS {
            let is_surveyed = core::mem::take(&mut self.is_surveyed) != 0;
            let was_clean = is_surveyed || self.prepare_to_write(flash)?;
            let opening = Opening {
                base: Base { number: self.kept.number, records: self.kept.records },
                layout: layout_code(geometry.page_size, geometry.page_count),
                snapshot_length: length as u16,
            };
            let base = self.kept;
            while !self.write_chapter(flash, &Entry::Snapshot(opening, snapshot)) {
                if core::mem::take(&mut self.spared.count) == 0 {
                    return Err(Error::FlashFailed);
                }
            }
            // After a cut, the next page may be half erased, and read as blank only today. And if the
            // old chapter does not watch this one, a second header must show that it is not the newest.
            let needs_guard = !was_clean || !self.kept.pages.include(self.watched, &geometry);
            if self.watch_a_page::<S>(flash, needs_guard) && self.reads_back(flash) {
                (self.is_surveyed, self.is_open) = (1, 1);
                return Ok(());
            }
            self.kept = base;
        }
        Err(Error::FlashFailed)
    }

    /// A survey that can be believed: one that shows a clean end, or that agrees with the one before.
    #[inline(never)]
    fn survey(&mut self, flash: &mut impl Flash, purpose: Purpose) -> Result<Survey, Error> {
        let mut flash = PatientFlash::new(flash)?;
        let (mut previous, mut has_seen_a_header) = (None, false);
        for later_surveys in (0..SURVEYS).rev() {
            let mut found = Survey::make(&mut flash, purpose);
            self.has_shown_a_chapter |= u32::from(found.current.is_some());
            flash.check()?;
            has_seen_a_header |= found.headers.highest != 0;
            found.is_in_use |= has_seen_a_header || self.has_shown_a_chapter != 0;
            let is_outage = match found.life {
                Life::Steady => false,
                Life::Silent => has_seen_a_header || self.has_shown_a_chapter != 0,
                Life::Noisy => true,
            };
            // A torn word may never read the same way twice, so the last survey needs no other.
            let is_settled =
                found.is_clean || previous == Some(found.summary()) || later_surveys == 0;
            if is_settled && !is_outage {
                return Ok(found);
            }
            previous = Some(found.summary());
        }
        Err(Error::FlashFailed)
    }

    #[inline(never)]
    fn reads_back(&mut self, flash: &mut impl Flash) -> bool {
        self.survey(flash, Purpose::Load).as_ref().is_ok_and(|found| self.is_confirmed_by(found))
    }

    fn is_confirmed_by(&self, found: &Survey) -> bool {
        found.is_clean && found.current.as_ref().is_some_and(|it| it.chapter.is(&self.kept))
    }

    /// Learns what must be kept and where to write. Returns whether the region is clean or unused.
    fn prepare_to_write(&mut self, flash: &mut impl Flash) -> Result<bool, Error> {
        if let Some(is_clean) = self.learn(flash)? {
            return Ok(is_clean);
        }
        // A silent region may be blank, or asleep. Once it shows life, a second survey tells which.
        write_a_sign_of_life(flash);
        self.learn(flash)?.ok_or(Error::FlashFailed)
    }

    /// `prepare_to_write`, or `None` if the region is silent.
    #[inline(never)]
    fn learn(&mut self, flash: &mut impl Flash) -> Result<Option<bool>, Error> {
        let Survey { current, is_clean, is_in_use, life, headers } =
            self.survey(flash, Purpose::Keep)?;
        if life != Life::Steady {
            return Ok(None);
        }
        if self.awaits_load != 0 && self.has_shown_a_chapter != 0 {
            return Err(Error::NotLoaded);
        }
        self.awaits_load = 0;
        (self.newest_page, self.watched) = (headers.newest_page, headers.watched);
        // Each page that cannot be read today may hold a later chapter, which could turn up again.
        let unseen = if is_in_use && !is_clean { headers.suspects } else { 0 };
        let highest = headers.highest.saturating_add(unseen);
        self.highest = self.highest.max(highest).max(self.kept.number);
        self.spared = Pages::NONE;
        // A chapter of another region is not kept: it cannot be loaded, and may fill this one.
        if let Some(current) = current
            && current.snapshot.opening.suits(&flash.geometry())
        {
            // Bad reads can hide what was loaded or saved earlier, so that is kept all the same.
            let (found, known) = (&current.chapter, &self.kept);
            if found.header() < known.header() {
                self.spared = found.pages;
                return Ok(Some(false));
            }
            self.kept = current.chapter;
            // The last record may be a torn one that happens to read correctly.
            self.kept.records = self.kept.records.saturating_sub(1);
            if self.kept.records == 0 {
                let mut flash = PatientFlash::with_witness(flash, self.kept.pages.last);
                self.spared = pages_of(&mut flash, current.snapshot.opening.base.number)
                    .unwrap_or(Pages::NONE);
                flash.check()?;
            }
        }
        Ok(Some(is_clean || !is_in_use))
    }

    /// Gives `kept` a page to watch, now that it has a new last page. The next page will do, unless it
    /// is suspect or the caller `needs_guard`. Otherwise the first page that takes a guard is watched.
    #[inline(never)]
    fn watch_a_page<S: Snapshot>(&mut self, flash: &mut impl Flash, needs_guard: bool) -> bool {
        let (geometry, last) = (flash.geometry(), self.kept.pages.last);
        let start_of = |flash: &mut _, page| {
            PageStart::read(&mut PatientFlash::with_witness(flash, last), page)
        };
        (self.newest_page, self.watched) = (last, geometry.after(last));
        if !needs_guard && !start_of(flash, self.watched).is_suspect() {
            return true;
        }
        let (guard, mut page) = (self.kept.header().guard(), last);
        for _ in self.kept.pages.count..geometry.page_count {
            let mut chapter =
                Chapter { page_index: guard.page_index - 1, ..Chapter::after(page, guard.number) };
            let mut writer = Writer {
                flash: &mut *flash,
                chapter: &mut chapter,
                spare_pages: 1,
                only_page: None,
            };
            let is_written = writer.add(&Entry::<S>::Record(&[])).is_some();
            // A guard whose write failed may read as good, and a load would then believe it.
            if is_written || start_of(flash, geometry.after(page)).header() == Some(guard) {
                (self.newest_page, self.watched) = (page, geometry.after(page));
                return true;
            }
            page = geometry.after(page);
        }
        false
    }

    /// Goes once around the region, until some run of free pages takes the snapshot and its first record.
    #[inline(never)]
    fn write_chapter<S: Snapshot>(&mut self, flash: &mut impl Flash, snapshot: &Entry<S>) -> bool {
        let geometry = flash.geometry();
        // The pages that a chapter steps past are kept with it. If it spread wider than this, the
        // next might never fit, so it is given no record and is begun again.
        let widest = geometry.page_count.wrapping_sub(self.longest_chapter);
        let (mut page, mut pages_to_pass) = (self.newest_page, 0);
        for _ in 0..geometry.page_count {
            if pages_to_pass > 0 {
                pages_to_pass -= 1;
            } else if let spare_pages @ 1.. = self.free_pages_after(page, &geometry) {
                self.highest = self.highest.wrapping_add(1);
                let mut chapter = Chapter::after(page, self.highest);
                let mut writer = Writer {
                    flash: &mut *flash,
                    chapter: &mut chapter,
                    spare_pages,
                    only_page: None,
                };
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
    fn free_pages_after(&self, mut page: u32, geometry: &Geometry) -> u32 {
        for free in 0..geometry.page_count {
            page = geometry.after(page);
            if self.kept.pages.include(page, geometry) || self.spared.include(page, geometry) {
                return free;
            }
        }
        geometry.page_count
    }

    /// Notes that a record has just been added to `kept`.
    fn note_record(&mut self) {
        self.kept.records = self.kept.records.wrapping_add(1);
        self.spared = Pages::NONE;
        self.has_shown_a_chapter = 1;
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
