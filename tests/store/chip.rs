//! Flash that loses power, tears words, wears out and lies. It panics if it is used against its rules.

use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use fastrand::Rng;
use tallykit::bowling::{Flash, Geometry};

use crate::Part;
use crate::outage::{Call, Callback, Lie, Outage};

#[derive(Clone)]
struct Page {
    bytes: Vec<u8>,
    /// For each unit, whether it is freshly erased.
    blank: Vec<bool>,
    /// The units that a cut left weak, each with what else it may read as.
    weak: BTreeMap<usize, Vec<u8>>,
    /// The offsets that fail any read, until the next erase.
    unreadable: BTreeSet<usize>,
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

#[derive(Clone)]
pub struct State {
    pub part: Part,
    pages: Vec<Rc<Page>>,
    pub faults: BTreeMap<u32, Fault>,
    pub erases: Vec<u32>,
    pub bytes_read: usize,
    /// How many calls there have been since the last start.
    pub calls: usize,
    /// How many of them were writes.
    pub writes: usize,
    /// If set, it gathers each call.
    log: Option<Vec<Call>>,
    pub outage: Outage,
    /// Once it has, a store cannot know which units are erased.
    has_lied: bool,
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
        let page: Vec<u8> = (0..part.geometry.page_size).map(|at| (at * 37) as u8).collect();
        Self::holding(part, &page.repeat(part.geometry.page_count as usize))
    }

    /// A chip as it leaves the factory.
    pub fn blank(part: Part) -> Self {
        Self::holding(part, &[])
    }

    /// A chip that starts with `image`, and is blank after that.
    pub fn holding(part: Part, image: &[u8]) -> Self {
        let Geometry { page_size, page_count, write_size, erased_byte } = part.geometry;
        let (mut pages, mut image) = (Vec::new(), image.chunks(page_size as usize));
        for _ in 0..page_count {
            let mut bytes = image.next().unwrap_or_default().to_vec();
            let mut blank = vec![false; bytes.len().div_ceil(write_size.max(1) as usize)];
            bytes.resize(page_size as usize, erased_byte);
            blank.resize((page_size / write_size.max(1)) as usize, true);
            let (weak, unreadable) = (BTreeMap::new(), BTreeSet::new());
            pages.push(Rc::new(Page { bytes, blank, weak, unreadable }));
        }
        let (faults, erases) = (BTreeMap::new(), vec![0; page_count as usize]);
        Self::of(State {
            part,
            pages,
            faults,
            erases,
            bytes_read: 0,
            calls: 0,
            writes: 0,
            log: None,
            has_lied: false,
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
            writes: 0,
            outage: Outage::default(),
            ..self.state().clone()
        })
    }

    /// A copy that a firmware with other settings sees. The region keeps its start.
    pub fn reshaped(&self, part: Part) -> Self {
        Self::holding(part, &self.bytes())
    }

    /// Runs `work`, and returns what a cut at each point of it would have left.
    pub fn cuts_during(&self, work: impl FnOnce()) -> Vec<Chip> {
        self.state().cuts = Some(Vec::new());
        work();
        self.state().cuts.take().unwrap()
    }

    /// Runs `work`, and returns the calls that it made.
    pub fn calls_during(&self, work: impl FnOnce()) -> Vec<Call> {
        self.state().log = Some(Vec::new());
        work();
        self.state().log.take().unwrap()
    }

    /// Begins `outage`, whose calls are counted from now.
    pub fn begin(&self, outage: &Outage) {
        let mut state = self.state();
        (state.calls, state.outage) = (0, outage.clone());
    }

    pub fn end_outage(&self) {
        self.state().outage = Outage::default();
    }

    /// Changes the bytes at `address` behind the store's back.
    pub fn overwrite(&self, address: usize, bytes: &[u8]) {
        let mut state = self.state();
        let (page, offset) = state.page_at(address);
        page.bytes[offset..][..bytes.len()].copy_from_slice(bytes);
    }

    pub fn flip(&self, address: usize, bit: usize) {
        let mut state = self.state();
        let (page, offset) = state.page_at(address);
        page.bytes[offset] ^= 1 << bit;
    }

    /// Fails each read that touches these bytes, as an ECC fault does, until their page is erased.
    pub fn make_unreadable(&self, address: usize, length: usize) {
        let mut state = self.state();
        let (page, offset) = state.page_at(address);
        page.unreadable.extend(offset..offset + length);
    }

