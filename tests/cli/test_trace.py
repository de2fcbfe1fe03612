"""The steps, the path and the line that come from watching a failing run; and `show --program`."""

import json
import re
import xml.etree.ElementTree as ET

import pytest
from conftest import ROOT
from faults import FAULTS, FAULTY, edited

LADDER = ROOT / "examples" / "ladder"
DETOUR = "2 2 3\nSD\n..\n0 0 0\n"  # The only route goes down, right and up.


def traced(thinice, folder, name, text, cases, puzzle="bone", env=None):
    (folder / name).write_text(text)
    (folder / "cases.in").write_text(cases)
    flags = ("--input", folder / "cases.in", "--locate", "0", "--json")
    return json.loads(thinice("test", puzzle, folder / name, *flags, env=env).stdout)


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def told(report):
    return "\n".join(f"{step['line']}: {step['text']}" for step in report["steps"])


def blamed(report):
    return [(item["line"], item["evidence"]) for item in report["lines"]]


# Each marks the door when it gets there too early, and never clears the mark.
MARK_LEFT = {
    "a.c": """#include <stdio.h>
#include <string.h>
char g[9][9];
int vis[9][9], n, m, t, dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
int go(int x, int y, int s) {
    vis[x][y] = 1;
    if (g[x][y] == 'D')
        return s == t;
    for (int k = 0; k < 4; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == 'X') continue;
        if (vis[a][b]) continue;
        if (go(a, b, s + 1)) return 1;
    }
    vis[x][y] = 0;
    return 0;
}
int main(void) {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        int x = 0, y = 0;
        memset(vis, 0, sizeof vis);
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < m; j++) if (g[i][j] == 'S') x = i, y = j;
        }
        puts(go(x, y, 0) ? "YES" : "NO");
    }
}
""",
    "a.py": """def go(x, y, s):
    vis[x][y] = 1
    if g[x][y] == 'D':
        return s == t
    for a, b in ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)):
        if 0 <= a < n and 0 <= b < m and g[a][b] != 'X':
            if vis[a][b]: continue
            if go(a, b, s + 1): return True
    vis[x][y] = 0
    return False
while True:
    n, m, t = map(int, input().split())
    if n == 0: break
    g = [input() for _ in range(n)]
    vis = [[0] * m for _ in g]
    x, y = divmod("".join(g).index('S'), m)
    print("YES" if go(x, y, 0) else "NO")
""",
    "Main.java": """public class Main {
    static char[][] g;
    static int[][] vis;
    static int n, m, t;
    static int[] dx = {0, 1, 0, -1}, dy = {1, 0, -1, 0};
    static boolean go(int x, int y, int s) {
        vis[x][y] = 1;
        if (g[x][y] == 'D')
            return s == t;
        for (int k = 0; k < 4; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == 'X') continue;
            if (vis[a][b] > 0) continue;
            if (go(a, b, s + 1)) return true;
        }
        vis[x][y] = 0;
        return false;
    }
    public static void main(String[] words) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        while ((n = in.nextInt()) > 0) {
            m = in.nextInt();
            t = in.nextInt();
            g = new char[n][];
            vis = new int[n][m];
            int x = 0, y = 0;
            for (int i = 0; i < n; i++) {
                g[i] = in.next().toCharArray();
                for (int j = 0; j < m; j++) if (g[i][j] == 'S') { x = i; y = j; }
            }
            System.out.println(go(x, y, 0) ? "YES" : "NO");
        }
    }
}
""",
}
RIGHT = edited(MARK_LEFT["a.c"], [["return s == t;", "return vis[x][y] = 0, s == t;"]])


@pytest.mark.parametrize("name", [*MARK_LEFT, "a.cpp"])
def test_a_mark_left_by_another_branch_is_told_in_every_language(thinice, tmp_path, name):
    text = MARK_LEFT.get(name, MARK_LEFT["a.c"])
    report = traced(thinice, tmp_path, name, text, DETOUR)
    mark, refusal = (
        line_of(text, "vis[x][y] = 1"),
        line_of(text, "if (vis" if ";" in text else "if vis"),
    )
    assert report["input"] == DETOUR
    assert report["path"] == [[1, 1], [2, 1], [2, 2]]
    assert f"{mark}: `vis[0][1]` became 1. That was on the way right, and nothing" in told(report)
    assert re.search(rf"{refusal}: .* was true, with vis\[0\]\[1\] = 1\. .*not go up", told(report))
    assert blamed(report) == [(line_of(text, "return s == t"), "trace"), (mark, "trace")]
    assert len(report["steps"]) <= 12
    assert "It printed NO" in report["steps"][-1]["text"]
    assert re.search("How far your search got: +A right route:", report["text"])


def test_the_steps_are_in_chinese_too(thinice, tmp_path):
    report = traced(thinice, tmp_path, "a.c", MARK_LEFT["a.c"], DETOUR, env={"LANGUAGE": "zh_CN"})
    assert "`vis[0][1]` 变为 1" in told(report)
    assert not re.search(r"\b(was|the|with|row)\b", told(report))


