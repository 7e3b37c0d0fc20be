//! Whether a player's hand can spell a word.

use core::iter;

use super::word::check_length;
use crate::letters::entry::Positions;
use crate::letters::unicode::letter;
use crate::letters::unicode::letter::Letters;
use crate::letters::{Alphabet, Error, Place, Tile};

/// The blank has no entry in an alphabet's table, so it is given the position after the last.
pub(super) const BLANK_POSITION: u8 = Alphabet::MAX_ENTRIES as u8;

/// The result of playing a word from a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Play {
    /// The hand spells the word, for this many points.
    Scores(u32),
    /// The hand cannot spell the word.
    Lacks {
        /// The first tile for which the hand has neither that tile nor a blank.
        tile: Tile,
        /// Its byte offset in the word.
        index: usize,
    },
}

impl Alphabet {
    /// Plays `word` from `hand`, which like a word may have up to 1 KiB.
    ///
    /// The hand is split like a word, and spaces or commas separate tiles: `C H` is two tiles
    /// where `CH` is one. `?` or `_` is a blank, which is worth nothing and is used last. It may
    /// stand for a letter whose count is 0. For the move itself, see [`lay`](Self::lay).
    ///
    /// ```
    /// use tallykit::letters::{Alphabet, Play};
    ///
    /// let spanish = Alphabet::for_language("es")?;
    /// assert_eq!(spanish.play("ocho", "O CH ?"), Ok(Play::Scores(6)));
    /// assert!(matches!(spanish.play("ocho", "O O C H"), Ok(Play::Lacks { index: 1, .. })));
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn play(&self, word: impl AsRef<[u8]>, hand: impl AsRef<[u8]>) -> Result<Play, Error> {
        let (word, hand) = (self.read_word(word.as_ref())?, self.read_hand(hand.as_ref())?);
        Ok(match self.spell(word, Hand::of(hand)) {
            Ok(score) => Play::Scores(score),
            Err((index, tile)) => Play::Lacks { tile, index },
        })
    }

    /// The score of `word`, or else the index and the tile of the first letter that `hand` lacks.
    pub(super) fn spell(
        &self,
        word: impl Iterator<Item = (usize, u8)>,
        mut hand: Hand,
    ) -> Result<u32, (usize, Tile)> {
        let mut score = 0;
        for (index, position) in word {
            // Only an overwritten alphabet has no letter at the position.
            let Some(tile) = self.letter_at(position) else { continue };
            match hand.take(position) {
                Some(BLANK_POSITION) => {}
                Some(_) => score += u32::from(tile.points),
                None => return Err((index, tile)),
            }
        }
        Ok(score)
    }

    /// The position of each tile of `hand`.
    pub(super) fn read_hand(&self, hand: &[u8]) -> Result<impl Iterator<Item = u8> + Clone, Error> {
        self.read_tiles(hand, true).map_err(|error| error.within(Place::Hand))
    }

    /// The position of each tile or blank in `text`. With `needs_tiles`, a letter whose count is 0
    /// is refused.
    pub(super) fn read_tiles(
        &self,
        text: &[u8],
        needs_tiles: bool,
    ) -> Result<impl Iterator<Item = u8> + Clone, Error> {
        check_length(text)?;
        let mut rest = self.letters(text);
        let mut checked = rest;
        while self.next_in_hand(&mut checked, needs_tiles)?.is_some() {}
        Ok(iter::from_fn(move || self.next_in_hand(&mut rest, false).ok()?).flatten())
    }

    /// Consumes the next tile, spelling or blank, and any separators before it.
    fn next_in_hand(
        &self,
        rest: &mut Letters,
        needs_tiles: bool,
    ) -> Result<Option<Positions>, Error> {
        rest.text.eat_while(|c| matches!(c, ',' | ';' | '|') || letter::is_space(c));
        if rest.text.eat(|c| matches!(c, '?' | '_')) {
            return Ok(Some(Positions::one(BLANK_POSITION)));
        }
        let Some(found) = self.next_entry(rest)? else { return Ok(None) };
        if needs_tiles {
            self.points_of_each(found)?;
        }
        Ok(Some(found.positions()))
    }
}

/// How many of each tile a hand has left, by its position.
#[derive(Clone)]
pub(super) struct Hand([u16; BLANK_POSITION as usize + 1]);

impl Hand {
    pub fn of(positions: impl Iterator<Item = u8>) -> Self {
        let mut hand = Self([0; BLANK_POSITION as usize + 1]);
        for position in positions {
            if let Some(count) = hand.0.get_mut(usize::from(position)) {
                *count += 1;
            }
        }
        hand
    }

    pub fn count(&self, position: u8) -> u16 {
        self.0.get(usize::from(position)).copied().unwrap_or(0)
    }

    /// Takes the tile at `position`, or else a blank, and returns the position of what it took.
    pub fn take(&mut self, position: u8) -> Option<u8> {
        let used = if self.count(position) > 0 { position } else { BLANK_POSITION };
        let count = self.0.get_mut(usize::from(used))?;
        *count = count.checked_sub(1)?;
        Some(used)
    }
}
