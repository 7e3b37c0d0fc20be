//! The ten boxes of a scoresheet.

use super::replay::Replay;
use super::rules::{FRAMES, MAX_FRAME_BALLS};
use super::{Game, Mark};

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
pub struct Frame {
    marks: [Mark; MAX_FRAME_BALLS],
    balls: u8,
    state: FrameState,
    score: u16,
    total: u16,
}

impl Frame {
    const EMPTY: Self = Self {
        marks: [Mark::Miss; MAX_FRAME_BALLS],
        balls: 0,
        state: FrameState::Empty,
        score: 0,
        total: 0,
    };

    /// A mark for each ball bowled in the frame.
    pub fn marks(&self) -> &[Mark] {
        self.marks.get(..self.balls.into()).unwrap_or_default()
    }

    /// How far the frame has come.
    pub fn state(&self) -> FrameState {
        self.state
    }

    /// The frame's own score with its bonus, once it is scored.
    pub fn score(&self) -> Option<u16> {
        (self.state == FrameState::Scored).then_some(self.score)
    }

    /// The running total up to and including the frame, once it is scored.
    pub fn total(&self) -> Option<u16> {
        (self.state == FrameState::Scored).then_some(self.total)
    }
}

impl Game {
    /// The ten frames as a display shows them now.
    pub fn scoresheet(&self) -> [Frame; FRAMES] {
        let mut frames = [Frame::EMPTY; FRAMES];
        let mut earlier = 0;
        let mut steps = self.replay();
        while let Some(step) = steps.next() {
            let Some(frame) = frames.get_mut(usize::from(step.frame)) else { break };
            let Some(mark) = frame.marks.get_mut(usize::from(step.ball)) else { break };
            *mark = step.mark;
            frame.balls += 1;
            frame.state = if !steps.ended_frame() {
                FrameState::InPlay
            } else if let Some(total) = running_total(steps.clone()) {
                (frame.score, frame.total) = (total - earlier, total);
                earlier = total;
                FrameState::Scored
            } else {
                FrameState::Waiting
            };
        }
        frames
    }
}

/// The points up to the frame that `replay` has just finished, with all that later balls owe them.
fn running_total(mut replay: Replay) -> Option<u16> {
    let (mut total, [next, after]) = (replay.cursor.total, replay.cursor.owed.to_le_bytes());
    if next > 0 {
        total += u16::from(next * replay.next()?.pins);
    }
    if after > 0 {
        total += u16::from(replay.next()?.pins);
    }
    Some(total)
}
