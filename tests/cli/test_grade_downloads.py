"""thinice grade gives each student one row, from each course system's own download."""

import csv
import html
import io
import re
import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest
from conftest import PROGRAM
from courses import (
    BROKEN,
    ONLY_THOSE,
    PASSES,
    SMALL,
    column,
    feedback,
    grade,
    lay_out,
    rows_of,
    zipped,
)

MAIN = '#include <stdio.h>\n#include "%s"\nint main(void) { printf("%%d\\n", answer()); }\n'
INLINE = "static int answer(void) { return 1; }\n"


def paragraphs(code):
    lines = (html.escape(line).replace("    ", "&nbsp;" * 4) for line in code.splitlines())
    return "".join(f'<p dir="ltr">{line}</p>\n' for line in lines)


def page(body):
    return f'<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body>{body}</body></html>'


def test_moodle(thinice, tmp_path):
    python = "w = input().split()[0]\nif w:\n    print(int(w) - 1)\n"
    files = {
        "Ann Lee_101_assignsubmission_file/src/main.c": PASSES,
        "Ann Lee_101_assignsubmission_onlinetext/onlinetext.html": page("<p>See the file.</p>"),
        "张三_102_assignsubmission_file_/main.cpp.txt": BROKEN,
        "Bo Ek_103_assignsubmission_file_main.c": MAIN % "maze.h",
        "Bo Ek_103_assignsubmission_file_maze.h": INLINE,
        "Cy Ode_104_assignsubmission_onlinetext/onlinetext.html": page(
            paragraphs(f"Here's my code:\n{PASSES}Thanks!")
        ),
        "Di Fox_105_assignsubmission_onlinetext_onlinetext.html": page(paragraphs(python)),
        "Ed Gil_106_assignsubmission_onlinetext/onlinetext.html": page(
            paragraphs(BROKEN * 2 + PASSES)
        ),
        "Team A_101_assignsubmission_file/notes.txt": "We ran out of time.",
    }
    done = grade(thinice, tmp_path, files)
    assert done.returncode == 3
    assert column(tmp_path / "out", "id", "name", "verdict", "score") == {
        "Ann Lee_101": "101 Ann Lee AC 100",
        "张三_102": "102 张三 CE 0",
        "Bo Ek_103": "103 Bo Ek AC 100",
        "Cy Ode_104": "104 Cy Ode AC 100",
        "Di Fox_105": "105 Di Fox AC 100",
        "Ed Gil_106": "106 Ed Gil UNKNOWN",
        "Team A_101": "101 Team A NONE 0",
    }
    with zipfile.ZipFile(tmp_path / "out" / "feedback.zip") as archive:
        assert len(archive.namelist()) == 7
        text = archive.read("张三_102_assignsubmission_file_/feedback.txt").decode()
    assert text == feedback(tmp_path / "out", "张三_102") and "nonsense" in text


def test_canvas(thinice, tmp_path):
    files = {
        "leeann_501_9001_main-1.c": MAIN % "maze.h",
        "leeann_501_9002_maze-2.h": INLINE,
        "张三_LATE_502_9003_a.c": BROKEN,
        "张三_LATE_502_9004_b.c": PASSES,
        "twozips_507_9007_v1.zip": zipped({"main.c": MAIN % "maze.h", "maze.h": ""}),
        "twozips_507_9008_v2.zip": zipped({"main.c": MAIN % "maze.h", "maze.h": INLINE}),
        "team_2_503_9005_work.zip": zipped({"work/main.c": PASSES}),
        "odecy_504_text.html": page(
            f"<h1>Maze: Cy</h1><div><pre>{html.escape(PASSES)}</pre></div>"
        ),
        "foxdi_505_link.html": page('<a href="https://example.invalid/">link</a>'),
        "giled_506_9006_2023001_main.c": PASSES,
    }
    assert grade(thinice, tmp_path, files).returncode == 3
    assert column(tmp_path / "out", "id", "verdict", "late") == {
        "leeann_501": "501 AC",
        "张三_502": "502 AC yes",
        "team_2_503": "503 AC",
        "odecy_504": "504 AC",
        "foxdi_505": "505 UNKNOWN",
        "giled_506": "506 AC",
        "twozips_507": "507 AC",
    }
    assert "2 programs were marked" in rows_of(tmp_path / "out")["张三_502"]["note"]
    assert not (tmp_path / "out" / "feedback.zip").exists()


