"""thinice audit, on small files whose weaknesses are known."""

import re
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from conftest import PROGRAM

YES = "2 2 1\nSD\n..\n"
EARLY = "2 2 2\nSD\n..\n"
END = "0 0 0\n"


def results(report):
    """Maps each id in the tables to the rest of its row."""
    rows = re.findall(r"^([a-z0-9-]+) +((?:caught|missed|partly)\b.*)", report, re.M | re.I)
    return dict(rows)


def columns(text):
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)


def section(report, heading):
    return next((part for part in report.split("\n\n") if part.startswith(heading)), "")


@pytest.fixture
def audit(thinice, tmp_path):
    """Audits a folder of the given files."""

    def run(files, puzzle="bone"):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(text.encode())
        return thinice("audit", puzzle, ".", cwd=tmp_path)

    return run


@pytest.fixture
def sound_suite(thinice, tmp_path):
    assert thinice("export", "curling", "--format", "oj", "-o", tmp_path).returncode == 0
    return tmp_path


@pytest.mark.parametrize(("puzzle", "summary"), [("bone", "8 of the 9"), ("curling", "of the 13")])
def test_the_official_samples_fail(thinice, shared, puzzle, summary):
    done = thinice("audit", puzzle, shared / "data" / "samples" / f"{puzzle}.in")
    assert done.returncode == 1
    assert summary in done.stdout


def test_it_names_the_file_and_case_that_catch_a_mistake(audit):
    done = audit({"a.in": YES + END, "deep/b.in": YES + EARLY + END, "notes.txt": "not a test"})
    rows = results(done.stdout)
    assert done.returncode == 1
    assert rows["stale-state"] == "caught  ./deep/b.in, case 2"
    assert rows["through-door"].startswith("MISSED")
    assert "must-turn" not in rows
    assert "3 cases in 2 files" in done.stdout


def test_a_mistake_counts_as_caught_only_in_all_its_forms(audit):
    """A program with the parity cut rejects this early arrival for the wrong reason."""
    assert results(audit({"a.in": EARLY + END}).stdout)["at-most-t"].startswith("PARTLY")
    both = audit({"b.in": "2 3 3\nSD.\nXX.\n" + END})
    assert results(both.stdout)["at-most-t"].startswith("caught")


def test_stale_state_does_not_carry_from_one_file_to_the_next(audit):
    done = audit({"a.in": YES + END, "b.in": EARLY + END})
    assert results(done.stdout)["stale-state"].startswith("MISSED")


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("2 2 1\nSD\n.?\n" + END, "a.in:3:2:"),
        (YES, "a.in:"),
        ("2 2 50\nSD\n..\n" + END, "a.in:1:"),
        ("2 2 1\nsd\n..\n" + END, "a.in:2:1:"),
        ("2 1\n2 3\n0 0\n", "a.in:"),
        ("", "a.in:"),
    ],
)
def test_invalid_files_are_listed_with_their_place(audit, text, place):
    assert place in section(audit({"a.in": text}).stdout, "Invalid files")


@pytest.mark.parametrize(
    ("answers", "complaint"),
    [
        ("YES\nYES\n", "a.out:2: case 2: it says YES, but the answer is NO"),
        ("Yes\nNO\n", "case 1: it says Yes"),
        ("YES\n", "case 2 has no answer"),
        ("YES\nNO\nNO\n", "more answers than cases"),
        ("YES R\nNO\n", "routes"),
    ],
)
def test_wrong_stored_answers_are_listed(audit, answers, complaint):
    done = audit({"a.in": YES + EARLY + END, "a.ans": "YES\nNO\n", "a.out": answers})
    assert complaint in section(done.stdout, "Wrong stored answers")
    assert "a.ans" not in done.stdout


def test_only_the_limits_that_no_test_reaches_are_listed(audit):
    limits = section(audit({"a.in": YES + END}).stdout, "Limits")
    assert "T, 49" in limits and "answer NO" in limits and "6x6" in limits
    assert "T, 1" not in limits and "answer YES" not in limits and "2x2" not in limits


def test_untidy_white_space_is_listed_but_does_not_fail(audit, sound_suite):
    done = audit({"crlf.in": "2 1\r\n2 3\r\n0 0\r\n"}, "curling")
    assert done.returncode == 0
    assert "crlf.in:1:4" in section(done.stdout, "Files that are valid but for")
    assert results(done.stdout)["fragile-input"].startswith("partly")


@pytest.mark.parametrize(
    "files", [{"many.in": "2 1\n2 3\n" * 101 + "0 0\n"}, {"00-sample.out": "9\n9\n9\n"}]
)
def test_one_faulty_file_fails_a_sound_suite(audit, sound_suite, files):
    done = audit(files, "curling")
    assert done.returncode == 1
    assert "Failed: the tests catch all 13" in done.stdout


def test_a_file_name_cannot_drive_the_terminal(audit):
    assert "\x1b" not in audit({"\x1b[2J.in": YES + END, "\x1b[2J.ans": "NO\n"}).stdout


def test_a_missing_path_or_a_folder_without_tests_is_bad_usage(thinice, tmp_path):
    for path in (tmp_path / "absent", tmp_path):
        done = thinice("audit", "bone", path)
        assert (done.returncode, done.stdout) == (2, "")
        assert str(path) in done.stderr


def test_a_long_file_is_streamed_and_undone_if_it_proves_unreadable(audit):
    """Far more cases than an audit holds at once, with the telling one before them or after."""
    padding = YES * 9000
    late = results(audit({"a.in": padding + EARLY + END, "a.ans": "YES\n" * 9000 + "NO\n"}).stdout)
    assert late["stale-state"] == "caught  ./a.in, case 9001"
    broken = audit({"a.in": YES + END, "a.ans": "YES\n", "b.in": YES + EARLY + padding + "2 2 ?\n"})
    assert results(broken.stdout)["stale-state"].startswith("MISSED")
    assert results(broken.stdout)["answer-spelling"] == "caught  ./a.in, case 1"


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak from /proc")
def test_memory_does_not_grow_with_the_cases():
    def peak_kib():
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1])

    command = [PROGRAM, "audit", "curling", "-"]
    cases = b"2 1\n2 3\n" * 20000  # more than a pipe holds, so most are read once it is written
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(cases)
        early = peak_kib()
        process.stdin.write(cases)
        assert peak_kib() - early < 1024
        assert b"Read 40000 cases" in process.communicate(b"0 0\n")[0]


def test_the_chinese_table_is_aligned(thinice):
    done = thinice("audit", "bone", "--lang", "zh", "-", stdin=YES + EARLY + END)
    rows = done.stdout.splitlines()[:10]
    starts = {columns(re.match(r"\S+ +\S+ +", row)[0]) for row in rows}
    assert starts == {30}
    assert "未通过" in done.stdout and "caught" not in done.stdout
