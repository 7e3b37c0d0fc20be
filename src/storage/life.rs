//! Telling flash that works from a chip that only seems to.
//!
//! A chip with no power reads as all ones or all zeros, and takes every write with success. So a
//! *sign of life* is the start of a page that reads as neither.

use super::flash::Flash;
use super::page::{PageHeader, count_unlike};
use super::patient::PatientFlash;
use super::writer::Window;

type Start = [u8; PageHeader::LENGTH];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Life {
    /// Some page shows a sign of life, and reads the same however it is read.
    Steady,
    /// The region is blank, or the chip has no power.
    Silent,
    /// Reads cannot be trusted.
    Noisy,
}

impl Life {
    pub fn of(flash: &mut PatientFlash<impl Flash>) -> Self {
        let mut unsteady_pages = 0;
        for page in 0..flash.geometry.page_count {
            let address = flash.geometry.start_of(page);
            let (mut whole, mut parts) = (Start::default(), Start::default());
            if flash.read(address, &mut whole).is_none() || !is_a_sign(&whole) {
                continue;
            }
            // Odd sizes also show up a driver that moves only whole words.
            let (head, tail) = parts.split_at_mut(5);
            let is_read = flash.read(address, head).and_then(|()| flash.read(address + 5, tail));
            if is_read.is_some() && whole.iter().eq(&parts) {
                return Self::Steady;
            }
            unsteady_pages += 1;
        }
        // One may be a torn word.
        if unsteady_pages > 1 { Self::Noisy } else { Self::Silent }
    }
}

/// A quick test before each erase. It looks at `page` first, and twice around the region.
pub(super) fn shows_life(flash: &mut impl Flash, mut page: u32) -> bool {
    let (geometry, mut start) = (flash.geometry(), Start::default());
    for _ in 0..2 * geometry.page_count {
        let is_in_region = page < geometry.page_count;
        if is_in_region
            && flash.read(geometry.start_of(page), &mut start).is_ok()
            && is_a_sign(&start)
        {
            return true;
        }
        page = geometry.after(page);
    }
    false
}

/// Tries to give a silent region a sign of life, by writing the first byte of a header on its last
/// page, or else on the one before. That would not change a header that is there, unseen.
#[inline(never)]
pub(super) fn write_a_sign_of_life(flash: &mut impl Flash) {
    let (geometry, mut start) = (flash.geometry(), Start::default());
    let mut window = Window::erased(geometry.erased_byte);
    if let [first, ..] = window.bytes() {
        *first = PageHeader::MAGIC[0];
    }
    let unit = window.bytes().get(..geometry.write_size as usize).unwrap_or_default();
    let last = geometry.before(0);
    for page in [last, geometry.before(last)] {
        let address = geometry.start_of(page);
        if flash.read(address, &mut start).is_err() || is_a_sign(&start) {
            continue;
        }
        // Flash that has never been erased may have every bit programmed.
        let is_blank =
            start[0] == geometry.erased_byte || (page == last && flash.erase(page).is_ok());
        if is_blank && flash.write(address, unit).is_ok() {
            return;
        }
    }
}

fn is_a_sign(start: &Start) -> bool {
    !matches!(start[0], 0 | 0xFF) || count_unlike(start, start[0]) > 0
}
