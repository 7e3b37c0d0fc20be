//! Whatever shows that a save is missing stays in view: no guard hides it, and no failed save erases it.

use fastrand::Rng;
use tallykit::bowling::{Error, Loaded, Store};

use crate::chip::Chip;
use crate::outage::{Callback, Lie, Outage};
use crate::scene::Scene;
use crate::{PARTS, Part, holds, is_honest, league, load, play};

fn small_parts() -> impl Iterator<Item = Part> {
    PARTS.into_iter().filter(|part| !part.is_large())
}

/// Flips two bits of a page's header, which is more than can be mended. A second call restores it.
fn spoil_header(chip: &Chip, page: u32) {
    let address = (page * chip.state().part.geometry.page_size) as usize + 5;
    chip.flip(address, 0);
    chip.flip(address, 1);
}

fn pages_of(scene: &Scene) -> Vec<u32> {
    let page_of = |&address: &usize| address as u32 / scene.part.geometry.page_size;
    let mut pages: Vec<u32> = scene.live.iter().map(page_of).collect();
    pages.dedup();
    pages
}

#[test]
fn a_guard_does_not_hide_a_lost_last_page() {
    for part in small_parts() {
        // In a region of rubbish, every new page gets a guard.
        let (chip, mut night, mut rng) = (Chip::new(part), league(1), Rng::with_seed(17));
        let mut store = Store::new(chip.clone()).unwrap();
        for _ in 0..400 {
            let erases = chip.total_erases();
            play(&mut night, &mut rng);
            store.save(&night).unwrap();
            if chip.total_erases() == erases || erases > part.geometry.page_count.min(16) {
                continue;
            }
            for page in 0..part.geometry.page_count {
                let chip = chip.restarted();
                spoil_header(&chip, page);
                assert!(is_honest(&load(&chip), &[Some(night.clone())]), "{}, {page}", part.name);
            }
        }
    }
}

#[test]
fn a_match_that_was_loaded_is_not_erased_when_bad_reads_hide_it() {
    for scene in small_parts().map(Scene::young) {
        let chip = scene.chip.restarted();
        let mut store = Store::new(chip.clone()).unwrap();
        assert_eq!(store.load().unwrap().0, Loaded::Whole);
        let first_page = pages_of(&scene)[0];
        spoil_header(&chip, first_page);
        chip.begin(&Outage { callbacks: &[Callback::Write], ..Outage::lasting(Lie::Fails) });
        assert_eq!(store.save(&league(3)), Err(Error::FlashFailed), "{scene}");
        chip.end_outage();
        spoil_header(&chip, first_page);
        assert!(load(&chip).1 == Some(scene.night.clone()), "{scene}");
    }
}

#[test]
fn a_cut_in_the_next_save_does_not_erase_the_only_sign_of_a_loss() {
    for scene in small_parts().map(Scene::young).filter(|scene| pages_of(scene).len() == 1) {
        let chip = scene.chip.restarted();
        spoil_header(&chip, pages_of(&scene)[0]);
        let mut store = Store::new(chip.clone()).unwrap();
        assert_eq!(store.load(), Ok((Loaded::Damaged, None)), "{scene}");
        let night = league(1);
        for torn in chip.cuts_during(|| store.save(&night).unwrap()) {
            assert!(is_honest(&load(&torn), &[Some(night.clone())]), "{scene}");
        }
        assert!(holds(&chip, &night), "{scene}");
    }
}
