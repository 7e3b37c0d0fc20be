//! C's pointers, checked. Every function here relies on the contract in the module above.

use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::slice;

use super::status::*;
use crate::sink::Sink;

/// A value to read.
#[inline(always)]
pub(super) unsafe fn input<'a, T>(pointer: *const T) -> Result<&'a T, tally_status> {
    unsafe { pointer.as_ref() }.ok_or(TALLY_ERR_NULL_POINTER)
}

/// A value to read and change.
#[inline(always)]
pub(super) unsafe fn in_out<'a, T>(pointer: *mut T) -> Result<&'a mut T, tally_status> {
    unsafe { pointer.as_mut() }.ok_or(TALLY_ERR_NULL_POINTER)
}

/// A place for a result, which is never read.
#[inline(always)]
pub(super) unsafe fn output<'a, T>(
    pointer: *mut T,
) -> Result<&'a mut MaybeUninit<T>, tally_status> {
    unsafe { in_out(pointer.cast()) }
}

/// An array to read. An empty one may be NULL.
#[inline]
pub(super) unsafe fn array<'a, T>(
    pointer: *const T,
    count: usize,
) -> Result<&'a [T], tally_status> {
    match count {
        0 => Ok(&[]),
        _ if pointer.is_null() => Err(TALLY_ERR_NULL_POINTER),
        // No array is this long: a negative length has been cast.
        _ if count > const { isize::MAX as usize / size_of::<T>() } => Err(TALLY_ERR_TOO_LONG),
        _ => Ok(unsafe { slice::from_raw_parts(pointer, count) }),
    }
}

#[inline]
pub(super) unsafe fn bytes<'a>(
    text: *const c_char,
    length: usize,
) -> Result<&'a [u8], tally_status> {
    unsafe { array(text.cast(), length) }
}

/// Room for the `needed` items of a result, or an error. Either way `count` learns `reported`.
unsafe fn room<'a, T>(
    (buffer, capacity, count): (*mut T, usize, *mut usize),
    needed: usize,
    reported: usize,
) -> Result<&'a mut [MaybeUninit<T>], tally_status> {
    if buffer.is_null() && capacity > 0 {
        return Err(TALLY_ERR_NULL_POINTER);
    }
    unsafe { output(count) }?.write(reported);
    match needed {
        0 => Ok(&mut []),
        _ if needed > capacity => Err(TALLY_ERR_BUFFER_TOO_SMALL),
        _ => Ok(unsafe { slice::from_raw_parts_mut(buffer.cast(), needed) }),
    }
}

/// Puts all of `items` in a caller's (array, capacity, count), or none.
pub(super) unsafe fn put_items<T>(
    target: (*mut T, usize, *mut usize),
    items: impl Iterator<Item = T> + Clone,
) -> Result<(), tally_status> {
    let count = items.clone().count();
    for (slot, item) in unsafe { room(target, count, count) }?.iter_mut().zip(items) {
        slot.write(item);
    }
    Ok(())
}

/// Puts all that `write` produces in a caller's (buffer, capacity, length), or nothing.
pub(super) unsafe fn put_bytes(
    target: (*mut u8, usize, *mut usize),
    write: impl Fn(&mut Sink),
) -> Result<(), tally_status> {
    write(&mut Sink::new(unsafe { zeroed(target, Sink::measure(&write), 0) }?));
    Ok(())
}

/// Like `put_bytes`, with a closing NUL that the length does not count.
pub(super) unsafe fn put_text(
    (buffer, capacity, length): (*mut c_char, usize, *mut usize),
    write: impl Fn(&mut Sink),
) -> Result<(), tally_status> {
    let target = (buffer.cast(), capacity, length);
    write(&mut Sink::new(unsafe { zeroed(target, Sink::measure(&write), 1) }?));
    Ok(())
}

/// The caller's bytes may be uninitialised, and a `[u8]` may not.
unsafe fn zeroed<'a>(
    target: (*mut u8, usize, *mut usize),
    length: usize,
    extra: usize,
) -> Result<&'a mut [u8], tally_status> {
    let room = unsafe { room(target, length + extra, length) }?;
    room.fill(MaybeUninit::new(0));
    Ok(unsafe { slice::from_raw_parts_mut(room.as_mut_ptr().cast(), room.len()) })
}
