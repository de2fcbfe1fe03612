"""The two programs of `export --format solution`, built as a judge would build them."""

import functools
import shutil
import subprocess

import pytest
from conftest import PROGRAM
from exports import build, export, inputs, verdict

JUDGE_FLAGS = ["-O2", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]
WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
PUZZLES = ["bone", "curling"]


def output(*command, stdin=""):
    return subprocess.run(command, input=stdin.encode(), capture_output=True, check=True).stdout


def escapes(free, at, door, steps):
    if at == door or steps == 0:
        return at == door and steps == 0
    onward = free & {(at[0] + down, at[1] + right) for down, right in WAYS}
    return any(escapes(free - {cell}, cell, door, steps - 1) for cell in onward)


def fewest_throws(cells, start, limit):
    positions = {(start, frozenset())}
    for throws in range(1, limit + 1):
        following = set()
        for (stone, broken), (down, right) in ((p, way) for p in positions for way in WAYS):
            stop, ahead = stone, (stone[0] + down, stone[1] + right)
            while cells.get(ahead) in ("0", "2") or ahead in broken:
                stop, ahead = ahead, (ahead[0] + down, ahead[1] + right)
            if cells.get(ahead) == "3":
                return throws
            if ahead in cells and stop != stone:
                following.add((stop, broken | {ahead}))
        positions = following
    return -1


def brute_force(text, limit=10):
    lines, answers = text.splitlines()[:-1], []
    while lines:
        header = list(map(int, lines[0].split()))
        end = 1 + header[len(header) == 2]
        rows, lines = [line.replace(" ", "") for line in lines[1:end]], lines[end:]
        cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}
        where = {cell: place for place, cell in cells.items()}
        if len(header) == 2:
            answers.append(fewest_throws(cells, where["2"], limit))
        else:
            free = {place for place, cell in cells.items() if cell in ".D"}
            answers.append("YES" if escapes(free, where["S"], where["D"], header[2]) else "NO")
    return "".join(f"{answer}\n" for answer in answers).encode()


@functools.cache
def cases(puzzle, *flags):
    return output(PROGRAM, "gen", puzzle, "--seed=3", *flags).decode()


@functools.cache
def cases_with_answers(puzzle):
    """Brute force gives the answers where it can. The tests of an export have the hard boards."""
    sizes = ["4x5", "3x6"] if puzzle == "bone" else ["20x20", "7x13", "9x4", "1x20"]
    texts = [cases(puzzle, "--count=100", f"--size={size}") for size in sizes]
    return [(text, brute_force(text)) for text in texts]


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize("name", ["short.c", "fast.c"])
@pytest.mark.parametrize("compiler", ["gcc", "clang", "gcc -m32"])
def test_each_program_is_right_under_each_compiler(puzzle, name, compiler, tmp_path, monkeypatch):
    command, *flags = compiler.split()
    trial = [command, *flags, "-xc", "-", "-o", tmp_path / "trial"]
    empty = b"#include <stdio.h>\nint main(void) { return 0; }"
    if not shutil.which(command) or subprocess.run(trial, input=empty, check=False).returncode:
        pytest.skip(f"{compiler} builds no program here")
    monkeypatch.setenv("CC", command)
    program = build(export(puzzle, "solution") / name, tmp_path, JUDGE_FLAGS + flags)
    for text, answers in cases_with_answers(puzzle):
        assert output(program, stdin=text) == answers
    assert {verdict(program, test) for test in inputs(export(puzzle, "oj"))} == {"AC"}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_each_file_is_ascii_and_under_64_kb_even_with_windows_line_ends(puzzle):
    files = sorted(export(puzzle, "solution").iterdir())
    assert [path.name for path in files] == ["fast.c", "short.c"]
    for path in files:
        assert len(path.read_text("ascii").replace("\n", "\r\n")) < 64000


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_fast_reads_untidy_input_past_its_buffer_and_refuses_a_wrong_one(puzzle, tmp_path):
    program = build(export(puzzle, "solution") / "fast.c", tmp_path, ["-O1", "-std=c99"])
    text = cases(puzzle, "--count=4000")
    answers = output(PROGRAM, "solve", stdin=text)
    assert len(text) > 2**16
    without_end = text[: text.rindex("\n0 0")]
    untidy = [text.replace("\n", " \r\n"), text.replace(" ", "\t "), without_end]
    for form in [text, text.replace("\n", "\r\n"), *untidy]:
        assert output(program, stdin=form) == answers
    for wrong in ["40 40 3\n", "2 2 1\n..\n..\n", "2 2\n", "99999999999999 1 1\n", "x"]:
        done = subprocess.run([program], input=wrong.encode(), capture_output=True, check=False)
        assert (done.returncode, done.stdout) == (1, b"")


def test_both_programs_keep_a_lower_limit_on_throws(tmp_path):
    text = cases("curling", "--count=200", "--size=8x8")
    assert brute_force(text, 4) != brute_force(text)
    for source in export("curling", "solution", "--max-throws=4").iterdir():
        program = build(source, tmp_path, ["-std=c99"])
        assert output(program, stdin=text) == brute_force(text, 4)


@pytest.mark.parametrize("flags", ["bone --max-size=8x8", "curling --max-throws=11"])
def test_a_variant_past_the_kernel_gets_only_the_short_program(thinice, flags, tmp_path):
    done = thinice("export", *flags.split(), "--format=solution", "-o", tmp_path)
    assert (done.returncode, [path.name for path in tmp_path.iterdir()]) == (0, ["short.c"])
    assert "there is no fast.c" in done.stderr
