"""Runs the autograder in Gradescope's layout, in a mount namespace that has its own /autograder."""

import ast
import csv
import json
import os
import re
import shutil
import subprocess
import zipfile

import pytest
from exports import export
from students import PROGRAMS, write_program

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="Gradescope runs the autograder as root")


def unpacked(root, *flags):
    """Gradescope unpacks the zip into source/, and copies run_autograder beside that."""
    with zipfile.ZipFile(export("curling", "gradescope", *flags, suffix=".zip")) as archive:
        archive.extractall(root / "source")
    for folder in ("submission", "results"):
        (root / folder).mkdir()
    shutil.copy(root / "source" / "run_autograder", root)
    (root / "run_autograder").chmod(0o755)
    root.chmod(0o755)
    return root / "submission"


def autograde(root):
    system = [
        "--ro-bind",
        "/usr",
        "/usr",
        "--ro-bind",
        "/etc",
        "/etc",
        "--proc",
        "/proc",
        "--dev",
        "/dev",
    ]
    for top in ("/bin", "/lib", "/lib64"):
        system += ["--ro-bind-try", top, top]
    layout = ["--perms", "1777", "--tmpfs", "/tmp", "--bind", root, "/autograder"]
    isolation = ["--unshare-pid", "--unshare-net", "--cap-add", "ALL", "--chdir", "/autograder"]
    command = ["bwrap", *system, *layout, *isolation, "/autograder/run_autograder"]
    subprocess.run(command, check=True, timeout=300)
    results = json.loads((root / "results" / "results.json").read_text())
    assert results["output_format"] == "text"
    for test in results.get("tests", []):
        assert test["output_format"] == "text" and test["visibility"] == "visible"
        assert test["score"] == {"passed": test["max_score"], "failed": 0}[test["status"]]
    return results


def test_the_scripts_are_executable_at_the_root():
    with zipfile.ZipFile(export("curling", "gradescope", suffix=".zip")) as archive:
        for name in ("setup.sh", "run_autograder"):
            assert archive.getinfo(name).external_attr >> 16 == 0o100755
            assert archive.read(name).startswith(b"#!") and b"\r" not in archive.read(name)
    assert os.access(export("curling", "gradescope") / "run_autograder", os.X_OK)


@as_root
def test_a_right_submission_among_clutter_gets_full_marks(tmp_path):
    submission = unpacked(tmp_path)
    (submission / "作业" / "__MACOSX").mkdir(parents=True)
    (submission / "作业" / "__MACOSX" / "a.c").write_text("main(")
    (submission / "a_template.c").write_text("int main(void) { /* your code */ }")
    (submission / "helper.c").write_text("int unused;")
    write_program(submission / "作业", "curling_walk.c")
    results = autograde(tmp_path)
    assert results["score"] == 100 == round(sum(test["score"] for test in results["tests"]))
    assert "作业/curling_walk.c" in results["output"] and "2 programs" in results["output"]


RIGHT = (PROGRAMS.parents[1] / "src/puzzles/export/programs/curling_accepted.c").read_text()
HOLDS = "{ static volatile char a[%d << 20]; for (int i = 0; i < sizeof a; i += 4096) a[i] = 1;"


OLD_HABITS = """#include "stdafx.h"
#include <iostream.h>
__int64 f() { std::vector<int> v(1); std::sort(v.begin(), v.end()); cout << ""; return INT_MAX; }
"""


def holding(mib):
    return re.sub(r"(int main\(void\)\s*)\{", rf"\1{HOLDS % mib}", RIGHT)


