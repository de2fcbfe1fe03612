"""On Windows the schemata run their jobs on fibers, each with its own input."""

import sys

from agreement import ROOT

sys.path.append(str(ROOT / "tests/cli"))
from jobs import RUNTIMES, C, check_jobs


def test_each_fiber_gets_its_own_input(drive_c, cross_compile, tmp_path):
    check_jobs(["wine", cross_compile("jobs", C, f"-I{RUNTIMES}")], tmp_path)
