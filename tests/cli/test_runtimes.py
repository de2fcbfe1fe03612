"""The runtimes of src/repair/programs give each job its own input, and a fresh program."""

import shutil
import subprocess

import pytest
from jobs import RUNTIMES, C, check_jobs

# These do what the C program does.
PYTHON = "import sys\nprint(1, sum(sys.stdin.buffer.read()), end='')"
JAVA = """
class ThinIceSetup { static final int SWITCHES = 1; static final String PROGRAM = "Main"; }
class Main {
    static int runs, sum;
    static void ti_main(String[] words) throws Exception {
        for (int value; (value = System.in.read()) >= 0; ) sum += value;
        System.out.print(++runs + " " + sum);
    }
}
"""


def test_c(tmp_path):
    (tmp_path / "a.c").write_text(C)
    subprocess.run(["gcc", "-w", f"-I{RUNTIMES}", "a.c"], cwd=tmp_path, check=True)
    check_jobs(["./a.out"], tmp_path)


def test_python(tmp_path):
    call = f"\nserve('{PYTHON.encode().hex()}', {{}})\n"
    (tmp_path / "a.py").write_text((RUNTIMES / "runtime.py").read_text() + call)
    check_jobs(["python3", "a.py"], tmp_path)


@pytest.mark.skipif(not shutil.which("javac"), reason="there is no Java")
def test_java(tmp_path):
    (tmp_path / "A.java").write_text((RUNTIMES / "runtime.java").read_text() + JAVA)
    subprocess.run(["javac", "A.java"], cwd=tmp_path, check=True)
    check_jobs(["java", "-cp", ".", "ThinIce"], tmp_path)
