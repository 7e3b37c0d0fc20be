//! Bowling: keeping a follower in step with a match.

use core::mem::MaybeUninit;

use super::failure::{require_valid, status};
use super::matches::{load, tally_match};
use super::pointers::{Room, array, given};
use super::state::{change, read};
use super::status::tally_status;
use crate::bowling::play::matches::Update;
use crate::bowling::saved::update::Received;
use crate::status::Status;

/// Writes what a follower needs to hold this match: no bytes, one event or the whole match. A ball
/// takes 14 bytes, and `TALLY_MATCH_MAX_SAVE_LENGTH` holds any update.
///
/// `*mark` stands for the match that the follower has. Pass 0 the first time, or to send the whole
/// match. The call sets it to this match's mark.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_match_update(
    r#match: Option<&tally_match>,
    mark: Option<&mut u32>,
    buffer: *mut u8,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `buffer` and its `capacity`.
    let room = unsafe { Room::new(buffer, capacity, length) };
    status(|| {
        let (state, mark) = (read(r#match)?, given(mark)?);
        if matches!(state.update_since(*mark), Update::Whole) {
            require_valid(state.is_valid())?;
        }
        room.put_bytes(|sink| state.write_update(*mark, sink))?;
        *mark = state.mark();
        Ok(())
    })
}

/// Takes exactly the bytes that `tally_match_update` wrote. An update that holds a whole match is always
/// accepted, even into uninitialised state. Following the same update twice in a row changes nothing.
///
/// An event that does not follow from this match is `TALLY_ERR_OUT_OF_STEP`, and an update that was
/// damaged is `TALLY_ERR_DAMAGED_SAVE`. After any error, have the leader send the whole match.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_match_follow(
    r#match: Option<&mut MaybeUninit<tally_match>>,
    bytes: *const u8,
    length: usize,
) -> tally_status {
    status(|| {
        // SAFETY: the caller vouches for `bytes` and its `length`.
        let (follower, bytes) = (given(r#match)?, unsafe { array(bytes, length) }?);
        let event = match Received::read(bytes)? {
            Received::Whole => return load(follower, bytes),
            Received::Event { mark, packed } => Some((mark, packed)),
            Received::Nothing => None,
        };
        // SAFETY: any bytes are a valid state, and for all but a whole match C has set them.
        let follower = unsafe { follower.assume_init_mut() };
        read(Some(&*follower)).or(Err(Status::OutOfStep))?;
        let Some((mark, packed)) = event else { return Ok(()) };
        change(Some(follower), |state| Ok(state.follow_event(mark, packed)?))
    })
}
