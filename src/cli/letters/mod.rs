//! `tallykit letters`: prints a table in the entry form, works one out, or scores words with it.

mod asides;
mod derive;
mod equivalents;
pub mod file;
mod json;
mod parts;
mod table;
mod tiles;
pub mod word_list;

use std::collections::VecDeque;
use std::error::Error;
use std::ffi::{OsStr, OsString};

use encoding_rs::{Encoding, UTF_8};
use lexopt::{Arg, Parser};
use serde_json::json;
use tallykit::letters::{Alphabet, Play, Tile};

use self::derive::DeriveOptions;
use crate::cli::arguments::{operands, value};
use crate::cli::console::{Console, Stop};
use crate::cli::input::{Input, encoding_named};
use crate::cli::json::escape_controls;

#[derive(Default)]
struct LettersOptions {
    language: Option<String>,
    columns: Option<String>,
    encoding: Option<&'static Encoding>,
    hand: Option<String>,
    json: bool,
    derive: DeriveOptions,
    /// The file, unless there is a language, and then the words.
    operands: VecDeque<OsString>,
}

pub fn run(mut args: Parser, console: &mut Console) -> Result<(), Stop> {
    let mut options = LettersOptions::default();
    // `-ing` should be reported as a bad word, and not as a bad option.
    let is_operand = |arg: &OsStr| arg != "-h" && !arg.as_encoded_bytes().starts_with(b"--");
    loop {
        options.operands.extend(operands(&mut args, is_operand));
        let Some(arg) = args.next()? else { break };
        match arg {
            Arg::Long("help") | Arg::Short('h') => return console.print(&help()),
            Arg::Long("language") => options.language = Some(value(&mut args)?),
            Arg::Long("columns") => options.columns = Some(value(&mut args)?),
            Arg::Long("encoding") => options.encoding = Some(encoding_named(&value(&mut args)?)?),
            Arg::Long("hand") => options.hand = Some(value(&mut args)?),
            Arg::Long("json") => options.json = true,
            Arg::Long("from-words") => options.derive.list = Some(args.value()?),
            Arg::Long("from-frequencies") => options.derive.sheet = Some(args.value()?),
            Arg::Long("tiles") => options.derive.tiles = Some(value(&mut args)?),
            Arg::Long("bag") => options.derive.bag = Some(value(&mut args)?),
            Arg::Long("blanks") => options.derive.blanks = Some(value(&mut args)?),
            Arg::Long("keep-points") => options.derive.keeps_points = true,
            Arg::Value(operand) => options.operands.push_back(operand),
            option => return Err(option.unexpected().into()),
        }
    }
    let alphabet = options.alphabet(console)?;
    if options.operands.is_empty() {
        return options.print_table(&alphabet, console);
    }
    for word in &options.operands {
        options.print_word(&alphabet, &word.to_string_lossy(), console)?;
    }
    Ok(())
}

