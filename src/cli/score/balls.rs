//! Reads the balls of a game, which are written as marks or as pin counts.

use tallykit::bowling::{Error, Game, Rules};

use super::fault::{Cause, Fault};
use super::word::{is_a_total, is_gap, words_between};

/// How the games are played and written.
#[derive(Clone, Copy)]
pub struct Notation {
    pub rules: Rules,
    /// Whether the balls are pin counts. Otherwise they are marks.
    pub rolls: bool,
}

impl Notation {
    pub fn read(self, text: &str) -> Result<Game, Fault> {
        if self.rolls { read_rolls(self.rules, text) } else { read_marks(self.rules, text) }
    }

    /// `read`, which also takes a finished game's own score after it, as in `… X81 = 167` or
    /// `… X81 (167)`.
    pub fn read_with_its_total(self, text: &str) -> Result<Game, Fault> {
        let with_its_total = || {
            let is_gap = |c| is_gap(c) || matches!(c, '=' | '(');
            let (index, total) =
                words_between(text.trim_end_matches(is_gap).trim_end_matches(')'), is_gap)
                    .last()?;
            let total = total.parse().ok().filter(|_| is_a_total(total))?;
            let game = self.read(text[..index].trim_end_matches(is_gap)).ok()?;
            (game.score() == Ok(total)).then_some(game)
        };
        self.read(text).or_else(|fault| with_its_total().ok_or(fault))
    }

    /// The same notation with the rule set of this `name`, for as many frames and free strikes.
    pub fn with_rules_named(self, name: &str) -> Result<Self, String> {
        let named = Rules::ALL.iter().find(|rules| rules.name().eq_ignore_ascii_case(name));
        let named =
            named.ok_or_else(|| format!("no rules named {name}; choose from {}", rule_names()))?;
        let free: Vec<_> = self.rules.free_strikes().collect();
        let rules =
            named.with_frames(self.rules.frames()).and_then(|it| it.with_free_strikes(&free));
        Ok(Self { rules: rules.map_err(|error| error.to_string())?, ..self })
    }
}

pub fn rule_names() -> String {
    Rules::ALL.iter().map(|rules| rules.name()).collect::<Vec<_>>().join(", ")
}

fn read_marks(rules: Rules, text: &str) -> Result<Game, Fault> {
    let text = text.trim_end_matches(is_gap);
    let game = Game::parse(rules, text);
    let hyphen = match &game {
        Ok(game) if game.next_ball().is_none() => None,
        Ok(_) => hyphen_between_frames(rules, text),
        Err(_) => hyphen_between_frames(rules, &text.replace(" - ", "-")),
    };
    if let Some(index) = hyphen {
        return Err(Fault::at(index, "a hyphen is a miss, so put spaces between the frames"));
    }
    game.map_err(|error| match error {
        Error::InvalidMark { index, fault, .. } => Cause::Mark(fault).at(index),
        _ => Fault::new(error.to_string()),
    })
}

/// The first hyphen of `text`, if it is three or more frames with hyphens between them, as `81-54-62` is.
fn hyphen_between_frames(rules: Rules, text: &str) -> Option<usize> {
    let rules = rules.with_free_strikes(&[]).ok()?;
    let (mut frames, mut start, mut first) = (Vec::new(), 0, None);
    for (index, _) in text.trim_start().match_indices('-').take(Game::MAX_LINE_LENGTH) {
        let frame = text.trim_start().get(start..index).filter(|it| !it.contains(is_gap))?;
        let line = [&frames[..], &[frame]].concat().join(" ");
        let next = Game::parse(rules, &line).ok()?.next_ball()?;
        if (usize::from(next.frame), next.ball) == (frames.len() + 2, 1) {
            frames.push(frame);
            start = index + 1;
            first = first.or(Some(index + text.len() - text.trim_start().len()));
        }
    }
    frames
        .push(text.trim_start().get(start..).filter(|it| !it.is_empty() && !it.contains(is_gap))?);
    let has_pins = text.contains(char::is_alphanumeric);
    first.filter(|_| has_pins && frames.len() > 2 && Game::parse(rules, frames.join(" ")).is_ok())
}

fn read_rolls(rules: Rules, text: &str) -> Result<Game, Fault> {
    let is_dash = |c| matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−');
    let groups = words_between(text, |c| is_gap(c) || matches!(c, '[' | ']'));
    // In `10 - 7 - 3` the dashes only separate the rolls, but in `9 - 7 2` one may be a miss.
    let is_lone_dash = |group: &str| group.chars().count() == 1 && group.starts_with(is_dash);
    let is_spaced = groups.clone().skip(1).step_by(2).all(|(_, group)| is_lone_dash(group))
        && groups.clone().count() % 2 == 1;

    let mut game = Game::new(rules);
    for (index, group) in groups.step_by(if is_spaced { 2 } else { 1 }) {
        if group.split(is_dash).any(str::is_empty) {
            // A negative count gets the message that says what a roll may be.
            roll(&mut game, group).map_err(|cause| Fault::at(index, cause))?;
            return Err(Fault::at(index, NOT_A_ROLL));
        }
        for (offset, word) in words_between(group, is_dash) {
            roll(&mut game, word).map_err(|cause| Fault::at(index + offset, cause))?;
        }
    }
    Ok(game)
}

const NOT_A_ROLL: &str = "not a pin count, X for a strike or F for a foul";

/// Bowls a count, an `X` or an `F`. A spreadsheet may write 7 as `7.0`.
pub fn roll(game: &mut Game, word: &str) -> Result<(), String> {
    let digits = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word);
    let count = digits.parse::<i32>().ok();
    if count.is_none() && !matches!(word, "F" | "f" | "X" | "x") {
        return Err(NOT_A_ROLL.into());
    }
    let standing = game.next_ball().ok_or("the game is already over")?.standing_count;
    let pins = match count {
        Some(pins) => pins,
        None if word.eq_ignore_ascii_case("F") => {
            return game.foul().map_err(|error| error.to_string());
        }
        None if game.rules().free_strikes().next().is_some() => {
            return Err(
                "this X may be a ball or a free strike, which has no roll; write a count".into()
            );
        }
        None => full_rack(game.rules()).into(),
    };
    if !(0..=standing.into()).contains(&pins) {
        return Err(format!("this roll must be 0 to {standing} pins"));
    }
    game.roll(pins).or(Err("no standing pins add up to that".into()))
}

/// What all the pins are worth.
pub fn full_rack(rules: Rules) -> u8 {
    Game::new(rules).next_ball().map_or(0, |next| next.standing_count)
}
