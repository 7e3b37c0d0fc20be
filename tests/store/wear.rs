//! How long flash lasts, and what happens when it does not.

use fastrand::Rng;
use tallykit::bowling::{Match, Store};

use crate::chip::Chip;
use crate::scene::HEADER;
use crate::{NRF51, PARTS, Part, STM32G0, holds, keep_eight_games, league, play};

/// Ten bowlers on a pair, in a series long enough that the match keeps eight games.
fn balls_for_each_erase(part: Part) -> u32 {
    let (chip, mut night, mut rng) = (Chip::blank(part), league(10), Rng::with_seed(4));
    keep_eight_games(&mut night);
    let (mut store, mut balls, laps) = (Store::new(chip.clone()).unwrap(), 0, 20);
    while chip.state().erases[0] <= laps {
        balls += u32::from(play(&mut night, &mut rng));
        store.save(&night).unwrap();
    }
    assert!(
        chip.state().erases.iter().all(|erases| (laps..=laps + 1).contains(erases)),
        "uneven wear"
    );
    assert!(holds(&chip, &night));
    balls / laps
}

#[test]
fn each_part_lasts_as_long_as_the_manual_says() {
    /// A pair with two leagues a day, each of 30 games of 17 balls.
    const BALLS_A_YEAR: u64 = 2 * 30 * 17 * 365;
    assert!(balls_for_each_erase(STM32G0) >= 400);
    let rows = PARTS.map(|part| {
        let manual = include_str!("../../docs/firmware.md");
        let row =
            manual.lines().rfind(|line| line.starts_with(&format!("| {} |", part.name))).unwrap();
        let cells: Vec<_> = row.split('|').map(|cell| cell.replace([',', ' '], "")).collect();
        let [pages, cycles, said_balls, said_years] =
            [2, 3, 4, 5].map(|cell| cells[cell].parse::<u64>().unwrap());
        let balls = u64::from(balls_for_each_erase(part));
        (
            (part.name, pages, said_balls, said_years),
            (part.name, part.geometry.page_count.into(), balls, balls * cycles / BALLS_A_YEAR),
        )
    });
    assert_eq!(rows.map(|row| row.0), rows.map(|row| row.1));
}

#[test]
fn an_ordinary_save_reads_only_its_own_record_and_the_bytes_after_it() {
    for part in PARTS {
        let (chip, mut night) = (Chip::blank(part), league(2));
        let mut store = Store::new(chip.clone()).unwrap();
        store.save(&night).unwrap();
        play(&mut night, &mut Rng::with_seed(5));
        chip.state().bytes_read = 0;
        store.save(&night).unwrap();
        // Where each record takes a page, it reads that page's header and two other starts too.
        assert_eq!(chip.state().bytes_read, if part.name == "LPC55" { 8 + 3 * 12 } else { 16 });
        assert!(
            chip.cuts_during(|| store.save(&night).unwrap()).is_empty(),
            "it saved the same again"
        );
    }
}

#[test]
fn any_match_is_saved_and_not_only_the_next() {
    let (chip, mut rng) = (Chip::new(NRF51), Rng::with_seed(6));
    let (mut store, mut nights) = (Store::new(chip.clone()).unwrap(), vec![league(2)]);
    for round in 0..300 {
        let mut night =
            if rng.bool() { nights.last() } else { rng.choice(&nights) }.unwrap().clone();
        (0..rng.u8(..3)).for_each(|_| _ = play(&mut night, &mut rng));
        let saved =
            if round % 20 > 17 { Match::new(1 + round % 2).unwrap() } else { night.clone() };
        store.save(&saved).unwrap();
        assert!(holds(&chip, &saved));
        nights.push(night);
    }
}

#[test]
fn brown_outs_that_cut_every_first_save_spread_their_erases() {
    for (part, saves) in [(NRF51, 0), (NRF51, 1), (NRF51, 40), (STM32G0, 40), (crate::RP2040, 1)] {
        let (mut chip, mut night, mut rng) = (Chip::new(part), league(10), Rng::with_seed(9));
        let (mut store, mut saved) = (Store::new(chip.clone()).unwrap(), None);
        for _ in 0..saves {
            play(&mut night, &mut rng);
            store.save(&night).unwrap();
            saved = Some(night.clone());
        }
        play(&mut night, &mut rng);
        for _ in 0..120 {
            chip = chip.restarted();
            let mut store = Store::new(chip.clone()).unwrap();
            assert_eq!(store.load().unwrap().1, saved);
            let torn = chip.cuts_during(|| store.save(&night).unwrap());
            // The cut comes just after the first header.
            let writes = HEADER.div_ceil(part.geometry.write_size as usize) + 1;
            chip = torn.into_iter().find(|torn| torn.state().writes == writes).unwrap();
        }
        let most = *chip.state().erases.iter().max().unwrap();
        // A page may also have been erased for the first saves, and for a guard.
        assert!(most <= 2 + 120 / (part.geometry.page_count - 1), "{}: {most}", part.name);
    }
}

/// Saves until the region has been gone round many times, with a restart after every few saves.
/// Returns how often each page was erased.
fn erases_with_restarts(part: Part, saves_at_most: usize, has_cuts: bool) -> Vec<u32> {
    let (mut chip, mut rng) = (Chip::blank(part), Rng::with_seed(14));
    while chip.total_erases() < 24 * part.geometry.page_count {
        chip = chip.restarted();
        let mut store = Store::new(chip.clone()).unwrap();
        let mut night = store.load().unwrap().1.unwrap_or_else(|| league(2));
        for _ in 0..rng.usize(1..=saves_at_most) {
            play(&mut night, &mut rng);
            store.save(&night).unwrap();
        }
        if has_cuts {
            // Half of the cuts are in a snapshot.
            for _ in 0..rng.usize(1..=2) {
                play(&mut night, &mut rng);
            }
            let torn = chip.cuts_during(|| store.save(&night).unwrap());
            chip = rng.choice(torn).unwrap();
        }
    }
    chip.state().erases.clone()
}

#[test]
fn restarts_keep_wear_even() {
    for part in PARTS {
        for saves_at_most in [1, 30] {
            let erases = erases_with_restarts(part, saves_at_most, false);
            let (least, most) = (erases.iter().min().unwrap(), erases.iter().max().unwrap());
            assert!(most - least <= 1, "{}: {erases:?}", part.name);
        }
    }
}

#[test]
fn cuts_keep_wear_even() {
    for part in PARTS {
        let erases = erases_with_restarts(part, 6, true);
        // The mean is 24, and where the cuts fall is a matter of chance.
        assert!(erases.iter().all(|&erases| erases <= 36), "{}: {erases:?}", part.name);
    }
}
