//! The search of a lexicon for the best word that a hand can play.
//!
//! It goes depth first in the order of tile numbers, so of equal plays it meets the first one first. It
//! leaves a branch once the tiles that no word there has are worth too much for a better play.

use super::lexicon::{Edge, Lexicon};
use crate::letters::{Alphabet, Cause, Error, Place};
use crate::list::List;

const MAX_TILES: usize = Lexicon::MAX_TILES;

/// The word that scores most from a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BestPlay {
    word: List<u8, MAX_TILES>,
    score: u32,
}

impl BestPlay {
    /// Its tile numbers. Where a blank is played, it has the letter that the blank stands for.
    pub fn word(&self) -> &[u8] {
        &self.word
    }

    /// Its points, as [`Alphabet::play_encoded`] gives them.
    pub const fn score(&self) -> u32 {
        self.score
    }
}

/// The tiles that have yet to be laid.
struct Hand {
    counts: [u8; Alphabet::MAX_TILES],
    blanks: u8,
    /// The mask of those that are numbered under 32.
    mask: u32,
    /// What all the tiles were worth at the start.
    worth: u32,
    /// For each four bits of a mask, the points of one of each of those tiles.
    points_by_nibble: [[u16; 16]; 8],
}

/// One tile of the word so far.
#[derive(Clone, Copy, Default)]
struct Step {
    /// The index of its edge.
    index: u32,
    tile: u8,
    is_a_blank: bool,
    is_last_of_its_node: bool,
}

impl Lexicon<'_> {
    /// The word that scores most from a `hand` of up to 32 tiles, or `None` if it spells no word. Of
    /// equal plays, it is the first in the order of tile numbers.
    pub fn best_play(&self, hand: &[u8]) -> Result<Option<BestPlay>, Error> {
        let mut hand = self.read_hand(hand)?;
        let (mut path, mut depth) = ([Step::default(); MAX_TILES], 0);
        let (mut best, mut to_beat, mut score) = (None, 0, 0);
        let mut index = self.facts.root;
        for _ in 0..self.facts.starts {
            let edge = self.edge(index)?;
            let mut is_last = edge.is_last_of_its_node();
            if let Some(step) = hand.take(edge, index) {
                // A hand has no more tiles than the path has room for.
                *path.get_mut(depth).ok_or(Error::whole(Cause::TooLong))? = step;
                (depth, score) = (depth + 1, score + self.points_of(step));
                if edge.ends_a_word() && score >= to_beat {
                    let word = List::first_of(path.iter().take(depth).map(|step| step.tile));
                    (best, to_beat) = (Some(BestPlay { word, score }), score + 1);
                }
                let child = edge.child();
                if child != 0 && hand.most_with(self.tiles_from(child)?) >= to_beat {
                    index = child;
                    continue;
                }
                is_last = true;
            }
            // Take tiles back until one has another edge after it.
            while is_last {
                let Some(&step) = depth.checked_sub(1).and_then(|last| path.get(last)) else {
                    return Ok(best);
                };
                hand.put_back(step);
                (depth, score) = (depth - 1, score - self.points_of(step));
                (index, is_last) = (step.index, step.is_last_of_its_node);
            }
            index += 1;
        }
        Err(Error::whole(Cause::InvalidSave))
    }

    fn read_hand(&self, tiles: &[u8]) -> Result<Hand, Error> {
        if tiles.len() > MAX_TILES {
            return Err(Error::whole(Cause::TooLong));
        }
        let mut hand = Hand {
            counts: [0; Alphabet::MAX_TILES],
            blanks: 0,
            mask: 0,
            worth: 0,
            points_by_nibble: [[0; 16]; 8],
        };
        for (index, &tile) in tiles.iter().enumerate() {
            let is_a_blank = tile == Alphabet::ENCODED_BLANK;
            if !is_a_blank && !self.facts.has_tile(tile) {
                return Err(Error::whole(Cause::UnknownLetter).placed(Place::HandTile(index)));
            }
            let step = Step { tile, is_a_blank, ..Step::default() };
            hand.put_back(step);
            hand.worth += self.points_of(step);
        }
        for (sums, points) in
            hand.points_by_nibble.iter_mut().zip(self.facts.points.as_chunks::<4>().0)
        {
            for (nibble, sum) in sums.iter_mut().enumerate() {
                for (bit, &points) in points.iter().enumerate() {
                    *sum += u16::from(points) * (nibble as u16 >> bit & 1);
                }
            }
        }
        Ok(hand)
    }

    #[inline]
    fn points_of(&self, step: Step) -> u32 {
        let points = self.facts.points.get(usize::from(step.tile)).copied().unwrap_or(0);
        if step.is_a_blank { 0 } else { points.into() }
    }
}

impl Hand {
    /// Takes the tile of `edge`, or else a blank.
    #[inline]
    fn take(&mut self, edge: Edge, index: u32) -> Option<Step> {
        let tile = edge.tile();
        let count = self.counts.get_mut(usize::from(tile))?;
        let is_a_blank = *count == 0;
        if is_a_blank {
            self.blanks = self.blanks.checked_sub(1)?;
        } else {
            *count -= 1;
            self.mask ^= bit_of(tile) * u32::from(*count == 0);
        }
        Some(Step { index, tile, is_a_blank, is_last_of_its_node: edge.is_last_of_its_node() })
    }

    #[inline]
    fn put_back(&mut self, step: Step) {
        match self.counts.get_mut(usize::from(step.tile)) {
            Some(count) if !step.is_a_blank => {
                *count += 1;
                self.mask |= bit_of(step.tile);
            }
            _ => self.blanks += 1,
        }
    }

    /// No play scores more than this if the rest of its word has only the tiles in `mask`.
    #[inline]
    fn most_with(&self, mask: u32) -> u32 {
        let (mut unplayable, mut most) = (self.mask & !mask, self.worth);
        for sums in &self.points_by_nibble {
            most -= u32::from(sums.get(unplayable as usize % 16).copied().unwrap_or(0));
            unplayable >>= 4;
        }
        most
    }
}

/// A mask has no bit for a tile that is numbered 32 or more.
#[inline]
fn bit_of(tile: u8) -> u32 {
    1_u32.checked_shl(tile.into()).unwrap_or(0)
}
