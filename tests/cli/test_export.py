"""thinice export. Every exported program is compiled as C89 and judged on the exported tests."""

import re
import resource
import subprocess
import uuid
from pathlib import Path

import pytest
from conftest import PROGRAM
from exports import build, contents, export, inputs, validates, verdict

SHARED_MISTAKES = "no-undo rows-columns-swapped stale-state"
WRONG_ANSWERS = {
    "bone": "at-most-t shortest-only start-reused through-door answer-spelling",
    "curling": "start-blocks blocks-stay adjacent-throw edge-stops goal-needs-stop must-turn "
    "visited-cells first-found limit-9 limit-11",
}

# Slips that no model knows, as edits to the accepted solution.
SLIPS = {
    "bone": [
        ("spare < 0", "spare <= 0"),
        (">= seconds / 2", "> seconds / 2"),
        ("way < 4 && !found", "way < 3 && !found"),
        ("memset(maze, 0, sizeof *maze);", ""),
        ("spare < 0 ||", "spare < 0 || seconds > 34 ||"),
        ("escapes(&maze, maze.start, seconds)", "escapes(&maze, maze.start, seconds % 48)"),
        (
            "    maze->is_free[at] = 0;\n",
            "{ static char seen[CELLS][50]; if (at == maze->start) memset(seen, 0, sizeof seen);"
            " if (seen[at][seconds]) return 0; seen[at][seconds] = 1; } maze->is_free[at] = 0;",
        ),
    ],
    "curling": [
        ("throws > 2", "throws > 3"),
        ("stop != at", "stop != at && stop != at + step"),
        ("wins(rink, stop,", "wins(rink, stop + step,"),
        ("== GOAL) {\n            found", "== GOAL && stop != at) {\n            found"),
        ("== ICE) {", "== ICE && stop != at + 17 * step) {"),
        ("rink->cells[cell] = OUTSIDE;", "if (!rink->cells[cell]) rink->cells[cell] = OUTSIDE;"),
        ("width != 0", "height > 1"),
        ("found = wins(", "found = stop != rink->start && wins("),
    ],
}


def limited(kind, most):
    return lambda: resource.setrlimit(kind, (most, most))


@pytest.fixture(scope="module", params=["bone", "curling"])
def package(request):
    return export(request.param, "icpc")


def test_a_package_has_the_legacy_layout(package):
    settings = (package / "problem.yaml").read_text()
    statement = (package / "problem_statement" / "problem.en.tex").read_text()
    (name,) = re.findall(r"^name: (.*)", settings, re.M)
    assert "problem_format_version" not in settings
    assert "validator_flags: case_sensitive\n" in settings
    assert f"\\problemname{{{name}}}" in statement
    assert {"bone": "HDU 1010", "curling": "POJ 3009"}[package.name] in statement
    assert inputs(package / "data" / "sample")
    for test in inputs(package):
        assert test.with_suffix(".desc").read_text().strip()


def test_the_secret_tests_pass_audit_and_validate(thinice, package):
    done = thinice("audit", package.name, package / "data" / "secret")
    assert done.returncode == 0
    assert "Limits that no test reaches" not in done.stdout
    assert re.search(r"slow-on-hard-boards +missed", done.stdout)
    for test in inputs(package):
        assert thinice("validate", test).returncode == 0


def test_each_test_has_balanced_answers(package):
    for answers in package.rglob("*.ans"):
        lines = answers.read_text().split()
        assert 0.2 <= sum(line in ("NO", "-1") for line in lines) / len(lines) <= 0.6, answers


def test_the_accepted_solution_is_accepted(package, tmp_path):
    (source,) = (package / "submissions" / "accepted").iterdir()
    program = build(source, tmp_path)
    assert {verdict(program, test) for test in inputs(package)} == {"AC"}


def test_each_wrong_submission_fails_its_own_test_and_never_times_out(package, tmp_path):
    sources = list((package / "submissions" / "wrong_answer").iterdir())
    expected = f"{WRONG_ANSWERS[package.name]} {SHARED_MISTAKES}".split()
    assert {source.stem for source in sources} == set(expected)
    for source in sources:
        program = build(source, tmp_path)
        verdicts = {test.stem[3:]: verdict(program, test) for test in inputs(package)}
        assert verdicts[source.stem] == "WA"
        assert set(verdicts.values()) <= {"AC", "WA"}, source.name


def test_search_without_the_parity_cut_is_right_but_too_slow(tmp_path):
    package = export("bone", "icpc")
    program = build(package / "submissions" / "time_limit_exceeded" / "no-parity-cut.c", tmp_path)
    verdicts = {test.stem[3:]: verdict(program, test) for test in inputs(package)}
    assert verdicts["no-parity-cut"] == "TLE"
    assert set(verdicts.values()) == {"AC", "TLE"}


def test_slips_that_no_model_knows_are_caught(package, tmp_path):
    accepted = (package / "submissions" / "accepted" / "solution.c").read_text()
    for before, after in SLIPS[package.name]:
        assert accepted.count(before) == 1, before
        source = tmp_path / "slip.c"
        source.write_text(accepted.replace(before, after))
        program = build(source, tmp_path, ["-w"])
        assert any(verdict(program, test) != "AC" for test in inputs(package)), after


