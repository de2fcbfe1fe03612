"""Making exports, and judging programs on them, for the tests of `thinice export`."""

import functools
import os
import resource
import subprocess
import tempfile
from pathlib import Path

from conftest import PROGRAM

C89 = ["-std=c89", "-pedantic", "-Wall", "-Wextra", "-Werror", "-O1"]
SCRATCH = tempfile.TemporaryDirectory(prefix="thinice-exports-")


@functools.cache
def export(puzzle, layout, *flags, suffix=""):
    """Makes each export once, in a folder or zip named for its puzzle."""
    target = Path(tempfile.mkdtemp(dir=SCRATCH.name), puzzle + suffix)
    command = [PROGRAM, "export", puzzle, "--format", layout, "-o", target, "--seed=1", *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    return target


def build(source, folder, flags=C89):
    program = folder / source.stem
    subprocess.run([os.environ.get("CC", "cc"), *flags, "-o", program, source], check=True)
    return program


def verdict(program, test):
    """The judge's, with one second of processor time."""
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child:
        resource.prlimit(child.pid, resource.RLIMIT_CPU, (1, 1))
        printed, _ = child.communicate(test.read_bytes())
    if child.returncode != 0:
        return "TLE" if child.returncode == -9 else "RE"
    answers = next(path for path in map(test.with_suffix, (".ans", ".out")) if path.exists())
    return "AC" if printed == answers.read_bytes() else "WA"


def inputs(folder):
    return sorted(folder.rglob("*.in"))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def validates(program, text):
    code = subprocess.run([program], input=text, capture_output=True, check=False).returncode
    assert code in (42, 43)
    return code == 42