def test_blackboard_marks_the_latest_attempt_even_if_it_is_worse(thinice, tmp_path):
    def receipt(name, typed="There is no student submission text data for this assignment."):
        return f"Name: {name}\nAssignment: HW 1\n\nSubmission Field:\n{typed}\n\nComments:\n:-}}\n"

    first, second = "attempt_2026-10-05-14-03-09", "attempt_2026-10-06-09-00-00"
    files = {
        f"HW_1_a_lee_{second}_main.c": BROKEN,
        f"HW_1_a_lee_{second}.txt": receipt("Ann Lee (a_lee)"),
        f"HW_1_a_lee_{first}_main.c": PASSES,
        f"HW_1_b_lee_{first}_main.c": BROKEN,
        f"HW_1_b_lee_{second}.txt": receipt("Bo Lee (b_lee)", PASSES),
        f"HW_1_c_lee_{first}.txt": receipt("Cy Lee (c_lee)").replace(":-}", PASSES),
    }
    assert grade(thinice, tmp_path, files).returncode == 0
    rows = column(tmp_path / "out", "id", "name", "score", "note")
    assert list(rows.values()) == [
        "a_lee Ann Lee 0 There were 2 attempts, and the latest counts.",
        f"b_lee Bo Lee 100 There were 2 attempts, and the latest counts. {ONLY_THOSE}",
        f"c_lee Cy Lee 100 {ONLY_THOSE}",
    ]


def test_chaoxing_with_names_in_gbk_and_zips_inside_zips(thinice, tmp_path):
    inner = zipped({"源码\\淺.c".encode("gbk"): PASSES})  # the second byte of 淺 is a backslash
    files = {
        "一班/2023001-张三.zip".encode("gbk"): zipped({"作业.zip".encode("gbk"): inner}),
        "一班/2023001-张三.doc".encode("gbk"): "a report",
        "一班/2023002-李四.zip".encode(): zipped({"main.c": PASSES}),
        "一班/2023003-王五.zip": zipped({"报告.docx": "a report"}),
    }
    assert grade(thinice, tmp_path, files).returncode == 3
    assert column(tmp_path / "out", "id", "name", "score", "file") == {
        "2023001-张三": "2023001 张三 100 2023001-张三.zip/作业.zip/源码/淺.c",
        "2023002-李四": "2023002 李四 100 2023002-李四.zip/main.c",
        "2023003-王五": "2023003 王五",
    }


def test_work_that_was_not_seen_gets_no_zero(thinice, tmp_path):
    typed = "_assignsubmission_onlinetext/onlinetext.html"
    unseen = {
        "report/报告.pdf": "%PDF",
        "2023001-picture.png": "PNG",
        "no-ending/main": PASSES,
        "address/a.txt": "See https://example.invalid/mine",
        "template/main.py": "(",
        "template/main.go": "package main",
        f"link_1{typed}": page('<a href="https://example.invalid/">my code</a>'),
        f"image_2{typed}": page('<img src="/files/7/preview">'),
        f"half_4{typed}": page(paragraphs("my code: int main() { scanf(")),
        "cut/a.txt": "w, h = map(int, input().split())\nprint(w - 1)\nThanks",
        "renamed/a.c": "{\\rtf1 " + PASSES + "}",
        "lent.c": MAIN % "maze.h",
        "maze.h": INLINE,
        f"thanks_3{typed}": page(paragraphs("w = input()\nprint(1)\n谢谢老师")),
    }
    seen = {"built/a.exe": "MZ", "words/a.txt": "Sorry.", "wrong/a.py": "(", "wrong/a.pdf": ""}
    assert grade(thinice, tmp_path, {**unseen, **seen}).returncode == 3
    marks = column(tmp_path / "out", "verdict", "score")
    assert [marks.pop(name) for name in ("built", "words", "wrong")] == ["NONE 0", "NONE 0", "CE 0"]
    assert list(marks.values()) == ["UNKNOWN"] * 12


