"""Builds with CMake amid a studio's own Cargo set-up, and checks the choice of Rust target."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from support import symbols
from support.boards import build, cross_rust, run
from support.outside import Outside, example, prints_167, run_checks

WORKSPACE = '[workspace]\nresolver = "3"\nmembers = [{members}]\n'

HOSTILE_CONFIG = """\
[build]
build-dir = "shared-build-dir"

[profile.release]
lto = false
codegen-units = 16
panic = "unwind"
opt-level = 1
incremental = true
overflow-checks = true

[profile.release.package."*"]
debug-assertions = true
"""

ARM, RISC_V = "arm-none-eabi-gcc", "riscv64-unknown-elf-gcc"
M4F = "-mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16"

# A system, a compiler and its flags, and the Rust target that they call for.
COMPILERS = [
    ("Generic", ARM, "-mcpu=cortex-m0plus -mthumb", "thumbv6m-none-eabi"),
    ("Generic", ARM, "-mcpu=cortex-m3", "thumbv7m-none-eabi"),
    ("Generic", ARM, M4F, "thumbv7em-none-eabihf"),
    ("Generic", ARM, "-mcpu=cortex-m7 -mfloat-abi=softfp", "thumbv7em-none-eabi"),
    ("Generic", ARM, "-mcpu=cortex-m23", "thumbv8m.base-none-eabi"),
    ("Generic", ARM, "-mcpu=cortex-m33 -mfloat-abi=hard", "thumbv8m.main-none-eabihf"),
    ("Generic", ARM, "-mcpu=cortex-m55", "thumbv8m.main-none-eabi"),
    ("Generic", RISC_V, "-march=rv32imc -mabi=ilp32", "riscv32imc-unknown-none-elf"),
    ("Generic", RISC_V, "-march=rv32imafc -mabi=ilp32f", "riscv32imafc-unknown-none-elf"),
    ("Linux", "clang", "-target armv7-linux-gnueabihf", "armv7-unknown-linux-gnueabihf"),
    ("Linux", "clang", "--target=riscv64-linux-gnu", "riscv64gc-unknown-linux-gnu"),
    ("Android", "clang", "--target=armv7a-linux-androideabi24", "armv7-linux-androideabi"),
    ("Android", "clang", "--target=x86_64-linux-android24", "x86_64-linux-android"),
    ("Windows", "x86_64-w64-mingw32-gcc", "", "x86_64-pc-windows-gnu"),
    ("Windows", "clang-cl-14", "-m32", "i686-pc-windows-msvc"),
    ("Windows", "clang-cl-14", "--target=aarch64-pc-windows-msvc", "aarch64-pc-windows-msvc"),
]


def in_a_workspace(outside: Outside) -> None:
    """in a Cargo workspace, under a config that changes the profile and the build-dir"""
    studio = outside.folder / "studio"
    shutil.copytree(
        outside.source, studio / "vendor/tallykit", ignore=shutil.ignore_patterns(".git")
    )
    outside.write("studio/Cargo.toml", WORKSPACE.format(members=""))
    outside.write("studio/.cargo/config.toml", HOSTILE_CONFIG)
    outside.project("studio", "add_subdirectory(vendor/tallykit)")
    for name in ("build", "build", "out, with a comma"):
        folder = build(studio, studio / name)
        prints_167(folder / "in_c")
        faults = symbols.faults(folder / "vendor/tallykit/libtallykit.a")
        assert not faults, faults
        shutil.rmtree(folder)

    # The same copy serves Rust, as a member of the workspace, and then CMake still.
    run("cargo", "new", "--vcs", "none", "game", cwd=studio)
    outside.write("studio/Cargo.toml", WORKSPACE.format(members='"game", "vendor/tallykit"'))
    outside.write("studio/game/src/main.rs", example("README.md", "rust"))
    run("cargo", "add", "--path", "../vendor/tallykit", cwd=studio / "game")
    assert run("cargo", "run", "--quiet", "--package", "game", cwd=studio).endswith("167\n")
    prints_167(build(studio, studio / "build", "-GNinja") / "in_cpp")


def offline(outside: Outside) -> None:
    """offline, by the manual's commands, with nothing in cargo's home"""
    copy = shutil.copytree(outside.source, outside.folder / "offline")
    command = example("docs/linking.md", "console").removeprefix("$ ")
    run("bash", "-euc", command, cwd=copy)
    alone = ("env", f"CARGO_HOME={outside.folder}/no-home", "CARGO_NET_OFFLINE=true")
    run(*alone, "cmake", "-B", "build", cwd=copy)
    run(*alone, "cmake", "--build", "build", cwd=copy)


def configure(outside: Outside, lines: str, *options: str, languages: str = "C") -> str:
    """What CMake says of a project with these lines, in which `@` adds tallykit."""
    folder = Path(tempfile.mkdtemp(dir=outside.folder))
    lines = lines.replace("@", f"add_subdirectory({outside.source} tallykit)\n")
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.21)\nproject(studio {languages})\n{lines}"
    )
    unlinked = "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"
    command = ["cmake", "-B", "build", unlinked, *cross_rust(), *options]
    done = subprocess.run(command, cwd=folder, text=True, capture_output=True)
    return " ".join((done.stderr if done.returncode else done.stderr + done.stdout).split())


def cross(system: str, compiler: str, flags: str) -> list[str]:
    variables = {
        "SYSTEM_NAME": system,
        "SYSTEM_VERSION": 1,
        "C_COMPILER": compiler,
        "C_FLAGS": flags,
    }
    return [f"-DCMAKE_{name}={value}" for name, value in variables.items()]


def chooses(said: str, target: str) -> None:
    assert re.search(f"Rust target {target}, .* Generating done", said), f"not {target}: {said}"


def targets(outside: Outside) -> None:
    """the Rust target follows the compiler and its flags"""
    for system, compiler, flags, target in COMPILERS:
        chooses(configure(outside, "@", *cross(system, compiler, flags)), target)

    x86 = "i686-unknown-linux-gnu"
    chooses(configure(outside, "@", "-DCMAKE_CXX_FLAGS=-m32", languages="CXX"), x86)
    chooses(configure(outside, "@", "-DCMAKE_CXX_FLAGS=-m32", languages="C CXX"), x86)
    chooses(configure(outside, "add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-m32>)\n@"), x86)
    chooses(
        configure(outside, "add_compile_options($<$<BOOL:0>:-m32>)\n@"), "x86_64-unknown-linux-gnu"
    )

    (sdk := outside.folder / "iPhoneSimulator.sdk").mkdir()
    apple = (f"-DCMAKE_OSX_SYSROOT={sdk}", "-DCMAKE_INSTALL_NAME_TOOL=llvm-install-name-tool")
    for cpu, target in (("arm64", "aarch64-apple-ios-sim"), ("x86_64", "x86_64-apple-ios")):
        options = cross("iOS", "clang", f"--target={cpu}-apple-ios13-simulator")
        chooses(
            configure(outside, "@", *options, *apple, f"-DCMAKE_OSX_ARCHITECTURES={cpu}"), target
        )


def overrides(outside: Outside) -> None:
    """TALLYKIT_RUST_TARGET overrides, and a mismatch stops with its cure"""
    own_flags = f"""@add_executable(game {outside.main_c})
        target_link_libraries(game PRIVATE tallykit::tallykit)
        target_compile_options(game PRIVATE %s)"""
    x86, m0, m4 = "i686-unknown-linux-gnu", "thumbv6m-none-eabi", "thumbv7em-none-eabi"
    for lines, options, given, cure in [
        ("@", [], "x86_64-unknown-linux-musl", None),
        ("@", cross("Generic", ARM, "-mcpu=cortex-m4"), m0, None),
        (own_flags % "-m32", [], x86, None),
        (own_flags % M4F, cross("Generic", ARM, ""), f"{m4}hf", None),
        ("@", [], x86, "x86_64-unknown-linux-gnu"),
        ("@", ["-DCMAKE_C_FLAGS=-m32"], "x86_64-unknown-linux-gnu", x86),
        ("@", cross("Generic", ARM, M4F), m4, f"{m4}hf"),
        ("@", cross("Generic", ARM, "-mcpu=cortex-m0"), m4, m0),
        (own_flags % "-m32", [], "", x86),
    ]:
        said = configure(outside, lines, *options, f"-DTALLYKIT_RUST_TARGET={given}")
        if cure:
            assert f"Configure with -DTALLYKIT_RUST_TARGET={cure}," in said, said
        else:
            chooses(said, given)


def missing_tools(outside: Outside) -> None:
    """a missing cargo, a missing target and an unknown CPU are explained"""
    assert "rustup.rs" in configure(outside, "@", "-DTALLYKIT_CARGO=/no/such/cargo")
    assert "cannot tell which Rust target" in configure(outside, "@", *cross("Generic", ARM, ""))
    # The oldest Rust has no source of `core` to build a target from.
    plain = f"-DTALLYKIT_CARGO={os.environ['OLDEST_RUST']}/cargo"
    said = configure(outside, "@", "-DCMAKE_C_FLAGS=-m32", plain)
    assert "rustup target add i686-unknown-linux-gnu" in said, said
    prints_167(outside.consumer("oldest", f"add_subdirectory({outside.source} tallykit)", plain)[0])


if __name__ == "__main__":
    run_checks("studios", [in_a_workspace, offline, targets, overrides, missing_tools])
