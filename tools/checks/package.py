"""Uses the crate through cargo, from a git URL and from its package."""

import re

from support.boards import run
from support.outside import Outside, example, prints_167, run_checks


def rust_dependent(outside: Outside) -> None:
    """a Rust dependent, from a git URL and from cargo package"""
    for name, dependency in {
        "from-git": ["--git", f"file://{outside.source}", "tallykit"],
        "from-package": ["--path", f"{outside.package}"],
    }.items():
        dependent = outside.folder / name
        run("cargo", "new", "--vcs", "none", name, cwd=outside.folder)
        outside.write(f"{name}/src/main.rs", example("README.md", "rust"))
        run("cargo", "add", *dependency, cwd=dependent)
        prints_167("cargo", "run", "--quiet", cwd=dependent)
        locked = (dependent / "Cargo.lock").read_text()
        optional = "cbindgen|cc|csv|defmt|encoding|lexopt|serde"
        unwanted = re.findall(f'^name = "({optional})', locked, re.M)
        assert not unwanted, f"a user of the library builds {unwanted}"


def installed_command(outside: Outside) -> None:
    """the command, installed from a git URL and from cargo package"""
    built = ("--features", "cli", "--target-dir", outside.folder / "command")
    for name, source in {
        "git": ["--git", f"file://{outside.source}", "tallykit"],
        "package": ["--path", f"{outside.package}"],
    }.items():
        root = outside.folder / f"installed-from-{name}"
        run("cargo", "install", *source, *built, "--root", root, cwd=outside.folder)
        (command,) = (root / "bin").iterdir()
        assert "Final score: 300" in run(command, "score", "XXXXXXXXXXXX")
        assert run(command, "letters", "--language", "en", "cat") == "cat: 5 (c a t)\n"


def packaged_tests(outside: Outside) -> None:
    """the package's tests and benchmark compile, with no feature and with all"""
    built = ("--target-dir", outside.folder / "command")
    run("cargo", "check", "--all-targets", *built, cwd=outside.package)
    run(
        "cargo",
        "test",
        "--all-features",
        "--test",
        "c",
        "--test",
        "cli",
        *built,
        cwd=outside.package,
    )
    run("cargo", "check", "--all-targets", "--all-features", *built, cwd=outside.package)


if __name__ == "__main__":
    run_checks("package", [rust_dependent, installed_command, packaged_tests])