def test_a_row_that_is_a_whole_class_gets_no_score(thinice, tmp_path):
    files = [
        "一班/all/2023001-张三/a.c",
        "一班/all/2023002-李四/a.c",
        "submissions/a.c",
        "submissions/b.c",
    ]
    files += [f"20232班/202300{number}.c" for number in range(4)]
    files += ["ann/20261005/a.c", "ann/20261006/a.c"]
    assert grade(thinice, tmp_path, dict.fromkeys(files, PASSES)).returncode == 3
    rows = rows_of(tmp_path / "out")
    assert rows.pop("ann")["score"] == "100" and len(rows) == 3
    assert all(row["score"] == "" and "several students" in row["note"] for row in rows.values())


def test_a_program_that_we_could_not_reach_is_not_outweighed_by_a_poor_one(thinice, tmp_path):
    files = {"linked/a.c": PASSES, "typed/a.c": PASSES, "typed/b.txt": BROKEN * 2 + PASSES}
    folder = lay_out(tmp_path / "class", {**files, "editor/.vscode/a.c": PASSES})
    (folder / "linked" / "src").symlink_to(tmp_path)
    tests = lay_out(tmp_path / "tests", {"1.in": "2 1\n2 3\n0 0\n", "2.in": "3 1\n2 0 3\n0 0\n"})
    thinice("grade", "curling", folder, "-o", tmp_path / "out", "--input", tests, *SMALL)
    assert column(tmp_path / "out", "score") == {"editor": "50", "linked": "", "typed": ""}


def test_a_students_own_test_is_not_marked_on(thinice, tmp_path):
    lay_out(
        tmp_path, {"1.in": "2 1\n2 3\n0 0\n", "class/a/a.c": "", "class/a/2.in": "2 1\n3 2\n0 0\n"}
    )
    done = thinice("grade", "curling", "class", "-o", "out", "--input", ".", cwd=tmp_path)
    assert done.returncode == 2 and "class/a/2.in lies among" in done.stderr
    done = thinice(
        "grade", "curling", "class", "-o", "out", "--input", "class/a/2.in", cwd=tmp_path
    )
    assert done.returncode == 0


@pytest.mark.parametrize(
    ("paths", "students"),
    [
        ("submissions/ann.c submissions/bob.c roll.xlsx", "ann bob"),
        ("week3/all/ann/a.c week3/all/bob/b.c", "ann bob"),
        ("hw/leeann_501_9001_a.c", "leeann_501"),
        ("submissions.zip submissions/ann.c", "ann"),
        ("ann/a.c ann/b.c", "ann"),
        ("ann/src/a.c ann/tests/b.c", "ann"),
        ("2023001/first/a.c 2023001/second/a.c", "2023001"),
        ("ann_submissions.zip bob.c", "ann_submissions bob"),
        ("a_111_1010_a.c b_111_1011_a.c", "a_111 b_111"),
        ("hw_1_2_ann.c hw_1_2_bob.c", "hw_1_2_ann hw_1_2_bob"),
        ("hw_3_2023001_a.c hw_3_2023002_b.c", "hw_3_2023001_a hw_3_2023002_b"),
        ("hdu_1010_2023001_a.c hdu_1010_2023002_b.c", "hdu_1010_2023001_a hdu_1010_2023002_b"),
        ("leeann_501_9001_a.c leeann_501_9002_b.c", "leeann_501"),
        ("20261005_ann.c 20261005_anna.c 20261005_ann(1).c", "20261005_ann(1) 20261005_anna"),
        ("20261005.txt 20261005_ann.c 20261005_bob.c", "20261005 20261005_bob"),
        ("2023001.cpp.bak 2023002.c 20261005.xlsx", "2023001.cpp 2023002"),
        (".vscode/tasks.json a/venv/a.py b.c", "a b"),
        ("ann.c ann.py Ann.c ..c notes.txt", "Ann _ ann|(2)"),
    ],
)
def test_who_the_students_are(thinice, tmp_path, paths, students):
    folder = lay_out(tmp_path / "class", dict.fromkeys(paths.split(), ""))
    flags = ["-o", tmp_path / "out", "--no-sandbox", "--input", "-", *SMALL]
    thinice("grade", "curling", folder, *flags, stdin="2 1\n2 3\n0 0\n", env={"PATH": "/none"})
    assert [name.replace(" ", "|") for name in rows_of(tmp_path / "out")] == students.split()


