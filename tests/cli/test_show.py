"""thinice show, and the pictures in the manual."""

import os
import pty
import re
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from conftest import PROGRAM, ROOT

BONE = ROOT / "examples" / "bone.in"
CURLING = ROOT / "examples" / "curling.in"
SVG = "{http://www.w3.org/2000/svg}"


def texts_of(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(SVG + "text")]


def open_bone(side, steps):
    rows = ["S" + "." * (side - 1)] + ["." * side] * (side - 2) + ["." * (side - 1) + "D"]
    return "\n".join([f"{side} {side} {steps}", *rows, "0 0 0\n"])


def test_every_case_is_drawn_in_plain_ascii(thinice):
    result = thinice("show", BONE)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.replace("\n", "").isprintable() and result.stdout.isascii()
    assert [line for line in result.stdout.splitlines() if line.startswith("Case")] == [
        f"Case {number}" for number in range(1, 6)
    ]


@pytest.mark.parametrize(
    ("example", "case", "words"),
    [
        (BONE, 2, "different colours, so every route takes an odd number"),
        (BONE, 3, "Walls cut D off from S"),
        (BONE, 4, "The longest route, drawn here, takes 12 steps"),
        (CURLING, 3, "-1, with any number of throws"),
        (CURLING, 4, "this needs 11 throws"),
        (CURLING, 4, "--max-throws none"),
    ],
)
def test_a_case_with_no_route_gets_its_reason(thinice, example, case, words):
    result = thinice("show", example, "--case", case)
    assert result.returncode == 0
    assert words in " ".join(result.stdout.split())


def test_lifting_the_limit_makes_the_long_route_the_answer(thinice):
    result = thinice("show", CURLING, "--case", 4, "--max-throws", "none")
    assert "11 throws, and no fewer" in result.stdout
    assert "--max-throws" not in result.stdout


def test_a_given_route_is_drawn_up_to_its_fault(thinice):
    result = thinice("show", BONE, "--route", "LLDR")
    assert result.returncode == 0
    assert "Step 4 (right) runs into the wall at row 2, column 5." in result.stdout
    assert "Legal so far: LLD\n" in result.stdout


def test_a_case_past_the_end_is_refused(thinice):
    result = thinice("show", BONE, "--case", 6)
    assert (result.returncode, result.stdout) == (2, "")
    assert "no case 6" in result.stderr


def test_cases_before_a_fault_in_the_input_stay_drawn(thinice):
    result = thinice("show", stdin="2 2 1\nSD\n..\n2 2 1\nS?\n.D\n")
    assert result.returncode == 2
    assert "YES" in result.stdout and ":5:2:" in result.stderr


def test_an_unknown_case_exits_3(thinice):
    result = thinice("show", "--memory-limit", 1, stdin=open_bone(1000, 900000))
    assert result.returncode == 3
    assert "UNKNOWN" in result.stdout and "memory" in result.stdout


def test_the_svg_numbers_every_throw(thinice, tmp_path):
    picture = tmp_path / "board.svg"
    assert thinice("show", CURLING, "--case", 4, "--svg", picture).returncode == 0
    assert texts_of(picture.read_text())[-15:-4] == [str(throw) for throw in range(1, 12)]


def test_the_svg_never_replaces_a_file(thinice, tmp_path):
    picture = tmp_path / "board.svg"
    picture.write_text("mine")
    assert thinice("show", BONE, "--svg", picture).returncode == 2
    assert picture.read_text() == "mine"


@pytest.mark.parametrize("letter", ["<", "&", "'", "\x1b", "é"])
def test_a_route_stays_text_in_the_svg(thinice, letter):
    result = thinice("show", BONE, "--route", f"L{letter}script>", "--svg", "-")
    assert any(text.startswith("Character 2") for text in texts_of(result.stdout))


def test_the_largest_board_makes_a_small_svg(thinice):
    route = "R" * 1023 + "D" * 1023
    result = thinice("show", "--route", route, "--svg", "-", stdin=open_bone(1024, len(route)))
    assert "This route wins, in 2046 steps" in texts_of(result.stdout)
    assert len(result.stdout) < 100_000


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_is_for_terminals_that_want_it(no_color, coloured):
    reader, terminal = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    command = [PROGRAM, "show", BONE, "--case", "5"]
    subprocess.run(command, stdout=terminal, env=environment, check=True, timeout=60)
    shown = os.read(reader, 65536)
    os.close(terminal)
    os.close(reader)
    assert (b"\x1b[" in shown) == coloured


