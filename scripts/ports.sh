#!/usr/bin/env bash
# Cross-builds the program and tests each build as far as this machine can run it.
#
# usage: ports.sh [windows|arm|macos|linux]...     (default: all of them)
# zig, and an old gcc for Windows, come from conda-forge. Without micromamba, what needs them is
# skipped, and it says so.
set -euo pipefail
cd "$(dirname "$0")/.."
jobs=${JOBS:-2}
tools=$PWD/build/ports
pytest=$(command -v pytest-3 || echo pytest)
export PYTHONDONTWRITEBYTECODE=1
mkdir -p "$tools"

build() {
    local folder=$1 target=$2
    shift 2
    cmake -S . -B "$folder" --log-level=WARNING -DTHINICE_WERROR=ON -DCMAKE_RULE_MESSAGES=OFF \
        -DCMAKE_TARGET_MESSAGES=OFF "$@" >/dev/null
    cmake --build "$folder" --parallel "$jobs" --target "$target"
}

run_tests() {
    "$pytest" -q -rs -p no:cacheprovider "$@"
}

# usage: from_conda FOLDER PACKAGE [OPTION...]
from_conda() {
    local folder=$tools/$1
    shift
    if [[ ! -d $folder ]] && command -v micromamba >/dev/null; then
        micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@" ||
            { rm -rf "$folder" && exit 1; }
    fi
}

# usage: write_wrapper FILE COMMAND...
write_wrapper() {
    local file=$tools/$1
    shift
    printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "$@")" >"$file"
    chmod +x "$file"
}

# The native program, which the others must agree with.
build_reference() {
    build build product
}

stage_windows() {
    build_reference
    scripts/windows.sh -DTHINICE_WERROR=ON
    from_conda old-gcc m2w64-gcc --platform win-64
    run_tests tests/ports/test_windows*.py
}

stage_arm() {
    build_reference
    build build/arm product -DCMAKE_TOOLCHAIN_FILE="$PWD/cmake/toolchains/arm.cmake" \
        -DTHINICE_CADICAL=OFF
    write_wrapper thinice-arm qemu-aarch64 -L /usr/aarch64-linux-gnu "$PWD/build/arm/thinice"
    run_tests tests/ports/test_arm.py
    THINICE=$tools/thinice-arm run_tests tests/cli/test_{solve,count,seeds}.py
}

# Nothing here can run it, so it is not optimised. zig is of any age, so its warnings only warn.
stage_macos() {
    from_conda zig zig
    if [[ ! -d $tools/zig ]]; then
        echo "SKIPPED: there is no micromamba to fetch zig with"
        return
    fi
    write_wrapper macos-cc env ZIG_GLOBAL_CACHE_DIR="$tools/zig-cache" "$tools/zig/bin/zig" cc \
        -target aarch64-macos -fno-sanitize=undefined -g0 -Wno-enum-float-conversion
    write_wrapper macos-ar "$tools/zig/bin/zig" ar
    write_wrapper macos-ranlib "$tools/zig/bin/zig" ranlib
    build build/macos thinice -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_C_COMPILER="$tools/macos-cc" \
        -DCMAKE_AR="$tools/macos-ar" -DCMAKE_RANLIB="$tools/macos-ranlib" \
        -DCMAKE_INSTALL_NAME_TOOL=true -DCMAKE_BUILD_TYPE=None -DTHINICE_CADICAL=OFF \
        -DTHINICE_WERROR=OFF
    file build/macos/thinice | grep 'Mach-O 64-bit arm64 executable'
}

stage_linux() {
    build_reference
    build build/static thinice -DTHINICE_STATIC=ON
    run_tests tests/ports/test_linux.py
}

if (($# == 0)); then
    set -- windows arm macos linux
fi
for stage in "$@"; do
    echo "== $stage"
    began=$SECONDS
    "stage_$stage"
    echo "== $stage ended well in $((SECONDS - began)) s"
done
