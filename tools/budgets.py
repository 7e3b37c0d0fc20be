#!/usr/bin/env python3
"""Prints the Cortex-M0 figures. Fails if one is over its budget, or the manual's table differs."""

import argparse
import dataclasses
import difflib
import functools
import os
import re
from pathlib import Path

from support import symbols
from support.boards import CORTEX_M0, ROOT, Board, run
from support.header import HEADER
from support.stack import deepest_stack

GCC = CORTEX_M0.compiler.split()
LIBRARY = CORTEX_M0.library()
SCRATCH = LIBRARY.with_name("measured.elf")
MANUAL = ROOT / "docs/firmware.md"
TEN_PIN = 0
TEN_BOWLERS = 0
RUST_TARGET = "thumbv6m-none-eabi"

# A micro:bit with enough RAM to stand in for the flash of any part.
LARGE_RAM = 2 << 20
LARGE_BOARD = dataclasses.replace(
    CORTEX_M0,
    emulator=f"{CORTEX_M0.emulator} -global nrf51-soc.sram-size={LARGE_RAM}",
    ram_size=LARGE_RAM,
)

# What is measured, its figure, and its budget if it has one.
Row = tuple[str, int, int | None]


def link(functions: list[str], *inputs: str | Path) -> tuple[int, int]:
    """The flash and static RAM of an image that keeps only `functions` and what they need."""
    roots = [f"-Wl,--require-defined={name}" for name in functions]
    entry = f"-Wl,--entry={functions[0]}"
    run(*GCC, "-Os", "-nostdlib", "-Wl,--gc-sections", entry, *roots, *inputs, "-o", SCRATCH)
    text, data, bss = map(int, run("arm-none-eabi-size", SCRATCH).splitlines()[1].split()[:3])
    return text + data, data + bss


def flash(pattern: str) -> int:
    # Only the C library's memcpy and memset are unresolved; symbols.faults() sees to that.
    return link(HEADER.functions(pattern), LIBRARY, "-Wl,--unresolved-symbols=ignore-all")[0]


def stack(pattern: str) -> int:
    link(HEADER.functions(pattern), LIBRARY, "-lc_nano")
    return deepest_stack(SCRATCH, HEADER.functions(pattern))


def probe(name: str, board: Board) -> dict[str, dict[int, int]]:
    """The most instructions that a probe saw, by what it counted and then by its run."""
    sources = [ROOT / f"tools/probes/{name}.c", ROOT / "tools/probes/stopwatch.c"]
    printed = board.emulate(board.link(name, sources), "-icount", "shift=8")
    counts: dict[str, dict[int, int]] = {}
    for counted, run_number, worst in map(str.split, printed.splitlines()):
        counts.setdefault(counted, {})[int(run_number)] = int(worst)
    return counts


@functools.cache
def worst_counts() -> dict[str, dict[int, int]]:
    """By function, and then by rule set."""
    return probe("instructions", LARGE_BOARD)


@functools.cache
def store_costs() -> dict[str, dict[int, int]]:
    """By call and part, such as `load:nRF51`, and then by the kind of night."""
    return probe("store_costs", LARGE_BOARD)


def instructions(pattern: str, rules: int | None = None) -> int:
    """The slowest call of any of these functions, under one rule set or under all."""
    counts, functions = worst_counts(), HEADER.functions(pattern)
    every_rule_set = {number for by_rules in counts.values() for number in by_rules}
    for function in functions:
        assert counts.get(function, {}).keys() == every_rule_set, (
            f"instructions.c must COUNT a {function} that succeeds, under every rule set"
        )
    wanted = every_rule_set if rules is None else {rules}
    return max(counts[function][number] for function in functions for number in wanted)


def size_of(c_type: str) -> int:
    source = SCRATCH.with_name("size.c")
    source.write_text(f"#include <tallykit.h>\n{c_type} state;\n")
    return link(["state"], "-Iinclude", source)[1]


@functools.cache
def rust_probe() -> Path:
    """Builds tools/probes/rust, with `core` built from source if $CROSS_RUST is set."""
    folder = ROOT / "target/rust-probe"
    settings = [f"CARGO_TARGET_DIR={folder}"]
    if rust := os.environ.get("CROSS_RUST"):
        settings += [f"PATH={rust}:{os.environ['PATH']}"]
        settings += ["RUSTC_BOOTSTRAP=1", "CARGO_UNSTABLE_BUILD_STD=core"]
    build = ["cargo", "build", "--locked", "--release", "--target", RUST_TARGET]
    run("env", *settings, *build, cwd=ROOT / "tools/probes/rust")
    return folder / RUST_TARGET / "release/librust_probe.a"


