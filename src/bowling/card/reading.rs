//! Reading a score line, as people type it.

use super::state::{Card, Rolls};
use super::typed_mark::TypedMark;
use crate::bowling::engine::{Foul, Rack, Roll, roll_of_letter};
use crate::error::{Error, MarkFault};
use crate::text::{self, Text};

/// The longest score line that is read, in bytes.
pub(crate) const MAX_LINE_LENGTH: usize = 1024;

impl<R: Rolls> Card<R> {
    /// Bowls the marks of `line`, up to the first fault. The line starts at `frame`, from 0.
    /// Returns the frame that a further mark would be in.
    pub fn read_line(&mut self, line: &[u8], mut frame: u8) -> Result<u8, Error> {
        if line.len() > MAX_LINE_LENGTH {
            return Err(Error::LineTooLong);
        }
        let one_group = count_groups(line)? <= 1;
        let (mut rest, mut joined) = (Text::new(line), false);
        loop {
            let index = rest.index();
            let Some(mark) = rest.next() else { return Ok(frame) };
            if is_separator(mark) {
                joined = false;
                continue;
            }
            let may_begin_frame = one_group || !joined;
            let read = self.read_mark(mark, &mut rest, frame, joined, may_begin_frame);
            read.map_err(|fault| Error::InvalidMark { index, mark, fault })?;
            if self.position.at.ball() == 0 {
                frame = frame.wrapping_add(1);
            }
            joined = true;
        }
    }

    /// Bowls the mark that starts with `first`. `frame` is how far the line has come, which is
    /// behind the game while the game has skipped ahead over free strikes.
    #[inline(never)]
    fn read_mark(
        &mut self,
        first: char,
        rest: &mut Text,
        frame: u8,
        joined: bool,
        may_begin_frame: bool,
    ) -> Result<(), MarkFault> {
        let typed = TypedMark::read(first, rest, self.rules.definition().rack)?;
        let roll = match (self.rules.is_free(frame), typed) {
            // The game has taken this free strike already, so there is nothing to bowl.
            (true, TypedMark::Cross) => None,
            (true, _) => return Err(MarkFault::FreeStrike),
            (false, _) => Some(self.meaning(typed, rest, joined)?),
        };
        match (roll, typed) {
            _ if self.position.at.ball() == 0 && !may_begin_frame => Err(MarkFault::SpansFrames),
            (None, _) => Ok(()),
            (Some(roll), _) if self.push(roll) => Ok(()),
            // `meaning` has ruled out too many pins, so these are the only causes left.
            (_, TypedMark::Split(_)) => Err(MarkFault::BadSplit),
            _ => Err(MarkFault::NoSuchValue),
        }
    }

    /// The ball that a mark means now. It is `joined` if another mark of its group comes before it.
    fn meaning(&self, typed: TypedMark, rest: &mut Text, joined: bool) -> Result<Roll, MarkFault> {
        let (definition, balls_at_rack) =
            (self.rules.definition(), self.position.at.balls_at_rack());
        let (standing, fresh) = (self.position.standing(self.rules), balls_at_rack == 0);
        let (ten_pins, penalty) =
            (definition.rack == Rack::TenPins, definition.foul == Foul::Penalty);
        let ten_box = ten_pins && balls_at_rack == 2;
        let roll = match typed {
            _ if self.is_over() => return Err(MarkFault::GameOver),
            TypedMark::Foul if penalty => return Err(MarkFault::LoneFoul),
            TypedMark::Foul => Roll::PLAIN_FOUL,
            TypedMark::Letter(letter) => {
                roll_of_letter(letter.into()).filter(|_| fresh).ok_or(MarkFault::BadLetter)?
            }
            TypedMark::Slash if balls_at_rack != 1 => return Err(MarkFault::BadSpare),
            TypedMark::Cross if standing < definition.rack.worth() && !ten_box => {
                return Err(MarkFault::TooManyPins);
            }
            // `- X` is far more often a dropped mark and a strike than it is a spare.
            TypedMark::Cross if !fresh && !joined => return Err(MarkFault::AmbiguousStrike),
            TypedMark::Slash | TypedMark::Cross => Roll::count(standing),
            TypedMark::Digit(pins) | TypedMark::Split(pins) => match typed {
                _ if pins > standing => return Err(MarkFault::TooManyPins),
                _ if ten_pins && fresh && standing - pins <= definition.no_tap => {
                    return Err(MarkFault::NoTapDigit);
                }
                TypedMark::Split(_) => Roll::new(Roll::SPLIT, pins.into()),
                _ if ten_pins && fresh && pins == 1 && rest.peek() == Some('0') => {
                    return Err(MarkFault::AmbiguousTen);
                }
                _ => Roll::count(pins),
            },
        };
        let fouled = penalty && rest.eat(|next| matches!(next, 'F' | 'f'));
        Ok(if fouled { Roll::fouled(roll) } else { roll })
    }
}

fn count_groups(line: &[u8]) -> Result<usize, Error> {
    let (mut rest, mut groups, mut in_group) = (Text::new(line), 0, false);
    for c in &mut rest {
        let is_mark = !is_separator(c);
        groups += usize::from(is_mark && !in_group);
        in_group = is_mark;
    }
    if rest.is_empty() { Ok(groups) } else { Err(Error::NotUtf8 { index: rest.index() }) }
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '|') || text::is_space(c) || text::is_double_quote(c)
}
