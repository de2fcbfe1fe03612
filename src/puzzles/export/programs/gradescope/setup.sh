#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Take out a language that the course does not allow.
set -eu
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends python3 gcc g++ libc6-dev default-jdk-headless
