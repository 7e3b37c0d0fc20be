//! Reads a table that has a row for each tile.

use std::collections::BTreeSet;

use tallykit::letters::{Alphabet, Cause};

use super::asides::{self, could_be_tiles, is_the_blank};
use super::parts::{Part, Parts};
use super::table::{self, Cells, Row, Table};
use crate::cli::console::is_harmful;
use crate::cli::headings::Word;
use crate::cli::headings::tiles::Role;

/// The columns of the letters and of the points, if `headings` names both.
pub fn main_columns(headings: &Cells) -> Option<(usize, usize)> {
    let roles = table::roles(headings);
    let first = |role| roles.iter().find(|it| it.1 == role).map(|it| it.0);
    Some((first(Role::Letter).or(first(Role::Tiles))?, first(Role::Points)?))
}

/// Whether the headings are like `Score;Letters`, so that each row is a group of legacy data.
pub fn are_of_groups(headings: &Cells) -> bool {
    let roles = table::roles(headings);
    matches!(&roles[..], [(_, Role::Points), rest @ ..] if rest.iter().all(|it| it.1.is_of_letters()))
}

/// The table in `text`, unless it has no header with a row under it. Titles are noted.
pub fn find_table(
    text: &str,
    columns: Option<&Cells>,
    notes: &mut Vec<String>,
) -> Result<Option<Table>, String> {
    let mut rows = table::split(text, b"\t;|, ", |rows| survey(rows, columns).1)?;
    let (header, entries) = survey(&rows, columns);
    let headings = header.map(|index| rows.remove(index).cells).or(columns.cloned());
    let Some(headings) = headings.filter(|_| entries > 0) else { return Ok(None) };
    let (letters, points) = main_columns(&headings).unwrap_or_default();

    let mut table = Table { headings, ..Table::default() };
    let mut is_in_titles = true;
    for (index, row) in rows.into_iter().enumerate() {
        let has_a_tile = row.cells.len() > 1 && could_be_tiles(row.cell(letters));
        is_in_titles &=
            header.map_or(!has_a_tile && whole(row.cell(points)).is_none(), |it| index < it);
        let is_an_aside =
            asides::spellings(&row.text).is_some() || asides::blanks(&row.text).is_some();
        if is_an_aside || !is_in_titles && !row.cells.is_empty() {
            table.rows.push(row);
        } else if could_be_data(&row.text) && !row.text.starts_with('|') {
            return Err(format!(
                "{}: {} may have tiles; make it a row of the table, or put # before it",
                row.place, row.text
            ));
        } else {
            notes.push(row.passed_over());
        }
    }
    Ok(Some(table))
}

/// The index of the header, which is the last before the first tile, and how many rows suit it.
fn survey(rows: &[Row], columns: Option<&Cells>) -> (Option<usize>, usize) {
    let (mut header, mut main, mut entries) = (None, columns.and_then(main_columns), 0);
    for (index, row) in rows.iter().enumerate() {
        if entries == 0
            && columns.is_none()
            && let Some(found) = main_columns(&row.cells)
        {
            (header, main) = (Some(index), Some(found));
        } else if let Some((letters, points)) = main {
            let (letters, points) = (row.cell(letters), row.cell(points));
            let has_points = whole(points).is_some() || points.is_empty() && row.cells.len() > 1;
            let has_letters = !letters.is_empty()
                && !letters.contains([':', '：', '='])
                && !is_the_blank(letters);
            entries +=
                usize::from(has_points && has_letters && !letters.starts_with(char::is_numeric));
        }
    }
    (header, entries)
}

/// Whether the library would read a title as tiles, or refuse it as a mistyped line of them.
fn could_be_data(title: &str) -> bool {
    let cause = Alphabet::parse(title).err().map(|error| error.cause());
    matches!(cause, None | Some(Cause::NoHeader | Cause::UnreadableLine))
}

