"""`gen --shape` and `gen --sample`: the language of shapes."""

import graphlib
import re
import subprocess
import sys

import pytest
from conftest import ROOT


@pytest.fixture
def draws(thinice):
    def draw(shape, count=40):
        results = [thinice("gen", "--shape", "-", "--seed", n, stdin=shape) for n in range(count)]
        assert {(result.returncode, result.stderr) for result in results} == {(0, "")}
        return [result.stdout for result in results]

    return draw


def rows_of(text):
    return [[int(word) for word in line.split()] for line in text.splitlines()]


def test_words_quotes_names_and_comments(draws):
    shape = '# a comment\n\n  n=7..7 n n-1 "n" 007 a # b\n""\nints(0, 1..2) x ints(0, 1..2) ...\n'
    assert draws(shape, 1) == ["7 7 6 n 007 a # b\n\nx ...\n"]


def test_arithmetic_and_the_ends_of_64_bits(draws):
    least, most = -(2**63), 2**63 - 1
    shape = f"a=-3 b=2+a*-4-1 c=b*(b-1)/2 d=-10^2 e=2e5 {least}..{least} {most}..{most}\n"
    assert draws(shape, 1) == [f"-3 13 78 -100 200000 {least} {most}\n"]
    values = [int(text) for text in draws(f"{least}..{most}", 100)]
    assert {least, most} < set(values)
    assert any(abs(value) < 20 for value in values)


def test_a_seed_keeps_its_input(draws):
    pinned = ["1\n1\nb\n", "7\n14 26 28 30 65 88 94\nababaab\n"]
    assert draws("n=1..9\nints(n, 1..99)\nword(n, 'ab')", 2) == pinned


def test_sizes_reach_both_ends(draws):
    rows = [rows_of(text) for text in draws("n=1..300\nints(n, -5..5)", 100)]
    assert all(len(values) == n and max(map(abs, values)) <= 5 for (n,), values in rows)
    assert {1, 300} < {n for (n,), _ in rows}


def test_sorted_distinct_and_permutations(draws):
    shape = "sorted(9, 1..5)\ndistinct(9, 1..12)\nincreasing(9, -5..9)\npermutation(0..8)"
    rows = [rows_of(text) for text in draws(shape)]
    for ordered, distinct, increasing, permutation in rows:
        assert ordered == sorted(ordered) and set(ordered) <= set(range(1, 6))
        assert len(set(distinct)) == 9 and set(distinct) <= set(range(1, 13))
        assert increasing == sorted(set(increasing) & set(range(-5, 10))) and len(increasing) == 9
        assert sorted(permutation) == list(range(9))
    assert len({tuple(row[3]) for row in rows}) > 15


def test_reals_picks_cells_and_branches(draws):
    shape = (
        'reals(2, -0.5..1.25)\ncells(1, 3, "0", "23")\neither\npick("in", "out") 1..2\nor\n?\nend'
    )
    texts = draws(shape)
    for text in texts:
        reals, cells, last = text.splitlines()
        assert re.fullmatch(r"-?\d\.\d\d -?\d\.\d\d", reals)
        assert all(-0.5 <= float(word) <= 1.25 for word in reals.split())
        assert sorted(cells.split(" ")) == ["0", "2", "3"]
    assert {text.splitlines()[2][:3] for text in texts} == {"in ", "out", "?"}


@pytest.mark.parametrize("kind", ["tree(n)", "graph(n, m)", "connected(n, m)", "dag(n, m)"])
def test_graphs_are_simple_and_of_their_kind(draws, kind):
    for text in draws(f"n=1..9 m=0..20\n{kind} 5..6"):
        (n, m), *edges = rows_of(text)
        assert len(edges) == (n - 1 if "tree" in kind else m)
        assert len({frozenset(edge[:2]) for edge in edges}) == len(edges)
        assert all(a != b and {a, b} <= set(range(1, n + 1)) and w in (5, 6) for a, b, w in edges)
        if "dag" in kind:
            before = {v: [a for a, b, _ in edges if b == v] for v in range(1, n + 1)}
            graphlib.TopologicalSorter(before).prepare()
        elif "graph" not in kind:
            reached = {1}
            for a, b, _ in edges * n:
                reached |= {a, b} if reached & {a, b} else set()
            assert len(reached) == n


def test_a_round_that_cannot_be_completed_is_made_again(draws):
    for text in draws("repeat 500\na=1..100 50..a\ngrid(1..2, 1..2, '.', 'SD')\nend", 5):
        assert text.count("S") == text.count("D") == 500


