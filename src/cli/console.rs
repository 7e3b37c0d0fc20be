//! All output, and the exit code. Nothing else writes, so no escape code reaches a terminal and no
//! failed write goes unseen.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use unicode_width::UnicodeWidthStr;

use super::program::Program;

/// The most characters that are shown on either side of a caret. A message may have four times that.
const REACH: usize = 100;

/// The most bytes of results that wait to be written together.
const MOST_WAITING: usize = 32 << 10;

/// Why the work on an input, or all work, ends early.
pub enum Stop {
    /// An option or an input cannot be used.
    Refused(String),
    Unwritable(io::Error),
}

impl From<String> for Stop {
    fn from(message: String) -> Self {
        Self::Refused(message)
    }
}

impl From<&str> for Stop {
    fn from(message: &str) -> Self {
        Self::Refused(message.into())
    }
}

pub struct Console {
    pub program: Program,
    exit_code: u8,
    results: RefCell<String>,
}

impl Console {
    pub fn new(program: Program) -> Self {
        Self { program, exit_code: 0, results: RefCell::default() }
    }

    /// Writes lines of results at once, for a reader that is waiting.
    pub fn print(&self, lines: &str) -> Result<(), Stop> {
        let lines: Vec<_> = lines.split('\n').map(harmless).collect();
        self.gather(|out| out.push_str(&lines.join("\n")))?;
        self.flush()
    }

    /// Adds to the results, which wait for a `flush`. The user's text in them must be `harmless`.
    pub fn gather(&self, write: impl FnOnce(&mut String)) -> Result<(), Stop> {
        write(&mut self.results.borrow_mut());
        if self.results.borrow().len() > MOST_WAITING { self.flush() } else { Ok(()) }
    }

    /// Call this before waiting for input.
    pub fn flush(&self) -> Result<(), Stop> {
        let (mut results, mut out) = (self.results.borrow_mut(), io::stdout().lock());
        let written = out.write_all(results.as_bytes()).and_then(|()| out.flush());
        results.clear();
        written.map_err(Stop::Unwritable)
    }

    /// Says one line that is no result. A long one loses its middle.
    pub fn note(&self, line: &str) -> Result<(), Stop> {
        self.flush()?;
        let (head, rest) = line.split_at(offset_of(line, 2 * REACH));
        let line = harmless(&[head, &end_of(rest, 2 * REACH)].concat()) + "\n";
        io::stderr().write_all(line.as_bytes()).map_err(Stop::Unwritable)
    }

    /// A note on the whole run, which starts with the program's name in place of a line's.
    pub fn remark(&self, line: &str) -> Result<(), Stop> {
        self.note(&format!("{}: {line}", self.program.name()))
    }

    /// Whether notes go to a terminal, where someone is watching.
    pub fn is_terminal(&self) -> bool {
        io::stderr().is_terminal()
    }

    /// Shows `text` on a terminal only, where whatever comes next will cover it.
    pub fn overwrite(&self, text: &str) -> Result<(), Stop> {
        if !self.is_terminal() {
            return Ok(());
        }
        io::stderr().write_all((harmless(text) + "\r").as_bytes()).map_err(Stop::Unwritable)
    }

    /// Shows `text` with a caret under its byte at `index`.
    pub fn point(&self, text: &str, index: usize) -> Result<(), Stop> {
        let (before, after) = text.split_at(index);
        let (before, (after, beyond)) =
            (end_of(before, REACH), after.split_at(offset_of(after, REACH)));
        self.note(&format!("  {before}{after}{}", if beyond.is_empty() { "" } else { "…" }))?;
        self.note(&format!("  {}^", " ".repeat(harmless(&before).width())))
    }

    /// Reports a game or a word that cannot be scored. The rest still can.
    pub fn fail(&mut self, line: &str) -> Result<(), Stop> {
        self.exit_code = self.exit_code.max(1);
        self.note(line)
    }

    /// Reports a refusal, so that the next input may be tried.
    pub fn recover(&mut self, result: Result<(), Stop>) -> Result<(), Stop> {
        let Err(Stop::Refused(message)) = result else { return result };
        self.exit_code = 2;
        self.remark(&message)
    }

    pub fn finish(mut self, result: Result<(), Stop>) -> ExitCode {
        // A closed pipe is a reader that has all it wants, as `head` does.
        if let Err(Stop::Unwritable(error)) = self.recover(result).and_then(|()| self.flush())
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            // If this fails too, only the exit code is left to say it.
            self.recover(Err(format!("cannot write the output: {error}").into())).ok();
        }
        self.exit_code.into()
    }
}

/// `line` without what would command a terminal, or reorder the text around it.
pub fn harmless(line: &str) -> String {
    let replace = |c: char| match c {
        '\t' => ' ',
        // The marks that set the direction of text, and the separators of lines and paragraphs.
        '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    line.chars().map(replace).collect()
}

/// Where `text` has had `count` characters, or else its end.
fn offset_of(text: &str, count: usize) -> usize {
    text.char_indices().nth(count).map_or(text.len(), |(offset, _)| offset)
}

/// The last `count` characters of `text`, after a sign that it was cut.
fn end_of(text: &str, count: usize) -> String {
    match text.chars().count().saturating_sub(count) {
        0 => text.into(),
        extra => format!("…{}", &text[offset_of(text, extra)..]),
    }
}
