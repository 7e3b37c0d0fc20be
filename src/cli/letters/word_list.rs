//! Reads a list of words, one line at a time, and keeps count of the words that are left out.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use tallykit::letters::Alphabet;

use crate::cli::console::{Console, Stop, start_of};
use crate::cli::input::Input;

/// A longer line is no word, and may never end.
const MAX_LINE_LENGTH: usize = 1 << 20;

/// When this share of the words have a capital, a capital is no longer taken to mark a name.
const MANY_CAPITALS: f64 = 0.25;

/// This many words are a fair sample of a language, even one whose words are mostly too long for a hand.
const FAIR_SAMPLE: u64 = 5000;

/// The time before progress is first shown, and between its updates.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// Some of the list's lines, and the first of them.
#[derive(Default)]
struct Tally {
    count: u64,
    example: String,
}

impl Tally {
    fn add(&mut self, text: &str) {
        if self.count == 0 {
            self.example = start_of(text, 30);
        }
        self.count += 1;
    }
}

/// Whether a word that can be played has a capital, and so may be a name.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Lower,
    Capital,
}

pub struct WordList<'a> {
    input: &'a mut Input,
    console: &'a Console,
    /// How many tiles a word may have.
    lengths: RangeInclusive<usize>,
    last_shown: Instant,
    /// The last word that had something after it. A dictionary may give it several lines.
    last_entry: String,
    /// Whether the first line is a number.
    has_a_count: bool,
    /// How many lines have a `/`.
    with_flags: u64,
    with_more: Tally,
    lower: u64,
    capitals: Tally,
    no_tile: Tally,
    short: Tally,
    long: Tally,
    /// How many words each character with no tile has left out.
    culprits: BTreeMap<String, u64>,
}

impl<'a> WordList<'a> {
    pub fn new(input: &'a mut Input, lengths: RangeInclusive<usize>, console: &'a Console) -> Self {
        let [with_more, capitals, no_tile, short, long] = Default::default();
        Self {
            input,
            console,
            lengths,
            last_shown: Instant::now(),
            last_entry: String::new(),
            has_a_count: false,
            with_flags: 0,
            with_more,
            lower: 0,
            capitals,
            no_tile,
            short,
            long,
            culprits: BTreeMap::new(),
        }
    }

    /// The next word, without any flags, definition or count after it.
    pub fn next_word(&mut self) -> Result<Option<String>, Stop> {
        while let Some(line) = self.next_line()? {
            let (word, rest) = split_entry(&line);
            // A Hunspell dictionary starts with how many words it has.
            if self.input.line() == 1 && word.parse::<u64>().is_ok() {
                self.has_a_count = true;
                continue;
            }
            if !rest.is_empty() {
                self.with_more.add(line.trim());
                self.with_flags += u64::from(rest.starts_with('/'));
                if word == std::mem::replace(&mut self.last_entry, word.into()) {
                    continue;
                }
            }
            if word.len() > Alphabet::MAX_WORD_LENGTH {
                self.long.add(word);
            } else if !word.is_empty() {
                return Ok(Some(word.into()));
            }
        }
        Ok(None)
    }

    fn next_line(&mut self) -> Result<Option<String>, Stop> {
        let line = self.input.read_line(MAX_LINE_LENGTH)?;
        if line.len() > MAX_LINE_LENGTH {
            let (place, limit) = (self.input.place(), MAX_LINE_LENGTH >> 20);
            return Err(format!(
                "{place}: the line is over {limit} MiB; give one word on each line"
            )
            .into());
        }
        // Reading the clock for every word would slow the count.
        if self.input.line().is_multiple_of(1000)
            && self.last_shown.elapsed() >= PROGRESS_INTERVAL
            && self.console.is_terminal()
        {
            self.last_shown = Instant::now();
            self.console.show_progress(&format!("{} lines read", self.input.line()))?;
        }
        Ok((!line.is_empty()).then_some(line))
    }

