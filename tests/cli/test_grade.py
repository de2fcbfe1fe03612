"""thinice grade, on a folder with all that students hand in."""

import csv
import os
import re
import shutil
import signal
import subprocess
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest
from conftest import PROGRAM, ROOT
from courses import HEADER, ONLY_THOSE, column, feedback, lay_out, rows_of
from exports import contents, export, inputs

RIGHT = (ROOT / "src/puzzles/export/programs/curling_accepted.c").read_text()
NINE = RIGHT.replace("MOST_THROWS = 10", "MOST_THROWS = 9")
MARKUP = '<img src=x onerror="alert(1)">'
ECHO = r"""#include <stdio.h>
int main(void) {
    printf("\033[2J<script>alert(1)</script>\n");
    for (int c; (c = getchar()) != EOF;) { putchar(c); fputc(c, stderr); }
}"""


@pytest.fixture
def one_test(tmp_path):
    return lay_out(tmp_path / "tests", {"1.in": "2 1\n2 3\n0 0\n"})


@pytest.fixture(scope="module")
def graded(thinice, tmp_path_factory):
    """The folder of results, and what the command printed."""
    top = tmp_path_factory.mktemp("course")
    folder = lay_out(
        top / "class",
        {
            "张三_2021001/作业 1/src/冰壶.c": RIGHT,
            "张三_2021001/作业 1/实验报告.docx": b"PK\3\4",
            "张三_2021001/__MACOSX/作业 1/src/._冰壶.c": b"\0\5\x16\7",
            "李四/旧/main.c".encode("gbk"): "int main(void) { return",
            "李四/main.c".encode("gbk"): NINE,
            "李四/util.c".encode("gbk"): "int helper;",
            "with-header/" + "d/" * 60 + "a.c": '#include "all.h"\n',
            "with-header/all.h": RIGHT,
            "loose.py": (ROOT / "tests/programs/curling_queue.py").read_text(),
            "broken.c": "int main(void)\n{\n    return nonsense;\n}\n",
            "echo.c": ECHO,
            "only-report/报告.docx": b"PK\3\4",
            "only-archive/work.rar": b"Rar!",
            "packed.zip": b"PK\3\4",
            "packed.7z": b"7z",
            "huge/a.c": " " * 5_000_000,
            "=1+1/@SUM(A1);=2.zip": "",
            f"{MARKUP}/x.txt": "",
            "two\nlines\x1b[31m/x.txt": "",
            b"bad\xff\xfe/x.txt": "",
            "exe\u202ecod.c/x.txt": "",
            "长" * 85 + "/x.txt": "",
            "__MACOSX/._loose.py": b"\0",
            "roll.xlsx": b"PK\3\4",
        },
    )
    lay_out(top, {"model/right.c": RIGHT})
    for name in ("empty", "link-inside", "pipe"):
        (folder / name).mkdir()
    (folder / "link-inside" / "a.c").symlink_to(top / "model" / "right.c")
    (folder / "link-inside" / "loop").symlink_to(".")
    (folder / "link-outside").symlink_to(top / "model")
    os.mkfifo(folder / "pipe" / "a.c")
    done = thinice("grade", "curling", folder, "-o", top / "out", "--seed", "77", timeout=380)
    assert done.returncode == 3, done.stderr
    return top / "out", done


def test_everyone_has_a_row_and_feedback(graded):
    out, _ = graded
    verdicts = {student: row["verdict"] for student, row in rows_of(out).items()}
    sourceless = ["empty", MARKUP, "two_x0alines_x1b[31m", "bad_xff_xfe", "长" * 50]
    unseen = ["only-archive", "packed", "huge", "pipe", "'=1+1", "link-inside", "link-outside"]
    unseen.append("only-report")
    assert verdicts == {
        **dict.fromkeys(["张三_2021001", "with-header", "loose"], "AC"),
        **{"李四": "WA", "echo": "WA", "broken": "CE"},
        **dict.fromkeys([*sourceless, "exe_xe2_x80_xaecod.c"], "NONE"),
        **dict.fromkeys(unseen, "UNKNOWN"),
    }
    assert {path.stem for path in (out / "feedback").iterdir()} == {
        student.lstrip("'") for student in verdicts
    }


