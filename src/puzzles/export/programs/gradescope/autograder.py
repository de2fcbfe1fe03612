"""Grades ROOT/submission on ROOT/source/tests, and writes ROOT/results/results.json.

It runs as root. The compiler and the program run as another user, to whom ROOT is closed, so they
can neither read the tests nor write the results. Only the sample's output is ever shown.
Each language's commands and limits are in settings.json. This script needs Python 3.8 or later.
"""

from __future__ import annotations

import codecs
import contextlib
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

MIB = 1 << 20
STUDENT = 60578  # a user and group id that no distribution gives out
PATH = "/usr/local/bin:/usr/bin:/bin"
HEADERS = {".h", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".inl", ".ipp", ".tpp", ".tcc", ".def"}
COMPILE_SECONDS, COMPILE_MIB = 60, 2048
MOST_PROGRAMS = 5  # so that a submission is marked within Gradescope's ten minutes
SHOWN_CHARACTERS = 4000
MOST_SUPPLYINGS = 3  # each may uncover more missing names


@dataclass
class Language:
    id: str
    endings: list[str]
    compilers: list[list[str]]  # the ways to compile it, in the order in which they are tried
    runner: list[str]  # empty for machine code
    seconds: float
    memory_mib: int


@dataclass
class Source:
    path: Path  # within the submission
    text: str  # a character for each byte
    language: Language | None  # a header has none


@dataclass
class Outcome:
    status: int  # the exit code, or minus a signal
    late: bool
    peak_mib: float
    output: str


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


def watch(pid: int, seconds: float, mib: int) -> tuple[int, resource.struct_rusage, bool]:
    """Waits for a child, and ends it once it is past a limit. The last result says it slept."""
    started, slept = time.monotonic(), False
    while True:
        ended, status, usage = os.wait4(pid, os.WNOHANG)
        if ended:
            return status, usage, slept
        fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
        used = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        slept = time.monotonic() - started > 10 * seconds
        if slept or used > seconds or int(fields[21]) * resource.getpagesize() > mib * MIB:
            os.kill(pid, signal.SIGKILL)
        time.sleep(0.005)


def run(command: list[str], folder: Path, test: Path | None, seconds: float, mib: int) -> Outcome:
    """Without a test it is a compiler, whose messages are its output. Time is processor time."""

    def confine() -> None:
        limits = {
            resource.RLIMIT_FSIZE: (4 if test else 128) * MIB,
            resource.RLIMIT_NPROC: 64,
            resource.RLIMIT_CORE: 0,
        }
        if not test:  # the work is done by the compiler's children, which watch does not see
            limits[resource.RLIMIT_DATA] = mib * MIB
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
        status, usage, slept = watch(child.pid, seconds, mib)
        crashed = os.WIFSIGNALED(status)
        child.returncode = -os.WTERMSIG(status) if crashed else os.WEXITSTATUS(status)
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
        and not re.search(r"(^|/)(\.(?!vscode/)|__MACOSX)", str(path.relative_to(folder)))
    )


def read_sources(folder: Path, languages: list[Language]) -> list[Source]:
    by_ending = {f".{ending}": language for language in languages for ending in language.endings}
    sources = []
    for path in submitted_files(folder):
        name = path.relative_to(folder)
        name = name.with_suffix("") if name.suffix.lower() == ".txt" else name
        language = by_ending.get(name.suffix.lower())
        if language or name.suffix.lower() in HEADERS:
            data = path.read_bytes()
            if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF8)):
                encoding = "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-16"
                data = data.decode(encoding, "replace").encode()
            sources.append(Source(name, data.decode("latin-1"), language))
    return sources


def is_whole_program(source: Source, sources: list[Source]) -> bool:
    if source.language and source.language.id == "python":
        imported = re.compile(rf"^\s*(from|import)\b.*\b{re.escape(source.path.stem)}\b", re.M)
        others = (other for other in sources if other is not source)
        return "__main__" in source.text or not any(imported.search(s.text) for s in others)
    return bool(source.language and re.search(r"\bmain\s*\(", source.text))


