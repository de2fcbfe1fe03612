"""thinice solve: its flags, its exit codes, and how it behaves on pipes and under signals."""

import json
import os
import random
import re
import select
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest
from conftest import PROGRAM

BONE = "2 2 1\nSD\n..\n2 2 2\nSD\n..\n0 0 0\n"
CURLING = "5 1\n3 1 2 0 1\n3 1\n2 1 3\n0 0\n"
ELEVEN_THROWS = "13 1\n2 0" + " 1" * 10 + " 3\n"
HARD_CURLING = (Path(__file__).parents[1] / "hard_curling.in").read_text()


def random_case(rng, puzzle, rows, columns, walls, steps=0):
    floor, wall, start, goal = ".XSD" if puzzle == "bone" else "0123"
    cells = [wall if rng.random() < walls else floor for _ in range(rows * columns)]
    first, last = rng.sample(range(len(cells)), 2)
    cells[first], cells[last] = start, goal
    gap = "" if puzzle == "bone" else " "
    lines = [gap.join(cells[at : at + columns]) for at in range(0, len(cells), columns)]
    header = f"{rows} {columns} {steps}" if puzzle == "bone" else f"{columns} {rows}"
    return "\n".join([header, *lines]) + "\n"


def mixed_cases(puzzle, count):
    """Mostly the judge's sizes, with now and then a board for the general engines."""
    rng = random.Random(1)
    small, large = ((6, 6), (33, 33)) if puzzle == "bone" else ((20, 20), (40, 40))
    return "".join(
        random_case(rng, puzzle, *(small if i % 97 else large), 0.2, rng.randint(10, 33))
        for i in range(count)
    )


def endless_bone_case():
    """Far beyond any time limit in these tests: about the longest route of a large, rough board."""
    rng, side = random.Random(2), 300
    rows = [[rng.choice("X......") for _ in range(side)] for _ in range(side)]
    for row in (*rows[:3], *rows[-3:]):
        row[:3] = row[-3:] = "..."
    rows[0][0], rows[-1][-1] = "S", "D"
    return f"{side} {side} 73000\n" + "".join("".join(row) + "\n" for row in rows)


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([PROGRAM, *map(str, arguments)], bufsize=0, **{**pipes, **options})


def next_line(process):
    assert select.select([process.stdout], [], [], 60)[0], "no answer came"
    return process.stdout.readline().decode()


def test_with_no_command_it_is_a_judges_solution(thinice):
    for text, answers in [(BONE, "YES\nNO\n"), (CURLING, "3\n-1\n"), ("", "")]:
        result = thinice(stdin=text)
        assert (result.returncode, result.stdout, result.stderr) == (0, answers, "")


def test_routes_follow_solved_answers_only(thinice):
    assert thinice("solve", "--route", stdin=BONE).stdout == "YES R\nNO\n"
    assert thinice("--route", stdin=CURLING).stdout == "3 RLL\n-1\n"


def test_json_gives_a_route_or_a_reason(thinice):
    solved, impossible = map(json.loads, thinice("solve", "--json", stdin=BONE).stdout.splitlines())
    assert solved == {
        "case": 1,
        "puzzle": "bone",
        "status": "solved",
        "answer": "YES",
        "route": "R",
    }
    assert (impossible["case"], impossible["status"]) == (2, "impossible")
    assert (impossible["answer"], impossible["reason"]["kind"]) == ("NO", "parity")
    assert "colour" in impossible["reason"]["text"]


@pytest.mark.parametrize(
    ("limit", "answer"), [("0", "-1"), ("10", "-1"), ("11", "11"), ("none", "11")]
)
def test_max_throws_moves_the_limit(thinice, limit, answer):
    assert thinice("solve", "--max-throws", limit, stdin=ELEVEN_THROWS).stdout == answer + "\n"


def test_several_files_are_read_in_turn_and_a_bad_one_stops_the_run(thinice, tmp_path):
    (tmp_path / "a.in").write_text(BONE)
    (tmp_path / "bad\x1b.in").write_text("1 2 1\nSD\n1 2 1\nS#\n")
    result = thinice("solve", "a.in", "-", "bad\x1b.in", "a.in", stdin=CURLING, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "YES\nNO\n3\n-1\nYES\n")
    assert result.stderr.startswith("bad\\x1b.in:4:2: case 2: unknown cell")


@pytest.mark.parametrize("name", ["absent.in", "."])
def test_a_path_that_is_not_a_file_is_bad_input(thinice, tmp_path, name):
    result = thinice("solve", name, cwd=tmp_path)
    assert result.returncode == 2
    assert f" {name}: " in result.stderr


