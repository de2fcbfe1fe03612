"""`thinice test` builds what students write and blogs print, and tells which puzzle it is for."""

import html
import os
import pty
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import PROGRAM
from students import PROGRAMS, grade, line_of, warning_ids, write_program

GRID, MARKS, SETS = "bone_grid.c", "bone_marks.cpp", "bone_sets.py"
WALK, JAVA, OLD_C, PYTHON2 = "curling_walk.c", "BoneSteps.java", "bone_old.c", "bone_python2.txt"
CASES = "2 2 1\nSD\n..\n2 3 3\nSD.\nXXX\n3 2 3\nS.\n..\n.D\n0 0 0\n"
STDLIB, CSTRING, MAIN = "#include <stdlib.h>", "#include <cstring>", "int main()"


def edited(base, *edits):
    text = (PROGRAMS / base).read_text()
    for old, new in edits:
        assert old in text, old
        text = text.replace(old, new)
    return text


def numbered(base, form):
    lines = edited(base).splitlines()
    return "".join(f"{form.format(number)}{line}\n" for number, line in enumerate(lines, 1))


def with_global(declaration, *headers):
    """The C++ program, with something more declared before main and perhaps more included."""
    included = "".join(f"#include <{header}>\n" for header in headers)
    return edited(MARKS, (CSTRING, included + CSTRING), (MAIN, f"{declaration}\n{MAIN}"))


# Each file's name gives (its text, words that its repair must have or None, and its encoding).
RIGHT = {
    "void_main.c": (edited(GRID, ("int main(void)", "void main()"), ("return 0;", "")), None),
    "void_main.cpp": (edited(MARKS, (MAIN, "void main()")), "must be `int main`"),
    "before_ansi.c": (edited(OLD_C), None),
    "c_called.cpp": (edited(OLD_C), None),
    "cpp_called.c": (edited(MARKS), None),
    "reference_in.c": (edited(GRID, ("escaped = 0;", "int &e = escaped; e = false;")), None),
    "gbk_comment.c": (edited(GRID, (STDLIB, "// 奇偶剪枝")), None, "gbk"),
    "gbk_semicolon.c": (edited(GRID, ("escaped = 0;", "escaped = 0；")), "Full-width", "gbk"),
    "gbk_backslash.c": (edited(GRID, (STDLIB, "// 乗")), None, "gbk"),  # its second byte is one
    "latin.c": (edited(GRID, (STDLIB, "// café")), None, "latin-1"),
    "utf16.c": (edited(GRID), "UTF-16", "utf-16"),
    "marked.c": (edited(GRID), None, "utf-8-sig"),
    "dos.c": (edited(GRID).replace("\n", "\r\n") + "\x1a", None),
    "old_mac.c": (edited(GRID).replace("\n", "\r"), None),
    "curly.c": (
        edited(GRID, ("!= 'X'", "!= ‘X’"), ("escaped = 0;", "escaped\u00a0= 0；")),
        "Curly quotes, first on line 20",
    ),
    "escaped.cpp": (html.escape(edited(MARKS)), "Escapes from a web page"),
    "escaped_twice.c": (html.escape(html.escape(edited(GRID))), "Escapes from a web page"),
    "numbered.c": (numbered(GRID, "{:2} "), "Line numbers"),
    "dotted.c": (numbered(GRID, "{:02}."), "Line numbers"),
    "column.c": (edited(GRID) + "".join(f"{n}\n" for n in range(1, 53)), "Line numbers"),
    "fenced.c": (f"```c\n{edited(GRID)}```\n复制代码\n", "part of a web page"),
    "lost_headers.cpp": (edited(MARKS, (" <cstring>", ""), (" <iostream>", " ")), "lost its"),
    "stdafx.c": (edited(GRID, (STDLIB, '#include "stdafx.h"\n#include <Windows.h>')), "stdafx.h"),
    "capitals.c": (edited(GRID, ("<stdio.h>", "< STDIO.H >")), "`#include <stdio.h>`"),
    "iostream_h.cpp": (
        edited(MARKS, ("<iostream>", "<iostream.h>"), ("using namespace std;", "")),
        "`#include <iostream>`",
    ),
    "loop_variable.cpp": (edited(MARKS, ("bool possible =", "bool possible = y &&")), "C++ 6"),
    "visual_studio.c": (
        edited(
            GRID, ("scanf(", "scanf_s("), ("int main(void)", "__int64 big; BOOL b;\nint main()")
        ),
        None,
    ),
    "containers.cpp": (
        with_global("array<int, 2> a; bitset<3> b; stringstream s; set<int> t;"),
        None,
    ),
    "hinted.cpp": (with_global("std::atomic<int> total;"), None),
    "unhinted.cpp": (with_global("forward_list<int> cells;"), None),
    "own_map.cpp": (edited(MARKS, (CSTRING, ""), ("int height,", "int map, height,")), None),
    "own_next.cpp": (with_global("int next; int peek() { return next; }"), None),
    "own_next_in_new.cpp": (with_global("int next; auto peek = [] { return next; };"), "`next`"),
    "own_y1.cpp": (with_global("int y1;", "cmath"), "`y1`"),
    "own_abs.cpp": (with_global("int abs(int x) { return x < 0 ? -x : x; }", "cstdlib"), None),
    "own_remove.c": (edited(GRID, ("walls", "remove")), "`remove`"),
    "newer.cpp": (
        with_global("bool has(const set<int> &s) { return s.contains(1); }", "set"),
        None,
    ),
    "guarded_freopen.c": (
        edited(
            GRID, ("void)\n{", 'void)\n{\n#ifndef ONLINE_JUDGE\nfreopen("a", "r", stdin);\n#endif')
        ),
        None,
    ),
    "curly.py": (edited(SETS, ('"YES"', "“YES”")), "Curly quotes"),
    "numbered.py": (numbered(SETS, "{:2} "), "Line numbers"),
    "gbk_comment.py": ("# 奇偶剪枝\n" + edited(SETS), "not saved as UTF-8", "gbk"),
    "gbk_declared.py": ("# coding: gbk\n墙 = '墙'\n" + edited(SETS), None, "gbk"),
    "own_maxint.py": ("maxint = 9\nunused = lambda: xrange(maxint)\n" + edited(SETS), None),
    "print_as_a_value.py": ("debug = print if False else len\n" + edited(SETS), None),
    "either_version.py": (
        "try:\n    input = raw_input\nexcept NameError:\n    pass\n" + edited(SETS),
        None,
    ),
}

