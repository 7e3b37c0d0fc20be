//! Healthy regions for a test to start from, and damage to do to them.

use std::collections::BTreeSet;
use std::fmt;

use fastrand::Rng;
use tallykit::bowling::{Geometry, Match, Store};

use crate::chip::Chip;
use crate::outage::Callback;
use crate::{Part, holds, league, play};

/// How long the header at the start of each page is.
pub const HEADER: usize = 12;

pub struct Scene {
    name: &'static str,
    pub part: Part,
    pub chip: Chip,
    /// The last match that was saved.
    pub night: Match,
    /// The addresses of the bytes of the newest chapter, without the padding of its units.
    pub live: BTreeSet<usize>,
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a {} {}", self.name, self.part.name)
    }
}

impl Scene {
    /// A single save, on blank flash.
    pub fn new(part: Part) -> Self {
        Self::after("new", Chip::blank(part), league(1), 1)
    }

    /// A single chapter with a few records.
    pub fn young(part: Part) -> Self {
        Self::after("young", Chip::blank(part), league(1), 4)
    }

    /// A region that has been gone round, so that older matches lie on every page.
    pub fn used(part: Part) -> Self {
        let (chip, mut night) = (Chip::blank(part), league(2));
        while chip.total_erases() <= part.geometry.page_count {
            night = Self::after("", chip.clone(), night, 3).night;
        }
        Self::after("used", chip, night, 6)
    }

    /// Starts a store on `chip`, and makes this many `saves`.
    fn after(name: &'static str, chip: Chip, mut night: Match, saves: usize) -> Self {
        let (mut store, mut rng) = (Store::new(chip.clone()).unwrap(), Rng::with_seed(11));
        let calls = chip.calls_during(|| {
            for _ in 0..saves {
                play(&mut night, &mut rng);
                store.save(&night).unwrap();
            }
        });
        let part = chip.state().part;
        let (bytes, mut live) = (chip.bytes(), BTreeSet::new());
        // A write before the first erase is the sign of life, which is no part of a chapter.
        for call in calls.iter().skip_while(|call| call.callback != Callback::Erase) {
            if call.callback == Callback::Write {
                let unit = &bytes[call.address..][..call.length];
                let last = unit.iter().rposition(|&byte| byte != part.geometry.erased_byte);
                live.extend(call.address..call.address + last.map_or(0, |last| last + 1));
            }
        }
        Self { name, part, chip, night, live }
    }

    /// The other addresses: in headers, written, just after the newest chapter's bytes, and blank.
    pub fn other_bytes(&self) -> [Vec<usize>; 4] {
        let (geometry, mut kinds) = (self.part.geometry, [const { Vec::new() }; 4]);
        let mut after_live = 0;
        for (address, byte) in self.chip.bytes().into_iter().enumerate() {
            if self.live.contains(&address) {
                after_live = address + geometry.write_size as usize + 8;
            } else if address % (geometry.page_size as usize) < HEADER {
                kinds[0].push(address);
            } else if byte != geometry.erased_byte {
                kinds[1].push(address);
            } else if address < after_live {
                kinds[2].push(address);
            } else {
                kinds[3].push(address);
            }
        }
        kinds
    }
}

/// What can become of a word.
#[derive(Clone, Copy, Debug)]
pub enum Damage {
    Unreadable,
    /// Every bit is programmed.
    Programmed,
    /// Every bit has leaked away, so that it reads as blank.
    Erased,
    Rubbish,
}

impl Damage {
    pub const ALL: [Self; 4] = [Self::Unreadable, Self::Programmed, Self::Erased, Self::Rubbish];

    /// The bytes that one error-correcting code covers, or four where there is none.
    pub fn word_size(part: Part) -> usize {
        part.geometry.write_size.clamp(4, 32) as usize
    }

    /// Whether it would wipe the last thing in a page, and so leave the region just as it was before
    /// that was written. No store could notice.
    pub fn leaves_no_trace(self, chip: &Chip, address: usize) -> bool {
        let part = chip.state().part;
        let Geometry { page_size, erased_byte, .. } = part.geometry;
        let page_end = (address + 1).next_multiple_of(page_size as usize);
        let rest = address + Self::word_size(part)..page_end;
        matches!(self, Self::Erased) && chip.bytes()[rest].iter().all(|&byte| byte == erased_byte)
    }

    pub fn apply(self, chip: &Chip, address: usize) {
        let part = chip.state().part;
        let mut word = vec![part.geometry.erased_byte; Self::word_size(part)];
        match self {
            Self::Unreadable => return chip.make_unreadable(address, word.len()),
            Self::Programmed => word.fill(!part.geometry.erased_byte),
            Self::Erased => {}
            Self::Rubbish => Rng::with_seed(address as u64).fill(&mut word),
        }
        chip.overwrite(address, &word);
    }
}

/// Checks that the next save works, on a store that has loaded `found`, and the next load is whole.
#[track_caller]
pub fn assert_goes_on(chip: &Chip, store: &mut Store<Chip>, found: Option<Match>, context: &str) {
    let mut night = found.unwrap_or_else(|| league(2));
    play(&mut night, &mut Rng::with_seed(15));
    assert_eq!(store.save(&night), Ok(()), "{context}");
    assert!(holds(chip, &night), "{context}: the next save did not load whole");
}
