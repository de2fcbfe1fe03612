#!/usr/bin/env bash
# Measures the time to a verdict in build/web-full/, which must be built, and fails if it is too long.
# CHROMIUM names another browser.
set -euo pipefail
# shellcheck source=web/full/common.sh
source "$(dirname "$0")/common.sh"

require "${CHROMIUM:=chromium}"
CHROMIUM=$(command -v "$CHROMIUM") run_typescript tools/bench.ts
