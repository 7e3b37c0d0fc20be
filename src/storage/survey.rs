//! Searching a whole region for the chapter to resume from.

use super::chapter::{Base, Chapter, Opening, PageHeader};
use super::flash::Flash;
use super::patient::PatientFlash;
use super::reader::{Reader, Start};

/// The chapter to resume from, which must be kept until a later one is whole.
#[derive(Clone, Copy)]
pub struct Current {
    pub start: Start,
    pub opening: Opening,
    /// The start of its snapshot, which tells the format.
    pub first_bytes: [u8; 4],
    /// How many records it must have, if a later chapter says so.
    pub sure_records: u32,
}

/// Finds the newest chapter whose snapshot can be relied on.
///
/// A snapshot with no record after it is doubtful: it may end in a torn word, which reads correctly
/// today and not tomorrow. So an older chapter is preferred, as far back as its base. But if the base
/// is no longer whole, the doubtful snapshot is used after all: the store had begun to erase the
/// base, and it does that only once the new snapshot is safe.
pub fn find_current(flash: &mut PatientFlash<impl Flash>) -> Option<Current> {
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
        let Some((opening, first_bytes)) = reader.check_snapshot() else { continue };
        let is_base = start.number == base.number;
        let sure_records = if is_base { base.records } else { 0 };
        let wanted = if is_base { base.records } else { 1 };
        if reader.count_records(wanted) == wanted {
            return Some(Current { start, opening, first_bytes, sure_records });
        }
        // The very first snapshot has no base, and does not count until its record follows it.
        if !is_base && opening.base.number != 0 {
            doubtful = Some(Current { start, opening, first_bytes, sure_records: 0 });
            if base.number == 0 {
                base = opening.base;
            }
        }
    }
    doubtful
}

/// The chapter with this `number`, read to its end, if its snapshot is whole.
pub(super) fn read_numbered(flash: &mut PatientFlash<impl Flash>, number: u32) -> Option<Chapter> {
    let start = start_before(flash, Start { number, page: u32::MAX })?;
    if start.number == number { read_to_end(flash, start) } else { None }
}

pub(super) fn read_to_end(flash: &mut PatientFlash<impl Flash>, start: Start) -> Option<Chapter> {
    let mut reader = Reader::new(flash, start);
    reader.check_snapshot()?;
    reader.count_records(u32::MAX);
    Some(reader.chapter)
}

/// The page that was begun last, whole or not, and the number of its chapter.
pub(super) fn newest_page(flash: &mut PatientFlash<impl Flash>) -> (u32, u32) {
    let (mut newest, mut newest_page) = (PageHeader { number: 0, page_index: 0 }, u32::MAX);
    for page in 0..flash.geometry.page_count {
        if let Some(header) = PageHeader::read(flash, page).filter(|&header| header > newest) {
            (newest, newest_page) = (header, page);
        }
    }
    (newest_page, newest.number)
}

/// The newest start that is older than `limit`.
fn start_before(flash: &mut PatientFlash<impl Flash>, limit: Start) -> Option<Start> {
    let mut newest = Start { number: 0, page: 0 };
    for page in 0..flash.geometry.page_count {
        if let Some(PageHeader { number, page_index: 0 }) = PageHeader::read(flash, page) {
            let start = Start { number, page };
            if newest < start && start < limit {
                newest = start;
            }
        }
    }
    (newest.number > 0).then_some(newest)
}