def test_the_pictures_in_the_manual_are_current(tmp_path):
    images = ROOT / "docs" / "images"
    subprocess.run([sys.executable, images / "redraw.py", PROGRAM, tmp_path], check=True)
    drawn = sorted(tmp_path.iterdir())
    assert drawn
    for picture in drawn:
        current = picture.read_text() == (images / picture.name).read_text()
        assert current, f"{picture.name} is stale: run docs/images/redraw.py build/thinice"


@pytest.mark.parametrize("name", ["bone.in", "curling.in"])
def test_a_sheet_holds_every_case_on_one_page(thinice, tmp_path, name):
    source = ROOT / "examples" / name
    assert thinice("show", source, "--sheet", tmp_path / "sheet.svg").returncode == 0
    sheet = ElementTree.parse(tmp_path / "sheet.svg").getroot()
    assert (sheet.get("width"), sheet.get("height")) == ("210mm", "297mm")
    words = [text.strip() for text in sheet.itertext()]
    captions = [word.split() for word in words if word.startswith("[")]
    answers = [line.split() for line in thinice("solve", "--route", source).stdout.splitlines()]
    assert [caption[1].strip(",") for caption in captions] == [answer[0] for answer in answers]
    assert all(answer[1] in words for answer in answers if len(answer) == 2)


@pytest.mark.parametrize("form", [[], ["--svg", "-"], ["--sheet", "-"]])
@pytest.mark.parametrize("puzzle", ["bone", "curling"])
def test_an_unsolved_picture_is_the_same_whatever_the_answer(thinice, puzzle, form):
    """The bone boards differ only in T, and the curling runs only in their limit."""
    if puzzle == "bone":
        won = thinice("show", "--unsolved", *form, stdin="2 2 3\nSD\n..\n0 0 0\n")
        lost = thinice("show", "--unsolved", *form, stdin="2 2 4\nSD\n..\n0 0 0\n")
        assert "exactly 3 steps" in won.stdout
    else:
        board = "4 1\n2 0 1 3\n0 0\n"
        won = thinice("show", "--unsolved", *form, stdin=board)
        lost = thinice("show", "--unsolved", "--max-throws", 1, *form, stdin=board)
    assert won.returncode == 0
    assert lost.stdout == won.stdout.replace("exactly 3", "exactly 4") != ""


def test_no_sheet_is_written_over_a_file_or_from_bad_input(thinice, tmp_path):
    path = tmp_path / "sheet.svg"
    for text in ["1 2 1\nSD\n1 2 1\nS?\n", "0 0 0\n"]:
        assert thinice("show", "--sheet", path, stdin=text).returncode == 2
        assert not path.exists()
    path.write_text("mine")
    assert thinice("show", "--sheet", path, stdin="1 2 1\nSD\n").returncode == 2
    assert path.read_text() == "mine"


def test_svg_may_go_to_dev_stdout(thinice):
    board = "1 2 1\nSD\n0 0 0\n"
    named = thinice("show", "--svg", "/dev/stdout", stdin=board)
    assert named.stdout == thinice("show", "--svg", "-", stdin=board).stdout != ""


def test_ctrl_c_keeps_the_cases_drawn_and_cuts_none(thinice):
    """Its output fills the pipe, so it is still at work when the signal comes."""
    board = "2 2 3\nSD\n..\n"
    with subprocess.Popen(
        [PROGRAM, "show"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        child.stdin.write(board.encode() * 4000)
        child.stdin.flush()
        drawn = child.stdout.read(1)
        child.send_signal(signal.SIGINT)
        drawn += child.stdout.read()
    assert child.returncode == -signal.SIGINT
    assert drawn.decode() == thinice("show", stdin=board * drawn.count(b"Case")).stdout


@pytest.mark.parametrize("name", ["bone.in", "curling.in"])
def test_chinese_pictures_have_no_english_and_fit_the_width(thinice, name):
    shown = thinice("show", "--lang", "zh", ROOT / "examples" / name).stdout
    assert set(re.findall(r"[a-z]{2,}", shown)) <= {"max", "throws", "none"}
    assert max(len(line.encode("gbk")) for line in shown.splitlines()) <= 80


def test_the_chinese_says_as_much_as_the_english(thinice):
    board = "3 3 3\nSD.\n.X.\n...\n0 0 0\n"
    english, chinese = (
        thinice("show", "--lang", lang, stdin=board).stdout for lang in ("en", "zh")
    )
    assert sorted(re.findall(r"\d+", chinese)) == sorted(re.findall(r"\d+", english))
    assert "可行的T有1和7。" in "".join(chinese.split())
