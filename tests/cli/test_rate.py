"""thinice rate: its two forms of output. The unit tests hold its figures to brute force."""

import json

from conftest import ROOT

# Its solutions are RRDD and DDRR.
RING = "3 4 4\nS..X\n.X.X\n..DX\n0 0 0\n"
DEEP = "13 1\n2 0 1 1 1 1 1 1 1 1 1 1 3\n0 0\n"


def ratings(thinice, text, *flags):
    return [
        json.loads(line) for line in thinice("rate", "--json", *flags, stdin=text).stdout.split()
    ]


def test_json_has_every_figure(thinice):
    assert ratings(thinice, RING) == [
        {
            "case": 1,
            "puzzle": "bone",
            "status": "solved",
            "moves": 4,
            "solutions": "2",
            "odds": 1,
            "difficulty": 0,
            "idle": [[1, 4], [2, 4], [3, 4]],
            "undecided": [],
            "first_moves": 2,
            "wrong_first_moves": 0,
            "trap_depth": 0,
            "estimates": [],
            "at_least": [],
            "unknown": [],
        }
    ]


def test_the_text_lists_and_draws_the_idle_pieces(thinice):
    result = thinice("rate", stdin=RING)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Solutions            2\n" in result.stdout
    assert "(1,4) (2,4) (3,4)\n" in result.stdout
    assert "2 | .  X  .  * |" in result.stdout


def test_a_level_past_the_limit_has_no_solution_until_it_is_lifted(thinice):
    (limited,) = ratings(thinice, DEEP)
    assert [limited[name] for name in ("moves", "solutions", "odds")] == [None, "0", 0]
    assert "--max-throws none" in " ".join(thinice("rate", stdin=DEEP).stdout.split())
    assert ratings(thinice, DEEP, "--max-throws", "none")[0]["moves"] == 11


def test_a_large_board_says_which_figures_are_not_exact(thinice):
    rows = ["S" + "." * 39] + ["." * 40] * 2 + ["." * 3 + "D" + "." * 36] + ["." * 40] * 36
    (rating,) = ratings(thinice, "40 40 200\n" + "\n".join(rows) + "\n0 0 0\n")
    assert rating["moves"] == 200
    assert {"solutions", "odds"} <= {*rating["estimates"], *rating["unknown"]}
    assert all(rating[name] is None for name in rating["unknown"])


def test_levels_before_a_fault_stay_rated(thinice):
    result = thinice("rate", "--json", stdin="1 2 1\nSD\n1 2 1\nS?\n0 0 0\n")
    assert (result.returncode, result.stdout.count("\n")) == (2, 1)
    assert ":4:2:" in result.stderr


def test_chinese_figures_line_up(thinice):
    lines = thinice("rate", "--lang", "zh", ROOT / "examples" / "bone.in").stdout.splitlines()
    assert lines[0] == "第 1 组数据"
    starts = {len(line[: line.rindex("  ")].encode("gbk")) for line in lines[1 : lines.index("")]}
    assert len(starts) == 1
