#!/usr/bin/env bash
# Cross-builds build/windows/thinice.exe and libthinice.dll with mingw-w64.
#
# usage: windows.sh [CMAKE-OPTION...]
# CaDiCaL is compiled from the tree that CADICAL_SOURCE names, or else from the distribution's
# source package. Without either, the program is built without it.
set -euo pipefail
cd "$(dirname "$0")/.."
fetched=$PWD/build/cadical-source

# apt keeps its lists in a folder of ours, so this needs no root and changes no setting.
fetch_cadical() (
    command -v apt-get >/dev/null || return 1
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    mkdir -p "$work/lists/partial" "$work/sources"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
        if [[ -f $list ]]; then
            sed -E '/^deb-src/d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" \
                >"$work/sources/${list##*/}"
        fi
    done
    apt=(apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$work/sources"
        -o Dir::State::lists="$work/lists" -o Dir::Cache="$work")
    cd "$work" && "${apt[@]}" update && "${apt[@]}" source cadical && mv cadical-*/ "$fetched"
)

mkdir -p build/windows
if [[ -z ${CADICAL_SOURCE:-} && ! -d $fetched ]] && ! fetch_cadical >build/windows/fetch.log 2>&1; then
    echo "CaDiCaL's source package could not be had; see build/windows/fetch.log." >&2
    fetched=
fi

cmake -S . -B build/windows --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF \
    -DCMAKE_TARGET_MESSAGES=OFF -DCMAKE_TOOLCHAIN_FILE="$PWD/cmake/toolchains/windows.cmake" \
    -DCMAKE_EXE_LINKER_FLAGS=-s -DCMAKE_SHARED_LINKER_FLAGS=-s \
    -DTHINICE_CADICAL_SOURCE="${CADICAL_SOURCE:-$fetched}" "$@" | sed '/^-- /d'
cmake --build build/windows --parallel "${JOBS:-2}" --target thinice thinice_shared
echo "Built build/windows/thinice.exe"
