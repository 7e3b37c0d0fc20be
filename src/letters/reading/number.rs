//! A score or a count, as it is written.

use super::tokens::{DASH, DIGIT, PADDING, SINGLE_QUOTE, SPACE, TIMES};
use crate::letters::error::Subject;
use crate::letters::{Cause, Error};
use crate::text::Text;

/// A value stops growing here so that it cannot overflow. An error reports it as about a billion.
const MAX_BEFORE_A_DIGIT: i32 = 100_000_000;

#[derive(Clone, Copy)]
pub struct Number {
    /// The byte offset at which it starts.
    pub index: usize,
    /// `None` if it is not a whole number.
    pub value: Option<i32>,
}

impl Number {
    /// A number that was not read from text.
    pub fn given(value: i32) -> Self {
        Self { index: 0, value: Some(value) }
    }

    /// Consumes a number such as `2`, `-1` or `1.0`.
    pub fn read(text: &mut Text) -> Option<Self> {
        Self::read_decimal(text, false)
    }

    /// The number that is all of `cell`. Inside a cell, a decimal comma is allowed too.
    pub fn in_cell(cell: Text) -> Option<Self> {
        let mut rest = cell.trim_start(PADDING | SINGLE_QUOTE);
        let number = Self::read_decimal(&mut rest, true)?;
        rest.has_only(PADDING | SINGLE_QUOTE).then_some(number)
    }

    /// Consumes a count such as `×4`, `× 4` or `x4`, and any spaces before it.
    pub fn read_count(text: &mut Text) -> Option<Self> {
        let mut rest = text.trim_start(SPACE);
        if rest.eat_token(TIMES) {
            rest.eat_tokens(SPACE);
        } else if !(rest.eat(|c| c == 'x') && rest.starts_with(DIGIT)) {
            return None;
        }
        let count = Self::read(&mut rest)?;
        *text = rest;
        Some(count)
    }

    /// The value, which must be 0 to 255. Any other whole number is refused as `out_of_range`.
    pub fn byte(self, out_of_range: Cause) -> Result<u8, Error> {
        let value = self.value.ok_or(Error::at(self.index, Cause::NotWhole, Subject::Nothing))?;
        u8::try_from(value).or(Err(Error::at(self.index, out_of_range, Subject::Score(value))))
    }

    fn read_decimal(text: &mut Text, allows_comma: bool) -> Option<Self> {
        let index = text.index();
        let mut rest = *text;
        let sign = if rest.eat_token(DASH) { -1 } else { 1 };
        if !rest.starts_with(DIGIT) {
            return None;
        }
        let mut value = 0;
        for digit in rest.eat_tokens(DIGIT) {
            value = value.min(MAX_BEFORE_A_DIGIT) * 10 + (digit as i32 - '0' as i32);
        }
        *text = rest;
        let mut is_whole = true;
        if rest.eat(|c| c == '.' || (allows_comma && c == ',')) && rest.starts_with(DIGIT) {
            is_whole = rest.eat_tokens(DIGIT).all(|digit| digit == '0');
            *text = rest;
        }
        Some(Self { index, value: is_whole.then_some(sign * value) })
    }
}
