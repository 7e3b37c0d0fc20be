#!/usr/bin/env python3
"""Runs one of the checks in tools/checks. It is for those who change tallykit itself."""

import argparse
import runpy
import sys
from pathlib import Path


def main() -> None:
    names = sorted(path.stem for path in Path(__file__).with_name("checks").glob("[a-z]*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=names)
    parser.add_argument("options", nargs=argparse.REMAINDER, help="the check's own options")
    arguments = parser.parse_args()
    sys.argv = [f"{parser.prog} {arguments.name}", *arguments.options]
    runpy.run_module(f"checks.{arguments.name}", run_name="__main__")


if __name__ == "__main__":
    main()
