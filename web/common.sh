# shellcheck shell=bash
# What build.sh, test.sh and lint.sh share. It leaves them in this folder, with the tools in PATH.

cd "$(dirname "${BASH_SOURCE[0]}")" || exit
PATH=$PWD/node_modules/.bin:$PATH
out=$(dirname "$PWD")/build/web

require() {
    for tool in "$@"; do
        if ! command -v "$tool" >/dev/null; then
            echo "$0: $tool is missing; docs/playground.md lists what the playground needs" >&2
            exit 1
        fi
    done
}

# The host's compiler and flags, if the environment names any, do not suit WebAssembly.
configure_wasm() {
    require cmake clang
    env -u CC -u CFLAGS -u LDFLAGS cmake -S . -B "$out/wasm" -DCMAKE_RULE_MESSAGES=OFF >/dev/null
}

# Those of the current folder's lock file, unless they are there already.
install_packages() {
    if ! cmp -s package-lock.json node_modules/.installed-lock; then
        echo "Installing npm packages into $PWD/node_modules" >&2
        npm ci --ignore-scripts
        cp package-lock.json node_modules/.installed-lock
    fi
}

require node npm
install_packages
