"""thinice.exe and the DLL, under wine: all that needs no compiler there."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import time
from pathlib import Path

import pytest
from agreement import COMMANDS, NATIVE, ROOT, assert_agrees, run
from conftest import EXE, windows_path

DLL = EXE.with_name("libthinice.dll")
RIGHT = (ROOT / "tests/programs/bone_grid.c").read_text()
WRONG = RIGHT.replace("grid[r][c] = '.';", "")
HEADERS = "".join(f"#include <{name}.h>\n" for name in ("assert", "stdio", "stdlib", "windows"))


def described(path):
    return run(["x86_64-w64-mingw32-objdump", "-p", path]).stdout


@pytest.mark.parametrize("path", [EXE, DLL], ids=["exe", "dll"])
def test_it_needs_only_windows_own_dlls(path):
    needed = set(re.findall(r"DLL Name: (\S+)", described(path).replace("dll", "DLL")))
    assert {"KERNEL32.DLL"} <= needed <= {"KERNEL32.DLL", "ADVAPI32.DLL", "msvcrt.DLL"}


def test_the_dll_exports_what_the_native_library_does():
    table = described(DLL).split("[Ordinal/Name Pointer] Table")[1].split("\n\n")[0]
    native = run(["nm", "-D", "--defined-only", NATIVE[0].with_name("libthinice.so")]).stdout
    assert set(re.findall(r"\] (\S+)", table)) == set(re.findall(r" (thinice_\w+)", native))


def test_the_example_runs_with_the_dll(drive_c, cross_compile):
    program = cross_compile(
        "embed", (ROOT / "examples/embed.c").read_text(), f"-I{ROOT}/include", DLL
    )
    result = run(["wine", program], env={"WINEPATH": windows_path(DLL.parent)})
    assert "solved in 2 moves" in result.stdout


@pytest.mark.parametrize("command", COMMANDS)
def test_it_agrees_with_the_native_program(drive_c, command, tmp_path):
    assert_agrees(["wine", EXE], command, tmp_path)


def test_threads_and_both_code_paths_agree_on_a_pipe(windows):
    """The hard board gets a second thread, however busy the machine is."""
    many = run(NATIVE, "gen", "curling", "--count", 20000, "--seed", 1).stdout.encode()
    cases = (ROOT / "tests/hard_curling.in").read_bytes() + many
    for limit in ("10", "none"):
        solve = ["solve", "--max-throws", limit, "--jobs", 2, "--stats"]
        answers = run(NATIVE, *solve, stdin=cases).stdout
        for portable in "01":
            result = windows(*solve, stdin=cases, env={"THINICE_NO_SIMD": portable})
            assert result.stdout == answers
            assert re.search(r", \d+\.\d+ s, ", result.stderr), result.stderr
            assert limit == "10" or "2 threads" in result.stderr


def test_paths_may_be_chinese_long_and_have_blanks_and_wildcards(windows, tmp_path):
    folder = tmp_path.joinpath("我的 作业", "长" * 80, "d" * 200)
    folder.mkdir(parents=True)
    (folder / "迷宫 一.in").write_text("1 2 1\nSD\n")
    (tmp_path / "迷宫 二.in").write_text("1 2 2\nSD\n")
    assert (
        windows("solve", windows_path(folder / "迷宫 一.in"), "*.in", cwd=tmp_path).stdout
        == "YES\nNO\n"
    )
    draw = ["show", "迷宫 二.in", "--svg", windows_path(folder / "图.svg")]
    assert windows(*draw, cwd=tmp_path).returncode == 0
    assert "图.svg already exists" in windows(*draw, cwd=tmp_path).stderr
    assert sorted(path.name for path in folder.iterdir()) == ["图.svg", "迷宫 一.in"]
    assert windows("show", "迷宫 二.in", "--svg", "NUL", cwd=tmp_path).returncode == 0


def test_the_language_comes_from_windows_settings(drive_c, cross_compile):
    """Wine takes its setting from LC_ALL, which a launcher then hides from us."""
    launcher = cross_compile(
        "launcher",
        HEADERS
        + 'int main() { _putenv("LC_ALL="); _putenv("LANG="); return system(getenv("LINE")); }',
    )
    line = f"{windows_path(EXE)} solve none.in"
    assert "无法打开" in run(["wine", launcher], env={"LINE": line, "LC_ALL": "zh_CN.UTF-8"}).stderr


def test_an_exe_is_judged(windows, cross_compile):
    assert windows("test", "bone", "--", cross_compile("对 的", RIGHT)).returncode == 0
    result = windows("test", "bone", "--json", "--", cross_compile("错 的", WRONG))
    assert (result.returncode, json.loads(result.stdout)["verdict"]) == (1, "WA")


@pytest.mark.parametrize(
    ("body", "verdict", "words"),
    [
        ("*(volatile int *)0 = 1;", "RE", "0xC0000005 (access violation)"),
        ("volatile int zero = 0; return 7 / zero;", "RE", "division by zero"),
        ("volatile char room[999]; return main() + room[0];", "RE", "stack overflow"),
        ("assert(0);", "RE", "Aborted"),
        ("return -1;", "RE", "exits with code -1"),
        ("for (;;) {}", "TLE", ""),
        ("Sleep(INFINITE);", "TLE", ""),
        (
            "for (int i = 0; i < 300; i++) memset(malloc(1 << 20), 1, 1 << 20); for (;;) {}",
            "MLE",
            "",
        ),
    ],
)
def test_each_way_to_fail_is_told_apart(windows, cross_compile, tmp_path, body, verdict, words):
    program = cross_compile(tmp_path.name, f"{HEADERS}int main() {{ {body} }}")
    limit = ["--time-limit", 0.1 if verdict == "TLE" else 5]
    result = windows("test", "bone", *limit, *["--json"] * (not words), "--", program)
    assert result.returncode == 1
    assert words in result.stdout if words else json.loads(result.stdout)["verdict"] == verdict


def test_a_missing_dll_is_not_blamed_on_the_program(windows, cross_compile):
    program = cross_compile("needy", "int main() { return !thinice_version(); }", DLL)
    result = windows("test", "bone", "--", program)
    assert result.returncode not in (0, 1)
    assert "DLL" in result.stderr


def test_arguments_reach_a_command_unchanged(windows, cross_compile, tmp_path):
    program = cross_compile(
        "echo",
        HEADERS + 'int main(int count, char **words) { FILE *file = fopen(getenv("NOTE"), "wb");'
        'while (*++words) fprintf(file, "%s|", *words); }',
    )
    words = ["a b", "", 'say "so"', "end \\", '\\\\"']
    windows("test", "bone", "--", program, *words, env={"NOTE": windows_path(tmp_path / "note")})
    assert (tmp_path / "note").read_text() == "|".join(words) + "|"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def count_running(name):
    def is_named(path):
        try:
            return path.read_text().strip() == name
        except OSError:
            return False

    return sum(map(is_named, Path("/proc").glob("[0-9]*/comm")))


def test_a_killed_command_leaves_no_process_and_no_folder(drive_c, cross_compile):
    name = f"p{os.getpid()}"
    program = cross_compile(
        name,
        HEADERS + "int main(int count, char **words) { STARTUPINFO start = {sizeof start};"
        f'PROCESS_INFORMATION made; char line[] = "{name}.exe child"; if (count == 1)'
        " CreateProcess(words[0], line, 0, 0, 0, 0, 0, 0, &start, &made);"
        'CloseHandle(CreateFile("locked", GENERIC_WRITE, 0, 0, CREATE_NEW,'
        "FILE_ATTRIBUTE_READONLY, 0)); Sleep(INFINITE); }",
    )
    with subprocess.Popen(
        ["wine", EXE, "test", "bone", "--time-limit", "500", "--", program]
    ) as process:
        try:
            wait_until(lambda: count_running(f"{name}.exe") == 2)
            assert list(drive_c.glob("users/*/**/thinice-*"))
        finally:
            process.kill()
    wait_until(lambda: count_running(f"{name}.exe") == 0)
    wait_until(lambda: not list(drive_c.glob("users/*/**/thinice-*")))


def in_a_window(*words, until, keys):
    """Runs it on a console of its own. Gives the screen once `until` shows, and the exit code."""
    child, terminal = pty.fork()
    if child == 0:
        os.execvp("wine", ["wine", str(EXE), *words])
    shown = b""

    def text():
        plain = re.sub(r"\x1b\[\d*C", " ", shown.decode(errors="ignore"))
        return re.sub(r"\x1b\[[?\d;]*[a-ln-zA-Z]", "", plain)

    while until not in text():
        assert select.select([terminal], [], [], 120)[0], text()
        shown += os.read(terminal, 1 << 16)
    assert os.waitpid(child, os.WNOHANG) == (0, 0)
    ended = os.pidfd_open(child)
    for _ in range(100):  # a key is lost if the console is not yet reading
        os.write(terminal, keys)
        if select.select([ended], [], [], 0.5)[0]:
            break
    os.kill(child, signal.SIGKILL)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    os.close(ended)
    os.close(terminal)
    return text(), code


def test_a_double_click_says_how_to_use_it_and_waits(drive_c):
    screen, code = in_a_window(until="Press Enter", keys=b"\r")
    assert "Drag your source file" in screen
    assert code == 0


def test_a_dropped_exe_is_tested_and_the_window_stays(drive_c, cross_compile):
    dropped = windows_path(cross_compile("拖 我", WRONG))
    screen, code = in_a_window(dropped, "--lang", "zh", until="按回车键", keys=b"\r")
    assert "答案错误" in screen
    assert re.search(r"\x1b\[[\d;]*3\d[\d;]*m", screen)  # a colour
    assert code == 1
