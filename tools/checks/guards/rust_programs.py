"""A release's Rust tests, examples, benchmark and doc examples compile against today's crate."""

import json
import re
import shutil
from pathlib import Path

from checks.guards.releases import WORK, Release, manifest
from support.boards import ROOT, run

DEPENDENT = """\
[package]
name = "dependent"
version = "{version}"
edition = "2024"

[workspace]

[dependencies]
tallykit = {{ path = {root}, features = {features} }}
{dependencies}
"""


def doc_examples(release: Release) -> list[str]:
    """The Rust examples in its manual and doc comments."""
    pages = [page.read_text() for page in sorted(release.source.rglob("*.md"))]
    for source in sorted(release.source.glob("src/**/*.rs")):
        pages.append("".join(re.findall(r"^ *//[/!] ?(.*\n)", source.read_text(), re.M)))
    blocks = re.findall(r"^```(\S*)\n(.*?)^```$", "".join(pages), re.M | re.S)
    return [code for kind, code in blocks if kind in ("", "rust", "no_run", "rust,no_run")]


def dependent_manifest(release: Release) -> str:
    """A crate with the release's dependencies, and today's tallykit with the same features."""
    released = manifest(release.source)
    lines = []
    for name, need in (released["dependencies"] | released["dev-dependencies"]).items():
        if name == "tallykit":
            continue
        table = {"version": need} if isinstance(need, str) else need
        for key, value in table.items():
            if key != "optional":
                lines.append(f"{name}.{key} = {json.dumps(value)}")
    # `standalone` brings a panic handler, which clashes with that of `std`.
    features = [name for name in released["features"] if name not in ("_dev", "standalone")]
    return DEPENDENT.format(
        version=released["package"]["version"],
        root=json.dumps(str(ROOT), ensure_ascii=False),
        features=json.dumps(features),
        dependencies="\n".join(lines),
    )


def copy_programs(release: Release, crate: Path) -> None:
    # Some tests include a page of the manual.
    for folder in ("tests", "examples", "benches", "docs"):
        release.copy_of(folder, to=crate)
    (crate / "tests/c.rs").unlink()  # It only starts the C harnesses.
    for example in crate.glob("examples/*.rs"):
        if '#[path = "../src/' in example.read_text():
            example.unlink()  # It includes the crate's private source.


def check(release: Release) -> str:
    crate = release.work / "dependent"
    copy_programs(release, crate)

    examples = doc_examples(release)
    assert len(examples) > 20, "the doc examples were not found"
    (crate / "src").mkdir(exist_ok=True)
    (crate / "src/examples.md").write_text("".join(f"```no_run\n{code}```\n" for code in examples))
    (crate / "src/lib.rs").write_text('#![doc = include_str!("examples.md")]\n')
    (crate / "Cargo.toml").write_text(dependent_manifest(release))
    shutil.copy(ROOT / "Cargo.lock", crate)

    # The command's tests need a path for it to compile. The releases share one build folder.
    cargo = ("env", "CARGO_BIN_EXE_tallykit=tallykit", f"CARGO_TARGET_DIR={WORK}/rust", "cargo")
    run(*cargo, "check", "--quiet", "--all-targets", cwd=crate)
    run(*cargo, "test", "--quiet", "--doc", cwd=crate)
    return f"the Rust tests, examples, benchmark and {len(examples)} doc examples compile."
