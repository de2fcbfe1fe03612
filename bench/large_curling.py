"""curling with no limit on throws, beside plain iterative deepening."""

from __future__ import annotations

import json
import random
from collections.abc import Sequence
from pathlib import Path

from boards import CURLING_CELLS, Case, input_file, symmetries
from harness import Context, Run, fail, print_table

UNKNOWN = "UNKNOWN"
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
ICE, BLOCK, START, GOAL = list(CURLING_CELLS)

RANDOM_BOARDS = {20: 5000, 32: 3000, 64: 2000, 256: 30, 1024: 3}  # how many of each side
DEEP_POOL = {20: 24000, 32: 12000}
DEEP_BOARDS = 20  # of each side
SMALL_POOL, SMALL_BOARDS, SMALL_SECONDS = 150000, 30, 10.0
SECONDS = 1.0
# The baseline never ends on most deep boards, so the two meet on a sample, under a shorter limit.
SAMPLE, SAMPLE_SECONDS = 40, 0.1


def random_board(rng: random.Random, side: int, least: float = 0.02, most: float = 0.95) -> Case:
    """The share of blocks is drawn evenly between the two."""
    blocks = round(256 * rng.uniform(least, most))
    to_cell = (BLOCK * blocks + ICE * (256 - blocks)).encode()
    cells = bytearray(rng.randbytes(side * side).translate(to_cell))
    start, goal = rng.sample(range(len(cells)), 2)
    cells[start], cells[goal] = ord(START), ord(GOAL)
    text = cells.decode()
    return Case(tuple(text[at : at + side] for at in range(0, len(text), side)))


def wins(case: Case, route: str) -> bool:
    broken: set[tuple[int, int]] = set()

    def cell(row: int, column: int) -> str | None:
        if not (0 <= row < len(case.rows) and 0 <= column < len(case.rows[0])):
            return None
        return ICE if (row, column) in broken else case.rows[row][column]

    row, column = divmod("".join(case.rows).index(START), len(case.rows[0]))
    for number, letter in enumerate(route, 1):
        down, right = STEPS[letter]
        if cell(row + down, column + right) == BLOCK:
            return False
        while (ahead := cell(row + down, column + right)) in (ICE, START):
            row, column = row + down, column + right
        if ahead != BLOCK:
            return ahead == GOAL and number == len(route)
        broken.add((row + down, column + right))
    return False


def solve_command(context: Context, seconds: float) -> list[str | Path]:
    limits = ["--max-throws", "none", "--jobs", "1", "--time-limit", str(seconds)]
    return [context.thinice, "solve", "--route", *limits]


def solve(context: Context, cases: Sequence[Case], seconds: float) -> tuple[list[str], Run]:
    """The answers, whose routes have been replayed here, and the run."""
    result = context.run(solve_command(context, seconds), context.write("in", input_file(cases)))
    if len(result.lines) != len(cases):
        fail(f"{len(result.lines)} answers to {len(cases)} curling boards: {result.errors}")
    for case, line in zip(cases, result.lines, strict=True):
        answer, _, route = line.partition(" ")
        if answer not in ("-1", UNKNOWN) and not (answer == str(len(route)) and wins(case, route)):
            fail(f"{line} is not a winning route on\n{case}")
    return [line.split()[0] for line in result.lines], result


def check_agree(cases: Sequence[Case], ours: Sequence[str], theirs: Sequence[str]) -> None:
    for case, one, other in zip(cases, ours, theirs, strict=True):
        if one != other and UNKNOWN not in (one, other):
            fail(f"two answers, {one} and {other}, to\n{case}")


def depth(line: str) -> tuple[bool, int]:
    """Whether the fixed work behind a reason left the fewest throws open, and their lower bound."""
    result = json.loads(line)
    return result.get("lower") != result.get("upper"), result.get("lower", 0)


def hardest(context: Context, pool: Sequence[Case], count: int) -> list[Case]:
    """No clock has a say, so a seed fixes them."""
    source = context.write("pool", input_file(pool))
    depths = list(map(depth, context.run([context.thinice, "solve", "--json"], source).lines))
    order = sorted(range(len(pool)), key=depths.__getitem__, reverse=True)
    return [pool[index] for index in order[:count]]


def deep_boards(context: Context, rng: random.Random) -> list[Case]:
    pools = ([random_board(rng, side, 0.5) for _ in range(n)] for side, n in DEEP_POOL.items())
    return [case for pool in pools for case in hardest(context, pool, DEEP_BOARDS)]


def small_boards(context: Context, rng: random.Random) -> list[Case]:
    pool = [random_board(rng, rng.randint(9, 14), 0.42, 0.58) for _ in range(SMALL_POOL)]
    return hardest(context, pool, SMALL_BOARDS)


def decided(answers: Sequence[str]) -> str:
    return f"{len(answers) - answers.count(UNKNOWN)} of {len(answers)}"


def measure(
    context: Context, name: str, cases: Sequence[Case], seconds: float = SECONDS
) -> list[str]:
    answers, result = solve(context, cases, seconds)
    memory = context.peak_mebibytes(solve_command(context, seconds), context.scratch / "in")

    # A mirror image has the same answer, but is searched in another order.
    sample = [symmetries(case)[3] for case in cases[:SAMPLE]]
    ours, _ = solve(context, sample, SAMPLE_SECONDS)
    baseline: list[str | Path] = [context.build("deepening_curling.c"), str(SAMPLE_SECONDS)]
    theirs = context.run(baseline, context.scratch / "in").lines
    check_agree(sample, answers[:SAMPLE], ours)
    check_agree(sample, answers[:SAMPLE], theirs)
    return [
        name,
        decided(answers),
        f"{result.cpu_seconds / len(cases) * 1000:.2f}",
        f"{memory:.0f}",
        str(max((int(answer) for answer in answers if answer != UNKNOWN), default="-")),
        decided(ours),
        decided(theirs),
    ]


def run(context: Context) -> None:
    rng = random.Random(context.seed)
    rows = [
        measure(context, f"random {side}x{side}", [random_board(rng, side) for _ in range(count)])
        for side, count in RANDOM_BOARDS.items()
    ]
    rows.append(measure(context, "deep 20x20 and 32x32", deep_boards(context, rng)))
    small = small_boards(context, rng)
    rows.append(
        measure(context, f"hard 9x9 to 14x14, in {SMALL_SECONDS:g} s", small, SMALL_SECONDS)
    )
    header = [
        "Boards",
        f"Decided in {SECONDS:g} s",
        "Mean CPU ms",
        "Peak MiB",
        "Most throws",
        f"Sample in {SAMPLE_SECONDS:g} s",
        f"Plain deepening in {SAMPLE_SECONDS:g} s",
    ]
    print_table("curling with no limit on throws, on one thread", header, rows)
