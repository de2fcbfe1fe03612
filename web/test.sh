#!/usr/bin/env bash
# Tests build/web/index.html in Chromium, against build/thinice. Both must have been built.
# CHROMIUM and THINICE name other programs. Arguments go to node, as --test-name-pattern=hint does.
set -euo pipefail
# shellcheck source=web/common.sh
source "$(dirname "$0")/common.sh"

export PLAYGROUND=$out/index.html
export THINICE=${THINICE:-$out/../thinice}
require "${CHROMIUM:=chromium}" "$THINICE"
CHROMIUM=$(command -v "$CHROMIUM")
export CHROMIUM

# One bundle is one process, so that all the tests share a browser.
mkdir -p node_modules/.cache
esbuild tests/index.ts --bundle --platform=node --format=esm --packages=external \
    --sourcemap=inline --log-level=warning --outfile=node_modules/.cache/tests.mjs
node --enable-source-maps --test-reporter=spec "$@" node_modules/.cache/tests.mjs
