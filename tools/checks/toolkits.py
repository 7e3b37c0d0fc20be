"""Configures with CMake in stand-ins for Zephyr, ESP-IDF, Xcode and CubeMX, and for rarer CPUs."""

import os
from pathlib import Path

from checks.studios import ARM, M4F, RISC_V, chooses, configure, cross
from support.boards import cross_rust, run
from support.outside import Outside, run_checks

RV32, RV32_TARGET = "-march=rv32imac -mabi=ilp32", "riscv32imac-unknown-none-elf"
DEFAULT_CPU = "the compiler's default CPU"

# As in Zephyr, the flags are on an interface library, and some are properties of another target.
ZEPHYR = "add_library(zephyr_interface INTERFACE)\nadd_custom_target(compiler)\n"
ZEPHYR_FLAGS = [
    "target_compile_options(zephyr_interface INTERFACE %s)\n",
    'target_compile_options(zephyr_interface INTERFACE "SHELL:%s")\n',
    'target_compile_options(zephyr_interface INTERFACE "$<$<COMPILE_LANGUAGE:C>:SHELL:%s>")\n',
    """set_property(TARGET compiler PROPERTY cpu %s)
    target_compile_options(zephyr_interface INTERFACE
        $<$<COMPILE_LANGUAGE:C>:$<TARGET_PROPERTY:compiler,cpu>>
        $<TARGET_PROPERTY:compiler,unset>)\n""",
]


