"""`test` of a source under wine, with a real gcc for Windows of Dev-C++'s age, and no sanitizer."""

import shutil

import pytest
from agreement import BUILD, ROOT, run
from conftest import windows_path

OLD_GCC = BUILD / "ports/old-gcc/Library/mingw-w64"
PROGRAMS = ROOT / "tests/programs"

# Notes where it lies and what it was given, and fails.
WITNESS = r"""
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>
int main(int count, char **words)
{
    char self[MAX_PATH];
    GetLongPathName(words[0], self, sizeof self);
    FILE *note = fopen(getenv("NOTE"), "w");
    fprintf(note, "%s\n%s\n%s\n%s\n", self, getenv("PATH"), getenv("INCLUDE"), getenv("LIB"));
    return 1;
}
"""

# Stands in for LLVM's own clang, whose linker is Visual Studio's. It "builds" a ready program.
CLANG_FOR_MSVC = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
int main(int count, char **words)
{
    int has_stack = 0;
    for (int i = 1; i < count; i++) {
        if (!strcmp(words[i], "-lm") || strstr(words[i], "--stack")) {
            puts("LINK : fatal error LNK1181: cannot open input file");
            return 1;
        }
        has_stack |= !strncmp(words[i], "-Wl,-STACK:", 11);
    }
    return !has_stack || !CopyFile(getenv("READY"), words[count - 1], 0);
}
"""

# Stands in for Python, which fails to print a path outside the code page unless it prints UTF-8.
PYTHON = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
int main(int count, char **words)
{
    wchar_t wide[MAX_PATH];
    char self[4 * MAX_PATH], *encoding = getenv("PYTHONIOENCODING");
    if (strcmp(words[1], "-c")) return puts("1") < 0;
    if (!encoding || strcmp(encoding, "utf-8")) return 1;
    GetModuleFileNameW(0, wide, MAX_PATH);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, self, sizeof self, 0, 0);
    return printf("thinice-python 3 %s\n", self) < 0;
}
"""
PRINTS_ONE = '#include <stdio.h>\nint main(void) { puts("1"); return 0; }\n'


@pytest.fixture
def place(drive_c):
    """Gives a path on C: whose folder exists, and removes the topmost folder made afterwards."""
    made = []

    def make(name):
        path = drive_c / name
        made.append(next((p for p in reversed(path.parents) if not p.exists()), path))
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    yield make
    for path in made:
        if path.is_symlink():
            path.unlink()
        else:
            shutil.rmtree(path, ignore_errors=True)


@pytest.fixture(scope="module")
def witness(cross_compile):
    return cross_compile("witness", WITNESS)


def compiler_seen(windows, tmp_path, **env):
    note = tmp_path / "note"
    windows("test", "bone", PROGRAMS / "bone_marks.cpp", env={"NOTE": windows_path(note), **env})
    return note.read_text().splitlines()


@pytest.mark.parametrize(
    "folder",
    [
        "Program Files (x86)/Dev-Cpp/MinGW64/bin",
        "Program Files (x86)/Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
        "Program Files/CodeBlocks/MinGW/bin",
        "msys64/ucrt64/bin",
        "Program Files/JetBrains/CLion 2024.1/bin/mingw/bin",
    ],
)
def test_a_compiler_is_found_where_its_ide_puts_it(windows, place, witness, tmp_path, folder):
    shutil.copy(witness, place(f"{folder}/g++.exe"))
    program, path, *_ = compiler_seen(windows, tmp_path)
    folder = "C:\\" + folder.replace("/", "\\")
    assert program == folder + "\\g++.exe"
    assert path.startswith(folder + ";")


def test_path_comes_before_the_usual_places(windows, place, witness, tmp_path):
    shutil.copy(witness, place("msys64/ucrt64/bin/g++.exe"))
    shutil.copy(witness, tmp_path / "g++.exe")
    program, *_ = compiler_seen(windows, tmp_path, WINEPATH=windows_path(tmp_path))
    assert program == windows_path(tmp_path / "g++.exe")


def test_clion_is_found_among_the_users_own_programs(windows, drive_c, place, witness, tmp_path):
    (local,) = drive_c.glob("users/*/AppData/Local")
    shutil.copy(witness, place(local / "Programs/CLion/bin/mingw/bin/g++.exe"))
    assert compiler_seen(windows, tmp_path)[0].endswith(r"Programs\CLion\bin\mingw\bin\g++.exe")


@pytest.mark.parametrize("name", ["Dev-C++", "Embarcadero Dev-Cpp"])
def test_dev_cpp_in_a_folder_of_the_users_choice_is_found(windows, place, witness, tmp_path, name):
    shutil.copy(witness, place("study/ide/MinGW64/bin/g++.exe"))
    key = rf"HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\{name}"
    value = ["/v", "UninstallString", "/d", r"C:\study\ide\uninstall.exe"]
    run(["wine", "reg", "add", key, *value, "/f"])
    try:
        assert compiler_seen(windows, tmp_path)[0] == r"C:\study\ide\MinGW64\bin\g++.exe"
    finally:
        run(["wine", "reg", "delete", key, "/f"])


