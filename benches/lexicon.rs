//! Times a lexicon's best play beside a plain loop that counts the tiles of every word, on Debian's
//! wamerican, wngerman and wfrench. Run it with `cargo bench --bench lexicon`.

use std::collections::BTreeSet;
use std::fs;
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use tallykit::letters::{Alphabet, Lexicon};

const HANDS: usize = 400;
const HAND_SIZE: usize = 13;

/// The words that are short enough for a hand, end to end, each after its length.
fn pack(alphabet: &Alphabet, lexicon: &Lexicon, text: &str) -> Vec<u8> {
    let encoded = text.lines().filter_map(|word| Some(Vec::from_iter(alphabet.encode(word).ok()?)));
    let is_wanted = |word: &Vec<u8>| word.len() <= HAND_SIZE && lexicon.contains(word) == Ok(true);
    let mut packed = Vec::new();
    for word in encoded.filter(is_wanted).collect::<BTreeSet<_>>() {
        packed.push(word.len() as u8);
        packed.extend(word);
    }
    packed
}

/// The best score of any of the `packed` words. It leaves a word at its first missing tile.
fn plain_loop(mut packed: &[u8], points: &[u8; 64], hand: &[u8]) -> u32 {
    let (mut counts, mut all_blanks, mut best) = ([0_u8; 64], 0, 0);
    for &tile in hand {
        match counts.get_mut(usize::from(tile)) {
            Some(count) => *count += 1,
            None => all_blanks += 1,
        }
    }
    'words: while let [length, rest @ ..] = packed {
        let word;
        (word, packed) = rest.split_at(usize::from(*length));
        let (mut left, mut blanks, mut score) = (counts, all_blanks, 0);
        for tile in word.iter().map(|&tile| usize::from(tile % 64)) {
            if left[tile] > 0 {
                left[tile] -= 1;
                score += u32::from(points[tile]);
            } else if blanks > 0 {
                blanks -= 1;
            } else {
                continue 'words;
            }
        }
        best = best.max(score);
    }
    best
}

/// The microseconds that `search` takes, at best of three, and its score.
fn time(search: impl Fn() -> u32) -> (f64, u32) {
    let mut fastest = (f64::MAX, 0);
    for _ in 0..3 {
        let start = Instant::now();
        let score = black_box(search());
        fastest = (fastest.0.min(start.elapsed().as_secs_f64() * 1e6), score);
    }
    fastest
}

fn race(code: &str, list: &str) {
    let (path, built) =
        (format!("/usr/share/dict/{list}"), concat!(env!("CARGO_TARGET_TMPDIR"), "/timed.lexicon"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_tallykit"));
    command.args(["lexicon", "--language", code, "--from-words", &path, "--output", built]);
    assert!(command.output().unwrap().status.success(), "it needs {path}");
    let (text, bytes) = (fs::read_to_string(path).unwrap(), fs::read(built).unwrap());
    let alphabet = Alphabet::for_language(code).unwrap();
    let lexicon = Lexicon::open(&alphabet, &bytes).unwrap();
    let packed = pack(&alphabet, &lexicon, &text);
    let points =
        std::array::from_fn(|tile| alphabet.decode_tile(tile as u8).map_or(0, |it| it.points()));

    let number =
        |tile: tallykit::letters::Tile| alphabet.encode(&tile.to_string()).unwrap().next().unwrap();
    let mut bag: Vec<_> = alphabet.bag().unwrap().map(number).collect();
    let (mut random, mut plain, mut own, mut slowest) =
        (fastrand::Rng::with_seed(33), 0.0, 0.0, 0.0_f64);
    for _ in 0..HANDS {
        random.shuffle(&mut bag);
        let hand = black_box(&bag[..HAND_SIZE]);
        let (plain_time, expected) = time(|| plain_loop(&packed, &points, hand));
        let (own_time, score) =
            time(|| lexicon.best_play(hand).unwrap().map_or(0, |best| best.score()));
        assert_eq!(score, expected);
        (plain, own, slowest) = (plain + plain_time, own + own_time, slowest.max(own_time));
    }
    let size = bytes.len() as f64 / text.len() as f64;
    println!(
        "| `{list}` | {size:.2} | {:.3} | {:.0} µs | {slowest:.0} µs |",
        own / plain,
        own / HANDS as f64
    );
}

fn main() {
    println!(
        "| List | Size, against the text | Time, against the loop | A hand | The slowest hand |"
    );
    println!("|---|--:|--:|--:|--:|");
    race("en", "american-english");
    race("de", "ngerman");
    race("fr", "french");
}
