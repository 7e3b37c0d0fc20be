//! The store, on simulated flash. Every random test is seeded.
//!
//! The longest sweeps take a sample. Set `TALLYKIT_SWEEP=20` for one that is 20 times as large.

mod bad_bits;
mod bad_pages;
mod bad_words;
mod chip;
mod cut_after_cut;
mod cuts;
mod dead_chip;
mod first_use;
#[path = "../bowling/fixtures.rs"]
#[expect(dead_code, reason = "other tests use the rest")]
mod fixtures;
mod format;
mod lies;
mod mixed_faults;
#[cfg(feature = "embedded-storage")]
mod nor_flash;
mod outage;
mod poor_drivers;
mod reshaped;
mod sample;
mod scene;
mod traces;
mod wear;

use fastrand::Rng;
use tallykit::bowling::{Ball, Event, Geometry, Loaded, Match, Pins, Rules, Store};

use crate::chip::Chip;

/// A kind of flash, and a region of it. `docs/firmware.md` has the sources.
#[derive(Clone, Copy, Debug)]
struct Part {
    name: &'static str,
    geometry: Geometry,
}

const fn part(
    name: &'static str,
    [page_size, page_count, write_size]: [u32; 3],
    erased_byte: u8,
) -> Part {
    Part { name, geometry: Geometry { page_size, page_count, write_size, erased_byte } }
}

const NRF51: Part = part("nRF51", [1024, 8, 4], 0xFF);
const STM32G0: Part = part("STM32G0", [2048, 4, 8], 0xFF);
const STM32F7: Part = part("STM32F7", [262_144, 2, 4], 0xFF);
const STM32H7: Part = part("STM32H7", [131_072, 2, 32], 0xFF);
const STM32L0: Part = part("STM32L0", [128, 64, 4], 0);
const LPC55: Part = part("LPC55", [512, 128, 512], 0);
const RP2040: Part = part("RP2040", [4096, 16, 256], 0xFF);
const SPI_NOR: Part = part("SPI NOR", [4096, 4, 1], 0xFF);
const PARTS: [Part; 8] = [NRF51, STM32G0, STM32F7, STM32H7, STM32L0, LPC55, RP2040, SPI_NOR];

impl Part {
    fn with_pages(self, page_count: u32) -> Self {
        Self { geometry: Geometry { page_count, ..self.geometry }, ..self }
    }

    /// Whether its pages are so large that a load takes long, and a sweep must be short.
    fn is_large(self) -> bool {
        self.geometry.page_size > 4096
    }

    fn is_smallest(self) -> bool {
        self.smallest().geometry == self.geometry
    }

    /// The smallest region that a store takes.
    fn smallest(self) -> Self {
        (1..)
            .map(|pages| self.with_pages(pages))
            .find(|&part| Store::new(Chip::new(part)).is_ok())
            .unwrap()
    }
}

/// Bowlers with the longest names, on a pair.
fn league(bowlers: usize) -> Match {
    let mut night = Match::new(2).unwrap();
    for seat in (0..bowlers).map(|bowler| bowler % 2 * 8 + bowler / 2) {
        let name = "twenty-four bytes long..";
        night.apply(Event::Join { seat, name, rules: Rules::TEN_PIN, handicap: 30 }).unwrap();
    }
    night
}

/// Ends eight games of one ball each, so that the match keeps as many games as it can.
fn keep_eight_games(night: &mut Match) {
    for _ in 0..8 {
        night.apply(Event::Ball { lane: 0, ball: Ball::Count(0) }).unwrap();
        night.apply(Event::NextGame).unwrap();
    }
}

/// Bowls a ball, or starts the next game. Returns whether it was a ball.
fn play(night: &mut Match, rng: &mut Rng) -> bool {
    let due = (0..night.lanes()).filter_map(|lane| Some((lane, night.next_ball(lane).unwrap()?)));
    let event = rng.choice(due.collect::<Vec<_>>()).map_or(Event::NextGame, |(lane, next)| {
        let left = next.standing.unwrap().mask() & rng.u16(..) & rng.u16(..) & rng.u16(..);
        Event::Ball { lane, ball: Ball::Standing(Pins::from_mask(left).unwrap()) }
    });
    night.apply(event).unwrap();
    event != Event::NextGame
}

/// What firmware finds after a start.
#[track_caller]
fn load(chip: &Chip) -> (Loaded, Option<Match>) {
    Store::new(chip.restarted()).unwrap().load().unwrap()
}

/// Whether a start finds `night`, with no warning.
#[track_caller]
fn holds(chip: &Chip, night: &Match) -> bool {
    let (loaded, found) = load(chip);
    loaded == Loaded::Whole && found.as_ref() == Some(night)
}

/// Whether a load has kept the store's promise: it warned, or it found one of the `allowed` matches.
/// Those are the last that was acknowledged, or `None` if none was, and any that were tried since.
fn is_honest((loaded, found): &(Loaded, Option<Match>), allowed: &[Option<Match>]) -> bool {
    assert_eq!(loaded.has_match(), found.is_some());
    matches!(loaded, Loaded::Recovered | Loaded::Damaged) || allowed.contains(found)
}
