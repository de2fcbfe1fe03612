"""thinice validate."""

from conftest import ROOT


def test_the_examples_are_valid(thinice):
    result = thinice("validate", "bone.in", "curling.in", cwd=ROOT / "examples")
    assert result.returncode == 0
    assert [line.split(",")[0] for line in result.stdout.splitlines()] == [
        "bone.in: valid bone input",
        "curling.in: valid curling input",
    ]


def test_what_solve_forgives_is_a_fault_with_its_place(thinice):
    text = "2 2 1\nSD\n.. \n0 0 0\n"
    assert thinice("solve", stdin=text).returncode == 0
    result = thinice("validate", stdin=text)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("<stdin>:3:3: ")


def test_the_other_puzzle_fails_the_check_and_a_missing_file_is_bad_usage(thinice):
    assert thinice("validate", "--puzzle", "bone", stdin="2 1\n2 3\n0 0\n").returncode == 1
    assert thinice("validate", "absent.in").returncode == 2


def test_a_fault_is_told_in_chinese_after_the_same_place(thinice):
    result = thinice("validate", "--lang", "zh", stdin="2 7 1\n")
    assert result.stderr.startswith("<stdin>:1:3: ") and "列数超出了" in result.stderr
