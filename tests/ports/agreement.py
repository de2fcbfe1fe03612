"""Holds another platform's program to the native one, byte for byte."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
NATIVE = [BUILD / "thinice"]

# Each is run in an empty folder. PUZZLE.in stands for cases that the native program made.
COMMANDS = [
    "gen bone --kind edge --seed 7",
    "gen curling --kind hard --count 10 --seed 18446744073709551615",
    "gen curling --moves 8 --unique --seed 7",
    "gen bone --moves 17 --unique --seed 7",
    "solve --jobs 3 bone.in",
    "solve --jobs 3 curling.in",
    "solve --json --lang zh bone.in",
    "solve --json --max-throws 12 curling.in",
    "count bone.in",
    "lengths bone.in",
    "validate curling.in",
    "show bone.in --case 9 --lang zh",
    "show curling.in --case 9 --svg picture.svg",
    "check bone.in curling.in",
    "audit bone bone.in",
    "export bone --format icpc --seed 1 -o new/package",
    "solve missing.in",
]


def run(program, *words, stdin=b"", cwd=None, env=None):
    """The result's stdout and stderr are text, with their line ends as they came."""
    result = subprocess.run(
        list(map(str, [*program, *words])),
        input=stdin,
        capture_output=True,
        cwd=cwd,
        env={**os.environ, "LANGUAGE": "", "LC_ALL": "C.UTF-8", **(env or {})},
        timeout=240,
        check=False,
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    return result


def outcome(program, command, folder):
    folder.mkdir()
    for word in command.split():
        if word in ("bone.in", "curling.in"):
            made = run(NATIVE, "gen", word.removesuffix(".in"), "--count", 900, "--seed", 5)
            (folder / word).write_text(made.stdout)
    result = run(program, *command.split(), cwd=folder)
    assert "--help" not in result.stderr  # a refusal of the command would compare nothing
    files = {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
    return result.returncode, result.stdout, result.stderr, files


def assert_agrees(program, command, folder):
    assert outcome(program, command, folder / "port") == outcome(NATIVE, command, folder / "native")
