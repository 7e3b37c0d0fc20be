"""Runs each fuzz target briefly, on stable Rust, with a fixed seed and number of inputs."""

import argparse
import re
import subprocess
from pathlib import Path

from support.boards import ROOT, run

TARGETS = sorted(source.stem for source in ROOT.glob("fuzz/fuzz_targets/*.rs"))
ARTIFACTS = ROOT / "fuzz/artifacts"

# What cargo-fuzz passes, less the sanitizer, which needs a nightly Rust.
RUSTFLAGS = [
    "--cfg=fuzzing",
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=4",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
    "-Cllvm-args=-sanitizer-coverage-pc-table",
    "-Cdebug-assertions",
    "-Coverflow-checks",
]


def build() -> Path:
    """Builds the targets, and returns the folder that they are in."""
    # Naming the host keeps the flags away from build scripts, which cannot link with them.
    host = run("rustc", "--print", "host-tuple").strip()
    run(
        *("env", f"RUSTFLAGS={' '.join(RUSTFLAGS)}", "cargo", "build", "--locked", "--release"),
        *("--manifest-path", "fuzz/Cargo.toml", "--target", host, "--target-dir", "target/fuzz"),
    )
    return ROOT / "target/fuzz" / host / "release"


def fuzz(program: Path, seed: int, runs: int) -> None:
    ARTIFACTS.mkdir(exist_ok=True)
    options = [
        f"-seed={seed}",
        f"-runs={runs}",
        "-len_control=20",  # Inputs grow sooner than by default, since the run is short.
        "-timeout=20",  # An input that takes this many seconds has hung.
        f"-artifact_prefix={ARTIFACTS}/{program.name}-",
    ]
    done = subprocess.run([program, *options], capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        report = [line for line in done.stderr.splitlines() if not line.startswith("#")]
        raise SystemExit("\n".join([*report, f"To see it again, give that file to {program}"]))
    # libFuzzer reports no coverage if the flags have stopped working.
    edges = re.search(r"DONE +cov: (\d+)", done.stderr)
    assert edges, f"{program.name} ran with no coverage to guide it"
    print(f"{program.name}: {runs:,} inputs reached {int(edges[1]):,} edges.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=TARGETS, help="run one target")
    parser.add_argument("--seed", type=int, default=1, help="0 picks one at random")
    parser.add_argument("--runs", type=int, default=300_000, help="the inputs for each target")
    options = parser.parse_args()
    assert TARGETS, "the fuzz targets were not found"
    programs = build()
    for target in [options.only] if options.only else TARGETS:
        fuzz(programs / target, options.seed, options.runs)


if __name__ == "__main__":
    main()
