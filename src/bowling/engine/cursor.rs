//! Where in a game a ball is bowled: in which frame, as which ball, and with how many pins down.

use super::rules::MAX_FRAME_BALLS;

/// Four counts, packed a byte each into one word, which the budget for a ball needs. Adding one of
/// the units below raises a count, and the remainder by a unit clears that count and those above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub(crate) struct Cursor(u32);

const FRAME: u32 = 1;
const BALL: u32 = 1 << 8;
const BALL_AT_RACK: u32 = 1 << 16;
const PIN: u32 = 1 << 24;

impl Cursor {
    pub const START: Self = Self(0);

    /// Frames finished before it.
    pub const fn frame(self) -> u8 {
        (self.0 / FRAME) as u8
    }

    /// Balls bowled before it in its frame.
    pub const fn ball(self) -> u8 {
        (self.0 / BALL) as u8
    }

    /// Balls bowled before it at its rack. Only the last frame has more than one rack.
    pub const fn balls_at_rack(self) -> u8 {
        (self.0 / BALL_AT_RACK) as u8
    }

    /// How many pins of its rack are down already. In five-pin, it is what they are worth.
    pub const fn down(self) -> u8 {
        (self.0 / PIN) as u8
    }

    pub fn is_last_ball(self) -> bool {
        self.ball() == MAX_FRAME_BALLS as u8 - 1
    }

    pub fn start_of_frame(self) -> Self {
        Self(self.0 % BALL)
    }

    pub const fn next_frame(self) -> Self {
        Self(self.0.wrapping_add(FRAME) % BALL)
    }

    pub fn next_rack(self) -> Self {
        Self(self.0 % BALL_AT_RACK + BALL)
    }

    pub fn same_rack(self, fell: u8) -> Self {
        Self(self.0.wrapping_add(BALL + BALL_AT_RACK + u32::from(fell) * PIN))
    }
}
