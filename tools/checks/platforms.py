"""Builds for each platform that a game ships on, and runs the C and C++ tests where it can.

No build here is told its Rust target, unless its toolchain file has it.
"""

import os
import re
from pathlib import Path

from support.boards import ROOT, cmake, cross_rust, run, run_chosen
from support.header import HEADER

WORK = ROOT / "target/platforms"
STAND_INS = ROOT / "tools/checks/stand-ins"
APPLE_TOOLS = WORK / "apple-tools"
LLVM = Path(run("llvm-config", "--bindir").strip())
WINE = ["env", f"WINEPREFIX={WORK}/wine", "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml="]


def build(source: Path, name: str, toolchain: str | None, **variables: object) -> Path:
    options = [f"-D{variable}={value}" for variable, value in variables.items()]
    return cmake(source, f"platforms/{name}", toolchain, *options, *cross_rust())


def passes(folder: Path, runner: list[str], suffix: str = "", cpp: bool = True) -> None:
    printed = run(*runner, folder / f"harnesses{suffix}")
    assert re.search(r"^[1-9]\d* passed, 0 failed$", printed, re.M), printed
    if cpp:
        run(*runner, folder / f"wrapper{suffix}")


def tests(name: str, toolchain: str | None, **variables: object) -> Path:
    return build(ROOT / "c-tests", name, toolchain, **variables)


def on_windows(name: str, toolchain: str | None, cpp: bool, **variables: object) -> None:
    for shared in (False, True):
        folder = tests(name, toolchain, WITH_CXX=cpp, BUILD_SHARED_LIBS=shared, **variables)
        imports = run("llvm-readobj", "--coff-imports", folder / "harnesses.exe")
        assert ("tallykit.dll" in imports) == shared, imports
        passes(folder, [*WINE, f"WINEPATH={folder}/tallykit", "wine"], ".exe", cpp)


def mingw() -> None:
    """Windows with MinGW, static and as a DLL, under Wine"""
    on_windows("mingw", "mingw", cpp=True, CMAKE_EXE_LINKER_FLAGS="-static")


def msvc() -> None:
    """Windows with the MSVC ABI, static and as a DLL, under Wine"""
    runtime, stubs = WORK / "msvc-runtime", STAND_INS / "msvc"
    runtime.mkdir(parents=True, exist_ok=True)
    declared = re.findall(r"(\w+)\(", "".join(path.read_text() for path in stubs.glob("*.h")))
    for dll, names in {"msvcrt": [*declared, "exit"], "ntdll": ["__chkstk"]}.items():
        (runtime / f"{dll}.def").write_text("\n".join([f"LIBRARY {dll}.dll", "EXPORTS", *names]))
        run(
            "llvm-dlltool", "-m", "i386:x86-64", "-d", f"{dll}.def", "-l", f"{dll}.lib", cwd=runtime
        )
    run(LLVM / "clang-cl", "/c", "/GS-", "--", stubs / "start.c", cwd=runtime)
    link = "/nodefaultlib /manifest:no"
    on_windows(
        "msvc",
        None,
        cpp=False,
        CMAKE_SYSTEM_NAME="Windows",
        CMAKE_BUILD_TYPE="Release",
        CMAKE_TRY_COMPILE_TARGET_TYPE="STATIC_LIBRARY",
        CMAKE_C_COMPILER=LLVM / "clang-cl",
        CMAKE_C_FLAGS=f'/GS- -imsvc "{stubs}"',
        CMAKE_C_STANDARD_LIBRARIES=f'"{runtime}/msvcrt.lib" "{runtime}/ntdll.lib"',
        CMAKE_EXE_LINKER_FLAGS=f'{link} /entry:start "{runtime}/start.obj"',
        CMAKE_SHARED_LINKER_FLAGS=f"{link} /noentry",
    )


def emscripten() -> None:
    """WebAssembly with Emscripten, under node"""
    path, tools = os.environ["PATH"], Path(os.environ["EMSCRIPTEN_BIN"])
    # It brings its own clang, which the others must not see.
    os.environ["PATH"] = f"{tools}:{path}"
    toolchain = (tools / "emcc").resolve().parent / "cmake/Modules/Platform/Emscripten.cmake"
    passes(tests("emscripten", None, CMAKE_TOOLCHAIN_FILE=toolchain), ["node"], ".js")
    os.environ["PATH"] = path