def java_class(text: str) -> str:
    """The public class, or else the last that begins a line before `main`."""
    public = re.search(r"^public\s+(?:\w+\s+)?(?:class|interface|enum)\s+(\w+)", text, re.M | re.A)
    before = re.findall(r"^(?:\w+ +)*class\s+(\w+)", re.split(r"void\s+main", text)[0], re.M | re.A)
    return public[1] if public else before[-1] if before else "Main"


def place(source: Source, folder: Path, is_main: bool) -> str:
    """Copies a file for the compiler, and returns its path there."""
    path, text = source.path, source.text
    kind = source.language.id if source.language else None
    if kind == "java":
        path = path.with_name(java_class(text) + ".java")
    elif kind == "python" and is_main:  # under its own name it might hide a module
        path = path.with_name("thinice_solution.py")
    elif kind == "cpp":
        text = re.sub(r"\bvoid(\s+main\s*\()", r"int\1", text)
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    (folder / path).write_bytes(text.encode("latin-1"))
    return f"./{path}"


def write_old_headers(folder: Path, settings: dict[str, Any]) -> None:
    """Stand-ins for the headers that only Windows and old compilers have."""
    folder.mkdir(exist_ok=True)
    for name in settings["absent_headers"]:
        (folder / name).write_text("")
    for name in settings["pre_standard_headers"]:
        (folder / name).write_text(f"#include <{Path(name).stem}>\n")


def supplies_for(compiler: str, said: str, text: str, settings: dict[str, Any]) -> list[str]:
    """The lines that declare the library's names which the errors quote."""
    errors = "\n".join(re.findall(r"(?:error:|undefined reference).*", said))
    quoted = set(re.findall(r"\w+", " ".join(re.findall(r"[\u2018`'](.*?)[\u2019']", errors))))
    return [
        row["text"]
        for row in settings["supplies"]
        for name in quoted.intersection(row["names"])
        if row.get(compiler)
        and re.search(rf"\b{name}\b\s*" + (row["followers"] and f"[{row['followers']}]"), text)
    ]


def compile_supplied(
    words: list[str], main: Source, folder: Path, settings: dict[str, Any]
) -> str | None:
    """What the compiler said of the source as it was, or None if it could be made to compile."""
    supplied: list[str] = []
    complaint = None
    with tempfile.NamedTemporaryFile("w", suffix=".h", dir="/tmp") as prelude:
        os.chmod(prelude.name, 0o644)
        for _ in range(1 + MOST_SUPPLYINGS):
            included = ["-include", prelude.name] if supplied else []
            outcome = run([*words, *included], folder, None, COMPILE_SECONDS, COMPILE_MIB)
            if outcome.status == 0:
                return None
            complaint = complaint or outcome.output
            wanted = supplies_for(words[0], outcome.output, main.text, settings)
            new = [text for text in dict.fromkeys(wanted) if text not in supplied]
            if not new:
                break
            supplied += new
            print(*new, sep="\n", file=prelude, flush=True)
    return complaint


def build(
    main: Source, language: Language, others: list[Source], folder: Path, settings: dict[str, Any]
) -> list[str] | str:
    """The command that runs the program, or else what the first compiler said."""
    placed = [(other, place(other, folder, False)) for other in others]
    file = place(main, folder, True)
    write_old_headers(folder / ".old-headers", settings)
    for path in (folder, *folder.rglob("*")):
        os.chown(path, STUDENT, STUDENT)
    kin = [path for s, path in placed if s.language and s.language.runner == language.runner]
    if language.id == "python":
        flags, command, kin = [], [*language.runner, file], []
    elif language.id == "java":
        package = re.search(r"^\s*package\s+([\w.]+)", main.text, re.M | re.A)
        name = (f"{package[1]}." if package else "") + java_class(main.text)
        flags, command = ["-encoding", "ISO-8859-1"], [*language.runner, ".", name]
    else:
        folders = sorted({os.path.dirname(path) for _, path in placed})
        flags = [
            *(f"-iquote{f}" for f in folders),
            "-idirafter.old-headers",
            "-lm",
            "-o",
            "program",
        ]
        command = ["./program"]
    complaints = []
    attempts: list[list[str]] = [[], kin] if kin else [[]]  # alone first
    for linked in attempts:
        for compiler in language.compilers:
            if not shutil.which(compiler[0], path=PATH):
                sys.exit(f"{compiler[0]} is not installed, so nothing was graded; see setup.sh.")
            complaint = compile_supplied([*compiler, file, *linked, *flags], main, folder, settings)
            if complaint is None:
                return command
            complaints.append(complaint)
    return complaints[0]


