//! Drivers whose reads are unreliable, on good flash.

use fastrand::Rng;
use tallykit::bowling::{Error, Flash, Geometry, Loaded, Store};

use crate::chip::Chip;
use crate::scene::Scene;
use crate::{PARTS, STM32G0, league, play};

#[derive(Clone, Debug)]
enum Flaw {
    /// It moves only whole words of this size, and leaves the rest of the buffer as it was.
    DropsTheTail(usize),
    /// It starts from the word that the address is in.
    RoundsTheAddress(u32),
    /// It refuses anything but whole words.
    RefusesParts(usize),
    /// Every second read fails, at random.
    Noisy(Rng),
}

struct Driver(Chip, Flaw);

impl Flash for Driver {
    type Error = ();

    fn geometry(&self) -> Geometry {
        self.0.geometry()
    }

    fn read(&mut self, mut address: u32, bytes: &mut [u8]) -> Result<(), ()> {
        let mut length = bytes.len();
        let fails = match &mut self.1 {
            Flaw::DropsTheTail(word) => {
                length -= length % *word;
                false
            }
            Flaw::RoundsTheAddress(word) => {
                address -= address % *word;
                false
            }
            Flaw::RefusesParts(word) => {
                !length.is_multiple_of(*word) || !(address as usize).is_multiple_of(*word)
            }
            Flaw::Noisy(rng) => rng.bool(),
        };
        match length {
            _ if fails => Err(()),
            0 => Ok(()),
            _ => self.0.read(address, &mut bytes[..length]),
        }
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), ()> {
        self.0.write(address, bytes)
    }

    fn erase(&mut self, page: u32) -> Result<(), ()> {
        self.0.erase(page)
    }
}

fn assert_works_or_fails_its_first_save(chip: &Chip, flaw: &Flaw, bowlers: usize) {
    let context = format!("{}, {flaw:?}, {bowlers} bowlers", chip.state().part.name);
    let start = || Store::new(Driver(chip.clone(), flaw.clone())).unwrap();
    let (mut store, mut night, mut rng) = (start(), league(bowlers), Rng::with_seed(22));
    if store.save(&night) == Err(Error::FlashFailed) {
        return;
    }
    for _ in 0..20 {
        assert!(start().load() == Ok((Loaded::Whole, Some(night.clone()))), "{context}");
        play(&mut night, &mut rng);
        assert_eq!(store.save(&night), Ok(()), "{context}");
    }
}

#[test]
fn a_driver_that_reads_only_whole_words_works_or_fails_its_first_save() {
    use Flaw::{DropsTheTail, RefusesParts, RoundsTheAddress};
    let flaws = [DropsTheTail(2), DropsTheTail(4), RoundsTheAddress(4), RefusesParts(4)];
    for part in PARTS {
        for flaw in &flaws {
            // These snapshots end at different places in a word.
            for bowlers in 1..=4 {
                assert_works_or_fails_its_first_save(&Chip::blank(part), flaw, bowlers);
                assert_works_or_fails_its_first_save(&Chip::new(part), flaw, bowlers);
            }
        }
    }
}

#[test]
fn a_noisy_bus_loses_nothing_and_draws_no_warning() {
    let scene = Scene::used(STM32G0);
    for seed in 0..200 {
        let driver = Driver(scene.chip.restarted(), Flaw::Noisy(Rng::with_seed(seed)));
        let loaded = Store::new(driver).unwrap().load();
        assert!(loaded == Ok((Loaded::Whole, Some(scene.night.clone()))), "seed {seed}");
    }
}
