"""Runs the recipes in docs/engines.md that need no engine."""

import os
import tempfile
from pathlib import Path

from support.boards import ROOT, build, cmake, cross_rust, run, run_chosen
from support.outside import example

PAGE = "docs/engines.md"


def prints_20(*command: str | Path, cwd: Path) -> None:
    printed = run(*command, cwd=cwd)
    assert printed.strip() == "20", f"{command} printed {printed!r}"


def lua(folder: Path) -> None:
    """the header and the shared library, from LuaJIT"""
    library = cmake(ROOT, "host-shared", None, "-DBUILD_SHARED_LIBS=ON")
    (script := folder / "main.lua").write_text(example(PAGE, "lua"))
    prints_20("env", f"LD_LIBRARY_PATH={library}", "luajit", script, cwd=ROOT / "include")


def javascript(folder: Path) -> None:
    """a WebAssembly module, from JavaScript under node"""
    tools = Path(os.environ["EMSCRIPTEN_BIN"])
    os.environ["PATH"] = f"{tools}:{os.environ['PATH']}"
    toolchain = (tools / "emcc").resolve().parent / "cmake/Modules/Platform/Emscripten.cmake"
    library = build(ROOT, ROOT / "target/browser", f"--toolchain={toolchain}", *cross_rust())
    (folder / "build").symlink_to(library)
    run("bash", "-euc", example(PAGE, "sh"), cwd=folder)
    (folder / "main.mjs").write_text(example(PAGE, "js"))
    prints_20("node", "main.mjs", cwd=folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        run_chosen("engines", [lua, javascript], Path(name))