CLASS = "public class BoneSteps"
RIGHT_JAVA = {
    "interface.java": (edited(JAVA, (CLASS, "public interface BoneSteps")), None),
    "enum.java": (edited(JAVA, (CLASS + " {", "enum BoneSteps { ONLY;")), None),
    "nested.java": (edited(JAVA, (CLASS, "class Outer { static class Inner")) + "}", None),
    "gbk.java": (edited(JAVA, (CLASS + " {", CLASS + " { static char 墙 = '墙';")), None, "gbk"),
    "careless.java": (
        edited(JAVA, ("import java.util.Scanner;", "import org.omg.CORBA.Any;"))
        + "public class B {}",
        "Only one class",
        "utf-8-sig",
    ),
    "underscore.java": (edited(JAVA, ("way", "_")), None),
}
needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="javac is not installed")


@pytest.fixture(scope="module")
def given(tmp_path_factory):
    path = tmp_path_factory.mktemp("given") / "cases.in"
    path.write_text(CASES)
    return f"--input={path}"


@pytest.mark.parametrize(
    "name", [*RIGHT, *(pytest.param(name, marks=needs_java) for name in RIGHT_JAVA)]
)
def test_a_right_program_passes_however_it_was_saved(thinice, tmp_path, given, name):
    text, repair, *encoding = {**RIGHT, **RIGHT_JAVA}[name]
    source, saved = tmp_path / name, text.encode(*encoding)
    source.write_bytes(saved)
    (report,) = grade(thinice, "bone", given, source)
    assert report["verdict"] == "AC", report["text"]
    assert warning_ids(report) == (["repaired-source"] if repair else [])
    assert not repair or repair in report["warnings"][0]["text"]
    assert source.read_bytes() == saved


def test_a_pause_is_warned_of_and_never_run(thinice, tmp_path, given):
    source = write_program(tmp_path, GRID, ("return 0;", 'system("PAUSE");'))
    tools = tmp_path / "tools"
    write_tool(tools, "PAUSE", "echo Press any key to continue")
    (report,) = grade(thinice, "bone", given, source, env={"PATH": before_path(tools)})
    assert (report["verdict"], warning_ids(report)) == ("AC", ["system-pause"])
    assert report["warnings"][0]["line"] == line_of(source, "PAUSE")


def test_the_prompt_of_a_pause_in_a_built_program_is_only_warned_of(thinice, tmp_path, given):
    prompt = ("return 0;", 'return puts("请按任意键继续. . . ");')
    source = write_program(tmp_path, GRID, prompt, encoding="gbk")
    subprocess.run(["cc", "-w", source, "-o", tmp_path / "main.exe"], check=True)
    (report,) = grade(thinice, "bone", given, tmp_path / "main.exe")
    assert (report["verdict"], warning_ids(report)) == ("AC", ["system-pause"])