def test_a_download_that_was_left_packed_in_a_folder_is_the_class(thinice, tmp_path):
    files = {"week3.zip": zipped({"a_501_9001_a.c": PASSES, "b_502_9002_b.c": BROKEN})}
    grade(thinice, tmp_path, files, packed=False)
    assert column(tmp_path / "out", "score") == {"a_501": "100", "b_502": "0"}


def test_programs_of_several_files_and_several_programs(thinice, tmp_path):
    files = {
        "c/src/main.c": MAIN % "../include/maze.h",
        "c/src/maze.c": "int answer(void) { return 1; }",
        "c/include/maze.h": "int answer(void);",
        "c/src/backup/maze.c": "int answer(void) { return 0; }",
        "c/unused.h": "",
        "cpp/main.cpp": MAIN % "maze.tcc",
        "cpp/maze.tcc": INLINE,
        "python/main.py": "from maze import answer\nprint(answer())\n",
        "python/maze.py": "def answer():\n    return 1\n",
        "tested/main.py": "input()\nprint(1)\n",
        "tested/test.py": "import main\nassert False\n",
        "template/main.c": "int main(void) {\n    /* your code here */\n",
        "template/mine.c": PASSES,
        "versions/v1/main.c": MAIN % "maze.h",
        "versions/v1/maze.h": "",
        "versions/v2/main.c": MAIN % "maze.h",
        "versions/v2/maze.h": INLINE,
        "editor/.vscode/a.c": PASSES,
        "typed/a.txt": "Hello, sir\nw, h = map(int, input().split())\nprint(w - 1)\n",
        "pasted/代码.txt": f"我的代码\r\n{PASSES}".encode("gbk"),
    }
    if shutil.which("javac"):
        call = "System.out.println(Maze.answer());"
        files["java/Main.java"] = f"class Main {{ public static void main(String[] a) {{{call}}} }}"
        files["java/Maze.java"] = "class Maze { static int answer() { return 1; } }"
    assert grade(thinice, tmp_path, files).returncode == 0
    rows, sources = rows_of(tmp_path / "out"), tmp_path / "out" / "sources"
    assert {row["score"] for row in rows.values()} == {"100"}
    assert {name for name in rows if rows[name]["note"] != ONLY_THOSE} == {
        "template",
        "tested",
        "versions",
    }
    with open(sources / "info.csv", newline="") as index:
        listed = {row["filename"] for row in csv.DictReader(index)}
    assert listed == {str(p.relative_to(sources)) for p in sources.glob("*/**/*") if p.is_file()}
    left_out = {"c/unused.h", "template/main.c", "versions/v1/main.c", "versions/v1/maze.h"}
    left_out |= {"c/src/backup/maze.c", "tested/test.py"}
    assert listed ^ set(files) == left_out | {
        "pasted/代码.txt",
        "pasted/代码.c",
        "typed/a.txt",
        "typed/a.py",
    }


def test_same_as_sees_through_names_comments_and_layout_alone(thinice, tmp_path):
    code = "int main(void) { int a = 1, b = 1; putchar(48 + a); return b - b; }"
    script = "a = 1\nif a:\n    a = 1\n    print(a)\n"
    files = {
        "a.c": code,
        "b.c": "/* mine */\n" + re.sub(r"\ba\b", "total", code).replace("; ", ";\n\t"),
        "c.c": code.replace("48 + a", "48 + b"),
        "d.c": code,
        "e.py": script,
        "f.py": script.replace("    ", "\t").replace("a", "x") + "# mine\n",
        "g.py": script.replace("    print", "print"),
    }
    grade(thinice, tmp_path, files)
    twins = {"a": "b", "b": "a", "c": "", "d": "a", "e": "f", "f": "e", "g": ""}
    assert column(tmp_path / "out", "same_as") == twins
    assert set(column(tmp_path / "out", "score").values()) == {"100"}
    assert "same" not in feedback(tmp_path / "out", "a")


