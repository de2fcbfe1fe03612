"""`thinice test` shows a line only where it has seen that line matter."""

import csv
import shutil

import pytest
from students import PROGRAMS, grade, line_of, write_program

GRID, MARKS, SETS = "bone_grid.c", "bone_marks.cpp", "bone_sets.py"
WALK, JAVA = "curling_walk.c", "BoneSteps.java"
CASES = "2 2 1\nSD\n..\n2 3 3\nSD.\nXXX\n3 2 3\nS.\n..\n.D\n0 0 0\n"
START, EACH_CASE, STDLIB = "void)\n{", "escaped = 0;", "#include <stdlib.h>"
needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="javac is not installed")


@pytest.fixture
def given(tmp_path):
    path = tmp_path / "cases.in"
    path.write_text(CASES)
    return f"--input={path}"


def shown(report):
    """The lines that the clues show. test_trace.py is about the leads that follow them."""
    found = [(line["line"], line["evidence"]) for line in report["lines"]]
    return [item for item in found if item[1] != "trace"]


@pytest.mark.parametrize(
    ("base", "edits"),
    [
        (GRID, [(START, START + '\nfreopen("in.txt", "r", stdin); // here')]),
        (
            GRID,
            [
                ("scanf(", "fscanf(file, "),
                (START, START + '\nFILE *file = fopen("a", "r"); // here'),
            ],
        ),
        (
            GRID,
            [(STDLIB, '#define LOAD freopen("a", "r", stdin)'), (START, START + "\nLOAD; // here")],
        ),
        (
            GRID,
            [
                (STDLIB, "#define LOCAL"),
                (START, START + '\n#ifdef DEBUG\nfreopen("a", "r", stdin);\n#elif defined(LOCAL)'),
                ("    while (scanf", 'freopen("b", "r", stdin); // here\n#endif\nwhile (scanf'),
            ],
        ),
        (MARKS, [("main()\n{", 'main()\n{\nfstream cin;\ncin.open("in.txt"); // here')]),
        (SETS, [("import sys", 'import sys\nsys.stdin = open("in.txt")  # here')]),
        pytest.param(
            JAVA,
            [
                ("(System.in);", '(new java.io.File("a")); // here'),
                ("ents) {", "ents) throws Exception {"),
            ],
            marks=needs_java,
        ),
    ],
)
def test_input_from_a_file_is_named_with_its_line(thinice, tmp_path, given, base, edits):
    text = (PROGRAMS / base).read_text()
    for old, new in edits:
        assert old in text, old
        text = text.replace(old, new)
    source = tmp_path / base
    source.write_text(text)
    (report,) = grade(thinice, "bone", given, source)
    assert report["mistakes"] == ["reads-a-file"]
    assert shown(report) == [(line_of(source, " here"), "input")]
    assert report["lines"][0]["source"].endswith(" here")


def test_answers_that_go_to_a_file_get_their_line(thinice, tmp_path, given):
    source = write_program(tmp_path, GRID, (START, START + '\nfreopen("out.txt", "w", stdout);'))
    (report,) = grade(thinice, "bone", given, source)
    assert (report["mistakes"], shown(report)) == ([], [(line_of(source, "freopen"), "output")])


@pytest.mark.parametrize(
    "harmless",
    [
        (START, START + '\nif (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);'),
        ("int start_row = 0, start_column = 0;", "int start_row, start_column;"),
        ("if (r >= 0 && r < rows", "if (grid[r][c] != 'X' && r >= 0 && r < rows"),
        (EACH_CASE, EACH_CASE + "\nif (rows = rows) {}"),
    ],
)
def test_what_does_not_bear_on_the_failure_is_not_shown(thinice, tmp_path, given, harmless):
    slip = ("- walls > limit", "- walls > limit + 3")
    (report,) = grade(thinice, "bone", given, write_program(tmp_path, GRID, harmless, slip))
    assert (report["verdict"], report["mistakes"], shown(report)) == ("WA", [], [])
    assert "walls > limit + 3" in report["lines"][0]["source"]
    assert "warn" not in report["text"]


