//! Whether a player's hand can spell a word.

use super::word::check_length;
use super::{Alphabet, Error, Place, Tile};
use crate::text::{self, Text};

/// What comes of playing a word from a hand.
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
    /// Plays `word` from `hand`, which may hold any number of tiles.
    ///
    /// The hand is split like a word, and spaces or commas keep tiles apart: `C H` is two tiles
    /// where `CH` is one. `?` or `_` is a blank, which is worth nothing and is used last.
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
        let (word, hand) = (word.as_ref(), hand.as_ref());
        self.score(word)?;
        let mut held = [0; Self::MAX_ENTRIES];
        let mut blanks = self.count(hand, &mut held).map_err(|error| error.within(Place::Hand))?;

        let mut score = 0;
        for (index, place) in self.places(word) {
            let Some((tile, held)) = self.tile_at(place).zip(held.get_mut(usize::from(place)))
            else {
                continue; // Only an overwritten alphabet has such a place.
            };
            if *held > 0 {
                *held -= 1;
                score += u32::from(tile.points);
            } else if blanks > 0 {
                blanks -= 1;
            } else {
                return Ok(Play::Lacks { tile, index });
            }
        }
        Ok(Play::Scores(score))
    }

    /// Counts each tile of `hand` into `held`, and returns the number of blanks.
    fn count(&self, hand: &[u8], held: &mut [u16]) -> Result<usize, Error> {
        check_length(hand)?;
        let is_blank_tile = |c| matches!(c, '?' | '_');
        let is_gap = |c| matches!(c, ',' | ';' | '|') || text::is_blank(c) || is_blank_tile(c);
        let (mut rest, mut blanks) = (Text::new(hand), 0);
        loop {
            blanks += rest.eat_while(is_gap).filter(|&c| is_blank_tile(c)).count();
            let Some((_, entry)) = self.next_entry(&mut rest)? else { return Ok(blanks) };
            for place in entry.places() {
                held.get_mut(usize::from(place)).into_iter().for_each(|count| *count += 1);
            }
        }
    }
}
