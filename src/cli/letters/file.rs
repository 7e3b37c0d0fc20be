//! Reads an alphabet from a file of text or JSON.

use tallykit::letters::{Alphabet, Cause, Place, Skipped};

use super::{equivalents, json, parts, table, tiles};
use crate::cli::console::{Console, Stop};
use crate::cli::input::Input;

/// It leaves room for a spreadsheet that pads each of a hundred rows to 16,384 cells.
const MAX_LENGTH: usize = 2 << 20;

/// Reads the file, and says what it passed over or added. `columns` is the list that `--columns` gave,
/// and `has_a_sheet` is whether `--from-frequencies` was given.
pub fn read(
    input: &mut Input,
    columns: Option<&str>,
    has_a_sheet: bool,
    console: &Console,
) -> Result<Alphabet, Stop> {
    let (text, mut notes) = (read_whole(input, "it should have a line for each tile")?, Vec::new());
    let alphabet = read_text(&text, columns, has_a_sheet, &mut notes)
        .map_err(|why| format!("{}: {why}", input.name))?;
    let alphabet = equivalents::complete(alphabet, &mut notes);
    for note in notes {
        console.remark(&note)?;
    }
    Ok(alphabet)
}

/// `advice` is for a file that is too long.
pub fn read_whole(input: &mut Input, advice: &str) -> Result<String, String> {
    let mut text = String::new();
    loop {
        let line = input.read_line(MAX_LENGTH)?;
        text += &line;
        if line.is_empty() {
            return Ok(text);
        } else if text.len() > MAX_LENGTH {
            let (name, limit) = (&input.name, MAX_LENGTH >> 20);
            return Err(format!(
                "{name}: it is over {limit} MiB, far too long for an alphabet; {advice}"
            ));
        }
    }
}

fn read_text(
    text: &str,
    columns: Option<&str>,
    has_a_sheet: bool,
    notes: &mut Vec<String>,
) -> Result<Alphabet, String> {
    let named = columns.map(table::named);
    if let (Some(list), Some(named)) = (columns, &named)
        && tiles::main_columns(named).is_none()
    {
        return Err(format!(
            "--columns needs letter and points, as in letter,count,points, not {list}"
        ));
    }
    if json::is_json(text) {
        return parts::build(&json::read(text, named.as_ref(), notes)?);
    }
    let is_markdown = text.lines().any(|line| line.contains('|') && line.contains("--"))
        || text.trim_start().starts_with('|');
    let mut titles = Vec::new();
    let table = tiles::find_table(text, named.as_ref(), &mut titles)?;
    let has_groups =
        table.as_ref().map(|it| &it.headings).or(named.as_ref()).is_some_and(tiles::are_of_groups);
    let is_piped =
        table.as_ref().is_some_and(|it| it.rows.iter().any(|row| row.text.contains('|')));
    match table {
        Some(table) if !has_groups || is_piped => {
            notes.append(&mut titles);
            parts::build(&tiles::read(&table, notes)?)
        }
        None if named.is_some() && !has_groups => {
            Err("no row has its letter and its points in the columns that were named".into())
        }
        _ => read_lines(text, named.is_some(), notes).map_err(|(why, cause)| {
            if named.is_some() || cause != Cause::NoHeader && !is_markdown {
                return why;
            }
            let why =
                if is_markdown { "the table needs columns named Letter and Points" } else { &why };
            let sheet = ". If the numbers say how often each letter occurs, use --from-frequencies";
            format!(
                "{why}; or give --columns, such as letter,count,points{}",
                if has_a_sheet { "" } else { sheet }
            )
        }),
    }
}

/// Reads groups or entries, which are the library's own forms. An error comes with its line's text.
fn read_lines(
    text: &str,
    are_groups: bool,
    notes: &mut Vec<String>,
) -> Result<Alphabet, (String, Cause)> {
    let lines: Vec<_> = text.lines().map(|line| line.trim_end_matches([',', ';', '\t'])).collect();
    let (text, columns) =
        (lines.join("\n"), if are_groups { &["points", "letter"][..] } else { &[] });
    let note = |skipped| match skipped {
        Skipped::Line { line, text } => {
            notes.push(format!("line {line} is passed over: {}", text.trim()))
        }
        Skipped::Column { index, .. } => notes.push(format!("column {} is passed over", index + 1)),
        other => notes.push(format!("passed over: {other:?}")),
    };
    Alphabet::parse_with(&text, columns, note).map_err(|error| {
        let why = match (error.cause(), error.place()) {
            (Cause::RunTogether, Place::Line { index, .. }) => {
                format!("{error}; found {}", text[index..].lines().next().unwrap_or_default())
            }
            (Cause::TooLong, _) => "it is over 64 KiB, far too long for groups or entries".into(),
            _ => error.to_string(),
        };
        (why, error.cause())
    })
}
