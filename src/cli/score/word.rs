//! Tells whether a word of a row is part of a name or is balls. A typo counts as balls, so that it is
//! reported and never becomes a name.

use tallykit::bowling::{Game, Rules};

use crate::cli::records::is_space;

/// Balls that are spelled out, or missing. With a capital, one may be in a name such as `Gutter Gang`.
pub const SPELLED_OUT: &[&str] =
    &["strike", "spare", "foul", "miss", "gutter", "null", "n/a", "N/A", "NaN"];

/// Whether `c` is ignored around a word.
pub fn is_padding(c: char) -> bool {
    is_space(c) || matches!(c, '"' | '“' | '”' | '„' | '«' | '»')
}

/// Whether `c` separates two words.
pub fn is_gap(c: char) -> bool {
    matches!(c, ',' | ';' | '|') || is_padding(c)
}

/// The words of `text`, each with the byte at which it starts.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    words_between(text, is_gap)
}

pub fn words_between(
    text: &str,
    is_gap: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = (usize, &str)> + Clone {
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    words.map(move |word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

#[derive(Clone, Copy, PartialEq)]
pub enum WordKind {
    /// `Ann`, `2026-03-04`, `19:30`
    Name,
    /// `3`, `167`. It may be balls, or a number that goes with a name.
    Number,
    /// `B`, `P1`, `#3`, `5-6`, `-`. It may go with a name, but is too short to be taken for one.
    Tag,
    /// `X`, `7/`, `10-7-3`, `1O`
    Balls,
}

/// The mark for a strike, and the Greek and Cyrillic letters that look like it.
const CROSSES: &str = "xχх";
/// The other letters that are marks under every rule set.
const OTHER_MARKS: &str = "fgs";
/// What is typed or scanned by mistake for 0 and 1.
const LOOK_ALIKES: &str = "oilοо";

impl WordKind {
    pub fn of(word: &str, rules: Rules) -> Self {
        // The commonest words need none of the work below.
        if matches!(word, "X" | "x") || matches!(word.as_bytes(), [b'0'..=b'9', b'/' | b'-']) {
            return Self::Balls;
        }
        let lower = word.to_lowercase();
        let is_made_of =
            |extra: &str| lower.chars().all(|c| c.is_ascii_digit() || extra.contains(c));
        let is_range = word
            .split_once(['-', '–', '/', '.'])
            .is_some_and(|(a, b)| is_number(a) && is_number(b));
        let is_marks = || rules.with_free_strikes(&[]).and_then(|it| Game::parse(it, word)).is_ok();
        match word.chars().count() {
            _ if is_date(word) => Self::Name,
            _ if is_number(word) => Self::Number,
            _ if is_range || matches!(word, "-" | "–" | "—") => Self::Tag,
            _ if is_marks() || SPELLED_OUT.contains(&word) => Self::Balls,
            _ if is_name(word) => Self::Name,
            _ if is_made_of(LOOK_ALIKES) && (word.len() == 1 || lower.contains(['o', '0'])) => {
                Self::Balls
            }
            _ if word.starts_with(char::is_numeric) && !word.ends_with(['.', ')', ']']) => {
                Self::Balls
            }
            ..=4 if !lower.contains(|c| c == '/' || CROSSES.contains(c)) => Self::Tag,
            _ if !word.contains(char::is_alphanumeric) => Self::Tag,
            _ => Self::Balls,
        }
    }
}

pub fn kinds(text: &str, rules: Rules) -> Vec<WordKind> {
    words(text).map(|(_, word)| WordKind::of(word, rules)).collect()
}

/// Whether these words read as a label, such as `Week 3 - Ann B.` They must include a name. Beside
/// the names there may be up to three tags and numbers together, but no two numbers in a row.
pub fn is_label(kinds: &[WordKind]) -> bool {
    let is_aside = |run: &[WordKind]| {
        run.len() <= 3
            && !run.contains(&WordKind::Balls)
            && !run.windows(2).any(|it| it == [WordKind::Number; 2])
    };
    kinds.contains(&WordKind::Name) && kinds.split(|&kind| kind == WordKind::Name).all(is_aside)
}

/// Whether `text` can be a name where quotes or a header call for one. This is less strict than
/// `WordKind::Name`, and also accepts `P1`, `Xi` and `Team X`.
pub fn can_be_a_name(text: &str, rules: Rules) -> bool {
    let is_made_of = |letters: &str| text.to_lowercase().chars().all(|c| letters.contains(c));
    let is_letters = text.chars().count() > 1 && text.chars().all(char::is_alphabetic);
    match kinds(text, rules)[..] {
        ref kinds if kinds.contains(&WordKind::Name) => true,
        [WordKind::Tag] | [WordKind::Tag, WordKind::Number | WordKind::Tag] => {
            text.contains(char::is_alphabetic)
        }
        _ => {
            is_letters
                && !is_made_of(CROSSES)
                && !is_made_of(LOOK_ALIKES)
                && !SPELLED_OUT.contains(&text)
        }
    }
}

/// Whether `text` stands for one roll, good or bad, and not for several.
pub fn is_one_roll(text: &str) -> bool {
    let is_between_rolls = |c: char| is_gap(c) || !c.is_ascii() || "-/[]".contains(c);
    !text.trim().trim_start_matches('-').contains(is_between_rolls)
}

/// Whether `word` is a number that one ball could knock down, under some rules.
pub fn is_a_count(word: &str) -> bool {
    word.parse().is_ok_and(|pins: u8| pins <= 15)
}

/// Whether `word` is a number that is too large for one ball, but could be the score of a game or a
/// series, or an average.
pub fn is_a_total(word: &str) -> bool {
    word.starts_with(|c| matches!(c, '1'..='9'))
        && word.parse().is_ok_and(|total: f32| (16.0..=1350.0).contains(&total))
}

/// Whether `text` looks like the scores of whole games: `72`, `118`, or a series such as `1,118,95`.
pub fn are_totals(text: &str) -> bool {
    let is_a_number = |word: &&str| word.parse().is_ok_and(|it: f32| (0.0..=2000.0).contains(&it));
    let words: Vec<_> = words(text).map(|(_, word)| word).collect();
    let totals: Vec<_> = words.iter().filter(|word| is_a_total(word)).collect();
    words.iter().all(is_a_number)
        && totals.iter().any(|total| total.len() >= 3 || words.len() == 1)
        && 2 * totals.len() + 1 >= words.len()
}

fn is_number(word: &str) -> bool {
    (1..=5).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_year(word: &str) -> bool {
    word.len() == 4 && word.parse().is_ok_and(|year: u16| (1900..2100).contains(&year))
}

/// A name has at least as many letters as marks, and a letter that could not be mistaken for a mark.
fn is_name(word: &str) -> bool {
    let lower = word.to_lowercase();
    let is_letter = |c: char| c.is_alphabetic() && !CROSSES.contains(c);
    let letters = lower.chars().filter(|&c| is_letter(c)).count();
    let marks =
        lower.chars().filter(|&c| c.is_ascii_digit() || c == '/' || CROSSES.contains(c)).count();
    let is_plain = |c| is_letter(c) && !OTHER_MARKS.contains(c) && !LOOK_ALIKES.contains(c);
    // `Fox` and `Lois` have no such letter, but nobody capitalises marks like that.
    let is_capitalised = word.len() > 2
        && word.starts_with(char::is_uppercase)
        && word.chars().skip(1).all(char::is_lowercase);
    // One Chinese or Korean character can be a whole name.
    let has_no_case = |c: char| c.is_alphabetic() && !c.is_lowercase() && !c.is_uppercase();
    word.contains(has_no_case)
        || letters >= marks.max(2) && (lower.contains(is_plain) || is_capitalised)
}

/// Whether `word` is a time, a year, or a date in any usual order. `10-7-3` is pin counts.
pub fn is_date(word: &str) -> bool {
    let is_day = |it: &str| it.len() <= 2 && it.parse().is_ok_and(|it: u8| (1..=31).contains(&it));
    let is_month = |it: &str| it.chars().count() > 2 && it.chars().all(char::is_alphabetic);
    if !word.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    } else if let Some((day, time)) = word.split_once('T') {
        return is_date(day) && is_date(time);
    } else if let Some((hour, rest)) = word.split_once(':') {
        return hour.len() <= 2 && is_number(hour) && rest.get(..2).is_some_and(is_number);
    }
    match *word.trim_end_matches('.').split(['-', '–', '/', '.']).collect::<Vec<_>>() {
        [year] if year.len() == 8 && year.is_ascii() => {
            is_year(&year[..4]) && is_day(&year[4..6]) && is_day(&year[6..])
        }
        [year] => is_year(year),
        [year, month, day] if is_year(year) => (is_day(month) || is_month(month)) && is_day(day),
        [day, month, year] if is_day(day) && (is_day(month) || is_month(month)) => {
            let may_be_pins = word.contains(['-', '–']) && is_day(month) && year <= "15";
            is_year(year) || year.len() == 2 && is_number(year) && !may_be_pins
        }
        _ => false,
    }
}
