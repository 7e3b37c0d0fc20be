//! The `tallykit` command. Try `tallykit --help`.

pub mod cli;

fn main() -> std::process::ExitCode {
    cli::Program::Tallykit.run()
}
