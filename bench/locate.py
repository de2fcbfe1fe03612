"""Scores `thinice test` on the programs of tests/faulty: how soon, and how well, it finds the line.

Each fix is tested again, on the cases of another seed. The verdict is timed as the whole command
with --locate 0. Lines are printed when the search ends, so the first line takes the whole command.
"""

from __future__ import annotations

import json
import os
import statistics
import sys
from dataclasses import dataclass
from pathlib import Path

from harness import Context, fail, print_table

sys.path.append(str(Path(__file__).resolve().parents[1]))
from tests.cli.faults import FAULTS, Fault

NOTHING = Path(os.devnull)


@dataclass(frozen=True)
class Attempt:
    """One wrong program. `edits` is how many made it, and 0 if its whole design is wrong."""

    edits: int
    faulty: set[int]
    shown: list[int]
    fixed: bool
    verdict_seconds: float
    line_seconds: float
    mebibytes: float


def attempt(context: Context, fault: Fault) -> Attempt:
    source = fault.write(context.scratch)
    mended = context.scratch / f"{source.parent.name}-{source.name}"
    test: list[str | Path] = [context.thinice, "test", source.parent.name, "--json", "--seed"]
    verdict = context.run([*test, str(context.seed), source, "--locate", "0"], NOTHING)
    if verdict.exit_code == 0:
        fail(f"{fault.name} got the wrong verdict: {verdict.lines} {verdict.errors}")
    measured: list[str | Path] = ["time", "-f", "%M", *test, str(context.seed)]
    search = context.run([*measured, source, "--fix", mended], NOTHING)
    report = json.loads(search.lines[0])
    retest = [*test, str(context.seed + 1), mended, "--locate", "0"]
    if report["fixed"] and context.run(retest, NOTHING).exit_code != 0:
        fail(f"the fix of {fault.name} is false")
    return Attempt(
        edits=len(fault.edits),
        faulty=set(fault.lines),
        shown=[item["line"] for item in report["lines"]],
        fixed=report["fixed"],
        verdict_seconds=verdict.wall_seconds,
        line_seconds=search.wall_seconds,
        mebibytes=int(search.errors.split()[-1]) / 1024,
    )


def share(title: str, hits: list[bool], target: str) -> list[str]:
    return [title, f"{sum(hits)} of {len(hits)}", f"{statistics.mean(hits):.0%}", target]


def spread(title: str, values: list[float], target: str) -> list[str]:
    return [title, f"{statistics.median(values):.1f}", f"{max(values):.1f}", target]


def run(context: Context) -> None:
    wrong = [attempt(context, fault) for fault in FAULTS.values()]
    small = [done for done in wrong if done.edits > 0]
    among = [bool(done.faulty & set(done.shown)) for done in small]
    first = [bool(done.faulty & set(done.shown[:1])) for done in small]
    misled = [bool(done.shown) and not done.faulty & set(done.shown) for done in wrong]
    print_table(
        "Finding the line, in the model-written and model-labelled programs of tests/faulty",
        ["Measure", "Programs", "Share", "Target"],
        [
            share("A faulty line is among those shown", among, "90%"),
            share("The first line shown is faulty", first, "80%"),
            share(
                "Mended, where one edit made it", [d.fixed for d in small if d.edits == 1], "70%"
            ),
            share("Mended, where several did", [d.fixed for d in small if d.edits > 1], "70%"),
            share("Only innocent lines are shown", misled, "5% at most"),
        ],
    )
    print_table(
        "What that costs for one program",
        ["Measure", "Median", "Most", "Target"],
        [
            spread("Wall s to the verdict", [done.verdict_seconds for done in wrong], "3"),
            spread(
                "Wall s to the first line", [d.line_seconds for d in wrong if d.shown], "median 5"
            ),
            spread("Wall s of the whole command", [done.line_seconds for done in wrong], ""),
            spread("MiB in the largest process", [done.mebibytes for done in wrong], "1024"),
        ],
    )
