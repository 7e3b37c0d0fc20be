"""Gives generated files of games to `tallykit score`, which must print their labels and totals."""

import json
import shlex
import subprocess
from random import Random

from checks.generated.forms import FORMS, Card, File, Night
from support.boards import ROOT, run

FILES_A_FORM = 60
COMMAND = ROOT / "target/debug/tallykit"

# How many files of a form the command may refuse, since they can be read in two ways. Every other
# form must always be read.
MOST_REFUSALS = {
    "bare": 2,
    "run_together": 1,
    "named": 3,
    "dated": 1,
    "spaced": 10,
    "colons": 1,
    "own_score": 1,
    "run_on_balls": 1,
    "box_columns": 1,
    "json_arrays": 2,
}


def score(file: File) -> tuple[list[Card], str]:
    """The cards that the command prints, and its message if it refuses anything."""
    command = [str(COMMAND), "score", "--json", *file.options]
    done = subprocess.run(command, input=file.text.encode(), capture_output=True, timeout=60)
    is_refusal = done.returncode in (1, 2) and done.stderr
    assert done.returncode == 0 or is_refusal, f"{command} failed on {file.text!r}"
    games = map(json.loads, done.stdout.splitlines())
    cards = [Card(game["label"], game["total"]) for game in games]
    return cards, done.stderr.decode() if is_refusal else ""


def describe(file: File) -> str:
    cards, refusal = score(file)
    return (
        f"tallykit {shlex.join(['score', *file.options])}, given {file.text!r}\n"
        f"should give {file.cards}\n"
        f"and gives   {cards}\n{refusal}"
    )


def check(name: str, files: list[File]) -> int:
    """Ends the script at a wrong card, or at too many refusals. Returns the number refused."""
    refused = []
    for file in files:
        cards, refusal = score(file)
        if refusal and all(card in file.cards for card in cards):
            refused.append(file)
        elif cards != file.cards:
            raise SystemExit(f"{name}: a card is wrong or missing.\n{describe(file)}")
    if len(refused) > MOST_REFUSALS.get(name, 0):
        examples = "\n".join(map(describe, refused))
        raise SystemExit(f"{name}: too many files are refused.\n{examples}")
    return len(refused)


def main() -> None:
    run("cargo", "build", "--locked", "--features", "cli", "--target-dir", ROOT / "target")
    refused = 0
    for form in FORMS:
        name = form.__name__
        seeds = range(FILES_A_FORM)
        files = [form(Night(Random(f"{name} {seed}"), rolls=seed % 2 == 1)) for seed in seeds]
        refused += check(name, files)
    count = len(FORMS) * FILES_A_FORM
    print(f"Of {count:,} files, {count - refused:,} are read rightly and {refused} are refused.")


if __name__ == "__main__":
    main()
