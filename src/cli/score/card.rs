//! A game as a drawn scorecard, or as a line of JSON. Each is written into one string.

use std::fmt::{self, Write};
use std::iter;

use tallykit::bowling::{FrameBall, Game, Mark};

use crate::cli::console::harmless;

/// The characters that a ball's box takes.
const BOX_WIDTH: usize = 3;

/// Enough for most cards.
const CAPACITY: usize = 2048;

pub fn draw(label: &str, game: &Game) -> String {
    let mut card = String::with_capacity(CAPACITY);
    write_card(&mut card, label, game).expect("a string takes any text");
    card
}

pub fn as_json(label: &str, game: &Game) -> String {
    let mut card = String::with_capacity(CAPACITY);
    write_json(&mut card, label, game).expect("a string takes any text");
    card
}

fn write_card(card: &mut String, label: &str, game: &Game) -> fmt::Result {
    if !label.is_empty() {
        writeln!(card, "{}", harmless(label))?;
    }
    let frames = game.scoresheet();
    let rule = |card: &mut String, _, width| {
        card.extend(iter::repeat_n("───", width / BOX_WIDTH));
        Ok(())
    };
    write_row(card, game, ['┌', '┬', '┐'], rule)?;
    write_row(card, game, ['│'; 3], |card, number, width| write!(card, "{number:^width$}"))?;
    write_row(card, game, ['├', '┼', '┤'], rule)?;
    write_row(card, game, ['│'; 3], |card, number, width| {
        let start = card.len();
        for (index, ball) in game.frame_balls(number).enumerate() {
            if !matches!(ball.mark, Mark::Split(_) | Mark::Value(_)) {
                card.push(' ');
            }
            write_mark(card, ball)?;
            pad(card, start + (index + 1) * BOX_WIDTH);
        }
        pad(card, start + width);
        Ok(())
    })?;
    write_row(card, game, ['│'; 3], |card, number, width| {
        let end = card.len() + width;
        if let Some(total) = frames[usize::from(number) - 1].total() {
            write!(card, "{total:>0$} ", width - 1)?;
        }
        pad(card, end);
        Ok(())
    })?;
    write_row(card, game, ['└', '┴', '┘'], rule)?;

    if game.penalty() > 0 {
        writeln!(card, "Fouls cost {}.", game.penalty())?;
    }
    let Some(next) = game.next_ball() else {
        return writeln!(card, "Final score: {}\n", game.total());
    };
    write!(
        card,
        "Next: frame {}, ball {}, {} standing. ",
        next.frame, next.ball, next.standing_count
    )?;
    writeln!(card, "So far: {}. Best possible: {}.\n", game.total(), game.max_score())
}

/// One line of the card. `write_cell` is given each frame's number and width.
fn write_row(
    card: &mut String,
    game: &Game,
    [left, between, right]: [char; 3],
    write_cell: impl Fn(&mut String, u8, usize) -> fmt::Result,
) -> fmt::Result {
    for number in 1..=game.rules().frames() {
        card.push(if number == 1 { left } else { between });
        write_cell(card, number, BOX_WIDTH * usize::from(game.rules().boxes(number)))?;
    }
    card.extend([right, '\n']);
    Ok(())
}

/// Adds spaces until `card` has this many bytes.
fn pad(card: &mut String, length: usize) {
    card.extend(iter::repeat_n(' ', length.saturating_sub(card.len())));
}

/// Only the label can hold anything that JSON must escape.
fn write_json(card: &mut String, label: &str, game: &Game) -> fmt::Result {
    let label = serde_json::json!((!label.is_empty()).then(|| harmless(label)));
    let (rules, total, finished) = (game.rules(), game.total(), game.next_ball().is_none());
    write!(card, r#"{{"label":{label},"rules":"{}","line":"{game}","#, rules.name())?;
    write!(card, r#""total":{total},"finished":{finished},"penalty":{},"#, game.penalty())?;
    write!(card, r#""max_score":{},"frames":["#, game.max_score())?;
    for (number, frame) in (1..=rules.frames()).zip(game.scoresheet()) {
        let balls = game.frame_balls(number);
        card.push_str(r#"{"marks":["#);
        for ball in balls.clone() {
            card.push('"');
            write_mark(card, ball)?;
            card.push_str("\",");
        }
        close_array(card);
        card.push_str(r#","values":["#);
        for ball in balls {
            write!(card, "{},", ball.value)?;
        }
        close_array(card);
        match frame.score().zip(frame.total()) {
            Some((score, total)) => write!(card, r#","score":{score},"total":{total}}},"#)?,
            None => card.push_str(r#","score":null,"total":null},"#),
        }
    }
    close_array(card);
    card.push_str("}\n");
    Ok(())
}

/// Ends an array in which each item has a comma after it.
fn close_array(card: &mut String) {
    card.truncate(card.trim_end_matches(',').len());
    card.push(']');
}

/// `X`, `(8)`, or five-pin's `12F`.
fn write_mark(card: &mut String, ball: FrameBall) -> fmt::Result {
    match ball.mark {
        Mark::Split(pins) => return write!(card, "({pins})"),
        Mark::Value(value) => write!(card, "{value}")?,
        mark => card.push(mark.symbol()),
    }
    if ball.foul && ball.mark != Mark::Foul {
        card.push('F');
    }
    Ok(())
}