def in_rust(function: str) -> tuple[int, int]:
    """The flash and the stack of one function of the Rust probe."""
    size = link([function], rust_probe(), "-lc_nano")[0]
    return size, deepest_stack(SCRATCH, [function])


def linked(symbol: str, pattern: str) -> int:
    """How many symbols that match `symbol` these functions link."""
    link(HEADER.functions(pattern), LIBRARY, "-lc_nano")
    return len(re.findall(rf"^.*(?:{symbol}).*$", run("readelf", "-sW", SCRATCH), re.M))


def readers(pattern: str) -> int:
    """How many symbols of the text reader, `letters::reading`, these functions link."""
    return linked("letters.{1,2}reading", pattern)


def lexicons(pattern: str) -> int:
    """How many symbols of the lexicon and its search these functions link."""
    return linked("[Ll]exicon|best_play", pattern)


def measure() -> list[Row]:
    game, ball = "(game|bowling)_.*", "(roll|roll_standing|foul|bowl)"
    questions = "game_last_ball|match_(team_display_totals|counts_for_average|blind_score"
    questions += "|handicap|first_lane)"
    assert readers("alphabet_parse"), "readers() no longer knows the reader's symbols"
    assert lexicons("lexicon_.*") > len(HEADER.functions("lexicon_.*")), (
        "lexicons() no longer knows the lexicon's symbols"
    )
    rust_load, rust_init = in_rust("load_and_score"), in_rust("init_and_score")
    match_costs, languages = probe("match_costs", CORTEX_M0), probe("languages", CORTEX_M0)
    return [
        (
            "Flash: plain C, final score only",
            link(["plain_score"], "benches/plain_score.c")[0],
            None,
        ),
        ("Flash: init, roll and score", flash("game_(init|roll|score)"), 1344),
        ("Flash: every game and bowling function", flash(game), 12 * 1024),
        ("Flash: those, the lane and the journal", flash(f"{game}|(lane|journal)_.*"), 17 * 1024),
        ("Flash: game and match", flash(f"{game}|(match|event)_.*"), 31_296),
        (
            "Flash: game, match and store, with every repair",
            flash(f"(?!{questions})({game}|(match|event|store)_.*)"),
            37 * 1024,
        ),
        (
            "Flash: those, with the last ball and every question about a match",
            flash(f"{game}|(match|event|store)_.*"),
            40_448,
        ),
        ("Flash: the 26-entry table and stealth", flash("(letters|stealth)_.*"), 704),
        ("Flash: load one alphabet, and score", flash("alphabet_(load|score)"), 13 * 1024),
        ("Flash: the same in Rust", rust_load[0], None),
        ("Flash: init with 24 languages, and score", flash("alphabet_(init|score)"), 20 * 1024),
        ("Flash: the same in Rust", rust_init[0], None),
        ("Flash: every alphabet function", flash("alphabet_.*"), 60 * 1024),
        (
            "Flash: load one alphabet, and every lexicon function",
            flash("alphabet_load|lexicon_.*"),
            None,
        ),
        ("Flash: status messages", flash("status_message"), None),
        ("Size of tally_game", size_of("tally_game"), 96),
        ("Size of tally_lane", size_of("tally_lane"), 1024),
        ("Size of tally_match", size_of("tally_match"), 3072),
        ("Size of tally_store", size_of("tally_store"), 128),
        ("Size of tally_alphabet", size_of("tally_alphabet"), 3072),
        ("Size of tally_lexicon", size_of("tally_lexicon"), 128),
        ("Static RAM and heap", link(HEADER.functions(), LIBRARY, "-lc_nano")[1], 0),
        ("Stack: any call on a game", stack(game), 704),
        ("Stack: any call on a lane or journal", stack("(lane|journal)_.*"), 1536),
        (
            "Stack: any call on a match, but loading or following",
            stack("(match|event)_(?!load|follow).*|event_load"),
            1216,
        ),
        ("Stack: loading or following a match", stack("match_(load|follow)"), 4096),
        ("Stack: saving to a store", stack("store_(init|save)"), 1512),
        ("Stack: loading from a store", stack("store_load"), 1536),
        ("Stack: tally_alphabet_init", stack("alphabet_init"), 1536),
        ("Stack: any call on an alphabet", stack("alphabet_.*"), None),
        ("Stack: any call on a lexicon", stack("lexicon_.*"), None),
        ("Stack: init and score in Rust, with the alphabet", rust_init[1], None),
        ("Instructions: a ten-pin ball on a game", instructions(f"game_{ball}", TEN_PIN), 336),
        ("Instructions: a ball on a game, under any rules", instructions(f"game_{ball}"), 1500),
        ("Instructions: a scoresheet", instructions("game_scoresheet"), 10_500),
        ("Instructions: a full lane's ball", instructions(f"lane_{ball}"), 2200),
        ("Instructions: a full lane's turn", instructions("lane_turn"), 2000),
        ("Instructions: a full lane's pinsetter", instructions("lane_pinsetter"), 2000),
        ("Instructions: a full lane's game", instructions("lane_game"), 2000),
        ("Instructions: a full lane's totals", instructions("lane_totals"), 2000),
        ("Instructions: a full lane's team totals", instructions("lane_team_totals"), 2000),
        ("Instructions: a full match's ball", instructions("match_apply"), 4000),
        ("Instructions: saving that ball as a record", instructions("store_save"), 5250),
        (
            "Instructions: saving it as a record, and preparing the next page",
            max(worst_counts()["guard"].values()),
            8700,
        ),
        ("Instructions: saving it with a snapshot", max(worst_counts()["snapshot"].values()), None),
        ("Instructions: next game, in a full match", match_costs["next_game"][0], None),
        ("Instructions: any other event", match_costs["event"][0], None),
        ("Instructions: any repair", match_costs["repair"][0], None),
        ("Instructions: a team's totals, display totals or recap", match_costs["totals"][0], None),
        ("Instructions: sending or following a whole match", match_costs["whole"][0], None),
        (
            "Instructions: tally_alphabet_init, any language",
            max(languages["tally_alphabet_init"].values()),
            400_000,
        ),
        (
            "Instructions: scoring a word of 13 tiles, any language",
            max(languages["tally_alphabet_score"].values()),
            None,
        ),
        (
            "Symbols of the text reader, in a program that parses no text",
            readers("alphabet_(?!parse|from_groups).*"),
            0,
        ),
        ("Symbols of the lexicon, in a program that calls all else", lexicons("(?!lexicon_).*"), 0),
        ("Panic or fmt code, stray imports and exports", len(symbols.faults(LIBRARY)), 0),
    ]


