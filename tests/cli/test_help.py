"""Help, the man page and completion."""

import re
import subprocess

import pytest
from conftest import ROOT


@pytest.fixture(scope="module")
def helps(thinice):
    listed = thinice("--help").stdout.split("\nFor ", 1)[1].split("Exit codes:")[0]
    names = re.findall(r"^  (\w+)", listed, re.MULTILINE)
    assert {"solve", "show", "test", "gen"} <= set(names)
    return {name: thinice(name, "--help") for name in names}


def flags_of(result):
    return re.findall(r"^  (?:-\w, )?(--[\w-]+)", result.stdout, re.MULTILINE)


def test_every_command_has_help_with_an_example(helps):
    for name, result in helps.items():
        assert (result.returncode, result.stderr) == (0, "")
        assert f"thinice {name}" in result.stdout.split("Examples:")[1]


def test_the_manual_names_every_command_and_flag(helps):
    manual = (ROOT / "docs" / "commands.md").read_text()
    for name, result in helps.items():
        assert f"## {name}" in manual
        assert [flag for flag in flags_of(result) if flag not in manual] == []


def test_an_unknown_command_is_bad_usage_and_a_file_is_solved(thinice):
    assert thinice("slove").returncode == 2
    path = ROOT / "examples" / "bone.in"
    assert thinice(path, "--route").stdout == thinice("solve", path, "--route").stdout != ""


def test_a_source_saved_as_text_is_not_taken_for_boards(thinice, tmp_path):
    (tmp_path / "a.cpp.txt").write_text((ROOT / "examples" / "wrong_bone.cpp").read_text())
    result = thinice(tmp_path / "a.cpp.txt")
    assert result.returncode == 2
    assert "looks like a program" in result.stderr


@pytest.mark.parametrize(
    ("puzzle", "names"),
    [("bone", ["1010", "HDU1010", "zoj2110", "2110"]), ("curling", ["3009", "poj3009", "aoj1144"])],
)
def test_a_judges_number_names_its_puzzle(thinice, puzzle, names):
    cases = thinice("gen", puzzle, "--seed", 1, "--count", 3).stdout
    for name in names:
        assert thinice("gen", name, "--seed", 1, "--count", 3).stdout == cases != ""
        assert thinice("validate", "--puzzle", name, stdin=cases).returncode == 0
    assert thinice("gen", "1011").returncode == 2


def test_the_man_page_renders_without_warnings(thinice, helps):
    page = subprocess.run(
        ["groff", "-man", "-Tascii", "-ww", "-P-cbu"],
        input=thinice("--help=man").stdout,
        capture_output=True,
        text=True,
        check=True,
    )
    assert page.stderr == ""
    assert all(flag in page.stdout for result in helps.values() for flag in flags_of(result))


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("thinice va", "validate"),
        ("thinice solve --r", "--route"),
        ("thinice solve --puzzle c", "curling"),
        ("thinice gen b", "bone"),
    ],
)
def test_bash_completes_commands_flags_and_values(thinice, words, offered):
    *_, previous, current = words.split()
    script = thinice("--help=bash").stdout + (
        f"COMP_WORDS=({words}); COMP_CWORD={len(words.split()) - 1}\n"
        f'_thinice thinice {current} {previous}; echo "${{COMPREPLY[*]}}"'
    )
    assert subprocess.check_output(["bash", "-c", script], text=True) == offered + "\n"
