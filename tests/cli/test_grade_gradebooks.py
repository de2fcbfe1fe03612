"""thinice grade --gradebook, and a second round with --previous."""

import shutil

import pytest
from conftest import ROOT
from courses import BROKEN, ONLY_THOSE, PASSES, column, feedback, grade, lay_out, rows_of
from exports import contents

# Each {} is a cell that gets a score.
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (76),Maze (77),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,12.50,(read only)
"Lee, Ann",501,2023001,alee,Class 1,4.00,{},85.00
"Ek, Bo",502,501,bek,Class 1,,{},
"Ode, Cy",503,2023003,code,Class 1,,EX,
"Fox, Di",504,2023004,dfox,Class 1,,3.00,
"Gil, Ed",505,2023005,egil,Class 1,,,
"""
MOODLE = """\ufeff{header}\r
{word}101,"Ann Lee",2023001,"{late}",,{},"20,00",-,"Two\r
lines, ""quoted"" "\r
{word}7,"Bo Ek",2023002,,,,"20,00",-,\r
{word}103,"Cy Ode",2023003,,Team_A,{},"20,00",-,\r
{word}104,"Di Fox",2023004,,Team_A,{},"20,00",-,\r
"""
ENGLISH = {
    "header": 'Identifier,"Full name","ID number",Status,Group,Grade,"Maximum Grade",'
    '"Last modified (grade)","Feedback comments"',
    "word": "Participant ",
    "late": "Submitted for grading - 2 hours late",
}
CHINESE = {
    "header": "标识符,全名,学号,状态,小组,成绩,最高分,上次修改（评分）,反馈意见",
    "word": "参与人",
    "late": "已提交 - 迟2 小时",
}


def filled(thinice, top, files, text, *flags, out="out"):
    (top / "book.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    done = grade(thinice, top, files, "--gradebook", "book.csv", *flags, out=out)
    return done, (top / out / "gradebook.csv").read_bytes().decode()


@pytest.mark.parametrize("separator", ",;")
def test_canvas_gets_its_scores_and_nothing_else_changes(thinice, tmp_path, separator):
    def saved(*scores):
        text = CANVAS.format(*scores)
        return text if separator == "," else text.replace(",", ";").replace(".", ",")

    files = {
        "leeann_501_9001_a.c": PASSES,
        "ek_600_502_9002_a.txt": "",
        "odecy_503_9003_a.txt": "",
        "giled_505_9005_a.zip": "damaged",
        "stranger_999_9009_a.txt": "",
    }
    done, book = filled(thinice, tmp_path, files, saved("", "1.00"), "--column", "Maze")
    assert book == saved("12.50", "0.00")
    for words in (
        "Di (504) is in the gradebook but not",
        "Cy (503) is excused",
        "stranger_999 has",
        "Bo (502) had 1",
    ):
        assert words in done.stderr and words in (tmp_path / "out" / "index.html").read_text()
    assert "Not in the gradebook" in rows_of(tmp_path / "out")["stranger_999"]["note"]


@pytest.mark.parametrize(
    ("words", "encoding"), [(ENGLISH, "utf-8"), (CHINESE, "utf-8"), (CHINESE, "gbk")]
)
def test_moodle_gives_a_group_its_score_and_not_the_student_with_its_number(
    thinice, tmp_path, words, encoding
):
    files = {
        "Ann Lee_101_assignsubmission_file/a.txt": "",
        "Team A_7_assignsubmission_file/a.c": PASSES,
    }
    empty = MOODLE.format("", "", "", **words).encode(encoding, "ignore")
    done, book = filled(thinice, tmp_path, files, empty)
    assert book == MOODLE.format('"0,00"', '"20,00"', '"20,00"', **words)
    assert "Bo Ek" in done.stderr and "gradebook.csv first" in done.stderr
    assert column(tmp_path / "out", "late") == {"Ann Lee_101": "yes", "Team A_7": ""}


def test_a_moodle_number_alone_gives_nobody_a_score(thinice, tmp_path):
    """The worksheet may be for another assignment. Under blind marking a download has no names."""
    text = "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Bo,,5\nParticipant 2,Cy,{},5\n"
    files = {f"{name}_assignsubmission_file/a.txt": "" for name in ("Ann_1", "Participant_2")}
    done, book = filled(thinice, tmp_path, files, text.format(""))
    assert book == text.format("0.00") and "Ann_1 has a row" in done.stderr


def test_groups_whose_digits_run_alike_are_told_apart(thinice, tmp_path):
    text = "Identifier,Group,Grade,Maximum grade\nParticipant 1,1-12,{},5\nParticipant 2,11-2,,5\n"
    _, book = filled(thinice, tmp_path, {"1-12_7_assignsubmission_file/a.txt": ""}, text.format(""))
    assert book == text.format("0.00")


def test_a_late_row_with_an_earlier_rows_number_says_so(thinice, tmp_path):
    grade(thinice, tmp_path, {"2023001-Ann-lab/a.txt": ""}, out="first")
    grade(thinice, tmp_path, {"2023001-Ann-late/a.txt": ""}, "--previous", "first")
    assert "2023001-Ann-lab has the same" in rows_of(tmp_path / "out")["2023001-Ann-late"]["note"]


def test_plain_folders_are_matched_by_student_number(thinice, tmp_path):
    files = {"2023001-Ann/a.c": PASSES, "bek/a.txt": ""}
    _, book = filled(thinice, tmp_path, files, CANVAS.format("", ""), "--column", "77")
    assert book == CANVAS.format("12.50", "0.00")


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        (
            CANVAS,
            [],
            "book.csv:1: say which assignment to fill in, with --column and one of: 'Quiz",
        ),
        (CANVAS, ["--column", "Nothing"], "'Maze (77)'"),
        (CANVAS.replace("12.50", ""), ["--column", "Maze"], "book.csv:3: scores are scaled"),
        (CANVAS.replace('"Ek, Bo"', "Ek, Bo"), ["--column", "Maze"], "book.csv:5: this row has 9"),
        (CANVAS.replace('Ed"', "Ed"), ["--column", "Maze"], "book.csv:8: a quotation mark"),
        (
            CANVAS.replace('\n"Gil', "\n\0"),
            ["--column", "Maze"],
            "book.csv:8: this line holds a NUL",
        ),
        ("Identifier,Grade,Scale\nParticipant 1,,Good\n", [], "not to a scale"),
        ("name,mark\n", [], "neither Canvas"),
    ],
    ids=range(8),
)
def test_a_gradebook_that_cannot_be_filled_is_refused_first(thinice, tmp_path, text, flags, words):
    (tmp_path / "book.csv").write_text(text)
    done = grade(thinice, tmp_path, {"a.c": PASSES}, "--gradebook", "book.csv", *flags)
    assert done.returncode == 2 and words in done.stderr and "grading 1" not in done.stderr
    assert not (tmp_path / "out").exists()


def test_a_second_round_keeps_the_others_and_needs_no_flag_again(thinice, tmp_path):
    files = {
        "leeann_501_9001_=a.c": PASSES,
        "ekbo_502_9002_a.c": BROKEN,
        "foxdi_504_9004_a.txt": "",
        "giled_505_9005_a.zip": "damaged",
    }
    assert grade(thinice, tmp_path, files, "--time-limit", 3, out="first").returncode == 3
    first = rows_of(tmp_path / "first")
    marks = tmp_path / "first" / "marks.csv"
    marks.write_text(marks.read_text().replace("UNKNOWN,,1,,", "UNKNOWN,,1,50,"))
    shutil.rmtree(tmp_path / "tests")
    late, flags = {"ekbo_LATE_502_9010_a.c": PASSES}, ["--previous", "first", "--column", "Maze"]
    done, book = filled(thinice, tmp_path, late, CANVAS.format("", "0.00"), *flags)
    rows = rows_of(tmp_path / "out")
    assert done.returncode == 0 and list(rows) == list(first)
    assert rows["leeann_501"] == {**first["leeann_501"], "same_as": "ekbo_502"}
    assert rows["foxdi_504"] == first["foxdi_504"]
    assert column(tmp_path / "out", "score", "late", "note")["ekbo_502"] == (
        f"100 yes {ONLY_THOSE} The earlier round gave 0."
    )
    assert book == CANVAS.format("12.50", "12.50").replace("egil,Class 1,,", "egil,Class 1,,6.25")
    assert feedback(tmp_path / "out", "leeann_501") == feedback(tmp_path / "first", "leeann_501")
    assert contents(tmp_path / "first/sources/leeann_501") == {"=a.c": PASSES.encode()}
    assert contents(tmp_path / "out/sources/leeann_501") == {"=a.c": PASSES.encode()}
    assert "time-limit,3" in (tmp_path / "out" / "run.csv").read_text()

    other = lay_out(tmp_path / "other", {"1.in": "3 1\n2 0 3\n0 0\n"})
    for flags, words in (
        (["--time-limit", 1], "--time-limit"),
        (["--input", other], "not the tests"),
    ):
        done = grade(thinice, tmp_path, late, "--previous", "out", *flags, out="third")
        assert done.returncode == 2 and words in done.stderr


def test_the_secret_seed_is_told_recorded_and_used_again(thinice, tmp_path):
    lay_out(tmp_path, {"first/a/a.txt": "", "late/b/b.txt": ""})
    done = thinice("grade", "curling", "first", "-o", "1", "--max-throws", 9, cwd=tmp_path)
    seed = done.stderr.split("--seed ")[1].split()[0]
    assert [name for name, data in contents(tmp_path / "1").items() if seed.encode() in data] == [
        "run.csv"
    ]
    done = thinice("grade", "curling", "late", "-o", "2", "--previous", "1", cwd=tmp_path)
    assert done.returncode == 0 and list(rows_of(tmp_path / "2")) == ["a", "b"]
    settings = [(tmp_path / name / "run.csv").read_text().split("student")[0] for name in "12"]
    assert settings[0] == settings[1] and "max-throws,9" in settings[0]


def test_the_marks_of_the_release_can_be_the_earlier_round(thinice, tmp_path):
    released = ROOT / "tests" / "released" / "marks"
    late = {"Bo Ek_102_assignsubmission_file/a.c": PASSES}
    done = grade(thinice, tmp_path, late, "--previous", released)
    assert done.returncode == 2 and "--seed" in done.stderr
    tests = lay_out(tmp_path / "tests", {"1.in": "2 1\n2 3\n0 0\n"})
    assert grade(thinice, tmp_path, late, "--previous", released, "--input", tests).returncode == 0
    assert column(tmp_path / "out", "id", "verdict", "score") == {
        "'=1+1": "NONE 0",
        "Ann Lee_101_assignsubmission_file": "101 AC 100",
        "Bo Ek_102": "102 AC 100",
    }
    assert feedback(tmp_path / "out", "=1+1").startswith("=1+1\nNo program")
