"""Builds the last release's manual programs and examples against today's library, and runs them.

A program may be changed only as an upgrade step in CHANGELOG.md says. Its output is not compared.
"""

import json
import re
import shutil
import subprocess
from pathlib import Path

from checks.rust_firmware import cargo_for_the_board
from support.boards import CORTEX_M0, ROOT, WARNINGS, cmake, run, run_chosen
from support.outside import blocks, manual

RELEASE = "1.2"
COMMIT = "8a1f414"

# The upgrade steps in CHANGELOG.md, each as a file of the release, a text in it, and the new text.
UPGRADE_STEPS: list[tuple[str, str, str]] = [
    (name, "store.load_into(&mut night)?", "store.load_into(&mut night)?.has_match()")
    for name in ("examples/rust-firmware/src/main.rs", "src/bowling/store.rs")
] + [("src/letters/reading/mod.rs", '(5, "CH")', r'(5, "\"CH\"")')]

WORK = ROOT / "target/released"
SOURCE = WORK / "source"
BOTH_HEADERS = [SOURCE / "include", ROOT / "include"]
COMPILERS = {".c": ("gcc", "-std=c99"), ".cpp": ("g++", "-std=c++17")}

RUST_MANIFEST = """\
[package]
name = "manual"
version = "0.0.0"
edition = "2024"

[workspace]

[dependencies]
tallykit = {{ path = {root}, features = ["embedded-storage", "serde"] }}
"""


def unpack() -> None:
    if subprocess.run(["git", "cat-file", "-e", COMMIT], cwd=ROOT).returncode != 0:
        raise SystemExit(
            f"Release {RELEASE} is commit {COMMIT}, and this copy's git history lacks it.\n"
            "In a shallow clone, run: git fetch --unshallow"
        )
    shutil.rmtree(SOURCE, ignore_errors=True)
    SOURCE.mkdir(parents=True)
    run("git", "archive", "--output", WORK / "source.tar", COMMIT)
    # The files get today's date, so that cargo sees it when an upgrade step has gone.
    run("tar", "--touch", "-xf", WORK / "source.tar", cwd=SOURCE)


def replace_in(name: str, old: str, new: str) -> None:
    text = (SOURCE / name).read_text()
    assert old in text, f"release {RELEASE} has no {old!r} in {name}"
    (SOURCE / name).write_text(text.replace(old, new))


def build_and_run(sources: list[Path], *arguments: str, typed: str = "") -> None:
    library = cmake(ROOT, "host", None) / "libtallykit.a"
    program = WORK / "program"
    for headers in BOTH_HEADERS:
        compiler = COMPILERS[sources[0].suffix]
        run(*compiler, *WARNINGS, f"-I{headers}", *sources, library, "-o", program)
        done = subprocess.run(
            [program, *arguments], input=typed, text=True, capture_output=True, timeout=120
        )
        if done.returncode != 0:
            raise SystemExit(
                f"{done.stdout}{done.stderr}"
                f"{sources[0]}, with the headers in {headers}, ended with {done.returncode}."
            )


def c_manual() -> None:
    """the manual's whole programs in C and C++ run"""
    for language in "c", "cpp":
        programs = [code for code in blocks(manual(SOURCE), language) if "int main(" in code]
        assert programs, f"the manual has no program in {language}"
        for number, code in enumerate(programs):
            source = WORK / f"manual-{number}.{language}"
            source.write_text(code)
            build_and_run([source])


def c_examples() -> None:
    """the league night and the word game run"""
    build_and_run(sorted(SOURCE.glob("examples/league/*.c")))
    game = SOURCE / "examples/lexiconia"
    build_and_run([game / "main.cpp"], "de", "1", typed=(game / "moves.txt").read_text())


def c_firmware() -> None:
    """the firmware in C links for a Cortex-M0"""
    folder, library = SOURCE / "examples/firmware", CORTEX_M0.library()
    sources = [folder / f"{name}.c" for name in ("main", "events", "scoreboard", "microbit")]
    for headers in BOTH_HEADERS:
        run(
            *CORTEX_M0.compiler.split(),
            *("-std=gnu99", "-Os", "-Wall", "-Wextra", "-Werror", f"-I{headers}"),
            *(f"-T{folder}/microbit.ld", "-nostartfiles", "--specs=nano.specs"),
            *("-Wl,--gc-sections", "-o", f"{WORK}/firmware.elf"),
            *sources,
            library,
        )


def rust_manual() -> None:
    """the Rust examples in the manual and the doc comments run"""
    text = manual(SOURCE)
    for source in sorted(SOURCE.glob("src/**/*.rs")):
        text += "".join(re.findall(r"^ *//[/!] ?(.*\n)", source.read_text(), re.M))
    examples = blocks(text, "", "rust")
    assert len(examples) > 20, "the Rust examples were not found"

    crate = WORK / "manual"
    (crate / "src").mkdir(parents=True, exist_ok=True)
    (crate / "src/examples.md").write_text("".join(f"```\n{code}```\n" for code in examples))
    (crate / "src/lib.rs").write_text('#![doc = include_str!("examples.md")]\n')
    (crate / "Cargo.toml").write_text(RUST_MANIFEST.format(root=quoted(ROOT)))
    shutil.copy(ROOT / "Cargo.lock", crate)
    run("cargo", "test", "--quiet", "--doc", cwd=crate)


def rust_firmware() -> None:
    """the firmware in Rust links for a Cortex-M0"""
    replace_in("examples/rust-firmware/Cargo.toml", '"../.."', quoted(ROOT))
    # In one build folder, cargo would take this firmware for today's, which has the same name.
    build = ROOT / "target/released-firmware"
    cargo_for_the_board(SOURCE / "examples/rust-firmware", "build", "--release", build=build)


def quoted(path: Path) -> str:
    """As a string of TOML."""
    return json.dumps(str(path), ensure_ascii=False)


def main() -> None:
    unpack()
    for name, old, new in UPGRADE_STEPS:
        replace_in(name, old, new)
    run_chosen(f"Release {RELEASE}", [c_manual, c_examples, c_firmware, rust_manual, rust_firmware])


if __name__ == "__main__":
    main()
