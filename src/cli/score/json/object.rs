//! Finds the games in a JSON object, whose keys are read as the headings of a table are.

use std::collections::HashSet;
use std::rc::Rc;

use super::list::{Items, List};
use super::{Context, rolls};
use crate::cli::console::Stop;
use crate::cli::headings::games::Role;
use crate::cli::json::Json;
use crate::cli::records::Record;
use crate::cli::score::balls::Notation;
use crate::cli::score::cells::BallCell;
use crate::cli::score::columns;
use crate::cli::score::fault::Fault;
use crate::cli::score::header::Header;
use crate::cli::score::reading::{Reading, check_label, label_of};
use crate::cli::score::reporter::Reporter;

type Members = Vec<(String, Json)>;

pub struct Objects<'a, 'b> {
    pub reporter: &'a mut Reporter<'b>,
    /// The header that `--columns` gave, which names the items of an array.
    pub columns: Option<&'a Header>,
}

impl Objects<'_, '_> {
    pub fn score(
        &mut self,
        members: Members,
        mut context: Context,
        place: &str,
    ) -> Result<(), Stop> {
        let header = self.reporter.header_of_keys(&members);
        if let Err(fault) = describe(&mut context, &members, &header) {
            return self.reporter.refuse(place, "", fault);
        }
        let games_before = self.reporter.games_begun();
        let is_numbered = |role: Role| {
            matches!(role, Role::FrameBall { .. } | Role::Frame(_) | Role::Ball { .. })
        };
        if header.balls.first().is_some_and(|first| is_numbered(header.roles[first.columns.start]))
        {
            self.score_columns(&members, &header, &context, place)?;
        } else if let Some(index) = find_game(&members, &header) {
            self.score_member(members, index, &header, context, place)?;
        } else {
            self.score_each_member(members, &header, &context, place)?;
        }
        self.reporter.expect_a_game(games_before, place)
    }

    /// Scores an object that has a key for each frame or each ball.
    fn score_columns(
        &mut self,
        members: &Members,
        header: &Header,
        context: &Context,
        place: &str,
    ) -> Result<(), Stop> {
        self.note_passed_over(members, header, place, |index| header.has_balls_in(index))?;
        let mut cells = Vec::new();
        for ball in &header.balls {
            for (_, value) in &members[ball.columns.clone()] {
                match value {
                    Json::Array(items) => cells.extend(items.iter().map(|item| (ball.frame, item))),
                    _ => cells.push((ball.frame, value)),
                }
            }
        }
        let (text, reading) = if header.has_a_row_per_frame() {
            (String::new(), Reading::of(String::new(), Err(Fault::new(ONE_FRAME))))
        } else if cells.iter().all(|cell| matches!(cell.1, Json::Text(_) | Json::Null)) {
            // Strings alone are a spreadsheet's cells, which may be marks.
            let row = Record::of(members.iter().map(|member| member.1.text().unwrap_or_default()));
            let game = columns::read(header, &row, context.notation).remove(0).game;
            (row.text, Reading::of(context.label(), game))
        } else {
            rolls::read_cells(context.label(), cells.into_iter(), context.notation)
        };
        context.report(place, &text, reading, self.reporter)
    }

    /// Scores an object whose member at `index` holds its one game.
    fn score_member(
        &mut self,
        mut members: Members,
        index: usize,
        header: &Header,
        mut context: Context,
        place: &str,
    ) -> Result<(), Stop> {
        if header.has_a_row_per_frame() && header.roles[index] != Role::FrameNumber {
            return self.reporter.refuse(place, "", Fault::new(ONE_FRAME));
        } else if !is_a_card(header) {
            self.note_passed_over(&members, header, place, |other| other == index)?;
        }
        context.is_certain |= header.roles[index] == Role::Line;
        match members.swap_remove(index).1 {
            Json::Text(text) => self.score_text(&text, header.roles[index], &context, place),
            value @ Json::Array(_) => List::new(context, Items::Frames).score(value, place, self),
            value => List::new(context, Items::Unknown).score(value, place, self),
        }
    }

    /// Scores each member that holds games, as in `{"games": [...]}` and `{"Ann": [10, 7, 3]}`.
    fn score_each_member(
        &mut self,
        members: Members,
        header: &Header,
        context: &Context,
        place: &str,
    ) -> Result<(), Stop> {
        // `lanes` beside a name is not another name.
        let holds_games = |index: usize| match (&members[index].1, header.roles[index]) {
            (Json::Text(text), role) => {
                role.may_be_a_game() && columns::is_plainly_balls(text, context.notation)
            }
            (value, Role::Number | Role::Statistic) => {
                value.has_parts() && context.label.is_empty()
            }
            (value, role) => value.has_parts() && role != Role::FreeStrikes,
        };
        let holders: HashSet<_> = (0..members.len()).filter(|&index| holds_games(index)).collect();
        if !holders.is_empty() {
            self.note_passed_over(&members, header, place, |index| holders.contains(&index))?;
        }
        for (index, (key, value)) in
            members.into_iter().enumerate().filter(|it| holders.contains(&it.0))
        {
            let role = header.roles[index];
            let mut context = Context {
                total: context.total.clone().filter(|_| holders.len() == 1),
                ..context.inner(role != Role::Other)
            };
            // A key such as `games` or `players` says what it holds, and any other says whose that is.
            let is_a_list = role == Role::Game || role == Role::Name && key.ends_with('s');
            if !is_a_list && !role.may_be_a_game() {
                context.label = label_of([&*context.label, &key]);
            }
            match value {
                Json::Text(text) => self.score_text(&text, role, &context, place)?,
                _ if is_a_list && key.ends_with('s') => {
                    List::new(context, Items::Games).score(value, place, self)?
                }
                _ => List::new(context, Items::Unknown).score(value, place, self)?,
            }
        }
        Ok(())
    }

