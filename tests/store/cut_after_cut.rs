//! The power fails again and again, each time where it leaves the most doubt.

use fastrand::Rng;
use tallykit::bowling::{Loaded, Store};

use crate::chip::Chip;
use crate::sample::scaled;
use crate::{PARTS, Part, RP2040, is_honest, league, load, play};

#[derive(Debug, Default)]
struct Tally {
    starts: usize,
    /// The starts that warned, and had lost a save.
    losses: usize,
    /// The starts that gave up, since a unit never read the same way twice.
    failed_loads: usize,
    good_saves: usize,
    /// The loads that warned straight after a good save.
    needless_warnings: usize,
}

/// No start may lose a save in silence.
fn cut_again_and_again(part: Part, erases_may_look_undone: bool, flickers: bool) -> Tally {
    let (mut chip, mut allowed, mut rng) = (Chip::new(part), vec![None], Rng::with_seed(3));
    chip.state().erases_may_look_undone = erases_may_look_undone;
    chip.state().weak_units_flicker = flickers;
    // A page of many units has many cuts to copy.
    let units = part.geometry.page_size / part.geometry.write_size;
    let starts = scaled(if units > 1024 { 20 } else { 400 });
    let mut tally = Tally { starts, ..Tally::default() };
    for start in 0..starts {
        let context = format!("{} pages of {}, start {start}", part.geometry.page_count, part.name);
        chip = chip.restarted();
        let mut store = Store::new(chip.clone()).unwrap();
        let Ok(loaded) = store.load() else {
            assert!(flickers, "{context}: the load failed");
            tally.failed_loads += 1;
            continue;
        };
        assert!(is_honest(&loaded, &allowed), "{context}: a silent loss");
        tally.losses += usize::from(!allowed.contains(&loaded.1));

        let mut night = loaded.1.unwrap_or_else(|| league(2));
        for _ in 0..rng.usize(..8).saturating_sub(5) {
            play(&mut night, &mut rng);
            store.save(&night).expect(&context);
            allowed = vec![Some(night.clone())];
            let (loaded, found) = load(&chip);
            assert!(allowed.contains(&found), "{context}: a good save did not load");
            tally.good_saves += 1;
            tally.needless_warnings += usize::from(loaded != Loaded::Whole);
        }
        play(&mut night, &mut rng);
        let torn = chip.cuts_during(|| store.save(&night).expect(&context));
        chip = aim(&torn, &mut rng).clone();
        allowed.push(Some(night));
    }
    println!("{} pages of {}: {tally:?}", part.geometry.page_count, part.name);
    tally
}

/// Picks a cut. What decides is at the ends of each erase, and of each run of writes.
fn aim<'a>(torn: &'a [Chip], rng: &mut Rng) -> &'a Chip {
    let mut edges = vec![0, torn.len() - 1];
    for at in 2..torn.len() {
        let writes = |back: usize| torn[at - back].state().writes;
        if (writes(0) == writes(1)) != (writes(1) == writes(2)) {
            edges.push(at - 1);
        }
    }
    let at = match rng.u8(..4) {
        0 => rng.usize(..torn.len()),
        1 => 0,
        _ => (rng.choice(edges).unwrap() + 1).saturating_sub(rng.usize(..4)),
    };
    &torn[at.min(torn.len() - 1)]
}

/// The manual's regions, and the smallest of each part.
fn regions() -> Vec<Part> {
    // With a third place, chapters that were given up outlast the next save.
    let mut regions = vec![RP2040.with_pages(3)];
    for part in PARTS {
        regions.push(part);
        if !part.is_smallest() {
            regions.push(part.smallest());
        }
    }
    regions
}

#[test]
fn plain_cuts_lose_nothing_if_there_is_room() {
    for part in regions() {
        let tally = cut_again_and_again(part, false, false);
        // In the smallest region, a save may have to erase the only other copy of the last.
        assert!(tally.losses == 0 || part.is_smallest(), "{}: {tally:?}", part.name);
        assert_is_rare(&tally);
    }
}

#[test]
fn weak_units_that_flicker_lose_nothing_in_silence() {
    for part in regions() {
        assert_is_rare(&cut_again_and_again(part, false, true));
    }
}

#[test]
fn erases_that_look_undone_lose_nothing_in_silence() {
    for part in regions() {
        assert_is_rare(&cut_again_and_again(part, true, false));
    }
}

#[test]
fn both_together_lose_nothing_in_silence() {
    for part in regions() {
        assert_is_rare(&cut_again_and_again(part, true, true));
    }
}

/// A store that always warned would keep its promise, and be of no use.
#[track_caller]
fn assert_is_rare(tally: &Tally) {
    assert!(tally.losses <= tally.starts.div_ceil(100), "{tally:?}");
    assert!(tally.failed_loads <= tally.starts.div_ceil(100), "{tally:?}");
    // A header that a cut tore may read as good during a save, and as damaged at the next start.
    assert!(tally.needless_warnings <= tally.good_saves.div_ceil(20), "{tally:?}");
}
