//! Writing a score line, in one form.

use super::state::{Card, Rolls};
use crate::bowling::engine::Mark;
use crate::sink::Sink;

/// The longest score line that is written, in bytes.
pub(crate) const MAX_FORMAT_LENGTH: usize = 95;

impl<R: Rolls> Card<R> {
    pub fn write_line(&self, sink: &mut Sink) {
        // Only five-pin with over twenty fouls is too long. It is written with no spaces, which
        // reads back as the same game.
        let spaced = Sink::measure(|sink| self.write_marks(sink, true)) <= MAX_FORMAT_LENGTH;
        self.write_marks(sink, spaced);
    }

    fn write_marks(&self, sink: &mut Sink, spaced: bool) {
        let rack = self.rules.definition().rack;
        let mut replay = self.replay();
        while let Some(step) = replay.step() {
            if spaced && step.at.ball() == 0 && step.at.frame() > 0 {
                sink.push(b' ');
            }
            let mark = step.mark(rack);
            match mark {
                Mark::Split(pins) => sink.extend(&[b'(', b'0' + pins, b')']),
                Mark::Value(value) => sink.extend(&[b'[', b'1', b'0' + value - 10, b']']),
                _ => mark.write(sink),
            }
            if step.is_penalised() {
                sink.push(b'F');
            }
        }
    }
}
