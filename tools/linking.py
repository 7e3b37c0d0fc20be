#!/usr/bin/env python3
"""Builds and runs programs outside the checkout in each way that docs/linking.md describes."""

import os
import re
import shutil
import subprocess
import tempfile
from functools import cached_property
from pathlib import Path

from boards import ROOT, WARNINGS, run
from header import HEADER

CONSUMER = """\
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)
set(CMAKE_CXX_STANDARD 17)
{get_tallykit}
add_executable(in_c ../main.c)
add_executable(in_cpp ../main.cpp)
target_link_libraries(in_c PRIVATE tallykit::tallykit)
target_link_libraries(in_cpp PRIVATE tallykit::tallykit)
"""

FETCH_CONTENT = """\
include(FetchContent)
FetchContent_Declare(tallykit GIT_REPOSITORY file://{source} GIT_TAG {commit})
FetchContent_MakeAvailable(tallykit)
"""

USES_LIBM = """\
#include <math.h>
double maths(double x) { return sqrt(x) + fmod(x, 3); }
"""

USES_THE_TABLE = """\
#include <tallykit.h>
int main(void) { tally_letter_table t; return tally_letters_transform(0, 0, &t, 0); }
"""

OTHER_RUST = """\
#[unsafe(no_mangle)]
extern "C" fn other() -> usize { format!("{:?}", vec![1]).len() }
"""

ENGINE_MACROS = [
    "-Dmin(a,b)=(a<b?a:b)",
    "-Dmax(a,b)=(a>b?a:b)",
    "-Dcheck(x)=engine(x)",
    "-Dverify(x)=engine(x)",
]


def example(page: str, language: str) -> str:
    """A page's first block in a language, so that the manual's own examples are what is built."""
    block = re.search(rf"^```{language}\n(.*?)^```$", (ROOT / page).read_text(), re.M | re.S)
    assert block, f"{page} has no example in {language}"
    return block[1]


def build(source: Path, folder: Path, *options: str | Path) -> Path:
    run("cmake", "-S", source, "-B", folder, *options)
    run("cmake", "--build", folder, "--parallel")
    return folder


def prints_167(*command: str | Path, cwd: Path = ROOT) -> None:
    printed = run(*command, cwd=cwd)
    assert printed.strip() == "167", f"{command} printed {printed!r}"


class Outside:
    """A user's folder, with a repository of tallykit and the manual's C and C++ programs."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.source = folder / "tallykit"
        self.main_c = self.write("main.c", example("README.md", "c"))
        self.main_cpp = self.write("main.cpp", example("docs/linking.md", "cpp"))

        # The files as they are now, so that uncommitted work is tested too.
        listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        for name in listed.split("\0"):
            if (ROOT / name).is_file():
                (self.source / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(ROOT / name, self.source / name)
        self.git("init")
        self.git("add", ".")
        self.git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-mtest")

    def git(self, *arguments: str) -> str:
        return run("git", *arguments, cwd=self.source).strip()

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    def prefix(self, shared: bool) -> Path:
        """Where `installed_and_moved` leaves the library."""
        return self.folder / f"moved-{shared}"

    @property
    def archive(self) -> Path:
        return self.prefix(shared=False) / "lib/libtallykit.a"

    @cached_property
    def package(self) -> Path:
        """What `cargo package` makes, unpacked."""
        run("cargo", "package", "--no-verify", cwd=self.source)
        (crate,) = self.source.glob("target/package/tallykit-*.crate")
        run("tar", "-xf", crate, cwd=self.folder)
        return self.folder / crate.stem

    def compile(self, name: str, *arguments: str | Path, compiler: str = "cc") -> Path:
        """Builds `name` with the installed headers."""
        include = self.prefix(shared=False) / "include"
        run(compiler, "-I", include, *arguments, "-o", self.folder / name)
        return self.folder / name

    def consumer(self, name: str, get_tallykit: str, *options: str | Path) -> list[Path]:
        """Builds the manual's two programs in a CMake project, and returns their paths."""
        lists = self.write(f"{name}/CMakeLists.txt", CONSUMER.format(get_tallykit=get_tallykit))
        folder = build(lists.parent, lists.parent / "build", *options)
        return [folder / "in_c", folder / "in_cpp"]


