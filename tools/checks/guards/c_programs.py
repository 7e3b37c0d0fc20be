"""A release's C and C++ programs work with today's library, under its headers and today's."""

import re
from pathlib import Path

from checks.guards.releases import Release, manifest, todays_library
from checks.guards.transcripts import PROBES, compare, transcript
from support.boards import CORTEX_M0, ROOT, WARNINGS, run

COMPILERS = {".c": ("gcc", "-std=c99"), ".cpp": ("g++", "-std=c++17")}

# The alley needs Box2D and SDL, and the firmware needs a board.
NOT_FOR_THE_HOST = ("alley", "firmware")
# An example that has a file moves.txt also gets that as its input.
ARGUMENTS = {"lexiconia": ("de", "1")}


def link(sources: list[Path], headers: Path, program: Path, *others: str | Path) -> Path:
    compiler = COMPILERS[sources[0].suffix]
    run(*compiler, *WARNINGS, f"-I{headers}", *sources, *others, "-o", program)
    return program


def lasting_tests(release: Release) -> Path:
    """Its c-tests. Outgrown lines are left blank, so that the rest keep their numbers."""
    tests = release.copy_of("c-tests", to=release.work)
    for line in release.outgrown:
        found = 0
        for test in tests.iterdir():
            text = test.read_text()
            found += text.count(f" {line}\n")
            test.write_text(text.replace(line, ""))
        assert found == 1, f"{release.name}'s c-tests should have this line once: {line}"
    return tests


def released_headers(release: Release) -> Path:
    """Its headers with today's version number, since a test compares that with the library's."""
    header = release.copy_of("include", to=release.work) / "tallykit.h"
    text = header.read_text()
    _, minor, patch = manifest(ROOT)["package"]["version"].split(".")
    for part, number in (("MINOR", minor), ("PATCH", patch)):
        text = re.sub(rf"(#define TALLY_VERSION_{part}) \d+", rf"\1 {number}", text)
    header.write_text(text)
    return header.parent


def host_examples(release: Release) -> dict[str, list[Path]]:
    """The sources of each example that needs no other library, and of the README's C program."""
    readme = release.work / "readme.c"
    blocks = re.findall(
        r"^```c\n(.*?)^```", (release.source / "README.md").read_text(), re.M | re.S
    )
    readme.write_text(blocks[0])
    examples = {"readme": [readme]}
    for source in sorted(release.source.glob("examples/*/*")):
        if source.suffix in COMPILERS and source.parent.name not in NOT_FOR_THE_HOST:
            examples.setdefault(source.parent.name, []).append(source)
    return examples


def example_output(
    release: Release, name: str, sources: list[Path], headers: Path, library: Path
) -> Path:
    """What an example prints, with each status as a number, since its wording may change."""
    numbers = release.work / "status_numbers.o"
    run("gcc", *WARNINGS, f"-I{headers}", "-c", PROBES / "status_numbers.c", "-o", numbers)
    program = release.work / f"{name}-{'today' if library == todays_library() else 'then'}"
    link(sources, headers, program, numbers, library, "-Wl,--wrap=tally_status_message")
    moves = sources[0].with_name("moves.txt")
    typed = moves.read_bytes() if moves.exists() else b""
    return transcript(program, *ARGUMENTS.get(name, ()), typed=typed)


def link_firmware(release: Release, headers: Path, library: Path) -> None:
    folder = release.source / "examples/firmware"
    run(
        *CORTEX_M0.compiler.split(),
        *("-std=gnu99", "-Os", "-Wall", "-Wextra", "-Werror", "-ffunction-sections"),
        *(f"-I{headers}", f"-T{folder}/microbit.ld", "-nostartfiles", "--specs=nano.specs"),
        *("-Wl,--gc-sections", "-o", f"{release.work}/firmware.elf"),
        *sorted(folder.glob("*.c")),
        library,
    )


def check(release: Release) -> str:
    both_headers = (released_headers(release), ROOT / "include")
    tests, board_library = lasting_tests(release), CORTEX_M0.library()
    for headers in both_headers:
        for suffix in COMPILERS:
            sources = sorted(tests.glob(f"*{suffix}"))
            run(link(sources, headers, release.work / f"tests-in-{suffix[1:]}", todays_library()))
        link_firmware(release, headers, board_library)

    examples, library = host_examples(release), release.library()
    for name, sources in examples.items():
        then = example_output(release, name, sources, release.source / "include", library)
        for headers in both_headers:
            compare(then, example_output(release, name, sources, headers, todays_library()))
    return (
        "the C and C++ tests pass, the firmware links, and these print the same: "
        f"{', '.join(examples)}."
    )
