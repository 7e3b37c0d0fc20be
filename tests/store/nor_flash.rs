//! The store on an `embedded-storage` driver.

use embedded_storage::nor_flash::{self, ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use fastrand::Rng;
use tallykit::bowling::{Error, Loaded, NorFlashRegion, Store};

use crate::{league, play};

/// Eight pages that are read and written four bytes at a time, and the length of each write.
struct Driver(Vec<u8>, Vec<usize>);

impl ErrorType for Driver {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Driver {
    const READ_SIZE: usize = 4;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        nor_flash::check_read(self, offset, bytes.len()).unwrap();
        assert!(bytes.as_ptr().cast::<u32>().is_aligned(), "DMA needs an aligned buffer");
        bytes.copy_from_slice(&self.0[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.len()
    }
}

impl NorFlash for Driver {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = 2048;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        nor_flash::check_erase(self, from, to).unwrap();
        self.0[from as usize..to as usize].fill(0xFF);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        nor_flash::check_write(self, offset, bytes.len()).unwrap();
        assert!(bytes.as_ptr().cast::<u32>().is_aligned(), "DMA needs an aligned buffer");
        self.1.push(bytes.len());
        self.0[offset as usize..].iter_mut().zip(bytes).for_each(|(cell, byte)| *cell &= byte);
        Ok(())
    }
}

#[test]
fn it_keeps_to_its_region() {
    let (mut driver, mut night, mut rng) =
        (Driver(vec![7; 8 * 2048], vec![]), league(4), Rng::with_seed(9));
    let mut store = Store::new(NorFlashRegion::new(&mut driver, 2048..10_240).unwrap()).unwrap();
    assert_eq!(store.load(), Ok((Loaded::NoRecord, None)));
    for _ in 0..2000 {
        play(&mut night, &mut rng);
        store.save(&night).unwrap();
    }
    assert_eq!(store.load(), Ok((Loaded::Whole, Some(night))));
    assert!(driver.0[..2048].iter().chain(&driver.0[10_240..]).all(|&byte| byte == 7));
    for addresses in [1..8192, 0..8191, 2048..2048, 0..18_432] {
        assert_eq!(NorFlashRegion::new(&mut driver, addresses).err(), Some(Error::BadGeometry));
    }
}

#[test]
fn it_writes_larger_units_if_asked() {
    let (mut driver, night) = (Driver(vec![7; 8 * 2048], vec![]), league(10));
    let region = NorFlashRegion::new(&mut driver, 0..8192).unwrap().with_write_size(256);
    let mut store = Store::new(region.unwrap()).unwrap();
    store.save(&night).unwrap();
    assert_eq!(store.load(), Ok((Loaded::Whole, Some(night))));
    // Four for the chapter, and one for a guard on the rubbish after it.
    assert_eq!(driver.1, [256; 5]);
    for size in [0, 2, 6] {
        let region = NorFlashRegion::new(&mut driver, 0..8192).unwrap();
        assert_eq!(region.with_write_size(size).err(), Some(Error::BadGeometry));
    }
}
