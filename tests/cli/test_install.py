"""What gets installed: it works from where it lands, and the libraries show only thinice_*."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT

BUILD = Path(PROGRAM).parent
EXAMPLE = ROOT / "examples" / "embed.c"
EXAMPLE_OUTPUT = (
    "impossible (parity)\nsolved in 2 moves\n  R to row 0, column 1\n  R to row 0, column 3\n"
)


def output(*words, **options):
    return subprocess.check_output(list(map(str, words)), text=True, **options)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Installed, and then moved, so that no path of the build or the install can be in use."""
    folder = tmp_path_factory.mktemp("install")
    output("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


def library(prefix, name):
    return next(prefix.rglob(name))


def test_the_program_runs_and_names_no_path_of_the_checkout(prefix):
    program = prefix / "bin" / "thinice"
    assert output(program, input="1 2 1\nSD\n0 0 0\n", cwd="/") == "YES\n"
    assert not re.findall(rb"(?<![\w.-])" + re.escape(bytes(ROOT)), program.read_bytes())
    for page in ("share/man/man1/thinice.1", "share/bash-completion/completions/thinice"):
        assert "solve" in (prefix / page).read_text()


@pytest.mark.parametrize(("name", "table"), [("libthinice.so", "-D"), ("libthinice.a", "-g")])
def test_a_library_exports_exactly_the_headers_functions(prefix, name, table):
    listed = output("nm", table, "--defined-only", library(prefix, name)).splitlines()
    symbols = [line.split()[-1] for line in listed if len(line.split()) == 3]
    header = (prefix / "include" / "thinice.h").read_text()
    assert "thinice_solve" in symbols
    assert [s for s in symbols if not s.startswith("thinice_") or f"{s}(" not in header] == []


@pytest.mark.parametrize("static", [[], ["--static"]], ids=["shared", "static"])
def test_the_example_builds_with_pkg_config_and_runs_unaided(prefix, tmp_path, static):
    env = {**os.environ, "PKG_CONFIG_PATH": str(prefix / "lib" / "pkgconfig")}
    flags = shlex.split(output("pkg-config", "--cflags", "--libs", *static, "thinice", env=env))
    strict = ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror"]
    output("cc", *strict, "-o", tmp_path / "embed", EXAMPLE, *flags)
    assert output(tmp_path / "embed", env={}) == EXAMPLE_OUTPUT
    assert ("libthinice.so" in output("readelf", "--dynamic", tmp_path / "embed")) == (not static)


def build_with_cmake(prefix, folder):
    (folder / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.18)\nproject(user C)\n"
        "find_package(thinice 0.1 REQUIRED)\n"
        + "".join(
            f'add_executable({name} "{EXAMPLE}")\ntarget_link_libraries({name} thinice::{name})\n'
            for name in ("thinice", "static")
        )
    )
    output("cmake", "-S", folder, "-B", folder / "out", f"-DCMAKE_PREFIX_PATH={prefix}")
    output("cmake", "--build", folder / "out")
    return [folder / "out" / name for name in ("thinice", "static")]


def test_the_example_builds_with_cmake(prefix, tmp_path):
    assert list(map(output, build_with_cmake(prefix, tmp_path))) == [EXAMPLE_OUTPUT] * 2


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    output("cpack", "-G", "DEB", "-B", folder, cwd=BUILD)
    return next(folder.glob("thinice_*.deb"))


def test_the_debian_package_holds_a_working_program_and_library(package, tmp_path):
    assert "libc6 (>= " in output("dpkg-deb", "--field", package, "Depends")
    usr = tmp_path / "root" / "usr"
    output("dpkg-deb", "--extract", package, usr.parent)
    assert output(usr / "bin/thinice", input="2 1\n2 3\n0 0\n") == "1\n"
    assert list(map(output, build_with_cmake(usr, tmp_path))) == [EXAMPLE_OUTPUT] * 2
    folder = library(usr, "libthinice.so").parent
    libdir = output("pkg-config", "--variable=libdir", folder / "pkgconfig" / "thinice-shared.pc")
    assert libdir == f"/{folder.relative_to(usr.parent)}\n"
