#!/usr/bin/env bash
# Checks the types, style and layout of what the full playground adds to the one-file page.
set -euo pipefail
# shellcheck source=web/full/common.sh
source "$(dirname "$0")/common.sh"
require clang-tidy clang-format

tsc
eslint --max-warnings 0 .
prettier --check --log-level warn .
clang-format --dry-run --Werror bridge/*.[ch] runtime/*.c runtime/*.cpp
(cd .. && configure_wasm)
clang-tidy --quiet -p "$out/wasm" bridge/*.c
