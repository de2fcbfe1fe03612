#!/usr/bin/env bash
# Fills build/dist/ with what a release page offers, and its checksums.
set -euo pipefail
cd "$(dirname "$0")/.."
version=$(sed -n 's/^project(thinice VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
name=thinice-$version
stage=$PWD/build/dist-stage
out=$stage/dist

build() {
    local folder=$1 target=$2
    shift 2
    cmake -S . -B "$folder" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF \
        -DCMAKE_TARGET_MESSAGES=OFF "$@" >&2
    cmake --build "$folder" --parallel "${JOBS:-2}" --target "$target"
}

pack_windows() {
    local folder=$stage/windows cadical=${CADICAL_SOURCE:-build/cadical-source}
    scripts/windows.sh
    mkdir "$folder"
    cp -r build/windows/thinice.exe README*.md CHANGELOG.md examples docs "$folder"
    cp LICENSE "$folder/LICENSE.txt"
    if [[ -f $cadical/LICENSE ]]; then
        cp "$cadical/LICENSE" "$folder/LICENSE.cadical.txt"
    fi
    (cd "$folder" && cmake -E tar cf "$out/$name-windows-x86_64.zip" --format=zip -- *)
}

pack_linux() {
    build build/static thinice -DTHINICE_STATIC=ON
    strip -o "$out/$name-linux-$(uname -m)" build/static/thinice
    # The program contains these libraries, whose licences ask that their notices go with it.
    tail -n +1 LICENSE /usr/share/doc/{libc6,libcadical,libarchive,zlib1g,libbz2,liblzma,libzstd,nettle}-dev/copyright \
        >"$out/$name-linux-licences.txt"
}

pack_debian() {
    build build product
    (cd build && cpack -G DEB -B "$stage/debian" >/dev/null)
    cp "$stage"/debian/*.deb "$out"
}

pack_playground() {
    web/build.sh
    cp build/web/index.html "$out/$name-playground.html"
}

rm -rf "$stage"
mkdir -p "$out"
pack_windows
pack_linux
pack_debian
pack_playground
(cd "$out" && sha256sum -- thinice* >SHA256SUMS)
rm -rf build/dist
mv "$out" build/dist
rm -rf "$stage"
ls -l build/dist
