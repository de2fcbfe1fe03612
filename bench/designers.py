"""What a designer or a game waits for: ratings, packs, improved levels and hints."""

from __future__ import annotations

import ctypes
import json
import random
import re
import statistics
import time

from harness import Context, Run, fail, print_table

THINICE_SOLVED, THINICE_IMPOSSIBLE = 3, 4


def thinice(context: Context, words: str, text: str = "") -> Run:
    run = context.run([context.thinice, *words.split()], context.write("input", text))
    if run.exit_code != 0:
        fail(f"thinice {words} exited with {run.exit_code}: {run.errors}")
    return run


def generate(context: Context, words: str, text: str = "") -> Run:
    return thinice(context, f"gen {words} --seed {context.seed}", text)


def text_of(run: Run) -> str:
    return "\n".join(run.lines) + "\n"


def cases_of(run: Run) -> list[str]:
    lines, cases = run.lines[:-1], []
    while lines:
        header = lines[0].split()
        end = 1 + int(header[0] if len(header) == 3 else header[1])
        cases.append("\n".join(lines[:end]) + "\n")
        lines = lines[end:]
    return cases


def measure_ratings(context: Context) -> None:
    rows = []
    for words in [
        "bone --moves 30 --unique",
        "bone --moves 40",
        "bone --moves 56",
        "bone --kind hard",
        "curling --moves 10 --unique",
        "curling --kind hard",
    ]:
        levels = cases_of(generate(context, f"{words} --size 8x8 --count 10"))
        runs = [thinice(context, "rate --json", level) for level in levels]
        ratings = [json.loads(run.lines[0]) for run in runs]
        exact = sum(not (r["estimates"] or r["at_least"] or r["unknown"]) for r in ratings)
        times = [1000 * run.cpu_seconds for run in runs]
        rows.append([words, f"{statistics.median(times):.0f}", f"{max(times):.0f}", str(exact)])
    print_table("rate, ten 8x8 levels", ["gen", "median ms", "worst ms", "wholly exact"], rows)


def measure_packs(context: Context) -> None:
    rows = []
    for words in ["bone --moves 10-40", "curling --moves 3-10", "curling --moves 5-15"]:
        made = generate(context, f"{words} --size 8x8 --unique --count 10")
        rated = thinice(context, "rate --json --max-throws none", text_of(made))
        ratings = [json.loads(line) for line in rated.lines]
        bits = [rating["difficulty"] for rating in ratings]
        if bits != sorted(set(bits)) or {rating["solutions"] for rating in ratings} != {"1"}:
            fail(f"the pack of {words} does not climb, or is not unique")
        rows.append([words, f"{made.cpu_seconds:.2f}", f"{bits[0]:.1f} to {bits[-1]:.1f}"])
    print_table("Packs of ten unique 8x8 levels", ["gen", "seconds", "difficulty, bits"], rows)


def measure_improvements(context: Context) -> None:
    rows = []
    for drawn, wanted in [
        ("bone --moves 15", "bone"),
        ("bone --moves 25", "bone"),
        ("curling", "curling --moves 7"),
    ]:
        levels = text_of(generate(context, f"{drawn} --size 6x6 --count 20"))
        made = generate(context, f"{wanted} --unique --from -", levels)
        if thinice(context, "count", text_of(made)).lines != ["1"] * 20:
            fail(f"a level of {drawn} was not made unique")
        changes = [int(count) for count in re.findall(r"changed (\d+)", made.errors)]
        figures = [f"{statistics.median(changes):g}", str(max(changes)), f"{made.cpu_seconds:.2f}"]
        rows.append([drawn, wanted, *figures])
    header = ["drawn by gen", "made unique by gen", "median cells", "most cells", "seconds"]
    print_table("gen --from, twenty 6x6 levels", header, rows)


def time_hints(library: ctypes.CDLL, case: str, chance: random.Random) -> list[float]:
    """Asks at every move of a game that follows the hint, or half the time moves at random."""
    solver = ctypes.c_void_p(library.thinice_solver_new())
    board = ctypes.c_void_p(library.thinice_board_new())
    library.thinice_board_parse(board, case.encode(), 0, None, ctypes.c_size_t(0))
    letter, undo, verdict = ctypes.c_char(), ctypes.c_size_t(), ctypes.c_int()
    played, times = b"", []
    for _ in range(30):
        began = time.thread_time()
        status = library.thinice_hint(
            solver, board, played, ctypes.byref(letter), ctypes.byref(undo)
        )
        times.append(time.thread_time() - began)
        if status not in (THINICE_SOLVED, THINICE_IMPOSSIBLE):
            fail(f"a hint gave status {status}")
        move = letter.value if chance.random() < 0.5 else bytes([chance.choice(b"UDLR")])
        library.thinice_replay(board, played + move, ctypes.byref(verdict), None, None)
        if status == THINICE_IMPOSSIBLE or verdict.value == 0:
            break
        played += move if verdict.value == 1 else b""
    library.thinice_board_free(board)
    library.thinice_solver_free(solver)
    return times


def measure_hints(context: Context) -> None:
    library = ctypes.CDLL(str(context.thinice.parent / "libthinice.so"))
    library.thinice_solver_new.restype = library.thinice_board_new.restype = ctypes.c_void_p
    chance = random.Random(context.seed)
    rows = []
    for words in [
        "bone --size 6x6 --moves 29",
        "bone --kind hard",
        "curling --size 20x20 --moves 10 --unique",
        "curling --kind hard",
    ]:
        cases = cases_of(generate(context, f"{words} --count 200"))
        times = sorted(1e6 * t for case in cases for t in time_hints(library, case, chance))
        figures = [statistics.median(times), times[len(times) * 99 // 100], times[-1]]
        rows.append([words, str(len(times)), *(f"{figure:.0f}" for figure in figures)])
    header = ["gen", "hints", "median µs", "99th percentile", "worst"]
    print_table("thinice_hint through ctypes, 200 games", header, rows)


def run(context: Context) -> None:
    measure_ratings(context)
    measure_packs(context)
    measure_improvements(context)
    measure_hints(context)
