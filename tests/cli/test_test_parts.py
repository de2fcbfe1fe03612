"""`thinice test` on programs of several files. Each is right if it prints 1."""

import shutil

import pytest
from students import grade

MAIN = '#include <stdio.h>\n%s\nint main(void) { printf("%%d\\n", solve()); return 0; }\n'
HEADER = "#pragma once\nstruct maze { int rows; };\nint solve(void);\n"
SOLVE = "int solve(void) { return 1; }\n"
JAVA = "public class Main { public static void main(String[] a) { System.out.println(%s); } }\n"

# The first file of each is the one that is given.
PROGRAMS = {
    "header-and-source-in-other-folders": {
        "src/main.c": MAIN % '#include "../include/maze.h"',
        "include/maze.h": HEADER,
        "src/maze.c": '#include "maze.h"\n' + SOLVE,
    },
    "a-header-under-two-names": {
        "src/main.c": MAIN % '#include "..\\include\\Maze.h"\n#include "maze.h"',
        "include/maze.h": HEADER + SOLVE,
    },
    "an-included-source": {"main.c": MAIN % '#include "maze.c"', "maze.c": SOLVE},
    "a-chain-with-no-header": {
        "main.c": MAIN % "int solve(void);",
        "first.c": "extern int answer;\nint solve(void) { return answer; }\n",
        "globals.c": "int answer = 1;\n",
    },
    "strays-are-left-out": {
        "main.c": MAIN % '#include "maze.h"',
        "maze.h": HEADER,
        "maze.c": SOLVE,
        "a_first_try.c": "int solve(void) { return 2; }\n",
        "other_program.c": MAIN % SOLVE,
        "unfinished.c": "void draw( {\n",
    },
    "a-whole-program-takes-nothing": {
        "main.c": MAIN % SOLVE,
        "other.c": "int printf(const char *format, ...) { return 0; }\n",
    },
    "a-class-in-a-namespace": {
        "main.cpp": MAIN % '#include "maze.hpp"\nint solve() { return ice::Maze().best(); }',
        "maze.hpp": "namespace ice { struct Maze { int best() const; }; }\n",
        "search.cpp": '#include "maze.hpp"\nnamespace ice { int Maze::best() const { return 1; } }',
    },
    "modules-and-packages": {
        "main.py": "import sys, maze as m\nfrom ice import (\nwalk,\n)\nprint(m.ONE * walk.ONE)\n",
        "maze.py": "ONE = 1\n",
        "ice/__init__.py": "",
        "ice/walk.py": "from .steps import ONE\n",
        "ice/steps.py": "from maze import *\n",
    },
    "a-module-called-solution": {
        "main.py": "from solution import ONE\nprint(ONE)\n",
        "solution.py": "ONE = 1\n",
    },
    "a-source-named-after-a-module": {"queue.py": "import queue\nprint(queue.Queue(1).maxsize)\n"},
    "classes-and-packages": {
        "app/Main.java": "package app;\nimport ice.*;\n" + JAVA % "Maze.ONE * Walk.ONE",
        "app/Maze.java": "package app;\nclass Maze { static int ONE = 1; }\n",
        "ice/Walk.java": "package ice;\npublic class Walk { public static int ONE = 1; }\n",
        "app/Unfinished.java": "class Unfinished {\n",
    },
}


def report_on(thinice, folder, files, *flags):
    for name, text in {**files, "one.in": "2 1\n2 3\n0 0\n"}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    main = next(iter(files))
    return grade(thinice, "curling", "--input=one.in", main, *flags, cwd=folder)[0]


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_of_several_files_passes(thinice, tmp_path, name):
    if name == "classes-and-packages" and not shutil.which("javac"):
        pytest.skip("there is no JDK")
    report = report_on(thinice, tmp_path, PROGRAMS[name])
    assert report["verdict"] == "AC", report["text"]


@pytest.mark.parametrize("name", ["header-and-source-in-other-folders", "modules-and-packages"])
def test_it_passes_with_no_sandbox_too(thinice, tmp_path, name):
    assert report_on(thinice, tmp_path, PROGRAMS[name], "--no-sandbox")["verdict"] == "AC"


def test_an_error_in_another_file_is_shown_under_its_name(thinice, tmp_path):
    files = {"main.c": MAIN % "int solve(void);", "maze.c": "\nint solve(void) { return on; }\n"}
    report = report_on(thinice, tmp_path, files)
    assert report["verdict"] == "CE"
    assert "maze.c:2:" in report["text"]
    assert "/maze.c" not in report["text"]


@pytest.mark.parametrize("name", ["diary.txt", "link.h"])
def test_only_code_can_be_included(thinice, tmp_path, name):
    (tmp_path / "link.h").symlink_to("diary.txt")
    files = {"main.c": MAIN % f'#include "{name}"', "diary.txt": SOLVE}
    assert report_on(thinice, tmp_path, files)["verdict"] == "CE"
    assert report_on(thinice, tmp_path, files, "--no-sandbox")["verdict"] == "AC"
