"""thinice gen: test cases, and the way that it reports on levels."""

import hashlib
import re
import signal
import subprocess

import pytest
from conftest import PROGRAM

PUZZLES = ["bone", "curling"]
KINDS = ["random", "edge", "hard"]
NO_ROUTE = {"NO", "-1"}

# People rely on a seed to name its bytes, on every platform. Change these only on purpose.
DIGESTS = {
    ("bone", "random"): "e3760f260b1183db",
    ("bone", "edge"): "832218bca9c68e72",
    ("bone", "hard"): "8182f0d6506aa55f",
    ("curling", "random"): "d74dc4e6d88614fb",
    ("curling", "edge"): "a7d3926c7ad34471",
    ("curling", "hard"): "e6fe8b7be919c87e",
}


@pytest.mark.parametrize(("puzzle", "kind"), DIGESTS)
def test_a_seed_names_the_same_valid_bytes_everywhere(thinice, puzzle, kind):
    made = thinice("gen", puzzle, "--kind", kind, "--seed", 1, "--count", 20)
    assert (made.returncode, made.stderr) == (0, "")
    assert thinice("validate", stdin=made.stdout).returncode == 0
    assert hashlib.sha256(made.stdout.encode()).hexdigest()[:16] == DIGESTS[puzzle, kind]


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_without_a_seed_it_says_which_one_repeats_the_run(thinice, puzzle):
    first = thinice("gen", puzzle)
    (seed,) = re.findall(r"--seed (\d+)", first.stderr)
    assert thinice("gen", puzzle, "--seed", seed).stdout == first.stdout
    assert thinice("gen", puzzle, "--seed", int(seed) + 1).stdout != first.stdout
    assert thinice("validate", stdin=first.stdout).returncode == 0
    assert len(thinice("solve", stdin=first.stdout).stdout.split()) == 100


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize(("rows", "columns"), [(1, 30), (9, 40)])
def test_any_size_has_mixed_answers(thinice, puzzle, kind, rows, columns):
    size = f"{rows}x{columns}"
    made = thinice("gen", puzzle, "--kind", kind, "--size", size, "--count", 4, "--seed", 2).stdout
    sides = [rows, columns] if puzzle == "bone" else [columns, rows]
    assert [int(side) for side in made.split()[:2]] == sides
    answers = thinice("solve", stdin=made).stdout.split()
    assert len(answers) == 4
    assert {answer in NO_ROUTE for answer in answers} == {True, False}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_largest_size_is_written_whole(thinice, puzzle):
    made = thinice("gen", puzzle, "--size", "1024x1024", "--count", 2, "--seed", 3)
    assert made.returncode == 0
    assert made.stdout.count("\n") == 2 * 1025 + 1


def test_ctrl_c_leaves_a_whole_file(thinice):
    command = [PROGRAM, "gen", "bone", "--count", str(10**12), "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        written = child.stdout.read(1)
        child.send_signal(signal.SIGINT)
        written += child.stdout.read()
    assert child.returncode == -signal.SIGINT
    assert thinice("validate", stdin=written).returncode == 0


def test_more_cases_than_exist_are_refused_before_any_is_written(thinice):
    made = thinice("gen", "curling", "--size", "2x2", "--count", 49, "--seed", 1)
    assert (made.returncode, made.stdout) == (2, "")
    assert "only 48 different" in made.stderr


def test_the_usual_count_shrinks_to_the_cases_that_exist(thinice):
    made = thinice("gen", "curling", "--size", "1x2", "--seed", 1)
    assert made.stdout in ("2 1\n2 3\n2 1\n3 2\n0 0\n", "2 1\n3 2\n2 1\n2 3\n0 0\n")


@pytest.mark.parametrize(
    ("flags", "hint"),
    [
        *((["--size", size], "ROWSxCOLS") for size in ["6", "0x5", "5x1025", "3x3x3", "x", ""]),
        (["--size", "99999999999x2"], "ROWSxCOLS"),
        (["--size", "1x1"], "no room"),
        (["--unique"], "--moves"),
        (["--moves", "5", "--kind", "hard"], "--kind"),
        (["--kind", "odd"], "edge"),
        *(
            (["--moves", moves], "rising range")
            for moves in ["0", "9-3", "3-", "-3", "3-0", "1-2-3"]
        ),
        (["--from", "-", "--count", "3"], "leave out --count"),
        (["--from", "-", "--moves", "3-5"], "not a range"),
        (["--from", "no such file"], "no such file"),
        (["--max-throws", "12"], "belongs to curling"),
    ],
)
def test_bad_flags_are_explained(thinice, flags, hint):
    made = thinice("gen", "bone", *flags)
    assert (made.returncode, made.stdout) == (2, "")
    assert hint in made.stderr


@pytest.mark.parametrize(("puzzle", "moves"), [("bone", 13), ("curling", 6)])
def test_levels_within_the_limits_are_valid_for_the_judge(thinice, puzzle, moves):
    made = thinice("gen", puzzle, "--moves", moves, "--unique", "--seed", 1)
    assert (made.returncode, made.stderr) == (0, "")
    assert thinice("validate", stdin=made.stdout).returncode == 0
    routes = thinice("solve", "--route", stdin=made.stdout).stdout.split()[1::2]
    assert [len(route) for route in routes] == [moves] * 10


def test_a_level_past_ten_throws_names_the_flag_that_solves_it(thinice):
    made = thinice("gen", "curling", "--moves", 12, "--count", 1, "--seed", 1)
    assert "--max-throws none" in made.stderr
    assert thinice("solve", "--max-throws", "none", stdin=made.stdout).stdout == "12\n"


def test_an_impossible_level_is_refused(thinice):
    made = thinice("gen", "bone", "--size", "3x3", "--moves", 9, "--seed", 1)
    assert (made.returncode, made.stdout) == (2, "")
    assert "gave up" not in made.stderr


def test_levels_made_before_they_run_out_stay_a_whole_file(thinice):
    made = thinice("gen", "bone", "--size", "2x2", "--moves", 3, "--count", 5, "--seed", 1)
    assert made.returncode == 2
    assert thinice("validate", stdin=made.stdout).returncode == 0
    assert thinice("solve", stdin=made.stdout).stdout == "YES\n"


@pytest.mark.parametrize(
    ("puzzle", "variant"),
    [("bone", ["--max-size", "9x10"]), ("curling", ["--max-size", "30x25", "--max-throws", "12"])],
)
def test_cases_follow_a_variant(thinice, puzzle, variant):
    made = thinice("gen", puzzle, *variant, "--count", 30, "--seed", 1).stdout
    assert thinice("validate", *variant, stdin=made).returncode == 0
    assert thinice("validate", stdin=made).returncode != 0


def test_levels_follow_a_variant(thinice):
    variant = ["--max-size", "7x6", "--max-throws", 12]
    made = thinice("gen", "curling", *variant, "--moves", 12, "--count", 1, "--seed", 1)
    assert (made.stdout[:4], made.stderr) == ("6 7\n", "")
