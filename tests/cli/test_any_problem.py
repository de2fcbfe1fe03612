"""`test` and `grade` on a problem of the user's own: tests, packages, and the jury's programs."""

import csv
import json
import shutil
import subprocess
import zipfile

import pytest
from courses import column

# The problem is to add up n numbers. Each macro turns this into another program for it.
PROGRAM = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main(int count, char **words)
{
    long n = 0, value, sum = 0, given;
#if defined GENERATOR
    srand(GENERATOR);
    printf("%ld\n", n = 20 + rand() % 20);
    while (n--) printf("%d%c", rand() % 100, n ? ' ' : '\n');
#elif defined VALIDATOR
    char end;
    if (scanf("%ld%c", &n, &end) != 2 || n < 1 || end != '\n') return 3;
    while (n--)
        if (scanf("%ld%c", &value, &end) != 2 || value < 0 || end != (n ? ' ' : '\n')) return 3;
    return getchar() == EOF ? VALIDATOR : 3;
#elif defined CHECKER
    int icpc = CHECKER == 42;
    fscanf(fopen(words[icpc ? 2 : 3], "r"), "%ld", &sum);
    fscanf(icpc ? stdin : fopen(words[2], "r"), "%ld", &given);
    if (given == 666) return 3;
    fprintf(stderr, "off by %ld\n", given - sum);
    char path[999] = "";
    if (icpc) strcat(strcat(path, words[3]), "judgemessage.txt");
    if (icpc) fprintf(fopen(path, "a"), "try\n%ld\n", sum);
    return CHECKER + (labs(given) != sum);
#else
    scanf("%ld", &n);
    for (long i = 0; i < n && scanf("%ld", &value) == 1; i++) sum += TERM;
    printf(FORMAT, sum);
#endif
    return 0;
}
"""
KINDS = {
    "right": {},
    "wrong": {"TERM": "value == 7 ? 0 : value"},
    "crashing": {"TERM": "n > 3 ? (abort(), 0) : value"},
    "negating": {"TERM": "-value"},
    "beastly": {"FORMAT": '"666"'},
    "spacing": {"FORMAT": r'"%ld \r\n\n"'},
    "real": {"FORMAT": r'"%ld.001\n"'},
    "silent": {"FORMAT": '""'},
    "generator": {"GENERATOR": "atoi(words[1])"},
    "clocked": {"GENERATOR": "time(NULL)"},
    "validator": {"VALIDATOR": 0},
    "validator42": {"VALIDATOR": 42},
    "checker": {"CHECKER": 0},
    "checker42": {"CHECKER": 42},
}
TESTS = {"1.in": "2\n1 2\n", "1.out": "3\n", "more/2.in": "5\n9 7 4 4 1\n", "more/2.ans": "25\n"}


def source(kind):
    macros = {"TERM": "value", "FORMAT": r'"%ld\n"', **KINDS[kind]}
    return "".join(f"#define {name} ({text})\n" for name, text in macros.items()) + PROGRAM


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs")
    for kind in KINDS:
        subprocess.run(
            ["cc", "-w", "-xc", "-", "-o", folder / kind], input=source(kind).encode(), check=True
        )
    return folder


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


@pytest.fixture
def run(thinice, built, tmp_path):
    """Runs `test` beside the folder `tests`. A word that names a kind stands for that program."""
    write(tmp_path / "tests", TESTS)
    write(tmp_path, {"shape.txt": "n=1..6\nints(n, 6..7)\n"})

    def test(words):
        words = [built / word if word in KINDS else word for word in words.split()]
        result = thinice("test", "--json", "--locate", "0", *words, cwd=tmp_path)
        result.report = json.loads(result.stdout) if result.stdout else None
        return result

    return test


def assert_no_verdict(result, *phrases):
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    assert [phrase for phrase in phrases if phrase not in result.stderr] == [], result.stderr


def test_tests_alone_show_the_failing_one_whole(run):
    report = run("wrong --problem tests").report
    assert (report["puzzle"], report["verdict"], report["file"]) == (None, "WA", "tests/more/2.in")
    assert (report["input"], report["expected"]) == (TESTS["more/2.in"], "25\n")
    assert "line 1, column 1: you print `18`, and the answer has `25`" in report["text"]
    assert "your 2 tests" in run("right --problem tests").report["text"]


def test_a_shape_shrinks_within_itself_and_tries_each_input_once(run):
    assert run("wrong --reference right --shape shape.txt").report["input"] == "1\n7\n"
    assert 60 < run("right --reference right --shape shape.txt").report["cases_tried"] <= 126


def test_only_a_validator_lets_an_input_be_edited(run, built, tmp_path):
    write(tmp_path, {"gen": f'#!/bin/sh\nexec {built}/generator "$1"\n'})  # for fewer cases
    (tmp_path / "gen").chmod(0o755)
    bare = run("wrong --reference right --generator gen").report["input"].split()
    assert len(bare) == int(bare[0]) + 1 > 20
    flags = "wrong --reference right --input tests --validator "
    assert run(flags + "validator").report["input"] == "1\n7\n"
    assert run(flags + "silent").report["input"] == TESTS["more/2.in"]  # it accepts anything


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("clock.c", source("clocked")),
        ("clock.py", "import time\nprint(1)\nprint(int(time.time()))"),
    ],
    ids=["c", "python"],
)
def test_a_generator_that_reads_the_clock_still_varies(run, tmp_path, name, text):
    write(tmp_path, {name: text, "count": "#!/bin/sh\nexec wc -c\n"})
    (tmp_path / "count").chmod(0o755)
    flags = f"--reference count --generator {name} -- wc -c"  # each script means fewer cases
    assert run(flags).report["cases_tried"] >= 95


@pytest.mark.parametrize(
    ("flags", "verdict"),
    [
        ("spacing", "AC"),
        ("spacing --exact", "WA"),
        ("real", "WA"),
        ("real --tolerance 1e-2", "AC"),
        ("real --tolerance 1e-6", "WA"),
        ("negating", "WA"),
        ("negating --checker checker", "AC"),
        ("wrong --checker checker", "WA"),
        ("crashing --checker checker", "RE"),
    ],
)
def test_ways_of_comparing(run, flags, verdict):
    assert run(f"--problem tests {flags}").report["verdict"] == verdict


@pytest.mark.parametrize(
    ("words", "phrases"),
    [
        ("wrong --reference crashing --shape shape.txt", ["the reference", "killed", "    4\n"]),
        ("right --reference wrong --problem tests", ["disagrees", "9 7 4 4 1"]),
        ("right --reference silent --shape shape.txt", ["prints nothing"]),
        ("right --reference right --generator silent", ["the generator", "prints nothing"]),
        ("right --reference right --generator validator", ["seed 1", "exits with code 3"]),
        ("beastly --problem tests --checker checker", ["the checker", "code 3", "    1 2\n"]),
        ("right --problem tests --validator crashing", ["refuses tests/more/2.in"]),
        ("wrong --problem tests --checker silent", ["accepts even nonsense"]),
        ("right --reference right", ["gen --sample"]),
        ("right --shape shape.txt", ["--reference"]),
        ("right", ["--problem", "gen --sample"]),
        ("bone right --problem tests", ["built in"]),
    ],
)
def test_what_is_not_the_students_fault_gives_no_verdict(run, words, phrases):
    assert_no_verdict(run(words), *phrases)


def test_a_checker_that_dies_of_an_exception_accuses_nobody(run, tmp_path):
    write(tmp_path, {"check.py": "import sys\nint(open(sys.argv[2]).read())\n"})
    assert_no_verdict(run("real --problem tests --checker check.py"), "ValueError")


def test_a_test_with_no_answer_is_named(run, tmp_path):
    write(tmp_path / "tests", {"lost.in": "1\n1\n", "lone.out": "1\n"})
    assert_no_verdict(
        run("right --problem tests"), "lost.in has no answer", "lone.out has no input"
    )
    answered = run("right --problem tests --reference right")
    assert answered.report["cases_tried"] == 3
    assert "lost.in" in answered.stderr


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.rstrip().encode(),
        lambda text: text.encode("utf-16"),
    ],
)
def test_tests_as_people_save_them_are_ordinary(run, tmp_path, save):
    write(tmp_path / "tests", {name: save(text) for name, text in TESTS.items()})
    assert run("right --problem tests --validator validator").report["verdict"] == "AC"
    assert run("wrong --problem tests").report["input"] == TESTS["more/2.in"]


def test_an_answer_may_count_on_a_missing_last_newline(run, tmp_path):
    write(tmp_path, {"bytes/1.in": "abc", "bytes/1.out": "3"})
    assert run("--problem bytes -- wc -c").report["verdict"] == "AC"


def test_a_long_output_is_shown_where_it_differs(run, tmp_path):
    lines = [f"{number}\n" for number in range(400000)]
    write(tmp_path, {"long/1.in": "".join(lines), "long/1.out": "".join(lines[:-1]) + "x\n"})
    text = run("--problem long -- cat").report["text"]
    assert "line 400000, column 1: you print `399999`, and the answer has `x`" in text
    assert len(text) < 2000


def icpc(settings, **files):
    tests = {"data/sample/1.in": "2\n1 2\n", "data/sample/1.ans": "3\n"}
    tests |= {"data/secret/g/2.in": TESTS["more/2.in"], "data/secret/g/2.ans": "25\n"}
    return {"problem.yaml": settings, "data/invalid_input/3.in": "?\n", **tests, **files}


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def test_an_icpc_package_brings_its_jury_and_limits(run, tmp_path):
    files = icpc("validation: custom # ours\r\nlimits:\r\n  time_limit: 7.5\r\n")
    files["input_validators/v.c"] = source("validator42")
    files["output_validators/v/v.c"] = source("checker42")
    files["submissions/accepted/a.c"] = source("right")
    zipped(tmp_path / "sum.zip", {f"sum/{name}": text for name, text in files.items()})
    assert "of the 7.5 s allowed" in run("negating --problem sum.zip").report["text"]
    report = run("wrong --problem sum.zip").report
    assert (report["input"], report["file"]) == ("1\n7\n", "sum.zip/sum/data/secret/g/2.in")
    assert "The checker says: off by -7 try 7\n" in report["text"]
    assert "says: off by -7 try 7\n" in run("wrong --problem sum.zip --no-sandbox").report["text"]


@pytest.mark.parametrize(
    ("files", "verdict"),
    [
        (icpc("name: Sum\n"), "WA"),
        (icpc("validator_flags: float_tolerance 1e-2\n"), "AC"),
        (icpc("# validator_flags: float_tolerance 1e-2\n"), "WA"),
        (
            icpc(
                "",
                **dict.fromkeys(
                    ["data/sample/1.yaml", "data/secret/g/2.yaml"],
                    "output_validator_args: [float_tolerance, 0.1]",
                ),
            ),
            "AC",
        ),
        (
            icpc(
                "problem_format_version: 2023-07-draft",
                **{"output_validators/v.c": source("checker42")},
            ),
            "AC",
        ),
        (icpc("validator_flags: float_relative_tolerance 1e-4\n"), "WA"),
        (
            icpc(
                "", **{"data/test_group.yaml": "output_validator_args:\n- float_tolerance\n- '0.1'"}
            ),
            "AC",
        ),
    ],
)
def test_a_package_says_how_to_compare_reals(run, tmp_path, files, verdict):
    write(tmp_path / "package", files)
    assert run("real --problem package").report["verdict"] == verdict


def test_hydro_and_luogu_state_their_limits_and_checkers(run, tmp_path):
    config = "time: 1500ms\nchecker_type: testlib\nchecker: c.c\nsubtasks:\n  - type: min\n"
    write(tmp_path / "hydro/testdata", {**TESTS, "config.yaml": config, "c.c": source("checker")})
    assert "of the 1.5 s allowed" in run("negating --problem hydro").report["text"]
    zipped(tmp_path / "luogu.zip", {**TESTS, "config.yml": "1.in: {timeLimit: 2500, score: 5}\n"})
    assert "of the 2.5 s allowed" in run("right --problem luogu.zip").report["text"]


@pytest.mark.parametrize(("rules", "tests"), [("sum/", "sum/"), ("", "testdata/")])
def test_rules_are_found_below_and_above_the_usual_place(run, tmp_path, rules, tests):
    files = {tests + name: text for name, text in TESTS.items()}
    write(tmp_path / "p", {**files, "README": "", rules + "config.yaml": "time: 1500ms\n"})
    assert "of the 1.5 s allowed" in run("right --problem p").report["text"]


def test_a_linked_folder_of_tests_is_not_left_out_in_silence(run, tmp_path):
    (tmp_path / "tests" / "linked").symlink_to(write(tmp_path / "others", TESTS))
    assert_no_verdict(run("right --problem tests"), "tests/linked is a link")


@pytest.mark.parametrize(
    ("files", "has_points"),
    [
        (icpc("type: scoring\n"), True),
        ({**TESTS, "config.yaml": "subtasks:\n- score: 30\n"}, True),
        ({**TESTS, "config.yaml": "time: 1s\n"}, False),
    ],
)
def test_grade_says_that_it_used_no_points(thinice, tmp_path, files, has_points):
    zipped(tmp_path / "p.zip", files)
    write(tmp_path, {"class/a/a.txt": ""})
    result = thinice("grade", "class", "--problem", "p.zip", "-o", "marks", cwd=tmp_path)
    for told in (result.stderr, (tmp_path / "marks/index.html").read_text()):
        assert ("subtasks were not used" in told) == has_points


@pytest.mark.parametrize(
    ("files", "phrase"),
    [
        (icpc("validation: custom interactive\n"), "interactive"),
        (icpc("type: [scoring, interactive]\n"), "interactive"),
        (icpc("validation: custom\n", **{"output_validators/v.rs": ""}), "output validator"),
        (icpc("validator_flags: any_order\n"), "any_order"),
        ({**TESTS, "config.yaml": "type: interactive\n"}, "interactive"),
        ({**TESTS, "config.yaml": "checker_type: lemon\n"}, "protocol"),
        ({"a/problem.yaml": "", "b/problem.yaml": ""}, "not one problem"),
        ({**TESTS, "../out.in": ""}, "outside the archive"),
        ({**TESTS, "config.yaml": "time: 1s\rtype: remote_judge\r"}, "remote_judge"),
        ({"1.in": "1\n1\n", "1.out": ""}, "every stored answer is empty"),
        ({**TESTS, "more/checker.cpp": ""}, "not one problem"),
        ({**TESTS, "config.yaml": "user_extra_files:\n- grader.cpp\n"}, "files of its own"),
        (icpc("", **{"include/cpp/main.cpp": ""}), "files of its own"),
        ({"readme.txt": ""}, "holds no test"),
    ],
)
def test_what_is_not_supported_is_refused(run, tmp_path, files, phrase):
    zipped(tmp_path / "p.zip", files)
    assert_no_verdict(run("right --problem p.zip"), phrase)


@pytest.mark.skipif(not shutil.which("bwrap"), reason="there is no sandbox")
def test_the_program_cannot_read_the_reference_or_the_answers(run, tmp_path):
    spy = f"""#include <stdio.h>
