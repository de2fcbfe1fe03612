"""The official samples and other data that may lie beside the checkout."""

import re

import pytest


@pytest.mark.parametrize("portable", ["0", "1"])
def test_samples_mistakes_and_adversarial_boards_get_their_answers(thinice, shared, portable):
    data = shared / "data"
    paths = [*data.glob("samples/*.in"), *data.glob("mistakes/*.in")]
    assert paths
    for path in [*paths, data / "curling" / "adversarial.in"]:
        result = thinice("solve", path, env={"THINICE_NO_SIMD": portable})
        assert (result.returncode, result.stdout) == (0, path.with_suffix(".ans").read_text()), path


def test_files_as_people_save_them_get_the_clean_answers(thinice, shared):
    paths = list((shared / "data" / "typed" / "good").glob("*.in"))
    assert paths
    for path in paths:
        answers = path.with_name(path.name.split("-")[0] + ".ans").read_text()
        for result in (thinice("solve", path), thinice(stdin=path.read_bytes())):
            assert (result.returncode, result.stdout) == (0, answers), path


def test_bad_files_are_blamed_on_the_line_in_their_name(thinice, shared):
    paths = list((shared / "data" / "typed" / "bad").glob("*.in"))
    assert paths
    for path in paths:
        result = thinice("solve", path)
        assert result.returncode == 2, path
        assert result.stderr.startswith(f"{path}:{re.search(r'line([0-9]+)', path.name)[1]}:")
