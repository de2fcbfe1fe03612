"""Times `thinice grade` on a class of 40 C++ submissions, and checks each verdict."""

from __future__ import annotations

import csv
import os
import shutil
from pathlib import Path

from harness import Context, fail, print_table

RIGHT = Path(__file__).resolve().parents[1] / "tests" / "programs" / "bone_marks.cpp"
TARGET_SECONDS = 180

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


def lay_out_class(folder: Path) -> dict[str, str]:
    """Each student's verdict. Every other one includes bits/stdc++.h, which is slow to compile."""
    verdicts: dict[str, str] = {}
    for count, verdict, old, new in KINDS:
        if old not in RIGHT.read_text():
            fail(f"{RIGHT.name} no longer holds {old!r}")
        for _ in range(count):
            name = f"student{len(verdicts) * 7 % 40:02}"
            text = f"// {name}\n" + RIGHT.read_text().replace(old, new, 1)
            if len(verdicts) % 2:
                text = text.replace("<iostream>", "<bits/stdc++.h>")
            (folder / name).mkdir(parents=True)
            (folder / name / "main.cpp").write_text(text)
            verdicts[name] = verdict
    return verdicts


def run(context: Context) -> None:
    if not shutil.which("bwrap"):
        print("\nGrading is not measured, as bubblewrap is not installed.")
        return
    folder, out = context.scratch / "class", context.scratch / "marks"
    expected = lay_out_class(folder)
    command: list[str | Path] = [context.thinice, "grade", "bone", folder, "-o", out]
    graded = context.run([*command, "--seed", str(context.seed)], Path(os.devnull))
    if graded.exit_code != 0:
        fail(f"grade exited with {graded.exit_code}: {graded.errors}")
    with open(out / "marks.csv", encoding="utf-8-sig", newline="") as marks:
        verdicts = {row["student"]: row["verdict"] for row in csv.DictReader(marks)}
    if verdicts != expected:
        fail(f"grade gave wrong verdicts: {sorted(verdicts.items() - expected.items())}")
    right = sum(verdict == "AC" for verdict in verdicts.values())
    figures = [len(verdicts), right, len(os.sched_getaffinity(0))]
    seconds = [graded.wall_seconds, graded.cpu_seconds, TARGET_SECONDS]
    print_table(
        "Grading a class of C++ submissions to bone, in the sandbox",
        ["Submissions", "Right", "Cores", "Wall s", "CPU s", "Target wall s"],
        [[*map(str, figures), *(f"{value:.0f}" for value in seconds)]],
    )
