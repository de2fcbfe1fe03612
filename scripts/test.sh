#!/usr/bin/env bash
# Builds and runs the tests. Compiler warnings are errors in every build.
#
# usage: test.sh [release|web]...     (default: both)
#        test.sh [lines|address|address-judge|fuzz|thread|thread-judge|plain|firefox|web-full]...
# .ci/run has them all.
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

# The search must find the line of each program in tests/faulty.
stage_lines() {
    configure build
    build build thinice
    JOBS=$jobs "$(command -v pytest-3 || command -v pytest)" -q -p no:cacheprovider tests/cli/all_faults.py
}

configure_clang() {
    CC=clang CXX=clang++ configure build/address -DTHINICE_SANITIZE=address,undefined
}

# clang, with AddressSanitizer and UndefinedBehaviorSanitizer.
stage_address() {
    configure_clang
    build build/address all
    run_tests build/address -R '_test$|^cli_test_(solve|validate|show|check|count|gen|shapes|rate)$'
}

stage_address_judge() {
    configure_clang
    build build/address thinice
    run_tests build/address -R '^cli_test_(test_.*|locate|trace|any_problem|audit|export.*|grade.*)$'
}

# FUZZ_SECONDS is for each target.
stage_fuzz() {
    configure_clang
    build build/address fuzzers
    for source in tests/fuzz/*_fuzzer.c; do
        local name corpus
        name=$(basename "$source" _fuzzer.c)
        corpus=build/address/corpus/$name
        mkdir -p "$corpus"
        cp examples/*.in examples/*.cpp tests/programs/* "$corpus"
        if ! "build/address/tests/${name}_fuzzer" -seed=1 -max_len=1500 \
            -dict="tests/fuzz/$name.dict" -max_total_time="${FUZZ_SECONDS:-4}" \
            -artifact_prefix=build/address/ "$corpus" 2>build/address/fuzz.log; then
            tail -n 60 build/address/fuzz.log
            return 1
        fi
        echo "$name: $(tail -n 1 build/address/fuzz.log)"
    done
}

build_with_thread_sanitizer() {
    CC=clang configure build/thread -DTHINICE_SANITIZE=thread -DTHINICE_CADICAL=OFF
    build build/thread thinice
}

# The threads of `solve`, under ThreadSanitizer.
stage_thread() {
    build_with_thread_sanitizer
    run_tests build/thread -R '^cli_test_solve$'
}

# The threads of `test`, which `grade` shares. `audit` and `export` start none. Each run's supervisor
# is a fork, whose exit would report as leaked any thread that its parent has yet to join.
stage_thread_judge() {
    build_with_thread_sanitizer
    TSAN_OPTIONS=report_thread_leaks=0 run_tests build/thread -R '^cli_test_test_running$'
}

# What a bare C compiler builds, with no SAT solver and no vectors, must be just as right.
stage_plain() {
    configure build/plain -DTHINICE_CADICAL=OFF -DCMAKE_C_FLAGS=-DTHINICE_PLAIN_C
    build build/plain plain_tests
    run_tests build/plain -L plain
}

stage_web() {
    configure build
    build build thinice
    web/build.sh
    web/test.sh
}

stage_firefox() {
    web/build.sh
    web/test.sh --firefox
}

stage_web_full() {
    configure build
    build build thinice
    web/full/build.sh
    web/full/lint.sh
    web/full/test.sh
}

if (($# == 0)); then
    set -- release web
fi
for stage in "$@"; do
    echo "== $stage"
    began=$SECONDS
    "stage_${stage//-/_}"
    echo "== $stage passed in $((SECONDS - began)) s"
done
