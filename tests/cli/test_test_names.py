"""Mistakes outside the search, missing cuts, variants, and faults that pass by luck."""

import pytest
from conftest import ROOT
from students import grade, line_of, warning_ids, write_program

GRID, MARKS, WALK = "bone_grid.c", "bone_marks.cpp", "curling_walk.c"
LADDER = ROOT / "examples" / "ladder"
NO_DEPTH_CUT = ("spare < 0 || spare % 2", "spare % 2")


def lines_of(report):
    return [line["line"] for line in report["lines"]]


@pytest.mark.parametrize(
    ("mistakes", "edits"),
    [
        (["ignores-terminator"], [(" != EOF && rows", " || 1")]),
        (["ignores-terminator"], [(" != EOF && rows", " || 1"), ("puts(escaped", "puts(rows % 2")]),
        (["one-case-only"], [("while (scanf", "if (scanf"), ("puts(escaped", "puts(escaped && 0")]),
        (["no-output"], [("!= EOF && rows", "== 1")]),
        ([], [('puts(escaped ? "YES" : "NO");', 'if (escaped) puts("YES");')]),
        (
            ["outside-board", "stale-state"],
            [("r < rows && c >= 0", "c >= 0"), ("!= 'X') {", "!= 'X' && grid[r][c]) {")],
        ),
        (
            ["no-undo"],
            [
                ("spare < 0 || spare % 2", "0"),
                ("grid[r][c] = '.';", ""),
                (
                    "{0, 1, 0, -1}, COLUMN_STEP[4] = {1, 0, -1, 0}",
                    "{0, 0, 1, -1}, COLUMN_STEP[4] = {1, -1}",
                ),
            ],
        ),
    ],
)
def test_a_fault_in_bone_gets_its_name_or_none(thinice, tmp_path, mistakes, edits):
    (report,) = grade(thinice, "bone", write_program(tmp_path, GRID, *edits))
    assert (report["verdict"], report["mistakes"]) == ("WA", mistakes)


SUMS = """#include <stdio.h>
int main(void) {
    int a, b;
    %s
}
"""
READ, PRINT = 'scanf("%d %d", &a, &b) == 2', 'printf("%d\\n", a + b);'


def examine_sums(thinice, tmp_path, body, files):
    """Tests a program for another problem: add pairs of numbers until two zeros come."""
    (tmp_path / "tests").mkdir()
    for size in range(2, 2 + files):
        pairs = [(size, 3 * index + 1) for index in range(2 * size)]
        text = "".join(f"{a} {b}\n" for a, b in pairs)
        (tmp_path / "tests" / f"{size}.in").write_text(text + "0 0\n")
        (tmp_path / "tests" / f"{size}.out").write_text("".join(f"{a + b}\n" for a, b in pairs))
    (tmp_path / "sums.c").write_text(SUMS % body)
    (report,) = grade(thinice, tmp_path / "sums.c", "--problem", tmp_path / "tests")
    return report


@pytest.mark.parametrize(
    ("mistakes", "body", "files"),
    [
        (["one-case-only"], f"if ({READ}) {PRINT}", 3),
        (["ignores-terminator"], f"while ({READ}) {PRINT}", 3),
        (["ignores-terminator"], f'while ({READ}) printf("%d\\n", a + b * a / a);', 3),
        (["no-output"], f"while ({READ}) a += b;", 3),
        (["reads-a-file"], f'freopen("in", "r", stdin);\nwhile (!({READ})) {{}}', 1),
        ([], f'if (fopen("in", "r")) freopen("in", "r", stdin);\nwhile (!({READ}) || 1) {{}}', 1),
        ([], f'while ({READ} && a) {PRINT} puts("done");', 3),
        ([], f"while ({READ} && a && b < 6 * a - 2) {PRINT}", 3),
    ],
)
def test_a_fault_in_any_problem_gets_its_name_or_none(thinice, tmp_path, mistakes, body, files):
    report = examine_sums(thinice, tmp_path, body, files)
    assert report["verdict"] != "AC"
    assert report["mistakes"] == mistakes


def test_a_missing_depth_cut_is_a_warning_or_the_cause_of_a_timeout(thinice, tmp_path):
    source = write_program(tmp_path, GRID, NO_DEPTH_CUT)
    (report,) = grade(thinice, "bone", source)
    assert "no-depth-cut" in warning_ids(report) + report.get("mistakes", [])

    given = tmp_path / "open.in"
    given.write_text(("6 6 2\nSXD...\n" + "......\n" * 5) * 100 + "0 0 0\n")
    (report,) = grade(thinice, "bone", "--time-limit", "0.3", "--input", given, source)
    assert (report["verdict"], report["mistakes"]) == ("TLE", ["no-depth-cut"])


