"""Cases tried a second with a shape, against the shell loop that students write.

The loop runs a generator, both programs and `diff`. The programs are in C++, and the generator in
C++ or Python. Each side compiles what it runs, and is charged for that.
"""

from __future__ import annotations

import json
import os
from pathlib import Path

from harness import BASELINES, ROOT, Context, Run, fail, print_table

SHAPE = ROOT / "examples/warming/shape.txt"
RIGHT = BASELINES / "warming.cpp"

BUILD = """
cd "$1"
for source in "${@:2}"; do c++ -O2 -o "$(basename "$source" .cpp)" "$source" || exit 1; done
"""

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
    done = context.run(command, Path(os.devnull))
    if done.exit_code != 0:
        fail(f"{command[0]} failed: {done.errors}")
    return done


def time_loop(context: Context, cases: int, generator: Path) -> tuple[float, float]:
    """The wall and CPU seconds for so many cases. A tenth are run, and the rest reckoned."""
    is_script = generator.suffix == ".py"
    sources = [RIGHT, RIGHT] if is_script else [RIGHT, RIGHT, generator]
    command = ["python3", str(generator)] if is_script else [f"./{generator.stem}"]
    build = timed(context, "bash", "-c", BUILD, "build", context.scratch, *sources)
    loop = timed(context, "bash", "-c", LOOP, "loop", context.scratch, str(cases // 10), *command)
    return build.wall_seconds + 10 * loop.wall_seconds, build.cpu_seconds + 10 * loop.cpu_seconds


def run(context: Context) -> None:
    flags = ["--reference", str(RIGHT), "--shape", str(SHAPE), "--json"]
    ours = timed(context, context.thinice, "test", RIGHT, *flags)
    cases = json.loads(ours.lines[0])["cases_tried"]
    rows = [["thinice, with a shape", f"{cases / ours.wall_seconds:.0f}", "", ""]]
    for language, generator in [
        ("C++", BASELINES / "warming_generator.cpp"),
        ("Python", context.write("generator.py", PYTHON_GENERATOR)),
    ]:
        wall, cpu = time_loop(context, cases, generator)
        ratios = [f"{wall / ours.wall_seconds:.1f}", f"{cpu / ours.cpu_seconds:.1f}"]
        rows.append([f"The loop, with a generator in {language}", f"{cases / wall:.0f}", *ratios])
    header = ["Tester", "Cases a second", "Ours / it", "The same, by CPU time"]
    print_table(f"{cases} random cases of another problem, on a right program", header, rows)
