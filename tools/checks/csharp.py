"""Holds include/tallykit.cs to the C header, and runs the C# example, with Mono and .NET."""

import difflib
import os
import re
import shutil
import tempfile
from pathlib import Path

from support.boards import ROOT, WARNINGS, cmake, run, run_chosen
from support.header import HEADER
from support.outside import example as manual

BINDINGS = ROOT / "include/tallykit.cs"
EXAMPLE = ROOT / "examples/csharp/Example.cs"
PAGE = "docs/engines.md"
PLAYED = """\
11 pins: invalid roll: no such pins stand, or no ball is due
20 39 48 66 74 84 90 120 148 167 = 167
Bären: 12
"""
PROJECT = """\
<Project Sdk="Microsoft.NET.Sdk">
<PropertyGroup>
<TargetFramework>net8.0</TargetFramework>
<OutputType>Exe</OutputType>
<UseAppHost>false</UseAppHost>
<Nullable>enable</Nullable>
<TreatWarningsAsErrors>true</TreatWarningsAsErrors>
</PropertyGroup>
{}</Project>
"""
NO_SOURCES = "<configuration><packageSources><clear/></packageSources></configuration>"
# As Godot's editor does, it loads the game from memory into a context that can be unloaded, and
# makes the game's folder the base directory.
LOADER = """\
using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Runtime.Loader;

AppContext.SetData("APP_CONTEXT_BASE_DIRECTORY", Path.GetDirectoryName(args[0]) + "/");
var context = new AssemblyLoadContext("game", isCollectible: true);
var game = context.LoadFromStream(new MemoryStream(File.ReadAllBytes(args[0])));
// A game may have a resolver of its own, for other libraries.
NativeLibrary.SetDllImportResolver(game, (_, _, _) => IntPtr.Zero);
game.EntryPoint!.Invoke(null, null);
"""
# Unity's attribute, and a call through the pointer that the manual makes.
CALLBACK = """\
using System;
using System.Runtime.InteropServices;
namespace AOT {
    class MonoPInvokeCallback : Attribute { public MonoPInvokeCallback(Type t) {} }
}
static unsafe class Callback {
MANUAL
static void Main() {
    var flash = new Tallykit.tally_flash();
    Connect(ref flash);
    Console.Write(Marshal.GetDelegateForFunctionPointer<Erase>((IntPtr)flash.erase)(null, 0));
} }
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
    require_equal(PLAYED, mono(folder, EXAMPLE))


def unity(folder: Path) -> None:
    """the manual's callback runs, and the bindings compile with the symbols of Unity's players"""
    source = folder / "Callback.cs"
    source.write_text(CALLBACK.replace("MANUAL", manual(PAGE, "cs")))
    require_equal("0", mono(folder, source))
    symbols = "-define:UNITY_IOS;ENABLE_IL2CPP;NET_STANDARD_2_1"
    run("mcs", "-unsafe", "-warnaserror", symbols, f"-out:{folder}/Unity.exe", BINDINGS, source)


def dotnet(*arguments: str | Path, cwd: Path) -> str:
    settings = ["DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1", "LC_ALL=C.UTF-8"]
    settings += ["DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1"]
    return run("env", "-u", "LD_LIBRARY_PATH", *settings, os.environ["DOTNET"], *arguments, cwd=cwd)


def assembly(folder: Path, settings: str, sources: dict[str, str]) -> Path:
    """Builds a .NET program in a new folder."""
    folder.mkdir()
    project = {f"{folder.name}.csproj": PROJECT.format(settings), "nuget.config": NO_SOURCES}
    for name, text in (project | sources).items():
        (folder / name).write_text(text)
    dotnet("build", "--disable-build-servers", "--output", "built", cwd=folder)
    return folder / f"built/{folder.name}.dll"


def godot(library: Path) -> None:
    """the example under .NET, from its file and from memory as Godot's editor loads it"""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sources = {path.name: path.read_text() for path in (BINDINGS, EXAMPLE)}
        game = assembly(folder / "Game", manual(PAGE, "xml"), sources)
        shutil.copy(library / "libtallykit.so", game.parent)
        require_equal(PLAYED, dotnet(game, cwd=folder))
        loader = assembly(folder / "Loader", "", {"Loader.cs": LOADER})
        require_equal(PLAYED, dotnet(loader, game, cwd=folder))


if __name__ == "__main__":
    shared = cmake(ROOT, "host-shared", None, "-DBUILD_SHARED_LIBS=ON")
    run_chosen("C#", [functions, values, example, unity, godot], shared)