def test_the_score_is_the_share_of_exports_tests_that_pass(graded):
    rows = rows_of(graded[0])
    tests = inputs(export("curling", "oj", "--seed", "77"))
    passed = sum("10" not in test.with_suffix(".out").read_text().split() for test in tests)
    assert 0 < passed < len(tests)
    score = str(round(100 * passed / len(tests)))
    expected = ["李四/main.c", "WA", str(passed), str(len(tests)), score, "limit-9"]
    assert [rows["李四"][name] for name in HEADER[1:7]] == expected
    assert [rows[name]["score"] for name in ("loose", "broken", "empty")] == ["100", "0", "0"]
    assert rows["broken"]["line"] == "3"


def test_choices_and_what_was_left_alone_are_named(graded):
    out, done = graded
    rows, page = rows_of(out), (out / "index.html").read_text()
    assert rows["张三_2021001"]["file"] == "张三_2021001/作业 1/src/冰壶.c"
    for student, words in {
        "李四": "2 programs were marked, and the best counts: 李四/main.c (WA",
        "only-report": "only-report/报告.docx",
        "link-inside": "link-inside/a.c: it is a link",
        "huge": "huge/a.c: File too large",
        "only-archive": "only-archive/work.rar: it is damaged",
    }.items():
        assert words in feedback(out, student) and words in done.stdout and words in page
        assert words in rows[student]["note"]
    assert rows["张三_2021001"]["note"] == ""
    assert "roll.xlsx" in done.stderr and "roll.xlsx" in page
    assert re.findall(r"\[(\d)/6\]", done.stderr) == list("123456")


def test_no_cell_is_a_formula(graded):
    raw = (graded[0] / "marks.csv").read_bytes()
    assert raw.startswith(b"\xef\xbb\xbfstudent,")
    for delimiter in ",;":
        for row in csv.reader(raw.decode().splitlines(), delimiter=delimiter):
            assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row), row


def test_names_and_output_stay_text(graded):
    out, done = graded
    written = (data.decode() for name, data in contents(out).items() if name[:7] != "sources")
    for text in (done.stdout, done.stderr, *written):
        assert not re.search("[\0-\x09\x0b\x0c\x0e-\x1f\u202e]", text)

    class Page(HTMLParser):
        text, tags, links = "", (), ()

        def handle_starttag(self, tag, attributes):
            self.tags += (tag,)
            self.links += tuple(value for name, value in attributes if name == "href")

        def handle_data(self, data):
            self.text += data

    page = Page()
    page.feed((out / "index.html").read_text())
    assert MARKUP in page.text and "<script>alert(1)</script>" in page.text
    assert not {"script", "img"} & set(page.tags)
    assert page.tags.count("svg") == 2 and "limit-9" in page.text
    files = {out / unquote(link) for link in page.links if not link.startswith("#")}
    assert files == set((out / "feedback").iterdir())


def test_feedback_is_the_report_of_test_and_holds_no_secret_board(graded):
    out, _ = graded
    assert "(limit-9)" in feedback(out, "李四") and "nonsense" in feedback(out, "broken")
    rows = {
        line
        for test in inputs(export("curling", "oj", "--seed", "77"))
        for line in test.read_text().splitlines()
        if len(line) > 30 and line.count("1") > 3
    }
    for student in ("李四", "echo"):
        assert not any(row in feedback(out, student) for row in rows)


