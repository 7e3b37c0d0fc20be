"""Holds include/tallykit.cs to the C header, and runs the C# example, with Mono."""

import difflib
import re
from pathlib import Path

from support.boards import ROOT, WARNINGS, cmake, run, run_chosen
from support.header import HEADER

BINDINGS = ROOT / "include/tallykit.cs"
PLAYED = """\
11 pins: invalid roll: no such pins stand, or no ball is due
20 39 48 66 74 84 90 120 148 167 = 167
Bären: 12
"""


def mono(folder: Path, source: Path) -> str:
    """Compiles a program with the bindings, and returns what it prints."""
    program = folder / f"{source.stem}.exe"
    run("mcs", "-unsafe", "-warnaserror", "-codepage:utf8", f"-out:{program}", BINDINGS, source)
    return run("env", f"LD_LIBRARY_PATH={folder}", "LC_ALL=C.UTF-8", "mono", program)


def require_equal(expected: str, found: str) -> None:
    if expected != found:
        lines = difflib.unified_diff(expected.splitlines(), found.splitlines(), lineterm="")
        raise SystemExit("\n".join(["C# differs from what is expected:", *lines]))


def shape(prototype: str) -> str:
    """A function's name and types, from C or from C#, in C#'s words."""
    words = {"tally_status": "int", "int32_t": "int", "uint32_t": "uint", "uint8_t": "byte"}
    words |= {"char": "byte", "size_t": "UIntPtr", "const": "", "struct": "", "System": ""}
    tokens = (words.get(token, token) for token in re.findall(r"\w+|[*(),]", prototype))
    return " ".join(filter(None, tokens)).replace("( void )", "( )")


def functions(_: Path) -> None:
    """every function has C's name and types"""
    imported = re.findall(r"public static extern (.*);", BINDINGS.read_text())
    c, csharp = ("\n".join(sorted(map(shape, side))) for side in (HEADER.prototypes(), imported))
    require_equal(c, csharp)


def values(folder: Path) -> None:
    """every constant, size and offset is C's, and every function links"""
    versions = [f"TALLY_VERSION{part}" for part in ("", "_MAJOR", "_MINOR", "_PATCH")]
    arguments = (-1, 0, 1, 5, 10, 11, 0x124, 0x7FFF, 0x8000)
    calls = [f"{name}({argument})" for name in HEADER.formulas() for argument in arguments]
    # Each is an expression in C, and the same in C#.
    pairs = [(value, value) for value in (*versions, *HEADER.constants(), *calls)]
    for name, body in HEADER.structs().items():
        pairs += [(f"sizeof({name})", size) for size in sizes(name)]
        for declaration in body.split(";")[:-1]:
            field = re.findall(r"(\w+)(?:\)\(|\[|$)", declaration)[0]
            unrolled = re.search(r"(tally_\w+ |\*)\w+\[", declaration)
            first = f"{field}_0" if unrolled else field
            pairs.append((f"offsetof({name}, {field})", f'Marshal.OffsetOf<{name}>("{first}")'))

    c = "".join(f'printf("{c} %lld\\n", (long long)({c}));\n' for c, _ in pairs)
    includes = "#include <stdio.h>\n#include <tallykit.h>\n"
    (folder / "values.c").write_text(f"{includes}int main(void) {{\n{c}}}\n")
    run("cc", *WARNINGS, "-Iinclude", "-o", folder / "values", folder / "values.c")

    csharp = "".join(f'Console.WriteLine("{c} " + (long){csharp});\n' for c, csharp in pairs)
    (folder / "Values.cs").write_text(
        "using System; using System.Runtime.InteropServices;\n"
        "using Tallykit; using static Tallykit.Native;\n"
        "static unsafe class Values { static void Main() {\n"
        f"Marshal.PrelinkAll(typeof(Native));\n{csharp}}} }}\n"
    )
    require_equal(run(folder / "values"), mono(folder, folder / "Values.cs"))


def sizes(struct: str) -> list[str]:
    """A struct's size behind a pointer, and its size when it is passed by value."""
    return [f"sizeof({struct})", f"Marshal.SizeOf<{struct}>()"]


def example(folder: Path) -> None:
    """the example bowls a game and scores a word with an accent"""
    require_equal(PLAYED, mono(folder, ROOT / "examples/csharp/Example.cs"))


if __name__ == "__main__":
    shared = cmake(ROOT, "host-shared", None, "-DBUILD_SHARED_LIBS=ON")
    run_chosen("C#", [functions, values, example], shared)
