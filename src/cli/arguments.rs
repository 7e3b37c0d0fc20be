//! Helpers for reading the command line.

use std::ffi::{OsStr, OsString};

use lexopt::Parser;

use super::console::Stop;

/// Takes the arguments that come next and are `wanted`, before the parser can read them as options.
pub fn operands(args: &mut Parser, wanted: fn(&OsStr) -> bool) -> impl Iterator<Item = OsString> {
    std::iter::from_fn(move || args.try_raw_args()?.next_if(wanted))
}

/// The value of the option that was just read.
pub fn value(args: &mut Parser) -> Result<String, Stop> {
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
