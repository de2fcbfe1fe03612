"""What the benchmark's parts share: building baselines, and timing whole processes."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
BASELINES = ROOT / "bench/baselines"


@dataclass(frozen=True)
class Run:
    """One process. The CPU time is user and system together."""

    cpu_seconds: float
    wall_seconds: float
    exit_code: int
    lines: list[str]
    errors: str


def quickest(runs: Iterable[Run]) -> Run:
    return min(runs, key=lambda run: run.cpu_seconds)


def fail(message: str) -> NoReturn:
    sys.exit(f"bench: {message}")


@dataclass(frozen=True)
class Context:
    """The program under test, a scratch folder, and the seed of every workload."""

    thinice: Path
    scratch: Path
    seed: int

    def build(self, source: str, *flags: str) -> Path:
        """Compiles a file of baselines/ with -O2. The flags go last, so they may name libraries."""
        program = self.scratch / "".join([Path(source).stem, *flags]).replace("/", "_")
        if not program.exists():
            compiler = "c++" if source.endswith(".cpp") else "cc"
            subprocess.run([compiler, "-O2", "-o", program, BASELINES / source, *flags], check=True)
        return program

    def link(self, source: Path) -> Path:
        """Compiles a program that uses the static library which lies beside the command."""
        program = self.scratch / source.stem
        if not program.exists():
            headers = [f"-I{ROOT}/include", f"-I{ROOT}/src"]
            libraries = [f"{self.thinice.parent}/libthinice.a", "-lstdc++", "-lm"]
            subprocess.run(["cc", "-O2", "-o", program, *headers, source, *libraries], check=True)
        return program

    def write(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.write_text(text)
        return path

    def run(self, command: Sequence[str | Path], source: Path) -> Run:
        """Runs a command with a file as its standard input, and files for its output."""
        words = [str(word) for word in command]
        out, errors = self.scratch / "stdout", self.scratch / "stderr"
        out.unlink(missing_ok=True)  # or truncating it would count as the process's time
        writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
        files = [
            (os.POSIX_SPAWN_OPEN, 0, str(source), os.O_RDONLY, 0),
            (os.POSIX_SPAWN_OPEN, 1, str(out), writing, 0o600),
            (os.POSIX_SPAWN_OPEN, 2, str(errors), writing, 0o600),
        ]
        began = time.perf_counter()
        _, status, usage = os.wait4(
            os.posix_spawnp(words[0], words, os.environ, file_actions=files), 0
        )
        wall = time.perf_counter() - began
        return Run(
            usage.ru_utime + usage.ru_stime,
            wall,
            os.waitstatus_to_exitcode(status),
            out.read_text().splitlines(),
            errors.read_text(),
        )

    def best(self, command: Sequence[str | Path], source: Path, runs: int) -> Run:
        return quickest(self.run(command, source) for _ in range(runs))

    def peak_mebibytes(self, command: Sequence[str | Path], source: Path) -> float:
        """Resident memory at its peak. A child of Python would be charged with Python's own."""
        return int(self.run(["time", "-f", "%M", *command], source).errors.split()[-1]) / 1024


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Prints a Markdown table, aligned so that it also reads as it is."""
    widths = [max(len(row[i]) for row in [header, *rows]) for i in range(len(header))]
    print(f"\n{title}\n")
    for row in [header, ["-" * width for width in widths], *rows]:
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        print("|", " | ".join(cells), "|", flush=True)
