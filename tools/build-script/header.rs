//! Writes `tallykit.h` from `tallykit.h.in`, in which a line `@topic NAME` stands for what cbindgen
//! makes of `src/ffi/NAME.rs`, and `@statuses` for the table in `src/status.rs`.

use std::fs;
use std::path::Path;

use crate::status::Status;

pub fn generate(out: &Path) {
    println!("cargo::rerun-if-changed=tools/build-script");
    println!("cargo::rerun-if-changed=src/ffi");
    let mut template = fs::read_to_string("tools/build-script/tallykit.h.in").unwrap();
    for (name, part) in ["@MAJOR@", "@MINOR@", "@PATCH@"].into_iter().zip(crate::version()) {
        template = template.replace(name, &part.to_string());
    }
    let expand = |line: &str| match line.strip_prefix("@topic ") {
        Some(name) => topic(name),
        None if line == "@statuses" => statuses(),
        None => format!("{line}\n"),
    };
    fs::write(out.join("tallykit.h"), template.lines().map(expand).collect::<String>()).unwrap();
}

/// A section under the first line of its module's documentation.
fn topic(name: &str) -> String {
    let path = format!("src/ffi/{name}.rs");
    let source = fs::read_to_string(&path).unwrap();
    let title = source.lines().next().unwrap().trim_start_matches("//! ").trim_end_matches('.');
    let config = cbindgen::Config::from_file("tools/build-script/cbindgen.toml").unwrap();
    let bindings = cbindgen::Builder::new().with_config(config).with_src(&path).generate();
    let mut section = Vec::new();
    bindings.unwrap_or_else(|error| panic!("{path}: {error}")).write(&mut section);
    let rule = format!("// {}", "=".repeat(97));
    format!("{rule}\n// {title}\n{rule}\n\n{}\n\n", str::from_utf8(&section).unwrap().trim())
}

fn statuses() -> String {
    let define = |&status: &Status| {
        let (first, rest) = status.message().split_at(1);
        let name: String = format!("{status:?}")
            .chars()
            .flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain(c.to_uppercase()))
            .collect();
        format!("// {}{rest}.\n#define TALLY_ERR{name} {}\n", first.to_uppercase(), status as i32)
    };
    format!(
        "// Success.\n#define TALLY_OK 0\n{}\n",
        Status::ALL.iter().map(define).collect::<String>()
    )
}