@pytest.mark.parametrize(
    "words",
    [
        "--jobs 0",
        "--jobs",
        "--jobs 2x",
        "--time-limit -1",
        "--time-limit nan",
        "--memory-limit 0",
        "--max-throws many",
        "--puzzle chess",
        "--route=yes",
        "--rou",
        "--colour",
        "-x",
    ],
)
def test_a_bad_flag_is_named(thinice, words):
    result = thinice("solve", *words.split(), stdin=BONE)
    assert (result.returncode, result.stdout) == (2, "")
    assert words.split()[0].split("=")[0] in result.stderr


def test_notes_and_stats_go_to_standard_error(thinice):
    result = thinice("solve", "--stats", stdin="Sample Input\n1 2 1\nSD\n")
    assert (result.returncode, result.stdout) == (0, "YES\n")
    for phrase in ("<stdin>:1:1: note: skipped the title", "without the terminator", "1 case (1 "):
        assert phrase in result.stderr


@pytest.mark.parametrize("puzzle", ["bone", "curling"])
def test_threads_and_the_code_path_change_nothing(thinice, puzzle):
    text = mixed_cases(puzzle, 2000)
    alone = thinice("solve", "--json", "--jobs", 1, stdin=text).stdout
    assert [json.loads(line)["case"] for line in alone.splitlines()] == list(range(1, 2001))
    assert thinice("solve", "--json", "--jobs", 5, stdin=text).stdout == alone
    assert thinice("solve", "--json", stdin=text, env={"THINICE_NO_SIMD": "1"}).stdout == alone
    bare = [json.loads(line)["answer"] for line in alone.splitlines()]
    assert thinice("solve", "--jobs", 3, stdin=text).stdout.split() == bare


def test_another_thread_reads_on_while_one_case_takes_long():
    """A pipe holds far less than these boards, so the writing ends only if they are read."""
    boards = "1000 1000 1\nSD" + "." * 998 + "\n" + ("." * 1000 + "\n") * 999
    with start("solve", "--jobs", 2) as process:
        unwritten = (endless_bone_case() + boards * 2).encode()
        os.set_blocking(process.stdin.fileno(), False)
        while unwritten and select.select([], [process.stdin], [], 60)[1]:
            unwritten = unwritten[os.write(process.stdin.fileno(), unwritten) :]
        process.send_signal(signal.SIGINT)
        assert (len(unwritten), process.stdout.read()) == (0, b"")


def test_threads_get_all_the_memory_in_turn_when_a_share_is_too_little(thinice):
    rng = random.Random(3)
    text = "".join(random_case(rng, "bone", 150, 150, 0, 1000 + i) for i in range(12))
    assert "UNKNOWN" in thinice("solve", "--memory-limit", 1, "--jobs", 1, stdin=text).stdout
    alone = thinice("solve", "--route", "--memory-limit", 16, "--jobs", 1, stdin=text)
    together = thinice("solve", "--route", "--memory-limit", 16, "--jobs", 32, stdin=text)
    assert (together.returncode, together.stdout) == (0, alone.stdout)


def test_threads_print_every_answer_before_a_fault(thinice):
    result = thinice("solve", "--jobs", 4, stdin=mixed_cases("bone", 3000) + "2 2 2\nS?\n")
    assert (result.returncode, len(result.stdout.split())) == (2, 3000)
    assert "case 3001" in result.stderr


def test_past_the_time_limit_a_case_is_unknown_and_the_next_goes_on(thinice):
    result = thinice("solve", "--json", "--time-limit", 0.05, stdin=endless_bone_case() + BONE)
    first, *rest = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 3
    assert (first["status"], first["answer"]) == ("unknown", "UNKNOWN")
    assert first["reason"]["kind"] == "time-limit"
    assert [line["answer"] for line in rest] == ["YES", "NO"]


def test_unknown_tells_its_proven_bounds_on_standard_error(thinice):
    """The first callback ends a search with so short a limit, however fast the machine is."""
    text = CURLING.replace("0 0\n", "") + HARD_CURLING
    result = thinice("solve", "--max-throws", "none", "--time-limit", "0.000000001", stdin=text)
    assert (result.returncode, result.stdout) == (3, "3\n-1\nUNKNOWN\n")
    assert re.search(
        r"case 3: the search was stopped by --time-limit; .* \d\d throws", result.stderr
    )


@pytest.mark.parametrize(
    ("text", "threads"), [(HARD_CURLING, "2 threads"), ("2 1\n2 3\n", "1 thread\n")]
)
def test_one_hard_board_gets_a_second_thread_and_the_same_result(thinice, text, threads):
    flags = ["solve", "--json", "--stats", "--max-throws", "none", "--jobs"]
    alone, together = (thinice(*flags, jobs, stdin=text) for jobs in (1, 2))
    assert (together.returncode, together.stdout) == (0, alone.stdout)
    assert "1 thread\n" in alone.stderr and threads in together.stderr
    assert len({re.search(r"work \d+", run.stderr)[0] for run in (alone, together)}) == 1