def script(outside: Outside, name: str, text: str) -> Path:
    path = outside.write(name, f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def zephyr(outside: Outside) -> None:
    """the flags on zephyr_interface choose the Rust target"""
    for flags in ZEPHYR_FLAGS:
        said = configure(outside, ZEPHYR + flags % RV32 + "@", *cross("Generic", RISC_V, ""))
        chooses(said, RV32_TARGET)
        assert DEFAULT_CPU not in said, said


def zephyr_mismatch(outside: Outside) -> None:
    """those flags are checked, even if they come after tallykit"""
    arm, risc_v = cross("Generic", ARM, ""), cross("Generic", RISC_V, "")
    m0 = ZEPHYR_FLAGS[0] % "-mcpu=cortex-m0"
    for lines in (m0 + "@", "@" + m0):
        said = configure(
            outside, ZEPHYR + lines, *arm, "-DTALLYKIT_RUST_TARGET=thumbv7em-none-eabi"
        )
        assert "Configure with -DTALLYKIT_RUST_TARGET=thumbv6m-none-eabi," in said, said

    late = ZEPHYR + "@" + ZEPHYR_FLAGS[-1] % RV32
    cure = f"-DTALLYKIT_RUST_TARGET={RV32_TARGET}"
    assert f"Configure with {cure}," in configure(outside, late, *risc_v)
    chooses(configure(outside, late, *risc_v, cure), RV32_TARGET)

    # A condition that cannot be worked out is no ground to refuse the target that is given.
    unsure = ZEPHYR_FLAGS[0] % "-mcpu=cortex-m4 $<$<BOOL:1>:-mfloat-abi=hard>"
    program = f"""add_executable(app {outside.main_c})
        target_compile_options(app PRIVATE -mthumb)
        target_link_libraries(app PRIVATE zephyr_interface tallykit::tallykit)"""
    hard = "thumbv7em-none-eabihf"
    lines = f"{ZEPHYR}{unsure}@{program}"
    chooses(configure(outside, lines, *arm, f"-DTALLYKIT_RUST_TARGET={hard}"), hard)


def flags_target(outside: Outside) -> None:
    """TALLYKIT_CPU_FLAGS_FROM names another toolkit's target"""
    board = f"add_library(board INTERFACE)\ntarget_compile_options(board INTERFACE {M4F})\n@"
    arm = cross("Generic", ARM, "")
    said = configure(outside, board, *arm, "-DTALLYKIT_CPU_FLAGS_FROM=board")
    chooses(said, "thumbv7em-none-eabihf")
    said = configure(outside, board, *arm, "-DTALLYKIT_CPU_FLAGS_FROM=bored")
    assert "TALLYKIT_CPU_FLAGS_FROM is bored, which is not a target" in said, said


def default_cpu(outside: Outside) -> None:
    """on bare metal, the compiler's default CPU is taken with a warning"""
    default = "riscv64gc-unknown-none-elf"
    for flags, given, warns in [("", "", True), ("", default, False), ("-march=rv64gc", "", False)]:
        options = cross("Generic", RISC_V, flags)
        said = configure(outside, "@", *options, f"-DTALLYKIT_RUST_TARGET={given}")
        chooses(said, default)
        assert (DEFAULT_CPU in said) == warns, said


def response_file(outside: Outside) -> None:
    """a response file may have a space in its path, as in ESP-IDF"""
    file = outside.write("my project/cflags", RV32)
    # In a project's lines, a plain @ would add tallykit.
    option = f'string(ASCII 64 at)\nadd_compile_options("${{at}}{file}")\n'
    for lines, flags in [("@", f'@"{file}"'), ("@", f'-Os "@{file}"'), (option + "@", "")]:
        said = configure(outside, lines, *cross("Generic", RISC_V, flags))
        chooses(said, RV32_TARGET)
        assert DEFAULT_CPU not in said, said


def armv5(outside: Outside) -> None:
    """ARMv4 and ARMv5 Linux have their own targets, or a warning if only ARMv6's is installed"""
    armv4 = cross("Linux", "clang", "--target=armv4t-linux-gnueabi")
    chooses(configure(outside, "@", *armv4), "armv4t-unknown-linux-gnueabi")
    options = cross("Linux", "clang", "--target=armv5te-linux-gnueabi")
    chooses(configure(outside, "@", *options), "armv5te-unknown-linux-gnueabi")

    only_armv6 = 'case "$*" in *"--target arm-unknown-linux-gnueabi") echo /;; *) echo /none;; esac'
    script(outside, "armv6/rustc", only_armv6)
    cargo = script(outside, "armv6/cargo", "")
    said = configure(outside, "@", *options, f"-DTALLYKIT_CARGO={cargo}")
    chooses(said, "arm-unknown-linux-gnueabi")
    assert "rustup target add armv5te-unknown-linux-gnueabi" in said, said


def risc_v_android(outside: Outside) -> None:
    """RISC-V Android has the name that Rust gives it"""
    options = cross("Android", "clang", "--target=riscv64-linux-android -march=rv64gc -mabi=lp64d")
    chooses(configure(outside, "@", *options), "riscv64-linux-android")


def xtensa(outside: Outside) -> None:
    """Xtensa stops with the cause"""
    compiler = script(outside, "xtensa-gcc", f'exec {ARM} -U__arm__ -D__XTENSA__ "$@"')
    said = configure(outside, "@", *cross("Generic", str(compiler), ""))
    assert "cannot generate code for Xtensa" in said, said


def xcode(outside: Outside) -> None:
    """under Xcode for iOS, build scripts are linked by the host's own linker"""
    # Xcode puts its own tools first on the PATH of a build.
    tools = script(outside, "xcode/tools/cc", "echo 'this cc links for iOS' >&2; exit 1").parent
    (sdk := outside.folder / "iPhoneOS.sdk").mkdir()
    project = outside.write(
        "xcode/CMakeLists.txt",
        f"""cmake_minimum_required(VERSION 3.21)
        project(studio C)
        set(XCODE TRUE)
        add_subdirectory({outside.source} tallykit)""",
    ).parent
    options = [
        *cross("iOS", "clang", "--target=arm64-apple-ios13"),
        *cross_rust(),
        f"-DCMAKE_OSX_SYSROOT={sdk}",
        "-DCMAKE_INSTALL_NAME_TOOL=llvm-install-name-tool",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
    ]
    run("cmake", "-B", "build", *options, cwd=project)
    path = f"PATH={tools}:{os.environ['PATH']}"
    run("env", path, "cmake", "--build", "build", "--target", "tallykit_rust", cwd=project)


def cubemx(outside: Outside) -> None:
    """a project that links without keywords, as CubeMX's does, must link tallykit so too"""
    lines = f"""add_library(stm32cubemx INTERFACE)
        add_executable(app {outside.main_c})
        target_link_libraries(app stm32cubemx)
        @target_link_libraries(app %s tallykit::tallykit)"""
    arm = cross("Generic", ARM, M4F)
    chooses(configure(outside, lines % "", *arm), "thumbv7em-none-eabihf")
    assert "all-keyword or all-plain" in configure(outside, lines % "PRIVATE", *arm)


if __name__ == "__main__":
    run_checks(
        "toolkits",
        [
            zephyr,
            zephyr_mismatch,
            flags_target,
            default_cpu,
            response_file,
            armv5,
            risc_v_android,
            xtensa,
            xcode,
            cubemx,
        ],
    )