def installed_and_moved(outside: Outside) -> None:
    """find_package and pkg-config on a moved prefix, static and shared"""
    for shared in (False, True):
        options = (f"-DBUILD_SHARED_LIBS={shared}", "-DCMAKE_INSTALL_LIBDIR=lib")
        built = build(outside.source, outside.folder / "library build", *options)
        run("cmake", "--install", built, "--prefix", outside.folder / "first")
        prefix = (outside.folder / "first").rename(outside.prefix(shared))

        find = "find_package(tallykit 1 REQUIRED)"
        for program in outside.consumer(f"found-{shared}", find, f"-DCMAKE_PREFIX_PATH={prefix}"):
            prints_167(program)

        search = f"PKG_CONFIG_PATH={prefix}/lib/pkgconfig"
        flags = run("env", search, "pkg-config", "--cflags", "--libs", "tallykit").split()
        program = outside.folder / "by-pkg-config"
        run("cc", outside.main_c, *flags, "-o", program)
        prints_167("env", f"LD_LIBRARY_PATH={prefix}/lib", program)


def shared_library(outside: Outside) -> None:
    """the shared library has a SONAME, and exports what the header declares"""
    library = outside.prefix(shared=True) / "lib/libtallykit.so"
    assert "soname: [libtallykit.so.1]" in run("readelf", "-d", library), "no SONAME"
    table = run("readelf", "--dyn-syms", "-W", library)
    exports = set(re.findall(r" GLOBAL +\w+ +(?!UND)\w+ (\S+)", table))
    assert exports == set(HEADER.functions()), exports ^ set(HEADER.functions())


def fetched(outside: Outside) -> None:
    """FetchContent from a git URL"""
    fetch = FETCH_CONTENT.format(source=outside.source, commit=outside.git("rev-parse", "HEAD"))
    for program in outside.consumer("fetched", fetch):
        prints_167(program)


def for_windows(outside: Outside) -> None:
    """add_subdirectory, for Windows with MinGW, static and as a DLL"""
    add = f"add_subdirectory({outside.source} tallykit)"
    cross = ["--toolchain", f"{outside.source}/cmake/toolchains/mingw.cmake"]
    if rust := os.environ.get("CROSS_RUST"):
        cross.append(f"-DTALLYKIT_CARGO={rust}/cargo")
    outside.consumer("windows-static", add, "-DBUILD_SHARED_LIBS=OFF", *cross)
    in_c, _ = outside.consumer("windows-dll", add, "-DBUILD_SHARED_LIBS=ON", *cross)
    assert "libtallykit.dll" in run("x86_64-w64-mingw32-objdump", "-p", f"{in_c}.exe"), "no DLL"


def missing_tools(outside: Outside) -> None:
    """a missing cargo or target is explained"""

    def refused(option: str, advice: str) -> None:
        folder = tempfile.mkdtemp(dir=outside.folder)
        command = ["cmake", "-S", str(outside.source), "-B", folder, option]
        done = subprocess.run(command, text=True, capture_output=True)
        assert done.returncode != 0 and advice in done.stderr, f"no advice for {option}"

    refused("-DTALLYKIT_CARGO=/no/such/cargo", "rustup.rs")
    # With the source of `core`, no target is missing.
    if not Path(run("rustc", "--print", "sysroot").strip(), "lib/rustlib/src").is_dir():
        refused("-DTALLYKIT_RUST_TARGET=armv7r-none-eabi", "rustup target add")


def scoresheet_example(outside: Outside) -> None:
    """the C example in docs/bowling.md"""
    source = outside.write("scoresheet.c", example("docs/bowling.md", "c"))
    printed = run(outside.compile("scoresheet", *WARNINGS, source, outside.archive))
    assert printed.strip() == "81 9", printed


def good_neighbour(outside: Outside) -> None:
    """the archive leaves libm alone, goes into a shared object, and sits beside other Rust"""
    main, archive = outside.main_c, outside.archive
    maths = outside.write("maths.c", USES_LIBM)
    program = outside.compile("with-libm", "-fno-builtin", main, maths, archive, "-lm")
    prints_167(program)
    table = run("readelf", "--dyn-syms", "-W", program)
    assert "UND sqrt@" in table and "UND fmod@" in table, "libm was replaced"

    outside.compile("plugin.so", "-shared", "-fPIC", main, archive, "-Wl,--no-undefined,-z,text")

    source, other = outside.write("other.rs", OTHER_RUST), outside.folder / "libother.a"
    run("rustc", "--edition", "2024", "--crate-type", "staticlib", source, "-o", other)
    for archives in ([archive, other], [other, archive]):
        prints_167(outside.compile("beside-rust", main, "-Wl,--require-defined=other", *archives))


