"""Runs the recipes in docs/engines.md whose tools can be installed."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from support.boards import ROOT, build, cmake, cross_rust, run, run_chosen
from support.outside import example

PAGE = "docs/engines.md"


def prints_20(*command: str | Path, cwd: Path) -> None:
    printed = run(*command, cwd=cwd)
    assert printed.strip() == "20", f"{command} printed {printed!r}"


def love(folder: Path) -> None:
    """LÖVE, from a folder and from a .love file"""
    library = cmake(ROOT, "host-shared", None, "-DBUILD_SHARED_LIBS=ON")
    (game := folder / "game").mkdir()
    shutil.copy(ROOT / "include/tallykit.h", game)
    (game / "main.lua").write_text(example(PAGE, "lua") + "love.event.quit()\n")
    # There is no sound card, and nobody to close the window that shows an error.
    (game / "conf.lua").write_text(
        "function love.conf(t) t.modules.audio = false end\n"
        "function love.errorhandler(message) print(message) os.exit(1) end\n"
    )
    shutil.move(shutil.make_archive(str(game), "zip", game), folder / "packed.love")
    settings = [f"LD_LIBRARY_PATH={library}", f"XDG_RUNTIME_DIR={folder}"]
    for name in ("game", "packed.love"):
        prints_20("env", *settings, "xvfb-run", "-a", "timeout", "60", "love", name, cwd=folder)


def emscripten(variable: str) -> str:
    """Puts an Emscripten first on the PATH, and returns the option that `emcmake` gives CMake."""
    tools = Path(os.environ[variable])
    os.environ["PATH"] = f"{tools}:{os.environ['PATH']}"
    home = (tools / "emcc").resolve().parent
    return f"--toolchain={home}/cmake/Modules/Platform/Emscripten.cmake"


def in_node(folder: Path, library: Path, flags: str) -> None:
    folder.mkdir()
    (folder / "build").symlink_to(library)
    run("env", f"EMCC_CFLAGS={flags}", "bash", "-euc", example(PAGE, "sh"), cwd=folder)
    (folder / "main.mjs").write_text(example(PAGE, "js"))
    prints_20("node", "main.mjs", cwd=folder)


def javascript(folder: Path) -> None:
    """a WebAssembly module, from JavaScript under node"""
    library = build(ROOT, ROOT / "target/browser", emscripten("EMSCRIPTEN_BIN"), *cross_rust())
    in_node(folder / "new", library, "")


def old_emscripten(folder: Path) -> None:
    """the same from Emscripten 3 at -O2, with a user's own rustflags"""
    library = ROOT / "target/old-browser"
    run("cmake", "-S", ROOT, "-B", library, emscripten("OLD_EMSCRIPTEN_BIN"), *cross_rust())
    # Flags in a configuration are the easiest to displace.
    flags = "CARGO_BUILD_RUSTFLAGS=-Ctarget-feature=+sign-ext"
    run("env", "-u", "RUSTFLAGS", flags, "cmake", "--build", library)
    assert b"sign-ext" in (library / "libtallykit.a").read_bytes(), "the user's flags were lost"
    in_node(folder / "old", library, "-O2")


def no_source(folder: Path) -> None:
    """with Emscripten 3 and no source of core, CMake says what to install"""
    cargo = f"-DTALLYKIT_CARGO={os.environ['OLDEST_RUST']}/cargo"
    command = ["cmake", f"-S{ROOT}", f"-B{folder}/refused", emscripten("OLD_EMSCRIPTEN_BIN"), cargo]
    done = subprocess.run(command, text=True, capture_output=True)
    assert done.returncode != 0 and "rustup component add rust-src" in done.stderr, done.stderr


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        run_chosen("engines", [love, javascript, old_emscripten, no_source], Path(name))
