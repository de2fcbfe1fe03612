"""What the first release gave its users must go on working. tests/released/ holds what it stored.
Never change these expectations. test_seeds.py pins levels, and the playground's tests a link."""

import hashlib
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT

RELEASED = ROOT / "tests" / "released"
SUITES = {
    "bone --seed 1": "2a85414154e58ee4",
    "bone --seed 7 --harsh": "cc8cdc0c157bd5d0",
    "curling --seed 1": "0d1a3178e7adf313",
    "curling --seed 7 --harsh": "b5ab56789a505038",
}
CASES = {
    "bone --kind random": "865e15877c6383e7",
    "bone --kind edge": "0af0b02d5cce4fd8",
    "bone --kind hard": "b5be93502c1d77f0",
    "curling --kind random": "5905798c5db2d82a",
    "curling --kind edge": "32d8d5db3f4cdf0c",
    "curling --kind hard": "9f882d2d2e338abb",
}


def digest(data):
    return hashlib.sha256(data).hexdigest()[:16]


@pytest.mark.parametrize("flags", SUITES)
def test_a_seed_exports_the_released_tests(thinice, tmp_path, flags):
    assert thinice("export", *flags.split(), "--format", "oj", "-o", tmp_path).returncode == 0
    files = sorted(tmp_path.iterdir())
    assert (
        digest(b"".join(path.name.encode() + path.read_bytes() for path in files)) == SUITES[flags]
    )


@pytest.mark.parametrize("flags", CASES)
def test_a_seed_gives_the_released_cases(thinice, flags):
    assert digest(thinice("gen", *flags.split(), "--seed", 3).stdout.encode()) == CASES[flags]


def test_a_stored_suite_is_still_valid_right_and_complete(thinice):
    inputs = sorted((RELEASED / "bone-suite").glob("*.in"))
    answers = "".join(path.with_suffix(".out").read_text() for path in inputs)
    assert thinice("solve", *inputs).stdout == answers != ""
    assert thinice("validate", *inputs).returncode == 0
    assert thinice("audit", "bone", RELEASED / "bone-suite").returncode == 0


def test_the_library_still_exports_every_released_function():
    library = Path(PROGRAM).parent / "libthinice.so.0"
    exported = subprocess.check_output(["nm", "-D", "--defined-only", library], text=True).split()
    assert set((RELEASED / "symbols.txt").read_text().split()) - set(exported) == set()