def tarred(*entries):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w:gz") as archive:
        for name, attributes in entries:
            entry = tarfile.TarInfo(name)
            for key, value in attributes.items():
                setattr(entry, key, value)
            archive.addfile(entry)
    return out.getvalue()


def test_a_bad_archive_is_refused_for_that_student_alone(thinice, tmp_path):
    model = lay_out(tmp_path, {"model.c": PASSES}) / "model.c"
    zeros, deep = zipped({"zeros.txt": bytes(4 << 20)}), zipped({"main.c": PASSES})
    for _ in range(3):
        deep = zipped({"more.zip": deep})
    claim = tarfile.TarInfo("film.mp4")
    claim.size = 1 << 32
    reasons = {
        "large.zip": (zipped({"main.c": bytes(5 << 20)}), "too large"),
        "bomb.zip": (zipped({f"{n}.zip": zeros for n in range(100)}), "too large"),
        "claims.tar": (claim.tobuf() + bytes(1024), "too many bytes"),
        "many.zip": (zipped(dict.fromkeys(map(str, range(20001)), "")), "too many files"),
        "deep.zip": (deep, "too deep"),
        "climbs.zip": (zipped({"../../../../main.c": PASSES}), "leads out"),
        "absolute.zip": (zipped({f"{tmp_path}/planted.c": PASSES}), "leads out"),
        "link.tgz": (tarred(("a.c", {"type": tarfile.SYMTYPE, "linkname": str(model)})), "link"),
        "hard.tgz": (tarred(("a.c", {"type": tarfile.LNKTYPE, "linkname": str(model)})), "link"),
        "cut.zip": (zipped({"main.c": PASSES})[:-30], "damaged"),
        "foreign.zip": (zipped({"main.go": "package main"}), "only C"),
        "partly.zip": (zipped({"old.c": BROKEN, "new.rar": "Rar!"}), "would score 0"),
    }
    files = {name: data for name, (data, _) in reasons.items()}
    files["outer/../../a.c"], reasons["outer"] = PASSES, (None, "leads out")
    done = grade(thinice, tmp_path, {**files, "fine.c": PASSES, "../outside.c": PASSES})
    rows = rows_of(tmp_path / "out")
    assert (done.returncode, rows.pop("fine")["score"]) == (3, "100")
    for name, (_, reason) in reasons.items():
        row = rows.pop(name.split(".")[0])
        assert (row["verdict"], row["score"]) == ("UNKNOWN", "") and reason in row["note"], name
    assert not rows and "outside.c was not taken for a student" in done.stderr
    assert not (tmp_path / "planted.c").exists()


@pytest.mark.skipif(not shutil.which("bsdtar"), reason="bsdtar makes the archives")
@pytest.mark.parametrize("ending", ["7z", "tar.xz"])
def test_other_kinds_of_archive(thinice, tmp_path, ending):
    folder = lay_out(tmp_path / "class", {"张三/a.c": PASSES, "李四/a.txt": ""})
    subprocess.run(["bsdtar", "-caf", f"../all.{ending}", "."], cwd=folder, check=True)
    flags = ["-o", tmp_path / "out", "--input", "-"]
    download = tmp_path / f"all.{ending}"
    thinice("grade", "curling", download, *flags, stdin="2 1\n2 3\n0 0\n", env={"LC_ALL": "C"})
    assert column(tmp_path / "out", "score") == {"张三": "100", "李四": "0"}


@pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap hides the library")
def test_without_libarchive_it_says_what_to_do_and_blames_nobody(tmp_path):
    lay_out(tmp_path, {"class/a.zip": zipped({"a.c": PASSES}), "1.in": "2 1\n2 3\n0 0\n"})
    hidden = {path.resolve() for path in Path("/usr").glob("lib*/*/libarchive.so*")}
    binds = [word for path in hidden for word in ("--ro-bind", "/dev/null", path)]
    grading = "grade curling {} -o out --input 1.in --no-sandbox"
    for words, code in (
        ("export bone --format oj -o t.zip", 4),
        (grading.format("class/a.zip"), 4),
        (grading.format("class"), 3),
    ):
        command = ["bwrap", "--dev-bind", "/", "/", *binds, PROGRAM, *words.split()]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
        assert done.returncode == code and b"apt install libarchive13" in done.stdout + done.stderr
