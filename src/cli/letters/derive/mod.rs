//! Works out a language's points and counts from how often it uses each letter.

mod choice;
mod numbers;
mod own_letters;
mod scripts;
mod sheet;
mod tiles;
mod values;
mod words;

use std::ffi::{OsStr, OsString};

use encoding_rs::Encoding;
use tallykit::letters::Alphabet;
use unicode_width::UnicodeWidthStr;

use self::tiles::TileSplitter;
use crate::cli::console::{Console, Stop};
use crate::cli::input::Input;

/// The length of the commonest tile's bar.
const LONGEST_BAR: f64 = 40.0;

#[derive(Default)]
pub struct DeriveOptions {
    pub list: Option<OsString>,
    pub sheet: Option<OsString>,
    /// The columns of the sheet.
    pub columns: Option<String>,
    pub tiles: Option<String>,
    pub bag: Option<String>,
    pub blanks: Option<String>,
    pub keeps_points: bool,
}

impl DeriveOptions {
    /// The list or the sheet, or `None` if there is nothing to work out.
    pub fn source(&self) -> Result<Option<OsString>, Stop> {
        let has_settings = self.tiles.is_some()
            || self.bag.is_some()
            || self.blanks.is_some()
            || self.keeps_points;
        match (&self.list, &self.sheet) {
            (Some(_), Some(_)) => Err("give --from-words or --from-frequencies, not both".into()),
            (Some(path), None) | (None, Some(path)) => Ok(Some(path.clone())),
            (None, None) if has_settings => {
                Err("--tiles, --bag, --blanks and --keep-points need --from-words or --from-frequencies".into())
            }
            (None, None) => Ok(None),
        }
    }

    /// Reads `source`, and gives values to the tiles of `table`, or else to the source's own letters.
    pub fn work_out(
        &self,
        source: &OsStr,
        encoding: Option<&'static Encoding>,
        table: Option<Alphabet>,
        console: &Console,
    ) -> Result<Alphabet, Stop> {
        let bag = values::Bag::from_options(self.bag.as_deref(), self.blanks.as_deref())?;
        if table.is_some() && self.tiles.is_some() {
            return Err("--tiles cannot add to a FILE or a --language, whose tiles are kept".into());
        } else if table.is_none() && self.keeps_points {
            return Err("--keep-points needs a FILE or a --language that has the points".into());
        }
        let mut tiles = TileSplitter::new(table, self.tiles.as_deref().unwrap_or_default())?;
        let mut input = Input::open(source, encoding)?;
        let uses = match self.list {
            Some(_) => words::count(&mut input, &mut tiles, console)?,
            None => sheet::read(&mut input, self.columns.as_deref(), &mut tiles, console)?,
        };
        let (table, shares) = tiles.shares(uses, console)?;
        let alphabet = values::assign(&table, &shares, bag, self.keeps_points)?;

        let unused = alphabet.tiles().zip(&shares).filter(|(_, share)| **share == 0.0);
        let unused: Vec<_> = unused.map(|(tile, _)| tile.to_string()).collect();
        if !unused.is_empty() {
            console
                .remark(&format!("never used, so valued as the rarest: {}", unused.join(" ")))?;
        }
        if console.is_terminal() {
            draw_bars(&alphabet, &shares, console)?;
        }
        Ok(alphabet)
    }
}

/// Shows each tile's share, with the commonest first.
fn draw_bars(alphabet: &Alphabet, shares: &[f64], console: &Console) -> Result<(), Stop> {
    let mut tiles: Vec<_> = alphabet.tiles().zip(shares).collect();
    tiles.sort_by(|a, b| b.1.total_cmp(a.1));
    console.note("tile  points  count   share")?;
    for &(tile, share) in &tiles {
        let name = tile.to_string();
        let gap = " ".repeat(6_usize.saturating_sub(name.width()));
        let (points, count) = (tile.points(), alphabet.count_of(tile).unwrap_or(0));
        let bar = "█".repeat((LONGEST_BAR * share / tiles[0].1).ceil() as usize);
        console.note(&format!("{name}{gap}{points:6} {count:6} {:6.2}% {bar}", 100.0 * share))?;
    }
    Ok(())
}
