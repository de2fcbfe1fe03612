"""Students' programs for the tests of `thinice test`: a right one from programs/, with edits."""

import json
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[1] / "programs"


def write_program(folder, base, *edits, name=None, encoding="utf-8"):
    """Copies a right program into the folder, making each (old, new) edit exactly once."""
    text = (PROGRAMS / base).read_text()
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    path = folder / (name or base)
    path.write_bytes(text.encode(encoding))
    return path


def grade(thinice, puzzle, *arguments, **options):
    """The JSON objects of one run, whose exit code must agree with them. No line is searched
    for, unless the arguments give --locate again."""
    result = thinice("test", puzzle, "--json", "--locate=0", *arguments, **options)
    reports = [json.loads(line) for line in result.stdout.splitlines()]
    assert reports, result.stderr
    assert result.returncode == any(report["verdict"] != "AC" for report in reports)
    return reports


def warning_ids(report):
    return [warning["id"] for warning in report["warnings"]]


def line_of(path, text):
    lines = path.read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)
