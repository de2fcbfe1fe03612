"""`thinice test` finds the faulty line of the programs in faulty/, and proves it with a fix."""

import difflib
import os
import shutil
import subprocess

import pytest
from faults import FAULTS, FAULTY, edited
from students import grade, line_of

# Far more than is needed, so that a busy machine changes nothing.
PATIENT = "--locate=300"


def locate(thinice, source, *arguments, **options):
    (report,) = grade(
        thinice, source.parent.name, source, PATIENT, *arguments, timeout=400, **options
    )
    return report


def shown(report):
    return [(item["line"], item["evidence"]) for item in report["lines"]]


def write(folder, name, *edits, encoding="utf-8", newline="\n"):
    """Writes a fault's program, or a right one, with further edits."""
    text = FAULTS[name].text() if name in FAULTS else (FAULTY / name).read_text()
    path = folder / name
    path.parent.mkdir()
    path.write_bytes(edited(text, edits).replace("\n", newline).encode(encoding))
    return path


def locate_with(thinice, source, name, script, *arguments):
    """A shell script stands in for the compiler of this name, which it can call as $REAL."""
    folder = source.parents[1]
    (folder / name).write_text(f"#!/bin/sh\nREAL={shutil.which(name)}\n{script}\n")
    (folder / name).chmod(0o755)
    env = {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}
    return locate(thinice, source, "--no-sandbox", *arguments, env=env)


def changed_lines(before, after):
    lines = (path.read_bytes().decode("latin-1").splitlines(True) for path in (before, after))
    return [line for line in difflib.ndiff(*lines) if line[0] in "+-"]


def test_each_edit_in_the_table_fits_its_program():
    for fault in FAULTS.values():
        assert max(fault.lines) <= len(fault.text().splitlines()), fault.name


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        ("bone/direction-table.c", None),
        ("bone/macro-bound.c", None),
        ("bone/newline-cell.c", "newline-as-cell"),
        ("bone/door-before-bounds.cpp", "outside-board"),
        ("bone/never-marks.cpp", None),
        ("bone/small-array.cpp", None),
        ("curling/best-set-once.c", None),
        ("curling/class-sides.py", None),
        ("curling/cell-before-bounds.java", "outside-board"),
    ],
)
def test_the_first_line_is_faulty_and_has_a_fix(thinice, tmp_path, name, mistake):
    if name.endswith(".java") and not shutil.which("javac"):
        pytest.skip("there is no Java")
    report = locate(thinice, write(tmp_path, name))
    line, evidence = shown(report)[0]
    assert report["fixed"]
    assert evidence == "fix"
    assert line in FAULTS[name].lines
    assert mistake is None or mistake in report["mistakes"]


def test_two_faults_get_two_mutations_and_the_result_is_right(thinice, tmp_path):
    source, mended = write(tmp_path, "bone/two-slips.c"), tmp_path / "mended.c"
    report = locate(thinice, source, "--fix", mended)
    assert {line_of(source, "k<=T"), line_of(source, "d<3")} <= {line for line, _ in shown(report)}
    assert len(changed_lines(source, mended)) == 4
    assert grade(thinice, "bone", mended, "--seed", 2)[0]["verdict"] == "AC"


def test_the_fix_changes_one_line_of_a_file_with_crlf_and_gbk(thinice, tmp_path):
    comment = ("int map[25][25];", "/* 地图\n   从 1 开始 */\nint map[25][25];")
    source = write(tmp_path, "curling/or-for-and.c", comment, encoding="gbk", newline="\r\n")
    before, mended = source.read_bytes(), tmp_path / "mended.c"
    report = locate(thinice, source, "--fix", mended)
    line = before[: before.index(b"==x||ty")].count(b"\n") + 1
    assert shown(report)[0] == (line, "fix")
    assert mended.read_bytes() == before.replace(b"==x||ty", b"==x&&ty")
    assert source.read_bytes() == before