    pub fn total_erases(&self) -> u32 {
        self.state().erases.iter().sum()
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for page in &self.state().pages {
            bytes.extend_from_slice(&page.bytes);
        }
        bytes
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
    fn page_at(&mut self, address: usize) -> (&mut Page, usize) {
        let size = self.part.geometry.page_size as usize;
        (Rc::make_mut(&mut self.pages[address / size]), address % size)
    }

    /// Counts a call, and returns how it is to lie.
    fn call(&mut self, callback: Callback, address: u32, length: usize) -> Result<Option<Lie>, ()> {
        if let Some(log) = &mut self.log {
            log.push(Call { callback, address: address as usize, length });
        }
        let lie = self.outage.lie_of(callback, self.calls);
        self.calls += 1;
        self.start = self.start.wrapping_add(u64::from(self.weak_units_flicker) << 48);
        if lie == Some(Lie::Fails) {
            return Err(());
        }
        self.has_lied |= lie.is_some();
        Ok(lie)
    }

    /// Flips a bit that changes from call to call.
    fn flip_a_bit(&self, bytes: &mut [u8]) {
        let bit = Rng::with_seed((self.calls + self.outage.calls.start * 977) as u64)
            .usize(..8 * bytes.len());
        bytes[bit / 8] ^= 1 << (bit % 8);
    }

    /// Whether this is the one write that comes before any erase, to give a region a sign of life.
    fn is_marker(&self, address: u32, bytes: &[u8]) -> bool {
        let Geometry { page_size, page_count, erased_byte, .. } = self.part.geometry;
        address.is_multiple_of(page_size)
            && address / page_size >= page_count - 2
            && bytes[0] == b'T'
            && bytes[1..].iter().all(|&byte| byte == erased_byte)
    }

    /// Sets one unit of a page, having noted how a cut in the middle of that would leave it.
    fn set(&mut self, page: u32, unit: usize, bytes: &[u8], is_erase: bool) {
        let span = unit * bytes.len()..(unit + 1) * bytes.len();
        // Each cut copies its page, so a large one is cut at only some of the units of an erase.
        let (units, is_large) = (self.pages[0].blank.len(), self.part.is_large());
        let is_passed_over = is_erase && is_large && unit % (units / 8) > 1 && unit < units - 2;
        if let Some(mut cuts) = self.cuts.take_if(|_| !is_passed_over) {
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
        let lie = state.call(Callback::Read, address, bytes.len())?;
        if let Some(Lie::Silent(byte)) = lie {
            bytes.fill(byte);
            return Ok(());
        }
        let (page, fault, size) =
            (&state.pages[number as usize], state.faults.get(&number), write_size as usize);
        bytes.copy_from_slice(&page.bytes[offset..][..bytes.len()]);
        let units = offset / size..=(offset + bytes.len() - 1) / size;
        if fault == Some(&Fault::FailsToRead)
            || page.unreadable.range(offset..offset + bytes.len()).next().is_some()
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
        if lie == Some(Lie::FlipsABit) {
            state.flip_a_bit(bytes);
        }
        Ok(())
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), ()> {
        let (Geometry { page_size, write_size, erased_byte, .. }, mut state) =
            (self.geometry(), self.state());
        assert_eq!(
            (address % write_size, bytes.len()),
            (0, write_size as usize),
            "not a whole unit"
        );
        let (page, unit) = (address / page_size, (address % page_size / write_size) as usize);
        let is_blank = state.pages[page as usize].blank[unit];
        assert!(
            is_blank || state.has_lied || state.is_marker(address, bytes),
            "written twice between erases"
        );
        state.writes += 1;
        let mut bytes = bytes.to_vec();
        match state.call(Callback::Write, address, bytes.len())? {
            Some(Lie::FlipsABit) => state.flip_a_bit(&mut bytes),
            Some(_) => return Ok(()),
            None => {}
        }
        // A write only programs bits. It cannot erase them.
        let before = &state.pages[page as usize].bytes[unit * bytes.len()..];
        for (byte, &old) in bytes.iter_mut().zip(before) {
            *byte = if erased_byte == 0 { *byte | old } else { *byte & old };
        }
        // A write that reports a failure may have worked all the same.
        state.set(page, unit, &bytes, false);
        (state.faults.get(&page) != Some(&Fault::FailsToWrite)).then_some(()).ok_or(())
    }

    fn erase(&mut self, page: u32) -> Result<(), ()> {
        let (Geometry { page_size, write_size, erased_byte, .. }, mut state) =
            (self.geometry(), self.state());
        let lie = state.call(Callback::Erase, page * page_size, page_size as usize)?;
        if let Some(Lie::Silent(_)) = lie {
            return Ok(());
        }
        if state.faults.get(&page) == Some(&Fault::FailsToErase) {
            return Err(());
        }
        state.erases[page as usize] += 1;
        let (units, erased) =
            ((page_size / write_size) as usize, vec![erased_byte; write_size as usize]);
        // Every other erase runs from the page's end.
        let backwards = state.erases[page as usize] % 2 == 0;
        if state.cuts.is_some() {
            for unit in 0..units {
                state.set(page, if backwards { units - 1 - unit } else { unit }, &erased, true);
            }
        }
        let mut bytes = vec![erased_byte; page_size as usize];
        if lie == Some(Lie::FlipsABit) {
            state.flip_a_bit(&mut bytes);
        }
        let (blank, weak, unreadable) = (vec![true; units], BTreeMap::new(), BTreeSet::new());
        state.pages[page as usize] = Rc::new(Page { bytes, blank, weak, unreadable });
        Ok(())
    }
}
