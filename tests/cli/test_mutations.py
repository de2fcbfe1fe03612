"""Small programs are mended on a few tests. Their printed text is worked out from the answers."""

import json
import shutil

import pytest

C = '#include <stdio.h>\nint main(void) {\nint n, i;\nscanf("%d", &n);\n@\nreturn 0;\n}\n'
CPP = "#include <iostream>\nusing namespace std;\nint main() {\nint n;\ncin >> n;\n@\n}\n"
JAVA = (
    "public class Main {\npublic static void main(String[] words) {\n"
    "int n = new java.util.Scanner(System.in).nextInt();\n@\n}\n}\n"
)
FRAMES = {"c": C, "cpp": CPP, "java": JAVA, "py": "@\n"}
NUMBERS = (1, 2, 3, 4, 12)


def row(n):
    return " ".join(str(i) for i in range(n)) + "\n"


def third(n):
    return f"Third: {n / 3:.2f}\n"


def parity(n):
    return "ODD\n" if n % 2 else "EVEN\n"


def mend(thinice, folder, ending, code, answer, *flags):
    """Returns the mended source, or None."""
    if ending == "java" and not shutil.which("javac"):
        pytest.skip("there is no Java")
    (folder / "tests").mkdir()
    for n in NUMBERS:
        (folder / f"tests/{n}.in").write_text(f"{n}\n")
        (folder / f"tests/{n}.out").write_text(answer(n))
    source, fixed = folder / f"Main.{ending}", folder / f"fixed.{ending}"
    source.write_text(FRAMES[ending].replace("@", code))
    result = thinice(
        "test", source, "--problem", folder / "tests", "--locate=300", "--fix", fixed, *flags
    )
    assert result.returncode == 1, result.stdout + result.stderr
    return fixed.read_text() if fixed.exists() else None


@pytest.mark.parametrize(
    ("ending", "written", "meant", "answer"),
    [
        (
            "c",
            'puts("n?");\nprintf("%d is %d:%d", n, n / 10, n % 10);',
            'printf("%02d:%02d\\n", n / 10, n % 10);',
            lambda n: f"{n // 10:02}:{n % 10:02}\n",
        ),
        (
            "c",
            'for (i = 0; i < n; i++) printf("%d ", i);',
            'for (i = 0; i < n; i++) printf("%d%s", i, i < n - 1 ? " " : "");\nprintf("\\n");',
            row,
        ),
        (
            "c",
            'if (n > 99) printf("Big %d", 99);\nelse printf("Small %d", n);',
            'if (n > 99) printf("%d\\n", 99);\nelse printf("%d\\n", n);',
            lambda n: f"{n}\n",
        ),
        ("c", 'puts(n % 2 ? "Odd" : "Even");', 'puts(n % 2 ? "ODD" : "EVEN");', parity),
        (
            "cpp",
            "cout << n / 3.0 << endl;",
            'cout << "Third: " << fixed << setprecision(2) << n / 3.0 << endl;',
            third,
        ),
        (
            "java",
            'System.out.println("third = " + n / 3.0);',
            'System.out.printf("Third: %.2f\\n", n / 3.0);',
            third,
        ),
        (
            "py",
            'n = int(input("n? "))\nprint("third", n / 3)',
            'n = int(input())\nprint(f"Third: {n / 3:.2f}")',
            third,
        ),
        (
            "py",
            "n = int(input())\nfor i in range(n):\n    print(i)",
            "n = int(input())\nfor i in range(n):\n"
            '    print(i, end=" " if i < n - 1 else "")\nprint()',
            row,
        ),
    ],
)
def test_the_printed_text_is_mended(thinice, tmp_path, ending, written, meant, answer):
    fixed = mend(thinice, tmp_path, ending, written, answer, "--exact")
    assert fixed.replace("#include <iomanip>\n", "") == FRAMES[ending].replace("@", meant)


def test_blanks_that_the_judge_passes_over_are_left_alone(thinice, tmp_path):
    loop = 'for (i = 0; i < n; i++) printf("%d ", i);'
    assert mend(thinice, tmp_path, "c", f'puts("Row:");\n{loop}', row) == C.replace("@", loop)


def test_an_answer_is_never_written_into_the_text(thinice, tmp_path):
    code = 'if (n == 12) puts("many");\nelse printf("%d\\n", n);'
    assert mend(thinice, tmp_path, "c", code, lambda n: f"{n if n < 12 else 7351}\n") is None


def test_a_program_that_fills_a_table_first_gets_the_steps_for_it(thinice, tmp_path):
    table = "static int sums[90000];\nfor (i = 1; i < 90000; i++) sums[i] = sums[i - 1] + i % 7;\n"
    code = table + 'printf("%d\\n", sums[n] - sums[n / 2]);'
    fixed = mend(
        thinice,
        tmp_path,
        "c",
        code,
        lambda n: f"{sum(i % 7 for i in range(n + 1)) + sum(i % 7 for i in range(n // 2 + 1))}\n",
    )
    assert fixed == C.replace("@", code.replace("] - sums", "] + sums"))


def test_a_java_lambda_with_a_result_is_mutated(thinice, tmp_path):
    code = (
        "java.util.function.IntUnaryOperator next = (a) -> {\nreturn n - a;\n};\n"
        "System.out.println(next.applyAsInt(n * n));"
    )
    fixed = mend(thinice, tmp_path, "java", code, lambda n: f"{n + n * n}\n")
    assert fixed == JAVA.replace("@", code.replace("n - a", "n + a"))


@pytest.mark.parametrize(
    ("meant", "lines"), [("n * (n + m)", [5]), ("n < 20 ? n * (n + m) : n * n * n * 5 + m", [])]
)
def test_a_blind_change_counts_only_if_it_is_well_founded(thinice, tmp_path, meant, lines):
    """The reference hides its formula, so that nothing can be borrowed from it."""
    frame = C.replace("n, i;", "n, m;").replace('"%d", &n', '"%d%d", &n, &m')
    hidden = f'int (*show)(const char *, ...) = printf;\nshow("%d\\n", {meant});'
    (tmp_path / "mine.c").write_text(frame.replace("@", 'printf("%d\\n", n + m);'))
    (tmp_path / "right.c").write_text(frame.replace("@", hidden))
    (tmp_path / "shape").write_text("2..60 1..60\n")
    flags = ("--reference", tmp_path / "right.c", "--shape", tmp_path / "shape", "--locate=300")
    report = json.loads(thinice("test", tmp_path / "mine.c", *flags, "--json").stdout)
    assert report["fixed"] == bool(lines)
    assert [line["line"] for line in report["lines"]] == lines