@as_root
@pytest.mark.parametrize(
    ("files", "verdict"),
    [
        ({"a.cpp": RIGHT.replace("int main(void)", "void main()")}, "AC"),
        ({".vscode/a.cpp": OLD_HABITS + RIGHT.replace("scanf(", "scanf_s(")}, "AC"),
        ({"a.c": "__int64 n;\nint f(void) { return max(n, INT_MAX); }\n" + RIGHT}, "AC"),
        ({"a.c": holding(100)}, "AC"),
        ({"a.c": holding(300)}, "MLE"),
        (
            {
                "src/a.c": '#include "../include/a.h"\nint main(void) { return solve(); }',
                "src/b.c": RIGHT.replace("int main(", "int solve("),
                "include/a.h": "int solve(void);",
            },
            "AC",
        ),
    ],
    ids=["void main", "old C++", "old C", "100 MiB", "300 MiB", "several files"],
)
def test_it_agrees_with_grade(thinice, tmp_path, files, verdict):
    submission = unpacked(tmp_path)
    for test in (tmp_path / "source" / "tests").iterdir():
        if test.stem != "00-sample":
            test.unlink()
    for folder in (submission, tmp_path / "class" / "s"):
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
    flags = ["--input", "source/tests", "-o", "marks"]
    thinice("grade", "curling", "class", *flags, cwd=tmp_path)
    (row,) = csv.DictReader((tmp_path / "marks/marks.csv").read_text().splitlines())
    (test,) = autograde(tmp_path)["tests"]
    words = json.loads((tmp_path / "source/settings.json").read_text())["words"]
    assert (row["verdict"], test["output"].split("\n")[0]) == (verdict, words[verdict])


def test_the_script_keeps_to_python_3_8():
    text = (export("curling", "gradescope") / "autograder.py").read_text()
    ast.parse(text, feature_version=(3, 8))
    assert not re.search("waitstatus_to_exitcode|removeprefix|removesuffix|with_stem", text)


@pytest.mark.parametrize("manager", ["apt-get", "dnf"])
def test_the_set_up_uses_the_images_package_manager(tmp_path, manager):
    for name, body in ((manager, 'echo "$@"'), ("python3", "exit 1")):
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    command = ["/bin/bash", export("curling", "gradescope") / "setup.sh"]
    asked = subprocess.check_output(command, env={"PATH": str(tmp_path)}, text=True).split()
    assert {"dnf": {"gcc-c++", "python39"}, "apt-get": {"g++", "python3"}}[manager] <= set(asked)


@as_root
def test_a_wrong_submission_gets_a_share(tmp_path):
    (unpacked(tmp_path) / "nine.c").write_text(RIGHT.replace("THROWS = 10", "THROWS = 9"))
    results = autograde(tmp_path)
    assert 0 < results["score"] < 100
    assert {test["output"] for test in results["tests"]} == {"Accepted", "Wrong answer"}


@as_root
def test_a_missing_submission_is_told_so_in_the_courses_language(tmp_path):
    submission = unpacked(tmp_path, "--lang", "zh")
    (submission / "report.docx").write_text("words")
    (submission / "link.c").symlink_to("../source/tests/01-start-blocks.in")
    results = autograde(tmp_path)
    assert results["score"] == 0 and "源" in results["output"] and "tests" not in results


@as_root
def test_the_compiler_cannot_read_a_test(tmp_path):
    (unpacked(tmp_path) / "a.c").write_text('#include "/autograder/source/tests/00-sample.out"\n')
    results = autograde(tmp_path)
    assert results["score"] == 0 and "Permission denied" in results["output"]


@as_root
def test_the_program_can_neither_read_nor_echo_the_tests_nor_write_the_results(tmp_path):
    (unpacked(tmp_path) / "a.c").write_text(r"""#include <stdio.h>
        int main(void) {
            printf("read %d, ", fopen("/autograder/source/tests/00-sample.out", "r") != 0);
            printf("wrote %d\n", fopen("/autograder/results/results.json", "w") != 0);
            for (int c; (c = getchar()) != EOF;) { putchar(c); fputc(c, stderr); }
        }""")
    sample, *secret = autograde(tmp_path)["tests"]
    assert "read 0, wrote 0" in sample["output"]
    assert {test["output"] for test in secret} == {"Wrong answer"}
