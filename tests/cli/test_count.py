"""thinice count and thinice lengths."""

import os
import pty
import signal
import subprocess

import pytest
from conftest import PROGRAM


def bone(picture, steps=0):
    rows = picture.split("/")
    return f"{len(rows)} {len(rows[0])} {steps}\n" + "".join(f"{row}\n" for row in rows)


def curling(picture):
    rows = picture.translate(str.maketrans(".#SG", "0123")).split("/")
    return f"{len(rows[0])} {len(rows)}\n" + "".join(" ".join(row) + "\n" for row in rows)


def open_square(side, steps=0):
    cells = "S" + "." * (side * side - 2) + "D"
    return bone("/".join(cells[i : i + side] for i in range(0, len(cells), side)), steps)


BONE_END, CURLING_END = "0 0 0\n", "0 0\n"
RING = "SD./.X./..."
TWO_WAYS = curling("S.#/.G./#..")
ELEVEN_THROWS = curling("S.##########G")
# No method counts the routes of every length here.
ENDLESS = open_square(40)


def test_lengths_lists_each_t_that_works_and_leaves_an_empty_line_for_none(thinice):
    result = thinice("lengths", stdin=bone(RING, 3) + bone("SX/XD") + open_square(3) + BONE_END)
    assert (result.returncode, result.stdout, result.stderr) == (0, "1 7\n\n4 6 8\n", "")


def test_bone_counts_the_routes_of_t_steps(thinice):
    cases = "".join(open_square(3, steps) for steps in (4, 5, 6, 8))
    result = thinice("count", stdin=cases + BONE_END)
    assert (result.returncode, result.stdout, result.stderr) == (0, "6\n0\n4\n2\n", "")


def test_all_lengths_gives_the_published_counts(thinice):
    cases = "".join(open_square(side) for side in range(2, 8))
    result = thinice("count", "--all-lengths", stdin=cases + BONE_END)
    assert result.stdout.split() == ["2", "12", "184", "8512", "1262816", "575780564"]


def test_curling_counts_only_the_shortest_routes(thinice):
    result = thinice("count", stdin=TWO_WAYS + curling("G#S.#") + curling("S#G") + CURLING_END)
    assert (result.returncode, result.stdout, result.stderr) == (0, "2\n1\n0\n", "")


def test_routes_follow_the_count_on_its_line(thinice):
    result = thinice("count", "--routes", stdin=TWO_WAYS + curling("S#G") + CURLING_END)
    first, second = (line.split(" ") for line in result.stdout.splitlines())
    assert (first[0], sorted(first[1:]), second) == ("2", ["DR", "RD"], ["0"])
    result = thinice("count", "--routes", "--all-lengths", stdin=bone(RING) + BONE_END)
    assert sorted(result.stdout.split()) == ["2", "DDRRUUL", "R"]


def test_a_limit_stops_the_count_and_the_list_and_says_so_once(thinice):
    cases = bone(RING, 7) + open_square(3, 4) + open_square(30, 100) + BONE_END
    result = thinice("count", "--limit", 2, "--routes", stdin=cases)
    lines = [line.split() for line in result.stdout.splitlines()]
    assert [(line[0], len(set(line[1:]))) for line in lines] == [("1", 1), ("2", 2), ("2", 2)]
    assert result.returncode == 0
    assert result.stderr == (
        "thinice: 2 cases reached --limit 2, and may have more routes; the first is case 2\n"
    )


def test_a_limit_that_is_not_reached_goes_unmentioned(thinice):
    result = thinice("count", "--limit", 3, stdin=TWO_WAYS + CURLING_END)
    assert (result.stdout, result.stderr) == ("2\n", "")


def test_a_route_hidden_by_the_limit_on_throws_is_pointed_out(thinice):
    result = thinice("count", stdin=TWO_WAYS + ELEVEN_THROWS + CURLING_END)
    assert (result.returncode, result.stdout) == (0, "2\n0\n")
    assert "case 2: the limit of 10 throws hides a route of 11" in result.stderr
    assert "--max-throws none" in result.stderr
    result = thinice("count", "--max-throws", "none", stdin=ELEVEN_THROWS + CURLING_END)
    assert (result.stdout, result.stderr) == ("1\n", "")


@pytest.mark.parametrize("command", [["lengths"], ["count", "--all-lengths"]])
@pytest.mark.parametrize("forced", [[], ["--puzzle", "curling"]])
def test_bone_questions_about_curling_are_bad_usage(thinice, command, forced):
    result = thinice(*command, *forced, stdin=TWO_WAYS + CURLING_END)
    assert (result.returncode, result.stdout) == (2, "")
    assert "is for bone" in result.stderr


@pytest.mark.parametrize("limit", ["0", "-1", "two", "18446744073709551615"])
def test_a_bad_limit_is_refused(thinice, limit):
    result = thinice("count", "--limit", limit, stdin=TWO_WAYS + CURLING_END)
    assert (result.returncode, result.stdout) == (2, "")
    assert "--limit" in result.stderr


@pytest.mark.parametrize(("command", "answer"), [("count", "1\n"), ("lengths", "1 7\n")])
def test_bad_input_is_reported_after_the_earlier_answers(thinice, command, answer):
    result = thinice(command, stdin=bone(RING, 1) + "2 2 1\nS.\n.?\n" + BONE_END)
    assert (result.returncode, result.stdout) == (2, answer)
    assert ":7:2:" in result.stderr


def test_a_case_out_of_time_is_unknown_and_the_next_goes_on(thinice):
    result = thinice(
        "count", "--all-lengths", "--time-limit", 0.05, stdin=ENDLESS + bone(RING) + BONE_END
    )
    assert (result.returncode, result.stdout) == (3, "UNKNOWN\n2\n")
    assert "case 1: the search ran past --time-limit" in result.stderr


def test_a_list_cut_short_ends_in_unknown(thinice):
    arguments = ["--routes", "--limit", 10**15, "--time-limit", 0.3]
    result = thinice("count", *arguments, stdin=open_square(30, 58) + BONE_END)
    assert result.returncode == 3
    assert result.stdout.startswith(f"{10**15} ")
    assert result.stdout.endswith(" UNKNOWN\n")


def test_ctrl_c_keeps_the_answers_so_far_and_progress_shows_on_a_terminal(tmp_path):
    path = tmp_path / "boards.in"
    path.write_text(bone(RING) + ENDLESS + bone(RING) + BONE_END)
    terminal, stderr = pty.openpty()
    with subprocess.Popen(
        [PROGRAM, "count", "--all-lengths", "--time-limit", "60", path],
        stdout=subprocess.PIPE,
        stderr=stderr,
        env={**os.environ, "TERM": "xterm"},
    ) as process:
        os.close(stderr)
        shown = b""
        while b"case 2: " not in shown:
            shown += os.read(terminal, 1000)
        process.send_signal(signal.SIGINT)
        assert process.stdout.read() == b"2\n"
    os.close(terminal)
    assert process.returncode == -signal.SIGINT


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_failed_write_stops_an_endless_list():
    with open("/dev/full", "w") as full:
        result = subprocess.run(
            [PROGRAM, "count", "--routes"],
            input=(open_square(30, 58) + BONE_END).encode(),
            stdout=full,
            stderr=subprocess.PIPE,
            timeout=60,
            check=False,
        )
    assert result.returncode == 4
    assert b"No space left" in result.stderr
