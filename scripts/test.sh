#!/usr/bin/env bash
# Builds and runs the tests. Compiler warnings are errors in every build.
#
# usage: test.sh [release|address|fuzz|thread|no-sat|web]...     (default: all of them)
set -euo pipefail
cd "$(dirname "$0")/.."
jobs=${JOBS:-2}
export PYTHONDONTWRITEBYTECODE=1

configure() {
    local folder=$1
    shift
    cmake -S . -B "$folder" --log-level=WARNING -DTHINICE_TESTS=ON -DTHINICE_WERROR=ON \
        -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF "$@" >/dev/null
}

build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$jobs" --target "$@"
}

run_tests() {
    local folder=$1
    shift
    (cd "$folder" && ctest --parallel "$jobs" --output-on-failure --no-tests=error "$@")
}

# Every test, on the program that `make` builds.
stage_release() {
    configure build
    build build all
    run_tests build
}

configure_clang() {
    CC=clang CXX=clang++ configure build/address -DTHINICE_SANITIZE=address,undefined
}

# clang, with AddressSanitizer and UndefinedBehaviorSanitizer.
stage_address() {
    configure_clang
    build build/address all
    run_tests build/address -R '_test$|^cli_test_(solve|validate|show|check|count|gen)$'
}

stage_fuzz() {
    local corpus=build/address/corpus
    configure_clang
    build build/address reader_fuzzer
    mkdir -p "$corpus"
    cp examples/*.in "$corpus"
    if ! build/address/tests/reader_fuzzer -seed=1 -max_len=1500 -dict=tests/fuzz/reader.dict \
        -max_total_time="${FUZZ_SECONDS:-10}" -artifact_prefix=build/address/ "$corpus" \
        2>build/address/fuzz.log; then
        tail -n 60 build/address/fuzz.log
        return 1
    fi
    tail -n 2 build/address/fuzz.log
}

# The threads of `solve`, under ThreadSanitizer.
stage_thread() {
    CC=clang configure build/thread -DTHINICE_SANITIZE=thread -DTHINICE_CADICAL=OFF
    build build/thread thinice
    run_tests build/thread -R '^cli_test_solve$'
}

# What a bare C compiler builds must be just as right.
stage_no_sat() {
    configure build/no-sat -DTHINICE_CADICAL=OFF
    build build/no-sat bone_tests
    run_tests build/no-sat -L bone
}

stage_web() {
    configure build
    build build thinice
    web/build.sh
    web/test.sh
}

if (($# == 0)); then
    set -- release address fuzz thread no-sat web
fi
for stage in "$@"; do
    echo "== $stage"
    began=$SECONDS
    "stage_${stage//-/_}"
    echo "== $stage passed in $((SECONDS - began)) s"
done
