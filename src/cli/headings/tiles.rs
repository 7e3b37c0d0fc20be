//! What a heading says that a column of tiles or of frequencies holds.

use super::{Heading, Word};

/// The words for how many there are of a letter. A sheet of frequencies prefers the earlier ones.
pub const MEASURES: [Word; 8] = {
    use Word::*;
    [Count, Amount, Copies, Occurrence, Frequency, Rate, Percent, Share]
};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Letter,
    /// `Tiles`, which is how many there are if another column has the letter.
    Tiles,
    Points,
    /// One of the `MEASURES` alone, such as `Count`.
    Measure(Word),
    /// One of the `MEASURES` among other words, such as `Word count`.
    Mentions(Word),
    /// `Number` or `No`, which may count a tile or number its row.
    Number,
    /// `Rank`, `Row` or `ID`.
    Index,
    Other,
}

impl Role {
    pub fn of(text: &str) -> Self {
        use Word::*;
        let heading = Heading::new(text);
        let measure = MEASURES.into_iter().find(|&word| heading.has(&[word]));
        match heading.words[..] {
            _ if text.contains('%') => Self::Mentions(measure.unwrap_or(Share)),
            [Tile] if heading.is_plural => Self::Tiles,
            [Letter | Tile] => Self::Letter,
            [Points | Score] | [Points, Points] => Self::Points,
            [Tile, Count] | [Number, Of, Tile] => Self::Measure(Copies),
            [Number] if heading.may_be_a_count => Self::Number,
            [Nr] => Self::Number,
            [Number | Index] => Self::Index,
            [_] => measure.map_or(Self::Other, Self::Measure),
            _ => measure.map_or(Self::Other, Self::Mentions),
        }
    }

    pub fn is_of_letters(self) -> bool {
        matches!(self, Self::Letter | Self::Tiles)
    }
}