def test_a_failure_on_a_secret_test_alone_is_shown_only_to_the_teacher(thinice, tmp_path):
    row = "2 0 1 1 0 1 1 1 0 1 1 1 1 0 1 1 1 1 3"
    tests = lay_out(tmp_path / "tests", {"1.in": f"19 1\n{row}\n0 0\n", "2.in": "2 1\n2 3\n0 0\n"})
    wrong = "width == 19 && height == 1 && rink.cells[STRIDE + 14] + rink.start == STRIDE + 1 && "
    wrong += "rink.goal == STRIDE + 19 && rink.cells[STRIDE + 13] + rink.cells[STRIDE + 5] == 1 && "
    wrong += "rink.cells[STRIDE + 3] && !rink.cells[STRIDE + 9] ? 5 : fewest_throws(&rink))"
    folder = lay_out(tmp_path / "class", {"a.c": RIGHT.replace("fewest_throws(&rink))", wrong)})
    thinice("grade", "curling", folder, "-o", tmp_path / "out", "--input", tests, "--lang", "zh")
    marks = rows_of(tmp_path / "out")["a"]
    assert (marks["verdict"], marks["score"]) == ("WA", "50")
    assert row in (tmp_path / "out" / "index.html").read_text()
    assert row not in feedback(tmp_path / "out", "a") and "测试点" in feedback(
        tmp_path / "out", "a"
    )


def test_the_steps_of_a_run_show_nothing_of_a_secret_test(thinice, tmp_path):
    """The second run is marked on the very input that the first one's feedback shows."""
    source = '#include <stdio.h>\nint main(void) {\nint w, h;\nscanf("%d %d", &w, &h);\n'
    folder = lay_out(tmp_path / "class", {"a.c": source + 'printf("%d\\n", w + h + 90);\n}\n'})

    def told(name, text):
        thinice("grade", "curling", folder, "-o", tmp_path / name, "--input", "-", stdin=text)
        return feedback(tmp_path / name, "a")

    shown = told("open", "9 1\n2 0 1 1 0 1 1 0 3\n0 0\n")
    assert "What your program did" in shown
    hidden = told("secret", re.search(r"on this input:\n([\d\s]*)", shown)[1])
    assert "no other failing input" in hidden and "What your program did" not in hidden


def test_a_variant_changes_the_marks_and_stored_answers_must_agree(thinice, tmp_path):
    tests = export("curling", "oj", "--max-throws", "9")
    (test,) = tests.glob("*-limit-10.in")
    folder = lay_out(tmp_path / "class", {"nine.c": NINE})
    thinice("grade", "curling", folder, "-o", tmp_path / "9", "--input", test, "--max-throws", "9")
    assert rows_of(tmp_path / "9")["nine"]["verdict"] == "AC"
    (folder / "nine.c").write_text(RIGHT)
    done = thinice("grade", "curling", folder, "-o", tmp_path / "10", "--input", tests)
    assert done.returncode == 2 and not (tmp_path / "10").exists()
    assert "--max-throws 9" in done.stderr and ".out disagrees" in done.stderr


@pytest.mark.skipif(not os.path.exists("/usr/bin/javac"), reason="no Java under /usr")
def test_java_runs_in_the_sandbox(thinice, one_test, tmp_path):
    source = (ROOT / "tests/programs/CurlingDeepening.java").read_text()
    folder = lay_out(tmp_path / "class", {"s/CurlingDeepening.java": source})
    thinice("grade", "curling", folder, "-o", tmp_path / "out", "--input", one_test)
    assert rows_of(tmp_path / "out")["s"]["verdict"] == "AC"


def test_waiting_for_a_core_changes_no_mark(thinice, one_test, tmp_path):
    """Three runs share one core, so each takes longer than its limit by the clock."""
    slow = """#include <stdio.h>
        #include <time.h>
        int main(void) { while (clock() < CLOCKS_PER_SEC / 5) {} puts("1"); }"""
    folder = lay_out(tmp_path / "class", {"slow.c": slow})
    core = {min(os.sched_getaffinity(0))}

    def start(*command):
        return subprocess.Popen(command, preexec_fn=lambda: os.sched_setaffinity(0, core))

    flags = ["--input", one_test, "--time-limit", "0.3"]
    thinice("grade", "curling", folder, "-o", tmp_path / "alone", *flags)
    runs = [start(PROGRAM, "grade", "curling", folder, "-o", tmp_path / n, *flags) for n in "abc"]
    assert [run.wait() for run in runs] == [0] * 3
    assert rows_of(tmp_path / "alone")["slow"]["score"] == "100"
    assert all(rows_of(tmp_path / name) == rows_of(tmp_path / "alone") for name in "abc")