def table_of(rows: list[Row]) -> str:
    table = "| Cortex-M0 | Measured | Budget |\n|---|--:|--:|\n"
    for what, measured, budget in rows:
        table += f"| {what} | {measured:,} | {'' if budget is None else f'{budget:,}'} |\n"
    return table


def start_rows() -> list[Row]:
    """The budgets for figures that `table_of_parts` shows."""
    ten_bowlers = store_costs()["load:STM32G0"][TEN_BOWLERS]
    worst = max(max(by_night.values()) for by_night in store_costs().values())
    return [
        ("Instructions: loading ten bowlers on an STM32G0", ten_bowlers, 2_000_000),
        ("Instructions: a load or a first save, on any part", worst, 18_000_000),
    ]


def table_of_parts() -> str:
    table = "| Thousands of instructions | Load, ten bowlers | First save, ten bowlers "
    table += "| Load, at worst | First save, at worst "
    table += "| Load, after a cut | First save, after a cut |\n|---|--:|--:|--:|--:|--:|--:|\n"
    for part in dict.fromkeys(counted.split(":")[1] for counted in store_costs()):
        calls = "load", "first_save", "cut_load", "cut_save"
        by_call = [store_costs()[f"{call}:{part}"] for call in calls]
        counts = [by_night[TEN_BOWLERS] for by_night in by_call[:2]]
        counts += [max(by_night.values()) for by_night in by_call]
        cells = [part.replace("_", " "), *(f"{round(count / 1000):,}" for count in counts)]
        table += f"| {' | '.join(cells)} |\n"
    return table


def published(table: str) -> str:
    """The manual's table that has the same heading."""
    heading = re.escape(table.splitlines()[0])
    found = re.search(rf"^{heading}\n(\|.*\n)*", MANUAL.read_text(), re.M)
    assert found, f"{MANUAL} has no table under {heading}"
    return found[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", action="store_true", help="rewrite the manual's tables")
    record = parser.parse_args().record
    rows = measure()
    faults = symbols.faults(LIBRARY)
    for what, measured, budget in rows + start_rows():
        if budget is not None and measured > budget:
            faults.append(f"over budget: {what}")
    for table in table_of(rows), table_of_parts():
        print(table)
        if record:
            MANUAL.write_text(MANUAL.read_text().replace(published(table), table))
        if published(table) != table:
            changes = difflib.ndiff(published(table).splitlines(), table.splitlines())
            faults.append("A table in docs/firmware.md differs. Run: tools/budgets.py --record")
            faults += [line for line in changes if line.startswith(("-", "+"))]
    if faults:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
