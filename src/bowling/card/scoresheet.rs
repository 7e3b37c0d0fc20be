//! The ten boxes of a scoresheet.

use super::state::{Card, Rolls};
use crate::bowling::engine::{FRAMES, MAX_FRAME_BALLS, Mark, Owed};

/// How far a frame has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameState {
    /// No ball yet.
    Empty,
    /// Another ball is due in this frame.
    InPlay,
    /// A strike or spare that waits for its bonus.
    Waiting,
    /// Its score is final.
    Scored,
}

/// One box of a scoresheet.
///
/// ```
/// use tallykit::bowling::{FrameState, Game, Mark, Rules};
///
/// let [first, second, ..] = Game::parse(Rules::TEN_PIN, "X 5/")?.scoresheet();
/// assert_eq!(first.total(), Some(20));
/// assert_eq!(second.marks(), [Mark::Count(5), Mark::Spare]);
/// assert_eq!(second.state(), FrameState::Waiting);
/// # Ok::<(), tallykit::bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))] // So that it is copied in words.
pub struct Frame {
    marks: [Mark; MAX_FRAME_BALLS],
    balls: u8,
    /// The later balls that it still takes a bonus from.
    owed: Owed,
    finished: bool,
    score: u16,
    total: u16,
}

impl Frame {
    const EMPTY: Self = Self {
        marks: [Mark::Miss; MAX_FRAME_BALLS],
        balls: 0,
        owed: Owed::NONE,
        finished: false,
        score: 0,
        total: 0,
    };

    /// A mark for each ball bowled in the frame.
    pub fn marks(&self) -> &[Mark] {
        self.marks.get(..self.balls.into()).unwrap_or_default()
    }

    /// How far the frame has come.
    pub fn state(&self) -> FrameState {
        match (self.finished, self.owed) {
            (true, Owed::NONE) => FrameState::Scored,
            (true, _) => FrameState::Waiting,
            (false, _) if self.balls > 0 => FrameState::InPlay,
            (false, _) => FrameState::Empty,
        }
    }

    /// The frame's own score with its bonus, once it is scored.
    pub fn score(&self) -> Option<u16> {
        (self.state() == FrameState::Scored).then_some(self.score)
    }

    /// The running total up to and including the frame, once it is scored. It is before
    /// five-pin's fouls.
    pub fn total(&self) -> Option<u16> {
        (self.state() == FrameState::Scored).then_some(self.total)
    }
}

impl<R: Rolls> Card<R> {
    pub fn scoresheet(&self) -> [Frame; FRAMES] {
        let mut frames = [Frame::EMPTY; FRAMES];
        let rack = self.rules.definition().rack;
        let mut replay = self.replay();
        while let Some(step) = replay.step() {
            let Some([earlier @ .., frame]) = frames.get_mut(..=step.at.frame().into()) else {
                break;
            };
            let Some(mark) = frame.marks.get_mut(usize::from(step.at.ball())) else { break };
            *mark = step.mark(rack);
            frame.balls += 1;
            frame.score += u16::from(step.pins) + u16::from(step.bonus);
            (frame.owed, frame.finished) = (step.owed, step.ends_frame());
            for waiting in earlier.iter_mut().rev().take_while(|frame| frame.owed != Owed::NONE) {
                waiting.score += u16::from(step.pins) * waiting.owed.pay();
            }
        }
        let mut total = 0;
        for frame in &mut frames {
            total += frame.score;
            frame.total = total;
        }
        frames
    }
}
