"""The switch-off table for bone, on boards of every kind that one of its methods is meant for."""

from __future__ import annotations

from boards import Case
from harness import Context
from large_bone import Rows, Workloads, lattice_rows
from switch_off import switch_off_table

WORK = 10_000_000
# The bits of enum bone_engine, in src/bone/maze/engines.h.
SAT, CUTTING_LOOPS = 1 << 23, 1 << 29
METHODS = {
    "bounds: colours, residues and distance": 1 << 16 | 1 << 17 | 1 << 18,
    "splitting by the ends' exits": 1 << 28,
    "steering": 1 << 19,
    "pockets and the factor": 1 << 20 | 1 << 21,
    "joining loops": 1 << 22,
    "SAT": SAT,
    "cutting loops": CUTTING_LOOPS,
    "SAT and cutting loops": SAT | CUTTING_LOOPS,
    "the frontier": 1 << 24,
    "depth-first search": 1 << 25,
}


def lattice_with_any_ends(make: Workloads, side: int, extra_share: float) -> Rows:
    cells = list("".join(lattice_rows(make.rng, side, extra_share)))
    cells[0] = cells[-1] = "."
    start, door = make.rng.sample([i for i, cell in enumerate(cells) if cell == "."], 2)
    cells[start], cells[door] = "S", "D"
    return tuple("".join(cells[at : at + side]) for at in range(0, side * side, side))


def run(context: Context) -> None:
    make = Workloads(context)
    questions = make.near_longest([(24, 24), (32, 32), (40, 40)], 2) + make.gaps(10)
    questions += make.share_of_bound(256, [10, 30], [50, 90])
    solved = [question.case for question in questions]
    for side, extra_share in [(21, 0.7), (33, 0.4), (33, 1.0), (49, 0.15), (49, 0.7)]:
        rows = lattice_with_any_ends(make, side, extra_share)
        bound = make.bound(rows, 0.05)
        solved += [Case(rows, bound - less) for less in (2, 6, 20, 22)]
    counted = []
    for wall_percent in [25, 30, 35] * 3:
        rows = make.board(40, 40, wall_percent)
        shortest = make.result(rows, 0, 1)["lower"]
        counted += [Case(rows, shortest + more) for more in (2, 6)]
    title = f"bone's methods, with {WORK:,} units of work for each board"
    switch_off_table(context, title, METHODS, [("solve", solved), ("count", counted)], WORK)
