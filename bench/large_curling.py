"""curling with no limit on throws, beside plain iterative deepening."""

from __future__ import annotations

import random
from collections.abc import Sequence
from pathlib import Path

from boards import CURLING_CELLS, Case, input_file, symmetries
from harness import ROOT, Context, Run, fail, print_table
from switch_off import switch_off_table

UNKNOWN = "UNKNOWN"
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
ICE, BLOCK, START, GOAL = list(CURLING_CELLS)

RANDOM_BOARDS = {20: 5000, 32: 3000, 64: 2000, 256: 30, 1024: 3}  # how many of each side
DEEP_POOL = {20: 24000, 32: 12000}
DEEP_BOARDS = 20  # of each side
SMALL_POOL, SMALL_BOARDS, SMALL_SECONDS = 150000, 30, 10.0
DRAWN_POOL, DRAWN_BOARDS = 12000, 30
SECONDS = 1.0
SIFTING_WORK = 1_000_000  # for each board of a pool
# The bits are those of src/curling/rink/switches.h.
METHODS = {
    "rebuilding": 1 << 3,
    "forgetting": 1 << 4,
    "beam": 1 << 5,
    "relaxation": 1 << 6,
    "pairs of blocks": 1 << 7,
    "the pass at every position": 1 << 8,
}
SWITCH_OFF_WORK = 20_000_000
WIDE_POOL, WIDE_BOARDS = {70: 6000, 128: 1000}, 15  # too large for the last two methods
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


def drawn_board(rng: random.Random) -> Case:
    """Stripes, rings or heaps, as a person might draw them, with a few cells changed."""
    height, width = rng.randint(12, 20), rng.randint(12, 20)
    cells = [(row, column) for row in range(height) for column in range(width)]
    depth = {(r, c): min(r, c, height - 1 - r, width - 1 - c) for r, c in cells}
    kind, period, axis = rng.randrange(3), rng.randint(2, 4), rng.randrange(2)
    phase = rng.randrange(period)
    if kind == 0:
        blocks = {cell for cell in cells if cell[axis] % period == phase}
    elif kind == 1:
        blocks = {cell for cell in cells if depth[cell] % period == phase}
    else:
        blocks = set()
        for top, left in rng.sample(cells, rng.randint(8, 22)):
            rows, columns = range(rng.randint(1, 4)), range(rng.randint(1, 4))
            blocks |= {(top + r, left + c) for r in rows for c in columns}
    noise = rng.uniform(0.02, 0.12)
    blocks ^= {cell for cell in cells if rng.random() < noise}
    goal = rng.choice([cell for cell in cells if depth[cell] == 0] if rng.randrange(2) else cells)
    start = rng.choice([cell for cell in cells if cell != goal])
    marks = {**dict.fromkeys(blocks, BLOCK), start: START, goal: GOAL}
    return Case(tuple("".join(marks.get((r, c), ICE) for c in range(width)) for r in range(height)))


def forked_board(forks: int) -> Case:
    """A staircase of forks, each with two ways of four throws, so that the routes double."""
    fork = [(0, 0), (1, 3), (7, 2), (9, 0), (8, 5), (5, 4), (6, 8)]
    marks = {(4 * i + r, 7 * i + c): BLOCK for i in range(forks) for r, c in fork}
    marks |= {(2, 0): START, (2 + 4 * forks, 7 * forks): GOAL}
    rows, columns = range(4 * forks + 6), range(7 * forks + 2)
    return Case(tuple("".join(marks.get((r, c), ICE) for c in columns) for r in rows))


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


def hardest(context: Context, pool: Sequence[Case], count: int) -> list[Case]:
    """Those that take the most work, or the first that take more than is allowed here. No clock has
    a say, so a seed fixes them."""
    driver = context.link(ROOT / "bench/switch_off.c")
    source = context.write("pool", input_file(pool))
    lines = context.run([driver, "solve", "0", str(SIFTING_WORK)], source).lines
    work = [min(int(line.split()[1]), SIFTING_WORK) for line in lines]
    order = sorted(range(len(pool)), key=work.__getitem__, reverse=True)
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


def switch_off(context: Context, rng: random.Random, hard: Sequence[Case]) -> None:
    wide: list[Case] = []
    for side, count in WIDE_POOL.items():
        for least, most in ((0.01, 0.06), (0.8, 0.95)):
            pool = [random_board(rng, side, least, most) for _ in range(count)]
            wide += hardest(context, pool, WIDE_BOARDS)
    tasks = [("solve", [*hard, *wide]), ("count", [forked_board(forks) for forks in (10, 40, 100)])]
    switch_off_table(context, "curling without each method", METHODS, tasks, SWITCH_OFF_WORK)


def run(context: Context) -> None:
    rng = random.Random(context.seed)
    rows = [
        measure(context, f"random {side}x{side}", [random_board(rng, side) for _ in range(count)])
        for side, count in RANDOM_BOARDS.items()
    ]
    deep = deep_boards(context, rng)
    rows.append(measure(context, "deep 20x20 and 32x32", deep))
    small = small_boards(context, rng)
    rows.append(
        measure(context, f"hard 9x9 to 14x14, in {SMALL_SECONDS:g} s", small, SMALL_SECONDS)
    )
    drawn = hardest(context, [drawn_board(rng) for _ in range(DRAWN_POOL)], DRAWN_BOARDS)
    rows.append(
        measure(context, f"drawn 12x12 to 20x20, in {SMALL_SECONDS:g} s", drawn, SMALL_SECONDS)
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
    switch_off(context, rng, [*deep, *small, *drawn])
