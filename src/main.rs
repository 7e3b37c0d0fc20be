//! The `tallykit` command. Try `tallykit --help`.

mod cli;

fn main() -> std::process::ExitCode {
    cli::run()
}
