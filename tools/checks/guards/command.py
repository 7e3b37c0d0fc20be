"""Today's command prints what a release's printed on standard output, and has its exit code."""

import difflib
import json
import os
import shutil
import subprocess
from pathlib import Path

from checks.guards.releases import Release
from checks.guards.transcripts import PROBES
from support.boards import ROOT, run


def build_command(checkout: Path, target: Path) -> Path:
    """Builds the command, and returns the folder that it is in."""
    run("cargo", "build", "--locked", "--features", "cli", "--target-dir", target, cwd=checkout)
    return target / "debug"


def cases(release: Release) -> list[tuple[int, str]]:
    """Lines for the shell, each with its exit code."""
    found = []
    for line in (PROBES / "command/cases.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            code, _, command = line.partition(" ")
            found.append((int(code), command))
    for language in sorted(release.source.glob("src/letters/languages/*.txt")):
        found.append((0, f"tallykit letters --language {language.stem}"))
        found.append((0, f"tallykit letters --language {language.stem} --json"))
    return found


def outcome(command: str, programs: Path, files: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        cwd=files,
        env=os.environ | {"PATH": f"{programs}:{os.environ['PATH']}"},
        input="",
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )


def keeps_members(then: object, now: object) -> bool:
    """Whether two JSON values are equal, apart from members that only `now` has."""
    if isinstance(then, dict) and isinstance(now, dict):
        return all(name in now and keeps_members(then[name], now[name]) for name in then)
    if isinstance(then, list) and isinstance(now, list):
        return len(then) == len(now) and all(map(keeps_members, then, now))
    return type(then) is type(now) and then == now


def is_same_line(then: str, now: str) -> bool:
    """The manual lets a later release add members to the JSON of a game or a word."""
    if then.startswith(('{"label":', '{"word":')) and now.startswith("{"):
        return keeps_members(json.loads(then), json.loads(now))
    return then == now


def check(release: Release) -> str:
    old_programs = build_command(release.source, release.work / "command")
    new_programs = build_command(ROOT, ROOT / "target")
    files = release.copy_of("tests/fixtures/files", to=release.work)
    shutil.copytree(PROBES / "command", files, dirs_exist_ok=True)

    commands = cases(release)
    for code, command in commands:
        then, now = outcome(command, old_programs, files), outcome(command, new_programs, files)
        assert then.returncode == code, f"{command}\ngave {then.returncode}:\n{then.stderr}"
        assert then.stdout or code != 0, f"{command}\nprinted nothing"
        old, new = then.stdout.split("\n"), now.stdout.split("\n")
        if now.returncode != code or len(old) != len(new) or not all(map(is_same_line, old, new)):
            changes = "\n".join(difflib.unified_diff(old, new, release.name, "today", lineterm=""))
            raise SystemExit(
                f"In {files}:\n{command}\n{changes}\n{now.stderr}"
                f"The exit code was {code} in {release.name}, and is {now.returncode} today."
            )
    return f"{len(commands)} runs of the command print the same, and have the same exit code."
