//! Callbacks that fail or lie, from any call of a load or a save, and for any number of calls.

use std::collections::BTreeMap;

use fastrand::Rng;
use tallykit::bowling::{Error, Loaded, Match, Store};

use crate::chip::Chip;
use crate::outage::{Call, Callback, Lie, Outage};
use crate::sample::sample;
use crate::scene::{Scene, assert_goes_on};
use crate::{NRF51, PARTS, Part, STM32G0, holds, is_honest, league, load, play};

/// One call, a few, many, and all the rest.
const LENGTHS: [usize; 5] = [1, 3, 9, 70, 1 << 30];

/// Outages of every kind and length that start at each of these `calls`, or a sample of them. Calls of
/// each callback and size are sampled apart, so that a few writes are not lost among many reads.
fn outages(calls: &[Call], lengths: &[usize], at_most: usize) -> Vec<Outage> {
    let mut groups = BTreeMap::<_, Vec<Outage>>::new();
    for (first, call) in calls.iter().enumerate() {
        let group = groups.entry((call.callback, call.length.ilog2())).or_default();
        for callbacks in Outage::KINDS.into_iter().filter(|kind| kind.contains(&call.callback)) {
            for lie in Lie::ALL {
                for length in lengths {
                    group.push(Outage { callbacks, lie, calls: first..first + length });
                }
            }
        }
    }
    let each = at_most.div_ceil(groups.len());
    groups.into_values().flat_map(|group| sample(group, each)).collect()
}

fn calls_of_a_load(scene: &Scene) -> Vec<Call> {
    let chip = scene.chip.restarted();
    let calls = chip.calls_during(|| assert!(Store::new(chip.clone()).unwrap().load().is_ok()));
    assert!(calls.iter().all(|call| call.callback == Callback::Read), "a load wrote");
    calls
}

#[test]
fn one_misread_loses_nothing_and_draws_no_warning() {
    for part in PARTS {
        for scene in [Scene::new(part), Scene::used(part)] {
            let at_most = if part.is_large() { 120 } else { 1000 };
            for outage in outages(&calls_of_a_load(&scene), &[1], at_most) {
                let chip = scene.chip.restarted();
                chip.begin(&outage);
                let loaded = Store::new(chip).unwrap().load();
                let is_right = loaded == Ok((Loaded::Whole, Some(scene.night.clone())));
                assert!(is_right, "{scene}, {outage:?}: {:?}", loaded.map(|loaded| loaded.0));
            }
        }
    }
}

fn lie_in_a_load(scene: &Scene, outage: &Outage) {
    let (chip, context) = (scene.chip.restarted(), format!("{scene}, {outage:?}"));
    let (mut store, mut night) = (Store::new(chip.clone()).unwrap(), Match::new(2).unwrap());
    chip.begin(outage);
    let loaded = store.load_into(&mut night);
    chip.end_outage();
    match loaded {
        Ok(Loaded::Whole) => assert!(night == scene.night, "{context}: a silent loss"),
        Ok(Loaded::Recovered | Loaded::Damaged) => {
            assert!(outage.lie != Lie::Fails, "{context}: failed reads were taken for damage");
            assert_goes_on(&chip, &mut store, Some(night), &context);
        }
        // A chip that has shown nothing cannot be told from a blank one, but it is not saved over.
        Ok(Loaded::NoRecord) => assert_eq!(store.save(&night), Err(Error::NotLoaded), "{context}"),
        Err(error) => {
            assert_eq!((error, Ok(night)), (Error::FlashFailed, Match::new(2)), "{context}");
            assert!(store.load() == Ok((Loaded::Whole, Some(scene.night.clone()))), "{context}");
        }
    }
}

#[test]
fn lies_in_a_load_never_pass_off_an_older_match() {
    for part in PARTS {
        for scene in [Scene::young(part), Scene::used(part)] {
            let at_most = if part.is_large() { 60 } else { 500 };
            for outage in outages(&calls_of_a_load(&scene), &LENGTHS[1..], at_most) {
                lie_in_a_load(&scene, &outage);
            }
        }
    }
}

/// A store that has loaded, with a save to make.
struct Saver {
    chip: Chip,
    store: Store<Chip>,
    acknowledged: Option<Match>,
    night: Match,
}

