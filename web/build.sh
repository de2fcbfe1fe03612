#!/usr/bin/env bash
# Builds the playground as one file, build/web/index.html.
set -euo pipefail
# shellcheck source=web/common.sh
source "$(dirname "$0")/common.sh"
require wasm-ld

configure_wasm
cmake --build "$out/wasm" --parallel "$(getconf _NPROCESSORS_ONLN)"
node bundle.js "$out/wasm/thinice.wasm" "$out/index.html"
