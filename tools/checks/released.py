"""Holds today's code to every release, each of which it builds from git history.

The releases are listed in guards/releases.py, and each other file there has a guard or two.
"""

import argparse

from checks.guards import answers, c_programs, command, rows, rust_programs, saved_data
from checks.guards.releases import RELEASES

# Each guard, with the first release that has what it guards.
GUARDS = {
    "c": (c_programs.check, (1, 0)),
    "rust": (rust_programs.check, (1, 0)),
    "random": (answers.check_games_and_lanes, (1, 0)),
    "matches": (answers.check_matches, (1, 1)),
    "saves": (saved_data.check_matches, (1, 1)),
    "flash": (saved_data.check_flash, (1, 1)),
    "command": (command.check, (1, 1)),
    "rows": (rows.check, (1, 1)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=GUARDS, help="run one guard")
    parser.add_argument("--release", choices=[r.name for r in RELEASES], help="use one release")
    options = parser.parse_args()

    chosen = []
    for release in RELEASES:
        for name, (guard, since) in GUARDS.items():
            is_wanted = options.only in (None, name) and options.release in (None, release.name)
            if is_wanted and release.version >= since:
                chosen.append((release, guard))
    if not chosen:
        parser.error(f"release {options.release} has nothing for that guard")

    for release in dict(chosen):
        release.check_out()
    for release, guard in chosen:
        print(f"{release.name}: {guard(release)}", flush=True)


if __name__ == "__main__":
    main()