/// Reads each row. It notes the columns that it passes over, and the counts that are missing.
pub fn read(table: &Table, notes: &mut Vec<String>) -> Result<Parts, String> {
    let Table { headings, rows, is_json } = table;
    let letters = table::find(headings, &[Role::Letter, Role::Tiles])?;
    let (Some(letters), Some(points)) = (letters, table::find(headings, &[Role::Points])?) else {
        return Err("expected tiles like {\"letter\": \"A\", \"points\": 1, \"count\": 9}".into());
    };
    let count = count_column(table, letters)?;
    let layout =
        Layout { table, letters, points, count, has_groups: are_of_groups(headings) && !is_json };

    let (mut parts, mut unread) = (Parts::new(), BTreeSet::from_iter(headings.keys()));
    let has_counts =
        count.is_some_and(|column| rows.iter().any(|row| row.cells.contains_key(&column)));
    for row in rows {
        let is_whole =
            [Some(points), count].iter().flatten().all(|&it| whole(row.cell(it)).is_some());
        // Only a short row such as `blank,2` may have its count in another column.
        let is_full = row.cells.contains_key(&points.max(count.unwrap_or(0)));
        let is_a_row = is_whole || is_full && is_the_blank(row.cell(letters));
        if let Some(spellings) = asides::spellings(&row.text) {
            parts.extend(spellings.into_iter().map(|part| (row.place.clone(), part)));
        } else if let Some(blanks) = asides::blanks(&row.text).filter(|_| !is_a_row) {
            parts.push((row.place.clone(), blanks));
        } else if let Some(part) =
            layout.read(row).map_err(|why| format!("{}: {why}", row.place))?
        {
            if has_counts && !is_whole {
                notes.push(format!("{} has no count, though others do", row.place));
            }
            unread.extend(row.cells.keys().filter(|&&column| column < letters.max(points)));
            parts.push((row.place.clone(), part));
        }
    }
    for column in
        unread.into_iter().filter(|&&it| it != letters && it != points && Some(it) != count)
    {
        match headings.get(column) {
            Some(name) if name == "-" => {}
            Some(name) if *is_json => notes.push(format!("the member {name:?} is passed over")),
            Some(name) => notes.push(format!("the column \"{name}\" is passed over")),
            None => notes.push(format!("column {}, which has no name, is passed over", column + 1)),
        }
    }
    Ok(parts)
}

/// The column of counts. `Number` may be the row's, but those never repeat and seldom skip.
fn count_column(table: &Table, letters: usize) -> Result<Option<usize>, String> {
    let named = [Word::Count, Word::Amount, Word::Frequency, Word::Copies].map(Role::Measure);
    let found = table::find(&table.headings, &[&named[..], &[Role::Tiles]].concat())?;
    if found.is_some_and(|column| column != letters) {
        return Ok(found);
    }
    if let Some((column, _)) =
        table::roles(&table.headings).into_iter().rfind(|it| it.1 == Role::Number)
    {
        let values: Vec<_> = table.rows.iter().filter_map(|row| whole(row.cell(column))).collect();
        let set = BTreeSet::from_iter(values.iter().copied());
        let (Some(&least @ 0..), Some(&most @ ..=255)) = (set.first(), set.last()) else {
            return Ok(None);
        };
        let has_gaps = (most - least) as usize >= set.len();
        if set.len() < values.len() || has_gaps && values.len() < 8 {
            return Ok(Some(column));
        } else if has_gaps && !values.is_sorted() {
            let name = &table.headings[&column];
            return Err(format!(
                "\"{name}\" may count the tiles or number the rows; call it Count or Row"
            ));
        }
    }
    Ok(None)
}

struct Layout<'a> {
    table: &'a Table,
    letters: usize,
    points: usize,
    count: Option<usize>,
    has_groups: bool,
}

impl Layout<'_> {
    /// What a row says. `None` if it is a score with no tiles.
    fn read(&self, row: &Row) -> Result<Option<Part>, String> {
        let (headings, mut letters) = (&self.table.headings, row.cell(self.letters).to_owned());
        let last = headings.keys().last().copied().unwrap_or_default();
        for (&column, cell) in row.cells.iter().filter(|it| !headings.contains_key(it.0)) {
            if column > last && self.letters == last {
                letters.extend([" ", cell]);
            } else if column > last || whole(cell).is_none() {
                return Err(format!(
                    "\"{cell}\" is under no heading; name its column, or take it out"
                ));
            }
        }
        if is_a_label(&letters) {
            return Err(format!(
                "\"{letters}\" labels a row such as a total; take it out, or write a tile in capitals"
            ));
        }
        let number = |column, name| {
            let cell = row.cell(column);
            whole(cell)
                .ok_or_else(|| format!("expected a whole number for the {name}, not \"{cell}\""))
        };
        let points = number(self.points, "points")?;
        let count = self
            .count
            .filter(|it| row.cells.contains_key(it))
            .map(|it| number(it, "count"))
            .transpose()?;
        let is_first = headings.keys().next() == Some(&self.points) && !self.table.is_json;
        match &*letters {
            "" | "#" if points == 0 && count.is_some() => letters = "?".into(),
            "" if count.is_none() && (points == 0 || is_first) => return Ok(None),
            "" => return Err("it has no letter; write ? for the blank".into()),
            _ if self.has_groups => return Ok(Some(Part::Group { letters, points })),
            _ => {}
        }
        Ok(Some(Part::Tile { letters, points, count }))
    }
}

/// Whether a cell is like `Sum` or `Rev`, which are short enough to be taken for tiles.
fn is_a_label(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z'])
        || ["sum", "tot", "total", "totals", "合計", "合计", "합계"]
            .contains(&&*cell.to_lowercase())
}

/// The whole number in a cell, which a spreadsheet may write as `2.0` or `2,0`.
pub fn whole(cell: &str) -> Option<i32> {
    let cell = cell.trim_matches(|c| is_harmful(c) || "'‘’“” ".contains(c));
    let (digits, decimals) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    digits.parse().ok().filter(|_| decimals.chars().all(|digit| digit == '0'))
}
