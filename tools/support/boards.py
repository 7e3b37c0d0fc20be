"""Cross builds, and the emulated boards that run them."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WARNINGS = ["-Wall", "-Wextra", "-pedantic", "-Werror"]


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    """Runs a command and returns its output. A failure ends the script and shows that output."""
    done = subprocess.run(
        command, cwd=cwd, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if done.returncode != 0:
        raise SystemExit(f"failed: {' '.join(map(str, command))}\n{done.stdout}")
    return done.stdout


def cross_rust() -> list[str]:
    """CMake's option for a Rust that has the source of `core`, where rustup cannot add targets."""
    rust = os.environ.get("CROSS_RUST")
    return [f"-DTALLYKIT_CARGO={rust}/cargo"] if rust else []


def build(source: Path, folder: Path, *options: str | Path) -> Path:
    """Configures and builds `source` in `folder`, and returns that."""
    run("cmake", "-S", source, "-B", folder, *options)
    run("cmake", "--build", folder, "--parallel", str(os.cpu_count()))
    return folder


def cmake(source: Path, name: str, toolchain: str | None, *options: str) -> Path:
    """Builds `source` in target/`name`, with one of the toolchain files if it is named."""
    if toolchain:
        options += (f"--toolchain={ROOT}/cmake/toolchains/{toolchain}.cmake", *cross_rust())
    return build(source, ROOT / "target" / name, *options)


def run_chosen(topic: str, checks: Sequence[Callable[..., None]], *arguments: object) -> None:
    """Calls the checks in order, or only those that the command line names."""
    named = {check.__name__: check for check in checks}
    for name in sys.argv[1:] or named:
        print(f"{topic}: {named[name].__doc__}", flush=True)
        named[name](*arguments)


@dataclass(frozen=True)
class Board:
    toolchain: str
    compiler: str
    emulator: str
    flash: int
    ram: int
    ram_size: int

    def library(self) -> Path:
        return cmake(ROOT, self.toolchain, self.toolchain) / "libtallykit.a"

    def link(self, name: str, sources: list[Path]) -> Path:
        """Links a C program whose output and files are the host's, through semihosting."""
        library = self.library()
        image = library.with_name(f"{name}.elf")
        memory = {
            "flash": self.flash,
            "flash_size": 0x40000,
            "ram": self.ram,
            "ram_size": self.ram_size,
        }
        run(
            *self.compiler.split(),
            *("-std=c99", "-Os", *WARNINGS, "-Iinclude", "-o", str(image)),
            *(*sources, library),
            *("--specs=picolibc.specs", "--oslib=semihost", "--crt0=hosted"),
            *(f"-Wl,--defsym=__{name}={value}" for name, value in memory.items()),
        )
        return image

    def command(self, image: Path, serial: str = "none") -> list[str]:
        quiet = ["-display", "none", "-monitor", "none", "-nic", "none", "-serial", serial]
        return [*self.emulator.split(), *quiet, "-semihosting", "-kernel", str(image)]

    def emulate(self, image: Path, *options: str | Path, cwd: Path = ROOT) -> str:
        command = ["timeout", "300", *self.command(image), *map(str, options)]
        lines = run(*command, cwd=cwd).splitlines(keepends=True)
        # The emulator's own warnings are no part of the program's output.
        return "".join(line for line in lines if not line.startswith("qemu-system"))


CORTEX_M0 = Board(
    "cortex-m0",
    "arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb",
    "qemu-system-arm -M microbit",
    flash=0,
    ram=0x2000_0000,
    ram_size=0x4000,
)
CORTEX_M4F = Board(
    "cortex-m4f",
    "arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16",
    "qemu-system-arm -M mps2-an386",
    flash=0,
    ram=0x2000_0000,
    ram_size=0x10000,
)
RV32 = Board(
    "rv32imac",
    "riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32",
    "qemu-system-riscv32 -M virt -bios none",
    flash=0x8000_0000,
    ram=0x8010_0000,
    ram_size=0x10000,
)
BOARDS = [CORTEX_M0, CORTEX_M4F, RV32]
