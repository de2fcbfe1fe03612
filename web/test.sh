#!/usr/bin/env bash
# Tests build/web/index.html in Chromium, against build/thinice. Both must have been built.
# With --firefox first, it runs the main flows in Firefox instead. CHROMIUM, FIREFOX and THINICE name
# other programs. Other arguments go to node, as --test-name-pattern=hint does.
set -euo pipefail
# shellcheck source=web/common.sh
source "$(dirname "$0")/common.sh"

export PLAYGROUND=$out/index.html
export THINICE=${THINICE:-$out/../thinice}
require "$THINICE"
if [[ ${1:-} == --firefox ]]; then
    shift
    tests=firefox
    require "${FIREFOX:=firefox-esr}"
    FIREFOX=$(command -v "$FIREFOX")
else
    tests=index
    require "${CHROMIUM:=chromium}"
    CHROMIUM=$(command -v "$CHROMIUM")
fi
export CHROMIUM FIREFOX

# One bundle is one process, so that all the tests share a browser.
mkdir -p node_modules/.cache
esbuild "tests/$tests.ts" --bundle --platform=node --format=esm --packages=external \
    --sourcemap=inline --log-level=warning --outfile=node_modules/.cache/tests.mjs
node --enable-source-maps --test-reporter=spec "$@" node_modules/.cache/tests.mjs
