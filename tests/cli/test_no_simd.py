"""THINICE_NO_SIMD keeps every command out of the AVX2 code. A debugger is the witness."""

import os
import shutil
import subprocess

import pytest
from conftest import PROGRAM, ROOT

pytestmark = pytest.mark.skipif(not shutil.which("gdb"), reason="gdb is not installed")


def enters_avx2(words, setting, folder):
    steps = [r"rbreak ^\(read\|solve\)_[a-z_]*_avx2$", "run"]
    said = subprocess.run(
        ["gdb", "-nx", "-batch", *(f"--eval-command={step}" for step in steps), "--args", PROGRAM]
        + list(map(str, words)),
        env={**os.environ, "THINICE_NO_SIMD": setting, "TMPDIR": str(folder)},
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    ).stdout
    return "_avx2 (" in said


@pytest.mark.parametrize(
    "words",
    [
        ["test", "bone", "--", "true"],
        ["audit", "curling", ROOT / "examples" / "curling.in"],
        ["export", "bone", "--format", "oj", "-o", "package"],
        ["gen", "curling", "--moves", 3, "--seed", 1],
    ],
    ids=lambda words: words[0],
)
def test_the_tools_own_solvers_obey_it(words, tmp_path):
    if not enters_avx2(["solve", ROOT / "examples" / "bone.in"], "0", tmp_path):
        pytest.skip("this machine does not run AVX2, or lets no debugger look")
    assert enters_avx2(words, "0", tmp_path)
    assert not enters_avx2(words, "1", tmp_path)
