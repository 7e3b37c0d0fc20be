//! Counts the tiles in a list of words, one line at a time.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use tallykit::letters::Alphabet;

use super::tiles::{NoTile, TileSplitter, Uses, add_use};
use crate::cli::console::{Console, Stop};
use crate::cli::input::Input;

const FEWEST_TILES: usize = 2;
const MOST_TILES: usize = 13;

/// A longer line is no word, and may never end.
const MAX_LINE_LENGTH: usize = 1 << 20;

/// When this share of the words have a capital, a capital is no longer taken to mark a name.
const MANY_CAPITALS: f64 = 0.25;

/// The time before progress is first shown, and between its updates.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// Some of the list's words, which are counted or left out together.
#[derive(Default)]
struct WordCount {
    words: u64,
    example: String,
    uses: Uses,
}

impl WordCount {
    fn add(&mut self, word: &str, tiles: &[usize]) {
        if self.words == 0 {
            self.example = word.chars().take(30).collect();
        }
        self.words += 1;
        for &tile in tiles {
            add_use(&mut self.uses, tile, 1.0);
        }
    }
}

/// Counts the uses of each tile, and notes how many words it left out and why.
pub fn count(input: &mut Input, tiles: &mut TileSplitter, console: &Console) -> Result<Uses, Stop> {
    let [mut counted, mut capitals, mut no_tile, mut short, mut long] = <[WordCount; 5]>::default();
    let mut last_shown = Instant::now();
    let mut found = Vec::new();
    let mut culprits = BTreeMap::<String, u64>::new();
    while let Some(line) = next_line(input)? {
        // Reading the clock for every word would slow the count.
        if input.line().is_multiple_of(1000)
            && last_shown.elapsed() >= PROGRESS_INTERVAL
            && console.is_terminal()
        {
            last_shown = Instant::now();
            console.show_progress(&format!("{} lines read", input.line()))?;
        }
        let word = line.trim();
        if word.is_empty() {
            continue;
        } else if word.len() > Alphabet::MAX_WORD_LENGTH {
            long.add(word, &[]);
        } else if let Some(NoTile { character }) = tiles.split(word, &mut found)? {
            no_tile.add(word, &[]);
            if let Some(character) = character {
                *culprits.entry(character).or_default() += 1;
            }
        } else if found.len() < FEWEST_TILES {
            short.add(word, &[]);
        } else if found.len() > MOST_TILES {
            long.add(word, &[]);
        } else if word.chars().any(char::is_uppercase) {
            capitals.add(word, &found);
        } else {
            counted.add(word, &found);
        }
    }

    let usable = counted.words + capitals.words;
    let all = usable + no_tile.words + short.words + long.words;
    if all == 0 {
        return Err(format!("{}: it has no words", input.name).into());
    }
    if capitals.words > 0 && capitals.words as f64 >= MANY_CAPITALS * usable as f64 {
        console.remark("words with a capital are counted, since so many have one")?;
        counted.words = usable;
        for (tile, &amount) in capitals.uses.iter().enumerate() {
            add_use(&mut counted.uses, tile, amount);
        }
        capitals = WordCount::default();
    }
    console.remark(&format!("counted {} of {all} words", counted.words))?;
    for (WordCount { words, example, .. }, reason) in [
        (capitals, "a capital".into()),
        (no_tile, "a character that has no tile".into()),
        (short, format!("fewer than {FEWEST_TILES} tiles")),
        (long, format!("more than {MOST_TILES} tiles")),
    ] {
        if words > 0 {
            console.remark(&format!("left out {words} with {reason}, such as \"{example}\""))?;
        }
    }
    // An unexpected one shows that a spelling is missing, or that the encoding is wrong.
    if let Some((character, words)) = culprits.iter().max_by_key(|&(_, words)| words) {
        console.remark(&format!(
            "the commonest character with no tile is {character:?}, in {words} words"
        ))?;
    }
    if usable == 0 {
        let name = &input.name;
        return Err(format!("{name}: no word can be counted; give one word on each line").into());
    }
    Ok(counted.uses)
}

fn next_line(input: &mut Input) -> Result<Option<String>, String> {
    let line = input.read_line(MAX_LINE_LENGTH)?;
    if line.len() > MAX_LINE_LENGTH {
        let (place, limit) = (input.place(), MAX_LINE_LENGTH >> 20);
        return Err(format!("{place}: the line is over {limit} MiB; give one word on each line"));
    }
    Ok((!line.is_empty()).then_some(line))
}
