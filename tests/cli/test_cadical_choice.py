"""Which CaDiCaL the build takes, among stand-ins that are installed in odd ways."""

import os
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT

# The real rules, round a library of one function.
PROJECT = f"""
cmake_minimum_required(VERSION 3.18)
project(choice C CXX)
set(THINICE_CADICAL ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)
set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)
add_library(thinice_objects OBJECT src/bone/longest/cadical.cpp)
include("{ROOT}/cmake/cadical.cmake")
file(WRITE ${{PROJECT_BINARY_DIR}}/choice "${{sat_archive}}|${{sat_shared_library}}")
"""
HEADER = "int version_one();\n"


@pytest.fixture(scope="module")
def choose(tmp_path_factory):
    """Gives the archive and the shared library that are taken from these prefixes, and whether
    the build says that it goes without."""
    folder = tmp_path_factory.mktemp("choice")
    adapter = folder / "src/bone/longest/cadical.cpp"
    adapter.parent.mkdir(parents=True)
    adapter.write_text("#include <cadical.hpp>\nint adapt() { return version_one(); }\n")
    (folder / "CMakeLists.txt").write_text(PROJECT)

    def configure(*prefixes):
        said = subprocess.check_output(
            ["cmake", "-S", folder, "-B", folder / "out", "--log-level=WARNING"],
            env={**os.environ, "CMAKE_PREFIX_PATH": ":".join(map(str, prefixes))},
            text=True,
        )
        return *(folder / "out" / "choice").read_text().split("|"), "Building without" in said

    return configure


def install(prefix, header=HEADER, library=None, defines="version_one"):
    for name in ("include", "lib"):
        (prefix / name).mkdir(parents=True)
    if header:
        (prefix / "include" / "cadical.hpp").write_text(header)
    if not library:
        return None
    (prefix / "code.cpp").write_text(f"int {defines}() {{ return 1; }}\n")
    make = f"ar rcs lib/{library}" if library.endswith(".a") else f"c++ -shared -o lib/{library}"
    subprocess.run(f"c++ -fPIC -c code.cpp && {make} code.o", shell=True, cwd=prefix, check=True)
    return str(prefix / "lib" / library)


def test_a_header_is_never_paired_with_another_prefixs_archive(choose, tmp_path):
    install(tmp_path / "header")
    install(tmp_path / "archive", header=None, library="libcadical.a")
    assert choose(tmp_path / "header", tmp_path / "archive") == ("", "", True)


def test_a_pair_that_does_not_link_is_passed_over(choose, tmp_path):
    install(tmp_path / "odd", library="libcadical.a", defines="version_two")
    whole = install(tmp_path / "whole", library="libcadical.a")
    assert choose(tmp_path / "odd", tmp_path / "whole") == (whole, "", False)


def test_a_shared_library_is_depended_on_and_not_taken_in(choose, tmp_path):
    shared = install(tmp_path / "first", library="libcadical.so")
    install(tmp_path / "second", library="libcadical.a")
    assert choose(tmp_path / "first", tmp_path / "second") == ("", shared, False)


def test_debians_cadical_is_in_the_program():
    wanted = "THINICE_CADICAL:BOOL=ON" in Path(PROGRAM).with_name("CMakeCache.txt").read_text()
    if not (wanted and Path("/usr/share/doc/libcadical-dev").exists()):
        pytest.skip("it is not installed, or was turned off")
    assert "CaDiCaL" in subprocess.check_output(["nm", PROGRAM], text=True)
