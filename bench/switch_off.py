"""What each of a solver's methods is worth: the same boards, with one method off at a time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from boards import Case, input_file
from harness import ROOT, Context, fail, print_table

# "solve" or "count", and the boards for it.
Task = tuple[str, Sequence[Case]]


def answers_without(
    context: Context, mask: int, tasks: Sequence[Task], work: int
) -> tuple[list[str], float]:
    """The answers, and the CPU time for them all."""
    driver = context.link(ROOT / "bench/switch_off.c")
    answers, seconds = [], 0.0
    for verb, cases in tasks:
        source = context.write("switched.in", input_file(cases))
        run = context.run([driver, verb, str(mask), str(work)], source)
        if run.exit_code != 0:
            fail(f"the solver failed with the mask {mask:#x}: {run.errors}")
        answers += [line.split()[0] for line in run.lines]
        seconds += run.cpu_seconds
    return answers, seconds


def switch_off_table(
    context: Context, title: str, methods: Mapping[str, int], tasks: Sequence[Task], work: int
) -> None:
    """`methods` has the bits of search->switched_off for each, and `work` limits each board."""
    usual, usual_seconds = answers_without(context, 0, tasks, work)
    rows = [["nothing", f"{len(usual) - usual.count('UNKNOWN')} of {len(usual)}", "", "1.0x"]]
    for name, mask in methods.items():
        answers, seconds = answers_without(context, mask, tasks, work)
        differences = [(a, b) for a, b in zip(usual, answers, strict=True) if a != b]
        if any("UNKNOWN" not in pair for pair in differences):
            fail(f"an answer changes without {name}: {differences}")
        lost = sum(answer == "UNKNOWN" for _, answer in differences)
        decided = len(answers) - answers.count("UNKNOWN")
        rows.append([name, str(decided), str(lost), f"{seconds / usual_seconds:.1f}x"])
    print_table(title, ["Without", "Decided", "Only it decides", "CPU time"], rows)
