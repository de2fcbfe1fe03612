"""Cases tried a second with a shape, against the shell loop that students write.

The loop runs a generator, both programs and `diff`. Everything is built beforehand, so neither side
is charged for a compiler. The generator is in C, which is the quickest, or in Python.
"""

from __future__ import annotations

import json
import os
import subprocess
from pathlib import Path

from harness import ROOT, Context, Run, fail, print_table

PROBLEM = ROOT / "examples/warming"
RUNS = 3

LOOP = """
cd "$1"
for seed in $(seq "$2"); do
    "${@:3}" "$seed" > loop.in
    ./warming < loop.in > loop.ans
    ./warming < loop.in > loop.out
    diff loop.ans loop.out || exit 1
done
"""

PYTHON_GENERATOR = """
import random, sys
random.seed(sys.argv[1])
days = random.randint(1, random.choice([10, 10, 10, 10, 1000]))
print(days)
print(*(random.randint(-50, 50) for _ in range(days)))
"""


def timed(context: Context, *command: str | Path) -> Run:
    runs = [context.run(command, Path(os.devnull)) for _ in range(RUNS)]
    if any(run.exit_code != 0 for run in runs):
        fail(f"{command[0]} failed: {runs[0].errors}")
    return min(runs, key=lambda run: run.wall_seconds)


def run(context: Context) -> None:
    program = context.scratch / "warming"
    subprocess.run(["cc", "-O2", "-w", "-o", program, PROBLEM / "accepted.c"], check=True)
    flags = ["--reference", str(program), "--shape", str(PROBLEM / "shape.txt"), "--json"]
    ours = timed(context, context.thinice, "test", program, *flags)
    tried = json.loads(ours.lines[0])["cases_tried"]
    rows = [["thinice, with a shape", f"{tried / ours.wall_seconds:.0f}", "", ""]]
    generators: list[tuple[str, int, list[str | Path]]] = [
        ("C", 1000, [context.build("warming_generator.c")]),
        ("Python", 100, ["python3", context.write("generator.py", PYTHON_GENERATOR)]),
    ]
    for language, cases, generator in generators:
        loop = timed(context, "bash", "-c", LOOP, "loop", context.scratch, str(cases), *generator)
        rows.append(
            [
                f"The loop, with a generator in {language}",
                f"{cases / loop.wall_seconds:.0f}",
                f"{tried / ours.wall_seconds / (cases / loop.wall_seconds):.1f}",
                f"{tried / ours.cpu_seconds / (cases / loop.cpu_seconds):.1f}",
            ]
        )
    header = ["Tester", "Cases a second", "Ours / it", "The same, by CPU time"]
    print_table("Random cases of another problem, on a right program", header, rows)
