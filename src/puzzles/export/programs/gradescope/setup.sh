#!/usr/bin/env bash
# Gradescope runs this once, to build the image: Ubuntu, Fedora or Rocky.
set -eu
if command -v apt-get >/dev/null; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    apt-get install -y --no-install-recommends python3 gcc g++ libc6-dev default-jdk-headless
else
    dnf install -y python3 gcc gcc-c++
    dnf install -y java-17-openjdk-devel || dnf install -y java-devel
    # Rocky 8's python3 is 3.6, which is too old for the autograder.
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 8))' || dnf install -y python39
fi
