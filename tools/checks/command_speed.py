"""Times `tallykit score` on a large file, as the newest release built it and as it is today.

Each figure is from one run. Only a difference in the output fails. It needs GNU time.
"""

import filecmp
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

from checks.guards.bowled import bowl
from checks.guards.releases import RELEASES
from support.boards import ROOT, run

GAMES = 100_000
NAMES = ["Ann", "Gutter Gang", "Max", "Åse-Marie O'Neil", "Pin Pals", "Carlos"]
HEADERS = {"header": "Name,line\n", "no header": ""}
OUTPUTS = {"cards": [], "JSON": ["--json"]}


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_kib: int


def build(checkout: Path, target: Path) -> Path:
    options = ["--locked", "--release", "--features", "cli"]
    run("cargo", "build", *options, "--target-dir", target, cwd=checkout)
    return target / "release/tallykit"


def measure(command: list[str | Path], output: Path) -> Cost:
    # The peak that Python can get for its own child includes Python's memory.
    peak = output.with_suffix(".peak")
    with output.open("wb") as stdout:
        start = time.perf_counter()
        done = subprocess.run(
            ["time", "--format=%M", "--output", peak, *command],
            stdout=stdout,
            stderr=subprocess.PIPE,
        )
        seconds = time.perf_counter() - start
    if done.returncode != 0:
        raise SystemExit(f"failed: {command[0]}\n{done.stderr.decode()[:2000]}")
    return Cost(seconds, int(peak.read_text()))


def main() -> None:
    release = RELEASES[-1]
    release.check_out()
    old_program = build(release.source, release.work / "command")
    new_program = build(ROOT, ROOT / "target")
    random = Random(1)
    rows = "".join(f"{random.choice(NAMES)},{' '.join(bowl(random).marks)}\n" for _ in range(GAMES))

    print(f"| {GAMES:,} games | {release.name} | Today | Ratio ", end="")
    print(f"| Peak in {release.name} | Peak today | Ratio |\n|---|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory(dir=ROOT / "target") as folder:
        games, old, new = (Path(folder, name) for name in ("games.csv", "old.txt", "new.txt"))
        for layout, header in HEADERS.items():
            games.write_text(header + rows, encoding="utf-8")
            for output, options in OUTPUTS.items():
                then = measure([old_program, "score", *options, games], old)
                now = measure([new_program, "score", *options, games], new)
                print(
                    f"| {output}, {layout} | {then.seconds:.2f} s | {now.seconds:.2f} s "
                    f"| {now.seconds / then.seconds:.2f} | {then.peak_kib} KiB "
                    f"| {now.peak_kib} KiB | {now.peak_kib / then.peak_kib:.2f} |",
                    flush=True,
                )
                assert filecmp.cmp(old, new, shallow=False), f"{output}, {layout}: outputs differ"
                filecmp.clear_cache()


if __name__ == "__main__":
    main()
