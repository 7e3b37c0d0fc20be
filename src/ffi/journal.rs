//! Saving through power cuts: the journal.

use core::mem::MaybeUninit;

use super::failure::status;
use super::pointers::{Room, array, given};
use super::status::tally_status;
use crate::status::Status;
use crate::storage::journal::{Journal, write_record};

/// The most bytes that a journal record adds to its payload.
pub const TALLY_JOURNAL_MAX_OVERHEAD: usize = 19;
const _: () = assert!(TALLY_JOURNAL_MAX_OVERHEAD == Journal::MAX_OVERHEAD);

/// Two pages of flash that erase to 0xFF, each on its own. They may hold anything at first.
///
/// New firmware should use a `tally_store`, which wears flash far less, and reports a newest save
/// that has gone bad.
///
/// The library only reads them, afresh on each call. It says what to erase and write, and the
/// caller does it. Wherever the power is cut, the newest good record is the old one or the new.
#[repr(C)]
pub struct tally_journal {
    /// Where each page can be read.
    pub pages: [*const u8; 2],
    /// The bytes in each page.
    pub page_size: usize,
}

/// Where a record goes. Its length comes beside it, as for every buffer.
#[repr(C)]
pub struct tally_flash_write {
    /// The page, 0 or 1.
    pub page: u32,
    /// Whether to erase that page first.
    pub erase: i32,
    /// The record's offset in the page, a multiple of 8.
    pub offset: usize,
}

fn view(journal: Option<&tally_journal>) -> Result<Journal<'_>, Status> {
    let journal = given(journal)?;
    // SAFETY: only C can make a `tally_journal`, and it vouches for each page and its size.
    let [first, second] = journal.pages.map(|page| unsafe { array(page, journal.page_size) });
    Ok(Journal::new([first?, second?]))
}

/// Points `payload` at the newest good record's payload, inside its page. If there is none, it
/// returns `TALLY_ERR_DAMAGED_SAVE` for pages that have been in use, and otherwise
/// `TALLY_ERR_NO_RECORD`.
#[unsafe(no_mangle)]
pub extern "C" fn tally_journal_newest(
    journal: Option<&tally_journal>,
    payload: Option<&mut MaybeUninit<*const u8>>,
    length: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    status(|| {
        let (journal, payload, length) = (view(journal)?, given(payload)?, given(length)?);
        let newest = journal.newest().ok_or_else(|| {
            if journal.is_damaged() { Status::DamagedSave } else { Status::NoRecord }
        })?;
        payload.write(newest.as_ptr());
        length.write(newest.len());
        Ok(())
    })
}

/// Wraps `payload` as the next record, whose `length` is a multiple of 8, and says in `write` where
/// that goes. Nothing is saved until the caller writes it there. See `TALLY_JOURNAL_MAX_OVERHEAD`.
/// A payload that lies where the record would is `TALLY_ERR_OVERLAP`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_journal_next_record(
    journal: Option<&tally_journal>,
    payload: *const u8,
    payload_length: usize,
    record: *mut u8,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
    write: Option<&mut MaybeUninit<tally_flash_write>>,
) -> tally_status {
    // SAFETY: the caller vouches for `record` and its `capacity`.
    let room = unsafe { Room::new(record, capacity, length) };
    status(|| {
        // SAFETY: the caller vouches for `payload` and its `payload_length`.
        let payload = unsafe { array(payload, payload_length) }?;
        let write = given(write)?;
        let (plan, sequence) = view(journal)?.plan(payload)?;
        let (from, to) = (payload.as_ptr().addr(), record.addr());
        if from.max(to) < (from + payload.len()).min(to + plan.length.min(capacity)) {
            return Err(Status::Overlap);
        }
        room.put_bytes(|sink| write_record(sink, sequence, payload))?;
        write.write(tally_flash_write {
            page: plan.page as u32,
            erase: plan.erase.into(),
            offset: plan.offset,
        });
        Ok(())
    })
}
