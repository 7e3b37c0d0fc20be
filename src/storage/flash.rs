//! What the store needs of a region of flash.

use crate::division::divide;
use crate::error::Error;

/// The largest unit of writing.
pub const MAX_WRITE_SIZE: usize = 512;

/// The shape of a region of flash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    /// The bytes that are erased together: 128 to 262,144, and a whole number of write units.
    pub page_size: u32,
    /// The pages in the region.
    pub page_count: u32,
    /// The bytes that are written together: 1 to 512.
    pub write_size: u32,
    /// What an erased byte holds: 0xFF or 0.
    pub erased_byte: u8,
}

/// A region of flash for a [`Store`](crate::bowling::Store). Addresses count from its start.
///
/// Each call returns once it is done. A driver need only report an error: the store moves on to
/// another page, or tries again.
pub trait Flash {
    /// Why a call failed.
    type Error;

    /// The region's shape, which must not change while a store has it.
    fn geometry(&self) -> Geometry;

    /// Reads any bytes of one page. It may fail for a torn word, as with ECC. For blank flash it
    /// must give erased bytes, even on a part that cannot read them.
    fn read(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), Self::Error>;

    /// Writes one whole, aligned unit, which has not been written since it was erased.
    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), Self::Error>;

    /// Erases a page, counted from 0.
    fn erase(&mut self, page: u32) -> Result<(), Self::Error>;
}

impl<F: Flash> Flash for &mut F {
    type Error = F::Error;

    fn geometry(&self) -> Geometry {
        F::geometry(self)
    }

    fn read(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), F::Error> {
        F::read(self, address, bytes)
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), F::Error> {
        F::write(self, address, bytes)
    }

    fn erase(&mut self, page: u32) -> Result<(), F::Error> {
        F::erase(self, page)
    }
}

impl Geometry {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let is_good = matches!(self.page_size, 128..=262_144)
            && matches!(self.write_size as usize, 1..=MAX_WRITE_SIZE)
            && matches!(self.erased_byte, 0 | 0xFF)
            && self.whole_units(self.page_size) == self.page_size
            // Every address must fit in 32 bits.
            && self.page_count <= divide(u32::MAX, self.page_size).0;
        if is_good { Ok(()) } else { Err(Error::BadGeometry) }
    }

    /// `bytes`, rounded down to whole write units.
    pub(super) fn whole_units(&self, bytes: u32) -> u32 {
        if self.write_size.is_power_of_two() {
            bytes & !(self.write_size - 1)
        } else {
            bytes - divide(bytes, self.write_size).1
        }
    }

    /// The address of `page`.
    pub(super) fn start_of(&self, page: u32) -> u32 {
        page.wrapping_mul(self.page_size)
    }

    /// The page after `page`. The first page follows the last.
    pub(super) fn after(&self, page: u32) -> u32 {
        if page < self.page_count - 1 { page + 1 } else { 0 }
    }

    pub(super) fn before(&self, page: u32) -> u32 {
        page.checked_sub(1).unwrap_or(self.page_count - 1)
    }
}