def test_visual_studio_gets_its_headers_and_libraries(windows, place, witness, tmp_path):
    tools = "Program Files/Microsoft Visual Studio/2022/Community/VC/Tools/MSVC"
    for version in ("14.29.1", "14.38.2"):
        shutil.copy(witness, place(f"{tools}/{version}/bin/Hostx64/x64/cl.exe"))
    for part in ("Include", "Lib"):
        place(f"Program Files (x86)/Windows Kits/10/{part}/10.0.22621.0/ucrt")
    program, _, include, lib = compiler_seen(windows, tmp_path)
    assert program.endswith(r"14.38.2\bin\Hostx64\x64\cl.exe")
    assert (
        r"14.38.2\include;C:\Program Files (x86)\Windows Kits\10\Include\10.0.22621.0\ucrt"
        in include
    )
    assert (
        r"14.38.2\lib\x64;C:\Program Files (x86)\Windows Kits\10\Lib\10.0.22621.0\ucrt\x64" in lib
    )


def test_with_no_compiler_it_names_the_other_ways(windows):
    result = windows("test", "bone", PROGRAMS / "bone_grid.c")
    assert result.returncode == 4
    assert ".exe" in result.stderr
    assert "playground" in result.stderr


@pytest.fixture
def try_files(windows, tmp_path):
    """Writes the files, and tests the first on one case whose answer is 1."""

    def test(files, **env):
        for name, text in {**files, "one.in": "2 1\n2 3\n0 0\n"}.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        main = next(iter(files))
        return windows("test", "curling", "--input=one.in", main, cwd=tmp_path, env=env)

    return test


def test_clang_for_visual_studio_gets_flags_that_it_takes(place, cross_compile, try_files):
    shutil.copy(cross_compile("clang", CLANG_FOR_MSVC), place("Program Files/LLVM/bin/clang.exe"))
    result = try_files({"a.c": PRINTS_ONE}, READY=windows_path(cross_compile("one", PRINTS_ONE)))
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_compiler_that_builds_nothing_is_no_verdict(place, witness, try_files, tmp_path):
    shutil.copy(witness, place("Program Files/LLVM/bin/clang.exe"))
    result = try_files({"a.c": PRINTS_ONE}, NOTE=windows_path(tmp_path / "note"))
    assert (result.returncode, result.stdout) == (4, "")
    assert "clang.exe cannot build" in result.stderr


def test_a_python_outside_the_code_page_is_found(place, cross_compile, try_files):
    shutil.copy(cross_compile("python", PYTHON), place("张三/python.exe"))
    result = try_files({"a.py": "print(1)\n"}, WINEPATH="C:\\张三")
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture
def old_gcc(place):
    if not OLD_GCC.exists():
        pytest.skip("there is no micromamba to fetch a gcc for Windows with")
    place("Program Files (x86)/Dev-Cpp/MinGW64").symlink_to(OLD_GCC)


def test_a_compile_error_says_nothing_of_our_flags(old_gcc, try_files):
    result = try_files({"a.c": PRINTS_ONE.replace("return 0", "return nought")})
    assert "nought" in result.stdout
    assert "cc1" not in result.stdout


def test_a_program_of_several_files_passes(old_gcc, try_files):
    files = {
        "src/main.c": '#include "..\\include\\maze.h"\nint main(void) { solve(); return 0; }\n',
        "include/maze.h": "#include <stdio.h>\nvoid solve(void);\n",
        "src/maze.c": '#include "maze.h"\nvoid solve(void) { puts("1"); }\n',
    }
    result = try_files(files)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture
def examine(windows, old_gcc, tmp_path):
    """Tests a right program after one edit. Gives the result, and the edit's FILE:LINE."""

    def test(puzzle, base, old="", new=""):
        text = (PROGRAMS / base).read_text()
        source = tmp_path / "我的 作业" / f"第 一题{(PROGRAMS / base).suffix}"
        source.parent.mkdir()
        source.write_bytes(text.replace(old, new).replace("\n", "\r\n").encode("gbk"))
        result = windows("test", puzzle, "--locate", 120, source.name, cwd=source.parent)
        line = text.count("\n", 0, text.index(old)) + 1
        return result, f"{source.name}:{line}: "

    return test


def test_a_right_source_passes(examine):
    result, _ = examine("curling", "curling_walk.c")
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("base", "old", "new"),
    [
        ("bone_marks.cpp", "return clock == deadline;", "return clock <= deadline; // 到门了"),
        ("bone_grid.c", "c < columns && grid", "c < rows && /* 到门了 */ grid"),
    ],
    ids=["c++", "c"],
)
def test_the_faulty_line_is_found_and_shown_in_utf8(examine, base, old, new):
    result, where = examine("bone", base, old, new)
    assert where + "A change on this line passes" in result.stdout
    assert new in result.stdout


def test_a_crash_gets_its_line_without_a_sanitizer(examine):
    result, where = examine(
        "bone", "bone_grid.c", "walls = 0;", "volatile int n = rows - 3; n = 7 / n; walls = 0;"
    )
    assert "division by zero" in result.stdout
    assert where in result.stdout
