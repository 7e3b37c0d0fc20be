//! Writes words as the minimised graph that `docs/saved-format.md` specifies.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use tallykit::letters::{Alphabet, Lexicon};

const ENDS_A_WORD: u32 = 1 << 6;
const LAST_OF_ITS_NODE: u32 = 1 << 7;

/// An edge has 24 bits for the index of its child.
const MAX_GRAPH_LENGTH: usize = 1 << 24;

const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// The bytes of a lexicon. `words` are tile numbers, in order and with no repeats, and there is at least one.
pub fn write(alphabet: &Alphabet, words: &[Box<[u8]>]) -> Result<Vec<u8>, String> {
    // Index 0 stands for no node.
    let mut graph = Graph { words: vec![0], nodes: HashMap::new(), starts: 0 };
    let root = graph.add_node(words, 0).index;
    if graph.words.len() > MAX_GRAPH_LENGTH || graph.starts > Lexicon::MAX_STARTS.into() {
        return Err("the list is too large: a lexicon may have 64 MiB".into());
    }
    let letters: String = alphabet.blank_choices().map(|letter| format!("{letter}\0")).collect();
    let header = [CRC.checksum(letters.as_bytes()), root, graph.starts as u32];
    let mut bytes = b"TW\x04\0".to_vec();
    bytes.extend(header.iter().chain(&graph.words).flat_map(|word| word.to_le_bytes()));
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    Ok(bytes)
}

struct Graph {
    words: Vec<u32>,
    /// The index of each node, by the hash of its edges.
    nodes: HashMap<u64, u32>,
    /// How many edges there would be if no node were shared.
    starts: u64,
}

#[derive(Default)]
struct Node {
    index: u32,
    /// The mask of the tiles under 32 that a word may have from here on.
    tiles: u32,
}

impl Graph {
    /// Adds the node for the tiles of `words` from `depth` on. They all have the same before that.
    fn add_node(&mut self, words: &[Box<[u8]>], depth: usize) -> Node {
        let (mut edges, mut tiles) = (Vec::new(), 0);
        for same in words.chunk_by(|one, other| one[depth] == other[depth]) {
            let (tile, ends_a_word) = (same[0][depth], same[0].len() == depth + 1);
            let child = self.add_node(&same[usize::from(ends_a_word)..], depth + 1);
            edges.push(
                child.index << 8 | if ends_a_word { ENDS_A_WORD } else { 0 } | u32::from(tile),
            );
            tiles |= child.tiles | 1_u32.checked_shl(tile.into()).unwrap_or(0);
        }
        let Some(last) = edges.last_mut() else { return Node::default() };
        *last |= LAST_OF_ITS_NODE;
        self.starts += edges.len() as u64;
        Node { index: self.find_or_add(&edges, tiles), tiles }
    }

    fn find_or_add(&mut self, edges: &[u32], tiles: u32) -> u32 {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(edges);
        if let Some(&index) = self.nodes.get(&hash)
            && self.words[index as usize..].starts_with(edges)
        {
            return index;
        }
        if edges.len() > 1 {
            self.words.push(tiles);
        }
        let index = self.words.len() as u32;
        self.words.extend(edges);
        self.nodes.insert(hash, index);
        index
    }
}
