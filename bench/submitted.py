"""The programs of `export --format solution`, against `thinice solve` on one thread."""

from __future__ import annotations

import subprocess

from harness import Context, fail, print_table

HARD_BOARDS = 2000
COPIES = {"short.c": 1, "fast.c": 50}


def measure(context: Context, puzzle: str) -> list[list[str]]:
    folder, empty = context.scratch / puzzle, context.write("empty", "")
    context.run([context.thinice, "export", puzzle, "--format", "solution", "-o", folder], empty)
    words = f"gen {puzzle} --kind hard --count {HARD_BOARDS} --seed {context.seed}"
    *lines, terminator = context.run([context.thinice, *words.split()], empty).lines
    rows = []
    for name, copies in COPIES.items():
        program = folder / "program"
        subprocess.run(["cc", "-O2", "-std=c99", "-o", program, folder / name], check=True)
        source = context.write("hard.in", "\n".join([*lines * copies, terminator, ""]))
        theirs = context.best([program], source, 3)
        ours = context.best([context.thinice, "solve", "--jobs", "1"], source, 3)
        if theirs.lines != ours.lines or len(ours.lines) != HARD_BOARDS * copies:
            fail(f"{puzzle}'s {name} and solve disagree")
        each = theirs.cpu_seconds / len(ours.lines)
        ratio = theirs.cpu_seconds / ours.cpu_seconds
        size = (folder / name).stat().st_size
        rows.append(
            [f"{puzzle}, {name}", f"{size / 1000:.0f}", f"{each * 1e6:.2f}", f"{ratio:.1f}x"]
        )
    return rows


def run(context: Context) -> None:
    rows = measure(context, "bone") + measure(context, "curling")
    print_table("A file to submit", ["Program", "KB", "µs a case", "Of solve's time"], rows)
