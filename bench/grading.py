"""Times `thinice grade` on a class of 40 C++ submissions, and checks each verdict.

The yardstick is the script that a teacher would write. It compiles each program and runs each test,
with no sandbox and no diagnosis. Both must pass the same number of tests for each student.
"""

from __future__ import annotations

import csv
import os
import resource
import shutil
import subprocess
import zipfile
from pathlib import Path

from harness import Context, fail, print_table

RIGHT = Path(__file__).resolve().parents[1] / "tests" / "programs" / "bone_marks.cpp"

# How many students hand in each edit of a right solution, and the verdict that it earns.
KINDS = [
    (18, "AC", "", ""),
    (4, "WA", "return clock == deadline;", "return clock <= deadline;"),
    (3, "WA", "    used[y][x] = false;\n", ""),
    (2, "WA", '"YES" : "NO"', '"Yes" : "No"'),
    (2, "WA", "cin >> height >> width", "cin >> width >> height"),
    (2, "WA", "x > width", "x >= width"),
    (1, "WA", "cout << (", 'cout << "Answer: " << ('),
    (4, "TLE", "colours % 2 == 0 && ", ""),
    (1, "TLE", "cin >> height >> width >> deadline && height) {", "true) { continue;"),
    (1, "RE", "int start_y = 0,", "cell[1 << 28][0] = 0; int start_y = 0,"),
    (2, "CE", "return found;", "return found"),
]


def make_class() -> dict[str, tuple[str, str]]:
    """Each student's verdict and source. Half include bits/stdc++.h, which is slow to compile."""
    students: dict[str, tuple[str, str]] = {}
    for count, verdict, old, new in KINDS:
        if old not in RIGHT.read_text():
            fail(f"{RIGHT.name} no longer holds {old!r}")
        for _ in range(count):
            name = f"student_{len(students) * 7 % 40 + 100}"
            text = f"// {name}\n" + RIGHT.read_text().replace(old, new, 1)
            if len(students) % 2:
                text = text.replace("<iostream>", "<bits/stdc++.h>")
            students[name] = verdict, text
    return students


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def passed_by_script(context: Context, text: str, tests: list[Path]) -> int:
    source, program = context.write("main.cpp", text), context.scratch / "main"
    compiler = ["g++", "-O2", "-w", "-o", str(program), str(source)]
    if subprocess.run(compiler, capture_output=True, check=False).returncode != 0:
        return 0
    runs = [context.run(["sh", "-c", f'ulimit -t 1; exec "{program}"'], test) for test in tests]
    answers = [test.with_suffix(".out").read_text().splitlines() for test in tests]
    pairs = zip(runs, answers, strict=True)
    return sum(run.exit_code == 0 and run.lines == lines for run, lines in pairs)


def run(context: Context) -> None:
    if not shutil.which("bwrap"):
        print("\nGrading is not measured, as bubblewrap is not installed.")
        return
    download, out, tests = (context.scratch / name for name in ("class.zip", "marks", "tests"))
    students, seed = make_class(), ["--seed", str(context.seed)]
    with zipfile.ZipFile(download, "w") as archive:  # with Canvas's names
        for number, (name, (_, text)) in enumerate(sorted(students.items()), 9000):
            archive.writestr(f"{name}_{number}_main.cpp", text)
    nothing = Path(os.devnull)
    graded = context.run([context.thinice, "grade", "bone", download, "-o", out, *seed], nothing)
    if graded.exit_code != 0:
        fail(f"grade exited with {graded.exit_code}: {graded.errors}")
    with open(out / "marks.csv", encoding="utf-8-sig", newline="") as marks:
        rows = {row["student"]: row for row in csv.DictReader(marks)}

    context.run([context.thinice, "export", "bone", "--format", "oj", "-o", tests, *seed], nothing)
    began = children_seconds()
    for name, (verdict, text) in students.items():
        passed = passed_by_script(context, text, sorted(tests.glob("*.in")))
        if (rows[name]["verdict"], rows[name]["passed"]) != (verdict, str(passed)):
            fail(f"expected {verdict} with {passed} tests passed, but grade gave {rows[name]}")
    script_seconds = children_seconds() - began

    right = sum(verdict == "AC" for verdict, _ in students.values())
    figures = [len(students), right, len(os.sched_getaffinity(0))]
    seconds = [graded.wall_seconds, graded.cpu_seconds, script_seconds]
    ratio = f"{graded.cpu_seconds / script_seconds:.2f}"
    print_table(
        "Grading a class of C++ submissions to bone, in the sandbox",
        ["Submissions", "Right", "Cores", "Wall s", "CPU s", "Script's CPU s", "Ours / script"],
        [[*map(str, figures), *(f"{value:.0f}" for value in seconds), ratio]],
    )