    /// Notes a `word` that has no tiles, and the `character` that is to blame if one is.
    pub fn leave_out(&mut self, word: &str, character: Option<String>) {
        self.no_tile.add(word);
        if let Some(character) = character {
            *self.culprits.entry(character).or_default() += 1;
        }
    }

    /// Notes a `word` of this many `tiles`. `None` if it is left out for its length.
    pub fn take(&mut self, word: &str, tiles: usize) -> Option<Case> {
        if tiles < *self.lengths.start() {
            self.short.add(word);
        } else if tiles > *self.lengths.end() {
            self.long.add(word);
        } else if word.chars().any(char::is_uppercase) {
            self.capitals.add(word);
            return Some(Case::Capital);
        } else {
            self.lower += 1;
            return Some(Case::Lower);
        }
        None
    }

    /// Whether the lines so far are a Hunspell dictionary's stems. Any list may have a few slashes, as in
    /// `km/h`, so it takes flags on most lines, or on over one in 100 after a count.
    pub fn has_stems(&self) -> bool {
        self.with_flags > self.input.line() / if self.has_a_count { 100 } else { 2 }
    }

    /// Whether so many words have a capital that they cannot all be names, as in German.
    pub fn keeps_capitals(&self) -> bool {
        let Tally { count, .. } = self.capitals;
        count > 0 && count as f64 >= MANY_CAPITALS * (count + self.lower) as f64
    }

    /// Notes what was left out and why, and refuses the list if that is most of it. `verb` says what
    /// was done with the other words.
    pub fn finish(&self, verb: &str) -> Result<(), Stop> {
        let Self { console, lengths, .. } = self;
        let mut left_out = vec![
            (&self.no_tile, "a character that has no tile".into()),
            (&self.short, format!("fewer than {} tiles", lengths.start())),
            (&self.long, format!("more than {} tiles", lengths.end())),
        ];
        let mut used = self.lower;
        if self.keeps_capitals() {
            console.remark(&format!("words with a capital are {verb}, since so many have one"))?;
            used += self.capitals.count;
        } else {
            left_out.insert(0, (&self.capitals, "a capital".into()));
        }
        let (name, all) =
            (&self.input.name, used + left_out.iter().map(|it| it.0.count).sum::<u64>());
        if all == 0 {
            return Err(format!("{name}: it has no words").into());
        } else if let Tally { count: count @ 1.., example } = &self.with_more {
            console.remark(&format!(
                "left off what follows the word in {count} lines, such as \"{example}\""
            ))?;
        }
        console.remark(&format!("{verb} {used} of {all} words"))?;
        for (Tally { count, example }, reason) in left_out.iter().filter(|it| it.0.count > 0) {
            console.remark(&format!("left out {count} with {reason}, such as \"{example}\""))?;
        }
        // An unexpected one shows that a spelling is missing, or that the encoding is wrong.
        if let Some((character, words)) = self.culprits.iter().max_by_key(|&(_, words)| words) {
            console.remark(&format!(
                "the commonest character with no tile is {character:?}, in {words} words"
            ))?;
        }
        let unusable = all - used - if used < FAIR_SAMPLE { 0 } else { self.long.count };
        match left_out.iter().max_by_key(|it| it.0.count) {
            Some((_, reason)) if unusable > used => Err(format!(
                "{name}: most words are left out, mainly for {reason}; give one word on each line, in letters that have tiles"
            ).into()),
            _ => Ok(()),
        }
    }
}

/// The word of `line`, and the rest from the `/`, the tab, or the space before a number that ends it.
fn split_entry(line: &str) -> (&str, &str) {
    let ends_the_word = |&(index, sign): &(usize, &str)| {
        sign != " " || line[index + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let end =
        line.match_indices(['/', '\t', ' ']).find(ends_the_word).map_or(line.len(), |it| it.0);
    (line[..end].trim(), line[end..].trim_end())
}
