//! A language's words as a minimised graph, which is read in place.
//!
//! `docs/saved-format.md` specifies the bytes. A *node* is a run of *edges*, one for each tile that can
//! come next, so a path from the root spells the start of a word.

use crate::checksum::{crc, unseal};
use crate::letters::{Alphabet, Cause, Error, Place};
use crate::sink::Sink;
use crate::source::Source;

const MAGIC: u8 = b'T';
const KIND: u8 = b'W';
const VERSION: u8 = 4;

/// The words that may be played with some tiles. `tallykit lexicon` builds its bytes from a word list.
///
/// Words and hands are tile numbers, as [`Alphabet::encode`] gives them.
///
/// ```
/// use tallykit::letters::{Alphabet, Lexicon};
///
/// # let bytes = include_bytes!("../../../tests/fixtures/lexicon.bin");
/// // These `bytes` hold the words "at", "cat", "cats", "hat" and "hats".
/// let english = Alphabet::for_language("en")?;
/// let lexicon = Lexicon::open(&english, bytes)?;
/// assert_eq!(lexicon.contains(&Vec::from_iter(english.encode("cats")?)), Ok(true));
///
/// let best = lexicon.best_play(&Vec::from_iter(english.encode("T A C H")?))?.unwrap();
/// assert!(english.encode("hat")?.eq(best.word().iter().copied()));
/// assert_eq!(best.score(), 6);
/// # Ok::<(), tallykit::letters::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Lexicon<'a> {
    /// The edges, and before each node of several, the mask of the tiles beyond it.
    pub(crate) graph: &'a [[u8; 4]],
    pub(crate) facts: LexiconFacts,
}

/// All of a lexicon but its graph. It is plain integers, so that it can live in a C caller's memory.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct LexiconFacts {
    pub(super) root: u32,
    /// How many different starts the words have. A search that reads more edges has met a false graph.
    pub(super) starts: u32,
    letter_count: u32,
    /// The points of each tile number.
    pub(super) points: [u8; Alphabet::MAX_TILES],
    /// A bit for each tile number, which is set if its letter has a tile.
    has_tile: [u32; 2],
}

/// One tile that may come next.
#[derive(Clone, Copy)]
pub(super) struct Edge(u32);

impl Edge {
    pub fn tile(self) -> u8 {
        self.0 as u8 % 64
    }

    pub fn ends_a_word(self) -> bool {
        self.0 & 1 << 6 != 0
    }

    pub fn is_last_of_its_node(self) -> bool {
        self.0 & 1 << 7 != 0
    }

    /// The index of the first edge after this tile, or 0 if no word goes on.
    pub fn child(self) -> u32 {
        self.0 >> 8
    }
}

impl<'a> Lexicon<'a> {
    /// The most tiles in a word, or in a hand.
    pub const MAX_TILES: usize = 32;
    /// The most different starts that the words may have, which bounds the time of a search.
    pub const MAX_STARTS: u32 = 1 << 27;

    /// Checks `bytes` and borrows them. They may be at any alignment.
    ///
    /// They must have been built for the letters of `alphabet`, or it is [`Cause::OtherTiles`]. Its
    /// points, counts and spellings may have changed since.
    pub fn open(alphabet: &Alphabet, bytes: &'a [u8]) -> Result<Self, Error> {
        let body = match *unseal(bytes).ok_or(Error::whole(Cause::DamagedSave))? {
            [MAGIC, _, version, ..] if version > VERSION => Err(Cause::NewerVersion),
            [MAGIC, KIND, VERSION, 0, ref body @ ..] => Ok(body),
            [MAGIC, ..] => Err(Cause::InvalidSave),
            _ => Err(Cause::DamagedSave),
        };
        let mut body = Source(body.map_err(Error::whole)?);
        let (Some(letters), Some(root), Some(starts @ ..=Self::MAX_STARTS), (graph, [])) =
            (body.u32(), body.u32(), body.u32(), body.0.as_chunks())
        else {
            return Err(Error::whole(Cause::InvalidSave));
        };
        let mut facts = LexiconFacts {
            root,
            starts,
            letter_count: 0,
            points: [0; Alphabet::MAX_TILES],
            has_tile: [0; 2],
        };
        if facts.copy_letters(alphabet) != letters {
            return Err(Error::whole(Cause::OtherTiles));
        }
        let lexicon = Self { graph, facts };
        lexicon.edge(root)?;
        Ok(lexicon)
    }