def table_only(outside: Outside) -> None:
    """a program of the 26-entry table links nothing of alphabets"""
    source = outside.write("table.c", USES_THE_TABLE)
    program = outside.compile("table-only", source, outside.archive, "-Wl,--gc-sections")
    run(program)
    contents = run("readelf", "-sW", program) + run("strings", "-d", program)
    assert not re.search("alphabet|Norwegian", contents), "alphabets were linked"


def headers(outside: Outside) -> None:
    """the headers under gcc and clang"""
    tests, archive = outside.source / "c-tests", outside.archive
    for cc, cxx in (("gcc", "g++"), ("clang", "clang++")):
        for enums in ("-fshort-enums", "-fno-short-enums"):
            c = ("-std=c99", *WARNINGS, enums, *ENGINE_MACROS)
            run(outside.compile("tests", *c, *sorted(tests.glob("*.c")), archive, compiler=cc))
            cpp = ("-std=c++17", *WARNINGS, enums, "-O2", "-fno-exceptions", "-fno-rtti")
            outside.compile("main.o", *cpp, "-c", outside.main_cpp, compiler=cxx)
            run(outside.compile("tests", *cpp, tests / "wrapper.cpp", archive, compiler=cxx))


def clean_source(outside: Outside) -> None:
    """no build so far wrote into the source tree"""
    written = outside.git("status", "--porcelain", "--ignored")
    assert not written, written


def object_for_an_ide(outside: Outside) -> None:
    """the object for an IDE, by the manual's one command"""
    host = run("rustc", "--print", "host-tuple").strip()
    command = example("docs/linking.md", "bash").replace("thumbv6m-none-eabi", host)
    run("bash", "-euo", "pipefail", "-c", command, cwd=outside.source)
    prints_167(outside.compile("from-object", outside.main_c, outside.source / "target/tallykit.o"))


def rust_dependent(outside: Outside) -> None:
    """a Rust dependent, from a git URL and from cargo package"""
    for name, dependency in {
        "from-git": ["--git", f"file://{outside.source}", "tallykit"],
        "from-package": ["--path", f"{outside.package}"],
    }.items():
        dependent = outside.folder / name
        run("cargo", "new", "--vcs", "none", name, cwd=outside.folder)
        outside.write(f"{name}/src/main.rs", example("README.md", "rust"))
        run("cargo", "add", *dependency, cwd=dependent)
        prints_167("cargo", "run", "--quiet", cwd=dependent)
        locked = (dependent / "Cargo.lock").read_text()
        unwanted = re.findall(r'^name = "(cbindgen|cc|csv|encoding|lexopt|serde)', locked, re.M)
        assert not unwanted, f"a user of the library builds {unwanted}"


def installed_command(outside: Outside) -> None:
    """the command, installed from a git URL and from cargo package"""
    built = ("--features", "cli", "--target-dir", outside.folder / "command")
    for name, source in {
        "git": ["--git", f"file://{outside.source}", "tallykit"],
        "package": ["--path", f"{outside.package}"],
    }.items():
        root = outside.folder / f"installed-from-{name}"
        run("cargo", "install", *source, *built, "--root", root, cwd=outside.folder)
        (command,) = (root / "bin").iterdir()
        assert "Final score: 300" in run(command, "score", "XXXXXXXXXXXX")
        assert run(command, "letters", "--language", "en", "cat") == "cat: 5 (c a t)\n"


# In order: the first installs the library for the rest, and the last few build in the source tree.
CHECKS = [
    installed_and_moved,
    shared_library,
    fetched,
    for_windows,
    missing_tools,
    scoresheet_example,
    good_neighbour,
    table_only,
    headers,
    clean_source,
    object_for_an_ide,
    rust_dependent,
    installed_command,
]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        outside = Outside(Path(folder))
        for check in CHECKS:
            print(f"linking: {check.__doc__}", flush=True)
            check(outside)


if __name__ == "__main__":
    main()