def answers_in(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def verdict_of(outcome: Outcome, language: Language, expected: str) -> str:
    printed, answers = answers_in(outcome.output), answers_in(expected)
    if outcome.peak_mib > language.memory_mib:
        return "MLE"
    if outcome.late:
        return "TLE"
    if outcome.status == -signal.SIGXFSZ:
        return "WA"
    # `void main` leaves any exit code at all, and judges have accepted it.
    forgiven = outcome.status > 0 and not language.runner and len(printed) >= len(answers)
    if outcome.status != 0 and not forgiven:
        return "RE"
    return "AC" if printed == answers else "WA"


def test_results(
    command: list[str], language: Language, folder: Path, root: Path, settings: dict[str, Any]
) -> list[dict[str, Any]]:
    """The sample is the first test, so the program has seen no other when its output is shown."""
    tests = sorted((root / "source" / "tests").glob("*.in"))
    words, worth = settings["words"], settings["points"] / len(tests)
    results = []
    for number, test in enumerate(tests):
        expected = test.with_suffix(".out").read_text()
        outcome = run(command, folder, test, language.seconds, language.memory_mib)
        verdict = verdict_of(outcome, language, expected)
        output = words[verdict]
        if number == 0 and verdict != "AC":
            printed = outcome.output[:SHOWN_CHARACTERS]
            output += "\n\n" + words["shown"].format(test.read_text(), expected, printed)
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


def mark(
    main: Source, others: list[Source], root: Path, settings: dict[str, Any]
) -> dict[str, Any]:
    assert main.language
    words, name = settings["words"], os.fsencode(main.path).decode(errors="replace")
    with tempfile.TemporaryDirectory(dir="/tmp") as scratch:
        command = build(main, main.language, others, Path(scratch), settings)
        if isinstance(command, str):
            return {"score": 0, "output": f"{words['CE']}: {name}\n\n{command[:SHOWN_CHARACTERS]}"}
        results = test_results(command, main.language, Path(scratch), root, settings)
    passed = sum(result["status"] == "passed" for result in results)
    return {
        "score": round(settings["points"] * passed / len(results), 2),
        "output": words["graded"].format(name, passed, len(results)),
        "tests": results,
    }


def grade(root: Path, settings: dict[str, Any]) -> dict[str, Any]:
    """Each whole program is marked, and the best counts."""
    words = settings["words"]
    languages = [Language(**entry) for entry in settings["languages"]]
    sources = read_sources(root / "submission", languages)
    programs = [source for source in sources if is_whole_program(source, sources)]
    programs = programs or [source for source in sources if source.language]
    if not programs:
        return {"score": 0, "output": words["missing"]}
    others = [source for source in sources if source not in programs]
    marks = []
    for program in programs[:MOST_PROGRAMS]:
        marks.append(mark(program, others, root, settings))
        if marks[-1]["score"] == settings["points"]:
            break
    best = max(marks, key=lambda marked: float(marked["score"]))  # the first of those that tie
    if len(programs) > 1:
        best["output"] += "\n" + words["several"].format(len(programs), len(marks))
    if best is not marks[0] and "tests" in best:
        # An earlier program has seen the secret tests, and could have left them for this one.
        sample = best["tests"][0]
        sample["output"] = sample["output"].partition("\n")[0]
    return best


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
