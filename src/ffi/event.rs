//! Bowling: the events of a match.

use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::ptr;

use super::balls::tally_ball;
use super::correction::frame_number;
use super::failure::status;
use super::handicap::handicap_figure;
use super::lane::index;
use super::pointers::{Room, array, given};
use super::status::tally_status;
use crate::bowling::card::PinChange;
use crate::bowling::play::matches::{EventKind, RawEvent};
use crate::bowling::{Event, Rules};
use crate::status::Status;

/// `seat`, `rules`, `value`: the handicap, and a name in `text` if you like. Puts a bowler in an
/// empty seat. One who comes late bowls until level with the others.
pub const TALLY_EVENT_JOIN: u32 = 1;
/// `seat`. Empties it. The team keeps its totals of finished games, and this one if the bowler has
/// finished it or nobody is up any more.
pub const TALLY_EVENT_LEAVE: u32 = 2;
/// `seat`, `text`. Changes a bowler's name.
pub const TALLY_EVENT_NAME: u32 = 3;
/// `seat`, `value`. Changes a bowler's handicap, for this game and later ones.
pub const TALLY_EVENT_HANDICAP: u32 = 4;
/// `seat`, `rules`. Changes a bowler's rules, until their first ball of a game.
pub const TALLY_EVENT_RULES: u32 = 5;
/// `lane`, `ball`. A ball by whoever is up on that lane.
pub const TALLY_EVENT_BALL: u32 = 6;
/// `lane`. Takes back that lane's last ball. Its bowler is then up.
pub const TALLY_EVENT_UNDO: u32 = 7;
/// `seat`. Passes over a bowler, even in mid-frame, until they are resumed or the game ends.
pub const TALLY_EVENT_SKIP: u32 = 8;
/// `seat`. Ends a skip, and the bowler catches up. With no skip to end, it makes a pacer count, or
/// starts a blind seat where `tally_match_arrive` would. So to end only a skip, send it only while
/// the bowler is `skipped`.
pub const TALLY_EVENT_RESUME: u32 = 9;
/// `seat`. Lets it bowl its next frame before anyone else on that frame's lane.
pub const TALLY_EVENT_GIVE_TURN: u32 = 10;
/// `seat`, `value`: the blind score, 0 to 450. For an absent, vacant or injured seat: it takes no
/// turns, and each frame that it does not bowl earns its share of the score.
pub const TALLY_EVENT_BLIND: u32 = 11;
/// `seat`. Lets it take turns, and count in no team total, until it is resumed.
pub const TALLY_EVENT_PACER: u32 = 12;
/// `seat`, `frame`, `text`: marks such as "9/", in up to 24 bytes. Replaces a frame, or enters the
/// seat's next one, or one that was scored blind.
pub const TALLY_EVENT_CORRECT_MARKS: u32 = 13;
/// `seat`, `frame`. Removes the seat's latest frame, which must be this one.
pub const TALLY_EVENT_REMOVE_FRAME: u32 = 14;
/// `seat`, `frame`, `ball_number`, `pin`, `value`: whether the pin was standing after that ball. It
/// stays so for the rest of that rack.
pub const TALLY_EVENT_CHANGE_PIN: u32 = 15;
/// Ends the game as it stands and starts the next, with the same bowlers, blinds and pacers.
pub const TALLY_EVENT_NEXT_GAME: u32 = 16;

/// A buffer of this many bytes holds any saved event. A ball takes four.
pub const TALLY_EVENT_MAX_SAVE_LENGTH: usize = 64;

const _: () = assert!(
    TALLY_EVENT_MAX_SAVE_LENGTH == Event::MAX_SAVE_LENGTH
        && TALLY_EVENT_JOIN == number(EventKind::Join)
        && TALLY_EVENT_LEAVE == number(EventKind::Leave)
        && TALLY_EVENT_NAME == number(EventKind::Name)
        && TALLY_EVENT_HANDICAP == number(EventKind::Handicap)
        && TALLY_EVENT_RULES == number(EventKind::Rules)
        && TALLY_EVENT_BALL == number(EventKind::Ball)
        && TALLY_EVENT_UNDO == number(EventKind::Undo)
        && TALLY_EVENT_SKIP == number(EventKind::Skip)
        && TALLY_EVENT_RESUME == number(EventKind::Resume)
        && TALLY_EVENT_GIVE_TURN == number(EventKind::GiveTurn)
        && TALLY_EVENT_BLIND == number(EventKind::Blind)
        && TALLY_EVENT_PACER == number(EventKind::Pacer)
        && TALLY_EVENT_CORRECT_MARKS == number(EventKind::CorrectMarks)
        && TALLY_EVENT_REMOVE_FRAME == number(EventKind::RemoveFrame)
        && TALLY_EVENT_CHANGE_PIN == number(EventKind::ChangePin)
        && TALLY_EVENT_NEXT_GAME == number(EventKind::NextGame)
);

