"""Runs one program with a release's library and with today's, and compares what it prints."""

import itertools
import subprocess
from collections import deque
from pathlib import Path

from checks.guards.releases import Release, todays_library
from support.boards import ROOT, WARNINGS, run

PROBES = ROOT / "tools/probes"


def link_probe(release: Release, name: str) -> tuple[Path, Path]:
    """A probe under the release's header, linked with that release's library and with today's."""
    compiled = release.work / f"{name}.o"
    flags = ("-std=c99", "-O1", *WARNINGS, f"-I{release.source}/include")
    run("gcc", *flags, "-c", PROBES / f"{name}.c", "-o", compiled)
    then, now = release.work / f"{name}-then", release.work / f"{name}-today"
    run("gcc", compiled, release.library(), "-o", then)
    run("gcc", compiled, todays_library(), "-o", now)
    return then, now


def transcript(program: Path, *arguments: str | Path, typed: bytes = b"") -> Path:
    """Runs a program, which must succeed, and returns a file of what it printed."""
    printed = program.with_name(f"{program.name}.txt")
    with printed.open("wb") as file:
        done = subprocess.run(["timeout", "120", program, *arguments], input=typed, stdout=file)
    if done.returncode != 0:
        raise SystemExit(f"{program} failed with {done.returncode}. Its output is in {printed}.")
    return printed


def compare(then: Path, now: Path) -> int:
    """Ends the script at the first line that differs. Otherwise returns the number of lines."""
    agreed = deque[str](maxlen=25)
    number = 0
    with then.open(errors="surrogateescape") as old, now.open(errors="surrogateescape") as new:
        for old_line, new_line in itertools.zip_longest(old, new, fillvalue="(the end)\n"):
            number += 1
            if old_line != new_line:
                raise SystemExit(
                    f"{''.join(agreed)}\nthen:  {old_line}today: {new_line}"
                    f"{then} and {now.name} differ at line {number}."
                )
            agreed.append(old_line)
    assert number > 0, f"{then} is empty"
    return number


def count_lines(printed: Path, start: str) -> int:
    """How many lines of a transcript start so."""
    with printed.open(errors="surrogateescape") as lines:
        return sum(line.startswith(start) for line in lines)
