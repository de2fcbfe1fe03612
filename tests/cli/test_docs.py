"""The manual stays true: its console examples print what it says, and its links lead somewhere.

A page's examples run in order, in one empty folder beside `examples/`. Standard error counts as
output. A line of `[...]` stands for any lines, and a time such as `0.01 s` for any other.
"""

import os
import re
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
NAMES = [str(page.relative_to(ROOT)) for page in PAGES]


def examples_of(page):
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            yield example.partition("\n")[::2]


def pattern_of(printed):
    lines = (re.sub(r"\d+\\\.\d+(?=\\ [s秒])", r"[\\d.]+", re.escape(line)) for line in printed)
    return "".join("(?:.*\n)*" if line == re.escape("[...]") else line + "\n" for line in lines)


@pytest.mark.parametrize("page", [page for page in NAMES if any(examples_of(ROOT / page))])
def test_the_examples_print_what_the_page_says(page, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "build").symlink_to(Path(PROGRAM).parent)
    environment = {**os.environ, "PATH": f"{Path(PROGRAM).parent}{os.pathsep}{os.environ['PATH']}"}
    for command, expected in examples_of(ROOT / page):
        printed = subprocess.run(
            ["bash", "-c", f"exec 2>&1; {command}"],
            cwd=tmp_path,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            check=False,
        ).stdout
        printed = "".join(line.rstrip() + "\n" for line in printed.rstrip().splitlines())
        if not re.fullmatch(pattern_of(expected.rstrip().splitlines()), printed):
            assert printed == expected, command


def anchors_of(page):
    text = re.sub(r"^```.*?^```", "", page.read_text(), flags=re.DOTALL | re.MULTILINE)
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", NAMES)
def test_every_link_and_every_path_of_the_checkout_exists(name):
    page = ROOT / name
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors_of(linked), f"{target}#{anchor}"
    paths = re.findall(r"`((?:src|scripts|bench|web|po|examples)/[\w./-]+)`", page.read_text())
    homes = [ROOT, ROOT / "web", ROOT / "web" / "full"]
    missing = [path for path in paths if not any((home / path).exists() for home in homes)]
    assert [path for path in missing if "node_modules" not in path] == []