def test_the_header_that_only_gcc_has_is_made_up_for(thinice, tmp_path, given):
    error = "echo \"x.cpp:3:10: fatal error: 'bits/stdc++.h' file not found\" >&2; exit 1"
    script = f'if grep -q bits/ x.cpp; then {error}; fi; exec {shutil.which("g++")} "$@"'
    write_tool(tmp_path / "tools", "g++", script)
    source = write_program(tmp_path, MARKS, ("<iostream>", "<bits/stdc++.h>"), name="x.cpp")
    (report,) = grade(thinice, "bone", given, source, env={"PATH": before_path(tmp_path / "tools")})
    assert (report["verdict"], warning_ids(report)) == ("AC", [])


def write_tool(folder, name, script):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)


def before_path(folder):
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


@pytest.fixture
def only_python3(tmp_path):
    tools = tmp_path / "tools"
    write_tool(tools, "python3", "echo Python was not found; exit 9")  # as on Windows
    (tools / "python").symlink_to(sys.executable)
    return {"PATH": str(tools)}


# Python 3 takes the syntax of this one, and fails on it only when it runs.
OLD_NAMES = "xrange(1)\n" + edited(SETS, ("filter(None, map(str.strip, sys.stdin))", "sys.stdin"))


def test_python_2_is_asked_for_where_it_is_not_installed(thinice, tmp_path, given, only_python3):
    for name, text in {"names.py": OLD_NAMES, "syntax.py": 'print "YES"\n'}.items():
        (tmp_path / name).write_text(text)
        (report,) = grade(thinice, "bone", given, tmp_path / name, env=only_python3)
        assert (report["verdict"], report["lines"][0]["line"]) == ("CE", 1)
        assert "Install Python 2" in report["text"]


def test_python_2_is_run_as_that_where_it_is_installed(thinice, tmp_path, given):
    found = [shutil.which("python2"), *Path.home().glob(".pyenv/versions/2.*/bin/python2")]
    working = [
        path
        for path in found
        if path and subprocess.run([path, "-V"], capture_output=True, check=False).returncode == 0
    ]
    if not working:
        pytest.skip("Python 2 is not installed")
    edit = ("import sys", "import sys\nHALF = 0.5  # 一半")
    source = write_program(tmp_path, PYTHON2, edit, name="half.py")
    env = {"PATH": before_path(Path(working[0]).parent)}
    (report,) = grade(thinice, "bone", given, source, env=env)
    assert (report["verdict"], warning_ids(report)) == ("AC", ["repaired-source"])
    assert "was run as that" in report["text"]
    source.write_text(OLD_NAMES)
    (report,) = grade(thinice, "bone", given, source, env=env)
    assert report["verdict"] == "AC"
    assert "It is Python 2 (see line 1)" in report["text"]


def test_a_flag_that_an_old_compiler_refuses_is_replaced(thinice, tmp_path, given):
    refusal = "echo \"g++: error: unrecognized command line option '$word'\" >&2; exit 1"
    script = f'for word; do case $word in -std=gnu++17) {refusal};; esac; done\necho "$@" >>"$LOG"'
    write_tool(tmp_path / "tools", "g++", f'{script}\nexec {shutil.which("g++")} "$@"')
    env = {"PATH": before_path(tmp_path / "tools"), "LOG": str(tmp_path / "log")}
    (report,) = grade(thinice, "bone", given, PROGRAMS / MARKS, "--no-sandbox", env=env)
    assert report["verdict"] == "AC"
    assert {"-std=gnu++14", "-fsigned-char"} <= set((tmp_path / "log").read_text().split())


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("kill -KILL $$", "The compiler crashed"),
        ('echo "x.cpp:1:1: error: no"; exit 1', "error: no"),
    ],
)
def test_a_hopeless_compilation_is_not_tried_in_every_dialect(
    thinice, tmp_path, given, ending, words
):
    for compiler in ("gcc", "g++"):
        trial = f'test -e {MARKS} || exec {shutil.which(compiler)} "$@"'
        write_tool(tmp_path / "tools", compiler, f'{trial}\necho tried >>"$LOG"; {ending}')
    env = {"PATH": before_path(tmp_path / "tools"), "LOG": str(tmp_path / "log")}
    (report,) = grade(thinice, "bone", given, PROGRAMS / MARKS, "--no-sandbox", env=env)
    assert report["verdict"] == "CE"
    assert words in report["text"]
    assert (tmp_path / "log").read_text() == "tried\n"