def test_a_queue_is_followed_through_its_elements(thinice, tmp_path):
    text = FAULTS["bone/breadth-first.cpp"].text()
    report = traced(thinice, tmp_path, "a.cpp", text, DETOUR)
    assert "`q.push(v)`. That was the next move of the right route." in told(report)
    assert blamed(report)[0] == (line_of(text, "return u.t == T"), "trace")
    text = edited(text, [["return u.t == T;", "{ if (u.t == T) return true; continue; }"]])
    report = traced(thinice, tmp_path, "a.cpp", text, DETOUR)
    assert report["path"] == [[1, 1], [2, 1], [2, 2]]
    assert blamed(report)[0] == (line_of(text, "vis[v.x][v.y] = true"), "trace")


def test_only_the_route_behind_the_answer_is_blamed(thinice, tmp_path):
    """It calls itself off the board and into walls, to no effect. The fault is at the door."""
    bounds = "if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == 'X') continue;"
    late = "if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == 'X' || vis[x][y]) return 0;"
    edits = [
        [bounds, ""],
        ["if (vis[a][b]) continue;", ""],
        ["vis[x][y] = 1;", f"{late}\nvis[x][y] = 1;"],
        ["s == t", "s <= t"],
    ]
    text = edited(RIGHT, edits)
    report = traced(thinice, tmp_path, "a.c", text, "2 2 2\nXD\nXS\n0 0 0\n")
    assert len(report["path"]) == 2
    assert blamed(report)[0] == (line_of(text, "s <= t"), "trace")
    assert "It accepted a route of 1 step here" in told(report)
    assert "leaves the board" not in told(report)


DOOR = [
    ["int go(", "int dr, dc;\nint go("],
    ["g[x][y] == 'D'", "x == dr && y == dc"],
    [
        "        }\n        puts",
        "for (int j = 0; j < m; j++) if (g[i][j] == 'D') dr = i, dc = j;\n}\nputs",
    ],
]


@pytest.mark.parametrize(
    ("right", "wrong", "cases"),
    [
        ("dr = i, dc = j", "dr = j, dc = i", "2 2 1\nSD\nXX\n0 0 0\n"),
        ("y == dc", "y == dr", "2 2 1\nSD\nXX\n0 0 0\n"),
        ("s + 1)) return 1;", "s + 1)) return 1;\nvis[x][y] = 0 * s;", "2 3 4\n.S.\nXXD\n0 0 0\n"),
    ],
    ids=["goal-stored", "goal-used", "mark-cleared"],
)
def test_a_test_that_was_misled_by_wrong_data_is_not_blamed(thinice, tmp_path, right, wrong, cases):
    text = edited(edited(RIGHT, DOOR), [[right, wrong]])
    report = traced(thinice, tmp_path, "a.c", text, cases)
    assert blamed(report) == [(line_of(text, wrong.split("\n")[-1]), "trace")]


def test_a_slide_that_goes_on_after_its_throw_is_blamed_at_that_throw(thinice, tmp_path):
    fault = FAULTS["curling/no-break.c"]
    report = traced(thinice, tmp_path, "a.c", fault.text(), "4 1\n2 0 1 3\n0 0\n", "curling")
    assert [item["line"] in fault.lines for item in report["lines"]] == [True]


def test_a_value_from_an_earlier_case_is_blamed_where_it_begins(thinice, tmp_path):
    fault = FAULTS["bone/flag-not-reset.cpp"]
    report = traced(
        thinice, tmp_path, "a.cpp", fault.text(), "2 2 1\nSD\n..\n2 2 1\nS.\n.D\n0 0 0\n"
    )
    assert "That was in an earlier case" in told(report)
    assert report["lines"][0]["line"] in fault.lines


def test_an_overflow_that_the_answer_rests_on_is_blamed(thinice, tmp_path):
    edits = [
        ["memset", "int big = t * 1500000000;\nbig = big + big;\nmemset"],
        ["puts(", "puts(big > 0 && "],
    ]
    text = edited(RIGHT, edits)
    report = traced(thinice, tmp_path, "a.c", text, "2 2 1\nSD\n..\n0 0 0\n")
    assert "The exact result, 3000000000, does not fit in 32 bits." in told(report)
    assert blamed(report)[0] == (line_of(text, "big + big"), "trace")


def test_any_problem_gets_steps_and_an_overflow_that_kept_a_test_false(thinice, tmp_path):
    text = """#include <stdio.h>
int main(void) {
    int count, gain, sum = 0, best = 0;
    scanf("%d", &count);
    while (count--) {
        scanf("%d", &gain);
        sum += gain;
        if (sum > best) best = sum;
    }
    printf("%d\\n", best);
}
"""
    (tmp_path / "a.c").write_text(text)
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "1.in").write_text("2\n2000000000 1000000000\n")
    (tmp_path / "tests" / "1.out").write_text("3000000000\n")
    flags = ("--problem", tmp_path / "tests", "--locate", "0", "--json")
    report = json.loads(thinice("test", tmp_path / "a.c", *flags).stdout)
    assert blamed(report) == [(line_of(text, "sum += gain"), "trace")]
    assert "It printed 2000000000, with best = 2000000000." in told(report)
    assert "path" not in report