@pytest.mark.parametrize("jobs", [1, 3])
def test_each_answer_appears_before_more_input_and_the_terminator_ends_the_run(jobs):
    with start("solve", "--jobs", jobs) as process:
        process.stdin.write(mixed_cases("bone", 500).encode())
        assert all(next_line(process) in ("YES\n", "NO\n") for _ in range(500))
        for steps, answer in [(1, "YES\n"), (2, "NO\n")]:
            process.stdin.write(f"2 2 {steps}\nSD\n..\n".encode())
            assert next_line(process) == answer
        process.stdin.write(b"0 0 0\n")
        assert process.wait(60) == 0


@pytest.mark.parametrize("jobs", [1, 3])
def test_ctrl_c_in_a_search_keeps_the_answers_before_it_and_none_after(tmp_path, jobs):
    path = tmp_path / "slow.in"
    path.write_text("1 2 1\nSD\n" * 100 + endless_bone_case() + BONE)
    with start("solve", "--jobs", jobs, path) as process:
        assert [next_line(process) for _ in range(100)] == ["YES\n"] * 100
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == (b"", b"")
        assert process.returncode == -signal.SIGINT


def test_ctrl_c_while_waiting_for_input_ends_the_run():
    with start("solve") as process:
        process.stdin.write(b"1 2 1\nSD\n2 2")
        assert next_line(process) == "YES\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == -signal.SIGINT


def test_a_full_disk_is_exit_4():
    with open("/dev/full", "w") as full, start("solve", stdout=full) as process:
        _, errors = process.communicate(BONE.encode(), timeout=60)
        assert process.returncode == 4
        assert errors.count(b"cannot write the output: No space left") == 1


def test_a_closed_pipe_is_exit_4(tmp_path):
    (tmp_path / "many.in").write_text("1 2 1\nSD\n" * 200_000)
    with start("solve", tmp_path / "many.in") as process:
        process.stdout.close()
        assert process.wait(60) == 4


def test_a_pipe_that_gives_a_byte_at_a_time_reads_like_a_file():
    with start("solve") as process:
        for byte in CURLING.replace("\n", "\r\n").encode("utf-16"):
            os.write(process.stdin.fileno(), bytes([byte]))
            time.sleep(0.001)
        assert process.communicate(timeout=60) == (b"3\n-1\n", b"")


def test_a_row_too_many_is_seen_though_it_comes_in_a_later_read():
    """Each read of this kind of socket gives one message, and both are there from the start."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with ours, theirs:
        ours.send(b"1 2 1\nSD\n2 2 1\nSD\n..\n")
        ours.send(b"..\n0 0 0\n")
        ours.shutdown(socket.SHUT_WR)
        with start("solve", stdin=theirs) as process:
            output, errors = process.communicate(timeout=60)
    assert (process.returncode, output) == (2, b"YES\n"), errors


def test_a_pipe_gets_a_tenth_of_a_second_to_send_a_row_too_many():
    """No machine can make the wait shorter, and a longer one passes."""
    with start("solve") as process:
        began = time.monotonic()
        process.stdin.write(b"2 2 1\nSD\n..\n")
        assert next_line(process) == "YES\n"
        assert time.monotonic() - began >= 0.1


def test_the_puzzle_may_be_given_by_its_number(thinice):
    assert thinice("solve", "--puzzle", "poj3009", stdin="2 1\n2 3\n").stdout == "1\n"
    assert thinice("solve", "--puzzle", "1010", stdin="2 1\n2 3\n").returncode == 2


@pytest.mark.parametrize("ending", ["", "0 0\n", "3 1\n2 x 3\n0 0\n"])
def test_a_file_reads_as_a_pipe_does_wherever_its_pieces_end(thinice, tmp_path, ending):
    """The boards are over two cells wide, or they would miss the fast path."""
    piece_bytes, case, other = 1 << 18, "3 1\n2 0 3\n", "5 1\n2 0 1 0 3\n"
    path = tmp_path / "long.in"
    for others in (0, 1):
        for past in (0, 1, 200):
            count = (piece_bytes - len(ending) - others * len(other)) // len(case) + past
            text = other * others + case * count + ending
            path.write_bytes(text.encode())
            filed, piped = thinice("solve", path), thinice("solve", stdin=text)
            assert filed.stdout == "2\n" * others + "1\n" * count
            assert filed.stderr.replace(str(path), "<stdin>") == piped.stderr
            assert filed.returncode == piped.returncode
