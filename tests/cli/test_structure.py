"""The rules of docs/architecture.md that a program can check."""

import graphlib
import re
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT

# What is written out for other compilers stands alone.
SOURCES = {
    str(path.relative_to(ROOT / "src")): path.read_text()
    for path in (ROOT / "src").rglob("*")
    if path.suffix in (".c", ".h") and "programs" not in path.parts
}
# A folder may include only from itself and from those before it.
LAYERS = (
    "core messages board text engine bone curling solver explain draw rate generate "
    "source run problem repair tester puzzles grade os cli"
)
STANDARD_HEADERS = (
    "assert ctype errno float inttypes limits math stdarg stdatomic stdbool stddef stdint stdio "
    "stdlib string cpuid immintrin getopt"
)


def includes(pattern):
    for name, text in SOURCES.items():
        for header in re.findall(rf"^#include {pattern}", text, re.MULTILINE):
            yield name, header


def test_only_src_os_includes_the_systems_own_headers():
    found = [(name, header) for name, header in includes(r"<(.*)\.h>")]
    assert ("os/posix/file.c", "unistd") in found
    allowed = STANDARD_HEADERS.split()
    assert [pair for pair in found if pair[1] not in allowed and pair[0][:3] != "os/"] == []


def test_includes_point_one_way():
    rank = LAYERS.split().index
    found = [(name, folder) for name, folder in includes(r'"(\w+)/')]
    assert [pair for pair in found if rank(pair[1]) > rank(pair[0].split("/")[0])] == []


def test_the_tester_and_the_repair_search_know_no_puzzle():
    """Messages and JSON keys may speak of a board or a puzzle; code and comments may not."""
    general = {n: text for n, text in SOURCES.items() if re.match("(problem|tester|repair)/", n)}
    assert {"problem/judge.c", "tester/shrink.c", "repair/locate.h"} <= set(general)
    for name, text in general.items():
        assert not re.findall(r'#include "(?:board|puzzles|generate)/', text), name
        assert not re.findall(r"(?i)(?<![a-z])(?:bone|curling)", text), name
        code = re.sub(r"""'(?:\\.|[^'\\])'|"(?:\\.|[^"\\\n])*\"""", "", text)
        assert not re.findall(r"(?i)(?<![a-z])(?:board|puzzle)", code), name


def test_no_two_structs_share_a_name():
    """A type may be defined once for each platform, as a build takes only one of them."""
    for left_out in ("os/windows/", "os/posix/"):
        texts = [text for name, text in SOURCES.items() if not name.startswith(left_out)]
        names = Counter(n for text in texts for n in set(re.findall(r"\bstruct (\w+) \{", text)))
        assert "buffer" in names
        assert [name for name, count in names.items() if count > 1] == []


@pytest.fixture(scope="module")
def symbols():
    """For each object of the program: the functions that it defines, and all that it uses."""
    found = {}
    for path in Path(PROGRAM).parent.glob("CMakeFiles/thinice*.dir/src/**/*.c.o"):
        name = str(path).partition(".dir/src/")[2].removesuffix(".o")
        if name in SOURCES:
            listing = subprocess.check_output(["nm", "-gP", path], text=True)
            rows = [line.split()[:2] for line in listing.splitlines()]
            found[name] = [{word for word, kind in rows if kind == wanted} for wanted in "TU"]
    assert "cli/main/main.c" in found
    return found


def test_no_two_files_define_the_same_function(symbols):
    """Static libraries would let the linker take either, and say nothing."""
    names = Counter(function for defined, _ in symbols.values() for function in defined)
    assert names["buffer_add"] == 1
    assert [name for name, count in names.items() if count > 1] == []


def folder_of(name):
    """A platform's files complete those of src/os, so they count as one folder."""
    return "os" if name.startswith("os/") else str(Path(name).parent)


@pytest.mark.parametrize("part_of", [str, folder_of], ids=["files", "folders"])
def test_nothing_calls_in_a_circle(symbols, part_of):
    homes = {function: name for name, (defined, _) in symbols.items() for function in defined}
    calls = defaultdict(set)
    for name, (_, used) in symbols.items():
        calls[part_of(name)] |= {part_of(homes[s]) for s in used if s in homes} - {part_of(name)}
    assert part_of("core/buffer.c") in calls[part_of("text/write.c")]
    graphlib.TopologicalSorter(calls).prepare()


def test_every_function_has_a_caller_outside_the_tests(symbols):
    pages = [path for path in (ROOT / "web").rglob("*.c") if "node_modules" not in path.parts]
    text = "".join([*SOURCES.values(), *(path.read_text() for path in pages)])
    mentions = Counter(re.findall(r"\w+", text))
    used = set().union(*(used for _, used in symbols.values()))
    defined = set().union(*(defined for defined, _ in symbols.values())) - used - {"main"}
    # A declaration and a definition are two mentions.
    assert sorted(name for name in defined if mentions[name] <= 2 and name[:8] != "thinice_") == []
