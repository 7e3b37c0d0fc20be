//! Saving through power cuts: the store.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use super::failure::{require_valid, status};
use super::matches::tally_match;
use super::pointers::given;
use super::state::{State, change, forget, read, start, start_unsummed};
use super::status::tally_status;
use crate::bowling::saved::stored_match::{Loaded, StoreState};
use crate::status::Status;
use crate::storage::flash::{Flash, Geometry};

/// A region of flash. Addresses count from its start. A callback returns 0 when it is done, and
/// anything else if it failed. It must not call the library on the same store or match.
#[repr(C)]
pub struct tally_flash {
    /// Passed to each callback.
    pub context: *mut c_void,
    /// Reads any bytes of one page. It may fail for a torn word, as with ECC. For blank flash it
    /// must give erased bytes, even on a part that cannot read them.
    pub read: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            address: u32,
            bytes: *mut u8,
            length: u32,
        ) -> i32,
    >,
    /// Writes one whole, aligned unit, which has not been written since it was erased. `bytes` are
    /// aligned to that unit too, up to 8, if it is a power of two.
    pub write: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            address: u32,
            bytes: *const u8,
            length: u32,
        ) -> i32,
    >,
    /// Erases a page, counted from 0.
    pub erase: Option<unsafe extern "C" fn(context: *mut c_void, page: u32) -> i32>,
    /// The bytes that are erased together: 128 to 262,144, and a whole number of write units.
    pub page_size: u32,
    /// The pages in the region.
    pub page_count: u32,
    /// The bytes that are written together: 1 to 512.
    pub write_size: u32,
    /// What an erased byte holds: 0xFF or 0.
    pub erased_byte: u32,
}

/// Keeps a match in a region of flash, through power cuts and worn pages.
///
/// ```c
/// tally_status status = tally_store_init(&store, &flash);
/// if (status == TALLY_OK) status = tally_store_load(&store, &flash, &match);
/// if (status == TALLY_ERR_NO_RECORD) status = tally_match_init(&match, 2);
/// if (status != TALLY_OK) warn(status); // Play goes on if it is TALLY_ERR_RECOVERED.
/// ...
/// if (tally_match_apply(&match, &event, NULL) == TALLY_OK) status = tally_store_save(&store, &flash, &match);
/// ```
#[repr(C)]
pub struct tally_store {
    /// Private.
    opaque: [u32; 32],
}

// SAFETY: a store is whole words.
unsafe impl State for tally_store {
    type Inner = StoreState;
    const COOKIE: [u8; 4] = *b"TKst";
    // A wrong page number in it could erase the last good save.
    const SUMMED: bool = true;
}

/// A `tally_flash` that has all its callbacks.
struct Callbacks<'a>(&'a tally_flash);

impl<'a> Callbacks<'a> {
    #[inline(never)]
    fn of(flash: Option<&'a tally_flash>) -> Result<Self, Status> {
        let flash =
            given(flash.filter(|f| f.read.is_some() && f.write.is_some() && f.erase.is_some()))?;
        u8::try_from(flash.erased_byte).or(Err(Status::BadGeometry))?;
        Ok(Self(flash))
    }
}

fn done(result: i32) -> Result<(), ()> {
    if result == 0 { Ok(()) } else { Err(()) }
}

impl Flash for Callbacks<'_> {
    type Error = ();

    fn geometry(&self) -> Geometry {
        let &tally_flash { page_size, page_count, write_size, erased_byte, .. } = self.0;
        Geometry { page_size, page_count, write_size, erased_byte: erased_byte as u8 }
    }

    #[inline(never)]
    fn read(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), ()> {
        let read = self.0.read.ok_or(())?;
        // SAFETY: C vouches for its callback, which is given bytes to fill and their length.
        done(unsafe { read(self.0.context, address, bytes.as_mut_ptr(), bytes.len() as u32) })
    }

    #[inline(never)]
    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), ()> {
        let write = self.0.write.ok_or(())?;
        // SAFETY: C vouches for its callback, which is given bytes to read and their length.
        done(unsafe { write(self.0.context, address, bytes.as_ptr(), bytes.len() as u32) })
    }

    #[inline(never)]
    fn erase(&mut self, page: u32) -> Result<(), ()> {
        let erase = self.0.erase.ok_or(())?;
        // SAFETY: C vouches for its callback.
        done(unsafe { erase(self.0.context, page) })
    }
}

/// Starts a store, after every start of the firmware. The region may hold anything, and is not
/// touched yet. One that is too small for the fullest match is `TALLY_ERR_REGION_TOO_SMALL`.
#[unsafe(no_mangle)]
pub extern "C" fn tally_store_init(
    store: Option<&mut MaybeUninit<tally_store>>,
    flash: Option<&tally_flash>,
) -> tally_status {
    status(|| {
        let (out, mut new) = (given(store)?, StoreState::EMPTY);
        new.set_region(&Callbacks::of(flash)?.geometry())?;
        start(out, |store| *store = new);
        Ok(())
    })
}

/// Loads the last match that was saved. It never writes to flash.
///
/// - `TALLY_OK`: every save that succeeded is there.
/// - `TALLY_ERR_RECOVERED`: `match` is the best that is left after damage, or after a save that was
///   interrupted. Its latest changes may be missing, so have the operator check the scores.
/// - `TALLY_ERR_DAMAGED_SAVE`: the region has been in use, and no match is left.
/// - `TALLY_ERR_NO_RECORD`: nothing has been saved.
///
/// To spare the stack, it is read straight into `match`, which any result but the first two may
/// leave uninitialised.
#[unsafe(no_mangle)]
pub extern "C" fn tally_store_load(
    store: Option<&mut tally_store>,
    flash: Option<&tally_flash>,
    r#match: Option<&mut MaybeUninit<tally_match>>,
) -> tally_status {
    status(|| {
        change(store, |store| {
            let (mut flash, out) = (Callbacks::of(flash)?, given(r#match)?);
            let mut is_overwritten = false;
            let loaded = store.load(&mut flash, || {
                is_overwritten = true;
                start_unsummed(out)
            });
            if is_overwritten && !loaded.is_ok_and(Loaded::has_match) {
                forget(out);
            }
            match loaded? {
                Loaded::Whole => Ok(()),
                Loaded::Recovered => Err(Status::Recovered),
                Loaded::Damaged => Err(Status::DamagedSave),
                Loaded::NoRecord => Err(Status::NoRecord),
            }
        })
    })
}

/// Saves any match. If the first load failed or found no record, a match that turns up in flash is
/// `TALLY_ERR_NOT_LOADED`.
///
/// A match that is a single event on from the last takes a few bytes. After `TALLY_ERR_FLASH_FAILED` the
/// last good save is still there, scoring can go on, and each later call tries again.
#[unsafe(no_mangle)]
pub extern "C" fn tally_store_save(
    store: Option<&mut tally_store>,
    flash: Option<&tally_flash>,
    r#match: Option<&tally_match>,
) -> tally_status {
    status(|| {
        change(store, |store| {
            require_valid(store.save(&mut Callbacks::of(flash)?, read(r#match)?)?)
        })
    })
}
