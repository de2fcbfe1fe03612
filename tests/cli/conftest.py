"""Fixtures for the tests that drive the built program, which $THINICE names."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(Path(os.environ.get("THINICE", ROOT / "build" / "thinice")).resolve())

# The tests read English, whatever their user does.
os.environ.update(LANGUAGE="", LC_ALL="C.UTF-8")


@pytest.fixture(scope="session")
def thinice():
    """Runs the program. `stdin` is text or bytes; the result's stdout and stderr are text."""

    def run(*arguments, stdin="", env=None, cwd=None, timeout=120):
        result = subprocess.run(
            [PROGRAM, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            env={**os.environ, **(env or {})},
            cwd=cwd,
            timeout=timeout,
            check=False,
        )
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        return result

    return run


@pytest.fixture(scope="session")
def shared():
    """The optional folder of data and yardsticks beside the checkout."""
    folder = ROOT.parent / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("../shared is absent")
    return folder
