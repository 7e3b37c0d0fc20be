"""Builds the Rust firmware, checks its night on an emulated micro:bit, and measures its stack."""

import os
import re
import socket
import subprocess
import threading
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from support.boards import CORTEX_M0, ROOT, run

SOURCE = ROOT / "examples/rust-firmware"
BUILD = ROOT / "target/rust-firmware"
TARGET = "thumbv6m-none-eabi"
STACK_BUDGET = 6 * 1024
PAINT = b"\xcc"
ERASE_REGISTER = 0x4001_E508

# These repeat what the firmware's main.rs and lanes.rs say.
PAGES = range(122 * 1024, 128 * 1024, 1024)
EVENTS_BETWEEN_RESETS = 250
GAMES = 6
HANDICAPS_BY_SEAT = {0: 12, 1: 30, 2: 0, 3: 21, 8: 9, 9: 40, 10: 17, 11: 5}
FIRST_BALLS = [10, 9, 7, 10, 8, 6, 9]


def cargo_for_the_board(crate: Path, *arguments: str, build: Path = BUILD) -> None:
    """Runs cargo on a firmware crate, with `core` built from source if $CROSS_RUST is set."""
    settings = [f"CARGO_TARGET_DIR={build}"]
    if rust := os.environ.get("CROSS_RUST"):
        settings += [f"PATH={rust}:{os.environ['PATH']}"]
        settings += ["RUSTC_BOOTSTRAP=1", "CARGO_UNSTABLE_BUILD_STD=core"]
    # RUSTFLAGS would replace the firmware's own flags, which name its linker script.
    run("env", "-u", "RUSTFLAGS", *settings, "cargo", *arguments, cwd=crate)


class Debugger:
    """Enough of GDB's remote protocol to fill and read the memory of a stopped board."""

    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection

    def send(self, request: str) -> None:
        self.connection.sendall(f"${request}#{sum(request.encode()) % 256:02x}".encode())

    def answer(self) -> str:
        received = ""
        while not (packet := re.search(r"\$(.*)#..", received)):
            more = self.connection.recv(4096)
            assert more, "the emulator stopped"
            received += more.decode()
        self.connection.sendall(b"+")
        return packet[1]

    def resume(self) -> None:
        self.send("c")

    def stop(self) -> None:
        self.connection.sendall(b"\x03")
        self.answer()

    def cut_power_at(self, address: int) -> None:
        """Runs the board until it comes to write this word, and resets it there."""
        self.send(f"Z2,{address:x},4")
        assert self.answer() == "OK"
        self.resume()
        assert "watch" in self.answer()
        for request in f"z2,{address:x},4", f"qRcmd,{b'system_reset'.hex()}":
            self.send(request)
            assert self.answer() == "OK"

    def paint_ram(self) -> None:
        for address in range(CORTEX_M0.ram, CORTEX_M0.ram + CORTEX_M0.ram_size, 1024):
            self.send(f"M{address:x},{1024:x}:{PAINT.hex() * 1024}")
            assert self.answer() == "OK"

    def read_ram(self) -> bytes:
        ram = b""
        for address in range(CORTEX_M0.ram, CORTEX_M0.ram + CORTEX_M0.ram_size, 1024):
            self.send(f"m{address:x},{1024:x}")
            ram += bytes.fromhex(self.answer())
        return ram


@dataclass(frozen=True)
class Night:
    """What a run of the firmware leaves behind."""

    output: str
    ram: bytes
    erased_pages: list[int]


def play(image: Path, cut_at: int | None = None) -> Night:
    """Paints the RAM from outside, so the image has no code for it. Resets leave the paint be."""
    ours, theirs = socket.socketpair()
    trace = BUILD / "register-writes.log"
    command = CORTEX_M0.command(image)
    command += ["-S", "-chardev", f"socket,id=gdb,fd={theirs.fileno()}", "-gdb", "chardev:gdb"]
    # Otherwise what the firmware prints would go to the debugger.
    command += ["-semihosting-config", "target=native"]
    command += ["-trace", "memory_region_ops_write", "-D", str(trace)]
    pipe = subprocess.PIPE
    with (
        ours,
        subprocess.Popen(command, stdout=pipe, text=True, pass_fds=[theirs.fileno()]) as qemu,
    ):
        theirs.close()
        watchdog = threading.Timer(60, qemu.kill)
        watchdog.start()
        try:
            debugger = Debugger(ours)
            debugger.paint_ram()
            if cut_at is not None:
                debugger.cut_power_at(cut_at)
            debugger.resume()
            assert qemu.stdout
            output = ""
            for line in qemu.stdout:
                output += line
                if line.startswith("Series"):
                    break
            else:
                raise SystemExit(f"the night did not finish. It ended with:\n{output[-1000:]}")
            debugger.stop()
            ram = debugger.read_ram()
        finally:
            watchdog.cancel()
            qemu.kill()
    erased = re.findall(rf"addr {ERASE_REGISTER:#x} value (\w+)", trace.read_text())
    return Night(output, ram, [int(page, 16) for page in erased])


