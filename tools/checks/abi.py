"""Holds the C ABI to its baseline. With --record, adds what is new; nothing may ever be removed."""

import re
import sys
import tempfile
from pathlib import Path

from support.boards import ROOT, run
from support.header import HEADER

BASELINE = ROOT / "c-tests/abi.txt"


def evaluate(expressions: list[str], target: str) -> list[str]:
    """The value of each C expression, as a compiler for `target` works it out."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "abi.c")
        values = ",".join(expressions)
        source.write_text(f"#include <tallykit.h>\nconst int32_t values[] = {{{values}, 1}};\n")
        flags = (f"--target={target}", "-ffreestanding", "-Iinclude", "-S", "-emit-llvm")
        (array,) = re.findall(
            r"@values = .*? \[(i32 .*)\]", run("clang", *flags, source, "-o", "-")
        )
    return re.findall(r"i32 (-?\d+)", array)[:-1]


def describe() -> list[str]:
    """One line for each fact that a compiled program relies on."""
    facts = HEADER.aliases()
    for declaration in HEADER.prototypes():
        # The names of parameters are no part of the ABI.
        bare = re.sub(r"(?<=[ *])\w+(?=[,)])", "", declaration.replace("struct ", ""))
        facts.append(re.sub(r" (?=[,)])", "", " ".join(bare.split())))

    # A macro's formula is compiled into programs too. Two of its values stand for it.
    samples = [f"{name}({argument})" for name in HEADER.formulas() for argument in (1, 10)]
    measured = [(expression, expression) for expression in HEADER.constants() + samples]
    for name, body in HEADER.structs().items():
        measured += [(f"{ask}({name})",) * 2 for ask in ("sizeof", "_Alignof")]
        for field in (" ".join(field.split()) for field in body.split(";")[:-1]):
            # A callback's name is in brackets, and any other field's is last.
            member = re.findall(r"\(\*(\w+)\)", field) or re.findall(r"(\w+)(?:\[\w+\])?$", field)
            measured.append((f"offset in {name} of {field}", f"offsetof({name}, {member[0]})"))
    expressions = [expression for _, expression in measured]
    wide, narrow = (evaluate(expressions, t) for t in ("x86_64-linux-gnu", "thumbv6m-none-eabi"))
    for (label, _), on_64, on_32 in zip(measured, wide, narrow, strict=True):
        facts.append(f"{label} = {on_64}" + (f", or {on_32} on 32 bits" if on_32 != on_64 else ""))
    return facts


def main() -> None:
    facts, released = describe(), BASELINE.read_text().splitlines()
    if broken := [fact for fact in released if fact not in facts]:
        raise SystemExit("\n  ".join(["Released programs rely on these:", *broken]))
    if sys.argv[1:] == ["--record"]:
        BASELINE.write_text("".join(f"{fact}\n" for fact in facts))
    elif new := [fact for fact in facts if fact not in released]:
        raise SystemExit(
            "\n  ".join(["If these are meant to last, run tools/check.py abi --record:", *new])
        )
    print(f"The ABI holds: {len(facts)} facts.")


if __name__ == "__main__":
    main()
