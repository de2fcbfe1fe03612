"""`thinice test` finds the user's own compilers, and never blames a source for their faults."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import PROGRAM
from students import grade

RIGHT_C = '#include <stdio.h>\nint main(void) { puts("1"); return 0; }\n'
RIGHT_JAVA = 'class Main { public static void main(String[] a) { System.out.println("1"); } }\n'
BROKEN = "echo 'ld: cannot find crt1.o' >&2; exit 1"


@pytest.fixture
def words(tmp_path):
    """Writes a source, and gives the arguments that test it on one case, whose answer is 1."""
    (tmp_path / "one.in").write_text("2 1\n2 3\n0 0\n")

    def write(name, text):
        (tmp_path / name).write_text(text)
        return "curling", f"--input={tmp_path / 'one.in'}", tmp_path / name

    return write


def install(path, script):
    """Writes a shell script, and gives an environment that has its folder first on PATH."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return {"PATH": f"{path.parent}:{os.environ['PATH']}"}


def test_a_compiler_outside_usr_works_and_the_folder_above_it_stays_hidden(
    thinice, tmp_path, words
):
    home = tmp_path / "home"
    install(home / "kit/bin/cc", f'exec {shutil.which("gcc")} -include {home}/kit/include/a.h "$@"')
    (home / "kit/include").mkdir()
    (home / "kit/include/a.h").write_text('#define ANSWER "1"\n')
    (home / "kit/diary").write_text("private")
    env = install(home / "bin/gcc", f'exec {home}/kit/bin/cc "$@"')
    source = RIGHT_C.replace('"1"', f'fopen("{home}/kit/diary", "r") ? "2" : ANSWER')
    assert grade(thinice, *words("a.c", source), env=env)[0]["verdict"] == "AC"


@pytest.mark.skipif(not Path("/usr/lib/ccache/gcc").exists(), reason="ccache is not installed")
def test_gcc_may_be_ccache(thinice, words):
    env = {"PATH": f"/usr/lib/ccache:{os.environ['PATH']}"}
    assert grade(thinice, *words("a.c", RIGHT_C), env=env)[0]["verdict"] == "AC"


def test_a_shim_leads_to_a_virtual_environments_python(thinice, tmp_path, words):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    (packages,) = (tmp_path / "env").glob("lib/*/site-packages")
    (packages / "only_here.py").write_text("ANSWER = 1\n")
    (tmp_path / "version").write_text(f"{tmp_path}/env")
    env = install(tmp_path / "shims/python3", f'exec "$(cat {tmp_path}/version)/bin/python" "$@"')
    source = words("a.py", "import only_here\nprint(only_here.ANSWER)\n")
    assert grade(thinice, *source, env=env)[0]["verdict"] == "AC"


@pytest.mark.skipif(not shutil.which("javac"), reason="there is no JDK")
def test_java_comes_from_the_jdk_of_javac(thinice, tmp_path, words):
    env = install(tmp_path / "old/java", "echo UnsupportedClassVersionError >&2; exit 1")
    (report,) = grade(thinice, *words("Main.java", RIGHT_JAVA), "--no-sandbox", env=env)
    assert report["verdict"] == "AC"


@pytest.mark.skipif(not shutil.which("clang"), reason="there is no second compiler")
def test_a_broken_compiler_gives_way_to_the_next(thinice, tmp_path, words):
    env = install(tmp_path / "tools/gcc", BROKEN)
    assert grade(thinice, *words("a.c", RIGHT_C), "--no-sandbox", env=env)[0]["verdict"] == "AC"


def test_a_broken_compiler_is_no_verdict(thinice, tmp_path, words):
    install(tmp_path / "tools/gcc", BROKEN)
    result = thinice("test", *words("a.c", RIGHT_C), env={"PATH": str(tmp_path / "tools")})
    assert (result.returncode, result.stdout) == (4, "")
    assert "gcc cannot build even an empty program" in result.stderr
    assert "crt1.o" in result.stderr


@pytest.mark.parametrize("said", [": No space left on device", "cannot find -lm"])
def test_a_source_cannot_pass_its_error_off_as_ours(thinice, words, said):
    (report,) = grade(thinice, *words("a.c", f"#error {said}\n{RIGHT_C}"))
    assert report["verdict"] == "CE"


@pytest.mark.skipif(not shutil.which("bwrap"), reason="it takes bubblewrap to make a small disk")
@pytest.mark.parametrize("kib", [4, 8, 12, 16, 24, 64])
def test_a_full_temporary_folder_is_no_verdict(tmp_path, words, kib):
    """Each size fills up at another step. A program may still pass, but it is never blamed."""
    small = Path(tmp_path, "small")
    small.mkdir()
    mounted = ["bwrap", "--dev-bind", "/", "/", "--size", str(kib << 10), "--tmpfs", small]
    result = subprocess.run(
        [*mounted, PROGRAM, "test", *words("a.c", RIGHT_C), "--json", "--no-sandbox"],
        env={**os.environ, "TMPDIR": str(small)},
        capture_output=True,
        text=True,
        check=False,
    )
    if kib > 8 and result.returncode == 0:
        assert json.loads(result.stdout)["verdict"] == "AC"
    else:
        assert (result.returncode, result.stdout) == (4, "")
        assert f"cannot write in {small}" in result.stderr
