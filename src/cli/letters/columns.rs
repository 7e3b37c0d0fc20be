//! A file's columns: the header that `--columns` lends it, and those that are not read.

use tallykit::letters::{Alphabet, Place};

use super::file::cause_of;
use crate::cli::console::{Console, Stop};

/// The columns' names, as the library knows them.
pub struct Columns(Vec<&'static str>);

impl Columns {
    pub fn named(list: &str, console: &Console) -> Result<Self, Stop> {
        let mut names = Vec::new();
        for name in list.split(',').map(str::trim) {
            let job = job_of(name);
            if job.is_none() {
                note_unread(name, console)?;
            }
            names.push(job.unwrap_or("other"));
        }
        let times = |wanted| names.iter().filter(|&&name| name == wanted).count();
        if times("letter") != 1 || times("points") != 1 || times("count") > 1 {
            return Err(
                "--columns needs letter and points once each, as in letter,count,points".into()
            );
        }
        Ok(Self(names))
    }

    /// Reads `text` with a header above its first row, which is the first line with a number for a cell.
    pub fn read(&self, text: &str) -> Result<Alphabet, String> {
        let mut lines: Vec<_> = text.split('\n').map(String::from).collect();
        let first = lines.iter().position(|line| self.fits(line));
        let first =
            first.ok_or("no row has a number in the column that --columns gives the points")?;
        lines.insert(first, self.0.join(edge_of(&lines[first])));
        Alphabet::parse(lines.join("\n")).map_err(|error| match error.place() {
            Place::Line { line, .. } if line as usize > first => {
                format!("line {}: {}", line - 1, cause_of(error))
            }
            _ => error.to_string(),
        })
    }

    /// Whether `line` has a number, and is neither a comment nor a title of spaced words.
    fn fits(&self, line: &str) -> bool {
        let is_number =
            |word: &str| word.trim_matches(['"', '\'']).parse::<f32>().is_ok_and(f32::is_finite);
        let words = || line.split([',', ';', '\t', ' ', '\u{A0}']).filter(|word| !word.is_empty());
        let is_a_title = edge_of(line) == " " && words().count() != self.0.len();
        !line.trim_start().starts_with('#') && !is_a_title && words().any(is_number)
    }
}

fn edge_of(line: &str) -> &'static str {
    ["\t", ";", ","].into_iter().find(|edge| line.contains(edge)).unwrap_or(" ")
}

/// Says which columns the library passes over, if `text` has a header.
pub fn note_unread_columns(text: &str, console: &Console) -> Result<(), Stop> {
    let cells = |line| {
        str::split(line, edge_of(line)).map(|cell| cell.trim_matches(['"', ' ', '\u{FEFF}']))
    };
    let has = |line, job| cells(line).any(|cell| job_of(cell) == Some(job));
    let header = text
        .lines()
        .find(|&line| edge_of(line) != " " && has(line, "letter") && has(line, "points"));
    let mut unread = header.into_iter().flat_map(cells).filter(|cell| job_of(cell).is_none());
    unread.try_for_each(|name| note_unread(name, console))
}

fn note_unread(name: &str, console: &Console) -> Result<(), Stop> {
    console.remark(&format!("note: the column \"{name}\" is passed over"))
}

fn job_of(name: &str) -> Option<&'static str> {
    match name.to_lowercase().trim_end_matches(|c: char| c == 's' || c == ' ' || c.is_ascii_digit())
    {
        "letter" | "tile" => Some("letter"),
        "point" | "value" | "score" => Some("points"),
        "count" | "amount" | "distribution" | "qty" | "quantity" | "quantitie" | "frequency"
        | "frequencie" => Some("count"),
        "" | "-" => Some("other"),
        _ => None,
    }
}
