//! The command-line examples, run through cargo as a user runs them.

mod letters;
mod scorecard;

use std::io::Write;
use std::process::{Command, Stdio};

struct Run {
    code: i32,
    out: String,
    err: String,
}

fn run(example: &str, args: &[&str], input: &[u8]) -> Run {
    let mut child = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--profile", "test", "--example", example, "--"])
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}