    /// Scores a game in one string, which is under a key of this `role`.
    fn score_text(
        &mut self,
        text: &str,
        role: Role,
        context: &Context,
        place: &str,
    ) -> Result<(), Stop> {
        let has_marks = text.contains(['/', '(']);
        let rolls = role != Role::Line
            && !has_marks
            && (matches!(role, Role::Balls | Role::OneBall) || context.notation.rolls);
        let cell = BallCell { start: 0, text, frame: None };
        let reading =
            Reading::new(context.label(), &[cell], Notation { rolls, ..context.notation });
        context.report(place, text, reading, self.reporter)
    }

    /// Notes each key that neither describes the game nor `is_read`.
    fn note_passed_over(
        &mut self,
        members: &Members,
        header: &Header,
        place: &str,
        is_read: impl Fn(usize) -> bool,
    ) -> Result<(), Stop> {
        let describes = |index: usize| match header.roles[index] {
            Role::Name | Role::Group | Role::Rules | Role::Frames => !members[index].1.has_parts(),
            role => role == Role::FreeStrikes || Some(index) == total_in(members, header),
        };
        let others = (0..members.len()).filter(|&index| !is_read(index) && !describes(index));
        self.reporter.note_passed_over(place, "key", others.map(|index| &*members[index].0))
    }
}

const ONE_FRAME: &str =
    "this object is one frame; put a game's frames in one array, under the key \"frames\"";

/// Adds what an object says of its game to `context`: its label, its total and its rules.
fn describe(context: &mut Context, members: &Members, header: &Header) -> Result<(), Fault> {
    let (mut label, mut keys) = (vec![context.label().into()], HashSet::new());
    let (mut frames, mut free) = (context.notation.rules.frames(), None);
    let is_a_card = is_a_card(header);
    if is_a_card {
        free = Some(Vec::new());
    }
    for ((key, value), &role) in members.iter().zip(&header.roles) {
        // Any other key may be a bowler's name, and two bowlers may have the same.
        if role != Role::Other && !keys.insert(key.to_lowercase()) {
            return Err(Fault::new(format!("the key \"{key}\" comes twice")));
        }
        let number = |value: &Json| value.text().and_then(|text| text.parse().ok()).unwrap_or(0);
        match (role, value) {
            (Role::Name | Role::Group, _) => label.extend(value.text()),
            (Role::Rules, Json::Text(name)) => {
                context.notation = context.notation.with_rules_named(name).map_err(Fault::new)?
            }
            (Role::Frames, Json::Number(_)) => frames = number(value),
            (Role::Frames, Json::Array(items)) if is_a_card => {
                frames = items.len().try_into().unwrap_or(0)
            }
            (Role::FreeStrikes, Json::Array(items)) => {
                free = Some(items.iter().map(number).collect())
            }
            _ => {}
        }
    }
    let rules = context.notation.rules;
    let free = free.unwrap_or_else(|| rules.free_strikes().collect());
    let rules = rules
        .with_free_strikes(&[])
        .and_then(|it| it.with_frames(frames)?.with_free_strikes(&free));
    context.notation.rules = rules.map_err(|error| Fault::new(error.to_string()))?;
    if let Some(index) = total_in(members, header) {
        context.total = members[index]
            .1
            .text()
            .map(|total| Rc::new((members[index].0.clone(), total.into_owned())));
    }
    (context.label, context.name) = (label_of(label.iter().map(|it| &**it)), String::new());
    check_label(&context.label)
}

/// Whether it is a line of `--json`, whose `frames` has an item for every frame of the game.
fn is_a_card(header: &Header) -> bool {
    ["rules", "line", "max_score", "frames"]
        .iter()
        .all(|&key| header.headings.iter().any(|it| it == key))
}

fn total_in(members: &Members, header: &Header) -> Option<usize> {
    let is_a_number =
        |value: &Json| value.text().is_some_and(|text| text.trim().parse::<f64>().is_ok());
    header.total.filter(|&index| is_a_number(&members[index].1))
}

/// The member that holds the object's one game, if it has one.
fn find_game(members: &Members, header: &Header) -> Option<usize> {
    let holds_balls = |index: usize| match &members[index].1 {
        Json::Text(text) => {
            header.roles[index].is_a_whole_game()
                && (header.roles[index] != Role::Frames || text.parse::<u8>().is_err())
        }
        value => value.has_parts(),
    };
    for role in [
        Role::Line,
        Role::Balls,
        Role::OneBall,
        Role::Frames,
        Role::FrameNumber,
        Role::Pins,
        Role::Score,
    ] {
        if let Some(index) =
            (0..members.len()).find(|&index| header.roles[index] == role && holds_balls(index))
        {
            return Some(index);
        }
    }
    None
}
