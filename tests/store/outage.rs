//! How a chip's callbacks fail, or succeed and lie, though the flash is good.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Callback {
    Read,
    Write,
    Erase,
}

#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub callback: Callback,
    pub address: usize,
    pub length: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lie {
    /// It does nothing, and says so.
    #[default]
    Fails,
    /// As with no power: a read gives this byte throughout, and a write or an erase does nothing.
    Silent(u8),
    /// It gets one bit wrong.
    FlipsABit,
}

impl Lie {
    pub const ALL: [Self; 4] = [Self::Fails, Self::Silent(0xFF), Self::Silent(0), Self::FlipsABit];
}

/// A spell in which some callbacks lie.
#[derive(Clone, Debug, Default)]
pub struct Outage {
    pub callbacks: &'static [Callback],
    pub lie: Lie,
    /// Which calls it lasts for, of any callback.
    pub calls: Range<usize>,
}

impl Outage {
    pub const EVERY_CALLBACK: &[Callback] = &[Callback::Read, Callback::Write, Callback::Erase];

    /// Each callback alone, and all of them.
    pub const KINDS: [&[Callback]; 4] =
        [&[Callback::Read], &[Callback::Write], &[Callback::Erase], Self::EVERY_CALLBACK];

    /// One that every callback has, and that does not end by itself.
    pub fn lasting(lie: Lie) -> Self {
        Self { callbacks: Self::EVERY_CALLBACK, lie, calls: 0..usize::MAX }
    }

    pub fn lie_of(&self, callback: Callback, call: usize) -> Option<Lie> {
        (self.calls.contains(&call) && self.callbacks.contains(&callback)).then_some(self.lie)
    }
}
