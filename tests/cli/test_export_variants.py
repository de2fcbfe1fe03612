"""--max-throws and --max-size change the tests, statement, validator and solutions together."""

import re

import pytest
from exports import build, export, inputs, validates, verdict
from students import PROGRAMS

VARIANTS = [
    ("curling", 15, 20, 20),
    ("curling", 7, 50, 50),
    ("curling", 10, 6, 30),
    ("bone", None, 10, 10),
]


@pytest.fixture(scope="module", params=VARIANTS, ids=str)
def variant(request):
    """The package, its flags, and its three limits."""
    puzzle, throws, rows, columns = request.param
    flags = ["--max-size", f"{rows}x{columns}", *(["--max-throws", str(throws)] if throws else [])]
    return export(puzzle, "icpc", *flags), flags, (throws, rows, columns)


def test_its_own_solution_passes_and_a_right_one_for_the_original_fails(variant, tmp_path):
    package, _, _ = variant
    own = build(package / "submissions" / "accepted" / "solution.c", tmp_path)
    assert {verdict(own, test) for test in inputs(package)} == {"AC"}
    source = PROGRAMS.parents[1] / f"src/puzzles/export/programs/{package.name}_accepted.c"
    original = build(source, tmp_path)
    assert any(verdict(original, test) != "AC" for test in reversed(inputs(package)))


def test_its_validator_takes_its_tests_and_no_larger_board(thinice, variant, tmp_path):
    package, flags, (_, rows, columns) = variant
    validator = build(package / "input_validators" / "validate.c", tmp_path)
    for test in inputs(package):
        assert validates(validator, test.read_bytes())
        assert thinice("validate", *flags, test).returncode == 0

    def case(height, width, steps=1):
        cells = list("23".ljust(height * width, "0"))
        lines = [" ".join(cells[at : at + width]) for at in range(0, len(cells), width)]
        body = "".join(line + "\n" for line in lines)
        if package.name == "curling":
            return f"{width} {height}\n{body}0 0\n".encode()
        letters = body.translate(str.maketrans("023", ".SD", " "))
        return f"{height} {width} {steps}\n{letters}0 0 0\n".encode()

    assert validates(validator, case(rows, columns, rows * columns))
    assert not validates(validator, case(rows + 1, columns))
    assert not validates(validator, case(rows, columns + 1))
    assert validates(validator, case(2, 2, rows * columns + 1)) == (package.name == "curling")


def test_its_statements_give_its_limits(variant):
    package, _, (throws, rows, columns) = variant
    for name in ("problem_statement/problem.en.tex", "problem.en.md", "problem.html"):
        text = re.sub(r"</?i>|\$", "", (package / name).read_text()).replace("&le;", "\\le")
        limits = dict(re.findall(r"\\le (\w) \\le (\d+)", text))
        if throws:
            assert limits == {"h": str(rows), "w": str(columns)}
            assert set(re.findall(r"(\d+) throws", text)) == {str(throws)}
        else:
            assert limits == {"N": str(rows), "M": str(columns), "T": str(rows * columns)}


def test_it_gives_the_flags_for_test_and_never_names_the_original(variant):
    package, flags, (throws, _, _) = variant
    (command,) = re.findall(r"`(thinice test .*)`", (package / "problem.en.md").read_text())
    assert (" ".join(flags[:2]) in command) == (flags[1] != "20x20")
    assert (f"--max-throws {throws}" in command) == (throws not in (None, 10))
    for path in package.glob("**/problem*.*"):
        assert not re.search(r"Tempter|Curling 2|HDU |POJ |ZOJ |AOJ ", path.read_text())


def test_its_rejected_solutions_follow_it(variant, tmp_path):
    package, _, (throws, _, _) = variant
    for mistake in (f"limit-{throws - 1}", f"limit-{throws + 1}") if throws else ("through-door",):
        program = build(package / "submissions" / "wrong_answer" / f"{mistake}.c", tmp_path)
        (own,) = package.rglob(f"*-{mistake}.in")
        assert verdict(program, own) == "WA"
        assert verdict(program, inputs(package)[0]) == "AC"
    if throws:  # it is off by one from this limit, not from the judge's
        answers = {
            int(word) for path in package.rglob("*.ans") for word in path.read_text().split()
        }
        assert max(answers) == throws
        assert (
            f"model.max_throws = {throws};"
            in (package / "submissions" / "wrong_answer" / f"limit-{throws - 1}.c").read_text()
        )


def test_large_mazes_are_too_much_for_the_textbook_search_even_with_large_arrays(tmp_path):
    package = export("bone", "icpc", "--max-size", "10x10")
    source = tmp_path / "textbook.c"
    wrong = (package / "submissions" / "wrong_answer" / "answer-spelling.c").read_text()
    source.write_text(wrong.replace("mistake = BONE_ANSWER_SPELLING", "mistake = BONE_NO_MISTAKE"))
    textbook = build(source, tmp_path)
    *earlier, last = (verdict(textbook, test) for test in inputs(package))
    assert (set(earlier), last) == ({"AC"}, "TLE")


@pytest.mark.parametrize("command", ["export", "grade", "grade --input -", "audit"])
def test_a_limit_that_changes_no_answer_is_refused(thinice, tmp_path, command):
    (tmp_path / "a.c").write_text("int main(void) {}")
    words = ["--format", "oj"] if command == "export" else [tmp_path]
    words += [] if command == "audit" else ["--seed", 1, "-o", tmp_path / "out"]
    flags = ["--max-throws", 15, "--max-size", "4x4"]
    done = thinice(*command.split(), "curling", *words, *flags, stdin="2 1\n2 3\n0 0\n")
    assert done.returncode == 2 and "original problem would pass" in done.stderr
    assert not (tmp_path / "out").exists()
