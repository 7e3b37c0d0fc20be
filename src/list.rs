//! A short list that is safe whatever its bytes, so that it can live in a C caller's memory.

use core::ops::{Deref, DerefMut};

/// An integer, or a wrapper of one.
pub trait Item: Copy {
    const ZERO: Self;
}

impl Item for u8 {
    const ZERO: Self = 0;
}

/// Up to `N` items. Unused slots are zero, so that equal lists have equal bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct List<T, const N: usize> {
    length: u32,
    items: [T; N],
}

impl<T: Item, const N: usize> List<T, N> {
    pub const EMPTY: Self = {
        assert!(size_of::<Self>() == 4 + size_of::<[T; N]>(), "C must never see padding");
        Self { length: 0, items: [T::ZERO; N] }
    };

    /// The first `N` of `items`.
    pub fn first_of(items: impl IntoIterator<Item = T>) -> Self {
        let mut list = Self::EMPTY;
        for item in items {
            if !list.push(item) {
                break;
            }
        }
        list
    }

    /// Returns false, and changes nothing, if the list is full.
    #[inline]
    pub fn push(&mut self, item: T) -> bool {
        let Some(slot) = self.items.get_mut(self.length as usize) else { return false };
        *slot = item;
        self.length += 1;
        true
    }

    /// Adds as many of `items` as fit.
    pub fn extend(&mut self, items: &[T]) {
        for &item in items {
            self.push(item);
        }
    }

    pub fn is_full(&self) -> bool {
        self.length as usize >= N
    }

    /// Puts `item` at `index`, if there is room. Later items move up.
    pub fn insert(&mut self, index: usize, mut item: T) {
        if self.push(item) {
            for later in self.get_mut(index..).unwrap_or_default() {
                core::mem::swap(later, &mut item);
            }
        }
    }

    pub fn clear(&mut self) {
        self.fill(T::ZERO);
        self.length = 0;
    }

    /// Makes room in a full list. It is quicker than removing the first item, and is seldom needed.
    pub fn drop_older_half(&mut self) {
        let (older, newer) = self.items.split_at_mut(N / 2);
        for (old, new) in older.iter_mut().zip(newer) {
            *old = *new;
            *new = T::ZERO;
        }
        self.length = (N / 2) as u32;
    }

    /// Takes out the item at `index`, if there is one. Later items move down.
    pub fn remove(&mut self, index: usize) {
        if index >= self.len() {
            return;
        }
        for position in index..self.len() {
            let next = self.get(position + 1).copied().unwrap_or(T::ZERO);
            if let Some(slot) = self.items.get_mut(position) {
                *slot = next;
            }
        }
        self.length -= 1;
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.items.get(..self.length as usize).unwrap_or(&self.items)
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        self.items.get_mut(..N.min(self.length as usize)).unwrap_or_default()
    }
}

/// Exchanges two items, if there are both. A slice's own `swap` could panic.
pub fn swap<T>(items: &mut [T], one: usize, other: usize) {
    let (low, high) = (one.min(other), one.max(other));
    if let Some([first, .., last]) = items.get_mut(low..high + 1) {
        core::mem::swap(first, last);
    }
}
