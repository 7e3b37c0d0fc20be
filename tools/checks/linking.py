"""Builds and runs programs outside the checkout in each way that docs/linking.md describes."""

import re
import shutil

from support.boards import ROOT, WARNINGS, build, cross_rust, run
from support.header import HEADER
from support.outside import Outside, blocks, example, manual, prints_167, run_checks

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


def installed_and_moved(outside: Outside) -> None:
    """find_package and pkg-config on a moved prefix, static and shared"""
    for shared in (False, True):
        options = (f"-DBUILD_SHARED_LIBS={shared}", "-DCMAKE_INSTALL_LIBDIR=lib")
        built = build(outside.source, outside.folder / "library build", *options)
        run("cmake", "--install", built, "--prefix", outside.folder / "first")
        prefix = (outside.folder / "first").rename(outside.prefix(shared))

        find = "find_package(tallykit 1.2 REQUIRED)"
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


def manual_programs(outside: Outside) -> None:
    """each whole C and C++ program in the manual prints what its last comment says"""
    for language, compiler, standard in ("c", "cc", "-std=c99"), ("cpp", "c++", "-std=c++17"):
        programs = [code for code in blocks(manual(ROOT), language) if "int main(" in code]
        assert programs, f"the manual has no program in {language}"
        for code in programs:
            source = outside.write(f"manual.{language}", code)
            flags = standard, *WARNINGS
            built = outside.compile("manual", *flags, source, outside.archive, compiler=compiler)
            printed = run(built)
            assert printed.strip() == re.findall(r"// (.*)", code)[-1], f"{code}printed {printed!r}"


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


def lean_plugin(outside: Outside) -> None:
    """a plugin that is linked as the manual says exports none of the library"""
    source, sizes = outside.source / "tools/checks/stand-ins/plugin/plugin.c", []
    for flags in ("-Wl,--gc-sections", "-Wl,--gc-sections,--exclude-libs,libtallykit.a"):
        plugin = outside.compile(
            "plugin.so", "-shared", "-fPIC", "-s", source, outside.archive, flags
        )
        exports = "tally_" in run("readelf", "--dyn-syms", "-W", plugin)
        assert exports != ("exclude" in flags), flags
        sizes.append(f"{round(plugin.stat().st_size / 1000)} KB")
    said = f"from {sizes[0]} to {sizes[1]}"
    assert said in (outside.source / "docs/linking.md").read_text(), f"the manual should say {said}"


def by_meson(outside: Outside) -> None:
    """Meson, by the manual's lines"""
    folder = outside.write("meson/meson.build", example("docs/linking.md", "meson")).parent
    shutil.copy(outside.main_c, folder)
    search = f"--pkg-config-path={outside.prefix(shared=False)}/lib/pkgconfig"
    run("meson", "setup", "build", search, cwd=folder)
    run("meson", "compile", "-C", "build", cwd=folder)
    prints_167(folder / "build/my_game")


def from_an_archive(outside: Outside) -> None:
    """archives for this machine and for a board, used with no Rust on PATH"""
    no_rust = ("env", "-i", "PATH=/usr/bin:/bin")
    assert not shutil.which("cargo", path="/usr/bin:/bin"), "this check needs a PATH without cargo"

    def unpacked(*options: str) -> str:
        make = (outside.source / "tools/archive.py", "--output", outside.folder / "archives")
        archive = run("env", "PYTHONDONTWRITEBYTECODE=1", *make, *options).splitlines()[-1]
        shutil.unpack_archive(archive, outside.folder / "unpacked")
        (prefix,) = (outside.folder / "unpacked").glob(
            archive.split("/")[-1].removesuffix(".tar.gz")
        )
        licences = {path.parent.name for path in prefix.glob("share/doc/tallykit/**/LICENSE-MIT")}
        assert licences >= {"tallykit", "heapless"}, licences
        return str(prefix)

    prefix, lists = unpacked(), outside.project("prebuilt", "find_package(tallykit 1.1 REQUIRED)")
    run(*no_rust, "cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=lists)
    run(*no_rust, "cmake", "--build", "build", cwd=lists)
    prints_167(lists / "build/in_c")

    prefix = unpacked(
        f"--toolchain={outside.source}/cmake/toolchains/cortex-m0.cmake", *cross_rust()
    )
    search = f"PKG_CONFIG_PATH={prefix}/lib/pkgconfig"
    flags = run(*no_rust, search, "pkg-config", "--cflags", "--libs", "tallykit").split()
    board = ("arm-none-eabi-gcc", "-mcpu=cortex-m0", "-mthumb", "--specs=nosys.specs")
    run(*no_rust, *board, outside.main_c, *flags, "-o", outside.folder / "prebuilt.elf")


def headers(outside: Outside) -> None:
    """the headers under gcc and clang, as C99, C++17 and C++20"""
    tests, archive = outside.source / "c-tests", outside.archive
    for cc, cxx in (("gcc", "g++"), ("clang", "clang++")):
        for enums in ("-fshort-enums", "-fno-short-enums"):
            c = ("-std=c99", *WARNINGS, enums, *ENGINE_MACROS)
            run(outside.compile("tests", *c, *sorted(tests.glob("*.c")), archive, compiler=cc))
            for standard in ("-std=c++17", "-std=c++20"):
                cpp = (standard, *WARNINGS, enums, "-O2", "-fno-exceptions", "-fno-rtti")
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


# In order: the first installs the library for the rest, and the last builds in the source tree.
CHECKS = [
    installed_and_moved,
    shared_library,
    fetched,
    manual_programs,
    good_neighbour,
    table_only,
    lean_plugin,
    by_meson,
    from_an_archive,
    headers,
    clean_source,
    object_for_an_ide,
]


if __name__ == "__main__":
    run_checks("linking", CHECKS)
