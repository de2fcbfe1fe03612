#!/usr/bin/env bash
# Checks the playground's types, style and layout, in its sources and its tests.
set -euo pipefail
# shellcheck source=web/common.sh
source "$(dirname "$0")/common.sh"
require clang-tidy clang-format

tsc
eslint --max-warnings 0 .
prettier --check --log-level warn .
clang-format --dry-run --Werror bridge/*.[ch]
configure_wasm
clang-tidy --quiet -p "$out/wasm" bridge/*.c
