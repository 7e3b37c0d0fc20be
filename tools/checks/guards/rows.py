"""Generated files that a release's `tallykit score` read rightly print the same bytes today."""

import difflib
import json
import shlex
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from checks.guards.command import build_command
from checks.guards.releases import Release
from checks.guards.score_files import FORMS, Card, File, Night
from support.boards import ROOT

FILES_A_FORM = 60


def score(program: Path, file: File, *options: str) -> subprocess.CompletedProcess[bytes]:
    command = [str(program), "score", *file.options, *options]
    return subprocess.run(command, input=file.text.encode(), capture_output=True, timeout=60)


@dataclass(frozen=True)
class Commands:
    then: Path
    now: Path

    def was_read_rightly(self, file: File) -> bool:
        done = score(self.then, file, "--json")
        games = map(json.loads, done.stdout.splitlines())
        cards = [Card(game["label"], game["total"]) for game in games]
        return done.returncode == 0 and cards == file.cards

    def difference(self, file: File) -> str | None:
        """How today's cards, JSON or exit code differ from the release's, if they do."""
        for options in [], ["--json"]:
            then, now = score(self.then, file, *options), score(self.now, file, *options)
            if (then.returncode, then.stdout) != (now.returncode, now.stdout):
                old, new = then.stdout.decode().split("\n"), now.stdout.decode().split("\n")
                command = shlex.join(["tallykit", "score", *file.options, *options])
                lines = [
                    f"{command}, given {file.text!r}",
                    *difflib.unified_diff(old, new, "released", "today", lineterm="", n=0),
                    f"{now.stderr.decode()}Today's exit code is {now.returncode}.",
                ]
                return "\n".join(lines)
        return None

    def smallest(self, file: File) -> File:
        """A file that differs, less every part that the difference does not need."""
        for place in range(len(file.parts)):
            less = replace(file, parts=file.parts[:place] + file.parts[place + 1 :])
            if less.cards and self.was_read_rightly(less) and self.difference(less):
                return self.smallest(less)
        return file


def compare(commands: Commands) -> str:
    """Fails with one small file for each form that differs."""
    count, failures = 0, []
    for form in FORMS:
        name = form.__name__
        seeds = range(FILES_A_FORM)
        files = [form(Night(Random(f"{name} {seed}"), rolls=seed % 2 == 1)) for seed in seeds]
        kept = list(filter(commands.was_read_rightly, files))
        assert len(kept) > len(files) / 2, f"{name}: the release read only {len(kept)} rightly"
        count += len(kept)
        if differing := list(filter(commands.difference, kept)):
            example = commands.smallest(min(differing, key=lambda file: len(file.text)))
            failures.append(
                f"{name}: {len(differing)} of {len(kept)} files differ, such as:\n"
                f"{commands.difference(example)}"
            )
    if failures:
        raise SystemExit("\n\n".join(failures))
    return (
        f"{count} of {len(FORMS) * FILES_A_FORM} generated files, in {len(FORMS)} forms, "
        "were read rightly, and print the same cards and JSON."
    )


def check(release: Release) -> str:
    then = build_command(release.source, release.work / "command")
    now = build_command(ROOT, ROOT / "target")
    return compare(Commands(then / "tallykit", now / "tallykit"))