def wasi() -> None:
    """WebAssembly with WASI, under node"""
    node = [f"{os.environ['EMSCRIPTEN_BIN']}/node", "--no-warnings", f"{STAND_INS}/wasi.mjs"]
    passes(tests("wasi", "wasi"), node)


def aarch64() -> None:
    """64-bit Arm Linux, under QEMU"""
    passes(tests("aarch64", "aarch64-linux"), ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"])


def x86() -> None:
    """32-bit x86 Linux, from -m32 alone"""
    # Debian's link to the kernel's headers is in a package that clashes with cross compilers.
    flags = "-m32 -idirafter /usr/include/x86_64-linux-gnu"
    passes(tests("x86", None, CMAKE_C_FLAGS=flags, CMAKE_CXX_FLAGS=flags), [])


def plugin(name: str, compiler_target: str, link: str, **variables: object) -> Path:
    return build(
        STAND_INS / "plugin",
        name,
        None,
        CMAKE_TRY_COMPILE_TARGET_TYPE="STATIC_LIBRARY",
        CMAKE_C_COMPILER=LLVM / "clang",
        CMAKE_C_COMPILER_TARGET=compiler_target,
        CMAKE_C_FLAGS=f"-ffreestanding -B{APPLE_TOOLS}",
        CMAKE_SHARED_LINKER_FLAGS=f"-nostdlib -fuse-ld=lld {link}",
        **variables,
    )


def is_linked(library: Path, *options: str) -> None:
    """It has every function, and wants only what any C library has."""
    rows = [row.split()[-2:] for row in run("llvm-nm", *options, library).splitlines() if row]
    names = {kind: {name.lstrip("_") for it, name in rows if it == kind} for kind in "TU"}
    assert names["T"] >= set(HEADER.functions()), f"{library} lacks functions"
    assert names["U"] <= {"memcpy", "memset", "bzero", "dyld_stub_binder"}, names["U"]


def android() -> None:
    """Android, linked into a plugin"""
    # A version of 1 tells CMake to look for no NDK, as the NDK's own toolchain file does.
    system = {"CMAKE_SYSTEM_NAME": "Android", "CMAKE_SYSTEM_VERSION": 1}
    is_linked(
        plugin("android", "aarch64-linux-android24", "-Wl,-z,text", **system) / "libplugin.so"
    )


def on_apple(system: str, sdk: str, compiler_target: str, **variables: object) -> Path:
    """Builds with an empty SDK, and with LLVM's tools under Apple's names."""
    APPLE_TOOLS.mkdir(parents=True, exist_ok=True)
    (WORK / sdk).mkdir(exist_ok=True)
    for name in ("lipo", "install-name-tool"):
        if not (link := APPLE_TOOLS / name.replace("-", "_")).exists():
            link.symlink_to(LLVM / f"llvm-{name}")
    return plugin(
        system,
        compiler_target,
        "-mlinker-version=609 -Wl,-undefined,dynamic_lookup",
        CMAKE_SYSTEM_NAME=system,
        CMAKE_OSX_SYSROOT=WORK / sdk,
        CMAKE_PROGRAM_PATH=APPLE_TOOLS,
        **variables,
    )


def ios() -> None:
    """iOS, linked into a plugin"""
    folder = on_apple("iOS", "iPhoneOS.sdk", "arm64-apple-ios13", CMAKE_OSX_ARCHITECTURES="arm64")
    is_linked(folder / "libplugin.dylib")


def macos() -> None:
    """macOS, linked as a universal library"""
    both = {"CMAKE_OSX_ARCHITECTURES": "arm64;x86_64", "BUILD_SHARED_LIBS": True}
    folder = on_apple("Darwin", "MacOSX.sdk", "arm64-apple-macos11", **both)
    for architecture in ("arm64", "x86_64"):
        is_linked(folder / "tallykit/libtallykit.dylib", f"--arch={architecture}")


CHECKS = [mingw, msvc, emscripten, wasi, aarch64, x86, android, ios, macos]


if __name__ == "__main__":
    run_chosen("platforms", CHECKS)
