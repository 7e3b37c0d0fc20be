//! A move, tile by tile.

use super::hand::{BLANK_POSITION, Hand};
use crate::letters::tile::is_blank;
use crate::letters::{Alphabet, Cause, Error, Face, Place, Tile};

/// One tile of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LaidTile {
    /// The word's tile, even when a blank stands for it.
    pub tile: Tile,
    /// What to print on it.
    pub face: Face,
    /// What it scored: the tile's points, or 0 for a blank.
    pub score: u8,
    /// Whether a blank stands for it.
    pub is_blank: bool,
    /// Which tile of the hand it used, counted from 0. A spelling in the hand, such as ß, counts as
    /// all the tiles that it stands for.
    pub hand_index: usize,
}

impl Alphabet {
    /// The move that [`play`](Self::play) scores, tile by tile. A hand that cannot spell the word is
    /// [`Cause::NotInHand`].
    ///
    /// ```
    /// let norwegian = tallykit::letters::Alphabet::for_language("no")?;
    /// let laid: Vec<_> = norwegian.lay("pizza", "A ? I P ? T")?.collect();
    /// assert!(laid.iter().map(|tile| tile.score).eq([4, 1, 0, 0, 1]));
    /// assert!(laid.iter().map(|tile| tile.hand_index).eq([3, 2, 1, 4, 0]));
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn lay<'a>(
        &'a self,
        word: &'a (impl AsRef<[u8]> + ?Sized),
        hand: &'a (impl AsRef<[u8]> + ?Sized),
    ) -> Result<impl Iterator<Item = LaidTile> + Clone + 'a, Error> {
        self.lay_positions(self.read_word(word.as_ref())?, self.read_hand(hand.as_ref())?)
    }

    /// Like [`lay`](Self::lay), but takes separate tiles, so that Hungarian Z and S stay two tiles.
    /// They come from [`bag`](Self::bag), [`blank_choices`](Self::blank_choices) or [`get`](Self::get).
    /// Where a blank is played, `word` must have the letter that it stands for. An error's place counts
    /// tiles, not bytes.
    pub fn lay_tiles<'a>(
        &'a self,
        word: &'a [Tile],
        hand: &'a [Tile],
    ) -> Result<impl Iterator<Item = LaidTile> + Clone + 'a, Error> {
        self.lay_each(word.iter().copied(), hand.iter().copied())
    }

    pub(crate) fn lay_each(
        &self,
        word: impl Iterator<Item = Tile> + Clone,
        hand: impl Iterator<Item = Tile> + Clone,
    ) -> Result<impl Iterator<Item = LaidTile> + Clone, Error> {
        if word.clone().count().max(hand.clone().count()) > Self::MAX_WORD_LENGTH {
            return Err(Error::whole(Cause::TooLong));
        }
        let in_word = |tile: Tile| self.position_of(tile.name);
        let in_hand = move |tile: Tile| {
            if is_blank(tile.name) {
                return Some(BLANK_POSITION);
            }
            in_word(tile).filter(|&position| self.tile_at(position).is_some())
        };
        let unknown = |tile, place| Err(Error::about(tile, Cause::UnknownLetter).placed(place));
        if let Some((index, tile)) = word.clone().enumerate().find(|it| in_word(it.1).is_none()) {
            return unknown(tile, Place::WordTile(index));
        }
        if let Some((index, tile)) = hand.clone().enumerate().find(|it| in_hand(it.1).is_none()) {
            return unknown(tile, Place::HandTile(index));
        }
        self.lay_positions(word.filter_map(in_word).enumerate(), hand.filter_map(in_hand))
            .map_err(|error| error.within(Place::WordTile))
    }

    fn lay_positions(
        &self,
        word: impl Iterator<Item = (usize, u8)> + Clone,
        hand: impl Iterator<Item = u8> + Clone,
    ) -> Result<impl Iterator<Item = LaidTile> + Clone, Error> {
        let mut left = Hand::of(hand.clone());
        self.spell(word.clone(), left.clone()).map_err(|(index, tile)| {
            Error::about(tile, Cause::NotInHand).placed(Place::Word(index))
        })?;
        Ok(word.filter_map(move |(_, position)| {
            let (tile, used) = (self.letter_at(position)?, left.take(position)?);
            // Equal tiles are used in the order that they have in the hand.
            let equal = hand.clone().enumerate().filter(|&(_, held)| held == used);
            let earlier = equal.clone().count().checked_sub(1 + usize::from(left.count(used)))?;
            let (hand_index, _) = equal.clone().nth(earlier)?;
            let is_blank = used == BLANK_POSITION;
            let score = if is_blank { 0 } else { tile.points };
            Some(LaidTile { tile, face: self.face(tile), score, is_blank, hand_index })
        }))
    }
}
