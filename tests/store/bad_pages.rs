//! Pages that will not serve, alone and with later damage.

use fastrand::Rng;
use tallykit::bowling::{Error, Match, Store};

use crate::chip::{Chip, Fault};
use crate::sample::sample;
use crate::scene::{Damage, Scene};
use crate::{NRF51, PARTS, Part, STM32G0, STM32L0, holds, is_honest, league, load, play};

const FAULTS: [Fault; 5] = [
    Fault::FailsToErase,
    Fault::FailsToWrite,
    Fault::FailsToRead,
    Fault::Stuck(0, 1),
    Fault::Stuck(40, 1),
];

#[test]
fn it_steps_past_any_bad_page_with_no_warning() {
    let faults =
        [0, 5, 12, 40, 100, 127].map(|at| [Fault::Stuck(at, 0), Fault::Stuck(at, 1)]).concat();
    let faults =
        [&faults[..], &[Fault::FailsToErase, Fault::FailsToWrite, Fault::FailsToRead]].concat();
    let mut rng = Rng::with_seed(7);
    // One page in five of the small ones is bad, so that every snapshot has several to step past.
    for (part, first, step) in [(STM32L0, 0, 5), (STM32G0, 0, 4), (STM32G0, 1, 4), (NRF51, 7, 8)] {
        for &fault in &faults {
            let (chip, mut night) = (Chip::new(part), league(10));
            chip.state().faults =
                (first..part.geometry.page_count).step_by(step).map(|page| (page, fault)).collect();
            let mut store = Store::new(chip.clone()).unwrap();
            for event in 0..1000 {
                play(&mut night, &mut rng);
                store.save(&night).unwrap_or_else(|_| panic!("{} gave up at {fault:?}", part.name));
                assert!(event % 23 > 0 || holds(&chip, &night), "{} {fault:?}", part.name);
            }
        }
    }
}

#[test]
fn when_no_page_will_serve_it_says_so_and_keeps_the_last_save() {
    let (chip, mut night, mut rng) = (Chip::blank(STM32G0), league(2), Rng::with_seed(8));
    let mut store = Store::new(chip.clone()).unwrap();
    store.save(&night).unwrap();
    assert_eq!(chip.pages_in_use(), [0].into());
    chip.state().faults = (1..4).map(|page| (page, Fault::FailsToErase)).collect();
    let mut last = night.clone();
    while store.save(&night).is_ok() {
        last = night.clone();
        play(&mut night, &mut rng);
    }
    play(&mut night, &mut rng);
    assert_eq!((store.save(&night), load(&chip).1), (Err(Error::FlashFailed), Some(last)));

    chip.state().faults.remove(&2);
    assert_eq!((store.save(&night), load(&chip).1), (Ok(()), Some(night)));
}

/// The manual's region, with room for bad pages if it has none.
fn with_spare_pages(part: Part) -> Part {
    part.with_pages(part.geometry.page_count.max(4))
}

/// A save of one ball, or of two, which takes a new chapter.
fn save_some(store: &mut Store<Chip>, night: &mut Match, rng: &mut Rng) -> Result<(), Error> {
    play(night, rng);
    if rng.u8(..3) == 0 {
        play(night, rng);
    }
    store.save(night)
}

#[test]
fn bad_pages_draw_no_warning_through_restarts() {
    let mut rng = Rng::with_seed(20);
    for part in PARTS.map(with_spare_pages) {
        for fault in FAULTS {
            let (chip, mut night) = (Chip::new(part), league(2));
            let pages = (rng.u32(..4)..part.geometry.page_count).step_by(7);
            chip.state().faults = pages.map(|page| (page, fault)).collect();
            while chip.total_erases() < 3 * part.geometry.page_count {
                let mut store = Store::new(chip.clone()).unwrap();
                for _ in 0..rng.usize(1..5) {
                    save_some(&mut store, &mut night, &mut rng).unwrap();
                    assert!(holds(&chip, &night), "{} {fault:?}", part.name);
                }
            }
        }
    }
}

/// Damages each page's header in turn, near the pages that were just written.
fn assert_no_header_hides_a_loss(chip: &Chip, night: &Match, pages: &[u32], context: &str) {
    let page_size = chip.state().part.geometry.page_size;
    for &page in pages {
        for damage in Damage::ALL {
            let (chip, address) = (chip.restarted(), (page * page_size) as usize);
            damage.apply(&chip, address);
            let is_honest = is_honest(&load(&chip), &[Some(night.clone())]);
            assert!(
                is_honest || damage.leaves_no_trace(&chip, address),
                "{context}, then {damage:?} on page {page}"
            );
        }
    }
}

/// Gives `fault` to the page that is taken next, and saves until the store is past it.
fn step_past(scene: &Scene, fault: Fault, is_passing: bool, restarts: bool) {
    let (chip, mut night, mut rng) =
        (scene.chip.restarted(), scene.night.clone(), Rng::with_seed(21));
    let (count, mut store) = (scene.part.geometry.page_count, Store::new(chip.clone()).unwrap());
    let before = chip.state().erases.clone();
    store.save(&night).unwrap();
    let is_taken = |page: u32| chip.state().erases[page as usize] > before[page as usize];
    let bad = (0..count).find(|&page| !is_taken(page) && is_taken((page + count - 1) % count));
    let bad = bad.unwrap();
    chip.state().faults.insert(bad, fault);

    let near: Vec<u32> = (0..count.min(5)).map(|step| (bad + count - 1 + step) % count).collect();
    let context = format!("{scene}, {fault:?} on page {bad}, restarts: {restarts}");
    let mut new_pages = 0;
    while new_pages < 3 {
        let erases = chip.total_erases();
        if restarts {
            store = Store::new(chip.clone()).unwrap();
        }
        play(&mut night, &mut rng);
        store.save(&night).unwrap();
        if chip.total_erases() > erases {
            new_pages += 1;
            if is_passing {
                chip.state().faults.clear();
            }
            assert!(holds(&chip, &night), "{context}");
            assert_no_header_hides_a_loss(&chip, &night, &near, &context);
        }
    }
}

#[test]
fn a_bad_page_and_a_damaged_header_lose_nothing_in_silence() {
    for part in PARTS.map(with_spare_pages) {
        for scene in [Scene::young(part), Scene::used(part)] {
            let mut cases = Vec::new();
            for restarts in [false, true] {
                cases.push((Fault::FailsToErase, true, restarts));
                cases.extend(FAULTS.map(|fault| (fault, false, restarts)));
            }
            let at_most = if part.is_large() { 3 } else { cases.len() };
            for (fault, is_passing, restarts) in sample(cases, at_most) {
                step_past(&scene, fault, is_passing, restarts);
            }
        }
    }
}
