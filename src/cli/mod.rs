//! The command line. It is not part of the library, and calls only the library's public interface.

mod arguments;
mod console;
mod headings;
mod input;
mod json;
mod letters;
mod lexicon;
mod records;
mod score;

use std::process::ExitCode;

use lexopt::{Arg, Parser};

use self::console::{Console, Stop};

const HELP: &str = "\
Scores bowling games and word games, from the files that people keep.

Usage: tallykit score [OPTIONS] [GAME or FILE]    draw bowling scorecards
       tallykit letters [OPTIONS] FILE [WORD...]  convert letter values, or score words
       tallykit lexicon [OPTIONS]                 build a lexicon from a list of words
       tallykit --version

Each command has a --help of its own.
";

pub fn run() -> ExitCode {
    let mut console = Console::default();
    let result = run_subcommand(Parser::from_env(), &mut console);
    console.finish(result)
}

fn run_subcommand(mut args: Parser, console: &mut Console) -> Result<(), Stop> {
    match args.next()? {
        Some(Arg::Value(name)) if name == "score" => score::run(args, console),
        Some(Arg::Value(name)) if name == "letters" => letters::run(args, console),
        Some(Arg::Value(name)) if name == "lexicon" => lexicon::run(args, console),
        Some(Arg::Value(name)) if name != "help" => {
            Err(format!("no command named {}; choose lexicon, score or letters", name.display())
                .into())
        }
        Some(Arg::Value(_) | Arg::Long("help") | Arg::Short('h')) => console.print(HELP),
        Some(Arg::Long("version") | Arg::Short('V')) => {
            console.print(concat!("tallykit ", env!("CARGO_PKG_VERSION"), "\n"))
        }
        Some(option) => Err(option.unexpected().into()),
        None => Err("choose a command: lexicon, score or letters; try --help".into()),
    }
}
