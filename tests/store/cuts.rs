//! Power cuts, in every unit of writes and erases, and again in the save after that.

use fastrand::Rng;
use tallykit::bowling::{Loaded, Match, Store};

use crate::chip::{Chip, Fault};
use crate::{holds, league, load, play};

/// Starts `chip`, which must resume with one of the `allowed` matches, and saves one more event. With
/// cuts to spare, it is cut somewhere in that too.
fn recover(chip: &Chip, allowed: &[Option<Match>], cuts: u32, rng: &mut Rng) {
    let chip = chip.restarted();
    let mut store = Store::new(chip.clone()).unwrap();
    let (_, loaded) = store.load().unwrap();
    assert!(allowed.contains(&loaded), "it resumed with another match, or with none");

    let mut night = loaded.unwrap_or_else(|| league(2));
    play(&mut night, rng);
    let mut save = |night: &Match| store.save(night).unwrap();
    if cuts > 0 {
        let torn = chip.cuts_during(|| save(&night));
        let allowed = [allowed, &[Some(night.clone())]].concat();
        // What decides is in the first unit that is erased, and the last few that are written.
        for at in [0, rng.usize(..torn.len()), torn.len() - 1 - rng.usize(..torn.len().min(4))] {
            recover(&torn[at], &allowed, cuts - 1, rng);
        }
    } else {
        save(&night);
    }
    for _ in 0..2 {
        assert!(holds(&chip, &night), "what was saved after a cut is lost");
    }
}

/// Cuts saves at every unit, until it has gone round the region once and a half.
fn cut_everywhere(chip: &Chip, restart_every: usize) {
    let (mut rng, mut night, mut saved) = (Rng::with_seed(2), league(2), None);
    let (mut store, mut count) = (Store::new(chip.clone()).unwrap(), 0);
    let laps =
        || chip.state().erases.iter().filter(|&&erases| erases > 0).map(|&erases| erases * 2).max();
    for event in (0..).take_while(|&event| event < 12 || laps() < Some(4)) {
        if event % restart_every == restart_every - 1 {
            store = Store::new(chip.clone()).unwrap();
        }
        play(&mut night, &mut rng);
        let (allowed, erases) = ([saved, Some(night.clone())], chip.state().erases.clone());
        let writes = chip.state().writes;
        let torn = chip.cuts_during(|| store.save(&night).unwrap());
        let is_plain = chip.state().erases == erases && event % 16 > 0;
        for (at, torn) in
            torn.iter().enumerate().rev().enumerate().map(|(back, (at, torn))| (at.min(back), torn))
        {
            let (loaded, found) = load(torn);
            assert!(allowed.contains(&found), "it resumed with another match, or with none");
            // Until one unit is whole, the save may have left no trace.
            let has_left_a_trace =
                torn.state().writes > writes + 1 && torn.state().faults.is_empty();
            let is_unnoticed = loaded == Loaded::Whole && found == allowed[0];
            assert!(!(has_left_a_trace && is_unnoticed), "an interrupted save drew no warning");
            if !is_plain && (at < 3 || rng.u32(..100) == 0) {
                recover(
                    torn,
                    &allowed,
                    if count < 3000 || rng.u8(..8) == 0 { 1 } else { 0 },
                    &mut rng,
                );
            }
            count += 1;
        }
        saved = Some(night.clone());
    }
    assert!(count > 2 * chip.state().erases.len(), "only {count} cuts");
}

macro_rules! on_each_part {
    ($($name:ident: $part:ident, $restart_every:literal;)*) => {$(
        #[test]
        fn $name() {
            cut_everywhere(&Chip::new(crate::$part.smallest()), $restart_every);
        }
    )*};
}

on_each_part! {
    nrf51: NRF51, 400;
    stm32g0: STM32G0, 600;
    stm32f7: STM32F7, 5;
    stm32h7: STM32H7, 5;
    stm32l0: STM32L0, 400;
    lpc55: LPC55, 9;
    rp2040: RP2040, 20;
    spi_nor: SPI_NOR, 6;
}

#[test]
fn with_sizes_that_are_no_power_of_two() {
    cut_everywhere(&Chip::new(crate::part("odd", [264, 0, 33], 0xFF).smallest()), 50);
}

#[test]
fn with_stuck_bits_and_bad_pages() {
    let chip = Chip::new(crate::STM32G0.with_pages(9));
    chip.state().faults = [
        (0, Fault::Stuck(60, 1)),
        (2, Fault::FailsToWrite),
        (3, Fault::Stuck(900, 0)),
        (5, Fault::FailsToErase),
    ]
    .into();
    cut_everywhere(&chip, 100);
}
