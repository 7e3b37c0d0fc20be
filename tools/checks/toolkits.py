"""Configures with CMake in stand-ins for Zephyr, ESP-IDF, Xcode and CubeMX, and for rarer CPUs."""

import os
from pathlib import Path

from checks.studios import ARM, M4F, RISC_V, chooses, configure, cross
from support.boards import CORTEX_M0, CORTEX_M4F, WARNINGS, build, cross_rust, run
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

# As in ESP-IDF, project() is wrapped in a function that hands on only some of its variables, and
# every later target is linked to the toolkit's own libraries.
ESP_IDF = """function(project)
        _project(${ARGV})
        foreach(name NAME BINARY_DIR SOURCE_DIR VERSION VERSION_MAJOR)
            set(PROJECT_${name} "${PROJECT_${name}}" PARENT_SCOPE)
        endforeach()
    endfunction()
    add_library(__idf_cxx INTERFACE)
    link_libraries(__idf_cxx)
"""

SMALL_LIBC = """cmake_minimum_required(VERSION 3.21)
project(small C)
{get_tallykit}
foreach(name bare newlib picolibc)
    add_executable(${{name}} {source}/tools/checks/stand-ins/small_libc.c)
    target_compile_options(${{name}} PRIVATE {flags} -ffreestanding)
    target_link_options(${{name}} PRIVATE {flags} -nostartfiles
        -T {source}/tools/checks/stand-ins/small_libc.ld LINKER:--gc-sections,--fatal-warnings)
    target_link_libraries(${{name}} PRIVATE tallykit::tallykit)
endforeach()
target_compile_definitions(bare PRIVATE OWN_MEMORY_FUNCTIONS)
target_link_options(bare PRIVATE -nostdlib)
target_link_options(newlib PRIVATE --specs=nano.specs)
target_link_options(picolibc PRIVATE --specs=picolibc.specs)
"""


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


def esp_idf(outside: Outside) -> None:
    """where project() is wrapped, as in ESP-IDF, tallykit knows that it is not the top project"""
    options = cross("Generic", RISC_V, "-march=rv32imc_zicsr_zifencei -mabi=ilp32")
    chooses(configure(outside, ESP_IDF + "@", *options), "riscv32imc-unknown-none-elf")


def small_libc(outside: Outside) -> None:
    """a Cortex-M program runs with only memcpy and memset, as in Zephyr, or a full C library"""
    add = f"add_subdirectory({outside.source} tallykit)"
    prefix = outside.folder / "small-prefix"
    for name, board, target, get_tallykit in [
        ("m0", CORTEX_M0, "thumbv6m-none-eabi", add),
        ("installed", CORTEX_M0, "", f"find_package(tallykit REQUIRED PATHS {prefix})"),
        ("m4f", CORTEX_M4F, "thumbv7em-none-eabihf", add),
    ]:
        # Only the programs have the CPU's flags, so the wrappers cannot lean on them.
        flags = " ".join([*board.compiler.split()[1:], *WARNINGS])
        text = SMALL_LIBC.format(get_tallykit=get_tallykit, source=outside.source, flags=flags)
        project = outside.write(f"small-{name}/CMakeLists.txt", text).parent
        folder = build(
            project,
            project / "build",
            *cross("Generic", ARM, ""),
            *cross_rust(),
            "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
            f"-DTALLYKIT_RUST_TARGET={target}",
            "-DTALLYKIT_INSTALL=ON",
        )
        for program in ("bare", "newlib", "picolibc"):
            board.emulate(folder / program)
        if name == "m0":
            run("cmake", "--install", folder, "--prefix", prefix)


def risc_v_extensions(outside: Outside) -> None:
    """a RISC-V gets no instruction that it lacks, even if the Rust target is given"""
    for march, abi, given, outcome in [
        ("rv32ima", "ilp32", "", "32i"),
        ("rv32iac", "ilp32", "", "32i"),
        ("rv32imfc", "ilp32", "", "32imc"),
        ("rv32emc", "ilp32e", "", "32emc"),
        ("rv64ima", "lp64", "", "64im"),
        ("rv64imc", "lp64", "", "64im"),
        ("rv32imf", "ilp32f", "", None),
        ("rv32imfc", "ilp32f", "", None),
        ("rv32gc", "ilp32d", "", None),
        ("rv64g", "lp64d", "", None),
        ("rv64iac", "lp64", "", None),
        ("rv32ima", "ilp32", "32ima", "32ima"),
        ("rv32imac", "ilp32", "32im", "32im"),
        ("rv32imc", "ilp32", "32imac", "32imc"),
        ("rv32ic", "ilp32", "32imc", "32i"),
        ("rv64ima", "lp64", "64imac", "64im"),
        ("rv32imf", "ilp32f", "32imafc", None),
        ("rv64g", "lp64d", "64gc", None),
    ]:
        named = given and f"riscv{given}-unknown-none-elf"
        options = cross("Generic", RISC_V, f"-march={march} -mabi={abi}")
        said = configure(outside, "@", *options, f"-DTALLYKIT_RUST_TARGET={named}")
        target = f"riscv{outcome}-unknown-none-elf"
        if outcome is None:
            assert "Rust, which has no target that rv" in said, said
        elif given in ("", outcome):
            chooses(said, target)
        else:
            assert f"Configure with -DTALLYKIT_RUST_TARGET={target}," in said, said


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
            esp_idf,
            small_libc,
            risc_v_extensions,
            armv5,
            risc_v_android,
            xtensa,
            xcode,
            cubemx,
        ],
    )
