//! The command line, where an argument may be an option, a game or a file.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use encoding_rs::Encoding;
use lexopt::{Arg, Parser};
use tallykit::bowling::Rules;

use super::balls::{Notation, rule_names};
use super::header::Header;
use super::json;
use super::word::{WordKind, is_label, kinds};
use crate::cli::arguments::{self, value};
use crate::cli::console::Stop;
use crate::cli::input::encoding_named;

/// A game typed without quotes arrives as one argument for each frame, and none is longer than this.
const LONGEST_FRAME: usize = "[12]F[3]F".len();

pub struct ScoreOptions {
    pub notation: Notation,
    pub json: bool,
    pub columns: Option<Header>,
    pub encoding: Option<&'static Encoding>,
    pub games: Vec<String>,
    pub files: Vec<OsString>,
}

pub fn help() -> String {
    format!(
        "\
Draws a bowling scorecard for each game, finished or in progress.

Usage: tallykit score [OPTIONS] GAME   a game such as \"X 7/ 9- (8)1 F/\"
       tallykit score [OPTIONS] FILE   one game a row; - or nothing reads standard input

A row may start with a name or a date. A FILE may be text, CSV, Markdown or JSON.
With --rolls, rows of a name and one ball add up to that name's game, as in a lane's log.

Options:
  --rolls               games are pin counts, such as \"10 7 3 9 0\" or 10-7-3-9-0
  --rules NAME          the rule set (default ten-pin)
  --frames N            a shorter game, of 1 to 10 frames
  --free-strikes LIST   frames that are a strike with no ball, such as 3,6,9
  --columns NAMES       name a file's columns, such as name,-,balls,total or name,f1,f2,f3
  --encoding NAME       the files' encoding, such as windows-1252 (default UTF-8)
  --json                print one JSON object a line, in place of the cards
  --help                show this help

Marks: X strike, / spare, - miss, F foul, (8) split. Five-pin also has H S C A L R and [12].
Exits with 1 if a game is bad, and with 2 for a bad option or an unreadable file.
Rule sets: {}.
",
        rule_names()
    )
}

impl ScoreOptions {
    /// Returns `None` if the user asked for help.
    pub fn read(mut args: Parser) -> Result<Option<Self>, Stop> {
        let (mut rules, mut frames, mut free_strikes) = (Rules::TEN_PIN, None, None);
        let (mut rolls, mut json, mut operands) = (false, false, Vec::new());
        let (mut columns, mut encoding) = (None, None);
        loop {
            // A dash is also a miss, so the option parser must not see `-8` or `--`.
            operands.extend(arguments::operands(&mut args, is_operand));
            match args.next()? {
                Some(Arg::Long("help") | Arg::Short('h')) => return Ok(None),
                Some(Arg::Long("rolls")) => rolls = true,
                Some(Arg::Long("json")) => json = true,
                Some(Arg::Long("rules")) => {
                    rules = Notation { rules, rolls }.with_rules_named(&value(&mut args)?)?.rules
                }
                Some(Arg::Long("frames")) => frames = Some(value(&mut args)?),
                Some(Arg::Long("free-strikes")) => free_strikes = Some(value(&mut args)?),
                Some(Arg::Long("columns")) => columns = Some(value(&mut args)?),
                Some(Arg::Long("encoding")) => encoding = Some(encoding_named(&value(&mut args)?)?),
                Some(option) => return Err(option.unexpected().into()),
                None => break,
            }
        }
        if let Some(text) = frames {
            let refuse = || format!("--frames {text}: a game has 1 to 10 frames");
            rules =
                text.parse().ok().and_then(|it| rules.with_frames(it).ok()).ok_or_else(refuse)?;
        }
        if let Some(text) = free_strikes {
            rules = with_free_strikes(rules, &text)
                .map_err(|why| format!("--free-strikes {text}: {why}"))?;
        }
        let notation = Notation { rules, rolls };
        let columns = columns.map(|list| Header::from_option(&list, notation)).transpose()?;
        let (games, files): (Vec<_>, _) =
            operands.into_iter().partition(|arg| is_game(arg, notation));
        let games = games.iter().map(|game| game.to_string_lossy().into_owned()).collect();
        let games = join_frames(games, !files.is_empty());
        Ok(Some(Self { notation, json, columns, encoding, games, files }))
    }
}

fn with_free_strikes(rules: Rules, list: &str) -> Result<Rules, String> {
    let frames: Result<Vec<u8>, _> = list.split([',', '-']).map(|it| it.trim().parse()).collect();
    let frames = frames.or(Err("list the frames by number, such as 3,6,9"))?;
    rules.with_free_strikes(&frames).map_err(|error| error.to_string())
}

/// Whether `arg` is a game or a file. An option has dashes and then a word, or a letter that is not
/// a mark.
fn is_operand(arg: &OsStr) -> bool {
    let arg = arg.to_string_lossy();
    let name = arg.trim_start_matches('-').split(['=', ' ']).next().unwrap_or_default();
    let is_a_word = name.starts_with(char::is_alphabetic)
        && match WordKind::of(name, Rules::TEN_PIN) {
            WordKind::Name => true,
            WordKind::Tag => name.chars().all(char::is_alphabetic),
            WordKind::Number | WordKind::Balls => false,
        };
    !(arg.starts_with('-') && is_a_word)
}

/// Whether `arg` is a game and not a file. A file that exists is always read. Any other argument is
/// a game, even a bad one, if it has balls in it and does not look like a path.
fn is_game(arg: &OsStr, notation: Notation) -> bool {
    let (path, Some(text)) = (Path::new(arg), arg.to_str()) else { return false };
    let is_a_word = |text: &OsStr| text.to_string_lossy().starts_with(char::is_alphabetic);
    let is_a_path = (path.extension().is_some_and(is_a_word) || path.has_root()) && text != "/"
        || ["./", "../", "~", ":\\"].iter().any(|sign| text.contains(sign));
    let is_there = text == "-" || (path.exists() && !path.is_dir());
    let is_a_title =
        text.split([',', ';', '|', '\t', ':']).all(|it| is_label(&kinds(it, notation.rules)))
            || !text.contains(|c: char| c.is_alphanumeric() || "×/-".contains(c));
    let has_balls = !is_a_title || notation.read(text).is_ok();
    !is_there && (json::starts_in(text) || has_balls && !is_a_path)
}

/// Joins the frames of a game that was typed without quotes. Among such frames `--` is two misses,
/// but before a whole game or a file it marks the end of the options, as usual.
fn join_frames(mut games: Vec<String>, has_files: bool) -> Vec<String> {
    let is_whole = |game: &String| game.contains(' ') || game.chars().count() > LONGEST_FRAME;
    if games.first().is_some_and(|it| it == "--") && games.get(1).map_or(has_files, is_whole) {
        games.remove(0);
    }
    if games.len() > 1 && games.iter().all(|game| !game.contains(' ')) {
        return vec![games.join(" ")];
    }
    games
}
