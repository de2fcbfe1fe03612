"""Another problem under wine, where programs print CRLF and testlib's validators insist on it."""

import json

import pytest
from agreement import ROOT
from conftest import windows_path

WARMING = ROOT / "examples/warming"

VALIDATOR = r"""
#include <fcntl.h>
#include <stdio.h>
int main(void)
{
    int days, degrees, read = 0;
    _setmode(0, _O_BINARY);
    if (scanf("%d", &days) != 1 || days < 1 || getchar() != '\r') return 3;
    while (scanf("%d", &degrees) == 1) read++;
    return read == days ? 0 : 3;
}
"""

CHECKER = r"""
#include <stdio.h>
int main(int count, char **words)
{
    int given, right;
    fscanf(fopen(words[2], "r"), "%d", &given);
    fscanf(fopen(words[3], "r"), "%d", &right);
    fprintf(stderr, "off by %d\n", given - right);
    return given != right;
}
"""


@pytest.fixture(scope="module")
def programs(cross_compile):
    right = (WARMING / "accepted.c").read_text()
    wrong = right.replace("today > yesterday", "today >= yesterday")
    texts = {"right": right, "wrong": wrong, "validator": VALIDATOR, "checker": CHECKER}
    return {name: windows_path(cross_compile(name, text)) for name, text in texts.items()}


@pytest.fixture
def report(windows, programs):
    def test(*words):
        result = windows("test", "--json", *(programs.get(word, word) for word in words))
        assert result.returncode in (0, 1), result.stderr
        return json.loads(result.stdout)

    return test


def test_crlf_in_the_output_is_no_difference_even_when_exact(report):
    assert report("right", "--problem", WARMING / "tests", "--exact")["verdict"] == "AC"


def test_a_validator_and_a_checker_shrink_a_test(report):
    jury = ["--reference", "right", "--validator", "validator", "--checker", "checker"]
    found = report("wrong", "--problem", WARMING / "tests", *jury)
    assert (found["input"], found["expected"]) == ("2\n0 0\n", "1\n")
    assert "The checker says: off by 1\n" in found["text"]


def test_a_shape_gives_the_smallest_failure(report, tmp_path):
    (tmp_path / "shape.txt").write_text("n=1..3\nints(n, 0..1)\n")
    found = report("wrong", "--reference", "right", "--shape", tmp_path / "shape.txt")
    assert found["input"] == "2\n0 0\n"
