"""Thin Ice's benchmark. It checks every answer that it can, and exits with 1 on a wrong one."""

from __future__ import annotations

import argparse
import importlib
import tempfile
from pathlib import Path

from harness import Context

PARTS = [
    "judge_sizes",
    "large_bone",
    "bone_methods",
    "submitted",
    "large_curling",
    "features",
    "designers",
    "locate",
    "grading",
    "any_problem",
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("thinice", type=Path, help="the program to measure")
    parser.add_argument("--only", choices=PARTS, help="run just this part")
    parser.add_argument("--seed", type=int, default=1, help="of the workloads (default: 1)")
    arguments = parser.parse_args()
    for part in [arguments.only] if arguments.only else PARTS:
        with tempfile.TemporaryDirectory(prefix="thinice-bench-") as scratch:
            context = Context(arguments.thinice.resolve(), Path(scratch), arguments.seed)
            importlib.import_module(part).run(context)


if __name__ == "__main__":
    main()
