"""Every program of tests/faulty gets its line. This takes minutes, so it is not among the test_*
files: `scripts/test.sh lines` runs it."""

import os
from concurrent.futures import ThreadPoolExecutor

from faults import FAULTS, FAULTY
from students import grade

# The search ends by itself long before this, so the machine's speed does not decide what it finds.
PATIENT = "--locate=1000"


def test_the_programs_that_faults_are_put_in_are_right(thinice):
    bases = {(fault.puzzle, fault.base) for fault in FAULTS.values() if fault.edits}
    for puzzle, base in sorted(bases):
        assert grade(thinice, puzzle, FAULTY / puzzle / base)[0]["verdict"] == "AC", base


def test_each_fault_is_found(thinice, tmp_path):
    def falls_short(fault):
        source = fault.write(tmp_path)
        (report,) = grade(thinice, fault.puzzle, source, "--seed=1", PATIENT, timeout=1100)
        lines = [item["line"] for item in report["lines"]]
        expected = {
            "first": report["fixed"] and lines[0] in fault.lines,
            "among": report["fixed"] and bool(set(lines) & set(fault.lines)),
            "elsewhere": report["fixed"],
            "nothing": not report["fixed"] and (not lines or lines[0] in fault.lines),
        }
        return None if report["verdict"] != "AC" and expected[fault.finds] else (fault.name, lines)

    with ThreadPoolExecutor(int(os.environ.get("JOBS", "2"))) as pool:
        assert [miss for miss in pool.map(falls_short, FAULTS.values()) if miss] == []