fn help() -> String {
    format!(
        "\
Prints a table of one score for each letter, or scores words with it.

Usage: tallykit letters [OPTIONS] FILE [WORD...]
       tallykit letters [OPTIONS] --language CODE [WORD...]
       tallykit letters [OPTIONS] [FILE or --language CODE] --from-words LIST

FILE has lines like \"2: D G\" or \"d: 2\", rows under a header like Letter,Count,Points,
or JSON like {{\"2\": [\"D\", \"G\"]}} or {{\"d\": 2}}. A FILE of - is standard input.

Options:
  --language CODE   use a built-in language in place of a file
  --columns NAMES   name the columns of a file or of JSON arrays, such as letter,count,points
  --encoding NAME   the file's encoding, such as windows-1252 (default UTF-8)
  --hand TILES      play each word from this hand, such as \"B L Å ? R\"
  --json            print the table as JSON, or one object a line for the words
  --help            show this help

To work out points and counts, for the tiles of a FILE or a language, or else for the letters found:
  --from-words LIST          from a list with one word on each line, or a Hunspell .dic
  --from-frequencies SHEET   from rows of a letter and its count or percentage
  --tiles TILES              tiles of several letters, such as \"ch dd ll\"
  --bag N                    the number of tiles, with the blanks (default 100)
  --blanks N                 the number of blanks (default 2)
  --keep-points              keep the points of the FILE or language, and work out only the counts
--encoding is then that of the LIST or SHEET. With no FILE, --columns is that of the SHEET.

Exits with 1 if a word cannot be scored or played, and with 2 for a bad option or bad data.
Languages: {}
",
        codes()
    )
}

pub fn built_in(code: &str) -> Result<Alphabet, Stop> {
    Alphabet::for_language(code)
        .map_err(|error| format!("{code}: {error}; choose from {}", codes()).into())
}

fn codes() -> String {
    Alphabet::languages().collect::<Vec<_>>().join(" ")
}

impl LettersOptions {
    /// The alphabet to print or to score with: a table as it is, or one that is worked out.
    fn alphabet(&mut self, console: &Console) -> Result<Alphabet, Stop> {
        let Some(source) = self.derive.source()? else { return self.table(self.encoding, console) };
        let file = self.operands.front().filter(|_| self.language.is_none());
        if file.is_some_and(|file| file == "-") && source == "-" {
            return Err("only one file can be standard input".into());
        }
        if file.is_none() && self.derive.sheet.is_some() {
            self.derive.columns = self.columns.take();
        } else if file.is_none() && self.columns.is_some() {
            return Err("--columns is for a FILE or a sheet, not a list of words".into());
        }
        let has_a_table = self.language.is_some() || !self.operands.is_empty();
        let table = has_a_table.then(|| self.table(Some(UTF_8), console)).transpose()?;
        self.derive.work_out(&source, self.encoding, table, console)
    }

    /// The built-in language, or else the table in the file.
    fn table(
        &mut self,
        encoding: Option<&'static Encoding>,
        console: &Console,
    ) -> Result<Alphabet, Stop> {
        match &self.language {
            Some(_) if self.columns.is_some() => {
                Err("--columns is for a FILE, not a --language".into())
            }
            Some(code) => built_in(code),
            None => {
                let path = self.operands.pop_front();
                let path = path.ok_or("give a FILE, - for standard input, or a --language")?;
                let mut input = Input::open(&path, encoding).map_err(|why| {
                    format!("{why}; to score a word, give a FILE or a --language first")
                })?;
                file::read(
                    &mut input,
                    self.columns.as_deref(),
                    self.derive.sheet.is_some(),
                    console,
                )
            }
        }
    }

    fn print_table(&self, alphabet: &Alphabet, console: &Console) -> Result<(), Stop> {
        if self.hand.is_some() {
            return Err("--hand needs a word to play".into());
        }
        let table =
            if self.json { json::write(alphabet) } else { alphabet.format_whole().to_string() };
        console.print(&table)
    }

    fn print_word(
        &self,
        alphabet: &Alphabet,
        word: &str,
        console: &mut Console,
    ) -> Result<(), Stop> {
        let (score, tiles, blanks) = match play(alphabet, word, self.hand.as_deref()) {
            Ok(played) => played,
            Err(error) => return console.fail(&format!("{word}: {error}")),
        };
        let tiles: Vec<_> = tiles.iter().map(Tile::to_string).collect();
        let line = if self.json {
            let played = json!({"word": word, "score": score, "tiles": tiles, "blanks": blanks});
            escape_controls(&played.to_string())
        } else {
            format!("{word}: {score} ({})", tiles.join(" "))
        };
        console.print(&(line + "\n"))
    }
}

/// A word's score, its tiles, and the positions of the tiles that a blank stands for.
type Played = (u32, Vec<Tile>, Vec<usize>);

fn play(alphabet: &Alphabet, word: &str, hand: Option<&str>) -> Result<Played, Box<dyn Error>> {
    let Some(hand) = hand else {
        return Ok((alphabet.score(word)?, alphabet.split(word)?.collect(), Vec::new()));
    };
    let score = match alphabet.play(word, hand)? {
        Play::Scores(score) => score,
        Play::Lacks { tile, .. } => return Err(format!("the hand lacks \"{tile}\"").into()),
    };
    let laid: Vec<_> = alphabet.lay(word, hand)?.collect();
    let blanks = (0..laid.len()).filter(|&index| laid[index].is_blank).collect();
    Ok((score, laid.iter().map(|it| it.tile).collect(), blanks))
}
