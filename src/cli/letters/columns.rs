//! `--columns`: the header that a file lacks.

use tallykit::letters::{Alphabet, Place};

use super::file::cause_of;
use crate::cli::console::{Console, Stop};

/// The columns' names, as the library knows them.
pub struct Columns(Vec<&'static str>);

impl Columns {
    pub fn named(list: &str, console: &Console) -> Result<Self, Stop> {
        let mut names = Vec::new();
        for name in list.split(',').map(str::trim) {
            names.push(match name.to_lowercase().trim_end_matches('s') {
                "letter" | "tile" => "letter",
                "point" | "value" | "score" => "points",
                "count" | "amount" | "qty" | "quantity" | "frequency" => "count",
                "" | "-" => "other",
                _ => {
                    let program = console.program.name();
                    console
                        .note(&format!("{program}: note: the column \"{name}\" is passed over"))?;
                    "other"
                }
            });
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

    /// Whether the library takes `line` as a row, or has more against it than that it is a title.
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
