"""A Windows to test in: wine, with a prefix of its own."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from agreement import BUILD, run

EXE = BUILD / "windows" / "thinice.exe"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="session")
def drive_c(tmp_path_factory):
    """Starts wine, and keeps it up between tests. THINICE_WINEPREFIX names a prefix to reuse."""
    kept = os.environ.get("THINICE_WINEPREFIX")
    prefix = Path(kept or tmp_path_factory.mktemp("wine"))
    os.environ.update(
        WINEPREFIX=str(prefix),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
        LANGUAGE="",
        LC_ALL="C.UTF-8",
    )
    os.environ.pop("DISPLAY", None)
    quiet = {
        "stdin": subprocess.DEVNULL,
        "stdout": subprocess.DEVNULL,
        "stderr": subprocess.DEVNULL,
    }
    subprocess.run(["wineserver", "--persistent=120"], check=False, **quiet)
    subprocess.run(["wine", "wineboot"], check=True, **quiet)
    yield prefix / "drive_c"
    subprocess.run(["wineserver", "--kill"], check=False)
    if not kept:
        shutil.rmtree(prefix, ignore_errors=True)


@pytest.fixture(scope="session")
def windows(drive_c):
    """Runs thinice.exe."""
    return lambda *words, **options: run(["wine", EXE], *words, **options)


@pytest.fixture(scope="session")
def cross_compile(tmp_path_factory):
    """Makes an .exe of C text."""
    folder = tmp_path_factory.mktemp("programs")

    def compile_text(name, text, *flags):
        path = folder / f"{name}.exe"
        result = run(
            ["x86_64-w64-mingw32-gcc", "-w", "-xc", "-", "-xnone", *flags, "-o", path],
            stdin=text.encode(),
        )
        assert result.returncode == 0, result.stderr
        return path

    return compile_text
