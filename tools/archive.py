#!/usr/bin/env python3
"""Makes an archive for use with no Rust: headers, library, CMake and pkg-config files, licences.

Any other options go to CMake, such as --toolchain=FILE or -DBUILD_SHARED_LIBS=ON.
"""

import argparse
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from support.boards import ROOT, run

RUST_NOTICE = """\
The library also holds parts of Rust's core library. That is copyright The Rust Project
Contributors, under the MIT licence or the Apache License 2.0, at your choice.
"""


def copy_licences(cargo: str, crate: Path, to: Path) -> None:
    """Those of the crates that are compiled into the library."""
    ask = [cargo, "check", "--message-format=json", f"--manifest-path={crate}/Cargo.toml"]
    printed = subprocess.check_output([*ask, "--quiet", f"--target-dir={crate}/target"], cwd=ROOT)
    for message in map(json.loads, printed.splitlines()):
        source = Path(message.get("manifest_path", crate / "Cargo.toml")).parent
        if source.resolve() != crate.resolve():
            folder = to / re.sub(r"-\d+\.\d+\.\d+.*", "", source.name)
            folder.mkdir(parents=True, exist_ok=True)
            for licence in [*source.glob("LICENSE*"), *source.glob("LICENSES/*")]:
                if licence.is_file():
                    shutil.copy(licence, folder)
    (to / "rust-core.txt").write_text(RUST_NOTICE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--output", type=Path, default=ROOT / "target/archives", help="its folder")
    arguments, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        build, here = Path(folder, "build"), Path.cwd()
        layout = ("-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_INSTALL_LIBDIR=lib")
        said = run("cmake", "-S", ROOT, "-B", build, *layout, *options, cwd=here)
        run("cmake", "--build", build, "--config", "Release")

        cache = dict(re.findall(r"^(\w+):\w+=(.*)$", (build / "CMakeCache.txt").read_text(), re.M))
        (targets,) = re.findall(r"tallykit: Rust target (.*), profile", said)
        name = f"tallykit-{cache['CMAKE_PROJECT_VERSION']}-{targets.replace(' and ', '+')}"
        if cache.get("BUILD_SHARED_LIBS", "").upper() in ("1", "ON", "TRUE", "YES", "Y"):
            name += "-shared"
        prefix = Path(folder, name)
        run("cmake", "--install", build, "--config", "Release", "--prefix", prefix)
        copy_licences(
            cache["TALLYKIT_CARGO"], build / "crate", prefix / "share/doc/tallykit/third-party"
        )

        kind = "zip" if "windows" in name else "gztar"
        print(shutil.make_archive(str(arguments.output.resolve() / name), kind, folder, name))


if __name__ == "__main__":
    main()
