"""docs/mistakes.md stays true: each wrong program prints what the page says."""

import re
import subprocess

import pytest
from conftest import ROOT

PAGE = (ROOT / "docs" / "mistakes.md").read_text()
EXAMPLE = re.compile(
    r"```diff\n(.*?)```\n```\n(.*?)```\nIt prints (?:`(.*?)`|nothing), and the answer is `(.*?)`",
    re.DOTALL,
)
SECTIONS = dict(re.findall(r"^### `(.*?)`\n(.*?)(?=^##)", PAGE, re.DOTALL | re.MULTILINE))
EXAMPLES = {name: found for name, text in SECTIONS.items() if (found := EXAMPLE.search(text))}


def spoilt_program(difference, given):
    """The ladder's program with the page's change. Indentation and comments are left out."""
    base = "bone_4_parity.c" if given.endswith("0 0 0\n") else "curling_1_backtracking.c"
    text = re.sub(r"/\*.*?\*/", "", (ROOT / "examples" / "ladder" / base).read_text())
    text = "".join(line.strip() + "\n" for line in text.splitlines())
    for hunk in difference.split(" ...\n"):
        old, new = (
            "\n"
            + "".join(line[1:].strip() + "\n" for line in hunk.splitlines() if line[0] != other)
            for other in "+-"
        )
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_wrong_lines_give_the_wrong_answer(thinice, tmp_path, name):
    difference, given, printed, answer = EXAMPLES[name].groups("")
    (tmp_path / "wrong.c").write_text(spoilt_program(difference, given))
    subprocess.run(["cc", "-w", "wrong.c"], cwd=tmp_path, check=True)
    ran = subprocess.run(
        ["./a.out"], cwd=tmp_path, input=given, capture_output=True, text=True, check=True
    )
    assert ran.stdout.split() == printed.split() != answer.split()
    assert thinice("solve", stdin=given).stdout.split() == answer.split()


def test_every_name_is_on_the_page_and_every_stated_output_is_checked():
    sources = "".join(path.read_text() for path in ROOT.glob("src/[pt]*/**/*.c"))
    names = re.findall(r'(?:\.id = |struct advice \w+ = \{\s*)"([\w-]+)"', sources)
    assert len(names) > 30
    assert [name for name in names if f"`{name}`" not in PAGE] == []
    assert len(EXAMPLES) == PAGE.count("\nIt prints ")
