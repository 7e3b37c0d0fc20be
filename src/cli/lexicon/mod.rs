//! `tallykit lexicon`: builds a lexicon's bytes from a list of words.

mod graph;

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use lexopt::{Arg, Parser};
use tallykit::letters::{Alphabet, Lexicon};

use super::arguments::value;
use super::console::{Console, Stop};
use super::input::{Input, encoding_named};
use super::letters::word_list::{Case, WordList};
use super::letters::{built_in, file};

const HELP: &str = "\
Builds a lexicon, with which a game checks words and finds the best play.

Usage: tallykit lexicon [OPTIONS] FILE --from-words LIST --output OUT
       tallykit lexicon [OPTIONS] --language CODE --from-words LIST --output OUT

FILE is a table of letter values, as tallykit letters reads it.

Options:
  --language CODE     use a built-in language in place of a file
  --from-words LIST   every form of every word, one on each line; - is standard input
  --output OUT        the file to write, which is left as it was if anything fails
  --columns NAMES     name the columns of FILE, such as letter,count,points
  --encoding NAME     the list's encoding, such as windows-1252 (default UTF-8)
  --help              show this help

Exits with 2 for a bad option or bad data.
";

pub fn run(mut args: Parser, console: &Console) -> Result<(), Stop> {
    let (mut table, mut language, mut columns) = (None::<OsString>, None, None);
    let (mut list, mut output, mut encoding) = (None, None, None);
    while let Some(arg) = args.next()? {
        match arg {
            Arg::Long("help") | Arg::Short('h') => return console.print(HELP),
            Arg::Long("language") => language = Some(value(&mut args)?),
            Arg::Long("columns") => columns = Some(value(&mut args)?),
            Arg::Long("encoding") => encoding = Some(encoding_named(&value(&mut args)?)?),
            Arg::Long("from-words") => list = Some(args.value()?),
            Arg::Long("output") => output = Some(args.value()?),
            Arg::Value(path) if table.is_none() => table = Some(path),
            other => return Err(other.unexpected().into()),
        }
    }
    let list = list.ok_or("give a list of words, with --from-words LIST")?;
    let output = output.ok_or("name the file to write, with --output OUT")?;
    let target = target_of(&output, [Some(&*list), table.as_deref()])?;
    let alphabet = match (table, language) {
        (Some(table), None) if table == "-" && list == "-" => {
            return Err("only one file can be standard input".into());
        }
        (Some(table), None) => {
            file::read(&mut Input::open(&table, Some(UTF_8))?, columns.as_deref(), false, console)?
        }
        (None, Some(_)) if columns.is_some() => {
            return Err("--columns is for a FILE, not a --language".into());
        }
        (None, Some(code)) => built_in(&code)?,
        _ => return Err("give either a FILE of letter values or a --language".into()),
    };
    let words = read_words(&mut Input::open(&list, encoding)?, &alphabet, console)?;
    if console.is_terminal() {
        console.show_progress(&format!("joining {} words", words.len()))?;
    }
    let bytes = graph::write(&alphabet, &words)?;
    replace(&target, &bytes)
        .map_err(|error| format!("cannot write {}: {error}", output.display()))?;
    console.remark(&format!("wrote {} different words in {} bytes", words.len(), bytes.len()))
}

/// The tile numbers of the words to keep, in order and with no repeats.
fn read_words(
    input: &mut Input,
    alphabet: &Alphabet,
    console: &Console,
) -> Result<Vec<Box<[u8]>>, Stop> {
    let name = input.name.clone();
    let mut list = WordList::new(input, 2..=Lexicon::MAX_TILES, console);
    let (mut seen, mut words, mut in_capitals) = (HashSet::new(), Vec::new(), Vec::new());
    while let Some(word) = list.next_word()? {
        // A repeat must not sway how many words have a capital.
        if !seen.insert(Box::<str>::from(&*word)) {
            continue;
        }
        match encode(&word, alphabet) {
            Err(character) => list.leave_out(&word, character.map(String::from)),
            Ok(tiles) => match list.take(&word, tiles.len()) {
                Some(Case::Lower) => words.push(tiles),
                Some(Case::Capital) => in_capitals.push(tiles),
                None => {}
            },
        }
    }
    if list.has_stems() {
        return Err(format!(
            "{name} is a Hunspell dictionary, which has only stems, so good words would be refused; \
             expand it first with Hunspell's unmunch, as in: unmunch en_US.dic en_US.aff > words.txt"
        ).into());
    }
    list.finish("kept")?;
    if list.keeps_capitals() {
        words.append(&mut in_capitals);
    }
    words.sort_unstable();
    words.dedup();
    Ok(words)
}

/// The tile numbers of `word`, or else the character that has none.
fn encode(word: &str, alphabet: &Alphabet) -> Result<Box<[u8]>, Option<char>> {
    // `encode` reads hands too, and so would take a phrase or a blank.
    match word.chars().find(|&c| c.is_whitespace() || ",;?_".contains(c)) {
        Some(sign) => Err(Some(sign)),
        None => alphabet.encode(word).map(Iterator::collect).map_err(|error| error.letter()),
    }
}

/// The file that `output` names, through any link. It must be an ordinary file, and none of the `inputs`.
fn target_of(output: &OsStr, inputs: [Option<&OsStr>; 2]) -> Result<PathBuf, String> {
    let target = fs::canonicalize(output).unwrap_or_else(|_| output.into());
    let is_an_input = inputs
        .into_iter()
        .flatten()
        .any(|input| fs::canonicalize(input).is_ok_and(|it| it == target));
    if output == "-" || target.exists() && !target.is_file() {
        Err(format!("--output {}: name an ordinary file", output.display()))
    } else if is_an_input {
        Err(format!("--output {}: that file is being read, so name another", output.display()))
    } else {
        Ok(target)
    }
}

/// Writes a file beside `target`, and then renames it, so that `target` is never half written.
fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = target.as_os_str().to_owned();
    draft.push(format!(".{}.tmp", std::process::id()));
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&draft, target)).inspect_err(|_| drop(fs::remove_file(&draft)))
}
