"""The programs to submit, built by two compilers for Windows, as the original judges run on it."""

import pytest
from agreement import BUILD, NATIVE, run

OLD_GCC = BUILD / "ports/old-gcc/Library/mingw-w64/bin/gcc.exe"
COMPILERS = {"mingw": ["x86_64-w64-mingw32-gcc"], "old gcc": ["wine", OLD_GCC]}


@pytest.mark.parametrize("puzzle", ["bone", "curling"])
@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.usefixtures("drive_c")
def test_both_programs_agree_with_the_solver(puzzle, compiler, tmp_path):
    if compiler == "old gcc" and not OLD_GCC.exists():
        pytest.skip("there is no micromamba to fetch a gcc for Windows with")
    run(NATIVE, "export", puzzle, "--format", "solution", "-o", tmp_path)
    for name in ("short", "fast"):
        flags = ["-O2", "-std=c99", f"{name}.c", "-o", f"{name}.exe"]
        path = {"WINEPATH": str(OLD_GCC.parent)}
        built = run(COMPILERS[compiler], *flags, cwd=tmp_path, env=path)
        assert (built.returncode, built.stderr) == (0, "")
        for kind in ("random", "hard"):
            cases = run(NATIVE, "gen", puzzle, "--kind", kind, "--count", 100, "--seed", 2).stdout
            answers = run(NATIVE, "solve", stdin=cases.encode()).stdout.split()
            typed = cases.replace("\n", "\r\n").encode()
            assert len(answers) == 100
            assert run(["wine", tmp_path / f"{name}.exe"], stdin=typed).stdout.split() == answers
