"""thinice check. tests/unit/check_test.c goes through the kinds of fault."""

from xml.etree import ElementTree

import pytest
from conftest import ROOT

BONE = ROOT / "examples" / "bone.in"
CURLING = ROOT / "examples" / "curling.in"
BONE_ANSWERS = "YES\nNO\nNO\nNO\nYES\n"


@pytest.mark.parametrize("example", [BONE, CURLING])
@pytest.mark.parametrize("flags", [[], ["--route"]])
def test_our_own_output_passes(thinice, example, flags):
    result = thinice("check", example, "-", stdin=thinice("solve", example, *flags).stdout)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("OK")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_output_saved_on_windows_passes(thinice, tmp_path, encoding):
    output = tmp_path / "mine.out"
    output.write_bytes(BONE_ANSWERS.replace("\n", " \r\n").encode(encoding))
    assert thinice("check", "-", output, stdin=BONE.read_text()).returncode == 0


def test_the_first_wrong_case_is_named_and_drawn(thinice, tmp_path):
    picture = tmp_path / "wrong.svg"
    result = thinice("check", BONE, "-", "--svg", picture, stdin="YES\nYES\nYES\n")
    assert result.returncode == 1
    assert result.stdout.startswith("Wrong on case 2, at line 2 of the output.\n")
    assert result.stdout.endswith(thinice("show", BONE, "--case", 2).stdout.split("\n", 1)[1])
    assert "NO" in ElementTree.parse(picture).getroot()[0].text


def test_a_bad_route_is_drawn_up_to_its_fault(thinice):
    result = thinice("check", CURLING, "-", stdin="8 LLL\n")
    assert result.returncode == 1
    assert "Throw 3 (left) meets no block" in result.stdout
    assert "Legal so far: LL\n" in result.stdout


@pytest.mark.parametrize(
    ("output", "words"),
    [("YES\nNO\n", "Wrong on case 3."), (BONE_ANSWERS + "NO\n", "Wrong after the last case")],
)
def test_lines_must_match_cases_in_number(thinice, output, words):
    result = thinice("check", BONE, "-", stdin=output)
    assert result.returncode == 1
    assert words in result.stdout


def test_the_limit_on_throws_decides_what_is_right(thinice):
    assert thinice("check", CURLING, "-", stdin="8\n3\n-1\n11\n").returncode == 1
    lifted = thinice("check", CURLING, "-", "--max-throws", "none", stdin="8\n3\n-1\n11\n")
    assert lifted.returncode == 0


def test_a_blank_line_between_answers_gets_a_note(thinice):
    result = thinice("check", BONE, "-", stdin="YES\n\nNO\nNO\nNO\nYES\n")
    assert result.returncode == 0
    assert ":3: note:" in result.stderr


@pytest.mark.parametrize("answer", ["YES", "NO"])
def test_an_undecided_case_is_not_judged(thinice, tmp_path, answer):
    board = tmp_path / "large.in"
    board.write_text("1000 1000 900001\nSD" + "." * 998 + "\n" + ("." * 1000 + "\n") * 999)
    result = thinice("check", board, "-", "--memory-limit", 1, stdin=answer)
    assert result.returncode == 3
    assert "Not judged" in result.stdout


def test_files_that_cannot_be_used_are_not_a_verdict(thinice, tmp_path):
    cut_short = tmp_path / "cut.in"
    cut_short.write_text("2 2 1\nSD\n")
    for files in [(BONE, tmp_path / "absent"), (BONE, tmp_path), ("-", "-"), (cut_short, "-")]:
        result = thinice("check", *files, stdin="YES\n")
        assert (result.returncode, result.stdout) == (2, "")
