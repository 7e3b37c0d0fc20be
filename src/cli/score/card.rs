//! Writes a game as a scorecard, or as a line of JSON.

use std::fmt::Write;

use tallykit::bowling::{Ball, Frame, Game, Mark};

use crate::cli::console::harmless;
use crate::cli::json::escape_controls;

/// The width of one ball's box, in characters.
const BOX_WIDTH: usize = 3;

pub fn write_card(card: &mut String, label: &str, game: &Game) {
    if !label.is_empty() {
        *card += &harmless(label);
        card.push('\n');
    }
    let frames = game.scoresheet();
    // `frame_balls` replays the game, so it is called only when the marks leave out a foul.
    let has_unmarked_fouls = has_unmarked_fouls(game, &frames);
    let rule = |card: &mut String, _, width| card.push_str(&"─────────"[..width * '─'.len_utf8()]);
    write_line(card, game, ['┌', '┬', '┐'], rule);
    write_line(card, game, ['│'; 3], |card, number, width| {
        let start = card.len();
        pad(card, start + (width - digits(number.into())) / 2);
        push_number(card, number.into());
        pad(card, start + width);
    });
    write_line(card, game, ['├', '┼', '┤'], rule);
    write_line(card, game, ['│'; 3], |card, number, width| {
        let start = card.len();
        for (index, &mark) in frames[usize::from(number) - 1].marks().iter().enumerate() {
            if !matches!(mark, Mark::Split(_) | Mark::Value(_)) {
                card.push(' ');
            }
            let is_foul =
                has_unmarked_fouls && game.frame_balls(number).nth(index).is_some_and(|it| it.foul);
            write_mark(card, mark, is_foul);
            pad(card, start + (index + 1) * BOX_WIDTH);
        }
        pad(card, start + width);
    });
    write_line(card, game, ['│'; 3], |card, number, width| {
        let end = card.len() + width;
        if let Some(total) = frames[usize::from(number) - 1].total() {
            pad(card, end - 1 - digits(total));
            push_number(card, total);
        }
        pad(card, end);
    });
    write_line(card, game, ['└', '┴', '┘'], rule);

    if game.penalty() > 0 {
        *card += &format!("Fouls cost {}.\n", game.penalty());
    }
    if let Some(next) = game.next_ball() {
        let (frame, ball, standing) = (next.frame, next.ball, next.standing_count);
        *card += &format!("Next: frame {frame}, ball {ball}, {standing} standing. ");
        *card += &format!("So far: {}. Best possible: {}.\n\n", game.total(), game.max_score());
    } else {
        *card += &format!("Final score: {}\n\n", game.total());
    }
}

/// Whether some foul has a mark other than `F`. In five-pin, its mark is for the pins that fell.
fn has_unmarked_fouls(game: &Game, frames: &[Frame]) -> bool {
    let is_foul =
        |ball: &Ball| !matches!(ball, Ball::Count(_) | Ball::Standing(_) | Ball::Split(_));
    let marked = frames.iter().flat_map(Frame::marks).filter(|&&mark| mark == Mark::Foul);
    game.balls().filter(is_foul).count() > marked.count()
}

/// Writes one line of the card. `write_cell` is given each frame's number and width.
fn write_line(
    card: &mut String,
    game: &Game,
    [left, between, right]: [char; 3],
    write_cell: impl Fn(&mut String, u8, usize),
) {
    for number in 1..=game.rules().frames() {
        card.push(if number == 1 { left } else { between });
        write_cell(card, number, BOX_WIDTH * usize::from(game.rules().boxes(number)));
    }
    card.extend([right, '\n']);
}

/// Adds spaces until `card` has this many bytes.
fn pad(card: &mut String, length: usize) {
    card.push_str(&"         "[..length.saturating_sub(card.len())]);
}

fn digits(number: u16) -> usize {
    1 + number.checked_ilog10().unwrap_or(0) as usize
}

/// Appends `number`. A card has dozens of numbers, and `write!` would double the time that it takes.
fn push_number(card: &mut String, number: u16) {
    if number >= 10 {
        push_number(card, number / 10);
    }
    card.push(char::from(b'0' + (number % 10) as u8));
}

/// Writes the JSON by hand, which is faster than building a value. Only the label needs escaping.
pub fn write_json(card: &mut String, label: &str, game: &Game) {
    let label =
        escape_controls(&serde_json::json!((!label.is_empty()).then_some(label)).to_string());
    let (rules, total, finished) = (game.rules(), game.total(), game.next_ball().is_none());
    let (name, penalty, max_score) = (rules.name(), game.penalty(), game.max_score());
    // Writing to a string cannot fail.
    let _ = write!(card, r#"{{"label":{label},"rules":"{name}","line":"{game}","total":{total},"#);
    let _ = write!(card, r#""finished":{finished},"penalty":{penalty},"max_score":{max_score},"#);
    if rules.free_strikes().next().is_some() {
        let _ = write!(
            card,
            r#""free_strikes":{},"#,
            serde_json::json!(rules.free_strikes().collect::<Vec<_>>())
        );
    }
    card.push_str(r#""frames":["#);
    for (number, frame) in (1..=rules.frames()).zip(game.scoresheet()) {
        let balls = game.frame_balls(number);
        card.push_str(r#"{"marks":["#);
        for ball in balls.clone() {
            card.push('"');
            write_mark(card, ball.mark, ball.foul);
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
}

/// Ends an array, and removes the comma after its last item.
fn close_array(card: &mut String) {
    card.truncate(card.trim_end_matches(',').len());
    card.push(']');
}

/// Writes a mark such as `X`, `(8)`, or five-pin's `12F`.
fn write_mark(card: &mut String, mark: Mark, is_foul: bool) {
    match mark {
        Mark::Split(pins) => return card.push_str(&format!("({pins})")),
        Mark::Value(value) => push_number(card, value.into()),
        mark => card.push(mark.symbol()),
    }
    if is_foul && mark != Mark::Foul {
        card.push('F');
    }
}
