//! Lists the built-in languages.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    list_languages(&out);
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

/// A language's code is its file's name. A line `# also: nb nn` in the file gives it more.
fn list_languages(out: &Path) {
    let mut rows = String::new();
    for path in files("src/letters/languages", "txt") {
        let text = fs::read_to_string(&path).unwrap();
        let also = text.lines().filter_map(|line| line.strip_prefix("# also:"));
        let mut codes = vec![path.file_stem().unwrap().to_str().unwrap()];
        codes.extend(also.flat_map(str::split_whitespace));
        writeln!(rows, "(&{codes:?}, {text:?}),").unwrap();
    }
    fs::write(out.join("languages.rs"), format!("[\n{rows}]\n")).unwrap();
}
