//! A game as a drawn scorecard, or as a line of JSON.

use serde_json::json;
use tallykit::bowling::{Frame, FrameBall, Game, Mark};

use crate::cli::console::harmless;

pub fn draw(label: &str, game: &Game) -> String {
    let (rules, frames) = (game.rules(), game.scoresheet());
    let row = |[left, between, right]: [&str; 3], cell: &dyn Fn(u8, &Frame, usize) -> String| {
        let cell = |(number, frame)| cell(number, frame, 3 * usize::from(rules.boxes(number)));
        let cells: Vec<_> = (1..=rules.frames()).zip(&frames).map(cell).collect();
        format!("{left}{}{right}\n", cells.join(between))
    };
    let rule = |corners| row(corners, &|_, _, width| "─".repeat(width));
    let marks = |number, _: &Frame, width| {
        let boxed = |ball: FrameBall| match ball.mark {
            Mark::Split(_) | Mark::Value(_) => format!("{:3}", mark(ball)),
            _ => format!(" {:2}", mark(ball)),
        };
        format!("{:width$}", game.frame_balls(number).map(boxed).collect::<String>())
    };
    let total = |_, frame: &Frame, width| {
        format!("{:>width$}", frame.total().map_or(String::new(), |total| format!("{total} ")))
    };
    [
        if label.is_empty() { String::new() } else { harmless(label) + "\n" },
        rule(["┌", "┬", "┐"]),
        row(["│"; 3], &|number, _, width| format!("{number:^width$}")),
        rule(["├", "┼", "┤"]),
        row(["│"; 3], &marks),
        row(["│"; 3], &total),
        rule(["└", "┴", "┘"]),
        summary(game),
    ]
    .concat()
}

fn summary(game: &Game) -> String {
    let fouls = match game.penalty() {
        0 => String::new(),
        points => format!("Fouls cost {points}.\n"),
    };
    match game.next_ball() {
        None => format!("{fouls}Final score: {}\n\n", game.total()),
        Some(next) => format!(
            "{fouls}Next: frame {}, ball {}, {} standing. So far: {}. Best possible: {}.\n\n",
            next.frame,
            next.ball,
            next.standing_count,
            game.total(),
            game.max_score()
        ),
    }
}

pub fn as_json(label: &str, game: &Game) -> String {
    let frame = |(number, frame): (u8, Frame)| {
        let (marks, values): (Vec<_>, Vec<_>) =
            game.frame_balls(number).map(|ball| (mark(ball), ball.value)).unzip();
        json!({
            "marks": marks,
            "values": values,
            "score": frame.score(),
            "total": frame.total(),
        })
    };
    let card = json!({
        "label": (!label.is_empty()).then(|| harmless(label)),
        "rules": game.rules().name(),
        "line": game.to_string(),
        "total": game.total(),
        "finished": game.next_ball().is_none(),
        "penalty": game.penalty(),
        "max_score": game.max_score(),
        "frames": (1..=game.rules().frames()).zip(game.scoresheet()).map(frame).collect::<Vec<_>>(),
    });
    format!("{card}\n")
}

/// `X`, `(8)`, or five-pin's `12F`.
fn mark(ball: FrameBall) -> String {
    match ball.mark {
        Mark::Split(pins) => format!("({pins})"),
        mark if ball.foul && mark != Mark::Foul => format!("{mark}F"),
        mark => mark.to_string(),
    }
}
