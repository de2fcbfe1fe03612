"""The Linux downloads: the static program and the Debian package."""

import json
import re

import pytest
from agreement import BUILD, COMMANDS, ROOT, assert_agrees, run

STATIC = BUILD / "static" / "thinice"

# A root with no C library at all asks less than the oldest distribution does.
ALONE = ["bwrap", "--ro-bind", STATIC, "/thinice", "--bind", ".", "/work", "--chdir", "/work"]


@pytest.mark.parametrize("command", COMMANDS)
def test_with_nothing_else_installed_it_agrees_with_the_native_program(command, tmp_path):
    assert_agrees([*ALONE, "/thinice"], command, tmp_path)


def test_it_asks_for_no_kernel_after_3_2():
    assert re.search(r"OS: Linux, ABI: 3\.2\.", run(["readelf", "--notes", STATIC]).stdout)


def test_it_shows_a_line_of_gbk_without_the_systems_converters(tmp_path):
    text = (ROOT / "tests/programs/bone_grid.c").read_text()
    source = tmp_path / "gbk.c"
    source.write_bytes(text.replace("escaped = 0;", "escaped = 0 /* 清零 é */ +;").encode("gbk"))
    assert "清零 é" in run([STATIC], "test", "bone", source).stdout


def test_it_tests_a_source():
    report = json.loads(
        run([STATIC], "test", "bone", "--json", ROOT / "examples/wrong_bone.cpp").stdout
    )
    assert report["verdict"] == "WA"


def test_lintian_has_no_complaint_about_the_package(tmp_path):
    assert run(["cpack", "-G", "DEB", "-B", tmp_path], cwd=BUILD).returncode == 0
    result = run(["lintian", *tmp_path.glob("thinice_*.deb")])
    assert (result.returncode, result.stdout) == (0, "")