def test_a_typing_error_in_cpp_called_c_gets_the_errors_of_cpp(thinice, tmp_path, given):
    source = write_program(tmp_path, MARKS, ("return found;", "return fuond;"), name="mine.c")
    (report,) = grade(thinice, "bone", given, source)
    assert report["verdict"] == "CE"
    assert [(line["line"], line["evidence"]) for line in report["lines"]] == [
        (line_of(source, "fuond"), "compiler")
    ]


def test_cpp_with_only_c_headers_gets_the_errors_of_cpp(thinice, tmp_path, given):
    edits = (STDLIB, STDLIB + "\nstruct Cell { int x; }; Cell a;"), ("return 0;", "return 0 +;")
    source = write_program(tmp_path, GRID, *edits)
    (report,) = grade(thinice, "bone", given, source)
    assert [line["line"] for line in report["lines"]] == [line_of(source, "0 +;")]
    assert "Cell" not in report["text"]


def test_the_first_of_thousands_of_errors_is_kept(thinice, tmp_path, given):
    errors = 'echo "x.c:1:1: error: first"; yes "x.c:2:1: error: later" | head -90000'
    for compiler in ("gcc", "g++"):
        script = f'grep -q walls x.c || exec {shutil.which(compiler)} "$@"\n({errors}) >&2; exit 1'
        write_tool(tmp_path / "tools", compiler, script)
    source = write_program(tmp_path, GRID, name="x.c")
    (report,) = grade(thinice, "bone", given, source, env={"PATH": before_path(tmp_path / "tools")})
    assert report["lines"][0]["line"] == 1
    assert "error: first" in report["text"]


def test_visual_studio_is_understood_in_chinese(thinice, tmp_path, given):
    said = "x.cpp(9): error C3861: “memset”: 找不到标识符\r\n"
    (tmp_path / "said").write_bytes(said.encode("gbk"))
    refusal = f'grep -q memset x.cpp && cat "{tmp_path}/said" && exit 2'
    script = f'case "$*" in *-include*) ;; *) {refusal};; esac\nexec {shutil.which("g++")} "$@"'
    write_tool(tmp_path / "tools", "g++", script)
    source = write_program(tmp_path, MARKS, name="x.cpp")
    env = {"PATH": before_path(tmp_path / "tools")}
    (report,) = grade(thinice, "bone", given, source, "--no-sandbox", env=env)
    assert report["verdict"] == "AC"
    assert "`memset` without a header" in report["text"]


def test_the_puzzle_is_worked_out_from_the_answers_not_the_words(thinice, tmp_path):
    misleading = (STDLIB, STDLIB + "\n/* curling: -1, == 2, == 3 */")
    sources = [
        write_program(tmp_path, GRID, misleading, ("puts(escaped ?", "puts(0 ?"), name="curling.c"),
        write_program(
            tmp_path, WALK, ("throws >= 10", "throws >= 1 /* \"YES\" 'S' */"), name="bone.c"
        ),
    ]
    result = thinice("test", *sources)
    assert result.returncode == 1
    _, first, second = result.stdout.splitlines()
    assert "tested as bone" in first
    assert "tested as curling" in second


def test_a_source_or_a_built_program_alone_is_tested(thinice, tmp_path):
    built = tmp_path / "a.out"
    subprocess.run(["cc", "-O2", "-w", PROGRAMS / WALK, "-o", built], check=True)
    for path in (PROGRAMS / WALK, built):
        result = thinice(path)
        assert result.returncode == 0
        assert result.stdout.startswith("Tested as curling (POJ 3009), the puzzle whose input it")


@pytest.fixture
def greeter(tmp_path):
    source = tmp_path / "hello.c"
    source.write_text('#include <stdio.h>\nint main() { puts("Hello 1"); }\n')
    return source


def test_a_program_for_neither_puzzle_is_not_guessed_at(thinice, greeter):
    result = thinice("test", greeter)
    assert (result.returncode, result.stdout) == (2, "")
    assert f"'thinice test bone {greeter}'" in result.stderr


def test_at_a_terminal_the_puzzle_is_asked_for(greeter):
    ours, theirs = pty.openpty()
    os.write(ours, b"3009\n")
    command = [PROGRAM, "test", "--json", "--locate=0", greeter]
    result = subprocess.run(
        command, stdin=theirs, stderr=theirs, stdout=subprocess.PIPE, check=False
    )
    os.close(theirs)
    assert b"Which is it for?" in os.read(ours, 1 << 16)
    os.close(ours)
    assert b'"puzzle":"curling","verdict":"WA"' in result.stdout
