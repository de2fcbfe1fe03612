"""`thinice test` on wrong programs that share no code with its models, and on right ones."""

import shutil
from pathlib import Path

import pytest
from students import PROGRAMS, grade, warning_ids, write_program

GRID, MARKS, SETS = "bone_grid.c", "bone_marks.cpp", "bone_sets.py"
WALK, QUEUE, JAVA = "curling_walk.c", "curling_queue.py", "CurlingDeepening.java"

SHORTEST_ONLY = """floor = {cell for cell, letter in cells.items() if letter != "X"}
    wave, wave_time = {where["S"]}, 0
    while wave and where["D"] not in wave:
        floor -= wave
        wave = {(r, c) for r, c in floor if any(abs(r - y) + abs(c - x) == 1 for y, x in wave)}
        wave_time += 1
    print("YES" if wave and wave_time == seconds else "NO")
    continue"""

# Each is (the mistake to be named or None, the right program, its edits).
WRONG = {
    "bone": [
        ("at-most-t", GRID, ("second == limit", "second <= limit")),
        ("shortest-only", SETS, (SHORTEST_ONLY.splitlines()[0], SHORTEST_ONLY)),
        ("start-reused", GRID, ("grid[start_row][start_column] = 'X';", "")),
        ("start-reused", MARKS, ("used[y][x] = true;", "used[y][x] = cell[y][x] != 'S';")),
        (
            "through-door",
            GRID,
            ("grid[r][c] = 'X';", "grid[r][c] = r == door_row && c == door_column ? 'D' : 'X';"),
        ),
        ("answer-spelling", GRID, ('"NO"', '"No"')),
        ("no-undo", GRID, ("grid[r][c] = '.';", "")),
        ("no-undo", MARKS, ("used[y][x] = false;", "")),
        ("rows-columns-swapped", GRID, ("&rows, &columns", "&columns, &rows")),
        ("rows-columns-swapped", MARKS, (">> height >> width", ">> width >> height")),
        ("rows-columns-swapped", SETS, ("rows, columns, seconds =", "columns, rows, seconds =")),
        ("stale-state", GRID, ("escaped = 0;", "")),
        ("stale-state", GRID, ("walls = 0;", "")),
        (None, GRID, ("- walls > limit", "- walls > limit + 1")),
        (None, GRID, ("{1, 0, -1, 0}", "{1, 0, 1, 0}")),
        (None, GRID, ("r < rows && c >= 0 && c < columns", "r < columns && c >= 0 && c < rows")),
        (None, GRID, ("puts(escaped ?", "puts(1 ?")),
        (None, GRID, ("puts(escaped ?", "puts(0 ?")),
        ("extra-output", GRID, ("puts(", 'puts("debug"), puts(')),
        ("one-case-only", GRID, ("while (scanf", "if (scanf")),
    ],
    "curling": [
        ("start-blocks", WALK, ("ice[start_y][start_x] = 0;", "")),
        ("blocks-stay", WALK, ("ice[ny][nx] = 0;", "")),
        ("adjacent-throw", WALK, (" || ice[ny][nx] == 1", "")),
        (
            "edge-stops",
            WALK,
            (
                "if (!inside(nx, ny)) {",
                "if (!inside(nx, ny)) { play(nx - DX[way], ny - DY[way], throws + 1, way);",
            ),
        ),
        (
            "goal-needs-stop",
            WALK,
            ("ice[ny][nx] == 0", "ice[ny][nx] != 1"),
            ("ice[ny][nx] == 3", "ice[ny - DY[way]][nx - DX[way]] == 3"),
        ),
        ("must-turn", WALK, ("if (!inside(nx, ny) ||", "if (way == last || !inside(nx, ny) ||")),
        ("visited-cells", WALK, ("throws >= best", "throws >= best || seen[y][x]")),
        (
            "visited-cells",
            QUEUE,
            ("state = (stone, gone | {ahead})", "state = stone"),
            ("seen = set()", "seen = {start}"),
        ),
        ("first-found", WALK, ("throws >= best", "best < 99"), ("throws + 1 < best", "best == 99")),
        ("limit-9", WALK, ("throws >= 10", "throws >= 9")),
        ("limit-11", WALK, ("throws >= 10", "throws > 10")),
        ("no-undo", WALK, ("ice[ny][nx] = 1;", "")),
        ("rows-columns-swapped", WALK, ("&width, &height", "&height, &width")),
        ("stale-state", WALK, ("best = 99;", ""), ("height, best;", "height, best = 99;")),
        (None, WALK, ("throws >= 10", "throws >= 8")),
        (None, WALK, ("throws >= 10", "throws >= 12")),
        (None, WALK, ("if (!inside(nx, ny) ||", "if (last == (way + 2) % 4 || !inside(nx, ny) ||")),
        (None, WALK, ("play(nx - DX[way], ny - DY[way],", "play(nx, ny,")),
    ],
}
ROWS = [(puzzle, index) for puzzle, rows in WRONG.items() for index in range(len(rows))]