def test_the_validator_accepts_the_tests_and_agrees_with_validate(thinice, package, tmp_path):
    program = build(package / "input_validators" / "validate.c", tmp_path)
    assert all(validates(program, test.read_bytes()) for test in inputs(package))
    good = {"bone": b"2 3 10\nS.X\n..D\n0 0 0\n", "curling": b"3 2\n2 0 1\n0 0 3\n0 0\n"}
    text = good[package.name]
    changed = [text + b"x", text + b"\n", b""]
    for at in range(len(text)):
        changed += [text[:at] + extra + text[at:] for extra in (b" ", b"0", b"\r", b"\n")]
        changed += [text[:at] + other + text[at + 1 :] for other in (b"", b"2", b"7", b"S")]
    for attempt in changed:
        ours = thinice("validate", "--puzzle", package.name, stdin=attempt).returncode == 0
        assert validates(program, attempt) == ours, attempt
    for cases in (100, 101):
        many = text[: text.rindex(b"\n0 0")] + b"\n"
        valid = validates(program, many * (cases - 1) + text)
        assert valid == (cases == 100 or package.name == "bone")


def test_the_2025_layout_has_the_same_tests_and_its_own_settings():
    legacy, newer = export("curling", "icpc"), export("curling", "icpc-2025")
    settings = dict(re.findall(r"^(\w+): (.*)", (newer / "problem.yaml").read_text(), re.M))
    assert settings["problem_format_version"] == "2025-09"
    assert uuid.UUID(settings["uuid"]).version == 4
    assert "name" in settings and "validator_flags" not in settings
    assert (newer / "statement" / "problem.en.tex").exists()
    assert not (newer / "problem_statement").exists()
    for group in ("sample", "secret"):
        assert "case_sensitive" in (newer / "data" / group / "test_group.yaml").read_text()
    for folder in ("data", "submissions", "input_validators"):
        assert contents(legacy / folder).items() <= contents(newer / folder).items()


def test_oj_has_only_pairs_of_in_and_out():
    names = {path.name for path in export("curling", "oj").iterdir()}
    stems = {Path(name).stem for name in names}
    assert names == {stem + suffix for stem in stems for suffix in (".in", ".out")}


@pytest.mark.parametrize("puzzle", ["bone", "curling"])
def test_harsh_adds_tests_for_the_warnings(thinice, tmp_path, puzzle):
    harsh = export(puzzle, "oj", "--harsh")
    usual = export(puzzle, "icpc")
    added = [test for test in inputs(harsh) if not list(usual.rglob(test.name))]
    report = thinice("audit", puzzle, harsh).stdout
    weaknesses = report[report.index("Weaknesses") :].split("\n\n")[0].splitlines()[1:]
    assert {row.split()[1] for row in weaknesses} == {"caught"}
    assert "Invalid files" not in report and "Wrong stored answers" not in report
    program = build(usual / "submissions" / "accepted" / "solution.c", tmp_path)
    assert {verdict(program, test) for test in added} == {"AC"}


def test_a_seed_names_its_bytes_and_an_empty_working_folder_is_filled(thinice, tmp_path):
    before = tmp_path.stat().st_ino
    done = thinice("export", "curling", "--format", "icpc", "-o", ".", "--seed", 1, cwd=tmp_path)
    assert done.returncode == 0
    assert tmp_path.stat().st_ino == before
    assert contents(tmp_path) == contents(export("curling", "icpc"))
    assert [path.name for path in tmp_path.glob(".*")] == [".timelimit"]
    assert contents(export("curling", "oj", "--seed", "2")) != contents(export("curling", "oj"))


def test_with_no_seed_each_export_has_tests_of_its_own_and_says_how_to_make_them(thinice, tmp_path):
    said = [thinice("export", "curling", "--format", "oj", "-o", tmp_path / n).stderr for n in "ab"]
    first, second = (re.search(r"--seed (\d+)", text)[1] for text in said)
    assert first != second and max(int(first), int(second)) > 2**40
    assert contents(tmp_path / "a") == contents(export("curling", "oj", "--seed", first))
    assert contents(tmp_path / "a") != contents(tmp_path / "b")


def test_a_taken_path_is_refused_and_left_alone(thinice, tmp_path):
    (tmp_path / ".mine").write_text("keep")
    for target in (tmp_path, tmp_path / ".mine", tmp_path / ".mine" / "below"):
        done = thinice("export", "curling", "--format", "oj", "-o", target)
        assert done.returncode == 2
        assert str(target) in done.stderr
    assert contents(tmp_path) == {".mine": b"keep"}


@pytest.mark.parametrize("target", [".", "new", "several/new/folders/"])
def test_a_failed_write_leaves_nothing(tmp_path, target):
    done = subprocess.run(
        [PROGRAM, "export", "curling", "--format", "icpc", "-o", target],
        cwd=tmp_path,
        preexec_fn=limited(resource.RLIMIT_FSIZE, 4096),
        capture_output=True,
        check=False,
    )
    assert done.returncode == 4
    assert b"cannot write" in done.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("flags", "hint"), [(["-o", "x"], "--format"), (["--format", "oj"], "-o")])
def test_the_format_and_the_folder_must_be_given(thinice, tmp_path, flags, hint):
    done = thinice("export", "bone", *flags, cwd=tmp_path)
    assert done.returncode == 2
    assert hint in done.stderr
