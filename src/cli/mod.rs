//! The command line. It is no part of the library, which it calls as any user would.

mod console;
mod input;
mod json;
mod letters;
mod score;

use std::ffi::{OsStr, OsString};
use std::process::ExitCode;

use lexopt::{Arg, Parser};

use self::console::{Console, Stop};

const HELP: &str = "\
Scores bowling games and word games, from the files that people keep.

Usage: tallykit score [OPTIONS] [GAME or FILE]    draw bowling scorecards
       tallykit letters [OPTIONS] FILE [WORD...]  convert letter values, or score words
       tallykit --version

Each command has a --help of its own.
";

/// The programs that are built from this code.
#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Tallykit,
    ScorecardExample,
    LettersExample,
}

impl Program {
    pub fn run(self) -> ExitCode {
        let (mut console, args) = (Console::new(self), Parser::from_env());
        let result = match self {
            Self::Tallykit => run_subcommand(args, &mut console),
            Self::ScorecardExample => score::run(args, &mut console),
            Self::LettersExample => letters::run(args, &mut console),
        };
        console.finish(result)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Tallykit => "tallykit",
            Self::ScorecardExample => "scorecard",
            Self::LettersExample => "letters",
        }
    }

    /// What a user types to reach `subcommand`.
    fn command(self, subcommand: &str) -> String {
        if self == Self::Tallykit { format!("tallykit {subcommand}") } else { self.name().into() }
    }
}

fn run_subcommand(mut args: Parser, console: &mut Console) -> Result<(), Stop> {
    match args.next()? {
        Some(Arg::Value(name)) if name == "score" => score::run(args, console),
        Some(Arg::Value(name)) if name == "letters" => letters::run(args, console),
        Some(Arg::Value(name)) if name != "help" => {
            Err(format!("no command named {}; choose score or letters", name.display()).into())
        }
        Some(Arg::Value(_) | Arg::Long("help") | Arg::Short('h')) => console.print(HELP),
        Some(Arg::Long("version") | Arg::Short('V')) => {
            console.print(concat!("tallykit ", env!("CARGO_PKG_VERSION"), "\n"))
        }
        Some(option) => Err(option.unexpected().into()),
        None => Err("choose a command, score or letters; try --help".into()),
    }
}

/// Takes the arguments that come next and are `wanted`, before the parser can read them as options.
fn operands(args: &mut Parser, wanted: fn(&OsStr) -> bool) -> impl Iterator<Item = OsString> {
    std::iter::from_fn(move || args.try_raw_args()?.next_if(wanted))
}

/// The value of the option that was just read.
fn value(args: &mut Parser) -> Result<String, Stop> {
    Ok(args.value()?.to_string_lossy().into_owned())
}

impl From<lexopt::Error> for Stop {
    fn from(error: lexopt::Error) -> Self {
        use lexopt::Error::{MissingValue, UnexpectedOption};
        Self::Refused(match error {
            MissingValue { option: Some(option) } => format!("{option} needs a value"),
            UnexpectedOption(option) => format!("unknown option {option}; try --help"),
            _ => format!("{error}; try --help"),
        })
    }
}
