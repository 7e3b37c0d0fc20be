//! Finds the letters in a JSON value, and makes a table of them in which each key is a heading.

use std::collections::{HashMap, HashSet};

use crate::cli::headings::tiles::Role;
use crate::cli::json::Json;
use crate::cli::letters::table::{Cells, Row, Table};

pub type Members = [(String, Json)];

pub enum Shape<'a> {
    /// `[{"letter": "A", "points": 1}]` or `[["A", 1]]`.
    List(Table),
    /// An object whose keys are letters or scores.
    Keyed(&'a Members),
}

/// Finds the one list or keyed object, at the top or under keys. `number` is the heading of the
/// number that each letter needs.
pub fn find<'a>(
    value: &'a Json,
    number: &str,
    columns: Option<&Cells>,
    notes: &mut Vec<String>,
) -> Result<Shape<'a>, String> {
    let needs_points = Role::of(number) == Role::Points;
    let is_a_list = |_: &str, value: &Json| match value {
        Json::Array(items) if columns.is_some() => matches!(items[..], [Json::Array(_), ..]),
        Json::Array(items) => {
            let has = |wanted: fn(Role) -> bool| {
                items.iter().flat_map(headings).any(|it| wanted(Role::of(it)))
            };
            has(Role::is_of_letters) && (!needs_points || has(|role| role == Role::Points))
        }
        _ => false,
    };
    // Under a key such as `size`, `{"x": 15, "y": 15}` is no table of letters.
    let is_keyed = |key: &str, value: &Json| {
        let role = Role::of(key);
        let is_named =
            role.is_of_letters() || role == Role::Points || !needs_points && role != Role::Other;
        let is_a_letter = |key: &str| key.chars().count() == 1 || key.parse::<u8>().is_ok();
        (key.is_empty() || is_named)
            && matches!(value, Json::Object(it) if it.iter().any(|(key, _)| is_a_letter(key)))
    };
    let found = match search("", value, &is_a_list, notes)? {
        Some(list) => list,
        None => search("", value, &is_keyed, notes)?.unwrap_or(value),
    };
    match (found, columns) {
        (Json::Array(items), _) if is_a_list("", found) => {
            list_table(items, columns).map(Shape::List)
        }
        (_, Some(_)) => {
            Err("it is JSON with no list of arrays, so it has no columns to name".into())
        }
        (Json::Object(members), _) if !members.iter().any(|it| lists_objects(&it.1)) => {
            Ok(Shape::Keyed(members))
        }
        (Json::Array(items), _) if matches!(items[..], [Json::Array(_), ..]) => Err(format!(
            "its arrays have no headings; start with one such as [\"letter\", \"{number}\"]"
        )),
        _ => Err(format!(
            "expected an object like {{\"a\": 1}}, or a list like [{{\"letter\": \"A\", \"{number}\": 1}}]"
        )),
    }
}

fn lists_objects(value: &Json) -> bool {
    matches!(value, Json::Array(items) if items.iter().any(Json::has_parts))
}

/// The keys of an object, or the strings of an array that may be a header.
fn headings(item: &Json) -> Vec<&str> {
    match item {
        Json::Object(members) => members.iter().map(|(key, _)| &**key).collect(),
        Json::Array(cells) => cells
            .iter()
            .filter_map(|it| if let Json::Text(text) = it { Some(&**text) } else { None })
            .collect(),
        _ => Vec::new(),
    }
}

/// The one value that is `wanted`. The members beside it are noted.
fn search<'a>(
    key: &str,
    value: &'a Json,
    wanted: &dyn Fn(&str, &Json) -> bool,
    notes: &mut Vec<String>,
) -> Result<Option<&'a Json>, String> {
    if wanted(key, value) {
        return Ok(Some(value));
    }
    let Json::Object(members) = value else { return Ok(None) };
    let mut found = None;
    for (key, value) in members {
        if let Some(value) = search(key, value, wanted, notes)?
            && let Some((other, _)) = found.replace((key, value))
        {
            return Err(format!("{other:?} and {key:?} both list tiles: keep one"));
        }
    }
    let Some((own_key, value)) = found else { return Ok(None) };
    check_keys(members)?;
    let others = members.iter().filter(|(key, _)| key != own_key);
    notes.extend(others.map(|(key, _)| format!("the member {key:?} is passed over")));
    Ok(Some(value))
}

fn check_keys(members: &Members) -> Result<(), String> {
    let mut seen = HashSet::new();
    let repeated = members.iter().find(|(key, _)| !seen.insert(key));
    repeated.map_or(Ok(()), |(key, _)| Err(format!("the key {key:?} comes twice")))
}

fn list_table(items: &[Json], columns: Option<&Cells>) -> Result<Table, String> {
    let mut rows = Rows::default();
    let has_arrays = matches!(items, [Json::Array(_), ..]);
    for (number, item) in (1..).zip(items) {
        let place = format!("item {number}");
        match item {
            Json::Array(cells) if has_arrays => {
                rows.push(place, cells.iter().map(cell).enumerate())
            }
            Json::Object(members) if !has_arrays => rows.add(place, None, members)?,
            _ => {
                return Err(format!(
                    "{place}: expected {}",
                    if has_arrays { "an array" } else { "an object" }
                ));
            }
        }
    }
    let mut table = rows.into_table();
    if has_arrays {
        table.headings = columns.cloned().unwrap_or_else(|| table.rows.remove(0).cells);
    }
    Ok(table)
}

/// A row for each of `"a": 1` or `"a": {"points": 1}`. A bare number has the heading `number`.
pub fn keyed_table<'a>(
    members: impl Iterator<Item = &'a (String, Json)>,
    number: &'a str,
) -> Result<Table, String> {
    let mut rows = Rows::default();
    for (key, value) in members {
        let (place, letter) = (format!("key {key:?}"), (rows.column("letter"), key.trim().into()));
        if let Json::Object(members) = value {
            rows.add(place, Some(letter), members)?;
        } else {
            let number = (rows.column(number), cell(value));
            rows.push(place, [letter, number]);
        }
    }
    Ok(rows.into_table())
}

#[derive(Default)]
struct Rows<'a> {
    columns: HashMap<&'a str, usize>,
    rows: Vec<Row>,
}

impl<'a> Rows<'a> {
    fn column(&mut self, key: &'a str) -> usize {
        let next = self.columns.len();
        *self.columns.entry(key).or_insert(next)
    }

    fn add(
        &mut self,
        place: String,
        letter: Option<(usize, String)>,
        members: &'a Members,
    ) -> Result<(), String> {
        check_keys(members).map_err(|why| format!("{place}: {why}"))?;
        let cells: Vec<_> =
            members.iter().map(|(key, value)| (self.column(key), cell(value))).collect();
        self.push(place, letter.into_iter().chain(cells));
        Ok(())
    }

    fn push(&mut self, place: String, cells: impl IntoIterator<Item = (usize, String)>) {
        let cells = cells.into_iter().filter(|(_, text)| !text.is_empty()).collect();
        self.rows.push(Row { place, text: String::new(), cells });
    }

    fn into_table(self) -> Table {
        let headings = self.columns.into_iter().map(|(key, column)| (column, key.into())).collect();
        Table { headings, rows: self.rows, is_json: true }
    }
}

/// A value as a cell. One that is neither a letter nor a number is refused if its column is read.
fn cell(value: &Json) -> String {
    match value {
        Json::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(" "),
        Json::Object(_) => "{…}".into(),
        Json::Truth => "<true or false>".into(),
        _ => value.text().unwrap_or_default().trim().into(),
    }
}
