"""Every feature through every interface: the command, the library and the page's module.

The library and the page must solve as many boards as `solve` does, whichever feature they use.
"""

from __future__ import annotations

import random
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from boards import BONE_CELLS, CURLING_CELLS, Case, input_file, random_rows
from harness import Context, fail, print_table

HERE = Path(__file__).resolve().parent
MANY_THROWS = 1000
COMMANDS = {"solve": ["solve", "--route"], "hint": None}  # any other has the feature's name
NOT_IN_THE_PAGE = ["count", "lengths"]


@dataclass(frozen=True)
class Boards:
    """Random boards, with the start and the goal anywhere. Bone's T is a share of the floor."""

    puzzle: str
    side: int
    wall_percent: int
    count: int

    def __str__(self) -> str:
        return f"{self.puzzle} {self.side}x{self.side}, {self.wall_percent}% walls"

    def case(self, rng: random.Random) -> Case:
        walls = self.side**2 * self.wall_percent // 100
        if self.puzzle == "curling":
            return Case(random_rows(rng, self.side, self.side, walls, CURLING_CELLS))
        rows = random_rows(rng, self.side, self.side, walls, BONE_CELLS)
        ends = [r + row.index(end) for r, row in enumerate(rows) for end in "SD" if end in row]
        steps = int((self.side**2 - walls) * rng.uniform(0.3, 0.9))
        return Case(rows, steps + (steps + sum(ends)) % 2)


SMALL = [Boards("bone", 6, 15, 5000), Boards("curling", 20, 25, 2000)]
LARGE = [Boards("bone", 100, 10, 10), Boards("curling", 100, 25, 30)]
WORKLOADS = {
    "solve": SMALL + LARGE,
    "show": SMALL + LARGE,
    "hint": SMALL + LARGE,
    "count": [*SMALL, Boards("bone", 12, 10, 10), LARGE[1]],
    "lengths": [SMALL[0], Boards("bone", 32, 10, 10)],
    "rate": [
        Boards("bone", 6, 15, 100),
        Boards("curling", 20, 25, 50),
        Boards("bone", 12, 20, 3),
        Boards("curling", 50, 25, 3),
    ],
}
# The puzzle, the side, the moves and the number of unique levels.
LEVELS = [("bone", 6, 20, 100), ("curling", 8, 7, 100), ("bone", 16, 90, 5), ("curling", 30, 18, 5)]


def build_page_module(context: Context) -> Path | None:
    if not all(map(shutil.which, ["clang", "wasm-ld", "node"])):
        print("\nThe page needs clang, wasm-ld and node, so it is left out.")
        return None
    folder = context.thinice.parent / "web/wasm"
    for words in (["-S", f"{HERE.parent}/web", "-B", str(folder)], ["--build", str(folder)]):
        subprocess.run(["cmake", *words], check=True, stdout=subprocess.DEVNULL)
    return folder / "thinice.wasm"


def shown(seconds: float) -> str:
    return f"{seconds * 1e3:.1f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.1f} µs"


class Interfaces:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.library = context.link(HERE / "features.c")
        self.module = build_page_module(context)

    def command(self, words: list[str], source: Path) -> float:
        run = self.context.run([self.context.thinice, *words], source)
        if run.exit_code != 0:
            fail(f"thinice {' '.join(words)} exited with {run.exit_code}: {run.errors}")
        return run.cpu_seconds

    def drivers(self, words: list[str], source: Path, solved: int | None) -> list[float | None]:
        """The seconds in the library and in the page."""
        in_page = self.module and words[0] not in NOT_IN_THE_PAGE
        page = ["node", HERE / "features.mjs", self.module] if in_page else None
        times: list[float | None] = []
        for driver in ([self.library], page):
            run = self.context.run([*driver, *words], source) if driver else None
            if run and (run.exit_code != 0 or solved not in (None, int(run.lines[1]))):
                fail(f"{words}: expected {solved} solved, got {run.lines} {run.errors}")
            times.append(float(run.lines[0]) if run else None)
        return times

    def time_boards(self, feature: str, boards: Boards) -> list[float | None]:
        rng = random.Random(self.context.seed)
        source = self.context.write(
            "boards.in", input_file(boards.case(rng) for _ in range(boards.count))
        )
        throws = str(MANY_THROWS if boards.side > 20 else 10)
        flags = ["--jobs", "1", "--max-throws", throws]
        answers = self.context.run([self.context.thinice, "solve", *flags], source).lines
        solved = sum(answer not in ("NO", "-1") for answer in answers)
        words = COMMANDS.get(feature, [feature])
        return [
            self.command([*words, *flags], source) if words else None,
            *self.drivers([feature, throws], source, None if feature == "lengths" else solved),
        ]

    def time_levels(self, puzzle: str, side: int, moves: int, count: int) -> list[float | None]:
        source, seed = self.context.write("empty", ""), self.context.seed
        flags = f"--size {side}x{side} --moves {moves} --unique --count {count} --seed {seed}"
        numbers = [1 if puzzle == "bone" else 2, side, moves, count, seed]
        return [
            self.command(["gen", puzzle, *flags.split()], source),
            *self.drivers(["gen", *map(str, numbers)], source, count),
        ]


def row(feature: str, name: str, count: int, times: list[float | None]) -> list[str]:
    return [feature, name, str(count), *("-" if t is None else shown(t / count) for t in times)]


def run(context: Context) -> None:
    interfaces = Interfaces(context)
    rows = [
        row(feature, str(boards), boards.count, interfaces.time_boards(feature, boards))
        for feature, workloads in WORKLOADS.items()
        for boards in workloads
    ]
    for puzzle, side, moves, count in LEVELS:
        times = interfaces.time_levels(puzzle, side, moves, count)
        rows.append(row("gen", f"{puzzle} {side}x{side}, {moves} moves, unique", count, times))
    header = ["Feature", "Boards", "How many", "Command", "Library", "Page"]
    print_table("Every feature: mean CPU time for a board", header, rows)
