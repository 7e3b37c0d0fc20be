//! Every fault at once: cuts, weak units and outages, while any match at all is saved.

#[path = "../matches/desk.rs"]
mod desk;

use fastrand::Rng;
use tallykit::bowling::{Event, Match, Rules, Store};

use crate::chip::Chip;
use crate::outage::{Lie, Outage};
use crate::sample::scaled;
use crate::{LPC55, NRF51, Part, RP2040, STM32G0, STM32L0, is_honest, league, play};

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

fn any_outage(chip: &Chip, lies: &[Lie], rng: &mut Rng) -> Outage {
    let within = [4, 60, 900][rng.usize(..3)];
    let first = chip.state().calls + rng.usize(..within);
    let length = [1, 5, 80, 1 << 30][rng.usize(..4)];
    let (callbacks, lie) = (rng.choice(Outage::KINDS).unwrap(), *rng.choice(lies).unwrap());
    Outage { callbacks, lie, calls: first..first + length }
}

/// After each start, the store holds the last match that it acknowledged, or one that it has been
/// asked to save since. If callbacks lie, or the region has no room to spare, it may now and
/// then give a warning instead.
fn run_with_every_fault(part: Part, lies: &[Lie], seed: u64) {
    let (mut chip, mut rng) = (Chip::new(part), Rng::with_seed(seed));
    chip.state().weak_units_flicker = seed % 2 == 1;
    let (mut allowed, mut copies) = (vec![None], vec![league(2)]);
    let (mut acknowledged, mut refused, mut losses) = (0, 0, 0);
    for _ in 0..250 {
        chip = chip.restarted();
        let mut store = Store::new(chip.clone()).unwrap();
        let Ok(loaded) = store.load() else {
            // A load gives up if a unit never reads the same way twice.
            assert!(chip.state().weak_units_flicker, "{}, seed {seed}: no load", part.name);
            continue;
        };
        assert!(is_honest(&loaded, &allowed), "{}, seed {seed}: a silent loss", part.name);
        let may_lose = lies != [Lie::Fails] || part.is_smallest();
        assert!(allowed.contains(&loaded.1) || may_lose, "{}, seed {seed}: a loss", part.name);
        losses += usize::from(!allowed.contains(&loaded.1));

        let mut night = loaded.1.unwrap_or_else(|| league(2));
        for _ in 0..[0, 0, 1, 2, 12][rng.usize(..5)] {
            night = next_match(&night, &copies, &mut rng);
            copies.push(night.clone());
            let outage = if rng.u8(..3) == 0 {
                any_outage(&chip, lies, &mut rng)
            } else {
                Outage::default()
            };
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
        let outage =
            if rng.u8(..6) == 0 { any_outage(&chip, lies, &mut rng) } else { Outage::default() };
        chip.state().outage = outage;
        let torn = chip.cuts_during(|| _ = store.save(&night));
        if let Some(last) = torn.len().checked_sub(1) {
            // What decides is in the first unit that is erased, and the last few that are written.
            let near_the_end = last.saturating_sub(rng.usize(..3));
            chip = torn[[0, rng.usize(..=last), near_the_end][rng.usize(..3)]].clone();
        }
        allowed.push(Some(night));
    }
    assert!(losses <= 5, "{}, seed {seed}: {losses} losses with a warning", part.name);
    assert!(acknowledged > 300 && refused > 10, "{acknowledged} and {refused}");
}

fn run_on_small_regions(lies: &[Lie]) {
    for part in [NRF51, STM32G0, STM32L0.smallest(), LPC55.smallest(), RP2040.smallest()] {
        for seed in 0..scaled(2) {
            run_with_every_fault(part, lies, seed as u64);
        }
    }
}

#[test]
fn no_mix_of_cuts_and_failures_loses_a_save_if_there_is_room() {
    run_on_small_regions(&[Lie::Fails]);
}

#[test]
fn no_mix_of_cuts_and_lies_loses_a_save_in_silence() {
    run_on_small_regions(&Lie::ALL);
}