@pytest.mark.parametrize(
    ("shape", "place", "words"),
    [
        ("n = 1..5\nints(n, 1..5)", "2:6", "'n' has no value"),
        ("1 .. 5", "1:3", "a number or a name"),
        ("1...5", "1:4", "a number or a name"),
        ("5..1", "1:1", "empty"),
        ("n=1..5\n1..2n", "2:5", "a blank"),
        ("1..9223372036854775808", "1:4", "64 bits"),
        ("int(3, 1..5)", "1:1", "none of ints,"),
        ("ints(3)", "1:7", "ints(n, 1..100)"),
        ("word(3, abc)", "1:9", 'word(n, "abc")'),
        ('word(3, "abc)', "1:9", "not closed"),
        ("好 ints（3，1..5）", "1:7", "English keyboard"),
        ('1 grid(2, 2, ".")', "1:3", "line of its own"),
        ('grid(2, 2, ".S", "S")', "1:20", "twice"),
        ("1\n repeat 3\n1", "2:2", "no 'end'"),
        ("1\nend", "2:1", "closes nothing"),
        ("repeat 1\n" * 17, "17:1", "16 deep"),
        ("1.." + "(" * 5000, "1:21", "16 deep"),
        ("# nothing", "1:10", "no line"),
        ("a=1..5\n  6..a", "2:3", "lower bound is above"),
        ('grid(1, 1, ".", "SD")', "1:1", "too small"),
        ("a=10^18 a*a", "1:9", "64 bits"),
        ("ints(10^12, 1..2)", "1:1", "our limit"),
        ("repeat 10^6\nrepeat 10^6\nend\nend", "2:1", "our limit"),
    ],
)
def test_a_faulty_shape_is_refused_at_its_place(thinice, tmp_path, shape, place, words):
    (tmp_path / "s.txt").write_text(shape)
    result = thinice("gen", "--shape", "s.txt", "--seed", 1, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"s.txt:{place}: ")
    assert words in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_shape_saved_on_windows_gives_the_same(draws, encoding):
    shape = '# 注释\nrepeat 2\n\tword(3, "是否")\nend\n'
    for line_end in ("\r\n", "\r"):
        assert draws(shape.replace("\n", line_end).encode(encoding), 3) == draws(shape, 3)


@pytest.mark.parametrize(
    ("sample", "guess"),
    [
        ("3\n5 -2 7\n", "n=1..3\nints(n, -2..7)\n"),
        (
            "3 2\r\n.#.\r\n.@.\r\n1 3\r\n@\r\n#\r\n#\r\n0 0",
            'repeat 1..3\n  n=1..3 m=1..3\n  grid(m, n, "#.", "@")\nend\n0 0\n',
        ),
        (
            "2\n1 9\n4 5\n3 8\n1 1\n2 7\n3 0\n",
            "t=1..3\nrepeat t\n  n=1..3 m=1..9\n  repeat n\n    1..4 0..7\n  end\nend\n",
        ),
        ("1 2\n30 4\n5 6\n7 8\n9 9\n", "repeat 1..3\n  n=1..30 m=1..9\nend\n"),
    ],
)
def test_a_sample_gives_a_first_shape(thinice, sample, guess):
    result = thinice("gen", "--sample", "-", stdin=sample)
    assert result.stdout.startswith("# This is a guess")
    assert re.sub("(?m)^#.*\n", "", result.stdout) == guess


def test_flags_for_the_puzzles_do_not_go_with_a_shape(thinice):
    result = thinice("gen", "--shape", "-", "--count", 3, stdin="1")
    assert (result.returncode, result.stdout) == (2, "")
    assert "--count does not go with --shape" in result.stderr


def test_the_problems_own_validators_accept_what_their_shapes_give(draws, shared):
    shapes = list(shared.glob("data/problems/*/shape.txt"))
    assert shapes
    for shape in shapes:
        for text in draws(shape.read_text(), 8):
            command = [sys.executable, shape.with_name("validator.py")]
            assert subprocess.run(command, input=text, text=True, check=False).returncode == 0


def test_a_sample_given_as_a_shape_is_pointed_out(thinice):
    flags = ["--reference", "accepted.c", "--shape", "tests/sample.in"]
    result = thinice("accepted.c", *flags, cwd=ROOT / "examples" / "warming")
    assert "sample.in has nothing random in it" in result.stderr
