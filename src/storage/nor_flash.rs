//! The store on any `embedded-storage` driver.

use core::ops::Range;

use embedded_storage::nor_flash::NorFlash;

use super::flash::{Flash, Geometry};
use crate::error::{Error, MAX_READ_SIZE};

/// Aligned to any unit, for drivers that read by DMA.
#[repr(align(32))]
struct ReadBuffer([u8; MAX_READ_SIZE]);

/// Part of a [`NorFlash`], as the [`Flash`] for a store. It needs the `embedded-storage` feature.
///
/// On flash with ECC, such as an STM32G0's or an STM32H7's, reading a word that a power cut has torn
/// raises a fault. The driver's `read` must catch that and return an error, and one that only copies
/// from memory does not. Otherwise one power cut can make every later start fault.
#[derive(Debug)]
pub struct NorFlashRegion<F> {
    flash: F,
    addresses: Range<u32>,
    write_size: u32,
}

impl<F: NorFlash> NorFlashRegion<F> {
    /// These `addresses` of `flash`, which must be whole pages of it. A driver that reads more than
    /// 32 bytes at a time is [`Error::BadReadSize`].
    pub fn new(flash: F, addresses: Range<u32>) -> Result<Self, Error> {
        if !matches!(F::READ_SIZE, 1..=MAX_READ_SIZE) {
            return Err(Error::BadReadSize { read_size: F::READ_SIZE });
        }
        let is_edge = |at: u32| {
            (at as usize).is_multiple_of(F::ERASE_SIZE) && at as usize <= flash.capacity()
        };
        let is_good = is_edge(addresses.start) && is_edge(addresses.end) && !addresses.is_empty();
        let write_size = F::WRITE_SIZE as u32;
        is_good.then_some(Self { flash, addresses, write_size }).ok_or(Error::BadGeometry)
    }

    /// The same region, written this many bytes at a time. It must be a multiple of the driver's
    /// own unit. Use it for a driver that is slow for each call, such as 256 for `embassy-rp`.
    pub fn with_write_size(self, write_size: u32) -> Result<Self, Error> {
        let is_good = write_size > 0 && write_size.is_multiple_of(F::WRITE_SIZE as u32);
        is_good.then_some(Self { write_size, ..self }).ok_or(Error::BadGeometry)
    }
}

impl<F: NorFlash> Flash for NorFlashRegion<F> {
    type Error = F::Error;

    fn geometry(&self) -> Geometry {
        let (page_size, write_size) = (F::ERASE_SIZE as u32, self.write_size);
        let page_count = (self.addresses.end - self.addresses.start) / page_size;
        Geometry { page_size, page_count, write_size, erased_byte: 0xFF }
    }

    /// The store asks for any bytes, and the driver reads whole units into an aligned buffer.
    fn read(&mut self, address: u32, mut bytes: &mut [u8]) -> Result<(), F::Error> {
        let mut buffer = ReadBuffer([0; MAX_READ_SIZE]);
        let mut address = self.addresses.start + address;
        while !bytes.is_empty() {
            let unwanted = address as usize % F::READ_SIZE;
            let units = (unwanted + bytes.len()).div_ceil(F::READ_SIZE);
            let length = units.min(MAX_READ_SIZE / F::READ_SIZE) * F::READ_SIZE;
            let read = buffer.0.get_mut(..length).unwrap_or_default();
            self.flash.read(address - unwanted as u32, read)?;
            for (byte, &found) in bytes.iter_mut().zip(read.iter().skip(unwanted)) {
                *byte = found;
            }
            address += (length - unwanted) as u32;
            bytes = bytes.get_mut(length - unwanted..).unwrap_or_default();
        }
        Ok(())
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), F::Error> {
        self.flash.write(self.addresses.start + address, bytes)
    }

    fn erase(&mut self, page: u32) -> Result<(), F::Error> {
        let start = self.addresses.start + page * F::ERASE_SIZE as u32;
        self.flash.erase(start, start + F::ERASE_SIZE as u32)
    }
}

#[test]
fn a_refused_read_size_is_named() {
    use embedded_storage::nor_flash::{ErrorType, NorFlashErrorKind, ReadNorFlash};
    use std::string::ToString;

    struct Driver<const READ_SIZE: usize>;
    impl<const READ_SIZE: usize> ErrorType for Driver<READ_SIZE> {
        type Error = NorFlashErrorKind;
    }
    impl<const READ_SIZE: usize> ReadNorFlash for Driver<READ_SIZE> {
        const READ_SIZE: usize = READ_SIZE;
        fn read(&mut self, _: u32, _: &mut [u8]) -> Result<(), Self::Error> {
            Ok(())
        }
        fn capacity(&self) -> usize {
            8192
        }
    }
    impl<const READ_SIZE: usize> NorFlash for Driver<READ_SIZE> {
        const WRITE_SIZE: usize = 4;
        const ERASE_SIZE: usize = 4096;
        fn erase(&mut self, _: u32, _: u32) -> Result<(), Self::Error> {
            Ok(())
        }
        fn write(&mut self, _: u32, _: &[u8]) -> Result<(), Self::Error> {
            Ok(())
        }
    }
    assert!(NorFlashRegion::new(Driver::<32>, 0..8192).is_ok());
    let error = NorFlashRegion::new(Driver::<0>, 0..8192).err();
    assert_eq!(error, Some(Error::BadReadSize { read_size: 0 }));
    let error = NorFlashRegion::new(Driver::<33>, 0..8192).err().unwrap();
    assert_eq!(error.to_string(), "the driver's READ_SIZE is 33, and must be 1 to 32");
    assert!(error.status() == Error::BadGeometry.status());
}
