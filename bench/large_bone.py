"""bone past the judges' limits, with plain SAT beside it.

Every YES has its route replayed here. A NO must agree with what the workload is built to give,
and with plain SAT wherever that decides.
"""

from __future__ import annotations

import json
import random
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from boards import BONE_CELLS, Case, input_file, random_rows
from harness import Context, fail, print_table, quickest

TIME_LIMIT = 10
SAT_TIME_LIMIT = 1
SAT_SAMPLE = 6  # cases of each workload, since most of them use up the time limit
SAT_MOST_SIDE = 64
STEP = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

# OEIS A007764: the routes between opposite corners of an open board, from 2x2 on.
CORNER_ROUTES = [
    2,
    12,
    184,
    8512,
    1262816,
    575780564,
    789360053252,
    3266598486981642,
    41044208702632496804,
    1568758030464750013214100,
    182413291514248049241470885236,
    64528039343270018963357185158482118,
    69450664761521361664274701548907358996488,
    227449714676812739631826459327989863387613323440,
]
# On 13x13. A plain sweep that hashes every state gives the same.
ROUTES_OF_120 = "2860182813816104880523131514352092"
# On 16x16. The sweep gives the same without its bound on the steps left.
ROUTES_NEAR_SHORTEST = {32: 3592795500, 38: 3868075610144}

Rows = tuple[str, ...]


@dataclass(frozen=True)
class Question:
    case: Case
    expected: str | None  # None where only a route can tell


def wins(case: Case, route: str) -> bool:
    cells = {(r, c): cell for r, row in enumerate(case.rows) for c, cell in enumerate(row)}
    at = next(place for place, cell in cells.items() if cell == "S")
    for letter in route:
        if cells.pop(at, "X") not in "S.":
            return False
        at = (at[0] + STEP[letter][0], at[1] + STEP[letter][1])
    return cells.get(at) == "D" and len(route) == case.steps


def with_corner_ends(grid: list[list[str]]) -> Rows:
    grid[0][0], grid[-1][-1] = "S", "D"
    return tuple("".join(row) for row in grid)


def open_rows(side: int) -> Rows:
    return with_corner_ends([["."] * side for _ in range(side)])


def lattice_rows(rng: random.Random, side: int, extra_share: float) -> Rows:
    """A depth-first maze, with a share of its remaining passages opened too. The side is odd."""
    grid = [["X"] * side for _ in range(side)]
    stack = [(0, 0, 0, 0)]
    while stack:
        row, column, down, right = stack.pop()
        if 0 <= row < side and 0 <= column < side and grid[row][column] == "X":
            grid[row][column] = grid[row - down][column - right] = "."
            for down, right in rng.sample(list(STEP.values()), len(STEP)):
                stack.append((row + 2 * down, column + 2 * right, down, right))
    for row in range(side):
        for column in range(1 - row % 2, side, 2):
            if rng.random() < extra_share:
                grid[row][column] = "."
    return with_corner_ends(grid)


