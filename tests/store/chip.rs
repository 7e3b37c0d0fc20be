//! Flash that loses power, tears words, and wears out. It panics if it is used against its rules.

use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use fastrand::Rng;
use tallykit::bowling::{Flash, Geometry};

use crate::Part;

#[derive(Clone)]
struct Page {
    bytes: Vec<u8>,
    /// For each unit, whether it is freshly erased.
    blank: Vec<bool>,
    /// The units that a cut left weak, each with what else it may read as.
    weak: BTreeMap<usize, Vec<u8>>,
}

/// What keeps a page from serving.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The low bit of this byte of the page is always as given.
    Stuck(usize, u8),
    FailsToErase,
    FailsToWrite,
    FailsToRead,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Callback {
    Read,
    Write,
    Erase,
}

/// A spell in which some callbacks fail and do nothing, though the flash is good.
#[derive(Clone, Debug, Default)]
pub struct Outage {
    pub callbacks: &'static [Callback],
    /// Which calls it lasts for, of any callback.
    pub calls: Range<usize>,
}

impl Outage {
    /// Each callback alone, and all of them.
    pub const KINDS: [&[Callback]; 4] = {
        use Callback::*;
        [&[Read], &[Write], &[Erase], &[Read, Write, Erase]]
    };
}

#[derive(Clone)]
pub struct State {
    pub part: Part,
    pages: Vec<Rc<Page>>,
    pub faults: BTreeMap<u32, Fault>,
    pub erases: Vec<u32>,
    pub bytes_read: usize,
    /// How many calls there have been since the last start.
    pub calls: usize,
    pub outage: Outage,
    /// Decides how weak units read until the next start.
    start: u64,
    /// Whether they read differently each time instead.
    pub weak_units_flicker: bool,
    /// Whether a torn erase may leave a unit that reads, on some starts, as if it were untouched.
    pub erases_may_look_undone: bool,
    /// If set, it gathers the chip as a cut at each unit of each write and erase would leave it.
    pub cuts: Option<Vec<Chip>>,
}

/// A handle to a chip, so that a test can look at one that a store is using.
#[derive(Clone)]
pub struct Chip(Rc<RefCell<State>>);

thread_local! {
    static STARTS: RefCell<Rng> = const { RefCell::new(Rng::with_seed(1)) };
}

impl Chip {
    /// A chip full of rubbish.
    pub fn new(part: Part) -> Self {
        let Geometry { page_size, page_count, write_size, .. } = part.geometry;
        let bytes = (0..page_size).map(|at| (at * 37) as u8).collect();
        let blank = vec![false; (page_size / write_size.max(1)) as usize];
        let page = Rc::new(Page { bytes, blank, weak: BTreeMap::new() });
        let pages = vec![page; page_count as usize];
        let (faults, erases) = (BTreeMap::new(), vec![0; page_count as usize]);
        Self::of(State {
            part,
            pages,
            faults,
            erases,
            bytes_read: 0,
            calls: 0,
            outage: Outage::default(),
            start: 0,
            weak_units_flicker: false,
            erases_may_look_undone: false,
            cuts: None,
        })
    }

    fn of(state: State) -> Self {
        Self(Rc::new(RefCell::new(state)))
    }

    pub fn state(&self) -> RefMut<'_, State> {
        self.0.borrow_mut()
    }

    /// A copy, after a start at which its weak units read in some other way.
    pub fn restarted(&self) -> Self {
        let start = STARTS.with_borrow_mut(|rng| rng.u64(..));
        Self::of(State {
            start,
            cuts: None,
            calls: 0,
            outage: Outage::default(),
            ..self.state().clone()
        })
    }

    /// A copy that a firmware with other settings sees. The region keeps its start.
    pub fn reshaped(&self, part: Part) -> Self {
        let (mut chip, old) = (Self::new(part), self.bytes());
        let Geometry { page_size, page_count, write_size, .. } = part.geometry;
        (0..page_count).for_each(|page| chip.erase(page).unwrap());
        let addresses = (0..page_size * page_count).step_by(write_size as usize);
        for (address, unit) in addresses.zip(old.chunks(write_size as usize)) {
            chip.write(address, unit).unwrap();
        }
        chip
    }

    /// Runs `work`, and returns what a cut at each point of it would have left.
    pub fn cuts_during(&self, work: impl FnOnce()) -> Vec<Chip> {
        self.state().cuts = Some(Vec::new());
        work();
        self.state().cuts.take().unwrap()
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.state().pages.iter().flat_map(|page| page.bytes.clone()).collect()
    }

    /// The pages that are written.
    pub fn pages_in_use(&self) -> BTreeSet<u32> {
        (0..)
            .zip(&self.state().erases)
            .filter(|(_, erases)| **erases > 0)
            .map(|(page, _)| page)
            .collect()
    }
}