@pytest.mark.parametrize(
    ("rung", "mistakes", "warnings"),
    [
        ("bone_1_backtracking", ["no-parity-cut", "no-depth-cut"], []),
        ("bone_4_parity", [], ["no-cell-count-cut"]),
        ("bone_5_cells", [], []),
        ("curling_1_backtracking", [], []),
    ],
)
def test_the_ladder_is_told_which_cuts_it_lacks(thinice, rung, mistakes, warnings):
    (report,) = grade(thinice, rung.split("_")[0], LADDER / f"{rung}.c")
    assert report["verdict"] == ("TLE" if mistakes else "AC")
    assert report.get("mistakes", []) == mistakes
    assert [name for name in warning_ids(report) if name != "slow-on-hard-boards"] == warnings
    assert ("Shade the cells like a chessboard" in report["text"]) == bool(mistakes)


@pytest.mark.parametrize(
    ("flags", "edits", "mistakes"),
    [
        (["--max-throws", "12"], [], ["ignores-variant"]),
        (["--max-throws", "11"], [], ["ignores-variant", "limit-9"]),
        (["--max-throws", "12"], [("throws >= 10", "throws >= 9")], []),
        (["--max-size", "24x24"], [], ["ignores-variant"]),
    ],
)
def test_the_judges_numbers_are_named_in_a_variant(thinice, tmp_path, flags, edits, mistakes):
    (report,) = grade(thinice, "curling", *flags, write_program(tmp_path, WALK, *edits))
    assert report["verdict"] != "AC"
    assert report["mistakes"] == mistakes


def test_a_nul_that_does_harm_gets_the_line_of_its_array(thinice, tmp_path):
    packed = "struct { char row[6]; char open = 1; } in; // here\nint height,"
    edits = [
        ("int height,", packed),
        ("for (int x = 1;", "cin >> in.row;\nfor (int x = 1;"),
        ("cin >> cell[y][x];", "cell[y][x] = in.row[x - 1];"),
        ("bool possible =", "bool possible = *(volatile char *)&in.open &&"),
    ]
    source = write_program(tmp_path, MARKS, *edits)
    (report,) = grade(thinice, "bone", source)
    assert lines_of(report)[0] == line_of(source, "// here")
    assert "`row` has room for 6 characters" in report["lines"][0]["text"]


@pytest.mark.parametrize(("use", "warns"), [("spare > -9", True), ("spare | 1", False)])
def test_an_unset_count_is_a_warning_if_its_value_matters(thinice, tmp_path, use, warns):
    # The build that gives the verdict is made to be lucky.
    unset = "int spare; // here\nspare++;\n#ifdef __OPTIMIZE__\nspare = 0;\n#endif\n"
    edit = ("if (rows * columns", f"{unset}if (({use}) && rows * columns")
    source = write_program(tmp_path, GRID, edit)
    (report,) = grade(thinice, "bone", source)
    assert report["verdict"] == "AC"
    lines = [each["line"] for each in report["warnings"] if each["id"] == "unset-variable"]
    assert lines == [line_of(source, "// here")] * warns


def test_a_fix_that_fails_once_optimised_is_not_offered(thinice, tmp_path):
    helper = "int clear() {\nmemset(used, 0, sizeof used);\n} // here\nint main()"
    edits = [
        ("memset(used, 0, sizeof used);", "clear();"),
        ("int main()", helper),
        ("clock == deadline", "clock <= deadline"),
    ]
    source = write_program(tmp_path, MARKS, *edits)
    fix = tmp_path / "mended.cpp"
    (report,) = grade(thinice, "bone", source, "--locate=120", "--fix", fix, timeout=300)
    assert (report["fixed"], report["answers_fixed"], fix.exists()) == (False, False, False)
    assert {line_of(source, "clock <= deadline"), line_of(source, "// here")} <= {*lines_of(report)}


@pytest.mark.parametrize(
    ("name", "flags", "mistake"),
    [
        ("bone-no-undo-no-cuts", [], "no-undo"),
        ("curling-original-limit", ["--max-throws", "12"], "ignores-variant"),
    ],
)
def test_the_shared_reports_are_named(thinice, shared, name, flags, mistake):
    source = shared / "data" / "reports" / f"{name}.cpp"
    (report,) = grade(thinice, name.split("-")[0], *flags, source)
    assert report["mistakes"] == [mistake]
