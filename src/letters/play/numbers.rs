//! Tiles as numbers, to use as a dictionary's keys, to send, or to search for hints.

use crate::letters::tile::blank;
use crate::letters::{Alphabet, Cause, Error, Place, Play, Tile};

impl Alphabet {
    /// The blank's number. Any other tile's number is its position in
    /// [`blank_choices`](Self::blank_choices), and stays the same in every release for the same
    /// alphabet.
    pub const ENCODED_BLANK: u8 = 255;

    /// The tile numbers of a word, or of a hand. Every spelling of a word has the same numbers, and a
    /// letter that only a blank can play has one too.
    ///
    /// ```
    /// use tallykit::letters::{Alphabet, Play};
    ///
    /// let english = Alphabet::for_language("en")?;
    /// let word: Vec<u8> = english.encode("Café")?.collect();
    /// let hand: Vec<u8> = english.encode("F A ? E")?.collect();
    /// assert_eq!(word, [2, 0, 5, 4]);
    /// assert_eq!(english.play_encoded(&word, &hand), Ok(Play::Scores(6)));
    /// # Ok::<(), tallykit::letters::Error>(())
    /// ```
    pub fn encode<'a>(
        &'a self,
        text: &'a (impl AsRef<[u8]> + ?Sized),
    ) -> Result<impl Iterator<Item = u8> + Clone + 'a, Error> {
        let number = |position: u8| match self.entries().get(usize::from(position)) {
            Some(entry) => entry.number(),
            None => Self::ENCODED_BLANK,
        };
        Ok(self.read_tiles(text.as_ref(), false)?.map(number))
    }

    /// The tile that has this `number`, which may be the blank.
    pub fn decode_tile(&self, number: u8) -> Option<Tile> {
        match number {
            Self::ENCODED_BLANK => Some(blank()),
            _ => self.letter_at(self.position_of_number(number)?),
        }
    }

    /// Like [`play`](Self::play), but takes tile numbers. Where a blank is played, `word` must have the
    /// letter that it stands for. An index counts tiles, not bytes.
    pub fn play_encoded(&self, word: &[u8], hand: &[u8]) -> Result<Play, Error> {
        if word.len().max(hand.len()) > Self::MAX_WORD_LENGTH {
            return Err(Error::whole(Cause::TooLong));
        }
        let unknown = |place| Error::whole(Cause::UnknownLetter).placed(place);
        if let Some(index) = word.iter().position(|&number| number >= self.letter_count()) {
            return Err(unknown(Place::WordTile(index)));
        }
        let (mut counts, mut blanks) = ([0_u16; Self::MAX_TILES], 0);
        for (index, &number) in hand.iter().enumerate() {
            match counts.get_mut(usize::from(number)) {
                Some(count) if self.has_tile(number) => *count += 1,
                _ if number == Self::ENCODED_BLANK => blanks += 1,
                _ => return Err(unknown(Place::HandTile(index))),
            }
        }
        let mut score = 0;
        for (index, &number) in word.iter().enumerate() {
            // The number was checked above, so this fails only if the alphabet was overwritten.
            let tile = self.decode_tile(number).ok_or(unknown(Place::WordTile(index)))?;
            match counts.get_mut(usize::from(number)) {
                Some(count @ 1..) => {
                    *count -= 1;
                    score += u32::from(tile.points);
                }
                _ if blanks > 0 => blanks -= 1,
                _ => return Ok(Play::Lacks { tile, index }),
            }
        }
        Ok(Play::Scores(score))
    }

    /// A letter's position is its number plus the count of spellings before it, so the search can start
    /// at its number.
    #[inline]
    fn position_of_number(&self, number: u8) -> Option<u8> {
        let later = self.entries().get(usize::from(number)..)?;
        let spellings = later.iter().position(|it| it.is_a_letter() && it.number() == number)?;
        Some(number + spellings as u8)
    }
}