#define SEES(name) !!fopen("{tmp_path}/" name, "r")
int main() {{ printf("%d", SEES("tests/1.out") + SEES("a.c")); }}"""
    write(tmp_path, {"a.c": source("right"), "spy.c": spy, "thief.c": '#include "a.c"\n'})
    assert run("spy.c --problem tests --reference a.c").report["actual"] == "0"
    assert run("spy.c --problem tests --reference a.c --no-sandbox").report["actual"] == "2"
    assert run("thief.c --problem tests --reference a.c").report["verdict"] == "CE"


def test_grade_draws_secret_cases_where_there_are_no_tests(thinice, built, tmp_path):
    write(tmp_path, {"class/wrong.c": source("wrong"), "shape.txt": "n=1..5\nints(n, 6..7)\n"})
    flags = ["--reference", built / "right", "--shape", "shape.txt", "--no-sandbox"]
    result = thinice("grade", "class", "-o", "marks", *flags, cwd=tmp_path)
    assert (result.returncode, "--seed" in result.stderr) == (0, True), result.stderr
    (row,) = csv.DictReader((tmp_path / "marks/marks.csv").read_text("utf-8-sig").splitlines())
    assert (row["verdict"], int(row["score"]) <= 25) == ("WA", True)


def test_a_student_whose_program_is_the_reference_keeps_their_mark(thinice, tmp_path):
    write(tmp_path, {"class/ann/a.c": source("right"), "class/bo/a.txt": "", "1.in": "1\n1\n"})
    flags = ["--reference", "class/ann/a.c", "--input", "1.in"]
    assert thinice("grade", "class", "-o", "marks", *flags, cwd=tmp_path).returncode == 0
    assert column(tmp_path / "marks", "score") == {"ann": "100", "bo": "0"}


def test_python_2_gets_no_zero_though_every_test_is_secret(thinice, tmp_path):
    old = "raw_input()\nprint(sum(map(int, raw_input().split())))\n"
    write(tmp_path / "class", {"a.py": old, "b.py": old.replace("print(", "print 0 + (")})
    write(tmp_path / "tests", TESTS)
    result = thinice("grade", "class", "--problem", "tests", "-o", "marks", cwd=tmp_path)
    assert "every test is secret" in result.stderr
    assert set(column(tmp_path / "marks", "verdict", "score").values()) in ({"UNKNOWN"}, {"AC 100"})


def test_grade_gives_no_score_where_the_checker_fails(thinice, built, tmp_path):
    write(tmp_path / "tests", TESTS)
    write(tmp_path / "class", {f"{kind}.c": source(kind) for kind in ("right", "beastly")})
    flags = ["--problem", "tests", "--checker", built / "checker", "--no-sandbox"]
    assert thinice("grade", "class", "-o", "marks", *flags, cwd=tmp_path).returncode == 2
    rows = csv.DictReader((tmp_path / "marks/marks.csv").read_text("utf-8-sig").splitlines())
    assert [(row["verdict"], row["score"]) for row in rows] == [("UNKNOWN", ""), ("AC", "100")]


def test_grade_marks_on_a_package_and_keeps_its_secret_tests(thinice, tmp_path):
    zipped(tmp_path / "sum.zip", icpc("name: Sum\n"))
    write(tmp_path / "class", {f"{kind}.c": source(kind) for kind in ("right", "wrong", "real")})
    write(tmp_path / "late", {"tardy.c": source("wrong")})
    for words in ("class --problem sum.zip -o first", "late --previous first -o marks"):
        result = thinice("grade", *words.split(), "--no-sandbox", cwd=tmp_path)
        assert result.returncode == 0, result.stderr
    rows = csv.DictReader((tmp_path / "marks/marks.csv").read_text("utf-8-sig").splitlines())
    scores = {row["student"]: row["score"] for row in rows}
    assert scores == {"right": "100", "wrong": "50", "real": "0", "tardy": "50"}
    assert "9 7 4" not in (tmp_path / "marks/feedback/wrong.txt").read_text()
    assert "    1 2\n" in (tmp_path / "marks/feedback/real.txt").read_text()
