//! Scores a league night on a micro:bit, and keeps it in flash through resets.
//!
//! `cargo run --release` in this folder runs it on QEMU, and Ctrl-C quits. It prints through
//! semihosting, so a real board would need a debugger attached.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod flash;
mod lanes;

use core::ops::Range;

use cortex_m::peripheral::SCB;
use cortex_m_semihosting::{debug, hprintln};
use embassy_nrf::nvmc::Nvmc;
use embedded_storage::nor_flash::NorFlash;
use tallykit::bowling::{Error, Flash, Loaded, Match, NorFlashRegion, Store};

/// Six pages, the fewest that a store takes on this part. `memory.x` keeps the program out of them.
const REGION: Range<u32> = 122 * 1024..128 * 1024;

/// The board resets itself this often, to show that nothing is lost.
const EVENTS_BETWEEN_RESETS: u32 = 250;

#[cortex_m_rt::entry]
fn main() -> ! {
    let board = embassy_nrf::init(Default::default());
    let flash = flash::Nrf51Flash(Nvmc::new(board.NVMC));
    if let Err(error) = keep_score(flash) {
        hprintln!("Error: {}", error);
        debug::exit(debug::EXIT_FAILURE);
    }
    loop {
        cortex_m::asm::wfi();
    }
}

fn keep_score(flash: impl NorFlash) -> Result<(), Error> {
    let mut store = Store::new(NorFlashRegion::new(flash, REGION)?)?;

    // A match takes about 3 KiB, so make one and fill it in place.
    let mut night = Match::default();
    resume(&mut store, &mut night)?;

    let mut events = 0;
    while let Some(event) = lanes::next_event(&night)? {
        night.apply(event)?;
        if let Err(warning) = store.save(&night) {
            hprintln!("Warning: {}", warning); // Scoring goes on, and the next save tries again.
            if warning == Error::NotLoaded {
                // The flash woke late, and holds a match after all.
                resume(&mut store, &mut night)?;
            }
        }

        events += 1;
        if events == EVENTS_BETWEEN_RESETS {
            show_progress("Resetting", &night)?;
            SCB::sys_reset();
        }
    }
    show_results(&night)
}

/// Loads the saved match or starts a new one, and tells the operator if anything may be lost.
fn resume(store: &mut Store<impl Flash>, night: &mut Match) -> Result<(), Error> {
    let loaded = store.load_into(night)?;
    match loaded {
        Loaded::Whole | Loaded::NoRecord => {}
        Loaded::Recovered => hprintln!("Warning: check the scores, for the latest may be missing"),
        Loaded::Damaged => hprintln!("Warning: the saved match is lost"),
    }
    if loaded.has_match() {
        return show_progress("Resumed", night);
    }
    hprintln!("A new night, on two lanes");
    night.reset(2)
}

fn show_progress(title: &str, night: &Match) -> Result<(), Error> {
    hprintln!("{} in game {}", title, night.game_number());
    for lane in 0..night.lanes() {
        if let (Some(seat), Some(next)) = (night.turn(lane)?, night.next_ball(lane)?) {
            let name = night.bowler(seat)?.name;
            hprintln!("  Lane {}: {}, frame {}, ball {}", lane, name, next.frame, next.ball);
        }
    }
    Ok(())
}

fn show_results(night: &Match) -> Result<(), Error> {
    for game in 1..=night.game_number() {
        let (home, away) = (night.team_recap(0, game)?, night.team_recap(1, game)?);
        hprintln!("Game {}: {} to {}", game, home.with_handicap, away.with_handicap);
    }
    let (home, away) = (night.team_recap(0, Match::SERIES)?, night.team_recap(1, Match::SERIES)?);
    hprintln!("Series: {} to {}", home.with_handicap, away.with_handicap);
    Ok(())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    hprintln!("Panic");
    loop {
        debug::exit(debug::EXIT_FAILURE);
    }
}
