"""`thinice test`: building programs, holding them to limits, and cleaning up after them."""

import difflib
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from unicodedata import east_asian_width

import pytest
from conftest import PROGRAM, ROOT
from students import PROGRAMS, grade, line_of, warning_ids, write_program

GRID, MARKS, SETS, WALK = "bone_grid.c", "bone_marks.cpp", "bone_sets.py", "curling_walk.c"
CASES = "2 2 1\nSD\n..\n2 3 3\nSD.\nXXX\n3 2 3\nS.\n..\n.D\n0 0 0\n"
EACH_CASE = "escaped = 0;"


@pytest.fixture
def given(tmp_path):
    """The flag for three small cases, which spares a test the whole plan."""
    path = tmp_path / "cases.in"
    path.write_text(CASES)
    return f"--input={path}"


def is_alive(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def test_the_example_is_explained_and_its_input_saved(thinice, tmp_path):
    saved = tmp_path / "failing.in"
    result = thinice(
        "test", "bone", ROOT / "examples" / "wrong_bone.cpp", "--save", saved, "--locate=0"
    )
    assert (result.returncode, result.stderr) == (1, "")
    assert "You print YES; the answer is NO." in result.stdout
    assert "accepts an early arrival (at-most-t)" in result.stdout
    assert "\x1b" not in result.stdout
    assert thinice("solve", saved).stdout == "NO\n"

    saved.write_text("mine")
    result = thinice("test", "bone", PROGRAMS / GRID, "--save", saved)
    assert (result.returncode, saved.read_text()) == (2, "mine")


def test_the_fix_is_shown_only_when_asked_for_and_goes_to_a_new_file(thinice, tmp_path):
    source = write_program(tmp_path, GRID, ("second == limit", "second <= limit"))
    before, mended = source.read_bytes(), tmp_path / "mended.c"
    hint = thinice("test", "bone", source, "--locate=200", timeout=380).stdout
    assert f"{source}:{line_of(source, 'second <= limit')}: A change on this line passes" in hint
    assert "second == limit" not in hint

    (report,) = grade(thinice, "bone", source, "--locate=200", "--fix", mended, timeout=380)
    assert (report["fixed"], report["lines"][0]["evidence"]) == (True, "fix")
    assert report["difference"] in report["text"]
    assert source.read_bytes() == before
    expected = difflib.unified_diff(
        before.decode().splitlines(), mended.read_text().splitlines(), n=0, lineterm=""
    )
    assert report["difference"].splitlines()[1:] == list(expected)[3:]


def test_ctrl_c_in_the_search_keeps_the_verdict_and_the_clues(tmp_path, given):
    """The compiler stalls on the search's own program, so the search is sure to be under way."""
    tools, stalled, temporary = tmp_path / "tools", tmp_path / "stalled", tmp_path / "tmp"
    tools.mkdir()
    temporary.mkdir()
    stall = f"case $(pwd -P) in */schemata) : >{stalled}; sleep 50;; esac"
    (tools / "gcc").write_text(f'#!/bin/sh\n{stall}\nexec {shutil.which("gcc")} "$@"\n')
    (tools / "gcc").chmod(0o755)
    source = write_program(tmp_path, GRID, (EACH_CASE, "escaped = 7 / (rows - 3) * walls;"))
    with (tmp_path / "out").open("w") as out:
        process = subprocess.Popen(
            [PROGRAM, "test", "bone", given, "--locate=200", "--no-sandbox", source],
            env={**os.environ, "PATH": f"{tools}:{os.environ['PATH']}", "TMPDIR": str(temporary)},
            stdout=out,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    while not stalled.exists() and process.poll() is None:
        time.sleep(0.02)
    assert (tmp_path / "out").read_text().startswith("Runtime error")
    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=40) == -signal.SIGINT
    text = (tmp_path / "out").read_text()
    assert f":{line_of(source, '7 /')}: It divides by zero here." in text
    assert text.endswith("The search for the faulty line was stopped.\n")
    assert os.listdir(temporary) == []


@pytest.mark.parametrize("guard", ["1", "__OPTIMIZE__"])
def test_a_hang_is_told_before_it_is_shrunk(thinice, tmp_path, given, guard):
    hang = f"\n#if {guard}\nwhile (rows == 3) {{ *(volatile int *)&walls = 0; }}\n#endif\n"
    source = write_program(tmp_path, GRID, (EACH_CASE, EACH_CASE + hang))
    result = thinice("test", "bone", given, "--locate=0", "--time-limit=0.2", source)
    assert result.stdout.startswith("Time limit exceeded. ")
    assert ("(undefined-behaviour)" in result.stdout) == (guard == "__OPTIMIZE__")


def test_a_compile_error_shows_the_compilers_words(thinice, tmp_path, given):
    sources = [
        write_program(tmp_path, GRID, (EACH_CASE, "escapd = 0;")),
        write_program(tmp_path, SETS, ("if rows == 0:", "if rows == 0")),
    ]
    in_c, in_python = grade(thinice, "bone", given, *sources)
    assert (in_c["verdict"], in_python["verdict"]) == ("CE", "CE")
    assert f"{GRID}:{line_of(sources[0], 'escapd')}:" in in_c["text"]
    assert "SyntaxError" in in_python["text"]
    assert in_c["input"] is in_c["mistake"] is None


def test_a_missing_compiler_is_named_and_is_no_verdict(thinice, tmp_path, given):
    result = thinice("test", "bone", given, PROGRAMS / MARKS, env={"PATH": str(tmp_path)})
    assert (result.returncode, result.stdout) == (4, "")
    assert "g++ is not installed" in result.stderr


@pytest.mark.parametrize(
    ("base", "edit"),
    [
        (GRID, (EACH_CASE, EACH_CASE + "\nif (rows == 3) *(volatile int *)0 = 1; /* here */")),
        (SETS, ("    where = ", "    assert rows != 3  # here\n    where = ")),
    ],
)
def test_a_crash_gets_its_source_line(thinice, tmp_path, given, base, edit):
    source = write_program(tmp_path, base, edit)
    (report,) = grade(thinice, "bone", given, source)
    assert (report["verdict"], report["mistake"]) == ("RE", None)
    assert report["input"].startswith("3 2 1\n")
    assert f"{source}:{line_of(source, ' here ' if base == GRID else '# here')}: " in report["text"]


def test_a_crash_gets_its_line_when_two_builds_are_made_at_once(thinice, tmp_path, given):
    edits = [
        ("#include <iostream>", "#include <bits/stdc++.h>"),
        ("    used[y][x] = true;", "    used[y][x] = true;\n    if (height == 3) abort(); // here"),
    ]
    source = write_program(tmp_path, "bone_marks.cpp", *edits)
    (report,) = grade(thinice, "bone", given, source)
    assert report["verdict"] == "RE"
    assert f"{source}:{line_of(source, '// here')}: " in report["text"]


def test_a_fault_that_only_the_optimiser_shows_gets_that_verdict(thinice, tmp_path, given):
    edit = (EACH_CASE, "#ifdef __OPTIMIZE__\nabort();\n#endif\n" + EACH_CASE)
    (report,) = grade(thinice, "bone", given, write_program(tmp_path, GRID, edit))
    assert (report["verdict"], report["mistakes"]) == ("RE", ["undefined-behaviour"])


def test_hangs_floods_and_hogs_get_their_rows_and_hold_up_nobody(thinice, tmp_path, given):
    faults = {
        "spins.c": "while (rows == 3) { *(volatile int *)&walls = 0; }",
        "sleeps.c": "unsigned sleep(unsigned); sleep(1000);",
        "floods.c": 'for (;;) puts("\\033[2J");',
        "hogs.c": "for (int i = 0; i < 50000; i++) *(volatile char *)malloc(4096) = 1;",
        "chatters.c": 'for (int i = 0; i < 300; i++) fprintf(stderr, "%1000d", i);',
        "-odd \x1b name.c": "",
    }
    sources = [
        write_program(tmp_path, GRID, (EACH_CASE, EACH_CASE + fault), name=name)
        for name, fault in faults.items()
    ]
    reports = grade(thinice, "bone", given, "--time-limit=0.5", *sources)
    assert [report["verdict"] for report in reports] == ["TLE", "TLE", "WA", "MLE", "AC", "AC"]
    assert reports[0]["input"].startswith("3 2 ")
    assert "without end" in reports[2]["text"]
    assert "\x1b" not in reports[2]["text"]

    result = thinice("test", "bone", given, sources[2], sources[5])
    header, flooding, passing = result.stdout.splitlines()
    assert header.split() == ["Program", "Verdict", "Mistake", "Time", "Remarks"]
    assert flooding[header.index("Verdict") :].startswith("WA ")
    assert passing[header.index("Verdict") :].startswith("AC ")
    assert "\x1b" not in result.stdout


def test_fragile_reading_is_a_warning_that_comes_first(thinice, tmp_path):
    by_letter = "getchar(); for (int c = 0; c < columns; c++) grid[r][c] = getchar();"
    source = write_program(tmp_path, GRID, ('scanf("%8s", grid[r]);', by_letter))
    (report,) = grade(thinice, "bone", source)
    assert (report["verdict"], warning_ids(report)[0]) == ("AC", "fragile-input")
    assert "\r\n" in report["warnings"][0]["input"]
    assert report["text"].startswith("Warning (fragile-input)")

    (tmp_path / "windows.in").write_bytes(CASES.replace("\n", "\r\n").encode())
    (report,) = grade(thinice, "bone", source, "--input", tmp_path / "windows.in")
    assert (report["verdict"], warning_ids(report)) == ("AC", ["fragile-input"])


def test_given_files_alone_decide_the_verdict(thinice, tmp_path):
    source = write_program(tmp_path, GRID, ("second == limit", "second <= limit"))
    folder = tmp_path / "tests"
    folder.mkdir()
    (folder / "a.in").write_text("2 2 1\nSD\n..\n" * 2 + "8 2 1\nSD\n" + "..\n" * 7 + "0 0 0\n")
    (report,) = grade(thinice, "bone", source, "--input", folder)
    assert (report["verdict"], report["cases_tried"]) == ("AC", 3)

    (folder / "b.in").write_text("5 5 3\nSD...\nX....\n" + ".....\n" * 3 + "0 0 0\n")
    (report,) = grade(thinice, "bone", source, "--input", folder)
    assert (report["verdict"], report["mistake"]) == ("WA", "at-most-t")
    assert report["file"] == str(folder / "b.in")
    assert report["input"].startswith("2 3 3\n")

    (folder / "c.in").write_text("2 2 1\nSD\n.\n")
    result = thinice("test", "bone", source, "--input", folder)
    assert (result.returncode, result.stdout) == (2, "")
    assert "c.in:" in result.stderr
    assert f"case 3 of {folder}/a.in is past the judge's limits" in result.stderr


def test_a_command_finds_its_files_but_writes_in_a_scratch_folder(thinice, tmp_path, given):
    home, temporary = tmp_path / "home", tmp_path / "tmp"
    home.mkdir()
    temporary.mkdir()
    write_program(home, SETS, ("import sys", "import sys\nopen(sys.argv[1], 'w')"))
    (home / "python").symlink_to(sys.executable)
    command = ["./python", SETS, "$(litter) ;"]
    (report,) = grade(
        thinice, "bone", given, "--", *command, cwd=home, env={"TMPDIR": str(temporary)}
    )
    assert report["verdict"] == "AC"
    assert sorted(os.listdir(home)) == [SETS, "python"]
    assert os.listdir(temporary) == []


LEAVES_DESCENDANTS = """
import os, sys, time
for escapes in (False, True):
    child = os.fork()
    if child == 0:
        if escapes:
            os.setsid()
        time.sleep(60)
        os._exit(0)
    with open(os.environ["IDS"], "a") as ids:
        print(os.getpid(), child, file=ids)
time.sleep(float(sys.argv[1]))
print("YES", "NO", "YES", sep="\\n")
"""


@pytest.mark.parametrize("stop", [None, signal.SIGINT, signal.SIGTERM])
def test_no_descendant_outlives_the_command(tmp_path, given, stop):
    ids, temporary = tmp_path / "ids", tmp_path / "tmp"
    ids.touch()
    temporary.mkdir()
    command = [sys.executable, "-c", LEAVES_DESCENDANTS, "60" if stop else "0.1"]
    process = subprocess.Popen(
        [PROGRAM, "test", "bone", given, "--time-limit=50", "--", *command],
        env={**os.environ, "IDS": str(ids), "TMPDIR": str(temporary)},
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while stop and len(ids.read_text().split()) < 4 and process.poll() is None:
        time.sleep(0.02)
    if stop:
        process.send_signal(stop)
    assert process.wait(timeout=40) == (-stop if stop else 0)
    assert [is_alive(process_id) for process_id in ids.read_text().split()] == [False] * 4
    assert os.listdir(temporary) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess", PROGRAMS / GRID], "chess"),
        (["bone", "absent.c"], "absent.c"),
        (["bone", ROOT / "LICENSE"], "after --"),
        (["bone", PROGRAMS / GRID, "--", "true"], "not both"),
        (["bone", PROGRAMS / GRID, PROGRAMS / SETS, "--save", "x.in"], "one program"),
        (["bone"], "name a source"),
        ([PROGRAMS / WALK, "--max-throws=12"], "the puzzle's name"),
        (["bone", PROGRAMS / GRID, "--fix=x.c", "--locate=0"], "--fix takes one source"),
        (["bone", PROGRAMS / GRID, "--fix", PROGRAMS / GRID], "exists"),
        (["bone", PROGRAMS / GRID, "--locate=-1"], "--locate"),
        (["bone", "--", "./absent"], "cannot run ./absent"),
        (["bone", "--", ROOT / "LICENSE"], "cannot run"),
        (["bone", PROGRAMS / GRID, "--input", os.devnull], "no case"),
    ],
)
def test_bad_usage_names_its_cause(thinice, tmp_path, arguments, cause):
    result = thinice("test", *arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_sandbox_hides_the_users_files_from_the_compiler_and_the_program(
    thinice, tmp_path, given
):
    secret = tmp_path / "secret.h"
    secret.write_text("enum { SECRET };\n")
    peek = f'if (fopen("{secret}", "r")) puts("seen");'
    sources = [
        write_program(tmp_path, GRID, (EACH_CASE, EACH_CASE + peek), name="reads.c"),
        write_program(tmp_path, GRID, ("<stdlib.h>", f'"{secret}"'), name="includes.c"),
    ]
    if thinice("test", "bone", given, "--sandbox", PROGRAMS / GRID).returncode == 4:
        pytest.skip("there is no sandbox here")
    reports = grade(thinice, "bone", given, "--no-sandbox", *sources)
    assert [report["verdict"] for report in reports] == ["WA", "AC"]
    reports = grade(thinice, "bone", given, *sources)
    assert [report["verdict"] for report in reports] == ["AC", "CE"]


def test_the_report_and_the_table_are_in_chinese_and_line_up(thinice, tmp_path, given):
    wrong = write_program(tmp_path, GRID, ('"YES"', '"NO"'), name="张三的作业.c")
    result = thinice("test", "bone", given, "--lang=zh", "--locate=0", wrong)
    assert "你输出了 NO，正确答案是 YES。" in result.stdout
    assert not re.search(r"[a-z]+ [a-z]+ [a-z]+", result.stdout)

    result = thinice("test", "bone", given, "--lang=zh", wrong.name, PROGRAMS / GRID, cwd=tmp_path)
    starts = [line[: re.search(r"  +", line).end()] for line in result.stdout.splitlines()]
    widths = {sum(1 + (east_asian_width(letter) == "W") for letter in start) for start in starts}
    assert (len(starts), len(widths)) == (3, 1)
