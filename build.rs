//! Lists the built-in languages. For the crate's own tests, it also generates the C header and
//! compiles the C harnesses. Everything that it writes goes into `OUT_DIR`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    list_languages(&out);

    let [major, minor, patch] = version();
    println!("cargo::rustc-env=TALLY_VERSION={}", major * 10_000 + minor * 100 + patch);

    // A build for size leaves out the one-call scorer's fast path.
    println!("cargo::rustc-check-cfg=cfg(size_build)");
    if matches!(env::var("OPT_LEVEL").as_deref(), Ok("s" | "z")) {
        println!("cargo::rustc-cfg=size_build");
    }

    #[cfg(feature = "_dev")]
    {
        generate_header(&out);
        compile_harnesses(&out);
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

#[cfg(feature = "_dev")]
fn generate_header(out: &Path) {
    println!("cargo::rerun-if-changed=src/ffi");
    let mut config = cbindgen::Config::from_file("src/ffi/cbindgen.toml").unwrap();
    for (name, part) in ["@MAJOR@", "@MINOR@", "@PATCH@"].into_iter().zip(version()) {
        config.after_includes =
            config.after_includes.map(|text| text.replace(name, &part.to_string()));
    }
    let builder = cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs");
    builder.generate().expect("cbindgen cannot read src/ffi").write_to_file(out.join("tallykit.h"));
}

/// Makes two archives, which `tests/c.rs` and the benchmark link. The library links neither.
#[cfg(feature = "_dev")]
fn compile_harnesses(out: &Path) {
    let mut build = cc::Build::new();
    build.cargo_metadata(false).include(out).warnings_into_errors(true);
    build.flag_if_supported("-std=c99").flag_if_supported("-pedantic");
    let harnesses = files("c-tests", "c").into_iter().filter(|path| !path.ends_with("main.c"));
    build.clone().files(harnesses).file(readme_example(out)).compile("harnesses");
    build.files(files("benches", "c")).opt_level(3).compile("yardsticks");
    println!("cargo::rustc-link-search=native={}", out.display());
}

/// The README's C program, with `main` renamed so that a test can call it.
#[cfg(feature = "_dev")]
fn readme_example(out: &Path) -> PathBuf {
    println!("cargo::rerun-if-changed=README.md");
    let readme = fs::read_to_string("README.md").unwrap();
    let program = readme.split("```").find_map(|block| block.strip_prefix("c\n")).unwrap();
    let path = out.join("readme.c");
    fs::write(&path, format!("#define main readme_main\n{program}")).unwrap();
    path
}
