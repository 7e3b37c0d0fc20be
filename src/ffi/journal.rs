//! `tally_journal`.

use super::failure::{Failure, status};
use super::pointers::{array, input, output, put_bytes};
use super::status::*;
use crate::bowling::Journal;
use crate::bowling::journal::write_record;

/// The most bytes that a journal record adds to its payload.
pub const TALLY_JOURNAL_MAX_OVERHEAD: usize = 19;
const _: () = assert!(TALLY_JOURNAL_MAX_OVERHEAD == Journal::MAX_OVERHEAD);

/// Two pages of flash that erase to 0xFF, each on its own. They may hold anything at first.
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

unsafe fn view<'a>(journal: *const tally_journal) -> Result<Journal<'a>, Failure> {
    let &tally_journal { pages: [first, second], page_size } = unsafe { input(journal) }?;
    Ok(Journal::new(unsafe { [array(first, page_size)?, array(second, page_size)?] }))
}

/// Points `payload` at the newest good record's payload, inside its page, or returns
/// `TALLY_ERR_NO_RECORD`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_journal_newest(
    journal: *const tally_journal,
    payload: *mut *const u8,
    length: *mut usize,
) -> tally_status {
    status(|| {
        let (journal, payload, length) =
            unsafe { (view(journal)?, output(payload)?, output(length)?) };
        let newest = journal.newest().ok_or(TALLY_ERR_NO_RECORD)?;
        payload.write(newest.as_ptr());
        length.write(newest.len());
        Ok(())
    })
}

/// Wraps `payload` as the next record, whose `length` is a multiple of 8, and says in `write` where
/// that goes. Nothing is saved until the caller writes it there. See `TALLY_JOURNAL_MAX_OVERHEAD`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_journal_next_record(
    journal: *const tally_journal,
    payload: *const u8,
    payload_length: usize,
    record: *mut u8,
    capacity: usize,
    length: *mut usize,
    write: *mut tally_flash_write,
) -> tally_status {
    status(|| unsafe {
        let (payload, write) = (array(payload, payload_length)?, output(write)?);
        let (plan, sequence) = view(journal)?.plan(payload)?;
        put_bytes((record, capacity, length), |sink| write_record(sink, sequence, payload))?;
        write.write(tally_flash_write {
            page: plan.page as u32,
            erase: plan.erase.into(),
            offset: plan.offset,
        });
        Ok(())
    })
}
