"""A user's folder outside the checkout, for the checks that build there."""

import re
import shutil
import tempfile
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from support.boards import ROOT, build, run, run_chosen

CONSUMER = """\
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)
set(CMAKE_CXX_STANDARD 17)
{get_tallykit}
add_executable(in_c {folder}/main.c)
add_executable(in_cpp {folder}/main.cpp)
target_link_libraries(in_c PRIVATE tallykit::tallykit)
target_link_libraries(in_cpp PRIVATE tallykit::tallykit)
"""


def blocks(text: str, *languages: str) -> list[str]:
    """The blocks of code in Markdown that are in one of these languages."""
    found = re.findall(r"^```(\S*)\n(.*?)^```$", text, re.M | re.S)
    return [code for language, code in found if language in languages]


def manual(root: Path) -> str:
    """All of the manual in a copy of the repository."""
    pages = [root / "README.md", *sorted(root.glob("docs/*.md"))]
    return "".join(page.read_text() for page in pages)


def example(page: str, language: str) -> str:
    """A page's first block in a language, so that the manual's own examples are what is built."""
    found = blocks((ROOT / page).read_text(), language)
    assert found, f"{page} has no example in {language}"
    return found[0]


def prints_167(*command: str | Path, cwd: Path = ROOT) -> None:
    printed = run(*command, cwd=cwd)
    assert printed.strip() == "167", f"{command} printed {printed!r}"


class Outside:
    """A user's folder, with a repository of tallykit and the manual's C and C++ programs."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.source = folder / "tallykit"
        self.main_c = self.write("main.c", example("README.md", "c"))
        self.main_cpp = self.write("main.cpp", example("README.md", "cpp"))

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
        path.parent.mkdir(parents=True, exist_ok=True)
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

    def project(self, name: str, get_tallykit: str) -> Path:
        """Writes a CMake project of the manual's two programs, and returns its folder."""
        text = CONSUMER.format(get_tallykit=get_tallykit, folder=self.folder)
        return self.write(f"{name}/CMakeLists.txt", text).parent

    def consumer(self, name: str, get_tallykit: str, *options: str | Path) -> list[Path]:
        """Builds the manual's two programs in a CMake project, and returns their paths."""
        folder = build(self.project(name, get_tallykit), self.folder / name / "build", *options)
        return [folder / "in_c", folder / "in_cpp"]


def run_checks(topic: str, checks: Sequence[Callable[[Outside], None]]) -> None:
    """Runs them in one folder."""
    with tempfile.TemporaryDirectory() as folder:
        run_chosen(topic, checks, Outside(Path(folder)))
