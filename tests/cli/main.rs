//! The `tallykit` command, run as a user runs it.

mod derive;
mod files;
mod games;
mod json;
mod letters;
mod lexicon;
mod logs;
mod rows;
mod scripts;
mod streams;
mod tables;

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

use serde_json::Value;

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

fn command(args: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tallykit"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let (mut child, input) = (command(args).spawn().unwrap(), input.as_ref().to_vec());
    let mut pipe = child.stdin.take().unwrap();
    // The command may refuse its input before it has read it all.
    thread::spawn(move || pipe.write_all(&input));
    finish(child)
}

/// Runs `score --json`, with options that are split at spaces.
fn score(options: &str, input: impl AsRef<[u8]>) -> Run {
    let args: Vec<_> = ["score", "--json"].into_iter().chain(options.split_whitespace()).collect();
    run(&args, input)
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Each card as `label=total`, or as its total if it has no label.
    fn cards(&self) -> String {
        let card = |card: &Value| match card["label"].as_str() {
            Some(label) => format!("{label}={}", card["total"]),
            None => card["total"].to_string(),
        };
        self.objects().iter().map(card).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn the_top_level_has_help_a_version_and_advice() {
    assert_eq!(run(&["--version"], "").out, format!("tallykit {}\n", env!("CARGO_PKG_VERSION")));
    assert!(run(&["--help"], "").out.contains("tallykit letters"));
    assert!(run(&["score", "--help"], "").out.contains("Usage: tallykit score [OPTIONS]"));
    for args in [&[][..], &["bowl"]] {
        let run = run(args, "");
        assert!(run.code == 2 && run.err.contains("score or letters"), "{run:?}");
    }
}

#[test]
fn the_readme_shows_the_card_that_its_command_draws() {
    let readme = include_str!("../../README.md");
    let line = readme.split_once("-- score \"").unwrap().1.split('"').next().unwrap();
    let card = run(&["score", line], "").out;
    assert!(readme.contains(&format!("```text\n{}\n```", card.trim_end())), "{card}");
}