    /// Whether `word` is one of its words. Where a blank is played, `word` must have the letter that it
    /// stands for.
    pub fn contains(&self, word: &[u8]) -> Result<bool, Error> {
        if word.len() > Alphabet::MAX_WORD_LENGTH {
            return Err(Error::whole(Cause::TooLong));
        } else if let Some(index) = word.iter().position(|&tile| !self.facts.is_a_letter(tile)) {
            return Err(Error::whole(Cause::UnknownLetter).placed(Place::WordTile(index)));
        }
        let (mut node, mut is_a_word) = (self.facts.root, false);
        for &tile in word {
            let Some(edge) = self.find(node, tile)? else { return Ok(false) };
            (node, is_a_word) = (edge.child(), edge.ends_a_word());
        }
        Ok(is_a_word && word.len() <= Self::MAX_TILES)
    }

    /// The edge of `node` that has this `tile`.
    fn find(&self, node: u32, tile: u8) -> Result<Option<Edge>, Error> {
        if node == 0 {
            return Ok(None);
        }
        for index in node..node.saturating_add(Alphabet::MAX_TILES as u32) {
            let edge = self.edge(index)?;
            if edge.tile() >= tile || edge.is_last_of_its_node() {
                return Ok(Some(edge).filter(|edge| edge.tile() == tile));
            }
        }
        Err(Error::whole(Cause::InvalidSave))
    }

    #[inline]
    pub(super) fn edge(&self, index: u32) -> Result<Edge, Error> {
        self.word_at(index).map(Edge)
    }

    /// The mask of the tiles numbered under 32 that a word may have from `node` on. A node of one
    /// edge has no mask of its own.
    #[inline]
    pub(super) fn tiles_from(&self, node: u32) -> Result<u32, Error> {
        let before = self.word_at(node.wrapping_sub(1))?;
        Ok(if self.edge(node)?.is_last_of_its_node() { u32::MAX } else { before })
    }

    #[inline]
    fn word_at(&self, index: u32) -> Result<u32, Error> {
        let bytes = self.graph.get(index as usize).ok_or(Error::whole(Cause::InvalidSave))?;
        Ok(u32::from_le_bytes(*bytes))
    }
}

impl LexiconFacts {
    /// Takes the points of each letter of `alphabet`, and returns the CRC of the letters.
    fn copy_letters(&mut self, alphabet: &Alphabet) -> u32 {
        let mut sum = 0;
        for (points, letter) in self.points.iter_mut().zip(alphabet.blank_choices()) {
            let mut bytes = [0; 16];
            let mut sink = Sink::new(&mut bytes);
            letter.write(&mut sink);
            sink.push(0);
            sum = crc(sum, sink.stored());
            *points = letter.points();
            if let Some(bits) = self.has_tile.get_mut(self.letter_count as usize / 32) {
                *bits |= u32::from(alphabet.has_tile(self.letter_count as u8))
                    << (self.letter_count % 32);
            }
            self.letter_count += 1;
        }
        sum
    }

    pub(super) fn is_a_letter(&self, number: u8) -> bool {
        u32::from(number) < self.letter_count
    }

    pub(super) fn has_tile(&self, number: u8) -> bool {
        self.has_tile
            .get(usize::from(number / 32))
            .is_some_and(|bits| bits >> (number % 32) & 1 == 1)
    }
}