def test_freeing_in_the_wrong_way_is_no_stray_access(thinice, tmp_path, given):
    edit = ("bool possible =", "delete new char[16];\nbool possible = height == 2 &&")
    (report,) = grade(thinice, "bone", given, write_program(tmp_path, MARKS, edit))
    assert (report["verdict"], shown(report)) == ("WA", [])


def test_a_value_that_is_unset_because_of_another_fault_is_not_blamed(thinice, tmp_path, given):
    # The verdict's build gets a wrong start in place of the stack's contents. Zeros are the right
    # start on the failing input, so only other cases can show that no value mends the program.
    unset = (
        "start_row, start_column;\n#ifdef __OPTIMIZE__\nstart_row = 1, start_column = 0;\n#endif"
    )
    edits = [("start_row = 0, start_column = 0;", unset), ("== 'S'", "== 's'")]
    (report,) = grade(thinice, "bone", given, write_program(tmp_path, GRID, *edits))
    assert report["verdict"] == "WA"
    assert "compiler" not in dict(shown(report)).values()


def test_the_first_stray_access_is_blamed_and_not_the_crash_that_follows(thinice, tmp_path, given):
    edits = [
        ("static char grid[9][9];", "struct { int *count; char cells[9][8]; } all = {&(int){0}};"),
        (STDLIB, STDLIB + "\n#define grid all.cells"),
        ("        if (r >= 0 &&", "grid[r][c] |= r < 0 ? 127 : 0; // here\nif (r >= 0 &&"),
        ("puts(", "++*all.count, puts("),
    ]
    source = write_program(tmp_path, GRID, *edits)
    (report,) = grade(thinice, "bone", source)
    assert (report["verdict"], report["mistake"]) == ("RE", "outside-board")
    assert shown(report) == [(line_of(source, "// here"), "memory")]


@pytest.mark.parametrize(
    ("base", "edit", "evidence", "words"),
    [
        (GRID, (EACH_CASE, EACH_CASE + "\nwalls += 7 / (rows - 3); // here"), "crash", "by zero"),
        (
            MARKS,
            ("    used[y][x] = true;", "if (height == 3) cout << reaches(y, x, clock); // here"),
            "crash",
            "recursion goes too deep",
        ),
        (
            SETS,
            (
                "import sys",
                "from threading import *\nThread(target=lambda: [][1]).start()  # here\nexit()",
            ),
            "memory",
            "IndexError",
        ),
        pytest.param(
            JAVA,
            (
                "        if (row < 0 ||",
                "if (maze[row][column] == 'X') return false; // here\nif (row < 0 ||",
            ),
            "memory",
            "(outside-board)",
            marks=needs_java,
        ),
    ],
)
def test_a_crash_gets_its_line_and_its_cause(thinice, tmp_path, given, base, edit, evidence, words):
    source = write_program(tmp_path, base, edit)
    (report,) = grade(thinice, "bone", given, source)
    assert report["verdict"] == "RE"
    assert shown(report) == [(line_of(source, " here"), evidence)]
    assert words in report["text"]


def test_passing_only_unoptimised_is_a_failure_with_its_input_and_line(thinice, tmp_path, given):
    # Whatever an unset variable happens to hold, the optimiser is made to see the worst in it.
    unset = "int spare; // here\n#ifdef __OPTIMIZE__\nspare = 4099;\n#endif\n"
    unset += "walls += 99 * (spare == 4099);"
    source = write_program(tmp_path, GRID, (EACH_CASE, f"{EACH_CASE}\n{unset}"))
    (report,) = grade(thinice, "bone", given, source)
    assert (report["verdict"], report["mistakes"]) == ("WA", ["undefined-behaviour"])
    line = line_of(source, "// here")
    assert report["lines"][0]["line"] == line
    assert thinice("solve", stdin=report["input"]).stdout == "YES\n"
    assert f"{source}:{line}: `spare` is given no value" in report["text"]
    assert "An old judge that does not optimise may accept it" in report["text"]


