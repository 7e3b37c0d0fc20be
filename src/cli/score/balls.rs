//! A game from its balls alone, as marks or as pin counts.

use tallykit::bowling::{Error, Game, MarkFault, Rules};

use super::cells::{is_gap, words};

/// How the games are played and written.
#[derive(Clone, Copy)]
pub struct Notation {
    pub rules: Rules,
    /// Pin counts, and not marks.
    pub rolls: bool,
}

/// What is wrong with a row, and at which of its bytes.
pub struct Fault {
    pub cause: String,
    pub index: Option<usize>,
}

impl Fault {
    pub fn at(index: usize, cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), index: Some(index) }
    }
}

impl Notation {
    pub fn read(self, text: &str) -> Result<Game, Fault> {
        if self.rolls { read_rolls(self.rules, text) } else { read_marks(self.rules, text) }
    }
}

fn read_marks(rules: Rules, text: &str) -> Result<Game, Fault> {
    Game::parse(rules, text.trim_end_matches(is_gap)).map_err(|error| match error {
        Error::InvalidMark { index, fault: fault @ MarkFault::AmbiguousTen, .. } => {
            Fault::at(index, format!("{fault}; for pin counts, add --rolls"))
        }
        Error::InvalidMark { index, fault, .. } => Fault::at(index, fault.to_string()),
        _ => Fault { cause: error.to_string(), index: None },
    })
}

fn read_rolls(rules: Rules, text: &str) -> Result<Game, Fault> {
    let is_dash = |c| matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−');
    let groups = words(text, |c| is_gap(c) || matches!(c, '[' | ']'));
    // In `10 - 7 - 3` the dashes only part the rolls, but in `9 - 7 2` one may be a miss.
    let is_lone_dash = |group: &str| group.chars().count() == 1 && group.starts_with(is_dash);
    let is_spaced = groups.clone().count() % 2 == 1
        && groups.clone().skip(1).step_by(2).all(|(_, group)| is_lone_dash(group));

    let mut game = Game::new(rules);
    for (index, group) in groups.step_by(if is_spaced { 2 } else { 1 }) {
        if group.split(is_dash).any(str::is_empty) {
            // A negative count gets the message that says what a roll may be.
            roll(&mut game, group).map_err(|cause| Fault::at(index, cause))?;
            return Err(Fault::at(index, NOT_A_ROLL));
        }
        for (offset, word) in words(group, is_dash) {
            roll(&mut game, word).map_err(|cause| Fault::at(index + offset, cause))?;
        }
    }
    Ok(game)
}

const NOT_A_ROLL: &str = "not a pin count, or F for a foul";

/// Bowls a count or an `F`. A spreadsheet may write 7 as `7.0`.
pub fn roll(game: &mut Game, word: &str) -> Result<(), String> {
    let digits = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word);
    let pins = match digits.parse::<i32>() {
        Ok(pins) => Some(pins),
        Err(_) if word.eq_ignore_ascii_case("F") => None,
        Err(_) => return Err(NOT_A_ROLL.into()),
    };
    let standing = game.next_ball().ok_or("the game is already over")?.standing_count;
    match pins {
        None => game.foul().map_err(|error| error.to_string()),
        Some(pins) if !(0..=standing.into()).contains(&pins) => {
            Err(format!("this roll must be 0 to {standing} pins"))
        }
        Some(pins) => game.roll(pins).or(Err("no standing pins add up to that".into())),
    }
}
