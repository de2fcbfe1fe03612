"""Both puzzles at the judges' sizes: speed beside the usual solution, threads, growth, start-up."""

from __future__ import annotations

import json
import random
import re
from dataclasses import dataclass
from pathlib import Path

from boards import BONE_CELLS, CURLING_CELLS, Case, input_file, random_rows, symmetries
from harness import Context, Run, fail, print_table, quickest

ROUNDS = 5
REASONED = ("curling, random", "curling, hard")


@dataclass(frozen=True)
class Workload:
    """The baseline, which is far slower, gets only the first `head` cases."""

    name: str
    cases: list[Case]
    head: int

    def baseline(self, context: Context) -> Path:
        return context.build(f"judge_{self.name.split(',')[0]}.c")


def solve(context: Context, jobs: int = 1) -> list[str | Path]:
    return [context.thinice, "solve", "--stats", "--jobs", str(jobs)]


def work_of(run: Run) -> int:
    found = re.search(r"work (\d+)", run.errors)
    if run.exit_code != 0 or not found:
        fail(f"a run ended with {run.exit_code}: {run.errors}")
    return int(found[1])


def answers(context: Context, command: list[str | Path], cases: list[Case]) -> list[str]:
    return context.run(command, context.write("pool.in", input_file(cases))).lines


def random_bone(rng: random.Random) -> Case:
    height, width = rng.randint(2, 6), rng.randint(2, 6)
    walls = round(height * width * rng.uniform(0, 0.3))
    return Case(random_rows(rng, height, width, walls, BONE_CELLS), rng.randint(1, 49))


def hard_bone(context: Context, rng: random.Random) -> list[Case]:
    """6x6 boards with few walls, and T from 4 below the longest route to 2 above it."""
    boards = [random_rows(rng, 6, 6, rng.randint(0, 6), BONE_CELLS) for _ in range(20_000)]
    lengths = range(1, 36)
    found = iter(answers(context, solve(context), [Case(b, t) for b in boards for t in lengths]))
    longest = [max(t if next(found) == "YES" else 0 for t in lengths) for _ in boards]
    return [
        Case(rows, max(1, most + rng.randrange(-4, 3, 2)))
        for rows, most in zip(boards, longest, strict=True)
        if most
    ]


def random_curling(rng: random.Random, height: int, width: int, share: float) -> Case:
    return Case(random_rows(rng, height, width, round(height * width * share), CURLING_CELLS))


def hard_curling(context: Context, rng: random.Random) -> list[Case]:
    """20x20 boards that need 8 throws or more, in all their symmetries."""
    pool = [random_curling(rng, 20, 20, rng.uniform(0.2, 0.45)) for _ in range(8_000)]
    found = answers(context, solve(context), pool)
    hard = [case for case, line in zip(pool, found, strict=True) if not 0 < int(line) < 8]
    return [turned for images in zip(*map(symmetries, hard), strict=True) for turned in images]


def adversarial_curling(context: Context, rng: random.Random) -> list[Case]:
    """Boards bred, a cell at a time, to make our own search as long as it can be."""

    def effort(case: Case) -> int:
        return work_of(context.run(solve(context), context.write("one.in", input_file([case]))))

    def mutate(case: Case) -> Case:
        cells = [list(row) for row in case.rows]
        for _ in range(6):
            row, column = rng.randrange(20), rng.randrange(20)
            cells[row][column] = {"0": "1", "1": "0"}.get(cells[row][column], cells[row][column])
        return Case(tuple("".join(row) for row in cells))

    bred = []
    for _ in range(12):
        case = max((random_curling(rng, 20, 20, 0.35) for _ in range(50)), key=effort)
        most = effort(case)
        for _ in range(500):
            child = mutate(case)
            if (work := effort(child)) >= most:
                case, most = child, work
        bred += symmetries(case)
    return bred


def workloads(context: Context) -> list[Workload]:
    rng = random.Random(context.seed)
    any_curling = [
        random_curling(rng, rng.randint(1, 20), rng.randint(2, 20), rng.uniform(0.05, 0.6))
        for _ in range(50_000)
    ]
    return [
        Workload("bone, random", [random_bone(rng) for _ in range(500_000)], 50_000),
        Workload("bone, hard", hard_bone(context, rng), 400),
        Workload("curling, random", any_curling, 20_000),
        Workload("curling, hard", hard_curling(context, rng), 3_000),
        Workload("curling, adversarial", adversarial_curling(context, rng), 96),
    ]


