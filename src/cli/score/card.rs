//! A game as a drawn scorecard, or as a line of JSON.

use std::fmt::{self, Write};

use tallykit::bowling::{Ball, Game, Mark};

use crate::cli::console::harmless;

/// The characters that a ball's box takes.
const BOX_WIDTH: usize = 3;

pub fn write_card(card: &mut String, label: &str, game: &Game) -> fmt::Result {
    if !label.is_empty() {
        writeln!(card, "{}", harmless(label))?;
    }
    let (frames, has_fouls) = (game.scoresheet(), game.balls().any(is_a_foul));
    let rule = |card: &mut String, _, width| {
        card.push_str(&"─────────"[..width * '─'.len_utf8()]);
        Ok(())
    };
    write_row(card, game, ['┌', '┬', '┐'], rule)?;
    write_row(card, game, ['│'; 3], |card, number, width| {
        let start = card.len();
        pad(card, start + (width - digits(number.into())) / 2);
        push_number(card, number.into());
        pad(card, start + width);
        Ok(())
    })?;
    write_row(card, game, ['├', '┼', '┤'], rule)?;
    write_row(card, game, ['│'; 3], |card, number, width| {
        let start = card.len();
        for (index, &mark) in frames[usize::from(number) - 1].marks().iter().enumerate() {
            if !matches!(mark, Mark::Split(_) | Mark::Value(_)) {
                card.push(' ');
            }
            let is_foul =
                has_fouls && game.frame_balls(number).nth(index).is_some_and(|it| it.foul);
            write_mark(card, mark, is_foul)?;
            pad(card, start + (index + 1) * BOX_WIDTH);
        }
        pad(card, start + width);
        Ok(())
    })?;
    write_row(card, game, ['│'; 3], |card, number, width| {
        let end = card.len() + width;
        if let Some(total) = frames[usize::from(number) - 1].total() {
            pad(card, end - 1 - digits(total));
            push_number(card, total);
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

fn is_a_foul(ball: Ball) -> bool {
    !matches!(ball, Ball::Count(_) | Ball::Standing(_) | Ball::Split(_))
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
    card.push_str(&"         "[..length.saturating_sub(card.len())]);
}

fn digits(number: u16) -> usize {
    1 + number.checked_ilog10().unwrap_or(0) as usize
}

/// A card has some fifty numbers, and `write!` would take half of its time over them.
fn push_number(card: &mut String, number: u16) {
    if number >= 10 {
        push_number(card, number / 10);
    }
    card.push(char::from(b'0' + (number % 10) as u8));
}

/// Only the label can hold anything that JSON must escape.
pub fn write_json(card: &mut String, label: &str, game: &Game) -> fmt::Result {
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
            write_mark(card, ball.mark, ball.foul)?;
            card.push_str("\",");
        }
        close_array(card);
        card.push_str(r#","values":["#);
        for ball in balls {
            push_number(card, ball.value.into());
            card.push(',');
        }
        close_array(card);
        for (key, number) in [(r#","score":"#, frame.score()), (r#","total":"#, frame.total())] {
            card.push_str(key);
            match number {
                Some(number) => push_number(card, number),
                None => card.push_str("null"),
            }
        }
        card.push_str("},");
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
fn write_mark(card: &mut String, mark: Mark, is_foul: bool) -> fmt::Result {
    match mark {
        Mark::Split(pins) => return write!(card, "({pins})"),
        Mark::Value(value) => write!(card, "{value}")?,
        mark => card.push(mark.symbol()),
    }
    if is_foul && mark != Mark::Foul {
        card.push('F');
    }
    Ok(())
}