def test_a_missing_return_that_only_the_optimiser_minds_is_that_mistake(thinice, tmp_path, given):
    helper = "int clear() {\nmemset(used, 0, sizeof used);\n} // here\nint main()"
    edits = [("memset(used, 0, sizeof used);", "clear();"), ("int main()", helper)]
    source = write_program(tmp_path, MARKS, *edits)
    (report,) = grade(thinice, "bone", given, source)
    assert report["verdict"] != "AC"
    assert report["mistakes"] == ["undefined-behaviour"]
    assert report["lines"][0]["line"] == line_of(source, "// here")


def test_grade_marks_the_optimised_build(thinice, tmp_path):
    (tmp_path / "class").mkdir()
    edit = (EACH_CASE, "#ifdef __OPTIMIZE__\nabort();\n#endif\n" + EACH_CASE)
    write_program(tmp_path / "class", GRID, edit, name="ann.c")
    marks = tmp_path / "marks"
    thinice("grade", "bone", tmp_path / "class", "-o", marks, "--seed", "1", "--no-sandbox")
    with (marks / "marks.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert (row["verdict"], row["passed"], row["mistake"]) == ("RE", "0", "undefined-behaviour")


@pytest.mark.parametrize(("flags", "verdict"), [((), "MLE"), (("--memory-limit", "128"), "AC")])
def test_the_memory_limit_can_be_set(thinice, tmp_path, given, flags, verdict):
    hog = "static volatile char hog[80 << 20];\nfor (int i = 0; i < 80 << 20; i += 999) hog[i] = 1;"
    source = write_program(tmp_path, GRID, (EACH_CASE, f"{EACH_CASE}\n{hog}"))
    (report,) = grade(thinice, "bone", given, source, *flags)
    assert report["verdict"] == verdict


def test_a_prompt_in_gbk_is_shown_as_it_was_written(thinice, tmp_path, given):
    edit = (EACH_CASE, 'printf("请输入迷宫："); escaped = 7 / (rows - 3) * walls; // 除以零')
    source = write_program(tmp_path, GRID, edit, encoding="gbk")
    (report,) = grade(thinice, "bone", given, source)
    assert report["lines"][0]["source"] == edit[1]

    source = write_program(
        tmp_path, GRID, ("puts(", 'printf("请输入迷宫："), puts('), encoding="gbk"
    )
    (report,) = grade(thinice, "bone", given, source)
    assert report["actual"].startswith("请输入迷宫：")
    assert "    请输入迷宫：" in report["text"]


def test_stored_answers_that_disagree_are_reported_with_the_limit_that_explains_them(
    thinice, tmp_path
):
    line = "13 1\n2 0 1 1 1 1 1 1 1 1 1 1 3\n"  # 11 throws
    (tmp_path / "1.in").write_text(f"2 1\n2 3\n{line}0 0\n")
    arguments = ["test", "curling", "--locate=0", "--input", tmp_path, PROGRAMS / WALK]

    (tmp_path / "1.out").write_text("1\r\n-1\r\n")
    assert thinice(*arguments).stderr == ""

    (tmp_path / "1.out").write_text("1\n11\n")
    result = thinice(*arguments)
    assert result.returncode == 0
    assert "1.out disagrees with us: for case 2 it says 11, but the answer is -1" in result.stderr
    assert "add --max-throws 11" in result.stderr
    result = thinice(*arguments, "--max-throws=11")
    assert (result.returncode, result.stderr) == (1, "")

    (tmp_path / "1.out").write_text("2\n11\n")
    result = thinice(*arguments)
    assert "for case 1 it says 2" in result.stderr
    assert "--max-throws" not in result.stderr
