//! A chip that has no power for a whole load or save, or that wakes late.

use fastrand::Rng;
use tallykit::bowling::{Error, Loaded, Store};

use crate::chip::Chip;
use crate::outage::{Callback, Lie, Outage};
use crate::sample::sample;
use crate::scene::{Scene, assert_goes_on};
use crate::{PARTS, holds, league, play};

const DEATHS: [Lie; 3] = [Lie::Fails, Lie::Silent(0xFF), Lie::Silent(0)];

/// How many erases a save asks for. The save must fail.
fn erases_of_a_failed_save(chip: &Chip, store: &mut Store<Chip>) -> usize {
    let calls = chip.calls_during(|| assert_eq!(store.save(&league(3)), Err(Error::FlashFailed)));
    calls.iter().filter(|call| call.callback == Callback::Erase).count()
}

#[test]
fn a_region_of_which_nothing_can_be_read_is_an_outage() {
    for part in PARTS {
        let scene = Scene::used(part);
        let (chip, callbacks) = (scene.chip.restarted(), &[Callback::Read]);
        chip.begin(&Outage { callbacks, ..Outage::lasting(Lie::Fails) });
        let mut store = Store::new(chip.clone()).unwrap();
        assert_eq!(store.load(), Err(Error::FlashFailed));
        assert_eq!(erases_of_a_failed_save(&chip, &mut store), 0);
        assert!(holds(&chip, &scene.night), "{scene}");
    }
}

#[test]
fn a_chip_that_dies_after_a_load_is_not_erased_and_later_saves_last() {
    for part in PARTS {
        let scene = Scene::used(part);
        for lie in DEATHS {
            for has_saved in [false, true] {
                let (chip, context) = (scene.chip.restarted(), format!("{scene}, {lie:?}"));
                let mut store = Store::new(chip.clone()).unwrap();
                let (_, found) = store.load().unwrap();
                if has_saved {
                    store.save(&scene.night).unwrap();
                }
                chip.begin(&Outage::lasting(lie));
                for _ in 0..2 {
                    assert_eq!(erases_of_a_failed_save(&chip, &mut store), 0, "{context}");
                }
                assert_eq!(store.load(), Err(Error::FlashFailed), "{context}");
                chip.end_outage();
                assert_goes_on(&chip, &mut store, found, &context);
            }
        }
    }
}

#[test]
fn a_chip_that_was_never_alive_is_not_erased_page_after_page() {
    for part in PARTS {
        for lie in DEATHS {
            let chip = Chip::blank(part);
            chip.begin(&Outage::lasting(lie));
            let erases = erases_of_a_failed_save(&chip, &mut Store::new(chip.clone()).unwrap());
            // Flash that has never been erased may read like this too.
            let seems_programmed = lie == Lie::Silent(!part.geometry.erased_byte);
            assert!(erases <= usize::from(seems_programmed), "{}, {lie:?}: {erases}", part.name);
        }
    }
}

#[test]
fn a_chip_that_wakes_late_is_not_saved_over() {
    for part in PARTS {
        for scene in [Scene::young(part), Scene::used(part)] {
            for lie in [Lie::Silent(0xFF), Lie::Silent(0)] {
                let calls = wake_late(&scene, lie, usize::MAX);
                // What decides is at the very start of the save, and around its write.
                let at_most = if part.is_large() { 1 } else { 8 };
                for call in sample(0..calls, at_most).into_iter().chain([0]) {
                    wake_late(&scene, lie, call);
                }
            }
        }
    }
}

/// The chip sleeps through a load, and for this many `calls` of the save of a new match. Returns how
/// many calls that save made.
fn wake_late(scene: &Scene, lie: Lie, calls: usize) -> usize {
    let (chip, context) = (scene.chip.restarted(), format!("{scene}, {lie:?} for {calls}"));
    let mut store = Store::new(chip.clone()).unwrap();
    chip.begin(&Outage::lasting(lie));
    assert_eq!(store.load(), Ok((Loaded::NoRecord, None)), "{context}");
    chip.begin(&Outage { calls: 0..calls, ..Outage::lasting(lie) });
    assert!(store.save(&league(3)).is_err(), "{context}");
    let calls = chip.state().calls;

    chip.end_outage();
    assert_eq!(store.save(&league(3)), Err(Error::NotLoaded), "{context}");
    let (_, found) = store.load().unwrap();
    assert!(found.as_ref() == Some(&scene.night), "{context}");
    assert_goes_on(&chip, &mut store, found, &context);
    calls
}

#[test]
fn a_match_that_a_failed_load_missed_is_not_saved_over() {
    for part in PARTS.into_iter().filter(|part| !part.is_large()) {
        let (scene, mut failures) = (Scene::young(part), 0);
        let counted = scene.chip.restarted();
        assert!(Store::new(counted.clone()).unwrap().load().is_ok());
        for call in sample(0..counted.state().calls, 16).into_iter().chain([0]) {
            let (chip, context) = (scene.chip.restarted(), format!("{scene}, from call {call}"));
            let mut store = Store::new(chip.clone()).unwrap();
            chip.begin(&Outage { calls: call..usize::MAX, ..Outage::lasting(Lie::Fails) });
            if store.load() == Err(Error::FlashFailed) {
                failures += 1;
                chip.end_outage();
                assert_eq!(store.save(&league(3)), Err(Error::NotLoaded), "{context}");
                assert!(store.load().unwrap().1.as_ref() == Some(&scene.night), "{context}");
            }
        }
        assert!(failures > 1, "{scene}");
    }
}

#[test]
fn a_blank_chip_that_wakes_late_takes_saves() {
    for part in PARTS {
        for lie in DEATHS {
            let (chip, mut night) = (Chip::blank(part), league(2));
            let mut store = Store::new(chip.clone()).unwrap();
            chip.begin(&Outage::lasting(lie));
            assert!(matches!(store.load(), Ok((Loaded::NoRecord, _)) | Err(Error::FlashFailed)));
            assert_eq!(store.save(&night), Err(Error::FlashFailed));
            chip.end_outage();
            play(&mut night, &mut Rng::with_seed(16));
            assert_goes_on(&chip, &mut store, Some(night), part.name);
        }
    }
}
