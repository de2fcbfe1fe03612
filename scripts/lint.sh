#!/usr/bin/env bash
# Formatters, linters and type checkers, on all code.
#
# usage: lint.sh [format|tidy|shell|python|web]...     (default: all of them)
set -euo pipefail
cd "$(dirname "$0")/.."
jobs=${JOBS:-2}

# The files that match any of the patterns, with a NUL after each. tests/faulty is data: programs
# that are wrong, and untidy, on purpose.
files() {
    local tests=(-false)
    for pattern in "$@"; do
        tests+=(-o -path "./$pattern")
    done
    find . \( -name .git -o -name node_modules -o -path './build*' -o -path ./tests/faulty \) -prune -o \
        -type f \( "${tests[@]}" \) -print0
}

lint_format() {
    files '*.c' '*.h' '*.cpp' | xargs -0 clang-format --dry-run --Werror
}

# These need another system's headers, are pieces that go into a tested program's text, or are not C11.
NOT_BUILT_HERE='(src/os/(windows|static)|src/repair/programs|tests/(ports|styles))/|tests/programs/bone_old'

# A file that the build does not know borrows the flags of its nearest neighbour that it does.
# The analyser's default of 225,000 nodes for each function would take a third of CI's time.
lint_tidy() {
    local flags=(-Wno-error -UNDEBUG -fno-caret-diagnostics -Wno-ignored-optimization-argument
        -Xclang -analyzer-config -Xclang max-nodes=40000)
    cmake -S . -B build --log-level=WARNING -DTHINICE_TESTS=ON -DTHINICE_WERROR=ON >/dev/null
    files 'src/*.c' 'src/*.cpp' 'tests/*.c' 'bench/*.c' 'examples/*.c' 'examples/*.cpp' |
        grep -zvE "^./($NOT_BUILT_HERE)" |
        xargs -0 -P "$jobs" -n 4 clang-tidy --quiet -p build "${flags[@]/#/--extra-arg=}"
}

lint_shell() {
    files '*.sh' '.ci/run' | xargs -0 shellcheck --external-sources
}

# Debian 12 has no ruff. It comes from conda-forge where micromamba is installed.
lint_python() {
    PATH=$PATH:$PWD/build/ruff/bin
    if ! command -v ruff >/dev/null && command -v micromamba >/dev/null; then
        echo "Installing ruff from conda-forge into build/ruff" >&2
        micromamba create --yes --quiet --prefix "$PWD/build/ruff" --channel conda-forge ruff
    fi
    if command -v ruff >/dev/null; then
        files '*.py' | xargs -0 ruff check --quiet --no-cache
        files '*.py' | xargs -0 ruff format --quiet --no-cache --diff
    else
        echo "Neither ruff nor micromamba is installed, so pyflakes stands in for ruff." >&2
        files '*.py' | xargs -0 pyflakes3
    fi
    files 'bench/*.py' 'docs/*.py' 'examples/*.py' 'src/*.py' | xargs -0 mypy --strict --cache-dir build/mypy
}

lint_web() {
    web/lint.sh
}

if (($# == 0)); then
    set -- format shell python tidy web
fi
for part in "$@"; do
    began=$SECONDS
    "lint_$part"
    echo "== lint $part passed in $((SECONDS - began)) s"
done
