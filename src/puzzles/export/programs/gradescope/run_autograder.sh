#!/usr/bin/env bash
# Gradescope runs this for each submission. Where python3 is too old, setup.sh has added python3.9.
python=$(command -v python3.9 || command -v python3)
exec "$python" /autograder/source/autograder.py /autograder