def board_sizes(report, puzzle):
    headers = [line.split() for line in report["input"].splitlines()]
    sizes, at = [], 0
    while headers[at][0] != "0":
        first, second = map(int, headers[at][:2])
        sizes.append(first * second)
        at += 1 + (first if puzzle == "bone" else second)
    return sizes


@pytest.fixture(scope="module")
def class_reports(thinice, tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    reports = {}
    for puzzle, rows in WRONG.items():
        sources = [
            write_program(folder, base, *edits, name=f"{index}_{base}")
            for index, (_, base, *edits) in enumerate(rows)
        ]
        reports[puzzle] = grade(thinice, puzzle, *sources, timeout=380)
        assert [report["program"] for report in reports[puzzle]] == list(map(str, sources))
    return reports


@pytest.mark.parametrize(("puzzle", "index"), ROWS)
def test_a_wrong_program_fails_on_a_small_valid_input_and_is_named(
    thinice, class_reports, puzzle, index
):
    mistake = WRONG[puzzle][index][0]
    report = class_reports[puzzle][index]
    assert report["verdict"] != "AC"
    assert report["mistake"] == mistake
    assert report["verdict"] == "WA" or mistake in (None, "rows-columns-swapped")
    assert thinice("validate", stdin=report["input"]).returncode == 0
    assert thinice("solve", stdin=report["input"]).stdout == report["expected"] != report["actual"]
    sizes = board_sizes(report, puzzle)
    assert max(sizes) <= 16
    assert len(sizes) <= 2
    assert len(sizes) == 2 or mistake != "stale-state"


# Right programs in other styles, as paths from PROGRAMS, and edits that several rows share.
STATES, LETTERS = "../styles/bone_states.cpp", "../styles/bone_letters.c"
RING, ROWS_OF_TEXT = "../styles/curling_ring.c", "../styles/curling_rows.py"
OWN_MARKS = "!(now.used >> next & 1)"
ROW_END, HEADER_END = "getchar(); /* the row's */", "getchar(); /* the header's line end */"
ONE_BOARD = [
    ("set_blocks(head, 0);", ""),
    ("set_blocks(head, 1);", ""),
    ("list[tail++] =", "ice[y + dy][x + dx] = 0, list[tail++] ="),
]
EARLY = ("second == limit", "second <= limit")

# Each is (all the mistakes to be named, words of the report, the right program, its edits).
EXPLAINED = [
    (
        ["shortest-only", "shared-marks"],
        "gets there at second 1 by another branch",
        STATES,
        (OWN_MARKS, "seen.insert(next).second"),
    ),
    (["shared-marks"], "a route that does not exist", RING, *ONE_BOARD),
    (["shared-marks"], "has marked the cell", RING, ("&& slid", "&& slid && !been[y][x]++")),
    ([], "(one-direction)", RING, ("(way == 2) - (way == 0)", "(way == 2) + (way == 0)")),
    (["never-marks"], "closed room", LETTERS, ("    a[x][y] = 'X';", "")),
    (["newline-as-cell"], "line ends are left out", LETTERS, (ROW_END, "")),
    (["newline-as-cell"], "line ends are left out", LETTERS, (HEADER_END, "")),
    (["extra-output"], "among other output", LETTERS, ('"%s\\n"', '"Case: %s\\n"')),
    (["extra-output"], "among other output", GRID, ("escaped = 1;", 'puts("YES");')),
    (
        ["ignores-terminator"],
        "The zeros that end the input are no case",
        LETTERS,
        ("== 3 && n)", "== 3)"),
    ),
    (["answer-spelling", "at-most-t"], "set aside", GRID, EARLY, ('"NO"', '"No"')),
    (["at-most-t", "stale-state"], "come before them", GRID, EARLY, ("escaped = 0;", "")),
    (
        ["adjacent-throw", "limit-11"],
        "no one mistake alone",
        WALK,
        (" || ice[ny][nx] == 1", ""),
        ("throws >= 10", "throws > 10"),
    ),
    (
        ["copies-boards"],
        "runs out of memory",
        RING,
        ("*broke;", "*broke, own[SIDE][SIDE];"),
        ("[1500000]", "[300000]"),
    ),
]


@pytest.mark.parametrize("row", EXPLAINED, ids=lambda row: "+".join(row[0]) or row[1])
def test_a_cause_is_explained_and_nothing_else_is_named(thinice, tmp_path, row):
    mistakes, words, base, *edits = row
    source = write_program(tmp_path, base, *edits, name=Path(base).name)
    (report,) = grade(thinice, source.name.split("_")[0], source)
    assert report["mistakes"] == mistakes
    patterns = [f"({pattern['id']}) {pattern['text']}" for pattern in report["patterns"]]
    assert words in " ".join([report["text"], *report["mistake_texts"], *patterns])


def copying(rows_a_second):
    """Edits that make each copied row burn a fixed time, whatever the speed of the machine."""
    slow_copy = (
        f"after, end = rows, time.thread_time() + len(rows) / {rows_a_second}\n"
        "            while time.thread_time() < end:\n"
        "                pass"
    )
    return ("after = rows", slow_copy), ("import sys", "import sys\nimport time")


def tunnels(tmp_path, width, copies):
    """Boards on which the stone can only dig to the left and right."""
    top = "1" * (width // 2 - 1) + "020"
    rows = [top.ljust(width, "1"), *["1" * width] * 18, "3".ljust(width, "1")]
    case = f"{width} 20\n" + "".join(" ".join(row) + "\n" for row in rows)
    given = tmp_path / "tunnels.in"
    given.write_text(case * copies + "0 0\n")
    return given


def test_a_program_that_copies_boards_is_shown_one_board(thinice, tmp_path):
    source = write_program(tmp_path, ROWS_OF_TEXT, *copying(100_000), name="copies.py")
    given = tunnels(tmp_path, 20, copies=100)
    (report,) = grade(thinice, "curling", "--time-limit", "1", "--input", given, source)
    assert (report["verdict"], report["mistakes"]) == ("TLE", ["copies-boards"])
    assert len(report["text"].splitlines()) < 40


def test_copying_is_named_when_one_light_board_uses_up_the_time(thinice, tmp_path):
    source = write_program(tmp_path, ROWS_OF_TEXT, *copying(25_000), name="copies.py")
    given = tunnels(tmp_path, 20, copies=1)
    (report,) = grade(thinice, "curling", "--time-limit", "1", "--input", given, source)
    assert (report["verdict"], report["mistakes"]) == ("TLE", ["copies-boards"])


def test_copying_is_not_blamed_for_an_endless_loop(thinice, tmp_path):
    stuck = ("    row = next(", "    while width == 11:\n        pass\n    row = next(")
    source = write_program(tmp_path, ROWS_OF_TEXT, *copying(100_000), stuck, name="stuck.py")
    given = tunnels(tmp_path, 11, copies=1)
    (report,) = grade(thinice, "curling", "--time-limit", "2", "--input", given, source)
    assert (report["verdict"], report["mistakes"]) == ("TLE", [])


def test_the_explanation_comes_in_chinese(thinice, tmp_path):
    source = write_program(tmp_path, RING, *ONE_BOARD, name="ring.c")
    (report,) = grade(thinice, "curling", "--lang", "zh", source)
    assert report["mistake"] == "shared-marks"
    assert "为什么在这里行不通" in report["text"] and "广度优先" in report["text"]


def test_search_without_the_parity_cut_is_too_slow(thinice, tmp_path):
    source = write_program(tmp_path, GRID, (" || spare % 2", ""))
    (report,) = grade(thinice, "bone", source)
    assert (report["verdict"], report["mistake"]) == ("TLE", "no-parity-cut")
    assert report["expected"].split() == ["NO"] * report["copies"]
    assert report["input"] == report["board"].removesuffix("0 0 0\n") * report["copies"] + "0 0 0\n"
    assert "Shade the cells like a chessboard" in report["text"]
    assert len(report["text"].splitlines()) < 32


@pytest.mark.parametrize(
    ("puzzle", "base", "edit", "least_cells"),
    [
        ("bone", GRID, ("spare < 0", "spare < 0 || second > 31"), 33),
        ("bone", GRID, ("r < rows &&", "r < rows && r * columns + c < 35 &&"), 36),
        ("curling", WALK, ("ice[ny][nx] == 0", "ice[ny][nx] == 0 && ny - y < 18"), 40),
        ("curling", WALK, ("x < width && y >= 0", "x < width && x + y < 38 && y >= 0"), 400),
    ],
)
def test_a_mistake_that_needs_a_large_board_is_found(
    thinice, tmp_path, puzzle, base, edit, least_cells
):
    (report,) = grade(thinice, puzzle, write_program(tmp_path, base, edit))
    assert (report["verdict"], report["mistake"]) == ("WA", None)
    assert least_cells <= board_sizes(report, puzzle)[-1] <= least_cells + 3


@pytest.mark.parametrize(
    ("puzzle", "bases"), [("bone", [GRID, MARKS, SETS, LETTERS]), ("curling", [WALK, RING])]
)
def test_right_programs_pass(thinice, puzzle, bases):
    for report in grade(thinice, puzzle, *(PROGRAMS / base for base in bases), timeout=380):
        assert report["verdict"] == "AC"
        assert report["cases_tried"] > 1000
        reads_line_ends = report["program"].endswith(Path(LETTERS).name)
        expected = {"fragile-input"} if reads_line_ends else set()
        assert set(warning_ids(report)) - {"slow-on-hard-boards"} == expected
        assert "no promise of acceptance" in report["text"]


@pytest.mark.skipif(not shutil.which("javac"), reason="javac is not installed")
def test_java_is_built_whatever_its_class_and_package_are_called(thinice, tmp_path):
    right = write_program(tmp_path, JAVA, name="homework 3.java")
    crashing = write_program(tmp_path, JAVA, ("new int[SIDE * SIDE]", "new int[SIDE]"))
    given = tmp_path / "cases.in"
    given.write_text("4 1\n2 0 1 3\n3 1\n2 1 3\n0 0\n")
    passed, crashed = grade(thinice, "curling", "--input", given, right, crashing, timeout=380)
    assert (passed["verdict"], crashed["verdict"]) == ("AC", "RE")
    assert f"{JAVA}:48: java.lang.ArrayIndexOutOfBounds" in crashed["text"]


@pytest.mark.parametrize("puzzle", ["bone", "curling"])
def test_the_textbook_baselines_pass(thinice, shared, tmp_path, puzzle):
    plain = shared / "tools" / f"baseline_{puzzle}.c"
    pruned = tmp_path / "pruned.c"
    pruned.write_text("#define PRUNED 1\n" + plain.read_text())
    reports = grade(thinice, puzzle, plain, pruned)
    assert [report["verdict"] for report in reports] == ["AC", "AC"]
    assert ["no-cell-count-cut" in warning_ids(report) for report in reports] == [
        puzzle == "bone",
        False,
    ]