def test_a_design_that_no_mutation_can_mend_gets_no_fix_and_no_guess(thinice, tmp_path):
    # The built schemata are wrapped, so that they keep a copy of all that their jobs print.
    printed, mended = tmp_path / "printed", tmp_path / "mended.cpp"
    script = f"""$REAL "$@" || exit
        if grep -q TI_SWITCHES *.cpp; then
            mv program real
            printf '#!/bin/sh\\n%s/real | tee -a {printed}\\n' "$PWD" >program
            chmod +x program
        fi"""
    source = write(tmp_path, "bone/breadth-first.cpp")
    report = locate_with(thinice, source, "g++", script, "--fix", mended)
    assert printed.read_bytes().count(b"\1\2E") > 500, "too few mutants were run"
    assert not report["fixed"]
    assert not mended.exists()
    assert {line["evidence"] for line in report["lines"]} <= {"trace"}


def test_an_endless_loop_is_found_by_counting_steps(thinice, tmp_path):
    idle = ("        min=99;\n", "        min=99;\n        for(;;) j=-j;\n")
    source = write(tmp_path, "curling/textbook.c", idle)
    first = locate(thinice, source)["lines"][0]
    assert first["line"] == line_of(source, "for(;;)")
    assert "endless loop" in first["text"]


def test_each_line_that_prints_stray_text_is_shown(thinice, tmp_path):
    prints = (
        "        min=99;\n",
        '        printf("x=%d\\n",x);\n        min=99;\n        puts("go");\n',
    )
    source = write(tmp_path, "curling/textbook.c", prints)
    report = locate(thinice, source)
    assert {line for line, _ in shown(report)} == {line_of(source, "x=%d"), line_of(source, '"go"')}
    assert all("not an answer" in item["text"] for item in report["lines"])
    assert report["fixed"]


def test_a_change_that_leaves_it_too_slow_is_written_but_is_no_fix(thinice, tmp_path):
    source = write(tmp_path, "bone/early-and-slow.cpp", ("tx = i; ty = j; ", ""))
    report = locate(thinice, source, "--fix", tmp_path / "mended.cpp")
    assert not report["fixed"]
    assert report["answers_fixed"]
    assert "too slow" in report["text"]
    assert "t <= T" not in (tmp_path / "mended.cpp").read_text()
    assert shown(report)[0] == (line_of(source, "t <= T"), "partial-fix")


def test_the_search_works_where_programs_cannot_fork(thinice, tmp_path):
    source = write(tmp_path, "bone/direction-table.c")
    report = locate_with(thinice, source, "gcc", 'exec $REAL -DTI_NO_FORK "$@"')
    assert shown(report) == [(7, "fix")]


@pytest.mark.parametrize(
    ("name", "compiler", "flags"),
    [
        ("bone/direction-table.c", "gcc", "-std=c11"),
        ("bone/door-before-bounds.cpp", "g++", "-std=c++14"),
    ],
)
def test_the_schemata_need_no_gnu_extension(thinice, tmp_path, name, compiler, flags):
    # -pedantic-errors lets through the extensions whose names begin with two underscores. So the
    # text that is ours, and not that of a header, is searched for those.
    script = f"""file=$(echo *.c*)
        if grep -q TI_SWITCHES $file; then
            sed '/^#include/d' $file | $REAL -x c -DTI_STANDARD -E -P - | grep -q __ && exit 1
            touch {tmp_path}/strict
            exec $REAL -DONLINE_JUDGE -DTI_STANDARD {flags} -pedantic-errors $file -o program
        fi
        exec $REAL "$@" """
    report = locate_with(thinice, write(tmp_path, name), compiler, script)
    line, evidence = shown(report)[0]
    assert line in FAULTS[name].lines
    assert evidence == "fix"
    assert (tmp_path / "strict").exists()


def test_a_fault_in_a_declaration_combines_with_another(thinice, tmp_path):
    source = write(tmp_path, "curling/shared-counter-and-slip.c")
    report = locate(thinice, source)
    assert report["fixed"]
    assert (line_of(source, "dfs(tx,ty,"), "fix") in shown(report)