impl State {
    fn call(&mut self, callback: Callback) -> Result<(), ()> {
        let Outage { callbacks, calls } = &self.outage;
        let fails = callbacks.contains(&callback) && calls.contains(&self.calls);
        self.calls += 1;
        self.start = self.start.wrapping_add(u64::from(self.weak_units_flicker) << 48);
        if fails { Err(()) } else { Ok(()) }
    }

    /// Sets one unit of a page, having noted how a cut in the middle of that would leave it.
    fn set(&mut self, page: u32, unit: usize, bytes: &[u8], is_erase: bool) {
        let span = unit * bytes.len()..(unit + 1) * bytes.len();
        if let Some(mut cuts) = self.cuts.take() {
            let mut cut = self.clone();
            let torn = Rc::make_mut(&mut cut.pages[page as usize]);
            let mut other = bytes.to_vec();
            if is_erase {
                torn.blank.fill(false);
                if !self.erases_may_look_undone {
                    torn.bytes[span.clone()].iter_mut().for_each(|byte| *byte ^= 0x5A);
                }
                other = torn.bytes[span.clone()].to_vec();
                torn.bytes[span.clone()].copy_from_slice(bytes);
            }
            torn.blank[unit] = false;
            torn.weak.insert(unit, other);
            cuts.push(Chip::of(cut));
            self.cuts = Some(cuts);
        }
        let page = Rc::make_mut(&mut self.pages[page as usize]);
        page.bytes[span].copy_from_slice(bytes);
        page.blank[unit] = is_erase;
        page.weak.remove(&unit);
    }
}

impl Flash for Chip {
    type Error = ();

    fn geometry(&self) -> Geometry {
        self.0.borrow().part.geometry
    }

    fn read(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), ()> {
        let (Geometry { page_size, write_size, .. }, mut state) = (self.geometry(), self.state());
        let (number, offset) = (address / page_size, (address % page_size) as usize);
        state.bytes_read += bytes.len();
        state.call(Callback::Read)?;
        let (page, fault, size) =
            (&state.pages[number as usize], state.faults.get(&number), write_size as usize);
        bytes.copy_from_slice(&page.bytes[offset..][..bytes.len()]);
        let units = offset / size..=(offset + bytes.len() - 1) / size;
        if fault == Some(&Fault::FailsToRead)
            || state.part.blank_faults && page.blank[units.clone()].contains(&true)
        {
            return Err(());
        }
        for (&unit, other) in page.weak.range(units) {
            let how = Rng::with_seed(state.start ^ (u64::from(number) << 32) ^ unit as u64).u8(..6);
            for (at, byte) in (offset..).zip(bytes.iter_mut()).filter(|(at, _)| at / size == unit) {
                match how {
                    0 => return Err(()),
                    1 => *byte = *byte & 0xAA | other[at % size] & 0x55,
                    2..5 => *byte = other[at % size],
                    _ => {}
                }
            }
        }
        if let Some(&Fault::Stuck(at, bit)) = fault
            && let Some(byte) = bytes.get_mut(at.wrapping_sub(offset))
        {
            *byte = *byte & !1 | bit;
        }
        Ok(())
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), ()> {
        let (Geometry { page_size, write_size, .. }, mut state) = (self.geometry(), self.state());
        assert_eq!(
            (address % write_size, bytes.len()),
            (0, write_size as usize),
            "not a whole unit"
        );
        let (page, unit) = (address / page_size, (address % page_size / write_size) as usize);
        assert!(state.pages[page as usize].blank[unit], "written twice between erases");
        state.call(Callback::Write)?;
        // A write that reports a failure may have worked all the same.
        state.set(page, unit, bytes, false);
        (state.faults.get(&page) != Some(&Fault::FailsToWrite)).then_some(()).ok_or(())
    }

    fn erase(&mut self, page: u32) -> Result<(), ()> {
        let (Geometry { page_size, write_size, erased_byte, .. }, mut state) =
            (self.geometry(), self.state());
        state.call(Callback::Erase)?;
        if state.faults.get(&page) == Some(&Fault::FailsToErase) {
            return Err(());
        }
        state.erases[page as usize] += 1;
        let (units, erased) =
            ((page_size / write_size) as usize, vec![erased_byte; write_size as usize]);
        // Every other erase runs from the page's end.
        let backwards = state.erases[page as usize] % 2 == 0;
        (0..units).for_each(|unit| {
            state.set(page, if backwards { units - 1 - unit } else { unit }, &erased, true)
        });
        Ok(())
    }
}
