//! Corrects the page size of embassy-nrf's flash driver, for the nRF51.
//!
//! Version 0.11 declares pages of 4 KiB, as on an nRF52, but an nRF51's are 1 KiB. So its `erase`
//! clears only the first quarter of what it is asked to, and refuses to start at the other three.
//! This reads and writes through the driver, and does its own erasing.
//!
//! A driver that declares its part's page size needs none of this: give it to `NorFlashRegion`.

use embassy_nrf::nvmc::Nvmc;
use embassy_nrf::pac::{NVMC, nvmc::vals::Wen};
use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashError, NorFlashErrorKind, ReadNorFlash, check_erase,
};

pub struct Nrf51Flash(pub Nvmc<'static>);

impl ErrorType for Nrf51Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Nrf51Flash {
    const READ_SIZE: usize = Nvmc::READ_SIZE;

    fn read(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        self.0.read(address, bytes).map_err(|error| error.kind())
    }

    fn capacity(&self) -> usize {
        self.0.capacity()
    }
}

impl NorFlash for Nrf51Flash {
    const WRITE_SIZE: usize = Nvmc::WRITE_SIZE;
    const ERASE_SIZE: usize = 1024;

    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        self.0.write(address, bytes).map_err(|error| error.kind())
    }

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        check_erase(self, from, to)?;
        NVMC.config().write(|config| config.set_wen(Wen::Een));
        wait_until_ready();
        for page in (from..to).step_by(Self::ERASE_SIZE) {
            NVMC.erasepage().write_value(page);
            wait_until_ready();
        }
        NVMC.config().write(|config| config.set_wen(Wen::Ren));
        wait_until_ready();
        Ok(())
    }
}

fn wait_until_ready() {
    while !NVMC.ready().read().ready() {}
}
