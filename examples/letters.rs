//! `tallykit letters`, with nothing to install, and with only the points in its table.
//! Try `cargo run --example letters -- --help`.

#[path = "../src/cli/mod.rs"]
pub mod cli;

fn main() -> std::process::ExitCode {
    cli::Program::LettersExample.run()
}