impl Saver {
    /// It has made `saves` saves since its start, and its next is this many `events` on.
    fn new(chip: &Chip, saves: usize, events: usize) -> Self {
        let (chip, mut rng) = (chip.restarted(), Rng::with_seed(12));
        let mut store = Store::new(chip.clone()).unwrap();
        let (_, mut acknowledged) = store.load().unwrap();
        let mut night = acknowledged.clone().unwrap_or_else(|| league(1));
        for _ in 0..saves {
            play(&mut night, &mut rng);
            store.save(&night).unwrap();
            acknowledged = Some(night.clone());
        }
        for _ in 0..events {
            play(&mut night, &mut rng);
        }
        Self { chip, store, acknowledged, night }
    }

    fn calls(mut self) -> Vec<Call> {
        self.chip.calls_during(|| self.store.save(&self.night).unwrap())
    }

    fn save_during(self, outage: &Outage, context: &str) {
        let Self { chip, mut store, acknowledged, mut night } = self;
        chip.begin(outage);
        let saved = store.save(&night);
        chip.end_outage();
        if saved.is_ok() {
            assert!(load(&chip).1.as_ref() == Some(&night), "{context}: the save did not load");
        } else {
            assert_eq!(saved, Err(Error::FlashFailed), "{context}");
            let (loaded, allowed) = (load(&chip), [acknowledged, Some(night.clone())]);
            assert!(is_honest(&loaded, &allowed), "{context}: a silent loss");
            let is_mild = outage.lie == Lie::Fails || outage.calls.len() == 1;
            assert!(!is_mild || allowed.contains(&loaded.1), "{context}: a save was lost");
        }

        let mut rng = Rng::with_seed(13);
        for _ in 0..2 {
            play(&mut night, &mut rng);
            assert_eq!(store.save(&night), Ok(()), "{context}");
        }
        assert!(load(&chip).1 == Some(night), "{context}: later saves were lost");
    }
}

fn lie_in_a_save(chip_of: fn(Part) -> Chip, saves: usize, events: usize) {
    for part in PARTS {
        let (chip, at_most) = (chip_of(part), if part.is_large() { 24 } else { 160 });
        for outage in outages(&Saver::new(&chip, saves, events).calls(), &LENGTHS, at_most) {
            let context = format!("{}, {outage:?}", part.name);
            Saver::new(&chip, saves, events).save_during(&outage, &context);
        }
    }
}

#[test]
fn lies_in_the_first_save_ever() {
    lie_in_a_save(Chip::blank, 0, 1);
}

#[test]
fn lies_in_the_first_save_after_a_load() {
    lie_in_a_save(|part| Scene::used(part).chip, 0, 1);
}

#[test]
fn lies_in_a_later_record() {
    lie_in_a_save(|part| Scene::used(part).chip, 2, 1);
}

#[test]
fn lies_in_a_later_snapshot() {
    lie_in_a_save(|part| Scene::used(part).chip, 2, 2);
}

#[test]
fn pages_that_an_outage_passed_over_leave_room_for_the_next_snapshot() {
    let (small, mut large, mut rng) = (league(1), league(16), Rng::with_seed(13));
    while large.game_number() < 9 {
        play(&mut large, &mut rng);
    }
    for part in [STM32G0, NRF51.smallest(), NRF51] {
        let save = |outage: Outage| {
            let chip = Chip::new(part);
            let mut store = Store::new(chip.clone()).unwrap();
            store.save(&small).unwrap();
            chip.begin(&outage);
            let is_saved = store.save(&large).is_ok();
            (chip, is_saved)
        };
        let calls = save(Outage::default()).0.state().calls;
        for first in sample(0..calls, 150) {
            let length = rng.usize(1..=3);
            let outage = Outage {
                callbacks: Outage::EVERY_CALLBACK,
                lie: Lie::Fails,
                calls: first..first + length,
            };
            let (chip, is_saved) = save(outage.clone());
            assert!(!is_saved || holds(&chip, &large), "{outage:?}");
            let saved = Store::new(chip.restarted()).unwrap().save(&large);
            assert_eq!(saved, Ok(()), "{}, {outage:?}", part.name);
        }
    }
}
