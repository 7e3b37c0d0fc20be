//! Compiles the C and C++ that `tests/c.rs` and the benchmark link. The library links none of it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files;

pub fn compile(out: &Path) {
    let mut build = cc::Build::new();
    build.cargo_metadata(false).include(out).warnings_into_errors(true);
    build.flag_if_supported("-pedantic");
    compile_wrapper(build.clone(), out);

    build.flag_if_supported("-std=c99");
    let harnesses = files("c-tests", "c").into_iter().filter(|path| !path.ends_with("main.c"));
    build.clone().files(harnesses).file(readme_example(out)).compile("harnesses");
    let league = files("examples/league", "c");
    build.clone().define("main", "league_main").files(league).compile("league");
    build.files(files("benches", "c")).opt_level(3).compile("yardsticks");
    println!("cargo::rustc-link-search=native={}", out.display());
}

/// The C++ test, where there is a C++17 compiler. It then sets `cfg(has_cpp)`.
fn compile_wrapper(mut build: cc::Build, out: &Path) {
    println!("cargo::rerun-if-changed=include/tallykit.hpp");
    println!("cargo::rustc-check-cfg=cfg(has_cpp)");
    // With no exceptions and no RTTI, it needs no C++ library to link.
    build.cpp(true).cpp_link_stdlib(None).std("c++17");
    build.flag_if_supported("-fno-exceptions").flag_if_supported("-fno-rtti");

    let probe = out.join("probe.cpp");
    fs::write(&probe, "#include <string_view>\n").unwrap();
    if build.clone().cargo_warnings(false).file(probe).try_compile_intermediates().is_err() {
        return println!("cargo::warning=no C++17 compiler, so tallykit.hpp is not tested");
    }
    // Beside the fresh tallykit.h, which it includes from its own folder.
    fs::copy("include/tallykit.hpp", out.join("tallykit.hpp")).unwrap();
    build.define("main", "wrapper_main").file("c-tests/wrapper.cpp").compile("wrapper");
    println!("cargo::rustc-cfg=has_cpp");
}

/// The README's C program, with `main` renamed so that a test can call it.
fn readme_example(out: &Path) -> PathBuf {
    println!("cargo::rerun-if-changed=README.md");
    let readme = fs::read_to_string("README.md").unwrap();
    let program = readme.split("```").find_map(|block| block.strip_prefix("c\n")).unwrap();
    let path = out.join("readme.c");
    fs::write(&path, format!("#define main readme_main\n{program}")).unwrap();
    path
}
