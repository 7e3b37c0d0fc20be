//! The one way to reach a C caller's state, which is used in place and never copied.

use core::mem::MaybeUninit;
use core::{ptr, slice};

use super::pointers::given;
use crate::status::Status;

/// A C struct of opaque words, and the core's value that it holds.
///
/// # Safety
/// `Self` is an array of `u32`. `Inner` is made of integers alone and has no padding, so that any
/// bytes are a valid one and all of its bytes are initialised.
pub(super) unsafe trait State: Sized {
    type Inner;
    /// Marks the state as initialised.
    const COOKIE: [u8; 4];
    /// Whether every call checks a sum of the state, and so notices if it was overwritten.
    const SUMMED: bool = false;
}

#[repr(C)]
struct Layout<T> {
    cookie: u32,
    sum: u32,
    inner: T,
}

/// Why state cannot be used. It is a whole word, so that a `Result` comes back in two registers.
#[repr(usize)]
pub(super) enum Unusable {
    Null = Status::NullPointer as _,
    Uninitialized = Status::Uninitialized as _,
    Overwritten = Status::CorruptState as _,
}

impl From<Unusable> for Status {
    fn from(why: Unusable) -> Self {
        match why {
            Unusable::Null => Self::NullPointer,
            Unusable::Uninitialized => Self::Uninitialized,
            Unusable::Overwritten => Self::CorruptState,
        }
    }
}

/// The value in `state`.
#[cfg_attr(size_build, inline(never))]
#[cfg_attr(not(size_build), inline(always))]
pub(super) fn read<S: State>(state: Option<&S>) -> Result<&S::Inner, Unusable> {
    let state = state.ok_or(Unusable::Null)?;
    // SAFETY: `layout` keeps to the state's bytes, and any bytes are valid.
    let layout = unsafe { &*layout(ptr::from_ref(state).cast_mut()) };
    if layout.cookie != u32::from_le_bytes(S::COOKIE) {
        return Err(Unusable::Uninitialized);
    }
    if S::SUMMED && layout.sum != sum::<S>(&layout.inner) {
        return Err(Unusable::Overwritten);
    }
    Ok(&layout.inner)
}

/// Lets `change` work on the value in `state`.
#[inline]
pub(super) fn change<S: State>(
    state: Option<&mut S>,
    change: impl FnOnce(&mut S::Inner) -> Result<(), Status>,
) -> Result<(), Status> {
    read(state.as_deref())?;
    update(given(state)?, |layout| change(&mut layout.inner))
}

/// Makes `out` a state, whatever it held. `fill` starts from a value of all zeros.
pub(super) fn start<S: State>(out: &mut MaybeUninit<S>, fill: impl FnOnce(&mut S::Inner)) {
    let state = forget(out);
    update(state, |layout| {
        layout.cookie = u32::from_le_bytes(S::COOKIE);
        fill(&mut layout.inner);
    });
}

/// `start` for a caller that fills the value later. The state must have no sum, which would go stale.
pub(super) fn start_unsummed<S: State>(out: &mut MaybeUninit<S>) -> &mut S::Inner {
    const { assert!(!S::SUMMED) };
    let layout = layout_mut(forget(out));
    layout.cookie = u32::from_le_bytes(S::COOKIE);
    &mut layout.inner
}

/// Makes `out` all zeros, which is reported as uninitialised.
#[cfg_attr(size_build, inline(never))]
pub(super) fn forget<S: State>(out: &mut MaybeUninit<S>) -> &mut S {
    // SAFETY: `out` is one `S`, and zeros are valid words.
    unsafe {
        out.as_mut_ptr().write_bytes(0, 1);
        out.assume_init_mut()
    }
}

fn layout_mut<S: State>(state: &mut S) -> &mut Layout<S::Inner> {
    // SAFETY: `layout` keeps to the state's bytes, which are lent to us alone, and any are valid.
    unsafe { &mut *layout(state) }
}

#[inline]
fn update<S: State, T>(state: &mut S, change: impl FnOnce(&mut Layout<S::Inner>) -> T) -> T {
    let layout = layout_mut(state);
    let result = change(layout);
    if S::SUMMED {
        layout.sum = sum::<S>(&layout.inner);
    }
    result
}

fn layout<S: State>(state: *mut S) -> *mut Layout<S::Inner> {
    const {
        assert!(size_of::<Layout<S::Inner>>() <= size_of::<S>());
        assert!(align_of::<S::Inner>() == 4 && align_of::<S>() == 4);
    }
    state.cast()
}

/// A checksum that changes if any one word does. Every call on a lane pays for it, so the loop is
/// unrolled to sixteen words, which takes under three instructions a word.
#[inline(never)]
fn sum<S: State>(inner: &S::Inner) -> u32 {
    // SAFETY: the value is aligned to words, and `State` promises that all its bytes are initialised.
    let words: &[u32] =
        unsafe { slice::from_raw_parts(ptr::from_ref(inner).cast(), size_of_val(inner) / 4) };
    // SAFETY: a reference can be read. Volatile reads keep their order, and so need no spare registers.
    let add = |sum: u32, word: &u32| sum.wrapping_add(unsafe { ptr::read_volatile(word) });
    let add_four = |sum, [a, b, c, d]: &[u32; 4]| add(add(add(add(sum, a), b), c), d);
    let (fours, odd_words) = words.as_chunks();
    let (blocks, odd_fours) = fours.as_chunks();
    let mut sum = odd_words.iter().fold(0, add);
    sum = odd_fours.iter().fold(sum, add_four);
    for [a, b, c, d] in blocks {
        sum = add_four(add_four(add_four(add_four(sum, a), b), c), d).rotate_left(5);
    }
    sum
}
