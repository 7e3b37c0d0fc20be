//! Reads JSON values as the rolls of one game.

use super::Context;
use crate::cli::console::Stop;
use crate::cli::headings::games::Role;
use crate::cli::json::Json;
use crate::cli::records::Record;
use crate::cli::score::balls::Notation;
use crate::cli::score::cells::BallCell;
use crate::cli::score::columns;
use crate::cli::score::fault::Fault;
use crate::cli::score::header::{BallColumn, Header};
use crate::cli::score::reading::{Reading, label_of};
use crate::cli::score::reporter::Reporter;
use crate::cli::score::word::{can_be_a_name, is_one_roll};

/// No frame has more rolls than this.
const LONGEST_FRAME: usize = 3;

pub struct Frame<'a> {
    /// Its number, if a key gives it.
    number: Option<u8>,
    pub rolls: Vec<&'a Json>,
}

/// The frame that `item` may be: `[7, 3]`, `{"rolls": [7, 3]}` or `{"ball1": 7, "ball2": 3}`.
pub fn frame_in(item: &Json, notation: Notation) -> Option<Frame<'_>> {
    let frame = match item {
        Json::Array(items) if items.len() <= LONGEST_FRAME => {
            Frame { number: None, rolls: items.iter().collect() }
        }
        Json::Object(members) => frame_in_object(members)?,
        _ => return None,
    };
    let is_a_roll = |roll: &&Json| !roll.has_parts() && !is_a_name(roll, notation);
    (frame.rolls.len() <= LONGEST_FRAME && frame.rolls.iter().all(is_a_roll)).then_some(frame)
}

fn frame_in_object(members: &[(String, Json)]) -> Option<Frame<'_>> {
    let (mut number, mut arrays, mut balls) = (None, Vec::new(), Vec::new());
    for (key, value) in members {
        match (Role::of(key), value) {
            (Role::Name | Role::Group | Role::Rules, _) => return None,
            (Role::FrameNumber, _) => number = value.text().and_then(|text| text.parse().ok()),
            (Role::Ball { ball, .. }, _) => balls.push((ball, value)),
            (role @ (Role::Balls | Role::OneBall | Role::Pins), Json::Array(items)) => {
                arrays.push((role, items))
            }
            _ => {}
        }
    }
    balls.sort_by_key(|ball| ball.0);
    let is_in_order = balls.first().is_some_and(|first| first.0 <= 1)
        && balls.windows(2).all(|it| it[0].0 < it[1].0);
    if arrays.len() > 1 {
        arrays.retain(|array| array.0 == Role::Balls);
    }
    match arrays[..] {
        _ if is_in_order => {
            Some(Frame { number, rolls: balls.iter().map(|ball| ball.1).collect() })
        }
        [(_, items)] => Some(Frame { number, rolls: items.iter().collect() }),
        _ => None,
    }
}

fn is_a_name(item: &Json, notation: Notation) -> bool {
    matches!(item, Json::Text(text) if can_be_a_name(text, notation.rules))
}

/// Reads `items` as one game, which may start with a name. Also returns them as a line of text, for a
/// fault to point into.
pub fn read<'a>(items: impl Iterator<Item = &'a Json>, context: &Context) -> (String, Reading) {
    let mut items = items.peekable();
    let mut label = vec![context.label().into()];
    while let Some(name) = items.next_if(|item| is_a_name(item, context.notation)) {
        label.extend(name.text());
    }
    read_cells(
        label_of(label.iter().map(|it| &**it)),
        items.map(|item| (None, item)),
        context.notation,
    )
}

/// `read`, for items that are each a frame.
pub fn read_frames<'a>(
    items: impl Iterator<Item = &'a Json>,
    context: &Context,
) -> (String, Reading) {
    let rules = context.notation.rules;
    // A free strike has no item, and the fill balls may have one of their own.
    let mut numbers =
        (1..=rules.frames()).filter(|&frame| rules.free_strikes().all(|free| free != frame));
    let (mut cells, mut first_number) = (Vec::new(), None);
    for item in items {
        let Some(frame) = frame_in(item, context.notation) else {
            let cause = "a frame must have one array of up to three rolls, or a key for each ball";
            return (String::new(), Reading::of(context.label(), Err(Fault::new(cause))));
        };
        let next = numbers.next().unwrap_or(rules.frames());
        // Frames that are numbered may be numbered from 0.
        let number = match frame.number {
            Some(number) if *first_number.get_or_insert(number) == 0 => number.saturating_add(1),
            number => number.unwrap_or(next).max(1),
        };
        cells.extend(frame.rolls.into_iter().map(|roll| (Some(number), roll)));
    }
    read_cells(context.label(), cells.into_iter(), context.notation)
}

/// Reads values that are each one roll, or `null` for an empty box, with the frame of each if it is known.
pub fn read_cells<'a>(
    label: String,
    rolls: impl Iterator<Item = (Option<u8>, &'a Json)>,
    notation: Notation,
) -> (String, Reading) {
    let (mut text, mut places, mut fault) = (String::new(), Vec::new(), None);
    for (frame, value) in rolls {
        let (start, roll) = (text.len(), value.text().unwrap_or_default());
        if !matches!(value, Json::Null)
            && (value.text().is_none() || !roll.is_empty() && !is_one_roll(&roll))
        {
            fault = fault.or(Some(Fault::at(
                start,
                "each item must be one pin count, X for a strike or F for a foul",
            )));
        }
        text.extend([&*roll, " "]);
        places.push((start..start + roll.len(), frame));
    }
    let cell = |(range, frame): (std::ops::Range<usize>, _)| BallCell {
        start: range.start,
        text: &text[range],
        frame,
    };
    let cells: Vec<_> = places.into_iter().map(cell).collect();
    let mut reading = Reading::new(label, &cells, Notation { rolls: true, ..notation });
    if let Some(fault) = fault {
        reading.game = Err(fault);
    }
    (text, reading)
}

/// Scores `items` as a row under the header that `--columns` gave.
pub fn score_as_a_row(
    items: &[Json],
    header: &Header,
    place: &str,
    reporter: &mut Reporter,
) -> Result<(), Stop> {
    let row = Record::of(items.iter().map(|item| item.text().unwrap_or_default()));
    let is_a_count =
        |ball: &BallColumn| matches!(items.get(ball.columns.start), Some(Json::Number(_)));
    let rolls = reporter.notation.rolls || header.balls.iter().any(is_a_count);
    for reading in columns::read(header, &row, Notation { rolls, ..reporter.notation }) {
        reporter.add(place, &row.text, reading)?;
    }
    Ok(())
}