def race(context: Context, workload: Workload) -> list[str]:
    """The programs take turns, so that a busy spell of the machine falls on all of them."""
    whole = context.write("whole.in", input_file(workload.cases))
    head = context.write("head.in", input_file(workload.cases[: workload.head]))
    entries: list[tuple[list[str | Path], Path]] = [
        (solve(context), whole),
        (["env", "THINICE_NO_SIMD=1", *solve(context)], whole),
        ([workload.baseline(context)], head),
    ]
    rounds = [[context.run(command, source) for command, source in entries] for _ in range(ROUNDS)]
    ours, portable, theirs = (quickest(runs) for runs in zip(*rounds, strict=True))
    count = len(workload.cases)
    if len(ours.lines) != count or ours.lines != portable.lines:
        fail(f"{workload.name}: the two code paths disagree")
    if ours.lines[: workload.head] != theirs.lines:
        fail(f"{workload.name}: the baseline disagrees")
    their_time = theirs.cpu_seconds / workload.head
    return [
        workload.name,
        f"{ours.cpu_seconds / count * 1e6:.3f}",
        f"{their_time * count / ours.cpu_seconds:.0f}x",
        f"{their_time * count / portable.cpu_seconds:.0f}x",
        f"{work_of(ours) / count:.1f}",
        f"{work_of(theirs) / workload.head:.0f}",
    ]


def scale(context: Context, workload: Workload) -> list[str]:
    once = context.best(
        solve(context), context.write("once.in", input_file(workload.cases)), ROUNDS
    )
    tenfold = context.write("tenfold.in", input_file(workload.cases, copies=10))
    rounds = [
        [context.run(solve(context, jobs), tenfold) for jobs in (1, 2)] for _ in range(ROUNDS)
    ]
    if any(run.lines != once.lines * 10 for runs in rounds for run in runs):
        fail(f"{workload.name}: more cases or more threads changed an answer")
    one, two = (min(run.wall_seconds for run in runs) for runs in zip(*rounds, strict=True))
    return [
        workload.name,
        f"{10 * len(workload.cases):,}",
        f"{min(runs[0].cpu_seconds for runs in rounds) / once.cpu_seconds:.1f}x",
        f"{one / two:.2f}x",
        f"{context.peak_mebibytes(solve(context, 2), tenfold):.1f}",
    ]


def with_reasons(context: Context, workload: Workload) -> list[str]:
    source = context.write("whole.in", input_file(workload.cases))
    commands = [solve(context), [*solve(context), "--json"]]
    rounds = [[context.run(command, source) for command in commands] for _ in range(ROUNDS)]
    bare, full = (quickest(runs) for runs in zip(*rounds, strict=True))
    if [json.loads(line)["answer"] for line in full.lines] != bare.lines:
        fail(f"{workload.name}: asking for reasons changed an answer")
    return [
        workload.name,
        f"{full.cpu_seconds / len(workload.cases) * 1e6:.2f}",
        f"{full.cpu_seconds / bare.cpu_seconds:.1f}x",
    ]


def start_up(context: Context, workload: Workload) -> list[str]:
    source = context.write("few.in", input_file(workload.cases[:3]))
    commands = [[context.thinice], [workload.baseline(context)]]
    rounds = [
        [context.run(command, source).wall_seconds for command in commands] for _ in range(200)
    ]
    ours, theirs = (min(times) for times in zip(*rounds, strict=True))
    return [workload.name, f"{ours * 1e3:.2f}", f"{ours / theirs:.2f}x"]


def run(context: Context) -> None:
    loads = workloads(context)
    print_table(
        "Judge sizes, one thread",
        ["Workload", "us a case", "Speed-up", "Portable", "Nodes a case", "Baseline's"],
        [race(context, workload) for workload in loads],
    )
    print_table(
        "Ten times the input",
        ["Workload", "Cases", "CPU time", "Two threads", "Peak MiB"],
        [scale(context, workload) for workload in loads],
    )
    print_table(
        "With a route or a reason for each case, as JSON",
        ["Workload", "us a case", "Of a bare answer's"],
        [with_reasons(context, workload) for workload in loads if workload.name in REASONED],
    )
    print_table(
        "Start-up, with three cases",
        ["Workload", "ms", "Of the baseline's"],
        [start_up(context, workload) for workload in loads if "random" in workload.name],
    )