/// A change to a match. Each kind above names the fields that it reads, and it ignores the others.
/// So a ball and an undo go by `lane`, whatever `seat` says.
///
/// ```c
/// tally_event blind = {.kind = TALLY_EVENT_BLIND, .seat = 4, .value = 150};
/// ```
#[repr(C)]
pub struct tally_event {
    /// A `TALLY_EVENT_` constant.
    pub kind: u32,
    /// 0, or on a pair 0 for the left lane and 1 for the right.
    pub lane: u32,
    /// A `TALLY_RULES_` rule set.
    pub rules: u32,
    /// 0 to 7 in team 0, and 8 to 15 in team 1.
    pub seat: i32,
    /// A handicap, which may be negative, a blind score, or whether a pin stands.
    pub value: i32,
    /// A ball.
    pub ball: tally_ball,
    /// A name, or a frame's marks.
    pub text: *const c_char,
    /// The bytes in `text`, up to `TALLY_MATCH_MAX_NAME_LENGTH`.
    pub length: usize,
    /// A frame, from 1.
    pub frame: u32,
    /// A ball of that frame, from 1.
    pub ball_number: u32,
    /// A pin, from 1.
    pub pin: u32,
}

/// C's kinds start at 1, so that an event of all zeros is refused.
const fn number(kind: EventKind) -> u32 {
    kind as u32 + 1
}

impl tally_event {
    pub(super) fn to_raw(&self) -> Result<RawEvent<'_>, Status> {
        let kind =
            *EventKind::ALL.get(self.kind.wrapping_sub(1) as usize).ok_or(Status::UnknownEvent)?;
        let mut raw = RawEvent::new(kind);
        if kind.has_lane() {
            raw.lane = self.lane as usize;
        }
        if kind.has_seat() {
            raw.seat = index(self.seat);
        }
        if kind.has_rules() {
            raw.rules = Rules::from_code(self.rules)?;
        }
        if kind.has_frame() {
            raw.frame = frame_number(self.frame)?;
        }
        if kind.has_text() {
            // SAFETY: only C can make an event, and it vouches for `text` and its `length`.
            raw.text = unsafe { array(self.text.cast(), self.length) }?;
        }
        match kind {
            EventKind::Join | EventKind::Handicap => raw.handicap = handicap_figure(self.value)?,
            EventKind::Ball => raw.roll = self.ball.roll(),
            EventKind::Blind => {
                raw.blind_score = self.value.try_into().or(Err(Status::BlindOutOfRange))?
            }
            EventKind::ChangePin => {
                let ball = self.ball_number.try_into().or(Err(Status::NoSuchBall))?;
                let pin = self.pin.try_into().or(Err(Status::NoSuchPin))?;
                raw.pin = PinChange { ball, pin, stands: self.value != 0 };
            }
            _ => {}
        }
        Ok(raw)
    }

    fn from_raw(raw: RawEvent) -> Self {
        Self {
            kind: number(raw.kind),
            lane: raw.lane as u32,
            rules: raw.rules.code(),
            seat: raw.seat as i32,
            value: match raw.kind {
                EventKind::Blind => raw.blind_score.into(),
                EventKind::ChangePin => raw.pin.stands.into(),
                _ => raw.handicap.into(),
            },
            ball: tally_ball::of(raw.roll),
            text: if raw.kind.has_text() { raw.text.as_ptr().cast() } else { ptr::null() },
            length: raw.text.len(),
            frame: raw.frame.into(),
            ball_number: raw.pin.ball.into(),
            pin: raw.pin.pin.into(),
        }
    }
}

/// Writes an event as bytes that are the same on every target. They have no CRC, which is for
/// whatever carries them. See `TALLY_EVENT_MAX_SAVE_LENGTH`. To keep a follower in step, use
/// `tally_match_update`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_event_save(
    event: Option<&tally_event>,
    buffer: *mut u8,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `buffer` and its `capacity`.
    let room = unsafe { Room::new(buffer, capacity, length) };
    status(|| {
        let event = given(event)?.to_raw()?;
        event.check_for_saving()?;
        room.put_bytes(|sink| event.save(sink))
    })
}

/// Reads exactly the bytes that `tally_event_save` wrote. The event's `text` points into them, and
/// has no NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_event_load(
    event: Option<&mut MaybeUninit<tally_event>>,
    bytes: *const u8,
    length: usize,
) -> tally_status {
    status(|| {
        // SAFETY: the caller vouches for `bytes` and its `length`.
        let (event, bytes) = (given(event)?, unsafe { array(bytes, length) }?);
        event.write(tally_event::from_raw(RawEvent::load(bytes)?));
        Ok(())
    })
}
