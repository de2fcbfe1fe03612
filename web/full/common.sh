# shellcheck shell=bash
# What the scripts here share. It leaves them in this folder, with the one-file page's tools in PATH.

# shellcheck source=web/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
cd full || exit
install_packages

work=$out/full
export COMPILER=$work/compiler SITE=$out-full TESTER=$out/wasm/full/tester.wasm

# usage: run_typescript FILE [NODE_OPTION...]
run_typescript() {
    local bundle=node_modules/.cache/${1//\//-}.mjs
    mkdir -p node_modules/.cache
    esbuild "$1" --bundle --platform=node --format=esm --packages=external --sourcemap=inline \
        --log-level=warning --outfile="$bundle"
    node --enable-source-maps "${@:2}" "$bundle"
}
