//! A short list that is safe whatever its bytes, so that it can lie in a C caller's memory.

use core::ops::{Deref, DerefMut};

/// An integer, or a wrapper of one.
pub trait Item: Copy {
    const ZERO: Self;
}

impl Item for u8 {
    const ZERO: Self = 0;
}

/// Up to `N` items. Unused places are zero, so that equal lists have equal bytes.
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
        items.into_iter().all(|item| list.push(item));
        list
    }

    /// Returns false, unchanged, if the list is full.
    #[inline]
    pub fn push(&mut self, item: T) -> bool {
        let Some(place) = self.items.get_mut(self.length as usize) else { return false };
        *place = item;
        self.length += 1;
        true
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

    /// Makes room in a full list. It takes half the time of taking out the first item.
    pub fn drop_older_half(&mut self) {
        let (older, newer) = self.items.split_at_mut(N / 2);
        older.iter_mut().zip(newer).for_each(|(old, new)| *old = core::mem::replace(new, T::ZERO));
        self.length = (N / 2) as u32;
    }

    /// Takes out the item at `index`, if there is one. Later items move down.
    pub fn remove(&mut self, index: usize) {
        let Some(later @ [_, ..]) = self.get_mut(index..) else { return };
        later.iter_mut().rfold(T::ZERO, |next, place| core::mem::replace(place, next));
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
