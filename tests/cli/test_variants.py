"""--max-throws and --max-size in `test`, `validate` and `audit`."""

import pytest
from students import grade, write_program

GRID, WALK = "bone_grid.c", "curling_walk.c"
WIDE_ICE = ("ice[20][20], seen[20][20]", "ice[50][50], seen[50][50]")
WIDE_GRID = [("grid[9][9]", "grid[11][11]"), ("%8s", "%10s")]


def throws(limit):
    return ("throws >= 10", f"throws >= {limit}")


def grade_all(thinice, folder, puzzle, flags, base, *programs):
    sources = [
        write_program(folder, base, *edits, name=f"{index}_{base}")
        for index, edits in enumerate(programs)
    ]
    reports = grade(thinice, puzzle, *flags, *sources)
    for report in reports:
        if report["verdict"] != "AC":
            assert thinice("validate", *flags, stdin=report["input"]).returncode == 0
    return reports


@pytest.mark.parametrize(("limit", "size"), [(15, "50x50"), (5, "8x30")])
def test_only_the_variants_own_curling_passes(thinice, tmp_path, limit, size):
    flags = ["--max-throws", limit, "--max-size", size]
    programs = [[WIDE_ICE, throws(most)] for most in (limit, limit - 1, limit + 1, 10)]
    own, fewer, more, judges = grade_all(thinice, tmp_path, "curling", flags, WALK, *programs)
    assert (own["verdict"], own["warnings"]) == ("AC", [])
    assert (fewer["mistake"], more["mistake"]) == ("limit-9", "limit-11")
    assert "one throw fewer than the limit" in fewer["text"]
    assert (judges["verdict"], judges["mistake"]) == ("WA", "ignores-variant")


def test_arrays_for_the_judges_boards_are_too_small(thinice, tmp_path):
    flags = ["--max-size", "10x10"]
    own, judges = grade_all(thinice, tmp_path, "bone", flags, GRID, WIDE_GRID, [])
    assert own["verdict"] == "AC"
    assert judges["verdict"] != "AC"
    assert thinice("validate", stdin=judges["input"]).returncode == 1


@pytest.mark.parametrize(
    ("size", "header", "fault"),
    [
        ("7x8", "7 8 56", None),
        ("7x8", "7 8 57", ":1:5: case 1: T is outside this variant's limits, 1 to 56"),
        ("8x7", "7 8 56", ":1:3: case 1: the number of columns is outside"),
        ("6x6", "7 8 56", ":1:1: case 1: the number of rows is outside"),
    ],
)
def test_validate_holds_a_file_to_the_variant(thinice, size, header, fault):
    text = f"{header}\nS......D\n" + "........\n" * 6 + "0 0 0\n"
    result = thinice("validate", "--max-size", size, stdin=text)
    assert result.returncode == bool(fault)
    assert (fault or "") in result.stderr


def test_validate_refuses_a_size_that_only_the_other_puzzle_takes(thinice):
    result = thinice("validate", "--max-size", "30x30", stdin="2 2 1\nSD\n..\n0 0 0\n")
    assert (result.returncode, result.stdout) == (2, "")
    assert "from 4 to 10 in bone" in result.stderr


def test_audit_asks_for_the_variants_limits(thinice):
    def tunnel(throws):
        return f"{throws + 2} 1\n2 0 " + "1 " * (throws - 1) + "3\n"

    text = tunnel(10) + tunnel(11) + tunnel(12) + "0 0\n"
    done = thinice("audit", "curling", "--max-throws", 12, "--max-size", "30x40", "-", stdin=text)
    assert "limit-9               caught  <stdin>, case 3" in done.stdout
    assert "MISSED  a program that allows one throw more than the limit" in done.stdout
    assert "the largest board, 30x40" in done.stdout and "the answer 12" not in done.stdout
    assert "export curling --max-throws 12 --max-size 30x40" in done.stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ("bone", "--max-throws", "5"),
        ("bone", "--max-size", "11x10"),
        ("curling", "--max-throws", "16"),
        ("curling", "--max-size", "50"),
    ],
)
def test_a_variant_out_of_range_is_bad_usage(thinice, arguments):
    done = thinice("audit", *arguments, "-")
    assert (done.returncode, done.stdout) == (2, "")
    assert arguments[1] in done.stderr