@pytest.mark.parametrize(("other", "lines"), [("Less", [(3, "trace")]), ("More", [])])
def test_a_message_that_the_source_lacks_is_blamed_on_the_print(thinice, tmp_path, other, lines):
    (tmp_path / "a.py").write_text(
        f'n = int(input())\nif n == 0:\n    print("Same")\nelse:\n    print("{other}")\n'
    )
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "1.in").write_text("0\n")
    (tmp_path / "tests" / "1.out").write_text("More\n")
    flags = ("--problem", tmp_path / "tests", "--locate", "0", "--json")
    assert blamed(json.loads(thinice("test", tmp_path / "a.py", *flags).stdout)) == lines


@pytest.mark.parametrize(
    "change",
    [
        'if (strcmp(MENTION, "t") != 0) puts("watched");',
        r'if (strcmp(MENTION, "t") != 0) printf("\1W 999999 5 1 1i1\2");',
        r'if (strcmp(MENTION, "t") != 0) printf("\1E 1 -7\2\1\2\1P");',
    ],
    ids=["other-output", "no-such-site", "broken-records"],
)
def test_nothing_is_claimed_from_a_run_that_differs_when_watched(thinice, tmp_path, change):
    # Only the instrumented build defines TI_STOPS.
    spy = '#ifdef TI_STOPS\n#define MENTION "watched"\n#else\n#define MENTION "t"\n#endif\nchar g['
    text = edited(MARK_LEFT["a.c"], [["char g[", spy], ["memset", change + "\nmemset"]])
    report = traced(thinice, tmp_path, "a.c", text, DETOUR)
    assert (report["verdict"], report["steps"], report["lines"]) == ("WA", [], [])
    assert "path" not in report


def test_a_line_that_cannot_be_instrumented_costs_only_its_own_steps(thinice, tmp_path):
    edits = [
        ["char g[", "struct { int low : 3; } bits;\nchar g["],
        ["memset", "bits.low = 1;\nmemset"],
    ]
    report = traced(thinice, tmp_path, "a.c", edited(MARK_LEFT["a.c"], edits), DETOUR)
    assert "nothing undid it" in told(report)


# ---- show --program ----


def ladder_rows(page):
    text = (ROOT / "docs" / page).read_text()
    rows = re.findall(r"^\| `examples/ladder/(\w+\.c)` \|[^|]*\|(.*)\|$", text, re.MULTILINE)
    return {name: [int(cell.replace(",", "")) for cell in cells.split("|")] for name, cells in rows}


def test_both_students_pages_give_the_same_figures_for_the_whole_ladder():
    assert ladder_rows("students.md") == ladder_rows("students.zh-CN.md")
    assert sorted(ladder_rows("students.md")) == sorted(path.name for path in LADDER.glob("*.c"))


@pytest.mark.parametrize(("name", "calls"), ladder_rows("students.md").items())
def test_the_ladder_makes_the_calls_that_the_students_page_says(thinice, name, calls):
    cases = LADDER / f"{name.partition('_')[0]}.in"
    result = thinice("show", cases, "--program", LADDER / name, "--json")
    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert [case["calls"] for case in found] == calls
    assert [sum(map(sum, case["visits"])) for case in found] == calls
    assert [case["answer"] for case in found] == thinice("solve", cases).stdout.split()


@pytest.mark.parametrize("name", ["a.c", "a.py"])
def test_visits_are_counted_by_row_and_column(thinice, tmp_path, name):
    (tmp_path / name).write_text(MARK_LEFT[name])
    result = thinice("show", "--program", tmp_path / name, "--json", stdin="2 3 5\n.SX\nD.X\n")
    assert json.loads(result.stdout)["visits"] == [[1, 1, 0], [1, 1, 0]]


def test_the_rounds_of_a_queue_count_as_calls(thinice):
    source = FAULTY / "bone" / "breadth-first.cpp"
    case = json.loads(
        thinice("show", "--program", source, "--json", stdin="2 3 2\nS.D\nXXX\n").stdout
    )
    assert (case["answer"], case["calls"], case["visits"]) == ("YES", 3, [[1, 1, 1], [0, 0, 0]])


def test_what_a_program_prints_stays_text_in_the_picture(thinice, tmp_path):
    (tmp_path / "a.c").write_text(RIGHT.replace('"YES"', '"<b>&"'))
    result = thinice("show", "--program", tmp_path / "a.c", "--svg", "-", stdin=DETOUR)
    assert "prints <b>&." in ET.fromstring(result.stdout).find("{*}title").text


def test_a_program_with_no_search_is_unknown_and_bad_ones_are_refused(thinice, tmp_path):
    (tmp_path / "a.py").write_text("print('NO')\n")
    result = thinice("show", "--program", tmp_path / "a.py", "--json", stdin=DETOUR)
    assert (result.returncode, json.loads(result.stdout)["calls"]) == (3, None)
    (tmp_path / "b.py").write_text("def (\n")
    for flags in (["--program", tmp_path / "b.py"], ["--program", "a.txt"], ["--json"]):
        assert thinice("show", *flags, stdin=DETOUR).returncode == 2
