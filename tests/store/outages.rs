//! Callbacks that fail for a while and then work again, alone and amid every other fault.

#[path = "../matches/desk.rs"]
mod desk;

use fastrand::Rng;
use tallykit::bowling::{Error, Event, Flash, Geometry, Match, Rules, Store};

use crate::chip::{Callback, Chip, Outage};
use crate::{LPC55, NRF51, Part, RP2040, STM32G0, STM32L0, league, play, resumed};

/// A chip that has gone round its region, and the match that it holds.
fn used(part: Part) -> (Chip, Match) {
    let (chip, mut night, mut rng) = (Chip::new(part), league(2), Rng::with_seed(11));
    for _ in 0..part.geometry.page_count + 1 {
        let mut store = Store::new(chip.clone()).unwrap();
        for _ in 0..4 {
            play(&mut night, &mut rng);
            store.save(&night).unwrap();
        }
    }
    (chip, night)
}

/// Outages of each kind, short and lasting, that start at each of these `calls`.
fn outages(calls: impl Iterator<Item = usize>) -> Vec<Outage> {
    let mut outages = Vec::new();
    for first in calls {
        for callbacks in Outage::KINDS {
            for length in [3, 9, 70, 1 << 30] {
                outages.push(Outage { callbacks, calls: first..first + length });
            }
        }
    }
    outages
}

#[test]
fn an_outage_in_the_first_save_loses_nothing() {
    for part in [STM32G0, LPC55.smallest()] {
        let (used, old) = used(part);
        let (mut new, mut rng) = (old.clone(), Rng::with_seed(12));
        play(&mut new, &mut rng);
        let first_save = |outage: Outage| {
            let chip = used.restarted();
            let mut store = Store::new(chip.clone()).unwrap();
            assert_eq!(store.load().unwrap().as_ref(), Some(&old));
            chip.state().calls = 0;
            chip.state().outage = outage;
            let saved = store.save(&new);
            chip.state().outage = Outage::default();
            (chip, store, saved)
        };
        let calls = first_save(Outage::default()).0.state().calls;
        for outage in outages(0..calls) {
            let (chip, mut store, saved) = first_save(outage.clone());
            let found = resumed(&chip).unwrap();
            assert!(found == new || saved.is_err() && found == old, "{outage:?}");

            let mut night = new.clone();
            for _ in 0..2 {
                play(&mut night, &mut rng);
                store.save(&night).unwrap();
            }
            assert_eq!(resumed(&chip), Some(night), "{outage:?}");
        }
    }
}

#[test]
fn an_outage_in_a_load_never_gives_an_older_match() {
    for part in [STM32G0, LPC55.smallest()] {
        let (used, night) = used(part);
        let load = |outage| {
            let (chip, mut loaded) = (used.restarted(), Match::new(2).unwrap());
            chip.state().outage = outage;
            let found = Store::new(chip.clone()).unwrap().load_into(&mut loaded);
            (found, loaded, chip)
        };
        let calls = load(Outage::default()).2.state().calls;
        // Until some page has answered, a lasting outage looks like a blank LPC55.
        for outage in outages(1..calls) {
            let (found, loaded, _) = load(outage.clone());
            if found == Err(Error::FlashFailed) && outage.calls.len() > 9 {
                assert_eq!(Ok(loaded), Match::new(2));
            } else {
                assert!(found == Ok(true) && loaded == night, "{outage:?} gave {found:?}");
            }
        }
    }
}

/// A chip on a noisy bus, where every second read fails at random.
struct Noisy(Chip, Rng);

impl Flash for Noisy {
    type Error = ();

    fn geometry(&self) -> Geometry {
        self.0.geometry()
    }

    fn read(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), ()> {
        if self.1.bool() { Err(()) } else { self.0.read(address, bytes).map_err(drop) }
    }

    fn write(&mut self, _: u32, _: &[u8]) -> Result<(), ()> {
        unreachable!("a load writes nothing")
    }

    fn erase(&mut self, _: u32) -> Result<(), ()> {
        unreachable!("a load erases nothing")
    }
}

#[test]
fn a_noisy_bus_never_gives_an_older_match() {
    let (chip, night) = used(STM32G0);
    for seed in 0..200 {
        let mut store = Store::new(Noisy(chip.restarted(), Rng::with_seed(seed))).unwrap();
        assert!(store.load() == Ok(Some(night.clone())), "seed {seed}");
    }
}

#[test]
fn a_region_that_was_silent_from_the_start_is_surveyed_again() {
    let (used, _) = used(STM32G0);
    let (chip, night) = (used.restarted(), league(3));
    chip.state().outage = Outage { callbacks: Outage::KINDS[3], calls: 0..usize::MAX };
    let mut store = Store::new(chip.clone()).unwrap();
    assert_eq!((store.load(), store.save(&night)), (Ok(None), Err(Error::FlashFailed)));
    chip.state().outage = Outage::default();
    assert_eq!((store.save(&night), resumed(&chip)), (Ok(()), Some(night)));
}

