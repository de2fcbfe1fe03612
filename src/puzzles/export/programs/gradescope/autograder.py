"""Grades ROOT/submission on ROOT/source/tests, and writes ROOT/results/results.json.

It runs as root. The compiler and the program run as another user, to whom ROOT is closed, so they
can neither read the tests nor write the results. Only the sample's output is ever shown.
"""

from __future__ import annotations

import contextlib
import json
import math
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

MIB = 1 << 20
STUDENT = 60578  # a user and group id that no distribution gives out
PATH = "/usr/local/bin:/usr/bin:/bin"
SOURCES = {".c", ".cpp", ".cc", ".cxx", ".py", ".java"}
HEADERS = {".h", ".hpp"}
COMPILE_SECONDS, COMPILE_MIB = 30, 2048
SHOWN_CHARACTERS = 4000

C_FLAGS = ["-O2", "-w", "-DONLINE_JUDGE", "-fwrapv", "-fsigned-char", "-fno-strict-aliasing"]
JVM_FLAGS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]


@dataclass
class Outcome:
    status: int  # the exit code, or minus a signal
    late: bool
    peak_mib: float
    output: str


@dataclass
class Program:
    command: list[str]
    time_factor: int = 1
    extra_mib: int = 0
    is_native: bool = False


def end_students_processes() -> None:
    """As that user, kill(-1) reaches just what the submission has left running."""
    child = os.fork()
    if child == 0:
        try:
            os.setuid(STUDENT)
            os.kill(-1, signal.SIGKILL)
        finally:
            os._exit(0)
    os.waitpid(child, 0)


def run(command: list[str], folder: Path, test: Path | None, seconds: float, mib: int) -> Outcome:
    """Without a test it is a compiler, whose messages are its output. Time is processor time."""

    def confine() -> None:
        limits = {
            resource.RLIMIT_CPU: math.ceil(seconds) + 1,
            resource.RLIMIT_FSIZE: (4 if test else 128) * MIB,
            resource.RLIMIT_DATA: 2 * mib * MIB,  # going past `mib` is seen afterwards
            resource.RLIMIT_NPROC: 64,
            resource.RLIMIT_CORE: 0,
        }
        for kind, most in limits.items():
            resource.setrlimit(kind, (most, most))
        os.setgroups([])
        os.setgid(STUDENT)
        os.setuid(STUDENT)

    with open(test or os.devnull, "rb") as given, tempfile.TemporaryFile() as printed:
        child = subprocess.Popen(
            command,
            stdin=given,
            stdout=printed,
            stderr=subprocess.DEVNULL if test else printed,
            cwd=folder,
            env={"PATH": PATH, "TMPDIR": str(folder), "LC_ALL": "C.UTF-8"},
            preexec_fn=confine,
            start_new_session=True,
        )
        # A program that sleeps uses no processor time.
        started, patience = time.monotonic(), 10 * seconds
        alarm = threading.Timer(patience, os.kill, (child.pid, signal.SIGKILL))
        alarm.start()
        _, status, usage = os.wait4(child.pid, 0)
        slept = time.monotonic() - started >= patience
        alarm.cancel()
        alarm.join()
        child.returncode = os.waitstatus_to_exitcode(status)
        end_students_processes()
        printed.seek(0)
        output = printed.read(4 * MIB).decode(errors="replace")
    late = slept or usage.ru_utime + usage.ru_stime > seconds
    return Outcome(child.returncode, late, usage.ru_maxrss / 1024, output)


def submitted_files(folder: Path) -> list[Path]:
    """Links are passed over, as root would follow one to the tests."""
    found = [Path(parent, name) for parent, _, names in os.walk(folder) for name in names]
    return sorted(
        path
        for path in found
        if not path.is_symlink()
        and path.is_file()
        and not any(part.startswith((".", "__MACOSX")) for part in path.relative_to(folder).parts)
    )


def java_class(text: str) -> str:
    public = re.search(r"^\s*public\s+(?:final\s+)?class\s+(\w+)", text, re.M | re.A)
    return public[1] if public else "Main"


def recipe(source: Path, mib: int) -> tuple[str, list[list[str]], Program]:
    """The name for the source's copy, the ways to compile that, and the program that results."""
    suffix = source.suffix.lower()
    if suffix == ".py":
        check = ["python3", "-m", "py_compile", "solution.py"]
        return "solution.py", [check], Program(["python3", "solution.py"], 3)
    if suffix == ".java":
        text = source.read_text("latin-1")
        name = java_class(text)
        package = re.search(r"^\s*package\s+([\w.]+)", text, re.M | re.A)
        javac = ["javac", *(f"-J{flag}" for flag in JVM_FLAGS), "-J-Xmx256m", "-d", "."]
        java = ["java", *JVM_FLAGS, "-Xss16m", f"-Xmx{mib}m", "-cp", "."]
        main = f"{package[1]}.{name}" if package else name
        compile_java = [*javac, "-encoding", "ISO-8859-1", f"{name}.java"]
        return f"{name}.java", [compile_java], Program([*java, main], 2, 256)
    name = "solution" + suffix
    ways = [["g++", "-x", "c++", "-fpermissive", f"-std=gnu++{year}"] for year in (17, 98)]
    if suffix == ".c":
        ways.insert(0, ["gcc", "-std=gnu11", "-fcommon"])
    commands = [[*way, *C_FLAGS, name, "-lm", "-o", "program"] for way in ways]
    return name, commands, Program(["./program"], is_native=True)


