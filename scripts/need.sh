#!/usr/bin/env bash
# Makes sure of the packages that a job needs: on Debian it installs those that are missing, and
# anywhere else it names them.
#
# usage: need.sh build|test|lint|bench|web|windows|dist|ports ...
set -euo pipefail

# Each is PACKAGE=PROBE. A probe is a command, or a header, or nothing if only dpkg can tell.
build=(gcc=cc libc6-dev=stdio.h cmake=cmake 'g++=c++' libcadical-dev=cadical.hpp
    libarchive13=)
web=(cmake=cmake clang=clang lld=wasm-ld wasi-libc= libclang-rt-14-dev-wasm32= nodejs=node npm=npm)
test=("${build[@]}" "${web[@]}" libcmocka-dev=cmocka.h pkg-config=pkg-config libclang-rt-14-dev=
    python3=python3 python3-pytest=pytest-3 default-jdk-headless=javac chromium=chromium time=
    file=file dpkg-dev=dpkg-shlibdeps groff-base=groff bubblewrap=bwrap gettext=xgettext
    libarchive-tools=bsdtar gdb=gdb)
lint=("${build[@]}" "${web[@]}" libcmocka-dev=cmocka.h pkg-config=pkg-config git=git
    clang-format=clang-format clang-tidy=clang-tidy shellcheck=shellcheck mypy=mypy
    pyflakes3=pyflakes3)
bench=("${build[@]}" "${web[@]}" python3=python3 time= default-jdk-headless=javac bubblewrap=bwrap)
windows=(gcc=cc cmake=cmake 'g++-mingw-w64-x86-64-win32=x86_64-w64-mingw32-g++'
    dpkg-dev=dpkg-source)
static=(libarchive-dev=archive.h zlib1g-dev=zlib.h libbz2-dev=bzlib.h liblzma-dev=lzma.h
    libzstd-dev=zstd.h nettle-dev=nettle/version.h)
dist=("${windows[@]}" "${build[@]}" "${web[@]}" file=file "${static[@]}")
ports=("${windows[@]}" "${test[@]}" wine=wine wine64= gcc-aarch64-linux-gnu=aarch64-linux-gnu-gcc
    libc6-dev-arm64-cross= qemu-user=qemu-aarch64 firefox-esr=firefox-esr lintian=lintian "${static[@]}")

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_present() {
    local package=$1 probe=$2
    if has_apt && [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *' installed' ]]; then
        return 0
    fi
    case $probe in
    '') ! has_apt ;;
    *.h | *.hpp) [[ -e /usr/include/$probe || -e /usr/local/include/$probe ]] ;;
    *) command -v "$probe" >/dev/null ;;
    esac
}

wanted=()
for job in "$@"; do
    case $job in
    build) wanted+=("${build[@]}") ;;
    test) wanted+=("${test[@]}") ;;
    lint) wanted+=("${lint[@]}") ;;
    bench) wanted+=("${bench[@]}") ;;
    web) wanted+=("${web[@]}") ;;
    windows) wanted+=("${windows[@]}") ;;
    dist) wanted+=("${dist[@]}") ;;
    ports) wanted+=("${ports[@]}") ;;
    *) echo "need.sh: no such job: $job" >&2 && exit 2 ;;
    esac
done

missing=()
for entry in "${wanted[@]}"; do
    package=${entry%%=*}
    if [[ " ${missing[*]-} " != *" $package "* ]] && ! is_present "$package" "${entry#*=}"; then
        missing+=("$package")
    fi
done
if ((${#missing[@]} == 0)); then
    exit 0
fi

if ! has_apt; then
    echo "Missing here, by their Debian names: ${missing[*]}" >&2
    echo "Install them and try again. Plain 'make' needs only a C compiler and CMake." >&2
    exit 1
fi

as_root=(env DEBIAN_FRONTEND=noninteractive)
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo "${as_root[@]}")
fi
echo "Installing these Debian packages: ${missing[*]}" >&2
"${as_root[@]}" apt-get update -qq >&2
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