#[test]
fn a_silent_region_loses_only_its_last_page_if_writes_fail_too() {
    let (chip, night) = (Chip::new(STM32G0), league(2));
    Store::new(chip.clone()).unwrap().save(&night).unwrap();
    let callbacks = &[Callback::Read, Callback::Write];
    chip.state().outage = Outage { callbacks, calls: 0..usize::MAX };
    assert_eq!(Store::new(chip.clone()).unwrap().save(&league(3)), Err(Error::FlashFailed));
    assert_eq!(resumed(&chip), Some(night));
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
            chip.state().calls = 0;
            chip.state().outage = outage;
            let is_saved = store.save(&large).is_ok();
            (chip, is_saved)
        };
        let calls = save(Outage::default()).0.state().calls;
        for (first, length) in (0..calls).flat_map(|first| [(first, 1), (first, 3)]) {
            let outage = Outage { callbacks: Outage::KINDS[3], calls: first..first + length };
            let (chip, is_saved) = save(outage.clone());
            assert!(!is_saved || resumed(&chip).as_ref() == Some(&large), "{outage:?}");
            let saved = Store::new(chip.restarted()).unwrap().save(&large);
            assert_eq!(saved, Ok(()), "{}, {outage:?}", part.name);
        }
    }
}

/// The next match to save: mostly one event or repair on, and now and then an older copy or another
/// match.
fn next_match(night: &Match, copies: &[Match], rng: &mut Rng) -> Match {
    let mut next = match rng.u8(..20) {
        0 => rng.choice(copies).unwrap().clone(),
        1 => Match::new(rng.usize(1..=2)).unwrap(),
        2 => league(rng.usize(1..=16)),
        _ => night.clone(),
    };
    for _ in 0..[0, 1, 1, 1, 1, 1, 1, 2][rng.usize(..8)] {
        if rng.u8(..3) == 0 && desk::any_repair(rng, &next).apply_to(&mut next).is_ok() {
            continue;
        }
        let join = Event::Join { seat: 0, name: "Al", rules: Rules::TEN_PIN, handicap: 0 };
        if next.apply(join).is_err() {
            play(&mut next, rng);
        }
    }
    next
}

fn any_outage(chip: &Chip, rng: &mut Rng) -> Outage {
    let within = [4, 60, 900][rng.usize(..3)];
    let first = chip.state().calls + rng.usize(..within);
    let length = [1, 5, 80, 1 << 30][rng.usize(..4)];
    Outage { callbacks: rng.choice(Outage::KINDS).unwrap(), calls: first..first + length }
}

/// After each start, the store holds the last match that it acknowledged, or one that it has been
/// asked to save since.
fn run_with_every_fault(part: Part, seed: u64) {
    let (mut chip, mut rng) = (Chip::new(part), Rng::with_seed(seed));
    chip.state().weak_units_flicker = seed % 2 == 1;
    let (mut allowed, mut copies) = (vec![None], vec![league(2)]);
    let (mut acknowledged, mut refused) = (0, 0);
    for _ in 0..250 {
        chip = chip.restarted();
        let mut store = Store::new(chip.clone()).unwrap();
        let loaded = store.load().unwrap();
        assert!(allowed.contains(&loaded), "{}, seed {seed}: a save was lost", part.name);

        let mut night = loaded.unwrap_or_else(|| league(2));
        for _ in 0..[0, 0, 1, 2, 12][rng.usize(..5)] {
            night = next_match(&night, &copies, &mut rng);
            copies.push(night.clone());
            let outage =
                if rng.u8(..3) == 0 { any_outage(&chip, &mut rng) } else { Outage::default() };
            let may_fail = !outage.callbacks.is_empty();
            chip.state().outage = outage;
            if store.save(&night).is_ok() {
                allowed.clear();
                acknowledged += 1;
            } else {
                assert!(may_fail, "{}, seed {seed}: good flash was refused", part.name);
                refused += 1;
            }
            allowed.push(Some(night.clone()));
        }

        night = next_match(&night, &copies, &mut rng);
        let outage = if rng.u8(..6) == 0 { any_outage(&chip, &mut rng) } else { Outage::default() };
        chip.state().outage = outage;
        let torn = chip.cuts_during(|| _ = store.save(&night));
        if let Some(last) = torn.len().checked_sub(1) {
            // What decides is in the first unit that is erased, and the last few that are written.
            let near_the_end = last.saturating_sub(rng.usize(..3));
            chip = torn[[0, rng.usize(..=last), near_the_end][rng.usize(..3)]].clone();
        }
        allowed.push(Some(night));
    }
    assert!(acknowledged > 300 && refused > 10, "{acknowledged} and {refused}");
}

#[test]
fn no_mix_of_faults_loses_a_save() {
    for part in [NRF51, STM32G0, STM32L0.smallest(), LPC55.smallest(), RP2040.smallest()] {
        for seed in 0..2 {
            run_with_every_fault(part, seed);
        }
    }
}
