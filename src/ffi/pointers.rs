//! C's pointers, checked.

use core::mem::MaybeUninit;
use core::slice;

use crate::sink::Sink;
use crate::status::Status;

/// A pointer that may not be NULL.
pub(super) fn given<T>(pointer: Option<T>) -> Result<T, Status> {
    pointer.ok_or(Status::NullPointer)
}

/// Writes a result.
pub(super) fn put<T>(out: Option<&mut MaybeUninit<T>>, value: T) -> Result<(), Status> {
    given(out)?.write(value);
    Ok(())
}

/// An array to read. An empty one may be NULL.
///
/// # Safety
/// `pointer` is NULL, or points to `count` items that do not change during `'a`.
pub(super) unsafe fn array<'a, T>(pointer: *const T, count: usize) -> Result<&'a [T], Status> {
    match count {
        0 => Ok(&[]),
        _ if pointer.is_null() => Err(Status::NullPointer),
        // No array is this long: a negative length has been cast.
        _ if count > const { isize::MAX as usize / size_of::<T>() } => Err(Status::TooLong),
        // SAFETY: it is not NULL and its size fits, and the caller vouches for the rest.
        _ => Ok(unsafe { slice::from_raw_parts(pointer, count) }),
    }
}

/// A caller's array for a result, and the pointer for that result's length.
pub(super) struct Room<'a, T> {
    items: *mut MaybeUninit<T>,
    capacity: usize,
    length: Option<&'a mut MaybeUninit<usize>>,
}

impl<'a, T: 'a> Room<'a, T> {
    /// # Safety
    /// `items` is NULL, or has room for `capacity` items that nothing else uses during `'a`.
    pub unsafe fn new(
        items: *mut T,
        capacity: usize,
        length: Option<&'a mut MaybeUninit<usize>>,
    ) -> Self {
        Self { items: items.cast(), capacity, length }
    }

    /// Puts in all of `items`, or none.
    pub fn put_items(self, items: impl Iterator<Item = T> + Clone) -> Result<(), Status> {
        for (slot, item) in self.claim(items.clone().count(), 0)?.iter_mut().zip(items) {
            slot.write(item);
        }
        Ok(())
    }

    /// Slots for `length` items and `extra` more. Success or not, the caller learns `length`.
    fn claim(self, length: usize, extra: usize) -> Result<&'a mut [MaybeUninit<T>], Status> {
        if self.items.is_null() && self.capacity > 0 {
            return Err(Status::NullPointer);
        }
        put(self.length, length)?;
        match length + extra {
            0 => Ok(&mut []),
            needed if needed > self.capacity => Err(Status::BufferTooSmall),
            // SAFETY: it has a capacity, so it is not NULL, and `new` was promised that much room.
            needed => Ok(unsafe { slice::from_raw_parts_mut(self.items, needed) }),
        }
    }
}

impl Room<'_, u8> {
    /// Puts in all that `write` produces, or nothing.
    pub fn put_bytes(self, write: impl Fn(&mut Sink)) -> Result<(), Status> {
        write(&mut Sink::new(zeroed(self.claim(Sink::measure(&write), 0)?)));
        Ok(())
    }

    /// Like `put_bytes`, with a closing NUL that the length does not count.
    pub fn put_text(self, write: impl Fn(&mut Sink)) -> Result<(), Status> {
        write(&mut Sink::new(zeroed(self.claim(Sink::measure(&write), 1)?)));
        Ok(())
    }
}

/// The caller's bytes may be uninitialised, and a `[u8]` may not.
fn zeroed(room: &mut [MaybeUninit<u8>]) -> &mut [u8] {
    room.fill(MaybeUninit::new(0));
    // SAFETY: the same bytes, and each has just been initialised.
    unsafe { slice::from_raw_parts_mut(room.as_mut_ptr().cast(), room.len()) }
}

/// What `write` produces, as a struct's fixed array of text with NULs after it.
pub(super) fn text_field<const N: usize>(write: impl Fn(&mut Sink)) -> [core::ffi::c_char; N] {
    let mut text = [0; N];
    write(&mut Sink::new(&mut text));
    text.map(|byte| byte as _)
}
