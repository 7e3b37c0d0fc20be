//! The frames that a seat of the model sits out, and what each is worth.

use super::seat::{Frame, Seat};

impl Seat {
    /// Refuses a score above 450, or above 255 a frame.
    pub fn set_blind_score(&mut self, score: u16) -> Option<()> {
        self.blind = score.into();
        (score <= 450.min(255 * u16::from(self.rules.frames()))).then_some(())
    }

    /// The shares of the frames that it sat out, from frame `first` on.
    pub fn shares_from(&self, first: u8) -> i32 {
        let mut shares = 0;
        for frame in self.frames.iter().skip(usize::from(first) - 1) {
            if let Frame::SatOut { points } = frame {
                shares += points;
            }
        }
        shares
    }

    /// The share of a frame that is sat out after `earlier` others. Their sum is rounded down once.
    fn share(&self, earlier: usize) -> i32 {
        let (earlier, length) = (earlier as i32, i32::from(self.rules.frames()));
        self.blind * (earlier + 1) / length - self.blind * earlier / length
    }

    pub fn share_out_again(&mut self) {
        let mut earlier = 0;
        for index in 0..self.frames.len() {
            if let Frame::SatOut { .. } = self.frames[index] {
                self.frames[index] = Frame::SatOut { points: self.share(earlier) };
                earlier += 1;
            }
        }
    }

    /// Ends a frame in play, and adds blind frames until it has `count`. Those that it has keep
    /// their shares.
    pub fn sit_out(&mut self, count: usize) {
        self.trim();
        let in_play = self.is_in_mid_frame();
        if let Some(Frame::Bowled { cut, .. }) = self.frames.last_mut() {
            *cut |= in_play;
        }
        let last = self.frames.len();
        self.entered.retain(|&frame| usize::from(frame) <= last);
        while self.frames.len() < count.min(self.rules.frames().into()) {
            let earlier = self.frames.iter().filter(|frame| matches!(frame, Frame::SatOut { .. }));
            self.frames.push(Frame::SatOut { points: self.share(earlier.count()) });
        }
    }

    /// Drops the blind frames after its last ball.
    pub fn drop_last_blind_frames(&mut self) {
        self.keep_frames(self.frame_of_last_ball());
    }
}
