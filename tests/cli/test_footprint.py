"""Input is streamed: memory does not grow with the file, or with its lines."""

import subprocess

import pytest
from conftest import PROGRAM


@pytest.mark.parametrize(
    ("case", "copies"),
    [("3 3 8\nS..\n...\n..D\n", 5_000_000), ("3 3 8 S.. ... ..D ", 2_000_000)],
    ids=["five million cases", "one line of 36 MB"],
)
def test_memory_stays_under_32_mib(case, copies):
    result = subprocess.run(
        ["time", "-f", "%M", PROGRAM, "solve", "--jobs", "8"],
        input=case.encode() * copies,
        capture_output=True,
        check=True,
    )
    assert result.stdout == b"YES\n" * copies
    assert int(result.stderr.split()[-1]) < 32 * 1024
