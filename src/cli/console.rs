//! All output, and the exit code. Nothing else writes, so no escape code from the input reaches a
//! terminal, and every failed write is noticed.

use std::cell::{Cell, RefCell};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use unicode_width::UnicodeWidthStr;

/// The most characters that are shown on either side of a caret. A note may have four times as many.
const REACH: usize = 100;

/// Buffered results are written when they exceed this many bytes.
const BUFFER_SIZE: usize = 32 << 10;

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

#[derive(Default)]
pub struct Console {
    exit_code: u8,
    results: RefCell<String>,
    /// The width of the progress line that is on the terminal, or 0.
    progress_width: Cell<usize>,
}

impl Console {
    /// Writes lines of results straight away.
    pub fn print(&self, lines: &str) -> Result<(), Stop> {
        let lines: Vec<_> = lines.split('\n').map(harmless).collect();
        self.buffer(|out| out.push_str(&lines.join("\n")))?;
        self.flush()
    }

    /// Adds results to the buffer. The caller must pass any text from the input through `harmless`.
    pub fn buffer(&self, write: impl FnOnce(&mut String)) -> Result<(), Stop> {
        write(&mut self.results.borrow_mut());
        if self.results.borrow().len() > BUFFER_SIZE { self.flush() } else { Ok(()) }
    }

    /// Writes the buffered results. Call this before waiting for input.
    pub fn flush(&self) -> Result<(), Stop> {
        let (mut results, mut out) = (self.results.borrow_mut(), io::stdout().lock());
        let written = out.write_all(results.as_bytes()).and_then(|()| out.flush());
        results.clear();
        written.map_err(Stop::Unwritable)
    }

    /// Writes one line to standard error. The middle of a long line is left out.
    pub fn note(&self, line: &str) -> Result<(), Stop> {
        self.flush()?;
        if self.progress_width.get() > 0 {
            self.show_progress(&" ".repeat(self.progress_width.get()))?;
            self.progress_width.set(0);
        }
        let (head, rest) = line.split_at(offset_of(line, 2 * REACH));
        let line = harmless(&[head, &end_of(rest, 2 * REACH)].concat()) + "\n";
        io::stderr().write_all(line.as_bytes()).map_err(Stop::Unwritable)
    }

    /// Writes a note about the whole run, which starts with the program's name.
    pub fn remark(&self, line: &str) -> Result<(), Stop> {
        self.note(&format!("tallykit: note: {line}"))
    }

    /// Whether notes go to a terminal, where someone is watching.
    pub fn is_terminal(&self) -> bool {
        io::stderr().is_terminal()
    }

    /// Shows a line of progress on the terminal. The next note wipes it.
    pub fn show_progress(&self, text: &str) -> Result<(), Stop> {
        self.progress_width.set(text.len());
        io::stderr().write_all((harmless(text) + "\r").as_bytes()).map_err(Stop::Unwritable)
    }

    /// Shows `text` with a caret under its byte at `index`.
    pub fn point(&self, text: &str, index: usize) -> Result<(), Stop> {
        let (before, after) = text.split_at(index);
        let before = end_of(before, REACH);
        self.note(&format!("  {before}{}", start_of(after, REACH)))?;
        self.note(&format!("  {}^", " ".repeat(harmless(&before).width())))
    }

    /// Reports a game or a word that cannot be scored. The run goes on, and will exit with 1.
    pub fn fail(&mut self, line: &str) -> Result<(), Stop> {
        self.exit_code = self.exit_code.max(1);
        self.note(line)
    }

    /// Reports a `Stop::Refused` and returns `Ok`, so that the next input can be tried.
    pub fn recover(&mut self, result: Result<(), Stop>) -> Result<(), Stop> {
        let Err(Stop::Refused(message)) = result else { return result };
        self.exit_code = 2;
        self.note(&format!("tallykit: {message}"))
    }

    pub fn finish(mut self, result: Result<(), Stop>) -> ExitCode {
        // A closed pipe is not an error. It means that a reader such as `head` has all it wants.
        if let Err(Stop::Unwritable(error)) = self.recover(result).and_then(|()| self.flush())
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            // If this fails too, only the exit code is left to say it.
            self.recover(Err(format!("cannot write the output: {error}").into())).ok();
        }
        self.exit_code.into()
    }
}

/// Whether `c` would control a terminal, or reorder the text around it.
pub fn is_harmful(c: char) -> bool {
    // The marks that set the direction of text, and the separators of lines and paragraphs.
    c.is_control()
        || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `line` with a stand-in for each harmful character.
pub fn harmless(line: &str) -> String {
    let replace = |c: char| match c {
        '\t' | '\n' => ' ',
        _ if is_harmful(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    line.chars().map(replace).collect()
}

/// The byte offset after the first `count` characters of `text`, or its length if it has fewer.
fn offset_of(text: &str, count: usize) -> usize {
    text.char_indices().nth(count).map_or(text.len(), |(offset, _)| offset)
}

/// The first `count` characters of `text`, with an ellipsis after them if there were more.
pub fn start_of(text: &str, count: usize) -> String {
    match text.split_at(offset_of(text, count)) {
        (start, "") => start.into(),
        (start, _) => format!("{start}…"),
    }
}

/// The last `count` characters of `text`, with an ellipsis before them if there were more.
fn end_of(text: &str, count: usize) -> String {
    match text.chars().count().saturating_sub(count) {
        0 => text.into(),
        extra => format!("…{}", &text[offset_of(text, extra)..]),
    }
}