def test_the_fix_has_none_of_our_repairs_and_no_word_of_gnu_c(thinice, tmp_path):
    source, mended = tmp_path / "bone" / "mine.cpp", tmp_path / "mended.cpp"
    source.parent.mkdir()
    source.write_text(
        """#include <stdio.h>
#include <math.h>
char g[9][9]; int seen[9][9], n, m, t, y1, x1, won;
void go(int y, int x, int left) {
    if (won || y < 0 || x < 0 || y >= n || x >= m || g[y][x] == 'X' || seen[y][x]) return;
    if (y == y1 && x == x1) { won = left == 0; return; }
    int spare = left - (y > y1 ? y - y1 : y1 - y) - (x > x1 ? x - x1 : x1 - x);
    if (spare < 0 || spare % 2) return;
    seen[y][x] = 1;
    go(y + 1, x, left - 1); go(y - 1, x, left - 1); go(y, x + 1, left - 1); go(y, x - 1, left - 1);
    if (!won) seen[y][x] = 0;
}
void main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        int y0 = 0, x0 = 0, room = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'S') y0 = i, x0 = j;
                if (g[i][j] == 'D') y1 = j, x1 = i;
                room += g[i][j] != 'X';
            }
        }
        won = 0;
        if (room > t) go(y0, x0, t);
        puts(won ? "YES" : "NO");
    }
}
""".replace("if (!won) seen[y][x] = 0;", "seen[y][x] = won;")
    )
    report = locate(thinice, source, "--fix", mended)
    text = mended.read_text()
    assert report["fixed"]
    assert "void main()" in text
    assert "y1_" not in text + report["difference"]
    assert "__builtin" not in text
    assert ("memset" in text) == ("<string.h>" in text)
    assert grade(thinice, "bone", mended, "--seed", 2, "--locate=0")[0]["verdict"] == "AC"


def test_no_fix_adds_a_read_outside_an_array(thinice, tmp_path):
    source, mended = tmp_path / "curling" / "mine.cpp", tmp_path / "mended.cpp"
    source.parent.mkdir()
    shutil.copy(FAULTY / "curling" / "three-slips.cpp", source)
    report = locate(thinice, source, "--fix", mended)
    assert report["fixed"]
    checked = tmp_path / "checked"
    flags = ["-fsanitize=bounds", "-fno-sanitize-recover=all"]
    subprocess.run(["g++", *flags, mended, "-o", checked], check=True)
    boards = "2 2\n2 0\n0 3\n3 3\n0 1 0\n1 2 0\n0 1 3\n3 2\n1 0 2\n3 1 0\n0 0\n"
    subprocess.run([checked], input=boards.encode(), capture_output=True, check=True)


def test_a_few_tests_are_not_passed_by_cutting_off_the_one_that_fails(thinice, tmp_path):
    # It lacks the rule for 400 years. Switching off the rule for 100 would pass these tests.
    source, tests = tmp_path / "leap.c", tmp_path / "tests"
    source.write_text(
        '#include <stdio.h>\nint main(void) {\n    int year, days = 365;\n    scanf("%d", &year);\n'
        "    if (year % 4 == 0) {\n        days++;\n        if (year % 100 == 0) {\n"
        '            days = 365;\n        }\n    }\n    printf("%d\\n", days);\n    return 0;\n}\n'
    )
    tests.mkdir()
    for year, days in (1999, 365), (2000, 366), (2004, 366):
        (tests / f"{year}.in").write_text(f"{year}\n")
        (tests / f"{year}.out").write_text(f"{days}\n")
    mended = tmp_path / "mended.c"
    thinice("test", source, "--problem", tests, "--fix", mended, PATIENT)
    text = mended.read_text() if mended.exists() else source.read_text()
    assert "if (year % 100 == 0) {\n            days = " in text
