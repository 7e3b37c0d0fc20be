//! Reading that tells a bad word from an outage.
//!
//! A read fails permanently on a torn word. It also fails for a while
//! when a bus is busy or a chip has no power. Mistaking an outage for a bad word would hide every save
//! behind it. So after each failed read we read a *witness*, an address that is known to be good.

use super::flash::{Flash, Geometry};
use crate::error::Error;

/// How often a read is tried before the flash is taken to be out of service.
const TRIES: u32 = 32;

/// A word is bad if the witness has answered this many times between failed reads of it. It is high
/// enough that a noisy bus, on which reads fail at random, does not pass for a bad word.
const ANSWERS: usize = 16;

pub struct PatientFlash<'a, F> {
    flash: &'a mut F,
    pub geometry: Geometry,
    witness: u32,
    has_had_outage: bool,
}

impl<'a, F: Flash> PatientFlash<'a, F> {
    /// It is an outage if the start of no page can be read.
    pub fn new(flash: &'a mut F) -> Result<Self, Error> {
        let (geometry, mut page) = (flash.geometry(), 0);
        for _ in 0..geometry.page_count * TRIES {
            if flash.read(geometry.start_of(page), &mut [0]).is_ok() {
                return Ok(Self::with_witness(flash, page));
            }
            page = geometry.after(page);
        }
        Err(Error::FlashFailed)
    }

    /// For a caller that knows of a good `page`.
    pub fn with_witness(flash: &'a mut F, page: u32) -> Self {
        let geometry = flash.geometry();
        Self { flash, geometry, witness: geometry.start_of(page), has_had_outage: false }
    }

    /// `None` for a bad word, and for every read once there has been an outage.
    pub fn read(&mut self, address: u32, bytes: &mut [u8]) -> Option<()> {
        if self.has_had_outage {
            return None;
        }
        let mut answers = 0;
        for _ in 0..TRIES {
            if self.flash.read(address, bytes).is_ok() {
                return Some(());
            }
            if answers == ANSWERS {
                return None;
            }
            if self.flash.read(self.witness, &mut [0]).is_ok() {
                answers += 1;
            }
        }
        self.has_had_outage = true;
        None
    }

    /// Fails if there has been an outage. Whatever was concluded from the reads is then unsafe.
    pub fn check(&self) -> Result<(), Error> {
        if self.has_had_outage { Err(Error::FlashFailed) } else { Ok(()) }
    }
}
