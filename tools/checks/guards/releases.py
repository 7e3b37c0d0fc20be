"""The list of releases, and how each is unpacked and built."""

import functools
import shutil
import subprocess
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from support.boards import ROOT, build, cmake, run

WORK = ROOT / "target/released"


@dataclass(frozen=True)
class Release:
    name: str
    commit: str
    # The lines of its c-tests that say that a later rule set or format does not exist.
    outgrown: tuple[str, ...] = ()

    @property
    def version(self) -> tuple[int, ...]:
        return tuple(int(part) for part in self.name.split("."))

    @property
    def work(self) -> Path:
        """The folder for all that is made from it."""
        return WORK / self.name

    @property
    def source(self) -> Path:
        return self.work / "source"

    def check_out(self) -> None:
        """Unpacks it. Its files get the commit's date, so builds of it stay fresh."""
        found = subprocess.run(["git", "cat-file", "-e", self.commit], cwd=ROOT)
        if found.returncode != 0:
            raise SystemExit(
                f"Release {self.name} is commit {self.commit[:7]}, "
                "and this copy's git history lacks it.\n"
                "In a shallow clone, run: git fetch --unshallow\n"
                "Anywhere else, run this in a full clone."
            )
        shutil.rmtree(self.source, ignore_errors=True)
        self.source.mkdir(parents=True)
        run("git", "archive", "--output", self.work / "source.tar", self.commit)
        run("tar", "-xf", self.work / "source.tar", cwd=self.source)

    def copy_of(self, folder: str, to: Path) -> Path:
        """A fresh copy of one of its folders."""
        shutil.rmtree(to / folder, ignore_errors=True)
        shutil.copytree(self.source / folder, to / folder)
        return to / folder

    def library(self) -> Path:
        return build(self.source, self.work / "library") / "libtallykit.a"


RELEASES = [
    Release(
        "1.0",
        "1f18ba7a6165da7b2f22a4998ba6fad1533a0dcc",
        outgrown=(
            "CHECK(tally_game_init(&game, 7) == TALLY_ERR_UNKNOWN_RULES);",
            "static const uint8_t format_2[] = {0x54, 0x47, 0x02, 0x90, 0xE7, 0xC2, 0xC5};",
            "CHECK(tally_game_load(&game, format_2, sizeof format_2) == TALLY_ERR_NEWER_VERSION);",
        ),
    ),
    Release("1.1", "476c0413dea6b8f9679f7750efd32a247c5490fd"),
]


@functools.cache
def todays_library() -> Path:
    return cmake(ROOT, "host", None) / "libtallykit.a"


def manifest(checkout: Path) -> dict[str, Any]:
    return tomllib.loads((checkout / "Cargo.toml").read_text())
