//! What a region holds, and whether anything was written after the chapter to resume from.
//!
//! That chapter's end is *clean* if no page is newer, the bytes after it are blank, and the page that
//! it *watches* holds no damaged header. That is its guard if it has one, and otherwise its next page.
//! Whatever the log writes next leaves a trace in one of those places.

use super::chapter::{CRC, Chapter};
use super::current::{Current, Purpose, find_current};
use super::flash::Flash;
use super::life::Life;
use super::page::{PageHeader, PageStart, has_data_from, is_blank_at};
use super::patient::PatientFlash;
use super::reader::{Reader, Start};

/// How far into a page the remains of a chapter are looked for. Its first records are within this.
const REMAINS_REACH: u32 = 4096;

#[derive(Clone, Copy)]
pub struct Survey {
    pub current: Option<Current>,
    pub is_clean: bool,
    /// Whether a store has written here.
    pub is_in_use: bool,
    pub(super) life: Life,
    pub(super) headers: Headers,
}

/// What the starts of all the pages say about a chapter.
#[derive(Clone, Copy)]
pub(super) struct Headers {
    /// The number of the newest chapter, whole or not, or 0.
    pub highest: u32,
    /// A new chapter should start after this page. Passing over chapters that were cut short spreads
    /// the wear of a run of brown-outs.
    pub newest_page: u32,
    pub watched: u32,
    /// How many pages may have a header that cannot be read today.
    pub suspects: u32,
    has_unreadable: bool,
    /// Whether some page is newer than the chapter's last, or its next page is suspect.
    may_hide_more: bool,
}

impl Survey {
    /// A spell of bad reads can mislead this. But to show a clean end wrongly, it would have to last
    /// from one test of that end to the other, and so through the test for life between them.
    pub(super) fn make(flash: &mut PatientFlash<impl Flash>, purpose: Purpose) -> Self {
        let current = find_current(flash, purpose);
        let chapter = current.as_ref().map_or(&Chapter::NONE, |current| &current.chapter);
        let mut headers = Headers::read(flash, chapter);
        let is_in_use = headers.highest != 0 || headers.has_unreadable || has_remains(flash);
        if !is_in_use {
            headers.newest_page = flash.geometry.before(0);
        }
        let looks_clean = chapter.records > 0
            && ends_cleanly(flash, chapter, &headers)
            && !has_stray_data(flash, chapter, headers.watched);
        let life = Life::of(flash);
        let is_clean = looks_clean && life == Life::Steady && {
            let headers = Headers::read(flash, chapter);
            ends_cleanly(flash, chapter, &headers)
        };
        Self { current, is_clean, is_in_use, life, headers }
    }

    /// Two surveys agree if this is the same.
    pub(super) fn summary(&self) -> (u32, u32, bool, Life) {
        let crc = self.current.as_ref().map_or(0, |current| current.chapter.crc);
        (crc, self.headers.highest, self.is_in_use, self.life)
    }
}

impl Headers {
    #[inline(never)]
    fn read(flash: &mut PatientFlash<impl Flash>, chapter: &Chapter) -> Self {
        let (geometry, last) = (flash.geometry, chapter.header());
        let end = if chapter.number == 0 { geometry.before(0) } else { chapter.pages.last };
        let mut found = Self {
            highest: chapter.number,
            newest_page: end,
            watched: geometry.after(end),
            suspects: 0,
            has_unreadable: false,
            may_hide_more: false,
        };
        let (mut newest, mut has_guard, mut is_next_suspect) = (last, false, false);
        for page in 0..geometry.page_count {
            let start = PageStart::read(flash, page);
            found.suspects += u32::from(start.is_suspect());
            found.has_unreadable |= matches!(start, PageStart::Unreadable);
            is_next_suspect |= start.is_suspect() && page == geometry.after(end);
            let Some(header) = start.header() else { continue };
            let is_outside = !chapter.pages.include(page, &geometry);
            if header.is_guard() && header.number == last.number {
                if is_outside {
                    (found.watched, has_guard) = (page, true);
                    // If it follows another page, that one has been lost.
                    found.may_hide_more |= header != last.guard();
                }
            } else if header > newest {
                (newest, found.may_hide_more) = (header, true);
                found.newest_page = if header.is_guard() { geometry.before(page) } else { page };
            } else if header == last && header.page_index > 0 && is_outside {
                // The last page was written again here.
                found.may_hide_more = true;
            }
        }
        found.may_hide_more |= is_next_suspect && !has_guard;
        if newest == last {
            // The watched page may be the only sign of a loss, so then it is erased last.
            found.newest_page =
                if found.may_hide_more { found.watched } else { geometry.before(found.watched) };
        }
        found.highest = newest.number;
        found
    }
}

fn ends_cleanly(
    flash: &mut PatientFlash<impl Flash>,
    chapter: &Chapter,
    headers: &Headers,
) -> bool {
    let offset = chapter.next_unit(&flash.geometry);
    !headers.may_hide_more && is_blank_at(flash, chapter.pages.last, offset)
}

/// Whether there is data behind blank bytes, in the chapter's last page or the one that it watches.
fn has_stray_data(flash: &mut PatientFlash<impl Flash>, chapter: &Chapter, watched: u32) -> bool {
    let offset = chapter.next_unit(&flash.geometry);
    has_data_from(flash, chapter.pages.last, offset)
        || matches!(PageStart::read(flash, watched), PageStart::Blank)
            && has_data_from(flash, watched, PageHeader::LENGTH as u32)
}

/// Whether a region with no header has records all the same. Only a new region or one of two pages
/// can have had a single header, so the first two pages are enough to look at.
#[inline(never)]
fn has_remains(flash: &mut PatientFlash<impl Flash>) -> bool {
    let reach = flash.geometry.page_size.min(REMAINS_REACH) - CRC as u32;
    (0..2).any(|page| {
        let mut reader = Reader::new(flash, Start { number: 0, page });
        (PageHeader::LENGTH as u32..reach).any(|offset| reader.has_a_link_at(offset))
    })
}
