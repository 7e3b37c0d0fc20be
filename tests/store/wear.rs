//! How long flash lasts, and what happens when it does not.

use fastrand::Rng;
use tallykit::bowling::{Error, Event, Match, Store};

use crate::chip::{Chip, Fault};
use crate::{NRF51, PARTS, Part, STM32G0, STM32L0, league, play, resumed};

/// Ten bowlers on a pair, in a series long enough that the match keeps eight games.
fn balls_for_each_erase(part: Part) -> u32 {
    let (chip, mut night, mut rng) = (Chip::new(part), league(10), Rng::with_seed(4));
    (0..8).for_each(|_| night.apply(Event::NextGame).unwrap());
    let (mut store, mut balls, laps) = (Store::new(chip.clone()).unwrap(), 0, 20);
    while chip.state().erases[0] <= laps {
        balls += u32::from(play(&mut night, &mut rng));
        store.save(&night).unwrap();
    }
    assert!(
        chip.state().erases.iter().all(|erases| (laps..=laps + 1).contains(erases)),
        "uneven wear"
    );
    assert_eq!(resumed(&chip), Some(night));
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
fn an_ordinary_save_reads_only_its_own_record() {
    for part in PARTS {
        let (chip, mut night) = (Chip::new(part), league(2));
        let mut store = Store::new(chip.clone()).unwrap();
        store.save(&night).unwrap();
        play(&mut night, &mut Rng::with_seed(5));
        chip.state().bytes_read = 0;
        store.save(&night).unwrap();
        // Where each record takes a page, it has that page's header too.
        assert_eq!(chip.state().bytes_read, if part.name == "LPC55" { 20 } else { 8 });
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
        assert_eq!(resumed(&chip), Some(saved));
        nights.push(night);
    }
}

#[test]
fn it_steps_past_any_bad_page() {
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
            for event in 0..2000 {
                play(&mut night, &mut rng);
                store.save(&night).unwrap_or_else(|_| panic!("{} gave up at {fault:?}", part.name));
                assert!(
                    event % 41 > 0 || resumed(&chip).as_ref() == Some(&night),
                    "{} {fault:?}",
                    part.name
                );
            }
        }
    }
}

#[test]
fn when_no_page_will_serve_it_says_so_and_keeps_the_last_save() {
    let (chip, mut night, mut rng) = (Chip::new(STM32G0), league(2), Rng::with_seed(8));
    let mut store = Store::new(chip.clone()).unwrap();
    store.save(&night).unwrap();
    assert_eq!(chip.pages_in_use(), [0].into());
    chip.state().faults = (1..4).map(|page| (page, Fault::Stuck(0, 1))).collect();
    let mut last = night.clone();
    while store.save(&night).is_ok() {
        last = night.clone();
        play(&mut night, &mut rng);
    }
    play(&mut night, &mut rng);
    assert_eq!((store.save(&night), resumed(&chip)), (Err(Error::FlashFailed), Some(last)));

    chip.state().faults.remove(&2);
    assert_eq!((store.save(&night), resumed(&chip)), (Ok(()), Some(night)));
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
            assert_eq!(store.load().unwrap(), saved);
            let torn = chip.cuts_during(|| store.save(&night).unwrap());
            chip = torn[torn.len() - 3].clone();
        }
        let most = *chip.state().erases.iter().max().unwrap();
        assert!(most <= 1 + 120 / (part.geometry.page_count - 1), "{}: {most}", part.name);
    }
}
