//! A line on the terminal that shows how far a long read has come.

use std::time::{Duration, Instant};

use crate::cli::console::{Console, Stop};

/// The time before the line first shows, and between its changes.
const PAUSE: Duration = Duration::from_millis(250);

pub struct Progress<'a> {
    console: &'a Console,
    last_change: Instant,
    width: usize,
}

impl<'a> Progress<'a> {
    pub fn new(console: &'a Console) -> Self {
        Self { console, last_change: Instant::now(), width: 0 }
    }

    pub fn show(&mut self, lines: u64) -> Result<(), Stop> {
        // Reading the clock for every word would slow the count.
        if !lines.is_multiple_of(1000) || self.last_change.elapsed() < PAUSE {
            return Ok(());
        }
        let text = format!("{lines} lines read");
        (self.last_change, self.width) = (Instant::now(), text.len());
        self.console.overwrite(&text)
    }
}

/// Wipes the line, however the read ends.
impl Drop for Progress<'_> {
    fn drop(&mut self) {
        if self.width > 0 {
            // If this write fails, so will the next note, which reports it.
            self.console.overwrite(&" ".repeat(self.width)).ok();
        }
    }
}
