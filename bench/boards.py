"""Cases as text, for the benchmark's workloads."""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import dataclass

BONE_CELLS = ".XSD"
CURLING_CELLS = "0123"


@dataclass(frozen=True)
class Case:
    """A string for each row. `steps` is bone's T; curling has none."""

    rows: tuple[str, ...]
    steps: int | None = None

    def __str__(self) -> str:
        height, width = len(self.rows), len(self.rows[0])
        if self.steps is None:
            lines = [f"{width} {height}", *(" ".join(row) for row in self.rows)]
        else:
            lines = [f"{height} {width} {self.steps}", *self.rows]
        return "\n".join(lines) + "\n"


def input_file(cases: Iterable[Case], copies: int = 1) -> str:
    listed = list(cases)
    terminator = "0 0\n" if listed[0].steps is None else "0 0 0\n"
    return "".join(map(str, listed)) * copies + terminator


def random_rows(
    rng: random.Random, height: int, width: int, walls: int, letters: str
) -> tuple[str, ...]:
    """`letters` are the floor, a wall, the start and the goal."""
    floor, wall, start, goal = list(letters)
    walls = min(walls, height * width - 2)
    cells = list(start + goal + wall * walls + floor * (height * width - 2 - walls))
    rng.shuffle(cells)
    text = "".join(cells)
    return tuple(text[at : at + width] for at in range(0, len(text), width))


def symmetries(case: Case) -> list[Case]:
    """The four rotations, and their mirror images."""
    rows, found = case.rows, []
    for _ in range(4):
        found += [Case(rows, case.steps), Case(rows[::-1], case.steps)]
        rows = tuple("".join(column) for column in zip(*rows[::-1], strict=True))
    return found