def build(source: Path, files: list[Path], folder: Path, mib: int) -> Program | str:
    """The program, or what the first compiler said."""
    name, ways, program = recipe(source, mib)
    copies = {path.name: path for path in files if path.suffix.lower() in HEADERS}
    for copy, original in {**copies, name: source}.items():
        shutil.copyfile(original, folder / copy)
        os.chown(folder / copy, STUDENT, STUDENT)
    os.chown(folder, STUDENT, STUDENT)
    complaints = []
    for command in ways:
        if not shutil.which(command[0], path=PATH):
            complaints.append(f"{command[0]}: command not found")
            continue
        outcome = run(command, folder, None, COMPILE_SECONDS, COMPILE_MIB)
        if outcome.status == 0:
            return program
        complaints.append(outcome.output)
    return complaints[0]


def answers_in(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def verdict_of(outcome: Outcome, program: Program, expected: str, mib: int) -> str:
    printed, answers = answers_in(outcome.output), answers_in(expected)
    if outcome.late:
        return "TLE"
    if outcome.peak_mib > mib:
        return "MLE"
    if outcome.status == -signal.SIGXFSZ:
        return "WA"
    # `void main` leaves any exit code at all, and judges have accepted it.
    forgiven = outcome.status > 0 and program.is_native and len(printed) >= len(answers)
    if outcome.status != 0 and not forgiven:
        return "RE"
    return "AC" if printed == answers else "WA"


def judge(program: Program, folder: Path, test: Path, settings: dict[str, Any]) -> tuple[str, str]:
    """The verdict, and what the program printed."""
    mib = settings["memory_mib"] + program.extra_mib
    outcome = run(program.command, folder, test, settings["seconds"] * program.time_factor, mib)
    return verdict_of(outcome, program, test.with_suffix(".out").read_text(), mib), outcome.output


def test_results(
    program: Program, folder: Path, tests: list[Path], settings: dict[str, Any]
) -> list[dict[str, Any]]:
    """The sample is the first test, so the program has seen no other when its output is shown."""
    words, worth = settings["words"], settings["points"] / len(tests)
    results = []
    for number, test in enumerate(tests):
        verdict, printed = judge(program, folder, test, settings)
        output = words[verdict]
        if number == 0 and verdict != "AC":
            texts = test.read_text(), test.with_suffix(".out").read_text()
            output += "\n\n" + words["shown"].format(*texts, printed[:SHOWN_CHARACTERS])
        results.append(
            {
                "name": words["test"].format(number) if number else words["sample"],
                "status": "passed" if verdict == "AC" else "failed",
                "score": worth if verdict == "AC" else 0,
                "max_score": worth,
                "output": output,
                "output_format": "text",
                "visibility": "visible",
            }
        )
    return results


def grade(root: Path, settings: dict[str, Any]) -> dict[str, Any]:
    words = settings["words"]
    files = submitted_files(root / "submission")
    sources = [path for path in files if path.suffix.lower() in SOURCES]
    if not sources:
        return {"score": 0, "output": words["missing"]}
    source = max(sources, key=lambda path: bool(re.search(rb"\bmain\s*\(", path.read_bytes())))
    name = os.fsencode(source.relative_to(root / "submission")).decode(errors="replace")
    choice = "\n" + words["chosen"].format(len(sources)) if len(sources) > 1 else ""
    with tempfile.TemporaryDirectory(dir="/tmp") as scratch:
        program = build(source, files, Path(scratch), settings["memory_mib"])
        if isinstance(program, str):
            output = f"{words['CE']}: {name}{choice}\n\n{program[:SHOWN_CHARACTERS]}"
            return {"score": 0, "output": output}
        tests = sorted((root / "source" / "tests").glob("*.in"))
        results = test_results(program, Path(scratch), tests, settings)
    passed = sum(result["status"] == "passed" for result in results)
    return {
        "score": round(settings["points"] * passed / len(tests), 2),
        "output": words["graded"].format(name, passed, len(tests)) + choice,
        "tests": results,
    }


def main() -> None:
    if os.geteuid() != 0:
        sys.exit("The autograder must run as root, to keep the tests from the submission.")
    root = Path(sys.argv[1])
    (root / "results").mkdir(exist_ok=True)
    for private in (root / "source", root / "results"):
        private.chmod(0o700)
    with contextlib.suppress(OSError):  # the two above are enough if this one is read-only
        root.chmod(0o700)
    settings = json.loads((root / "source" / "settings.json").read_text("utf-8"))
    results = {**grade(root, settings), "output_format": "text", "stdout_visibility": "hidden"}
    (root / "results" / "results.json").write_text(json.dumps(results, indent=2) + "\n")


if __name__ == "__main__":
    main()