def test_ctrl_c_keeps_the_finished_rows(one_test, tmp_path):
    sleeper = "#include <unistd.h>\nint main(void) { pause(); }"
    folder = lay_out(tmp_path / "class", {"a.c": RIGHT, "b.c": sleeper, "c/x.txt": ""})
    command = [PROGRAM, "grade", "curling", folder, "-o", tmp_path / "out", "--input", one_test]
    with subprocess.Popen(
        [*command, "--time-limit", "300"], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as run:
        next(line for line in run.stderr if b"[1/2]" in line)
        run.send_signal(signal.SIGINT)
        assert b"lacks 1" in run.stderr.read()
    assert run.returncode == -signal.SIGINT
    assert {name: row["verdict"] for name, row in rows_of(tmp_path / "out").items()} == {
        "a": "AC",
        "c": "NONE",
    }


def test_a_missing_compiler_accuses_nobody_and_stops_nothing(thinice, one_test, tmp_path):
    folder = lay_out(tmp_path / "class", {"Main.java": "class Main {}", "z/x.txt": ""})
    flags = ["-o", tmp_path / "out", "--input", one_test, "--no-sandbox"]
    done = thinice("grade", "curling", folder, *flags, env={"PATH": "/none"})
    rows = rows_of(tmp_path / "out")
    assert (done.returncode, rows["Main"]["verdict"], rows["Main"]["score"]) == (3, "UNKNOWN", "")
    assert "javac" in done.stdout and rows["z"]["verdict"] == "NONE"


@pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap makes the folder read-only")
def test_an_output_that_cannot_be_written_is_noticed_first(one_test, tmp_path):
    lay_out(tmp_path, {"class/a.c": RIGHT})
    command = ["bwrap", "--dev-bind", "/", "/", "--ro-bind", tmp_path, tmp_path, PROGRAM, "grade"]
    flags = ["-o", tmp_path / "out", "--input", one_test]
    done = subprocess.run(
        [*command, "curling", tmp_path / "class", *flags], capture_output=True, check=False
    )
    assert done.returncode == 4 and done.stderr.startswith(b"thinice: cannot write")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("class", "-o DIR"),
        ("nowhere -o out", "nowhere"),
        ("tests -o out", "no student"),
        ("class -o tests", "not empty"),
        ("class/a.c -o out", "cannot open class/a.c as a zip"),
        ("class -o out --column x", "--gradebook"),
        ("class -o out --previous tests", "marks.csv"),
        ("class -o out --input nowhere", "nowhere"),
    ],
)
def test_bad_usage_is_refused_and_writes_nothing(thinice, one_test, arguments, words):
    top = lay_out(one_test.parent, {"class/a.c": RIGHT})
    before = contents(top)
    done = thinice("grade", "curling", *arguments.split(), cwd=top)
    assert done.returncode == 2 and words in done.stderr
    assert contents(top) == before


def test_a_stale_door_is_caught_by_a_picked_seed_and_named_under_another(thinice, shared, tmp_path):
    source = (shared / "data/programs/bone/01.cpp").read_text()
    folder = lay_out(tmp_path / "class", {"a.cpp": source})
    thinice("grade", "bone", folder, "-o", tmp_path / "5", "--seed", 5)
    assert column(tmp_path / "5", "score", "note") == {"a": f"100 {ONLY_THOSE}"}
    done = thinice("grade", "bone", folder, "-o", tmp_path / "picked")
    assert column(tmp_path / "picked", "verdict") == {"a": "WA"}, done.stderr
