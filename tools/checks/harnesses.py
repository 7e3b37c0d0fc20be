"""Runs the C harnesses on the host and on each emulated board, and relays a lane between them."""

import tempfile
from pathlib import Path

from support import symbols
from support.boards import BOARDS, ROOT, WARNINGS, cmake, run

HARNESSES = sorted((ROOT / "c-tests").glob("*.c"))
EXCHANGE = [ROOT / "tools/probes/exchange.c"]


def main() -> None:
    library = cmake(ROOT, "host", None) / "libtallykit.a"
    for archive in [library, *(board.library() for board in BOARDS)]:
        faults = symbols.faults(archive)
        assert not faults, f"{archive}: {faults}"

    def link(name: str, sources: list[Path], *flags: str) -> Path:
        program = library.with_name(name)
        run(
            "gcc",
            "-std=c99",
            "-g",
            *WARNINGS,
            *flags,
            "-Iinclude",
            *sources,
            library,
            "-o",
            program,
        )
        return program

    # valgrind sees inside the Rust object too. The sanitizers see the C side and its stack arrays.
    print(
        "valgrind:", run("valgrind", "-q", "--error-exitcode=1", link("tests", HARNESSES)), end=""
    )
    sanitizers = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
    print("sanitizers:", run(link("sanitized", HARNESSES, *sanitizers)), end="")

    host = link("exchange", EXCHANGE)
    for board in BOARDS:
        result = board.emulate(board.link("tests", HARNESSES))
        print(f"{board.toolchain}: {result}", end="")
        assert result.endswith(" 0 failed\n")

        with tempfile.TemporaryDirectory() as name:
            folder, image = Path(name), board.link("exchange", EXCHANGE)
            legs = [run(host, cwd=folder), board.emulate(image, cwd=folder), run(host, cwd=folder)]
        assert legs == ["(8) = 308\n", "(8)- = 308\n", "(8)- (8) = 316\n"], legs


if __name__ == "__main__":
    main()