class Workloads:
    """Makes the questions. Where T depends on a board's bounds, it asks the program for them."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.rng = random.Random(context.seed)

    def ask(self, case: Case, *words: str) -> str:
        source = self.context.write("probe.in", input_file([case]))
        return self.context.run([self.context.thinice, *words], source).lines[0]

    def result(self, rows: Rows, steps: int, seconds: float) -> dict[str, Any]:
        line = self.ask(Case(rows, steps), "solve", "--json", "--time-limit", str(seconds))
        result: dict[str, Any] = json.loads(line)
        return result

    def bound(self, rows: Rows, seconds: float) -> int:
        """The greatest T that is not refuted in that time."""
        steps = len(rows) * len(rows[0])
        while (result := self.result(rows, steps, seconds))["status"] == "impossible":
            steps = min(result["upper"], steps - 1)
        return steps

    def board(self, height: int, width: int, wall_percent: int) -> Rows:
        """One whose door can be reached by a route over a good part of it."""
        while True:
            walls = height * width * wall_percent // 100
            rows = random_rows(self.rng, height, width, walls, BONE_CELLS)
            if self.result(rows, 0, TIME_LIMIT).get("upper", 0) > height * width // 4:
                return rows

    def lengths(self, rows: Rows) -> list[int]:
        return [int(word) for word in self.ask(Case(rows, 0), "lengths").split()]

    def near_longest(self, sizes: list[tuple[int, int]], copies: int) -> list[Question]:
        questions = []
        for height, width in sizes:
            for wall_percent in [10, 20, 30] * copies:
                rows = self.board(height, width, wall_percent)
                steps = self.bound(rows, TIME_LIMIT)
                questions += [
                    Question(Case(rows, steps), None),
                    Question(Case(rows, steps + 2), "NO"),
                ]
        return questions

    def at_first_bound(self, sides: list[int]) -> list[Question]:
        """T is the greatest that is not refuted at once, so about half of these are NO."""
        boards = [self.board(side, side, walls) for side in sides for walls in (5, 10, 15, 20)]
        return [Question(Case(rows, self.bound(rows, len(rows) / 1000)), None) for rows in boards]

    def gaps(self, count: int) -> list[Question]:
        questions: list[Question] = []
        while len(questions) < count:
            rows = self.board(7, 40, 30)
            lengths = self.lengths(rows)
            missing = sorted(set(range(lengths[0], lengths[-1], 2)) - set(lengths))
            if missing:
                after = min(steps for steps in lengths if steps > missing[-1])
                questions += [
                    Question(Case(rows, missing[-1]), "NO"),
                    Question(Case(rows, after), "YES"),
                ]
        return questions

    def lattices(self) -> list[Question]:
        """Between the corners of a lattice, every length is a multiple of 4."""
        questions = []
        for side in [21, 33, 65, 129]:
            for extra_share in [0.2, 0.5, 1.0]:
                rows = lattice_rows(self.rng, side, extra_share)
                steps = side * side // 12 * 4
                questions += [
                    Question(Case(rows, steps), None),
                    Question(Case(rows, steps + 2), "NO"),
                ]
        return questions

    def share_of_bound(self, side: int, walls: list[int], shares: list[int]) -> list[Question]:
        questions = []
        for wall_percent in walls:
            rows = self.board(side, side, wall_percent)
            bound = self.bound(rows, side / 256)
            for percent in shares:
                steps = bound - bound * (100 - percent) // 200 * 2
                questions.append(Question(Case(rows, steps), None))
        return questions


def solve(context: Context, question: Question) -> tuple[str, float]:
    source = context.write("case.in", input_file([question.case]))
    command = ["solve", "--jobs", "1", "--route", "--time-limit", str(TIME_LIMIT)]
    run = context.run([context.thinice, *command], source)
    answer, _, route = "".join(run.lines).partition(" ")
    allowed = [question.expected] if question.expected else ["YES", "NO"]
    if answer not in [*allowed, "UNKNOWN"] or (answer == "YES" and not wins(question.case, route)):
        fail(f"bone: wrong answer {answer!r} to\n{question.case}{run.errors}")
    return answer, run.cpu_seconds


def sat_columns(
    context: Context, sat: Path | None, cases: list[Case], results: list[tuple[str, float]]
) -> list[str]:
    """The cases that plain SAT decides, and how many times longer than we do it takes over all."""
    if sat is None or max(len(case.rows) for case in cases) > SAT_MOST_SIDE:
        return ["-", "-"]
    sample = sorted(random.Random(context.seed).sample(range(len(cases)), SAT_SAMPLE))
    source = context.write("sample.in", input_file(cases[i] for i in sample))
    run = context.run([sat, str(SAT_TIME_LIMIT)], source)
    for i, answer in zip(sample, run.lines, strict=True):
        if {answer, results[i][0]} == {"YES", "NO"}:
            fail(f"bone: plain SAT answers {answer} to\n{cases[i]}")
    decided = len(sample) - run.lines.count("UNKNOWN")
    ratio = run.cpu_seconds / sum(results[i][1] for i in sample)
    return [f"{decided} of {len(sample)}", f"{'' if decided == len(sample) else '> '}{ratio:.0f}x"]


def measure(context: Context, sat: Path | None, name: str, questions: list[Question]) -> list[str]:
    results = [solve(context, question) for question in questions]
    times = [seconds for _, seconds in results]
    decided = [seconds for answer, seconds in results if answer != "UNKNOWN"]
    return [
        name,
        str(len(questions)),
        str(sum(seconds <= 1 for seconds in decided)),
        str(len(decided)),
        f"{statistics.median(times) * 1000:.1f} ms",
        f"{max(times) * 1000:.1f} ms",
        *sat_columns(context, sat, [question.case for question in questions], results),
    ]


def build_sat(context: Context) -> Path | None:
    try:
        return context.build("sat_bone.c", "-lcadical", "-lstdc++", "-lm")
    except subprocess.CalledProcessError:
        print("\nCaDiCaL is not installed, so plain SAT is left out.")
        return None


def run_solving(context: Context) -> None:
    make = Workloads(context)
    sat = build_sat(context)
    lattices = make.lattices()
    workloads = {
        "longest and 2 more, 12x12 and 10x48": make.near_longest([(12, 12), (10, 48)], 2),
        "longest and 2 more, 24x24 and 32x32": make.near_longest([(24, 24), (32, 32)], 3),
        "longest and 2 more, 48x48": make.near_longest([(48, 48)], 2),
        "at the bound, 64x64 to 128x128": make.at_first_bound([64, 80, 96, 128]),
        "gaps, 7x40": make.gaps(20),
        "lattice mazes, 21x21 and 33x33": lattices[:12],
        "lattice mazes, 65x65 and 129x129": lattices[12:],
        "64x64, 50-95% of the bound": make.share_of_bound(64, [0, 10, 20, 30] * 2, [50, 80, 95]),
        "256x256, 90% of the bound": make.share_of_bound(256, [0, 10, 20, 30], [90]),
    }
    print_table(
        "bone on large boards: CPU time for each case, as a process of its own",
        ["workload", "cases", "in 1 s", f"in {TIME_LIMIT} s", "median", "worst"]
        + [f"plain SAT in {SAT_TIME_LIMIT} s", "its time / ours"],
        [measure(context, sat, name, questions) for name, questions in workloads.items()],
    )


def timed_row(
    context: Context, name: str, words: list[str], cases: list[Case], expected: list[str]
) -> list[str]:
    source = context.write("cases.in", input_file(cases))
    alone, shared = ([str(context.thinice), *words, "--jobs", jobs] for jobs in "12")
    runs = [[context.run(command, source) for _ in range(3)] for command in (alone, shared)]
    if any(run.lines != expected for run in runs[0] + runs[1]):
        fail(f"bone: {name}: expected {expected}, got {runs[0][0].lines} and {runs[1][0].lines}")
    one, two = (min(run.wall_seconds for run in three) for three in runs)
    return [
        name,
        f"{quickest(runs[0]).cpu_seconds * 1000:.1f} ms",
        f"{context.peak_mebibytes(alone, source):.0f}",
        f"{one / two:.2f}x",
    ]


def run_counting(context: Context) -> None:
    corners = [Case(open_rows(side), 0) for side in range(2, 16)]
    counts = [str(count) for count in CORNER_ROUTES]
    rows = [
        timed_row(context, name, ["count", "--all-lengths"], corners[part], counts[part])
        for name, part in [
            ("count --all-lengths, open 2x2 to 14x14", slice(-1)),
            ("count --all-lengths, open 15x15", slice(-1, None)),
        ]
    ]
    name = "count, open 13x13, T = 120"
    rows.append(timed_row(context, name, ["count"], [Case(open_rows(13), 120)], [ROUTES_OF_120]))
    for steps, count in ROUTES_NEAR_SHORTEST.items():
        name, case = f"count, open 16x16, T = {steps}", Case(open_rows(16), steps)
        rows.append(timed_row(context, name, ["count"], [case], [str(count)]))
    for side in [12, 64]:  # the ends are of one colour, so the longest route misses one cell
        lengths = " ".join(map(str, range(2 * side - 2, side * side - 1, 2)))
        name = f"lengths, open {side}x{side}"
        rows.append(timed_row(context, name, ["lengths"], [Case(open_rows(side), 0)], [lengths]))
    header = ["workload", "CPU time", "peak MiB", "two threads"]
    print_table("bone: counts and lengths, corner to corner", header, rows)


def run(context: Context) -> None:
    run_solving(context)
    run_counting(context)
