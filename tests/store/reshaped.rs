//! A region that is read with other settings than it was written with.

use fastrand::Rng;
use tallykit::bowling::{Error, Match, Store};

use crate::chip::Chip;
use crate::{holds, league, load, part, play};

/// A chip of these sizes, on which this many events have been saved.
fn played(sizes: [u32; 3], events: usize) -> (Chip, Match) {
    let (chip, mut night) = (Chip::new(part("", sizes, 0xFF)), league(4));
    let (mut store, mut rng) = (Store::new(chip.clone()).unwrap(), Rng::with_seed(10));
    for _ in 0..events {
        play(&mut night, &mut rng);
        store.save(&night).unwrap();
    }
    (chip, night)
}

fn assert_goes_on_saving(chip: &Chip) {
    let (mut store, night) = (Store::new(chip.clone()).unwrap(), league(3));
    store.save(&night).unwrap();
    assert!(holds(chip, &night));
}

#[test]
fn another_write_size_loads_the_latest() {
    let sizes = [1, 4, 8, 32, 256, 512];
    for (old, events) in sizes.into_iter().flat_map(|old| [(old, 3), (old, 700)]) {
        let (chip, night) = played([1024, 16, old], events);
        for new in sizes {
            let chip = chip.reshaped(part("", [1024, 16, new], 0xFF));
            assert_eq!(load(&chip).1.as_ref(), Some(&night), "from {old} to {new}");
            assert_goes_on_saving(&chip);
        }
    }
}

#[test]
fn more_pages_load_the_latest() {
    for events in (100..1500).step_by(100) {
        let (chip, night) = played([1024, 8, 8], events);
        let chip = chip.reshaped(part("", [1024, 11, 8], 0xFF));
        assert_eq!(load(&chip).1, Some(night));
        assert_goes_on_saving(&chip);
    }
}

#[test]
fn a_chapter_that_fills_a_smaller_region_makes_way() {
    let (chip, _) = played([1024, 32, 8], 800);
    let chip = chip.reshaped(part("", [1024, 6, 8], 0xFF));
    assert_eq!(Store::new(chip.clone()).unwrap().load(), Err(Error::RegionChanged));
    assert_goes_on_saving(&chip);
}

#[test]
fn fewer_pages_or_pages_of_another_size_are_refused() {
    for events in (100..2500).step_by(300) {
        let (chip, _) = played([2048, 8, 8], events);
        for sizes in [[2048, 5, 8], [1024, 16, 8], [4096, 4, 8]] {
            let chip = chip.reshaped(part("", sizes, 0xFF));
            let loaded = Store::new(chip.clone()).unwrap().load();
            assert_eq!(loaded, Err(Error::RegionChanged), "{sizes:?} after {events} events");
            assert_goes_on_saving(&chip);
        }
    }
}
