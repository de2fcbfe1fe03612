"""The game and the Python script of examples/, against an installed copy of the library."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT

PACKS = {"bone": "7-19", "curling": "3-7"}


def run(*words, stdin="", **options):
    words = list(map(str, words))
    return subprocess.run(
        words, input=stdin, capture_output=True, text=True, check=False, **options
    )


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    assert run("cmake", "--install", Path(PROGRAM).parent, "--prefix", folder).returncode == 0
    return folder


@pytest.fixture(scope="module")
def game(prefix):
    env = {**os.environ, "PKG_CONFIG_PATH": str(next(prefix.rglob("thinice.pc")).parent)}
    flags = shlex.split(run("pkg-config", "--cflags", "--libs", "thinice", env=env).stdout)
    strict = ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror"]
    built = run("cc", *strict, "-o", prefix / "game", ROOT / "examples" / "game.c", *flags)
    assert (built.returncode, built.stderr) == (0, "")
    return prefix / "game"


def solutions(thinice, puzzle):
    flags = ["--moves", PACKS[puzzle], "--size", "6x6", "--count", 5, "--unique", "--seed", 4]
    pack = thinice("gen", puzzle, *flags).stdout
    return thinice("solve", "--route", stdin=pack).stdout.split()[1::2]


@pytest.mark.parametrize("puzzle", PACKS)
def test_the_game_has_the_command_lines_pack_and_can_be_won(thinice, game, puzzle):
    routes = solutions(thinice, puzzle)
    played = run(game, puzzle, 4, stdin="".join(route.lower() + "\n" for route in routes))
    assert re.findall(r"Won in (\d+)", played.stdout) == [str(len(route)) for route in routes]
    assert played.stdout.endswith("You have won them all.\n")
    assert "Route" not in played.stdout


@pytest.mark.parametrize("puzzle", PACKS)
def test_the_game_hints_each_move_and_undoes(thinice, game, puzzle):
    route = solutions(thinice, puzzle)[0]
    keys = "ZX" + route[:2] + "ZZ" + "".join("H" + letter for letter in route) + "\nQ"
    played = run(game, puzzle, 4, stdin=keys)
    assert "".join(re.findall(r"take back 0, then play (.)", played.stdout)) == route
    assert played.stdout.count("not a legal move") == 1
    assert f"Won in {len(route)} moves" in played.stdout
    assert (played.returncode, played.stdout.split()[-1]) == (0, "Bye.")


def run_script(prefix, level):
    library = next(prefix.rglob("libthinice.so"))
    return run(sys.executable, ROOT / "examples" / "levels.py", library, stdin=level)


def test_the_python_script_makes_a_level_unique(prefix):
    lines = run_script(prefix, "2 2 2\nS.\n.D\n").stdout.splitlines()
    assert lines[0] == "solutions: 2, odds by chance: 1"
    assert lines[1].startswith("changed 1 cell: ")
    assert lines[2:4] == ["solutions: 1, odds by chance: 1", "YES, in exactly 2 steps"]


def test_the_python_script_reports_bad_input_with_its_place(prefix):
    result = run_script(prefix, "2 2 2\nS.\n?D\n")
    assert (result.returncode, result.stderr[:5]) == (1, "3:1: ")
