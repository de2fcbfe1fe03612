"""`thinice test` finds the faulty line of the programs in faulty/, and proves it with a fix."""

import csv
import difflib
import os
import shutil
from pathlib import Path

import pytest
from students import grade, line_of

FAULTY = Path(__file__).resolve().parents[1] / "faulty"
with (FAULTY / "faults.tsv").open() as table:
    LABELS = {row["file"]: row["lines"] for row in csv.DictReader(table, delimiter="\t")}

# Far more than is needed, so that a busy machine changes nothing.
PATIENT = "--locate=300"


def locate(thinice, source, *arguments, **options):
    (report,) = grade(
        thinice, source.parent.name, source, PATIENT, *arguments, timeout=400, **options
    )
    return report


def shown(report):
    return [(item["line"], item["evidence"]) for item in report["lines"]]


def edited(folder, name, *edits, encoding="utf-8", newline="\n"):
    text = (FAULTY / name).read_text()
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    path = folder / name
    path.parent.mkdir()
    path.write_bytes(text.replace("\n", newline).encode(encoding))
    return path


def changed_lines(before, after):
    lines = (path.read_bytes().decode("latin-1").splitlines(True) for path in (before, after))
    return [line for line in difflib.ndiff(*lines) if line[0] in "+-"]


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
def test_the_first_line_is_faulty_and_has_a_fix(thinice, name, mistake):
    if name.endswith(".java") and not shutil.which("javac"):
        pytest.skip("there is no Java")
    report = locate(thinice, FAULTY / name)
    line, evidence = shown(report)[0]
    assert report["fixed"]
    assert evidence == "fix"
    assert str(line) in LABELS[name].split(",")
    assert mistake is None or mistake in report["mistakes"]


def test_two_faults_get_two_edits_and_the_result_is_right(thinice, tmp_path):
    source, mended = FAULTY / "bone/two-slips.c", tmp_path / "mended.c"
    report = locate(thinice, source, "--fix", mended)
    assert {line_of(source, "k<=T"), line_of(source, "d<3")} <= {line for line, _ in shown(report)}
    assert len(changed_lines(source, mended)) == 4
    assert grade(thinice, "bone", mended, "--seed", 2)[0]["verdict"] == "AC"


def test_the_fix_changes_one_line_of_a_file_with_crlf_and_gbk(thinice, tmp_path):
    comment = ("int map[25][25];", "/* 地图\n   从 1 开始 */\nint map[25][25];")
    source = edited(tmp_path, "curling/or-for-and.c", comment, encoding="gbk", newline="\r\n")
    before, mended = source.read_bytes(), tmp_path / "mended.c"
    report = locate(thinice, source, "--fix", mended)
    assert shown(report)[0] == (line_of(FAULTY / "curling/or-for-and.c", "==x||ty") + 2, "fix")
    assert mended.read_bytes() == before.replace(b"==x||ty", b"==x&&ty")
    assert source.read_bytes() == before


def test_a_design_that_no_edit_can_mend_gets_no_fix_and_no_guess(thinice, tmp_path):
    mended = tmp_path / "mended.cpp"
    report = locate(thinice, FAULTY / "bone/breadth-first.cpp", "--fix", mended)
    assert not report["fixed"]
    assert not mended.exists()
    assert report["lines"] == []


def test_an_endless_loop_is_found_by_counting_steps(thinice, tmp_path):
    idle = ("        min=99;\n", "        min=99;\n        for(;;) j=-j;\n")
    source = edited(tmp_path, "curling/right.c", idle)
    first = locate(thinice, source)["lines"][0]
    assert first["line"] == line_of(source, "for(;;)")
    assert "endless loop" in first["text"]


def test_each_line_that_prints_stray_text_is_shown(thinice, tmp_path):
    prints = (
        "        min=99;\n",
        '        printf("x=%d\\n",x);\n        min=99;\n        puts("go");\n',
    )
    source = edited(tmp_path, "curling/right.c", prints)
    report = locate(thinice, source)
    assert {line for line, _ in shown(report)} == {line_of(source, "x=%d"), line_of(source, '"go"')}
    assert all("not an answer" in item["text"] for item in report["lines"])
    assert report["fixed"]


def test_an_edit_that_leaves_the_program_too_slow_is_no_fix(thinice, tmp_path):
    source = edited(tmp_path, "bone/early-and-slow.cpp", ("tx = i; ty = j; ", ""))
    report = locate(thinice, source)
    assert not report["fixed"]
    assert shown(report)[0] == (line_of(source, "t <= T"), "partial-fix")


def test_the_search_works_where_programs_cannot_fork(thinice, tmp_path):
    compiler = tmp_path / "gcc"
    compiler.write_text(f'#!/bin/sh\nexec {shutil.which("gcc")} -DTI_NO_FORK "$@"\n')
    compiler.chmod(0o755)
    path = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    report = locate(thinice, FAULTY / "bone/direction-table.c", env=path)
    assert shown(report) == [(7, "fix")]
