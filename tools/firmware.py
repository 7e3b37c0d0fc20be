#!/usr/bin/env python3
"""Builds the reference firmware and plays its scripted match on an emulated micro:bit."""

import argparse
import random
import subprocess
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from boards import CORTEX_M0, ROOT, cmake

SOURCE = ROOT / "examples/firmware"
LINES = (SOURCE / "match.txt").read_text().splitlines()
MATCH = [line for line in LINES if line and not line.startswith("#")]

# Sends an event. Returns the scoreboard, and the line that ends the answer.
Send = Callable[[str], tuple[str, str]]


@contextmanager
def lane(image: Path) -> Iterator[Send]:
    command = CORTEX_M0.command(image, serial="stdio")
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as qemu:
        watchdog = threading.Timer(180, qemu.kill)
        watchdog.start()

        def answer() -> tuple[str, str]:
            assert qemu.stdout
            board = ""
            for line in qemu.stdout:
                if line.startswith(("ok", "ready", "error")):
                    return board, line.strip()
                board += line
            raise SystemExit("the emulator stopped")

        def send(event: str) -> tuple[str, str]:
            print(event, file=qemu.stdin, flush=True)
            return answer()

        try:
            answer()
            yield send
        finally:
            watchdog.cancel()
            qemu.kill()


def play(send: Send) -> list[str]:
    """The scoreboard after each event of the match."""
    boards: list[str] = []
    for event in MATCH:
        board, end = send(event)
        assert end == ("ready" if event == "reset" else "ok"), f"{event}: {end}"
        assert event != "reset" or board == boards[-1], f"the reset lost something:\n{board}"
        boards.append(board)
    return boards


def check_refusals(send: Send) -> None:
    before, _ = send("reset")
    bad = ["pins 11", "roll", "roll 1x", "undo 2", "bowl", "correct 0 1 56", "leave 7", "x" * 99]
    for event in bad:
        assert send(event)[1].startswith("error: "), event
    assert send("reset")[0] == before


def check_power_cuts(send: Send, boards: list[str]) -> None:
    """Plays the match ten times, with the power cut at a seeded word of each event's record."""
    rng, outcomes = random.Random(1), Counter[str]()
    for _ in range(10):
        before, _ = send("new")
        for event, after in zip(MATCH, boards, strict=True):
            send(f"cut {rng.randrange(64)}")
            board, end = send(event)
            if end == "ok":
                outcomes["acknowledged"] += 1
                board, _ = send("reset")
            elif board == before:
                outcomes["cut, resumed from the old state"] += event != "reset"
                board, _ = send(event)
            else:
                outcomes["cut, resumed from the new state"] += 1
            assert board == after, f"after {event}, expected:\n{after}but found:\n{board}"
            before = after
    print(dict(outcomes))
    assert len(+outcomes) == 3, "the cuts did not reach every outcome"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="test bad events and power cuts too")
    check = parser.parse_args().check
    build = cmake(SOURCE, "firmware-example", CORTEX_M0.toolchain)
    with lane(build / "lane.elf") as send:
        boards = play(send)
        if check:
            check_refusals(send)
    for event, board in list(zip(MATCH, boards, strict=True))[-1 if check else 0 :]:
        print(f"> {event}\n{board}")
    if check:
        for totals in ["180 + 0 = 180", "190 + 25 = 215", "244 + 40 = 284", "614 + 65 = 679"]:
            assert totals in boards[-1], f"the match should end with {totals}"
        for action in ["fresh rack", "keep pins 7 10", "respot 1 2 3 4 5 6 7 8 9 10"]:
            assert any(f"pinsetter: {action}\n" in board for board in boards), action
        with lane(build / "lane_with_cuts.elf") as send:
            check_power_cuts(send, boards)


if __name__ == "__main__":
    main()
