"""thinice gen: packs, and improving a designer's own levels."""

import hashlib
import itertools
import json
import re

import pytest


def grids(puzzle, text):
    """The cases of an input file, each as a list of rows."""
    lines, found = text.splitlines()[:-1], []
    while lines:
        rows = int(lines[0].split()[0 if puzzle == "bone" else 1])
        found.append([line.replace(" ", "") for line in lines[1 : rows + 1]])
        lines = lines[rows + 1 :]
    return found


def images(grid):
    for _ in range(4):
        grid = list(zip(*grid[::-1], strict=True))
        yield from (grid, grid[::-1])


def changed_cells(one, other):
    places = itertools.product(range(len(one)), range(len(one[0])))
    return [
        (row + 1, column + 1) for row, column in places if one[row][column] != other[row][column]
    ]


def ratings(thinice, text):
    return [json.loads(line) for line in thinice("rate", "--json", stdin=text).stdout.split()]


@pytest.mark.parametrize(
    ("puzzle", "size", "unique", "lengths"),
    [
        ("curling", "8x8", True, [4, 5, 5, 6, 7, 7, 8, 9, 9, 10]),
        ("bone", "8x8", True, list(range(10, 29, 2))),
        ("curling", "6x6", False, [3, 3, 4, 4, 5, 5]),
        ("bone", "6x6", False, [9, 13, 17, 21]),
        ("bone", "5x5", True, [12, 12]),
    ],
)
def test_a_pack_climbs_in_length_and_difficulty_without_twins(
    thinice, puzzle, size, unique, lengths
):
    flags = ["--moves", f"{lengths[0]}-{lengths[-1]}", "--count", len(lengths), "--size", size]
    made = thinice("gen", puzzle, *flags, *["--unique"] * unique, "--seed", 5)
    assert (made.returncode, made.stderr) == (0, "")
    rated = ratings(thinice, made.stdout)
    assert [level["moves"] for level in rated] == lengths
    assert all(one["odds"] > other["odds"] for one, other in itertools.pairwise(rated))
    assert not unique or {level["solutions"] for level in rated} == {"1"}
    for one, other in itertools.combinations(grids(puzzle, made.stdout), 2):
        assert min(len(changed_cells(one, image)) for image in images(other)) > 3


def test_a_pack_with_many_levels_to_a_length_never_gets_easier(thinice):
    made = thinice("gen", "curling", "--moves", "3-6", "--count", 24, "--unique", "--seed", 1)
    bits = [level["difficulty"] for level in ratings(thinice, made.stdout)]
    assert (made.stderr, len(bits)) == ("", 24)
    assert bits == sorted(bits)
    assert bits[-1] > bits[0] + 2


def test_a_pack_that_cannot_end_is_refused_before_it_begins(thinice):
    made = thinice("gen", "bone", "--size", "3x3", "--moves", "2-9", "--seed", 1)
    assert (made.returncode, made.stdout) == (2, "")
    assert "room for at most 8" in made.stderr


def test_a_pack_that_runs_out_of_unlike_levels_says_so_and_stays_whole(thinice):
    made = thinice("gen", "bone", "--size", "2x3", "--moves", "2-3", "--count", 20, "--seed", 1)
    assert made.returncode == 3
    assert "too like" in made.stderr
    assert thinice("validate", stdin=made.stdout).returncode == 0


@pytest.mark.parametrize(("puzzle", "before", "moves"), [("bone", 15, 15), ("curling", 4, 6)])
def test_from_changes_few_cells_and_names_them(thinice, puzzle, before, moves):
    drawn = thinice("gen", puzzle, "--size", "6x6", "--moves", before, "--seed", 2).stdout
    flags = ["--from", "-", "--moves", moves, "--unique", "--seed", 1]
    made = thinice("gen", puzzle, *flags, stdin=drawn)
    assert made.returncode == 0
    rated = ratings(thinice, made.stdout)
    assert [(level["moves"], level["solutions"]) for level in rated] == [(moves, "1")] * 10
    pairs = zip(grids(puzzle, drawn), grids(puzzle, made.stdout), strict=True)
    changes = [changed_cells(*pair) for pair in pairs]
    named = [re.findall(r"row (\d+), column (\d+)", line) for line in made.stderr.splitlines()]
    assert changes == [[(int(row), int(column)) for row, column in cells] for cells in named]
    assert 0 < max(map(len, changes)) <= 4

    again = thinice("gen", puzzle, "--from", "-", "--unique", stdin=made.stdout)
    assert (again.stdout, again.stderr.count("unchanged")) == (made.stdout, 10)


def test_from_names_a_level_that_cannot_be_and_writes_the_others(thinice):
    drawn = "2 3 2\nS.D\n...\n2 2 1\nSD\n..\n1 5 4\nS...D\n0 0 0\n"
    made = thinice("gen", "bone", "--from", "-", "--moves", 4, "--seed", 1, stdin=drawn)
    assert (made.returncode, made.stdout) == (2, "2 3 4\nS.D\n...\n1 5 4\nS...D\n0 0 0\n")
    assert "level 1: set T to 4, and changed no cell" in made.stderr
    assert "level 2: impossible" in made.stderr


def test_from_keeps_the_levels_before_a_fault_as_a_whole_file(thinice):
    made = thinice("gen", "bone", "--from", "-", stdin="1 2 1\nSD\n1 2 1\nS?\n0 0 0\n")
    assert (made.returncode, made.stdout) == (2, "1 2 1\nSD\n0 0 0\n")
    assert ":4:2:" in made.stderr


def test_from_speaks_chinese(thinice):
    drawn = "1 3 2\nSXD\n0 0 0\n"
    made = thinice("gen", "bone", "--from", "-", "--seed", 1, "--lang", "zh", stdin=drawn)
    assert "第 1 关：改动了 1 个格子：第 1 行第 2 列改为空地" in made.stderr


# These seeds are promised too, and must give the same on every platform.
@pytest.mark.parametrize(
    ("puzzle", "moves", "digest"),
    [("bone", 20, "e4bbb0d17b14a740"), ("curling", 9, "f39790fff161b736")],
)
def test_a_seed_names_a_pack_and_an_improvement(thinice, puzzle, moves, digest):
    pack = thinice("gen", puzzle, "--moves", f"4-{moves}", "--count", 5, "--seed", 1).stdout
    flags = ["--from", "-", "--moves", moves - 2, "--unique", "--seed", 1]
    improved = thinice("gen", puzzle, *flags, stdin=pack).stdout
    assert hashlib.sha256((pack + improved).encode()).hexdigest()[:16] == digest
