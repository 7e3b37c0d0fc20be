//! Searching a whole region for the chapter to resume from.

use super::chapter::{Base, Chapter, Pages};
use super::flash::Flash;
use super::page::{PageHeader, PageStart};
use super::patient::PatientFlash;
use super::reader::{CheckedSnapshot, Reader, Start};

/// The chapter to resume from, which must be kept until a later one is whole.
#[derive(Clone, Copy)]
pub struct Current {
    pub start: Start,
    pub snapshot: CheckedSnapshot,
    /// As far as its last good record.
    pub(super) chapter: Chapter,
}

impl Current {
    /// Whether `reader` has come to its end.
    pub fn is_read_by(&self, reader: &Reader<impl Flash>) -> bool {
        self.chapter.is(&reader.chapter)
    }
}

/// Why the chapter is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Load,
    /// For this, a snapshot is not doubtful if its first record was so much as begun. That record
    /// may once have read as good, and the base may then have been half erased.
    Keep,
}

/// Finds the newest chapter whose snapshot can be relied on.
///
/// A snapshot with no record after it is doubtful: it may end in a torn word, which reads correctly
/// today and not tomorrow. So an older chapter is preferred, as far back as its base. But if the base
/// is no longer whole, the doubtful snapshot is used after all: the store had begun to erase the
/// base, and it does that only once the new snapshot is safe.
#[inline(never)]
pub(super) fn find_current(
    flash: &mut PatientFlash<impl Flash>,
    purpose: Purpose,
) -> Option<Current> {
    let (mut doubtful, mut base) = (None, Base::NONE);
    let mut start = Start { number: u32::MAX, page: 0 };
    while let Some(older) = start_before(flash, start) {
        start = older;
        if start.number < base.number {
            // A base with no sure record may have been given up, and erased, for an older chapter.
            if base.records > 0 {
                break;
            }
            base = Base::NONE;
        }
        let mut reader = Reader::new(flash, start);
        let Some(snapshot) = reader.check_snapshot() else { continue };
        let records = reader.count_records();
        let current = Some(Current { start, snapshot, chapter: reader.chapter });
        if start.number == base.number {
            if records >= base.records {
                return current;
            }
        } else if records > 0 || (purpose == Purpose::Keep && reader.is_followed()) {
            return current;
        } else {
            doubtful = current;
            if base.number == 0 {
                base = snapshot.opening.base;
            }
        }
    }
    doubtful
}

/// The pages of the chapter with this `number`, if its snapshot is whole.
pub(super) fn pages_of(flash: &mut PatientFlash<impl Flash>, number: u32) -> Option<Pages> {
    let start = start_before(flash, Start { number, page: u32::MAX })?;
    if start.number != number {
        return None;
    }
    let mut reader = Reader::new(flash, start);
    reader.check_snapshot()?;
    reader.count_records();
    Some(reader.chapter.pages)
}

/// The newest start that is older than `limit`.
fn start_before(flash: &mut PatientFlash<impl Flash>, limit: Start) -> Option<Start> {
    let mut newest = Start { number: 0, page: 0 };
    for page in 0..flash.geometry.page_count {
        if let PageStart::Header(PageHeader { number, page_index: 0 }) =
            PageStart::read(flash, page)
        {
            let start = Start { number, page };
            if newest < start && start < limit {
                newest = start;
            }
        }
    }
    (newest.number > 0).then_some(newest)
}
