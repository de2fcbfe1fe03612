#!/usr/bin/env bash
# Tests build/web-full/ in Node, Chromium and Firefox, against build/thinice. Both must be built.
# CHROMIUM, FIREFOX and THINICE name other programs. Arguments go to node: --test-name-pattern=fix.
set -euo pipefail
# shellcheck source=web/full/common.sh
source "$(dirname "$0")/common.sh"

export THINICE=${THINICE:-$out/../thinice}
require "${CHROMIUM:=chromium}" "${FIREFOX:=firefox-esr}" "$THINICE"
CHROMIUM=$(command -v "$CHROMIUM")
FIREFOX=$(command -v "$FIREFOX")
export CHROMIUM FIREFOX

run_typescript tests/index.ts --test-reporter=spec "$@"
