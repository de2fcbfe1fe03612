#!/usr/bin/env bash
# Builds the playground with a compiler inside, as static files in build/web-full/.
set -euo pipefail
# shellcheck source=web/full/common.sh
source "$(dirname "$0")/common.sh"
require wasm-ld

(cd .. && configure_wasm)
cmake --build "$out/wasm" --parallel "$(getconf _NPROCESSORS_ONLN)" --target thinice.wasm tester.wasm

# Precompiling the headers is slow, so it is done again only when something that it reads changes.
inputs=$(find package-lock.json tools/{compiler,library}.ts runtime src/compiler -type f -exec cksum {} + | sort)
if [[ $inputs != "$(cat "$work/compiler-inputs" 2>/dev/null)" ]]; then
    echo "Preparing the compiler and its headers" >&2
    rm -f "$work/compiler-inputs"
    mkdir -p "$COMPILER"
    run_typescript tools/compiler.ts
    echo "$inputs" >"$work/compiler-inputs"
fi

node tools/site.js "$out/wasm/thinice.wasm" "$TESTER" "$COMPILER" "$SITE"