def balls(seat: int, game: int) -> list[int]:
    """The pins that each ball of a bowler's game knocks down."""
    pins = []
    for frame in range(1, 11):
        luck = seat + game * frame
        first = FIRST_BALLS[luck % 7]
        is_open = luck % 3 == 0
        if first == 10:
            pins += [10, 10, 10] if frame == 10 else [10]
        elif is_open:
            pins += [first, 9 - first]
        else:
            pins += [first, 10 - first, first] if frame == 10 else [first, 10 - first]
    return pins


def score(pins: list[int]) -> int:
    """Ten-pin scoring, which owes nothing to the library."""
    total, ball = 0, 0
    for _ in range(10):
        has_bonus = pins[ball] + pins[ball + 1] >= 10
        total += sum(pins[ball : ball + (3 if has_bonus else 2)])
        ball += 1 if pins[ball] == 10 else 2
    return total


def expected_results() -> str:
    lines, series = "", [0, 0]
    for game in range(1, GAMES + 1):
        teams = [0, 0]
        for seat, handicap in HANDICAPS_BY_SEAT.items():
            points = score(balls(seat, game)) + handicap
            teams[seat // 8] += points
            series[seat // 8] += points
        lines += f"Game {game}: {teams[0]} to {teams[1]}\n"
    return lines + f"Series: {series[0]} to {series[1]}\n"


def expected_resets() -> int:
    events = len(HANDICAPS_BY_SEAT) + GAMES - 1  # The joins, and each next game.
    for game in range(1, GAMES + 1):
        for seat in HANDICAPS_BY_SEAT:
            events += len(balls(seat, game))
    return events // EVENTS_BETWEEN_RESETS


def check_output(output: str) -> None:
    """Each reset resumes at the very ball where it stopped, unwarned, and the totals are right."""
    expected = "A new night, on two lanes\n"
    stops = re.findall(r"^Resetting (.*\n(?:  Lane.*\n)+)", output, re.M)
    assert len(stops) == expected_resets(), f"there should be {expected_resets()} resets"
    for stop in stops:
        expected += f"Resetting {stop}Resumed {stop}"
    expected += expected_results()
    assert output == expected, f"the firmware should have printed:\n{expected}"


def check_power_cuts(image: Path) -> None:
    """After a cut in a save the operator is told once, and the night ends with the right totals."""
    in_the_first_save, in_a_later_save = PAGES[0] + 20, PAGES[1] + 4
    for address, told in [
        (in_the_first_save, "Warning: the saved match is lost\nA new night"),
        (in_a_later_save, "Warning: check the scores, for the latest may be missing\nResumed"),
    ]:
        output = play(image, cut_at=address).output
        assert told in output and output.count("Warning") == 1, f"expected {told}:\n{output}"
        assert output.endswith(expected_results()), f"the cut changed the totals:\n{output}"


def check_erases(erased_pages: list[int]) -> None:
    """The store went round the whole region and used it again, and erased nothing else."""
    erases = Counter(erased_pages)
    print(f"Erases of each page: {[erases[page] for page in PAGES]}")
    assert set(erases) == set(PAGES), f"the pages erased were {sorted(erases)}"
    assert erases.total() > len(PAGES), "the night is too short to go round the region"


def check_size(image: Path, ram: bytes) -> None:
    """The stack is within its budget, and the manual's table is right."""
    sizes = run("arm-none-eabi-size", image).splitlines()[1].split()
    text, data, bss = map(int, sizes[:3])
    # The stack grows down from the top of RAM, towards the static variables at the bottom.
    stack = len(ram[data + bss :].lstrip(PAINT))
    flash = text + data + len(PAGES) * PAGES.step
    row = f"| `rust-firmware` | {text + data:,} | {flash:,} | {data + bss:,} | {stack:,} |"
    print(row)
    assert stack <= STACK_BUDGET, f"the stack took {stack:,} bytes, of {STACK_BUDGET:,} allowed"
    assert row in (ROOT / "docs/firmware.md").read_text(), "docs/firmware.md needs that row"


def main() -> None:
    cargo_for_the_board(SOURCE, "fmt", "--check")
    cargo_for_the_board(SOURCE, "clippy", "--locked", "--release", "--", "-D", "warnings")
    cargo_for_the_board(SOURCE, "build", "--locked", "--release")
    image = BUILD / TARGET / "release/rust-firmware"
    night = play(image)
    print(night.output, end="")
    check_output(night.output)
    check_erases(night.erased_pages)
    check_power_cuts(image)
    check_size(image, night.ram)


if __name__ == "__main__":
    main()
