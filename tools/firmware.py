#!/usr/bin/env python3
"""Builds the reference firmware and plays its scripted league night on an emulated micro:bit."""

import argparse
import random
import re
import subprocess
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from support.boards import CORTEX_M0, ROOT, cmake, run
from support.stack import deepest_stack

SOURCE = ROOT / "examples/firmware"
STORE_BYTES = 6 * 1024
SMALL_CODE_BUDGET = 32 * 1024
RECOVERED = re.compile(r"\Awarning: the match was recovered.*\n")


def script(name: str) -> list[str]:
    lines = (SOURCE / name).read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


NIGHT = script("league_night.txt")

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


def play(send: Send, events: list[str]) -> list[str]:
    """The scoreboard after each event."""
    boards: list[str] = []
    for event in events:
        board, end = send(event)
        assert end == ("ready" if event == "reset" else "ok"), f"{event}: {end}"
        assert event != "reset" or board == boards[-1], f"the reset lost something:\n{board}"
        assert "warning" not in board, f"{event}: {board}"
        boards.append(board)
    return boards


def check_night(boards: list[str]) -> None:
    """The totals follow from the comments in the script, and not from the library."""
    first_game = boards[NIGHT.index("next") - 1]
    assert "team  640 + 65 = 705" in first_game and "team  505 + 65 = 570" in first_game, first_game
    for totals in ["series  1280 + 130 = 1410", "series  1065 + 125 = 1190"]:
        assert totals in boards[-1], f"the night should end with {totals}:\n{boards[-1]}"


def check_one_lane(send: Send) -> None:
    boards = play(send, script("one_lane.txt"))
    for totals in ["180 + 0 = 180", "190 + 25 = 215", "244 + 40 = 284", "614 + 65 = 679"]:
        assert totals in boards[-1], f"the game should end with {totals}"
    for action in ["fresh rack", "keep pins 7 10", "respot 1 2 3 4 5 6 7 8 9 10"]:
        assert any(f"pinsetter: {action}\n" in board for board in boards), action


def check_refusals(send: Send) -> None:
    before, _ = send("reset")
    bad = ["pins 11", "roll", "roll 1x", "undo 2", "bowl", "correct 0 1 56", "leave 7", "x" * 99]
    bad += ["lane 2 foul", "lane foul", "new 3", "join 16 0 0", "join 3 0 0 " + "n" * 25, "skip -1"]
    for event in bad:
        assert send(event)[1].startswith("error: "), event
    assert send("reset")[0] == before


def check_worn_flash(send: Send) -> None:
    play(send, ["new", "join 0 0 0"])
    send("worn 1")
    board, end = send("roll 7")
    assert end == "ok" and board.startswith("warning: ") and "ball 2" in board, board
    send("worn 0")
    assert "7/" in play(send, ["roll 3", "reset"])[-1]


def check_cut_in_the_first_save(send: Send) -> None:
    """No match is left. The operator is told, and the lane starts all the same."""
    send("cut 5")
    board, end = send("join 0 0 0")
    assert end == "ready" and board.startswith("warning: the saved bytes are cut short"), board
    play(send, ["join 0 0 0", "roll 7", "reset"])


def check_late_flash(send: Send) -> None:
    """A match that turns up after the start is loaded, and not saved over."""
    saved = play(send, ["new", "join 0 0 0", "roll 7"])[-1]
    assert "seat" not in send("late")[0]
    board, end = send("join 1 0 0")
    warning, board = board.split("\n", 1)
    assert warning.startswith("warning: the flash holds a match"), warning
    assert end.startswith("error: ") and board == saved, board
    assert "7/" in play(send, ["roll 3", "reset"])[-1]


def check_power_cuts(send: Send, boards: list[str]) -> None:
    """Plays the night three times, with the power cut at a seeded word of each event's save."""
    rng, outcomes = random.Random(1), Counter[str]()
    for _ in range(3):
        before, _ = send("new")
        for event, after in zip(NIGHT, boards, strict=True):
            if event == "reset":
                continue
            # A ball takes two words. The first save after a start is a snapshot, of about 100.
            words = rng.choice([rng.randrange(4), rng.randrange(200)])
            send(f"cut {words}")
            board, end = send(event)
            if end == "ok":
                outcomes["acknowledged"] += 1
                # The comparison below fails if this clean reset draws a warning.
                board = send("reset")[0] if rng.random() < 0.5 else board
            else:
                board, is_told = RECOVERED.subn("", board)
                if board == before:
                    outcomes["cut, resumed from the old state"] += 1
                    # A cut before the first word leaves no trace.
                    assert is_told or words == 0 or before == after, f"no warning after {event}"
                    board, _ = send(event)
                else:
                    outcomes["cut, resumed from the new state"] += 1
            assert board == after, f"after {event}, expected:\n{after}but found:\n{board}"
            before = after
    print(dict(outcomes))
    assert len(outcomes) == 3, "the cuts did not reach every outcome"


def check_size(build: Path) -> None:
    """The manual's table is right, and the small image is within its budget and 8 KiB of RAM."""
    rows = []
    for name in ["lane.elf", "lane_small.elf"]:
        sizes = run("arm-none-eabi-size", build / name).splitlines()[1].split()
        text, data, bss = map(int, sizes[:3])
        flash, stack = text + data + STORE_BYTES, deepest_stack(build / name, ["reset_handler"])
        rows.append(f"| `{name}` | {text + data:,} | {flash:,} | {data + bss:,} | {stack:,} |")
        assert data + bss + stack <= 8 * 1024
    table = "\n".join(rows)
    print(table)
    assert table in (ROOT / "docs/firmware.md").read_text(), "docs/firmware.md needs those rows"
    assert text + data <= SMALL_CODE_BUDGET, "lane_small.elf is over its budget"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="test faults and the size too")
    check = parser.parse_args().check
    build = cmake(SOURCE, "firmware-example", CORTEX_M0.toolchain)
    with lane(build / "lane.elf") as send:
        boards = play(send, NIGHT)
    for event, board in list(zip(NIGHT, boards, strict=True))[-1 if check else 0 :]:
        print(f"> {event}\n{board}")
    if check:
        check_night(boards)
        for image in ["lane.elf", "lane_small.elf"]:
            with lane(build / image) as send:
                check_one_lane(send)
                check_refusals(send)
        with lane(build / "lane_with_cuts.elf") as send:
            check_cut_in_the_first_save(send)
            check_late_flash(send)
            check_worn_flash(send)
            check_power_cuts(send, boards)
        check_size(build)


if __name__ == "__main__":
    main()
