//! `tallykit score`, with nothing to install. Try `cargo run --example scorecard -- --help`.

#[path = "../src/cli/mod.rs"]
pub mod cli;

fn main() -> std::process::ExitCode {
    cli::Program::ScorecardExample.run()
}
