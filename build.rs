//! Turns the built-in languages from text into saved alphabets. For the crate's own tests, it also
//! generates the C header and the C# bindings, and compiles the C harnesses. Everything that it
//! writes goes into `OUT_DIR`.

#![allow(dead_code, unused_imports, unexpected_cfgs, reason = "it uses only part of `src`")]

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

// The library's own reader of letter text, and what that needs.
#[path = "src/checksum.rs"]
mod checksum;
#[path = "src/division.rs"]
mod division;
#[path = "src/letters/mod.rs"]
mod letters;
#[path = "src/list.rs"]
mod list;
#[path = "src/sink.rs"]
mod sink;
#[path = "src/source.rs"]
mod source;
#[path = "src/status.rs"]
mod status;
#[path = "src/text.rs"]
mod text;

/// What this script makes, and so has none of.
const LANGUAGES: &[(&[&str], &[u8])] = &[];

#[cfg(feature = "_dev")]
#[path = "tools/build-script/csharp.rs"]
mod csharp;
#[cfg(feature = "_dev")]
#[path = "tools/build-script/harnesses.rs"]
mod harnesses;
#[cfg(feature = "_dev")]
#[path = "tools/build-script/header.rs"]
mod header;

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    save_languages(&out);

    let [major, minor, patch] = version();
    println!("cargo::rustc-env=TALLY_VERSION={}", major * 10_000 + minor * 100 + patch);

    // A build for size leaves out the one-call scorer's fast path.
    println!("cargo::rustc-check-cfg=cfg(size_build)");
    if matches!(env::var("OPT_LEVEL").as_deref(), Ok("s" | "z")) {
        println!("cargo::rustc-cfg=size_build");
    }

    #[cfg(feature = "_dev")]
    {
        header::generate(&out);
        csharp::generate(&out);
        harnesses::compile(&out);
    }
}

fn version() -> [u32; 3] {
    let part = |name| env::var(format!("CARGO_PKG_VERSION_{name}")).unwrap().parse().unwrap();
    ["MAJOR", "MINOR", "PATCH"].map(part)
}

/// The files in `folder` that end in `extension`, sorted. A change to the folder reruns this script.
fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    println!("cargo::rerun-if-changed={folder}");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        paths.filter(|p| p.extension().is_some_and(|e| e == extension)).collect();
    paths.sort();
    paths
}

/// A language's code is its file's name. A line `# also: nb nn` in the file gives it more, and
/// `# spellings: accents` adds those in `accents.spellings`.
fn save_languages(out: &Path) {
    let mut rows = String::new();
    for path in files("src/letters/languages", "txt") {
        let text = fs::read_to_string(&path).unwrap();
        let also = text.lines().filter_map(|line| line.strip_prefix("# also:"));
        let mut codes = vec![path.file_stem().unwrap().to_str().unwrap()];
        codes.extend(also.flat_map(str::split_whitespace));
        let shared = text.lines().find_map(|line| line.strip_prefix("# spellings:"));
        let shared = shared.map_or_else(String::new, |name| {
            fs::read_to_string(path.with_file_name(name.trim()).with_extension("spellings"))
                .unwrap()
        });
        let alphabet = letters::Alphabet::parse(format!("{text}\n{shared}"));
        let alphabet = alphabet.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let mut saved = [0; letters::Alphabet::MAX_SAVE_LENGTH];
        let length = alphabet.save(&mut saved).unwrap();
        writeln!(rows, "(&{codes:?}, &{:?}),", &saved[..length]).unwrap();
    }
    fs::write(out.join("languages.rs"), format!("[\n{rows}]\n")).unwrap();
}
